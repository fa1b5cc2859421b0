"""The same code, with the mistake mended."""

import re


def most_geodes(ore_cost, clay_cost, obs_ore, obs_clay, geo_ore, geo_obs):
    costs = [(ore_cost, 0, 0), (clay_cost, 0, 0), (obs_ore, obs_clay, 0), (geo_ore, 0, geo_obs)]
    caps = [max(column) for column in zip(*costs, strict=True)]
    best = 0

    def search(left, robots, stock, geodes):
        nonlocal best
        best = max(best, geodes)
        # At best, obsidian robots are free and geode robots cost only obsidian.
        bound, obsidian = geodes, stock[2]
        for minute in range(left):
            if obsidian >= geo_obs:
                obsidian -= geo_obs
                bound += left - minute - 1
            obsidian += robots[2] + minute
        if bound <= best:
            return
        choices = [3] + [kind for kind in (2, 1, 0) if robots[kind] < caps[kind]]
        for kind in choices:
            lack = [(c - s, r) for c, s, r in zip(costs[kind], stock, robots, strict=True) if c > s]
            time = 1 + max(((n + r - 1) // r if r else left for n, r in lack), default=0)
            if time >= left:
                continue
            rest = [s + r * time - c for c, s, r in zip(costs[kind], stock, robots, strict=True)]
            more = [r + (i == kind) for i, r in enumerate(robots)]
            search(left - time, more, rest, geodes + (left - time if kind == 3 else 0))

    search(24, [1, 0, 0], [0, 0, 0], 0)
    return best


def part1(data):
    total = 0
    for line in data.splitlines():
        number, *costs = map(int, re.findall(r"\d+", line))
        total += number * most_geodes(*costs)
    return total
