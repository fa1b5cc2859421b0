"""What each kind of operation costs on a grid of a puzzle's usual size, and on the largest."""

from random import Random
from timeit import Timer

import aoc.grid
from aoc.grid import Box, Field, Grid, Position

SIZES = 140, 1000
OPERATIONS = [
    "cell + (1, 0)",
    "box & box",
    "grid[cell]",
    "cell in floor",
    "field[cell] += 1",
    "floor & floor",
    "floor | {cell}",
    "floor.shift((1, 0))",
    "floor.grow()",
    "neighbour_counts(floor)",
    "grid.mask('#')",
    "field + field",
    "field > 3",
    "field[box].sum()",
    "field[box] += 1",
    "field[box] %= 7",
    "field * field",
    "list(floor)",
    "hash(~~floor)",
    "flood(floor, cell)",
    "distances(floor, cell)",
    "cheapest_paths(floor, cell)",
    "regions(floor)",
]


def surroundings(size):
    """The names that the operations use. A fifth of the cells are walls, and the box is 3 x 3."""
    rng = Random(0)
    cell = Position(size // 2, size // 2)
    grid = Grid.parse("\n".join("".join(rng.choices("....#", k=size)) for _ in range(size)))
    return vars(aoc.grid) | {
        "cell": cell,
        "box": Box(cell, cell).grow(),
        "grid": grid,
        "floor": ~grid.mask("#"),
        "field_to_copy": Field.of(Grid.from_function(size, size, lambda _: rng.randrange(10))),
    }


def microseconds(operation, names):
    timer = Timer(operation, setup="field = field_to_copy.copy()", globals=names)
    number, _ = timer.autorange()
    return min(timer.repeat(3, number)) / number * 1e6


def main():
    worlds = [surroundings(size) for size in SIZES]
    print("| Operation | 140 x 140 (µs) | 1000 x 1000 (µs) | Ratio |\n|---|---:|---:|---:|")
    for operation in OPERATIONS:
        usual, large = (microseconds(operation, names) for names in worlds)
        shown = operation.replace("|", "\\|")
        print(f"| `{shown}` | {usual:,.1f} | {large:,.1f} | {large / usual:.0f} |")


if __name__ == "__main__":
    main()
