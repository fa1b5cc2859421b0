"""The same code, with the mistake mended."""


def part2(data):
    position = depth = aim = 0
    for line in data.splitlines():
        command, amount = line.split()
        amount = int(amount)
        if command == "forward":
            position += amount
            depth += aim * amount
        elif command == "down":
            aim += amount
        elif command == "up":
            aim -= amount
    return position * depth
