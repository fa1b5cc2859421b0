from collections import defaultdict


def part2(data):
    code = [(op, int(n)) for op, n in map(str.split, data.splitlines())]
    sources = defaultdict(list)
    for i, (op, n) in enumerate(code):
        sources[i + (n if op == "jmp" else 1)].append(i)

    # What the accumulator gains from each instruction that leads to the end.
    gain, todo = {len(code): 0}, [len(code)]
    for target in todo:
        for i in sources[target]:
            gain[i] = gain[target] + (code[i][1] if code[i][0] == "acc" else 0)
            todo.append(i)

    i = total = 0
    for _ in code:
        op, n = code[i]
        usual, flipped = (i + n, i + 1) if op == "jmp" else (i + 1, i + n)
        if op == "acc":
            total += n
        elif flipped in gain:
            return total + gain[flipped]
        i = usual
    raise ValueError("no repair ends the program")
