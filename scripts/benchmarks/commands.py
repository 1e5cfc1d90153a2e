"""The other commands, reports and languages, each on a small input and a large one."""

import functools
import itertools
import shutil
import statistics
import subprocess
import time

from benchmarks.bench import INPUTS, JUDGE, ROOT, Bench, report, side_by_side
from benchmarks.judging import ADDER, adder


def importing(bench: Bench) -> None:
    page = (INPUTS / "statement.html").read_text()
    for number in range(1000):
        bench.write(f"pages/{number}.html", page.replace("Islands", f"Islands{number}"))
    side_by_side(
        {
            "import of one page": lambda: bench.judge("import", "pages/0.html"),
            "import of 1,000 pages": lambda: bench.judge("import", "pages"),
        },
        3,
        lambda: shutil.rmtree(bench.folder / "testcases", ignore_errors=True),
    )


def setting(bench: Bench) -> None:
    fresh = itertools.count(2)
    for count in (10, 100_000):
        adder(bench, count)
        side_by_side(
            {f"add, to {count:,} cases": lambda: bench.judge("add", "Adder", 1, next(fresh))},
            5,
        )
        side_by_side({f"check of {count:,} cases": lambda: bench.judge("check", "Adder")}, 5)
    bench.warm(adder(bench, 10))
    generate = ("add", "Adder", "--generate", 1000, "--from", "Adder.cpp", "--seed")
    side_by_side({"add --generate 1000": lambda: bench.judge(*generate, next(fresh))}, 3)


def stress(bench: Bench) -> None:
    bench.warm(adder(bench, 1))
    bench.warm(bench.write("brute.cpp", ADDER.replace("x + y", "y + x")))
    snake = shutil.copy(ROOT / "solutions/ChristmasSnake.cpp", bench.folder)
    bench.warm("stress", snake, "--runs", 1)
    side_by_side(
        {"10,000 comparisons": lambda: bench.judge("stress", "Adder.cpp", "--against", "brute.cpp")}, 3
    )
    side_by_side({"10,000 snakes, generated and verified": lambda: bench.judge("stress", snake)}, 3)


def reports(bench: Bench) -> None:
    for count in (100, 10_000):
        wrong = adder(bench, count)
        wrong.write_text(ADDER.replace("x + y", "x"))
        run = functools.partial(bench.judge, wrong, exit_codes=[1])
        run()
        side_by_side(
            {
                f"{count:,} failures": run,
                "with --json": lambda: run("--json"),
                "with --html": lambda: run("--html", "r.html"),
            },
            5,
        )


def watch(bench: Bench) -> None:
    solution = adder(bench, 1)
    bench.warm(solution)
    command = [str(JUDGE), str(solution), "--watch"]
    with subprocess.Popen(
        command, cwd=bench.folder, env=bench.environment(), stdout=subprocess.PIPE, text=True
    ) as judge:
        lines = iter(judge.stdout or ())
        delays = []
        for _ in range(12):
            start = time.perf_counter()
            next(line for line in lines if "passed" in line)
            delays.append(1000 * (time.perf_counter() - start))
            solution.write_text(ADDER)
        judge.kill()
    report({"from a save to the next verdict, already built": statistics.median(delays[1:])})


def languages(bench: Bench) -> None:
    java = (
        "public class Adder { public int add(int x, int y) { return x + y; } public static void main(String[]"
        " a) {} }"
    )
    bench.write("Adder.java", java)
    bench.write("Adder.py", "class Adder:\n    def add(self, x, y):\n        return x + y\n")
    bench.run("javac", "Adder.java")
    python = bench.run("python3", "-c", "import sys; print(sys.executable)").strip()
    for file, count, afresh in (
        ("Adder.py", 300, [python, "Adder.py"]),
        ("Adder.java", 60, ["java", "-cp", ".", "Adder"]),
    ):
        adder(bench, count)
        bench.warm(file)
        side_by_side(
            {
                f"starting {afresh[0].split('/')[-1]} {count} times": lambda: [
                    bench.run(*afresh) for _ in range(count)
                ],
                f"srmjudge -j 1, {count} cases": lambda: bench.judge(file, "-j", 1),
            },
            3,
        )


BENCHMARKS = {work.__name__: work for work in (importing, setting, stress, reports, watch, languages)}
