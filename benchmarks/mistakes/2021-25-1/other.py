from itertools import count


def part1(data):
    lines = data.splitlines()
    h, w = len(lines), len(lines[0])
    cells = list("".join(lines))
    east = [y * w + (x + 1) % w for y in range(h) for x in range(w)]
    south = [(i + w) % (h * w) for i in range(h * w)]
    for step in count(1):
        moves = 0
        for kind, ahead in (">", east), ("v", south):
            movers = [i for i, c in enumerate(cells) if c == kind and cells[ahead[i]] == "."]
            for i in movers:
                cells[i], cells[ahead[i]] = ".", kind
            moves += len(movers)
        if not moves:
            return step
