"""The longest hike that never steps on a tile twice.

The trails are long corridors between a few dozen junctions, so the search is over those. In part 1
a slope can be left only downhill.
"""

from aoc.grid import Direction, Grid, junctions, longest_path
from aoc.parse import InputError


def longest_hike(data: str, slopes: str) -> int:
    grid = Grid.parse(data, alphabet="#.^>v<")
    trails = ~grid.mask("#")
    gaps = [cell for cell in trails if cell.y in (0, grid.height - 1)]
    if [gap.y for gap in gaps] != [0, grid.height - 1]:
        raise InputError("expected one gap in the top row, and one in the bottom row")
    downhill = {Direction.parse(slope): grid.mask(slope) for slope in slopes}
    graph = junctions(trails, keep=gaps, one_way=downhill)
    return longest_path(gaps[0], graph.get, goal=gaps[1]).distance()


def part1(data: str) -> int:
    return longest_hike(data, slopes="^>v<")


def part2(data: str) -> int:
    return longest_hike(data, slopes="")
