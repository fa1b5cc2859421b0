"""The least risky way across a cave, and across that cave tiled five by five.

Each tile's risks are the first tile's plus its distance from it, and wrap from 9 back to 1.
"""

from aoc.grid import Box, Grid, cheapest_paths


def cave(data: str) -> Grid[int]:
    return Grid.parse(data, int, alphabet="123456789")


def lowest_risk(risks: Grid[int]) -> int:
    return cheapest_paths(risks, risks.corners[0], risks.corners[-1]).distance()


def part1(data: str) -> int:
    return lowest_risk(cave(data))


def raised(tile: Grid[int], by: int) -> Grid[int]:
    return tile.map(lambda risk: (risk + by - 1) % 9 + 1)


def part2(data: str) -> int:
    tile = cave(data)
    risks, tiles = tile.tile(5, 5), [raised(tile, by) for by in range(9)]
    for x, y in Box((0, 0), (4, 4)):
        risks[Box.at((x * tile.width, y * tile.height), tile.width, tile.height)] = tiles[x + y]
    return lowest_risk(risks)
