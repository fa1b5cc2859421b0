"""Days that use Grid, Position and Direction a cell at a time, beside a dict of complex numbers."""

from collections import deque
from itertools import count

from measure import inputs_folder, print_ratios

from aoc.grid import ORTHOGONAL, Direction, Grid, bfs

STEPS = [-1j, 1, 1j, -1]
AROUND = [*STEPS, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j]


def cells_of(data, convert=str):
    rows = enumerate(data.split("\n"))
    return {complex(x, y): convert(cell) for y, row in rows for x, cell in enumerate(row)}


def basins(data):
    heights, seen, sizes = Grid.parse(data, int), set(), []
    for start, height in heights.items():
        if height < 9 and start not in seen:
            seen.add(start)
            basin = [start]
            for cell in basin:
                for near in heights.neighbours(cell):
                    if heights[near] < 9 and near not in seen:
                        seen.add(near)
                        basin.append(near)
            sizes.append(len(basin))
    return sorted(sizes)[-3:]


def basins_plain(data):
    heights, seen, sizes = cells_of(data, int), set(), []
    for start, height in heights.items():
        if height < 9 and start not in seen:
            seen.add(start)
            basin = [start]
            for cell in basin:
                for step in STEPS:
                    near = cell + step
                    if heights.get(near, 9) < 9 and near not in seen:
                        seen.add(near)
                        basin.append(near)
            sizes.append(len(basin))
    return sorted(sizes)[-3:]


def flashes(data):
    energy = Grid.parse(data, int)
    for step in count(1):
        pending, flashed = list(energy), []
        for cell in pending:
            energy[cell] += 1
            if energy[cell] == 10:
                flashed.append(cell)
                pending += energy.neighbours(cell, Direction)
        if len(flashed) == len(energy):
            return step
        for cell in flashed:
            energy[cell] = 0


def flashes_plain(data):
    energy = cells_of(data, int)
    for step in count(1):
        pending, flashed = list(energy), []
        for cell in pending:
            energy[cell] += 1
            if energy[cell] == 10:
                flashed.append(cell)
                pending += [cell + way for way in AROUND if cell + way in energy]
        if len(flashed) == len(energy):
            return step
        for cell in flashed:
            energy[cell] = 0


def beams(data):
    grid = Grid.parse(data)
    pending, seen = [(grid.corners[0], Direction.RIGHT)], set()
    while pending:
        beam = cell, way = pending.pop()
        if beam in seen or cell not in grid:
            continue
        seen.add(beam)
        tile, ways = grid[cell], [way]
        if tile in "/\\":
            ways = [way.reflect(tile)]
        elif tile == ("|" if way.x else "-"):
            ways = [way.turn_left(), way.turn_right()]
        pending += [(cell + way, way) for way in ways]
    return len({cell for cell, _ in seen})


def beams_plain(data):
    grid = cells_of(data)
    pending, seen = [(0j, 1 + 0j)], set()
    while pending:
        beam = cell, way = pending.pop()
        if beam in seen or cell not in grid:
            continue
        seen.add(beam)
        tile, ways = grid[cell], [way]
        if tile in "/\\":
            ways = [way.conjugate() * (-1j if tile == "/" else 1j)]
        elif tile == ("|" if way.real else "-"):
            ways = [way * -1j, way * 1j]
        pending += [(cell + way, way) for way in ways]
    return len({cell for cell, _ in seen})


def guard_loops(data):
    """Tries the first 100 places for an obstacle."""
    lab = Grid.parse(data)
    start = lab.find("^")

    def walk(obstacle):
        cell, way, seen = start, Direction.UP, {}
        while cell in lab and (cell, way) not in seen:
            seen[cell, way] = cell
            ahead = cell + way
            if ahead == obstacle or lab.get(ahead) == "#":
                way = way.turn_right()
            else:
                cell = ahead
        return cell in lab, list(seen.values())

    return sum(walk(obstacle)[0] for obstacle in walk(None)[1][1:101])


def guard_loops_plain(data):
    lab = cells_of(data)
    start = next(cell for cell in lab if lab[cell] == "^")

    def walk(obstacle):
        cell, way, seen = start, -1j, {}
        while cell in lab and (cell, way) not in seen:
            seen[cell, way] = cell
            ahead = cell + way
            if ahead == obstacle or lab.get(ahead) == "#":
                way *= 1j
            else:
                cell = ahead
        return cell in lab, list(seen.values())

    return sum(walk(obstacle)[0] for obstacle in walk(None)[1][1:101])


def trails(data):
    heights = Grid.parse(data, int)

    def rating(cell):
        if heights[cell] == 9:
            return 1
        ahead = [cell + way for way in ORTHOGONAL]
        return sum(rating(near) for near in ahead if heights.get(near) == heights[cell] + 1)

    return sum(rating(cell) for cell in heights if heights[cell] == 0)


def trails_plain(data):
    heights = cells_of(data, int)

    def rating(cell):
        if heights[cell] == 9:
            return 1
        ahead = [cell + way for way in STEPS]
        return sum(rating(near) for near in ahead if heights.get(near) == heights[cell] + 1)

    return sum(rating(cell) for cell in heights if heights[cell] == 0)


def maze(data):
    grid = Grid.parse(data)
    floor = ~grid.mask("#")
    return bfs(grid.find("S"), floor.neighbours).distance(grid.find("E"))


def maze_plain(data):
    grid = cells_of(data)
    start, end = (next(cell for cell in grid if grid[cell] == mark) for mark in "SE")
    steps, pending = {start: 0}, deque([start])
    while pending:
        cell = pending.popleft()
        for step in STEPS:
            near = cell + step
            if grid[near] != "#" and near not in steps:
                steps[near] = steps[cell] + 1
                pending.append(near)
    return steps[end]


CASES = [
    (2021, 9, "`items` and `neighbours`", basins, basins_plain),
    (2021, 11, "`grid[cell] += 1`, and eight `neighbours`", flashes, flashes_plain),
    (2023, 16, "`reflect`, turns and `in`", beams, beams_plain),
    (2024, 6, "`+`, `get` and `in`", guard_loops, guard_loops_plain),
    (2024, 10, "`+`, `get` and `grid[cell]`", trails, trails_plain),
    (2024, 16, "`bfs(start, floor.neighbours)`", maze, maze_plain),
]


if __name__ == "__main__":
    print_ratios(CASES, inputs_folder(__doc__))
