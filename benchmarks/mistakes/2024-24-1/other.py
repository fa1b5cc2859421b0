import re
from functools import cache
from operator import and_, or_, xor

OPS = {"AND": and_, "OR": or_, "XOR": xor}


def part1(data):
    initial = dict(re.findall(r"(\w+): ([01])", data))
    gates = {out: gate for *gate, out in re.findall(r"(\w+) (\w+) (\w+) -> (\w+)", data)}

    @cache
    def signal(wire):
        if wire in initial:
            return int(initial[wire])
        a, op, b = gates[wire]
        return OPS[op](signal(a), signal(b))

    return sum(signal(wire) << int(wire[1:]) for wire in gates if wire[0] == "z")
