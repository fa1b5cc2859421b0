from math import comb


def extrapolate(values):
    n = len(values)
    return sum((-1) ** (n - 1 - i) * comb(n, i) * v for i, v in enumerate(values))


def part1(data):
    return sum(extrapolate(list(map(int, line.split()))) for line in data.splitlines())
