"""The differences stop at a row that sums to zero instead of a row that is all zeros."""

from itertools import pairwise


def part1(data):
    total = 0
    for line in data.splitlines():
        row = [int(word) for word in line.split()]
        while sum(row) != 0:
            total += row[-1]
            row = [b - a for a, b in pairwise(row)]
    return total
