"""The memo is keyed on the keys held and leaves out the current position."""


def routes(grid, start):
    """List each key with its distance and the keys needed on the way to it."""
    found, todo, seen = [], [(start, 0, frozenset())], {start}
    for p, steps, needs in todo:
        c = grid[p]
        if c.isalpha() and p != start:
            if c.islower():
                found.append((c, steps, needs))
            needs = needs | {c.lower()}
        for q in p + 1, p - 1, p + 1j, p - 1j:
            if q in grid and q not in seen:
                seen.add(q)
                todo.append((q, steps + 1, needs))
    return found


def part1(data):
    lines = data.splitlines()
    grid = {x + y * 1j: c for y, row in enumerate(lines) for x, c in enumerate(row) if c != "#"}
    paths = {c: routes(grid, p) for p, c in grid.items() if c == "@" or c.islower()}
    memo = {}

    def best(here, held):
        if len(held) == len(paths) - 1:
            return 0
        state = held
        if state not in memo:
            memo[state] = min(
                steps + best(key, held | {key})
                for key, steps, needs in paths[here]
                if key not in held and needs <= held
            )
        return memo[state]

    return best("@", frozenset())
