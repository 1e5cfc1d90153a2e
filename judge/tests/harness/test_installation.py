import os
import re
import shutil
import subprocess

import pytest
from support import JUDGE, ROOT, Project, wait_for_precompilation

COMMANDS = ["run", "import", "new", "add", "check", "stress", "debug", "list"]


def test_an_installed_copy_judges_from_any_folder(each_user):
    shutil.copy(ROOT / "solutions/ChristmasSnake.cpp", each_user.path)
    result = each_user.expect("AC", "ChristmasSnake.cpp")
    assert result["cases_from"].startswith(str(each_user.program.parents[1]))


def test_the_debian_package_works(tmp_path):
    config = JUDGE.parents[1] / "CPackConfig.cmake"
    subprocess.run(["cpack", "--config", config, "-B", tmp_path], check=True, capture_output=True)
    (package,) = tmp_path.glob("*.deb")
    depends = subprocess.check_output(["dpkg-deb", "--field", package, "Depends"], text=True)
    assert "g++" in depends and "libseccomp" in depends
    subprocess.run(["dpkg-deb", "--extract", package, tmp_path / "root"], check=True)
    assert (tmp_path / "root/usr/share/man/man1/srmjudge.1").exists()
    project = Project(tmp_path, tmp_path / "cache")
    project.program = tmp_path / "root/usr/bin/srmjudge"
    project.expect("AC", shutil.copy(ROOT / "solutions/CornersGame.cpp", tmp_path), "--case", "examples")
    wait_for_precompilation(tmp_path / "cache")


@pytest.mark.parametrize("command", COMMANDS)
def test_help_the_man_page_and_completion_agree(project, command):
    text = project.run(command, "--help").stdout
    assert re.search(r"Examples:\s+srmjudge", text)
    options = set(re.findall(r"^ +(?:-\w, *)?(--[\w-]+)", text, re.M)) - {"--help"}
    man_page = project.run("--man-page").stdout.replace("\\-", "-")
    assert all(option in man_page.split(f".SS srmjudge {command}")[1].split(".SS")[0] for option in options)
    script = project.run("--bash-completion").stdout
    script += (
        f'COMP_WORDS=(srmjudge {command} --); COMP_CWORD=2; _srmjudge srmjudge; echo "${{COMPREPLY[@]}}"'
    )
    assert set(subprocess.check_output(["bash", "-c", script], text=True).split()) == options | {"--help"}


def test_the_script_passes_its_arguments_on(project):
    project.problem()
    project.program = project.path / "link"
    project.program.symlink_to(ROOT / "scripts/judge")
    assert project.expect("WA", project.solution("return 0;", name="a b.cpp"))["solution"] == "a b.cpp"


@pytest.mark.parametrize("is_installed", [True, False])
def test_only_missing_packages_are_installed_and_they_are_named(project, is_installed):
    status = '[ "$3" = one ] || ' + ("true" if is_installed else "false")
    project.write("bin/dpkg-query", f"#!/bin/sh\n{status} && echo installed\n").chmod(0o755)
    project.write("bin/sudo", '#!/bin/sh\nexec "$@"\n').chmod(0o755)
    project.write("bin/apt-get", f'#!/bin/sh\necho "$@" >> "{project.path}/calls"\n').chmod(0o755)
    project.write("calls", "")
    project.program = ROOT / "scripts/packages"
    done = project.run("one", "two", env={"PATH": f"{project.path}/bin:{os.environ['PATH']}"})
    assert (done.returncode, done.stdout, done.stderr) == (
        0,
        "",
        "" if is_installed else "srmjudge: installing two\n",
    )
    assert (project.path / "calls").read_text().endswith("recommends two\n") != is_installed


def test_each_folder_uses_only_those_above_it():
    layers = re.findall(r"^srmjudge_layer\(([\w/]+)", (ROOT / "judge/CMakeLists.txt").read_text(), re.M)
    for position, layer in enumerate(layers):
        for file in (ROOT / "judge" / layer).glob("*.?pp"):
            used = set(re.findall(r'^#include "([\w/]+)/\w+\.hpp"', file.read_text(), re.M))
            assert used <= set(layers[: position + 1]), file
