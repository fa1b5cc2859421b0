"""Timing that the benchmarks share."""

import argparse
import time
from functools import partial
from pathlib import Path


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


def print_ratios(cases, folder: Path) -> None:
    """Time each (year, day, description, ours, plain), and print a table."""
    print("| Day | Toolkit (ms) | Plain (ms) | Times as slow |\n|---|---:|---:|---:|")
    for year, day, way, *solutions in cases:
        ours, plain = (partial(solve, read_input(folder, year, day)) for solve in solutions)
        if ours() != plain():
            raise SystemExit(f"The answers to {year}/{day} differ.")
        mine, theirs = best_times(ours, plain)
        times = f"{mine * 1e3:.0f} | {theirs * 1e3:.0f} | {mine / theirs:.1f}"
        print(f"| {year}/{day}: {way} | {times} |")
