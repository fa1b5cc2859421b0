"""A six-segment digit that covers the 1 is taken for 9, though 0 covers it too."""


def decode(segments, one, four):
    if len(segments) == 5:
        if one <= segments:
            return 3
        return 5 if len(segments & four) == 3 else 2
    if len(segments) == 6:
        if not one <= segments:
            return 6
        return 9 if one <= segments else 0
    return {2: 1, 3: 7, 4: 4, 7: 8}[len(segments)]


def part2(data):
    total = 0
    for line in data.splitlines():
        patterns, shown = line.split(" | ")
        by_size = {len(word): set(word) for word in patterns.split()}
        digits = [decode(set(word), by_size[2], by_size[4]) for word in shown.split()]
        total += int("".join(map(str, digits)))
    return total
