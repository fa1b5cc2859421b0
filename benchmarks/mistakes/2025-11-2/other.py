from collections import Counter
from graphlib import TopologicalSorter


def part2(data):
    graph = {words[0][:-1]: words[1:] for words in map(str.split, data.splitlines())}
    order = list(TopologicalSorter(graph).static_order())[::-1]

    def routes(source, sink):
        ways = Counter([source])
        for node in order:
            for child in graph.get(node, ()):
                ways[child] += ways[node]
        return ways[sink]

    return sum(
        routes("svr", a) * routes(a, b) * routes(b, "out")
        for a, b in (("dac", "fft"), ("fft", "dac"))
    )
