from itertools import accumulate


def compress(values):
    """Give each value, and each gap between values, a cell, with a margin around them."""
    index, n = {}, 0
    for value in sorted(set(values)):
        n += 1 if value - 1 in index else 2
        index[value] = n
    return index, n + 2


def part2(data):
    tiles = [[int(n) for n in line.split(",")] for line in data.splitlines()]
    xs, w = compress(x for x, _ in tiles)
    ys, h = compress(y for _, y in tiles)
    cells = [(xs[x], ys[y]) for x, y in tiles]
    grid = [["."] * w for _ in range(h)]
    for i, (x, y) in enumerate(cells):
        u, v = cells[i - 1]
        for row in range(min(y, v), max(y, v) + 1):
            for column in range(min(x, u), max(x, u) + 1):
                grid[row][column] = "#"
    stack = [(0, 0)]
    while stack:
        x, y = stack.pop()
        if 0 <= x < w and 0 <= y < h and grid[y][x] == ".":
            grid[y][x] = "o"
            stack += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    outside = [[0] * (w + 1)]
    for row in grid:
        sums = accumulate((c == "o" for c in row), initial=0)
        outside.append([a + b for a, b in zip(outside[-1], sums, strict=False)])
    best = 0
    for i, (x, y) in enumerate(tiles):
        for u, v in tiles[:i]:
            a, b = xs[min(x, u)], xs[max(x, u)] + 1
            c, d = ys[min(y, v)], ys[max(y, v)] + 1
            if outside[d][b] - outside[d][a] == outside[c][b] - outside[c][a]:
                best = max(best, (abs(x - u) + 1) * (abs(y - v) + 1))
    return best
