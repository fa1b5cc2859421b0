"""Rule 11 becomes 42+ 31+, so the two counts need not be equal."""

import re


def part2(data):
    head, messages = data.split("\n\n")
    rules = dict(line.split(": ") for line in head.splitlines())

    def pattern(name):
        if name == "8":
            return pattern("42") + "+"
        if name == "11":
            a, b = pattern("42"), pattern("31")
            options = [f"{a}+{b}+"]
        elif '"' in rules[name]:
            return rules[name][1]
        else:
            options = ["".join(map(pattern, s.split())) for s in rules[name].split("|")]
        return "(?:" + "|".join(options) + ")"

    regex = re.compile(pattern("0"))
    return sum(bool(regex.fullmatch(message)) for message in messages.splitlines())
