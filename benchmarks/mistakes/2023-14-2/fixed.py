"""The same code, with the mistake mended."""


def spin(rows):
    for _ in range(4):
        columns = ["".join(column) for column in zip(*rows, strict=False)]
        rows = tuple(
            "#".join("".join(sorted(run)) for run in column[::-1].split("#")) for column in columns
        )
    return rows


def part2(data):
    rows = tuple(data.splitlines())
    seen, loads = {}, []
    while True:
        load = sum(row.count("O") * (len(rows) - y) for y, row in enumerate(rows))
        key = rows
        if key in seen:
            start = seen[key]
            return loads[start + (10**9 - start) % (len(loads) - start)]
        seen[key] = len(loads)
        loads.append(load)
        rows = spin(rows)
