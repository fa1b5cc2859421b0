def part1(data):
    last = {}
    start = 0
    for position, char in enumerate(data, 1):
        start = max(start, last.get(char, 0))
        last[char] = position
        if position - start == 4:
            return position
    raise ValueError("no marker")
