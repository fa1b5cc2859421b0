"""The same code, with the mistake mended."""

from itertools import pairwise


def part1(data):
    total = 0
    for line in data.splitlines():
        row = [int(word) for word in line.split()]
        while any(row):
            total += row[-1]
            row = [b - a for a, b in pairwise(row)]
    return total
