"""A crossing is checked to lie in the future of the first hailstone only."""

import re
from itertools import combinations

LOW, HIGH = 200_000_000_000_000, 400_000_000_000_000


def part1(data):
    stones = [tuple(map(int, re.findall(r"-?\d+", line))) for line in data.splitlines()]
    total = 0
    for (ax, ay, _, avx, avy, _), (bx, by, _, bvx, bvy, _) in combinations(stones, 2):
        det = avx * bvy - avy * bvx
        if det == 0:
            continue
        t = ((bx - ax) * bvy - (by - ay) * bvx) / det
        if t < 0:
            continue
        total += LOW <= ax + t * avx <= HIGH and LOW <= ay + t * avy <= HIGH
    return total
