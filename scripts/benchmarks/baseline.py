"""What people do without a judge: g++ -O2, a standard-input driver, and a shell loop with cmp."""

import json
import re
import shlex
import subprocess
from pathlib import Path

from benchmarks.bench import INPUTS

COMPILE = "g++ -O2 $FLAGS main.cpp -o main 2>/dev/null"
LOOP = (
    'for case in *.in; do ./main <"$case" >out; cmp -s out "${case%.in}.out" || failed=1; done; exit'
    " ${failed-0}"
)


def as_text(value: object, is_char: bool = False) -> str:
    if isinstance(value, list):
        return f"{len(value)}\n" + "".join(as_text(element, is_char) for element in value)
    if isinstance(value, str):
        return f"{ord(value)}\n" if is_char else f"{len(value)}\n{value}\n"
    return f"{value + 0}\n" if isinstance(value, int) else f"{value}\n"


class Baseline:
    """A folder that is ready to compile and loop over. Getting it ready is not timed."""

    def __init__(self, solution: Path, problem: Path, folder: Path) -> None:
        self.folder = folder
        folder.mkdir(parents=True)
        definition = json.loads((problem / "problem.json").read_text())
        head, parameters = definition["signature"].rstrip(")").split("(")
        types = [re.sub(r"\w+$", "", parameter.strip()) for parameter in parameters.split(",")]
        reads = "".join(f"{kind} a{i}; baseline::read(a{i}); " for i, kind in enumerate(types))
        call = (
            "(new"
            f" {definition['class']})->{head.split()[-1]}({', '.join(f'a{i}' for i in range(len(types)))})"
        )
        driver = (INPUTS / "stdin_driver.hpp").read_text()
        main = f"int main() {{ using std::string; using std::vector; {reads} baseline::write({call}); }}\n"
        (folder / "main.cpp").write_bytes(solution.read_bytes() + f"\n{driver}{main}".encode())

        files = sorted(set(problem.glob("*.json")) - {problem / "problem.json"})
        for number, case in enumerate(case for file in files for case in json.loads(file.read_text())):
            text = "".join(as_text(value, "char" in kind) for value, kind in zip(case["args"], types))
            (folder / f"{number}.in").write_text(text)
            (folder / f"{number}.out").write_text(as_text(case["expected"], head.startswith("char")))

    def _shell(self, script: str) -> bool:
        return subprocess.run(["bash", "-c", script], cwd=self.folder, capture_output=True).returncode == 0

    def compile(self, flags: str = "") -> bool:
        return self._shell(COMPILE.replace("$FLAGS", flags))

    def loop(self, seconds: float = 0) -> bool:
        """With `seconds`, a run that takes longer fails."""
        return self._shell(f"timeout {seconds} bash -c {shlex.quote(LOOP)}" if seconds else LOOP)

    def judge(self, flags: str = "") -> None:
        if not (self.compile(flags) and self.loop()):
            raise RuntimeError(f"the baseline failed in {self.folder}")

    def precompile(self) -> str:
        """The flags for the tuned baseline."""
        (self.folder / "pch/bits").mkdir(parents=True)
        (self.folder / "all.hpp").write_text("#include <bits/stdc++.h>\n")
        if not self._shell("g++ -O2 all.hpp -o pch/bits/stdc++.h.gch"):
            raise RuntimeError("the header didn't compile")
        return "-I " + shlex.quote(str(self.folder / "pch"))
