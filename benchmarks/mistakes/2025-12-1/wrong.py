"""A region whose 3x3 slots are exactly used up is rejected, by < in place of <=."""


def part1(data):
    total = 0
    for line in data.split("\n\n")[-1].splitlines():
        size, counts = line.split(": ")
        width, height = map(int, size.split("x"))
        presents = sum(map(int, counts.split()))
        if presents < (width // 3) * (height // 3):
            total += 1
    return total
