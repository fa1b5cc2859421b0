"""Down and up still change the depth, as in part 1, as well as the aim."""


def part2(data):
    position = depth = aim = 0
    for line in data.splitlines():
        command, amount = line.split()
        amount = int(amount)
        if command == "forward":
            position += amount
            depth += aim * amount
        elif command == "down":
            depth += amount
            aim += amount
        elif command == "up":
            depth -= amount
            aim -= amount
    return position * depth
