import pytest
from support import ROOT


@pytest.mark.parametrize("name", ["ChristmasSnake", "CornersGame"])
@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_the_model_solutions_are_accepted(project, name, compiler):
    result = project.expect("AC", ROOT / f"solutions/{name}.cpp", env={"CXX": compiler})
    assert result["passed"] == result["total"] > 100
    assert result["notes"] == []
