"""How time grows from 140 x 140 to 1400 x 1400 cells. 100 times is linear. Linux only."""

import resource
import subprocess
import sys
from functools import partial
from tempfile import NamedTemporaryFile

from measure import best_times, inputs_folder

from aoc.days.y2024 import day04
from aoc.grid import Grid, distances, flood, layers, neighbour_counts, regions


def tiled(text, times):
    return "\n".join([row * times for row in text.split()] * times)


def corridor(size):
    """One path that winds through the whole grid: the worst case for spreading."""
    wall = "#" * (size - 1)
    return Grid(["." * size, wall + ".", "." * size, "." + wall] * (size // 4)).mask(".")


def peak_megabytes(text):
    with NamedTemporaryFile("w", encoding="utf-8") as file:
        print(text, file=file, flush=True)
        command = [sys.executable, "-m", "aoc", "run", "2024", "4", "--input", file.name]
        subprocess.run(command, check=True, capture_output=True)
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024


def main():
    small = (inputs_folder(__doc__) / "2024/04.txt").read_text(encoding="utf-8")
    texts = [small, tiled(small, 10)]
    print(f"aoc run on 1400 x 1400 peaks at {peak_megabytes(texts[1]):.0f} MB\n")
    masks = [Grid.parse(text).mask("X") for text in texts]
    corridors = [corridor(140), corridor(1400)]
    jobs = {
        "Day 4, both parts": (lambda text: (day04.part1(text), day04.part2(text)), texts),
        "Iterate a mask": (lambda mask: sum(1 for _ in ~mask), masks),
        "`in` for each of its cells": (lambda mask: sum(p in mask for p in mask), masks),
        "Split it into regions, and list each": (lambda m: [*map(list, regions(m))], masks),
        "Count neighbours": (lambda mask: neighbour_counts(mask) < 4, masks),
        "Flood a winding corridor": (lambda floor: flood(floor, [(0, 0)]), corridors),
        "Its layers": (lambda floor: sum(map(len, layers(floor, [(0, 0)]))), corridors),
        "Its distances": (lambda floor: distances(floor, [(0, 0)]), corridors),
    }
    print("| Work | 140 x 140 (ms) | 1400 x 1400 (ms) | Ratio |\n|---|---:|---:|---:|")
    for name, (job, samples) in jobs.items():
        [short], [long] = (best_times(partial(job, sample), seconds=1) for sample in samples)
        print(f"| {name} | {short * 1e3:.2f} | {long * 1e3:.1f} | {long / short:.0f} |")


if __name__ == "__main__":
    main()
