def part1(data):
    tiles = {
        complex(x, y): ch
        for y, row in enumerate(data.splitlines())
        for x, ch in enumerate(row)
        if ch != "#"
    }
    start, *_, goal = tiles
    exits = {">": [1], "<": [-1], "v": [1j], "^": [-1j], ".": [1, -1, 1j, -1j]}
    best, hikes = 0, [(start, set())]
    while hikes:
        pos, trail = hikes.pop()
        if pos == goal:
            best = max(best, len(trail))
            continue
        trail.add(pos)
        ahead = [pos + d for d in exits[tiles[pos]] if pos + d in tiles and pos + d not in trail]
        for i, step in enumerate(ahead):
            hikes.append((step, set(trail) if i else trail))
    return best
