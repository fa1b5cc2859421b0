"""The same code, with the mistake mended."""

import re


def part2(data):
    head, messages = data.split("\n\n")
    rules = dict(line.split(": ") for line in head.splitlines())

    def pattern(name):
        if name == "8":
            return pattern("42") + "+"
        if name == "11":
            a, b = pattern("42"), pattern("31")
            options = [f"{a}{{{n}}}{b}{{{n}}}" for n in range(1, 10)]
        elif '"' in rules[name]:
            return rules[name][1]
        else:
            options = ["".join(map(pattern, s.split())) for s in rules[name].split("|")]
        return "(?:" + "|".join(options) + ")"

    regex = re.compile(pattern("0"))
    return sum(bool(regex.fullmatch(message)) for message in messages.splitlines())
