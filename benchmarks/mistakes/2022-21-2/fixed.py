"""The same code, with the mistake mended."""

from operator import add, floordiv, mul, sub

OPS = {"+": add, "-": sub, "*": mul, "/": floordiv}


def part2(data):
    jobs = {line[:4]: line[6:].split() for line in data.splitlines()}

    def value(name):
        if name == "humn":
            return None
        if len(jobs[name]) == 1:
            return int(jobs[name][0])
        left, op, right = jobs[name]
        a, b = value(left), value(right)
        return None if a is None or b is None else OPS[op](a, b)

    jobs["root"][1] = "-"
    name, target = "root", 0
    while name != "humn":
        left, op, right = jobs[name]
        a, b = value(left), value(right)
        name, known = (left, b) if a is None else (right, a)
        if op == "+":
            target -= known
        elif op == "*":
            target //= known
        elif op == "-":
            target = target + known if a is None else known - target
        else:
            target = target * known if a is None else known // target
    return target
