from random import Random

from aoc.days.y2025 import day11
from tests.days.support import compare, confirm_examples


def plain(data):
    outputs = {line[:3]: line[5:].split() for line in data.split("\n")}

    def paths(path):
        if path[-1] == "out":
            return [path]
        return [whole for name in outputs[path[-1]] for whole in paths([*path, name])]

    return len(paths(["you"])), sum({"dac", "fft"} <= set(path) for path in paths(["svr"]))


def random_devices(rng):
    names = ["you", "dac", "fft", "ash", "oak", "elm", "fir"]
    names = ["svr", *rng.sample(names, len(names)), "out"]
    lines = []
    for place, name in enumerate(names[:-1], 1):
        later = names[place:]
        lines.append(f"{name}: {' '.join(rng.sample(later, rng.randint(1, len(later))))}")
    return "\n".join(rng.sample(lines, len(lines)))


def test_examples_are_right():
    confirm_examples(day11, plain)


def test_random_devices():
    compare(day11, plain, [random_devices(Random(seed)) for seed in range(40)])
