"""Only the newest character is checked for a repeat, not the whole window."""


def part1(data):
    for i in range(3, len(data)):
        if data[i] not in data[i - 3 : i]:
            return i + 1
