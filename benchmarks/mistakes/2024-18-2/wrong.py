"""The count of fallen bytes is used as an index, which names the next byte."""


def passable(walls):
    todo, seen = [(0, 0)], {(0, 0)}
    for x, y in todo:
        for p in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= p[0] <= 70 and 0 <= p[1] <= 70 and p not in walls and p not in seen:
                seen.add(p)
                todo.append(p)
    return (70, 70) in seen


def part2(data):
    falling = [tuple(map(int, line.split(","))) for line in data.splitlines()]
    low, high = 0, len(falling)
    while low < high:
        middle = (low + high) // 2
        if passable(set(falling[:middle])):
            low = middle + 1
        else:
            high = middle
    x, y = falling[low]
    return f"{x},{y}"
