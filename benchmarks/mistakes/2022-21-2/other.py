from fractions import Fraction


def part2(data):
    monkeys = dict(line.split(": ") for line in data.splitlines())

    def yell(name, human):
        if name == "humn":
            return Fraction(human)
        match monkeys[name].split():
            case [number]:
                return Fraction(number)
            case [a, "+", b]:
                return yell(a, human) + yell(b, human)
            case [a, "-", b]:
                return yell(a, human) - yell(b, human)
            case [a, "*", b]:
                return yell(a, human) * yell(b, human)
            case [a, "/", b]:
                return yell(a, human) / yell(b, human)

    left, _, right = monkeys["root"].split()
    at_zero, at_one = (yell(left, x) - yell(right, x) for x in (0, 1))
    return int(at_zero / (at_zero - at_one))
