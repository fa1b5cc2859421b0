"""What a process for each call costs: `aoc bench` beside a runner with one process, and SciPy.

It also times what noting a day's files costs the day's own code.
"""

import json
import shutil
import subprocess
import sys
from collections import Counter
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import best_times, extract, inputs_folder

ONE_PROCESS = "5400cf9"
IMPORT = "from scipy.optimize import milp"
DAY = f"{IMPORT}\ndef part1(data): return 1\ndef part2(data): return 2\n"
EXAMPLE = "[[example]]\npart1 = 1\npart2 = 2\ninput = 'x'\n"
LOOPS = {
    "copy.deepcopy": "for _ in range(50): copy.deepcopy([list(range(100)) for _ in range(100)])",
    "Reading one file again and again": "for _ in range(20000): open(__file__).read()",
    "Writing many files": "for n in range(2000): open(f'{n}.tmp', 'w').close()",
}
TIMED = """import copy, time
def part1(data):
    started = time.perf_counter()
    {}
    return round((time.perf_counter() - started) * 1e6)
"""


def python(folder: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)


def bench_times(folder: Path) -> Counter[int]:
    times: Counter[int] = Counter()
    for line in python(folder, "-m", "aoc", "bench", "2024", "--json").stdout.splitlines():
        timing = json.loads(line)
        times[timing["day"]] += timing["minimum"] * 1e3
    return times


def compare_bench(ours: Path, before: Path) -> None:
    runs = [(bench_times(ours), bench_times(before)) for _ in range(3)]
    rows = {day: [min(run[side][day] for run in runs) for side in (0, 1)] for day in runs[0][0]}
    rows["All"] = [sum(times) for times in zip(*rows.values(), strict=True)]
    for day, (now, then) in rows.items():
        print(f"aoc bench, day {day}: {now:.2f} ms against {then:.2f} ms: {now / then:.2f}")


def measure_scipy(folder: Path) -> None:
    (folder / "days/y2024").mkdir(parents=True)
    (folder / "days/y2024/day04.py").write_text(DAY, encoding="utf-8")
    (folder / "days/y2024/day04.toml").write_text(EXAMPLE, encoding="utf-8")
    run = ["-m", "aoc", "run", "2024", "4", "--json"]
    done = python(folder, "-X", "importtime", *run)
    imports = sum(line.endswith(" scipy.version") for line in done.stderr.splitlines())
    longest = max(json.loads(line)["seconds"] for line in done.stdout.splitlines())
    whole, alone = best_times(partial(python, folder, *run), partial(python, folder, "-c", IMPORT))
    print(f"Four calls import SciPy {imports} time(s); the longest shows {longest * 1e3:.2f} ms")
    print(
        f"That run {whole * 1e3:.0f} ms, the import alone {alone * 1e3:.0f} ms: {whole / alone:.2f}"
    )


def measure_own_code(folder: Path) -> None:
    by_hand = ["-c", "from days.y2024.day04 import part1; print(part1(''))"]
    run = ["-m", "aoc", "run", "2024", "4", "--part", "1", "--no-examples", "--json"]
    for name, loop in LOOPS.items():
        (folder / "days/y2024/day04.py").write_text(TIMED.format(loop), encoding="utf-8")
        plain = min(int(python(folder, "-B", *by_hand).stdout) for _ in range(5))
        ours = min(int(json.loads(python(folder, *run).stdout)["answer"]) for _ in range(5))
        print(f"{name}: {ours / 1e3:.0f} ms against {plain / 1e3:.0f} ms: {ours / plain:.2f}")


def main():
    inputs = inputs_folder(__doc__)
    with TemporaryDirectory() as name:
        ours, before = Path(name, "ours"), Path(name, "before")
        for folder in ours, before:
            shutil.copytree(inputs / "2024", folder / "inputs/2024", copy_function=shutil.copyfile)
        extract(ONE_PROCESS, before)  # There, `python -m aoc` finds that copy first.
        compare_bench(ours, before)
        measure_scipy(ours)
        measure_own_code(ours)


if __name__ == "__main__":
    main()
