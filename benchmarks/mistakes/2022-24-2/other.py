def part2(data):
    rows = data.splitlines()
    n = len(rows[0]) - 2

    def masks(lines, chars):
        return [sum(1 << x for x, ch in enumerate(row[1:-1]) if ch in chars) for row in lines]

    floor = masks(rows, ".<>^v")
    west, east, north, south = (masks(rows[1:-1], ch) for ch in "<>^v")
    time = 0
    for source, target in (0, -1), (-1, 0), (0, -1):
        reach = [0] * len(rows)
        reach[source] = floor[source]
        while not reach[target]:
            time += 1
            west = [m >> 1 | (m & 1) << (n - 1) for m in west]
            east = [m << 1 & ((1 << n) - 1) | m >> (n - 1) for m in east]
            north, south = north[1:] + north[:1], south[-1:] + south[:-1]
            winds = zip(west, east, north, south, strict=True)
            storm = [0, *(a | b | c | d for a, b, c, d in winds), 0]
            padded = [0, *reach, 0]
            reach = [
                (m | m << 1 | m >> 1 | padded[y] | padded[y + 2]) & floor[y] & ~storm[y]
                for y, m in enumerate(reach)
            ]
    return time
