"""A robot pushes boxes round a warehouse.

A push gathers every cell that it would move, breadth first, taking both halves of a wide box. If
none of them meets a wall, they all move a step on, the farthest first. This serves both parts.
"""

from collections.abc import Iterator

from aoc.grid import Direction, Grid, Position
from aoc.parse import check_alphabet, sections

WIDER = str.maketrans({"#": "##", "O": "[]", ".": "..", "@": "@."})
OTHER_HALF = {"[": Direction.RIGHT, "]": Direction.LEFT}


def push(grid: Grid[str], box: Position, step: Direction) -> bool:
    """Move the box and all that it pushes, unless a wall is in the way. Return whether it moved."""
    moving, pending = {}, [box]
    for cell in pending:
        if (content := grid.get(cell, "#")) == "#":
            return False
        if content != "." and cell not in moving:
            moving[cell] = ahead = cell + step
            pending += [ahead, cell + OTHER_HALF[content]] if step.y and content != "O" else [ahead]
    for cell, ahead in reversed(moving.items()):
        grid[ahead], grid[cell] = grid[cell], "."
    return True


def gps_total(grid: Grid[str], steps: list[Direction]) -> int:
    robot = grid.find("@")
    grid[robot] = "."
    for step in steps:
        ahead = robot + step
        content = grid.get(ahead, "#")
        if content == "." or (content != "#" and push(grid, ahead, step)):
            robot = ahead
    return sum(100 * y + x for x, y in grid.mask("O", "["))


def solve(data: str) -> Iterator[int]:
    plan, moves = sections(data, 2)
    check_alphabet(moves, "^>v<")
    steps = [Direction.parse(arrow) for arrow in "".join(moves.split())]
    yield gps_total(Grid.parse(plan, alphabet="#.O@"), steps)
    yield gps_total(Grid.parse(plan.translate(WIDER)), steps)
