from collections import defaultdict


def part2(data):
    levels = defaultdict(list)
    for y, line in enumerate(data.splitlines()):
        for x, c in enumerate(line):
            levels[c].append(complex(x, y))
    ways = dict.fromkeys(levels["0"], 1)
    for height in "123456789":
        ways = {p: sum(ways.get(p + d, 0) for d in (1, -1, 1j, -1j)) for p in levels[height]}
    return sum(ways.values())
