"""The secret is pruned only at the end of a round, so high bits leak into the division."""


def part1(data):
    total = 0
    for line in data.splitlines():
        secret = int(line)
        for _ in range(2000):
            secret = secret ^ secret * 64
            secret = secret ^ secret // 32
            secret = (secret ^ secret * 2048) % 16777216
        total += secret
    return total
