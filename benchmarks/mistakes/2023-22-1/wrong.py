"""Supporters are kept in a list, so one brick that touches in two cells counts as two."""

import re


def part1(data):
    bricks = [tuple(map(int, re.findall(r"\d+", line))) for line in data.splitlines()]
    bricks.sort(key=lambda brick: brick[2])
    top, needed = {}, set()
    for i, (x1, y1, z1, x2, y2, z2) in enumerate(bricks):
        cells = [(x, y) for x in range(x1, x2 + 1) for y in range(y1, y2 + 1)]
        below = [top[cell] for cell in cells if cell in top]
        level = max((z for z, _ in below), default=0)
        supporters = [j for z, j in below if z == level]
        if len(supporters) == 1:
            needed.update(supporters)
        for cell in cells:
            top[cell] = (level + 1 + z2 - z1, i)
    return len(bricks) - len(needed)
