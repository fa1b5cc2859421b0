import re


def part1(data):
    rows = re.findall(r"Valve (\w+) .*=(\d+);.* valves? (.*)", data)
    valves = {
        name: (1 << i, int(rate), exits.split(", ")) for i, (name, rate, exits) in enumerate(rows)
    }
    rates = sorted((rate for _, rate, _ in valves.values()), reverse=True)
    states = {("AA", 0): 0}
    for remaining in range(29, -1, -1):
        following = {}
        # Drop states that could not catch up even by opening the best valves back to back.
        hope = sum(rate * t for rate, t in zip(rates, range(remaining, 0, -2), strict=False))
        cutoff = max(states.values()) - hope
        for (name, opened), released in states.items():
            if released < cutoff:
                continue
            bit, rate, exits = valves[name]
            for neighbour in exits:
                if following.get((neighbour, opened), -1) < released:
                    following[neighbour, opened] = released
            if rate and not opened & bit:
                key = name, opened | bit
                following[key] = max(following.get(key, 0), released + rate * remaining)
        states = following
    return max(states.values())
