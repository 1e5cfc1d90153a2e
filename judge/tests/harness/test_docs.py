import os
import re
import subprocess

from support import JUDGE, ROOT

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]


def test_every_link_leads_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
            linked = page.parent / target if target else page
            assert linked.exists(), (page, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", linked.read_text(), re.M)
                assert anchor in [heading.lower().replace(" ", "-") for heading in headings], (page, anchor)


def test_the_recipe_for_many_machines(project):
    """Each worker is a folder here, which a stand-in for ssh takes as its home."""
    project.problem()
    for number in range(43):
        project.write(
            f"submissions/it's {number:02}.cpp", f"struct Task {{ int f(int) {{ return {number}; }} }};"
        )
    ssh = f"""\
        #!/bin/sh
        while [ "$1" != one ] && [ "$1" != two ]; do shift; done
        export HOME="{project.path}/$1" SHELL=/bin/sh
        shift
        [ "$1" = -- ] && shift
        mkdir -p "$HOME" && cd && exec sh -c "$*"
    """
    project.write("bin/ssh", ssh).chmod(0o755)
    recipe = re.search(r"```sh\n(find submissions.*?)```", (ROOT / "docs/judging.md").read_text(), re.S)[1]
    path = f"{project.path}/bin:{JUDGE.parent}:{os.environ['PATH']}"
    environment = {**project.env, "PATH": path, "HOSTS": "1/one,1/two", "HOME": str(project.path)}
    subprocess.run(["bash", "-c", recipe], cwd=project.path, env=environment, check=True)
    results = project.read_json("results.json")["results"]
    assert [result["verdict"] for result in results] == ["WA", "AC"] + ["WA"] * 41
    assert (project.path / "two/srmjudge-work/testcases/Task/problem.json").exists()
