"""Folding a sheet of dots. A fold at `line` takes a coordinate to `line - |line - coordinate|`.

The dots are a set, so those that land on each other merge by themselves.
"""

import re

from aoc.grid import read_letters
from aoc.parse import InputError, int_rows, sections


def dots_after_each_fold(data: str) -> list[set[tuple[int, int]]]:
    sheet, folds = sections(data, 2)
    dots = {(x, y) for x, y in int_rows(sheet, 2)}
    stages = []
    for number, instruction in enumerate(folds.splitlines()):
        if not (fold := re.fullmatch(r"fold along ([xy])=(\d+)\s*", instruction)):
            raise InputError.at(folds, 0, number, "expected 'fold along x=N' or 'fold along y=N'")
        line = int(fold[2])
        if fold[1] == "x":
            dots = {(line - abs(line - x), y) for x, y in dots}
        else:
            dots = {(x, line - abs(line - y)) for x, y in dots}
        stages.append(dots)
    return stages


def part1(data: str) -> int:
    return len(dots_after_each_fold(data)[0])


def part2(data: str) -> str:
    return read_letters(dots_after_each_fold(data)[-1], or_picture=True)
