"""The walk starts at the valve on the first line instead of at AA."""

import re


def part1(data):
    flow, tunnels = {}, {}
    for line in data.splitlines():
        name, *others = re.findall(r"[A-Z]{2}", line)
        flow[name], tunnels[name] = int(re.search(r"\d+", line)[0]), others
    start = next(iter(flow))

    distance = {}
    for source in flow:
        steps, queue = {source: 0}, [source]
        for valve in queue:
            for other in tunnels[valve]:
                if other not in steps:
                    steps[other] = steps[valve] + 1
                    queue.append(other)
        distance[source] = steps

    def search(here, minutes, closed):
        best = 0
        for valve in closed:
            left = minutes - distance[here][valve] - 1
            if left > 0:
                best = max(best, flow[valve] * left + search(valve, left, closed - {valve}))
        return best

    return search(start, 30, {valve for valve in flow if flow[valve]})
