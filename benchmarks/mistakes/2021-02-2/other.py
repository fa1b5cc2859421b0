from itertools import accumulate
from operator import mul


def part2(data):
    units = {"f": (1, 0), "d": (0, 1), "u": (0, -1)}
    moves = [(units[line[0]], int(line.split()[1])) for line in data.splitlines()]
    runs = [ahead * n for (ahead, _), n in moves]
    aims = accumulate(tilt * n for (_, tilt), n in moves)
    return sum(runs) * sum(map(mul, runs, aims))
