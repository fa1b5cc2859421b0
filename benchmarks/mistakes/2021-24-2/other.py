from functools import cache
from operator import add, eq, mod, mul

OPS = {"add": add, "mul": mul, "mod": mod, "eql": eq, "div": lambda a, b: int(a / b)}


def part2(data):
    blocks = [
        [line.split() for line in block.strip().splitlines()] for block in data.split("inp w")[1:]
    ]

    def run(block, w, z):
        regs = {"w": w, "x": 0, "y": 0, "z": z}
        for op, a, b in block:
            regs[a] = OPS[op](regs[a], regs[b] if b in regs else int(b))
        return regs["z"]

    @cache
    def solve(i, z):
        if i == len(blocks):
            return "" if z == 0 else None
        shrinks = ["div", "z", "26"] in blocks[i]
        for w in range(1, 10):
            after = run(blocks[i], w, z)
            # To end at zero, z must lose a base-26 digit at every chance.
            if shrinks and after != z // 26:
                continue
            if (rest := solve(i + 1, after)) is not None:
                return str(w) + rest
        return None

    return int(solve(0, 0))
