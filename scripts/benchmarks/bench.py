"""A folder to work in, and a stopwatch."""

import fcntl
import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INPUTS = Path(__file__).parent / "inputs"
JUDGE = ROOT / "build/bin/srmjudge"

Case = tuple[Sequence[object], object]
Work = Callable[[], object]


def elapsed_ms(work: Work) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def side_by_side(
    contenders: dict[str, Work], rounds: int = 9, before_each: Work = lambda: None
) -> list[float]:
    """Prints and returns each one's median in ms. They take turns, so that drift affects all alike."""
    samples: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, work in contenders.items():
            before_each()
            samples[name].append(elapsed_ms(work))
    medians = [statistics.median(times) for times in samples.values()]
    report(dict(zip(contenders, medians)))
    return medians


def report(times: dict[str, float]) -> None:
    first = next(iter(times.values()))
    for position, (name, milliseconds) in enumerate(times.items()):
        ratio = f"{milliseconds / first:8.2f} x" if position else ""
        print(f"  {name:50}{milliseconds:10.1f} ms{ratio}", flush=True)


class Bench:
    def __init__(self, folder: Path, cache_home: Path, archive: Path | None) -> None:
        folder.mkdir()
        self.folder = folder
        self.cache_home = cache_home
        self.archive = archive

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="latin-1")
        return path

    def problem(self, name: str, signature: str, cases: Iterable[Case], **settings: object) -> None:
        self.write(
            f"testcases/{name}/problem.json", json.dumps({"class": name, "signature": signature, **settings})
        )
        lines = (json.dumps({"args": args, "expected": expected}) for args, expected in cases)
        self.write(f"testcases/{name}/cases.json", "[" + ",\n".join(lines) + "]")

    def environment(self) -> dict[str, str]:
        return {**os.environ, "XDG_CACHE_HOME": str(self.cache_home)}

    def run(self, *command: object, exit_codes: Sequence[int] = (0,)) -> str:
        done = subprocess.run(
            list(map(str, command)), cwd=self.folder, env=self.environment(), capture_output=True
        )
        if done.returncode not in exit_codes:
            raise RuntimeError(f"{command} failed: {(done.stdout + done.stderr)[-2000:]!r}")
        return done.stdout.decode()

    def judge(self, *arguments: object, exit_codes: Sequence[int] = (0,)) -> str:
        return self.run(JUDGE, *arguments, exit_codes=exit_codes)

    def settle(self) -> None:
        """Waits for the judge's background precompilation."""
        lock = self.cache_home / "srmjudge/prepare.lock"
        if lock.exists():
            with lock.open() as file:
                fcntl.flock(file, fcntl.LOCK_EX)

    def warm(self, *arguments: object) -> None:
        self.judge(*arguments)
        self.settle()
