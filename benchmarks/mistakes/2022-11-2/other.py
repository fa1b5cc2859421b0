import re
from collections import Counter
from math import lcm

MONKEY = re.compile(
    r"Monkey (\d+):\s+Starting items:(.*)\s+Operation: new = old (.) (\w+)"
    r"\D+(\d+)\D+(\d+)\D+(\d+)"
)


def part2(data):
    monkeys, starts = {}, []
    for name, held, op, arg, *test in MONKEY.findall(data):
        monkeys[int(name)] = (op, None if arg == "old" else int(arg), *map(int, test))
        starts += [(int(name), int(n)) for n in held.replace(",", " ").split()]
    modulus = lcm(*(monkey[2] for monkey in monkeys.values()))
    inspections = Counter()
    for holder, worry in starts:
        rounds = 0
        while rounds < 10_000:
            inspections[holder] += 1
            op, arg, divisor, if_true, if_false = monkeys[holder]
            amount = worry if arg is None else arg
            worry = (worry + amount if op == "+" else worry * amount) % modulus
            catcher = if_true if worry % divisor == 0 else if_false
            rounds += catcher <= holder
            holder = catcher
    (_, first), (_, second) = inspections.most_common(2)
    return first * second
