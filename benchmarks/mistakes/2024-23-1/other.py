from itertools import combinations


def part1(data):
    edges = {tuple(sorted(line.split("-"))) for line in data.splitlines()}
    total = 0
    for chief in {name for edge in edges for name in edge if name[0] == "t"}:
        near = sorted(b if a == chief else a for a, b in edges if chief in (a, b))
        total += sum(pair in edges for pair in combinations(near, 2))
        edges = {edge for edge in edges if chief not in edge}
    return total
