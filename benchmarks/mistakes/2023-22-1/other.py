from itertools import product


def part1(data):
    bricks = []
    for line in data.splitlines():
        a, b = (map(int, end.split(",")) for end in line.split("~"))
        spans = [range(min(p), max(p) + 1) for p in zip(a, b, strict=True)]
        bricks.append(set(product(*reversed(spans))))

    def lowered(brick):
        return {(z - 1, y, x) for z, y, x in brick}

    owner, settled = {}, []
    for brick in sorted(bricks, key=min):
        while min(brick)[0] > 1 and owner.keys().isdisjoint(lower := lowered(brick)):
            brick = lower
        owner.update(dict.fromkeys(brick, len(settled)))
        settled.append(brick)

    def safe(i):
        above = {owner.get((z + 1, y, x), i) for z, y, x in settled[i]} - {i}
        return all(
            any(owner.get(cube) not in (None, i, j) for cube in lowered(settled[j])) for j in above
        )

    return sum(map(safe, range(len(settled))))
