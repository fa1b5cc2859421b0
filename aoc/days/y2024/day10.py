"""Trails climb one height a step, from 0 to 9.

Going down from the summits, a cell's trails are those of its neighbours one higher. Listing the
summit of each trail answers both parts: count the distinct ones, or count them all.
"""

from aoc.grid import Grid, Position


def summits_by_trailhead(data: str) -> list[list[Position]]:
    grid = Grid.parse(data, alphabet="0123456789.")
    summits = {cell: [cell] for cell in grid.find_all("9")}
    for height in "876543210":
        summits = {
            cell: [summit for near in grid.neighbours(cell) for summit in summits.get(near, ())]
            for cell in grid.find_all(height)
        }
    return list(summits.values())


def part1(data: str) -> int:
    return sum(len(set(summits)) for summits in summits_by_trailhead(data))


def part2(data: str) -> int:
    return sum(len(summits) for summits in summits_by_trailhead(data))
