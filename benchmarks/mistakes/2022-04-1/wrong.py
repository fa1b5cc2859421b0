"""The bounds are compared as strings, not as numbers."""

import re


def part1(data):
    total = 0
    for line in data.splitlines():
        a, b, c, d = re.findall(r"\d+", line)
        if (a <= c and d <= b) or (c <= a and b <= d):
            total += 1
    return total
