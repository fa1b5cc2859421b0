def part2(data):
    lines = data.splitlines()
    h, w = len(lines), len(lines[0])
    cells = "".join(lines)
    north = [range(x, h * w, w) for x in range(w)]
    west = [range(y * w, y * w + w) for y in range(h)]
    tilts = []
    for lanes in north, west, [r[::-1] for r in north], [r[::-1] for r in west]:
        stop = {}
        for lane in lanes:
            first = lane.start
            for i in lane:
                if cells[i] == "#":
                    first = i + lane.step
                stop[i] = first
        tilts.append((stop, lanes[0].step))

    rocks = frozenset(i for i, c in enumerate(cells) if c == "O")
    history = {}
    left = 1_000_000_000
    while left:
        for stop, step in tilts:
            piled = [0] * len(cells)
            moved = []
            for rock in rocks:
                first = stop[rock]
                moved.append(first + step * piled[first])
                piled[first] += 1
            rocks = frozenset(moved)
        left -= 1
        if rocks in history:
            left %= history[rocks] - left
        history[rocks] = left
    return sum(h - rock // w for rock in rocks)
