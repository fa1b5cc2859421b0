from collections import Counter
from math import prod


def part1(data):
    room = Counter()
    for line in data.splitlines():
        (x, y), (dx, dy) = (map(int, field[2:].split(",")) for field in line.split())
        for _ in range(100):
            x, y = (x + dx) % 101, (y + dy) % 103
        room[x, y] += 1
    return prod(
        sum(room[x, y] for x in columns for y in rows)
        for columns in (range(50), range(51, 101))
        for rows in (range(51), range(52, 103))
    )
