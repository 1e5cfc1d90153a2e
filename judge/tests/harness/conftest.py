import pytest
from support import Project, wait_for_precompilation


@pytest.fixture(scope="session")
def warm_cache(tmp_path_factory):
    """A cache that holds the common headers, as a user's does after one run."""
    cache_home = tmp_path_factory.mktemp("cache")
    project = Project(tmp_path_factory.mktemp("warm-up"), cache_home)
    project.problem()
    project.expect("AC", project.solution("return x;"))
    wait_for_precompilation(cache_home)
    yield cache_home
    wait_for_precompilation(cache_home)


@pytest.fixture
def project(tmp_path, warm_cache):
    return Project(tmp_path, warm_cache)


@pytest.fixture
def cold_project(tmp_path):
    """A project with a cache of its own, which starts empty."""
    (tmp_path / "project").mkdir()
    yield Project(tmp_path / "project", tmp_path / "cache")
    wait_for_precompilation(tmp_path / "cache")
