from itertools import permutations, product
from random import Random

import numpy as np
import pytest

from aoc.days.y2021 import day19
from aoc.parse import InputError
from tests.days.support import compare, confirm_examples

MATRICES = [np.diag(s)[list(p)] for s in product((1, -1), repeat=3) for p in permutations(range(3))]
TURNS = [matrix for matrix in MATRICES if np.linalg.det(matrix) > 0]


def plain(data, shared=12):
    """Tries every turn, with every beacon laid on every other."""
    blocks = [block.split("\n")[1:] for block in data.split("\n\n")]
    first, *lost = [np.array([line.split(",") for line in lines], int) for lines in blocks]
    known, scanners = set(map(tuple, first)), [np.zeros(3, int)]
    while lost:
        report = lost.pop(0)
        for turn, placed, number in product(TURNS, known, range(len(report) - shared + 1)):
            scanner = placed - report[number] @ turn
            beacons = set(map(tuple, report @ turn + scanner))
            if len(beacons & known) >= shared:
                known |= beacons
                scanners.append(scanner)
                break
        else:
            lost.append(report)
    return len(known), max(abs(a - b).sum() for a in scanners for b in scanners)


def survey(seed, shared=12):
    """A chain of scanners, in any order, of which each shares just enough with the next."""
    rng, count = Random(seed), 1 + seed % 3
    beacons = np.array([rng.sample(range(-900, 900), 3) for _ in range(shared + 2 * count)])
    views = [beacons[2 * n :][: shared + 2] - rng.sample(range(-99, 99), 3) for n in range(count)]
    reports = [view @ rng.choice(TURNS) for view in rng.sample(views, count)]
    lines = ["\n".join(",".join(map(str, beacon)) for beacon in report) for report in reports]
    return "\n\n".join(f"--- scanner {n} ---\n{text}" for n, text in enumerate(lines))


def test_examples_are_right():
    confirm_examples(day19, plain)


def test_random_surveys():
    compare(day19, plain, map(survey, range(10)))


@pytest.mark.parametrize(
    ("data", "problem"),
    [("", "report"), ("one\n1,2", "x,y,z"), ("one\n1,2,3\n\ntwo\n4,5,6", "too few")],
)
def test_bad_reports(data, problem):
    with pytest.raises(InputError, match=problem):
        day19.solve(data)
