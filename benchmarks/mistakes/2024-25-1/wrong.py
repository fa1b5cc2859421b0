"""Heights leave out the base row but are compared with the full height of seven."""


def part1(data):
    locks, keys = [], []
    for block in data.split("\n\n"):
        heights = [column.count("#") - 1 for column in zip(*block.splitlines(), strict=False)]
        (locks if block.startswith("#") else keys).append(heights)
    return sum(
        all(a + b <= 7 for a, b in zip(lock, key, strict=False)) for lock in locks for key in keys
    )
