"""Timing that the benchmarks share."""

import argparse
import io
import subprocess
import sys
import tarfile
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

BASELINE = "950a53c"


def inputs_folder(description: str) -> Path:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("inputs", type=Path, help="a folder with 2024/04.txt and so on")
    return parser.parse_args().inputs.resolve()


def read_input(folder: Path, year: int, day: int) -> str:
    return (folder / f"{year}/{day:02}.txt").read_text(encoding="utf-8").rstrip("\n")


def both_answers(module, data: str) -> list[str]:
    if hasattr(module, "solve"):
        return list(map(str, module.solve(data)))
    parts = (getattr(module, name, None) for name in ("part1", "part2"))
    return [str(part(data)) for part in parts if part]


def best_times(*jobs, seconds: float = 2) -> list[float]:
    """Each job's least time. They take turns, at least 3, so that all meet the same noise."""
    times = [[] for _ in jobs]
    while len(times[0]) < 3 or sum(map(sum, times)) < seconds:
        for job, own in zip(jobs, times, strict=True):
            started = time.perf_counter()
            job()
            own.append(time.perf_counter() - started)
    return [min(own) for own in times]


def extract(commit: str, folder: Path | str) -> None:
    """Write the package, as that commit has it, into the folder."""
    archive = subprocess.check_output(
        ["git", "archive", commit, "aoc"], cwd=Path(__file__).parents[1]
    )
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")


@contextmanager
def baseline_imports():
    """Within it, `aoc` is imported as the baseline commit has it."""

    def unload():
        return {n: sys.modules.pop(n) for n in list(sys.modules) if n.split(".")[0] == "aoc"}

    with TemporaryDirectory() as folder:
        extract(BASELINE, folder)
        current = unload()
        sys.path.insert(0, folder)
        try:
            yield
        finally:
            sys.path.remove(folder)
            unload()
            sys.modules.update(current)
