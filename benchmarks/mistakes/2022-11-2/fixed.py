"""The same code, with the mistake mended."""

import re
from math import prod


def part2(data):
    items, rules = [], []
    for block in data.split("\n\n"):
        lines = block.splitlines()
        items.append([int(n) for n in re.findall(r"\d+", lines[1])])
        op, operand = lines[2].split()[-2:]
        rules.append((op, operand, *(int(line.split()[-1]) for line in lines[3:])))
    moduli = [prod(rule[2] for rule in rules)] * len(rules)
    counts = [0] * len(rules)
    for _ in range(10000):
        for i, (op, operand, divisor, yes, no) in enumerate(rules):
            held, items[i] = items[i], []
            counts[i] += len(held)
            for old in held:
                n = old if operand == "old" else int(operand)
                new = (old * n if op == "*" else old + n) % moduli[i]
                items[no if new % divisor else yes].append(new)
    return prod(sorted(counts)[-2:])
