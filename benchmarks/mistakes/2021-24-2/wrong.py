"""The smallest model number is allowed to contain the digit 0."""

LOWEST = 0


def part2(data):
    lines = data.splitlines()
    digits, stack = [], []
    for i in range(0, len(lines), 18):
        divisor, check, offset = (int(lines[i + k].split()[2]) for k in (4, 5, 15))
        if divisor == 1:
            stack.append((len(digits), offset))
            digits.append(None)
        else:
            partner, pushed = stack.pop()
            gap = pushed + check
            digits[partner] = max(LOWEST, LOWEST - gap)
            digits.append(digits[partner] + gap)
    return int("".join(map(str, digits)))
