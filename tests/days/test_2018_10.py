from random import Random

import pytest

from aoc.days.y2018 import day10

T_AND_DOT = [(0, 0), (1, 0), (2, 0), (1, 1), (1, 2), (4, 2)]


@pytest.mark.parametrize("seed", range(10))
def test_lights_that_spell_nothing_give_their_picture(seed):
    rng = Random(seed)
    second, lines = rng.randrange(20_000), []
    for (x, y), dy in zip(T_AND_DOT, [-2, 1, 3, -1, 2, -3], strict=True):
        dx = rng.randint(-5, 5)
        lines.append(f"position=<{x - dx * second}, {y - dy * second}> velocity=<{dx}, {dy}>")
    assert day10.solve("\n".join(lines)) == ("###..\n.#...\n.#..#", second)
