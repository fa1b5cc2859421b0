def crossings(lines):
    counts = [line.count("#") for line in lines]
    behind, ahead, total = 0, sum(counts), 0
    for n in counts:
        total += behind * ahead * (1 if n else 10**6)
        behind += n
        ahead -= n
    return total


def part2(data):
    image = data.splitlines()
    return crossings(image) + crossings(zip(*image, strict=False))
