"""The same code, with the mistake mended."""

from collections import deque


def part1(data):
    head, body = data.split("\n\n")
    wires = {}
    for line in head.splitlines():
        name, value = line.split(": ")
        wires[name] = int(value)
    pending = deque(line.split() for line in body.splitlines())
    while pending:
        gate = pending.popleft()
        left, op, right, _, out = gate
        if left not in wires or right not in wires:
            pending.append(gate)
            continue
        a, b = wires.get(left, 0), wires.get(right, 0)
        wires[out] = {"AND": a & b, "OR": a | b, "XOR": a ^ b}[op]
    names = sorted((name for name in wires if name.startswith("z")), reverse=True)
    return int("".join(str(wires[name]) for name in names), 2)
