import os
import subprocess
import tempfile
from pathlib import Path

import pytest
from support import JUDGE, Project, wait_for_precompilation

NOBODY = 65534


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


@pytest.fixture(scope="session")
def public_folder():
    """One that another user can reach, as pytest's own folders aren't."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)
        for cache_home in Path(name).glob("cache-*"):
            wait_for_precompilation(cache_home)


@pytest.fixture(scope="session")
def installation(public_folder):
    prefix = public_folder / "installed"
    subprocess.run(
        ["cmake", "--install", JUDGE.parents[1], "--prefix", prefix], check=True, capture_output=True
    )
    return prefix


class OwnedProject(Project):
    """Its files belong to the user that it runs as, so that only the sandbox protects them."""

    def write(self, name, content):
        path = super().write(name, content)
        for made in [path, *path.parents[: len(Path(name).parts)]]:
            os.chown(made, self.process_options.get("user", -1), -1)
        return path


@pytest.fixture(params=["root", "ordinary user"])
def each_user(request, public_folder, installation):
    """A project that an installed judge runs in, as root and as someone else."""
    if request.param == "root" and os.geteuid() != 0:
        pytest.skip("only root can test as root")
    cache_home = public_folder / f"cache-{request.param}"
    cache_home.mkdir(exist_ok=True)
    project = OwnedProject(Path(tempfile.mkdtemp(dir=public_folder)), cache_home)
    project.program = installation / "bin/srmjudge"
    if request.param != "root" and os.geteuid() == 0:
        project.process_options = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        for folder in (project.path, cache_home):
            os.chown(folder, NOBODY, NOBODY)
    return project
