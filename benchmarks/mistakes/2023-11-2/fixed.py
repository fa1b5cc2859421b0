"""The same code, with the mistake mended."""

from itertools import combinations

EXTRA = 999_999


def part2(data):
    rows = data.splitlines()
    empty_rows = [y for y, row in enumerate(rows) if "#" not in row]
    empty_columns = [x for x, column in enumerate(zip(*rows, strict=False)) if "#" not in column]
    galaxies = [
        (x + EXTRA * sum(e < x for e in empty_columns), y + EXTRA * sum(e < y for e in empty_rows))
        for y, row in enumerate(rows)
        for x, c in enumerate(row)
        if c == "#"
    ]
    return sum(abs(x - u) + abs(y - v) for (x, y), (u, v) in combinations(galaxies, 2))
