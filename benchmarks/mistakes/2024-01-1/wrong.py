"""The differences are summed without taking their absolute values."""


def part1(data):
    numbers = [int(word) for word in data.split()]
    left, right = sorted(numbers[::2]), sorted(numbers[1::2])
    return sum(b - a for a, b in zip(left, right, strict=False))
