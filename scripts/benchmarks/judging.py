"""From a file to its verdict, against the baselines."""

import json
import os
import random
import re
import resource
import shutil
import statistics
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.baseline import Baseline
from benchmarks.bench import INPUTS, JUDGE, ROOT, Bench, elapsed_ms, report, side_by_side

ADDER = "struct Adder { int add(int x, int y) { return x + y; } };\n"
CORES = len(os.sched_getaffinity(0))


def adder(bench: Bench, count: int) -> Path:
    bounds = {name: {"min": 0, "max": 10**6} for name in "xy"}
    bench.problem(
        "Adder", "int add(int x, int y)", (([i, 1], i + 1) for i in range(count)), constraints=bounds
    )
    return bench.write("Adder.cpp", ADDER)


def typical(bench: Bench) -> Path:
    """100 light cases, in each of which every island counts."""
    draw = random.Random(1)
    boards = [["".join(draw.choices("#..", k=20)) for _ in range(20)] for _ in range(100)]
    cases = [([board, 400], "".join(board).count("#")) for board in boards]
    bench.problem("Islands", "int largest(vector<string> board, int count)", cases)
    return bench.write("Islands.cpp", (INPUTS / "Islands.cpp").read_text())


def baseline_for(bench: Bench, solution: Path) -> Baseline:
    return Baseline(solution, bench.folder / "testcases" / solution.stem, bench.folder / "baseline")


def edit(bench: Bench) -> None:
    solution = typical(bench)
    plain = baseline_for(bench, solution)
    tuned = plain.precompile()
    bench.warm(solution)
    typo = bench.write("typo/Islands.cpp", solution.read_text().replace("area++", "aera++"))
    side_by_side(
        {
            "srmjudge, after an edit": lambda: bench.judge(solution),
            "plain": plain.judge,
            "tuned": lambda: plain.judge(tuned),
            "srmjudge, with a typo": lambda: bench.judge(typo, exit_codes=[1]),
        },
        before_each=lambda: solution.write_text(solution.read_text() + "// edited\n"),
    )


def real_edits(bench: Bench) -> None:
    """Every tenth file of the archive with bits/stdc++.h for its includes, if it then passes quickly."""
    if bench.archive is None:
        print("  needs --archive")
        return
    bench.warm(typical(bench))
    tuned = baseline_for(bench, bench.folder / "Islands.cpp").precompile()
    samples = []
    for original in sorted((bench.archive / "solutions").glob("*.cpp"))[5::10]:
        text = re.sub(r"(?m)^\s*#\s*include.*", "", original.read_text(encoding="latin-1"))
        solution = bench.write(original.name, f"#include <bits/stdc++.h>\n{text}")
        problem = bench.archive / "testcases" / solution.stem
        plain = Baseline(solution, problem, bench.folder / solution.stem)
        if plain.compile(tuned) and plain.loop(seconds=0.5):
            ours = elapsed_ms(lambda: bench.judge(solution, "--problem", problem))
            bench.settle()
            samples.append((ours, elapsed_ms(plain.judge), elapsed_ms(lambda: plain.judge(tuned))))
    names = (f"srmjudge, median of {len(samples)} real files", "plain", "tuned")
    report(dict(zip(names, map(statistics.median, zip(*samples)))))


def unchanged(bench: Bench) -> None:
    solution = typical(bench)
    plain = baseline_for(bench, solution)
    bench.warm(solution)
    through_script = ROOT / "scripts/judge"
    side_by_side(
        {
            "srmjudge, unchanged file": lambda: bench.judge(solution),
            "scripts/judge": lambda: bench.run(through_script, solution),
            "plain": plain.judge,
        }
    )


def cold(bench: Bench) -> None:
    solution = typical(bench)
    plain = baseline_for(bench, solution)
    bench.cache_home = bench.folder / "cache"

    def empty_the_cache() -> None:
        bench.settle()
        shutil.rmtree(bench.cache_home, ignore_errors=True)

    side_by_side(
        {"srmjudge, empty cache": lambda: bench.judge(solution), "plain": plain.judge}, 5, empty_the_cache
    )


def trivial(bench: Bench) -> None:
    solution = adder(bench, 10_000)
    plain = baseline_for(bench, solution)
    plain.compile()
    bench.warm(solution)
    side_by_side({"srmjudge, 10,000 cases": lambda: bench.judge(solution), "shell loop": plain.loop}, 3)


def compute(bench: Bench) -> None:
    solution = bench.write("Heavy.cpp", (INPUTS / "Heavy.cpp").read_text())
    bench.problem("Heavy", "int work(int rounds)", [([600], 0)], compare="any", time_limit_ms=20_000)
    plain = baseline_for(bench, solution)
    plain.compile()

    def plain_cpu_ms() -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        plain.loop()
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)

    def measured_ms() -> float:
        document = json.loads(bench.judge(solution, "--json", exit_codes=[0, 3]))
        bench.settle()
        return float(document["results"][0]["cases"][0]["time_ms"])

    plain_times, judged_times = zip(*[(plain_cpu_ms(), measured_ms()) for _ in range(11)])
    report(
        {
            "CPU time of a plain executable": statistics.median(plain_times),
            "as srmjudge measures it": statistics.median(judged_times),
        }
    )


def folder(bench: Bench) -> None:
    """The first 200 files of the archive that plain g++ compiles and passes within a few seconds."""
    if bench.archive is None:
        print("  needs --archive")
        return
    chosen: list[Baseline] = []
    for solution in sorted((bench.archive / "solutions").glob("*.cpp")):
        problem = bench.archive / "testcases" / solution.stem
        plain = Baseline(solution, problem, bench.folder / "baseline" / solution.stem)
        if plain.compile() and plain.loop(seconds=3):
            chosen.append(plain)
            shutil.copytree(problem, bench.folder / "testcases" / solution.stem)
            bench.write(f"solutions/{solution.name}", solution.read_text(encoding="latin-1"))
        if len(chosen) == 200:
            break
    own_ms = 0.0

    def judge_from_nothing() -> None:
        nonlocal own_ms
        bench.cache_home = bench.folder / "cache"
        results = json.loads(bench.judge("solutions", "--json", exit_codes=[0, 1]))["results"]
        times = [case["time_ms"] for result in results for case in result["cases"]]
        own_ms = (sum(times) - len(times) * statistics.median(times)) / CORES

    def plain_on_every_core() -> None:
        bench.settle()
        with ThreadPoolExecutor(CORES) as pool:
            list(pool.map(Baseline.judge, chosen))

    ours, theirs = side_by_side(
        {f"srmjudge, {len(chosen)} files, empty cache": judge_from_nothing, "plain": plain_on_every_core}, 1
    )
    report({"srmjudge, less the solutions' own time": ours - own_ms, "plain, less the same": theirs - own_ms})


def scale(bench: Bench) -> None:
    def measure(label: str, solution: Path) -> None:
        bench.warm(solution)
        side_by_side({label: lambda: bench.judge(solution)}, 3)
        bench.run("/usr/bin/time", "--format=%M", "--output=peak", JUDGE, solution)
        print(f"  {'  peak memory':50}{int((bench.folder / 'peak').read_text()) / 1024:10.1f} MB")

    for count in (10_000, 100_000):
        measure(f"{count:,} cases", adder(bench, count))
    for megabytes in (5, 50):
        numbers = [1_000_000 + i % 999_983 for i in range(megabytes * 1_000_000 // 9)]
        bench.problem("Last", "int last(vector<int> a)", [([numbers], numbers[-1])])
        text = "#include <vector>\nstruct Last { int last(std::vector<int> a) { return a.back(); } };"
        measure(f"one case of {megabytes} MB", bench.write("Last.cpp", text))
    measure("one case", adder(bench, 1))
    for number in range(5000):
        bench.problem(f"Other{number}", "int f(int x)", [([1], 1)])
    measure("one case, among 5,000 problems", bench.folder / "Adder.cpp")
    side_by_side({"list of 5,000 problems": lambda: bench.judge("list")}, 3)


BENCHMARKS = {
    work.__name__: work for work in (edit, real_edits, unchanged, cold, trivial, compute, folder, scale)
}
