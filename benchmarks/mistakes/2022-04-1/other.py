def sections(text):
    first, last = text.split("-")
    return set(range(int(first), int(last) + 1))


def part1(data):
    pairs = (map(sections, line.split(",")) for line in data.splitlines())
    return sum(left <= right or right <= left for left, right in pairs)
