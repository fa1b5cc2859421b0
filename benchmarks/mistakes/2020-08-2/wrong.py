"""The accumulator is not reset between one attempted repair and the next."""


def part2(data):
    program = [(line[:3], int(line[4:])) for line in data.splitlines()]
    swap = {"jmp": "nop", "nop": "jmp"}
    acc = 0
    for changed, (name, _) in enumerate(program):
        if name not in swap:
            continue
        pc, seen = 0, set()
        while 0 <= pc < len(program) and pc not in seen:
            seen.add(pc)
            op, arg = program[pc]
            if pc == changed:
                op = swap[op]
            if op == "acc":
                acc += arg
            pc += arg if op == "jmp" else 1
        if pc == len(program):
            return acc
    return None
