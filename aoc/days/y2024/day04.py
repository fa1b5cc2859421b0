"""A word search. Each letter is one mask, so a few shifts test every start at once."""

from collections.abc import Iterator

from aoc.grid import Grid, Picture, count_pattern, count_word, find_pattern, find_word

CROSS = "M.S\n.A.\nM.S"


def letters(data: str) -> Grid[str]:
    return Grid.parse(data, alphabet="XMAS.")


def part1(data: str) -> int:
    return count_word(letters(data), "XMAS")


def part2(data: str) -> int:
    return count_pattern(letters(data), CROSS, any_orientation=True)


def show(data: str, part: int) -> Iterator[Picture]:
    grid = letters(data)
    if part == 1:
        used = [start + way * i for start, way in find_word(grid, "XMAS") for i in range(4)]
    else:
        used = [p for match in find_pattern(grid, CROSS, any_orientation=True) for p in match.cells]
    yield grid.draw(used, rest="blank")
