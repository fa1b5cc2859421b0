STEP = {"N": -1j, "E": 1, "S": 1j, "W": -1}
EXITS = {
    ".": {"N": "N", "E": "E", "S": "S", "W": "W"},
    "/": {"N": "E", "E": "N", "S": "W", "W": "S"},
    "\\": {"N": "W", "E": "S", "S": "E", "W": "N"},
    "|": {"N": "N", "E": "NS", "S": "S", "W": "NS"},
    "-": {"N": "EW", "E": "E", "S": "EW", "W": "W"},
}


def part1(data):
    tiles = {
        complex(x, y): c for y, line in enumerate(data.splitlines()) for x, c in enumerate(line)
    }
    lit, front = set(), {(0j, "E")}
    while front:
        lit |= front
        front = {
            (p + STEP[out], out)
            for p, heading in front
            for out in EXITS[tiles[p]][heading]
            if p + STEP[out] in tiles
        } - lit
    return len({p for p, _ in lit})
