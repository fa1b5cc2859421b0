"""How time grows from 140 x 140 to 1400 x 1400 cells. 100 times is linear. Linux only."""

import resource
import subprocess
import sys
from functools import partial
from random import Random
from tempfile import NamedTemporaryFile

from measure import best_times, inputs_folder

from aoc.days.y2024 import day04
from aoc.grid import (
    Field,
    Grid,
    Mask,
    apply_rule,
    cheapest_paths,
    distances,
    flood,
    junctions,
    layers,
    neighbour_counts,
    regions,
)

RULE = Random(0).choices("#.", k=512)


def tiled(text, times):
    return "\n".join([row * times for row in text.split()] * times)


def corridor(size):
    """One path that winds through the whole grid: the worst case for spreading."""
    wall = "#" * (size - 1)
    return Grid(["." * size, wall + ".", "." * size, "." + wall] * (size // 4)).mask(".")


def write_and_mask(grid):
    grid[0, 0] = "X"
    return grid.mask("X")


def add_in_a_box(field):
    field = field.copy()
    field[field.box.grow(-9)] += 2
    return field.sum()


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
    grids = [Grid.parse(text) for text in texts]
    costs = [grid.map(" XMAS".index) for grid in grids]
    corridors = [corridor(140), corridor(1400)]
    jobs = {
        "Day 4, both parts": (lambda text: (day04.part1(text), day04.part2(text)), texts),
        "Iterate a mask": (lambda mask: sum(1 for _ in ~mask), masks),
        "`in` for each of its cells": (lambda mask: sum(p in mask for p in mask), masks),
        "Split it into regions, and list each": (lambda m: [*map(list, regions(m))], masks),
        "Count neighbours": (lambda mask: neighbour_counts(mask) < 4, masks),
        "A mask": (lambda grid: grid.mask("X"), grids),
        "A write, and then a mask": (write_and_mask, grids),
        "A turn, and then a mask": (lambda grid: grid.rotate().mask("X"), grids),
        "A rule on each window": (lambda mask: apply_rule(mask, RULE), masks),
        "An endless mask, grown": (lambda mask: Mask.endless(mask).grow(), masks),
        "A Field from a Grid, and back": (lambda grid: Grid.of(Field.of(grid)), costs),
        "Adding in a box": (add_in_a_box, list(map(Field.of, costs))),
        "Cheapest paths": (lambda grid: cheapest_paths(grid, (0, 0)), costs),
        "With runs of 1 to 3": (lambda grid: cheapest_paths(grid, (0, 0), straight=(1, 3)), costs),
        "Flood a winding corridor": (lambda floor: flood(floor, [(0, 0)]), corridors),
        "Its layers": (lambda floor: sum(map(len, layers(floor, [(0, 0)]))), corridors),
        "Its distances": (lambda floor: distances(floor, [(0, 0)]), corridors),
        "Its junctions": (lambda floor: junctions(floor, (0, 0)), corridors),
    }
    print("| Work | 140 x 140 (ms) | 1400 x 1400 (ms) | Ratio |\n|---|---:|---:|---:|")
    for name, (job, samples) in jobs.items():
        [short], [long] = (best_times(partial(job, sample), seconds=1) for sample in samples)
        print(f"| {name} | {short * 1e3:.2f} | {long * 1e3:.1f} | {long / short:.0f} |")


if __name__ == "__main__":
    main()
