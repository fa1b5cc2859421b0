from itertools import product


def part2(data):
    parent = {"lower": "lower", "upper": "upper"}

    def find(a):
        while parent[a] != a:
            parent[a] = parent[parent[a]]
            a = parent[a]
        return a

    for line in data.splitlines():
        x, y = map(int, line.split(","))
        parent.setdefault((x, y), (x, y))
        touching = [p for p in product((x - 1, x, x + 1), (y - 1, y, y + 1)) if p in parent]
        if x == 0 or y == 70:
            touching.append("lower")
        if x == 70 or y == 0:
            touching.append("upper")
        for p in touching:
            parent[find(p)] = find((x, y))
        if find("lower") == find("upper"):
            return line
