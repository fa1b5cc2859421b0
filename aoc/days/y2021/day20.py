"""An endless image, in which each pixel is looked up from the nine around it.

The rule may light all the dark pixels far away, and darken them again on the next step. An endless
Mask keeps track of that by itself.
"""

from collections.abc import Iterator

from aoc.grid import Grid, Mask, apply_rule
from aoc.parse import InputError, check_alphabet, sections


def solve(data: str) -> Iterator[int]:
    algorithm, picture = sections(data, 2)
    check_alphabet(algorithm, ".#")
    rule = "".join(algorithm.split())
    if len(rule) != 512 or rule[0] == rule[-1] == "#":
        raise InputError.at(algorithm, 0, 0, "expected 512 entries that leave the far pixels dark")
    image = Mask.endless(Grid.parse(picture, alphabet=".#").mask("#"))
    for step in range(1, 51):
        image = apply_rule(image, rule)
        if step in (2, 50):
            yield len(image)
