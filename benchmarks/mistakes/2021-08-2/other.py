DIGITS = "abcefg cf acdeg acdfg bcdf abdfg abdefg acf abcdefg abcdfg"


def score(word, patterns):
    return sum(patterns.count(wire) for wire in word)


def part2(data):
    table = {score(word, DIGITS): n for n, word in enumerate(DIGITS.split())}
    total = 0
    for line in data.splitlines():
        patterns, output = line.split("|")
        value = 0
        for word in output.split():
            value = value * 10 + table[score(word, patterns)]
        total += value
    return total
