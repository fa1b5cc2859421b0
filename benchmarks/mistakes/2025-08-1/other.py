def part1(data):
    points = [[int(n) for n in line.split(",")] for line in data.splitlines()]
    pairs = [
        ((x - u) ** 2 + (y - v) ** 2 + (z - w) ** 2, i, j)
        for i, (x, y, z) in enumerate(points)
        for j, (u, v, w) in enumerate(points[:i])
    ]
    pairs.sort(key=lambda pair: pair[0])
    links = [[] for _ in points]
    for _, i, j in pairs[:1000]:
        links[i].append(j)
        links[j].append(i)
    unseen = set(range(len(points)))
    sizes = []
    while unseen:
        group = [unseen.pop()]
        for i in group:
            for j in links[i]:
                if j in unseen:
                    unseen.remove(j)
                    group.append(j)
        sizes.append(len(group))
    a, b, c = sorted(sizes)[-3:]
    return a * b * c
