"""The same code, with the mistake mended."""

import re


def part1(data):
    total = 0
    for line in data.splitlines():
        a, b, c, d = map(int, re.findall(r"\d+", line))
        if (a <= c and d <= b) or (c <= a and b <= d):
            total += 1
    return total
