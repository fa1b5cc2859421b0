"""The same code, with the mistake mended."""


def part1(data):
    numbers = [int(word) for word in data.split()]
    left, right = sorted(numbers[::2]), sorted(numbers[1::2])
    return sum(abs(b - a) for a, b in zip(left, right, strict=False))
