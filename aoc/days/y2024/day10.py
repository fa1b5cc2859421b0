"""Trails climb one height a step, from 0 to 9.

Going down from the summits, a cell's trails are those of its neighbours one higher. Listing the
summit of each trail answers both parts: count the distinct ones, or count them all.
"""

from aoc.grid import Grid


def solve(data: str) -> tuple[int, int]:
    grid = Grid.parse(data, alphabet="0123456789.")
    summits = {cell: [cell] for cell in grid.find_all("9")}
    for height in "876543210":
        summits = {
            cell: [summit for near in grid.neighbours(cell) for summit in summits.get(near, ())]
            for cell in grid.find_all(height)
        }
    trails = summits.values()
    return sum(len(set(ends)) for ends in trails), sum(len(ends) for ends in trails)
