"""A robot pushes boxes round a warehouse.

A push gathers every cell that it would move, breadth first, taking both halves of a wide box. If
none of them meets a wall, they are all lifted and put down a step on. This serves both parts.
"""

from aoc.grid import Direction, Grid, Position
from aoc.parse import check_alphabet, sections

WIDER = str.maketrans({"#": "##", "O": "[]", ".": "..", "@": "@."})
OTHER_HALF = {"[": Direction.RIGHT, "]": Direction.LEFT}


def push(grid: Grid[str], box: Position, step: Direction) -> bool:
    """Move the box and all that it shoves, unless a wall is in the way."""
    moving, pending = {}, [box]
    for cell in pending:
        content = grid.get(cell, "#")
        if content == "#":
            return False
        if content != "." and cell not in moving:
            moving[cell] = content
            pending.append(cell + step)
            if step.y and content in OTHER_HALF:
                pending.append(cell + OTHER_HALF[content])
    for cell in moving:
        grid[cell] = "."
    for cell, content in moving.items():
        grid[cell + step] = content
    return True


def gps_total(data: str, *, wide: bool) -> int:
    plan, moves = sections(data, 2)
    grid = Grid.parse(plan, alphabet="#.O@")
    check_alphabet(moves, "^>v<")
    if wide:
        grid = Grid.parse(plan.translate(WIDER))
    robot = grid.find("@")
    grid[robot] = "."
    for step in map(Direction.parse, "".join(moves.split())):
        ahead = robot + step
        content = grid.get(ahead, "#")
        if content == "." or (content != "#" and push(grid, ahead, step)):
            robot = ahead
    return sum(100 * y + x for x, y in grid.mask("O", "["))


def part1(data: str) -> int:
    return gps_total(data, wide=False)


def part2(data: str) -> int:
    return gps_total(data, wide=True)
