from aoc.days.y2024 import day20
from tests.days.support import both, cells_of, confirm_examples, random_grids, steps_from, where


def plain(data, dt_min):
    cells = cells_of(data)
    [start], [end], track = where(cells, "S"), where(cells, "E"), set(where(cells, ".SE"))
    before, after = steps_from(start, track), steps_from(end, track)
    if end not in before:
        return None
    jumps = [
        (abs(a[0] - b[0]) + abs(a[1] - b[1]), before[a] + after[b]) for a in before for b in after
    ]
    good = [jump for jump, rest in jumps if jump + rest <= before[end] - dt_min]
    return sum(jump <= 2 for jump in good), sum(jump <= 20 for jump in good)


def test_examples_are_right():
    confirm_examples(day20, plain)


def test_random_tracks_with_forks():
    tracks = random_grids("..#", once="SE", count=80, sizes=(3, 16))
    solvable = [(data, answers) for data in tracks if (answers := plain(data, 2))]
    assert sum(answers[0] > 0 for _, answers in solvable) >= 5
    for data, answers in solvable:
        assert both(day20, data, dt_min=2) == answers


def test_a_cheat_must_save_100_on_the_real_input():
    """A saving is always even, so 99 is the same rule."""
    hairpin = "\n".join(["S" + "." * 53, "#" * 53 + ".", "E" + "." * 53])
    assert both(day20, hairpin) == plain(hairpin, 100) != plain(hairpin, 101)
    assert plain(hairpin, 100) != plain(hairpin, 98)
