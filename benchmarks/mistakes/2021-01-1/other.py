from itertools import pairwise


def part1(data):
    return sum(b - a > 0 for a, b in pairwise(map(int, data.split())))
