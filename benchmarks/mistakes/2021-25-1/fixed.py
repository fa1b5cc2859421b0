"""The same code, with the mistake mended."""


def advance(line, herd):
    moved = line.replace(herd + ".", "." + herd)
    if line[-1] == herd and line[0] == ".":
        moved = herd + moved[1:-1] + "."
    return moved


def transpose(lines):
    return ["".join(column) for column in zip(*lines, strict=False)]


def part1(data):
    rows = data.splitlines()
    steps = 0
    while True:
        steps += 1
        columns = transpose([advance(row, ">") for row in rows])
        after = transpose([advance(column, "v") for column in columns])
        if after == rows:
            return steps
        rows = after
