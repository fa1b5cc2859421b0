"""The same code, with the mistake mended."""

import re

ROW = 2_000_000


def part1(data):
    spans, beacons = [], []
    for line in data.splitlines():
        sx, sy, bx, by = map(int, re.findall(r"-?\d+", line))
        reach = abs(sx - bx) + abs(sy - by) - abs(sy - ROW)
        if reach >= 0:
            spans.append((sx - reach, sx + reach + 1))
        if by == ROW:
            beacons.append(bx)
    covered, end = 0, float("-inf")
    for low, high in sorted(spans):
        if high > end:
            covered += high - max(low, end)
            end = high
    return covered - len(set(beacons))
