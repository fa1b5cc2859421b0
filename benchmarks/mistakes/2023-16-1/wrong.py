"""A beam stops at any tile already lit, whichever way the earlier beam was going."""


def part1(data):
    grid = data.splitlines()
    todo, seen = [(0, 0, 1, 0)], set()
    while todo:
        x, y, dx, dy = todo.pop()
        state = (x, y)
        if state in seen or not (0 <= y < len(grid) and 0 <= x < len(grid[y])):
            continue
        seen.add(state)
        tile = grid[y][x]
        if tile == "/":
            headings = [(-dy, -dx)]
        elif tile == "\\":
            headings = [(dy, dx)]
        elif (tile == "|" and dx) or (tile == "-" and dy):
            headings = [(dy, dx), (-dy, -dx)]
        else:
            headings = [(dx, dy)]
        todo += [(x + u, y + v, u, v) for u, v in headings]
    return len({state[:2] for state in seen})
