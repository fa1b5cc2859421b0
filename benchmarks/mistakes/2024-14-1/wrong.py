"""The width and the height of the room are swapped."""

import re

WIDTH, HEIGHT = 103, 101


def part1(data):
    counts = [0, 0, 0, 0]
    for line in data.splitlines():
        x, y, vx, vy = map(int, re.findall(r"-?\d+", line))
        x, y = (x + 100 * vx) % WIDTH, (y + 100 * vy) % HEIGHT
        if x != WIDTH // 2 and y != HEIGHT // 2:
            counts[2 * (y > HEIGHT // 2) + (x > WIDTH // 2)] += 1
    return counts[0] * counts[1] * counts[2] * counts[3]
