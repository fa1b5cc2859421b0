import pytest

from aoc.runner.shared_state import global_from_part_1

SETS = "def part1(data):\n    global n\n    n = 1\n"
READS = "def part2(data): return n\n"


@pytest.mark.parametrize(
    ("source", "name"),
    [
        (SETS + READS, "n"),
        (SETS + "def part2(data): return helper()\ndef helper(): return n", "n"),
        (SETS + "def part2(data):\n    global n\n    n += 1", "n"),
        (SETS + "def part2(data): n[0] = 1", "n"),
        ("def part1(data): step()\ndef step():\n    global n\n    n += 1\n" + READS, "n"),
        ("def part1(data): n.add(1)\n" + READS, "n"),
        ("async def part1(data): n[1][2] = 3\n" + READS, "n"),
        ("class A:\n    def go(self): n.append(1)\ndef part1(data): A().go()\n" + READS, "n"),
        (SETS + "def part2(data): return part1(data) + n", None),
        (SETS + "def part2(data):\n    global n\n    n = 2\n    return n", None),
        (SETS + "def part2(data, n=1): return n", None),
        (SETS + "def part2(data): return [n for n in data]", None),
        (SETS, None),
        ("def part1(data):\n    n = set()\n    n.add(1)\n" + READS, None),
        ("def part1(data): n[1] = 1\ndef part2(data):\n    n[2] = 2\n    return n[2]", None),
        ("def fill(): n.add(1)\ndef part1(data): fill()\ndef part2(data): fill(); n", None),
        ("import numpy as n\ndef part1(data): n.append(1, 2)\n" + READS, None),
        ("def part1(data): return n\n" + READS, None),
    ],
)
def test_a_global_that_only_part_1_sets(tmp_path, source, name):
    (tmp_path / "day.py").write_text(source)
    assert global_from_part_1(tmp_path / "day.py") == name
