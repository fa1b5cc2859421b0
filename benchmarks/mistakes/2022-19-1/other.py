import heapq
import re


def quality(line):
    number, a, b, c, c_clay, d, d_obs = map(int, re.findall(r"\d+", line))

    def ceiling(minutes, _ore, clay, obs, geodes, _ore_bots, clay_bots, obs_bots):
        # Ore is free, and one robot of each kind can be built in a minute.
        for left in reversed(range(minutes)):
            new_geo, new_obs = obs >= d_obs, clay >= c_clay
            geodes += left * new_geo
            obs += obs_bots - d_obs * new_geo
            clay += clay_bots - c_clay * new_obs
            obs_bots += new_obs
            clay_bots += 1
        return geodes

    heap, seen = [(0, (24, 0, 0, 0, 0, 1, 0, 0))], set()
    while True:
        t, ore, clay, obs, geodes, p, q, r = heapq.heappop(heap)[1]
        if t == 0:
            return number * geodes
        t, x, y, z = t - 1, ore + p, clay + q, obs + r
        moves = [(t, x, y, z, geodes, p, q, r)]
        if ore >= a and p < max(b, c, d):
            moves.append((t, x - a, y, z, geodes, p + 1, q, r))
        if ore >= b:
            moves.append((t, x - b, y, z, geodes, p, q + 1, r))
        if ore >= c and clay >= c_clay:
            moves.append((t, x - c, y - c_clay, z, geodes, p, q, r + 1))
        if ore >= d and obs >= d_obs:
            moves.append((t, x - d, y, z - d_obs, geodes + t, p, q, r))
        for state in moves:
            if state not in seen:
                seen.add(state)
                heapq.heappush(heap, (-ceiling(*state), state))


def part1(data):
    return sum(map(quality, data.splitlines()))
