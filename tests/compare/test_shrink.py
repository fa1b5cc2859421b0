"""Shrinking and growing, as pure functions."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aoc.compare.pieces.grow import grow
from aoc.compare.pieces.shrink import shrink, without_chunks

texts = (
    st.text("ab1 ,:\n\n#", min_size=1, max_size=60).map(lambda t: t.strip("\n")).filter(str.strip)
)


def smallest(text, shows):
    return [text, *shrink(text, shows)][-1]


def is_subsequence(piece, text):
    rest = iter(text)
    return all(character in rest for character in piece)


def lines_of(make, count=200):
    rng = Random(0)
    return "\n".join(make(rng) for _ in range(count))


@given(texts, st.randoms(use_true_random=False))
def test_each_piece_shows_it_and_is_shorter_whatever_the_test(text, rng):
    verdicts = {}

    def shows(piece):
        assert piece not in verdicts and piece != text
        return verdicts.setdefault(piece, rng.random() < 0.4)

    pieces = list(shrink(text, shows))
    assert pieces == [piece for piece, verdict in verdicts.items() if verdict]
    for before, piece in zip([text, *pieces], pieces, strict=False):
        assert len(piece) < len(before) and is_subsequence(piece, before)
    assert all(piece.strip() and piece == piece.strip("\n") for piece in verdicts)


@given(st.integers(1, 300), st.data())
def test_just_the_needed_units_stay_after_few_trials(count, data):
    needed, fixed = (
        data.draw(st.sets(st.integers(0, count - 1), min_size=n, max_size=4)) for n in (1, 0)
    )
    trials = []
    accepts = lambda kept: trials.append(kept) or needed <= set(kept)  # noqa: E731
    last = [range(count), *without_chunks(range(count), accepts, fixed)][-1]
    assert list(last) == sorted(needed | fixed)
    assert len(trials) <= 3 * len(needed) * count.bit_length() + 3


@given(st.integers(3, 12), st.integers(3, 12), st.randoms(use_true_random=False))
def test_a_grid_stays_a_rectangle(width, height, rng):
    rows = ["".join(rng.choices("ab.", k=width + 2)) for _ in range(height)]

    def shows(piece):
        assert len(set(map(len, piece.split("\n")))) == 1
        return rng.random() < 0.5

    assert len(smallest("\n".join(rows), shows)) <= len("\n".join(rows))


def test_a_maze_keeps_its_wall_its_start_and_its_end():
    rows = ["#" * 12, *["#" + "." * 10 + "#"] * 10, "#" * 12]
    rows[2], rows[8] = "#..S.......#", "#......E...#"
    assert smallest("\n".join(rows), lambda _: True) == "####\n#S.#\n#.E#\n####"


@pytest.mark.parametrize(
    ("text", "needle", "piece"),
    [
        (
            lines_of(lambda r: f"{r.choice(['up', 'down'])} {r.randint(11, 99)}")
            + "\nforward 7" * 3,
            "7",
            "forward 7",
        ),
        (
            lines_of(lambda r: f"p={r.randint(1, 9)},3 v=1,{r.randint(10, 19)}") + "\np=1,2 v=3,x",
            "x",
            "p=1,2 v=3,x",
        ),
        (lines_of(lambda r: "".join(r.choices("01", k=8))) + "\n0000x000", "x", "0000x000"),
        (
            lines_of(lambda r: " ".join(r.choices("123", k=r.randint(4, 7)))) + "\n1 2 9 3",
            "9",
            "9 3",
        ),
        (",".join(map(str, range(100, 999))), "777", "777"),
        (
            "a -> b\nb -> c\nc -> d\n\n" + lines_of(lambda r: str(r.randint(1, 999))) + "\n4444",
            "4444",
            "a -> b\n\n4444",
        ),
        ("\n\n".join(f"Tile {n}:\nab\ncd" for n in range(10, 30)), "27", "Tile 27:\nab\ncd"),
        ("Player 1:\n5\n6\n\nPlayer 2:\n7\n8", "8", "Player 2:\n8"),
    ],
    ids=["keywords", "format", "width", "items", "commas", "rules", "records", "headings"],
)
def test_a_piece_still_looks_like_the_text(text, needle, piece):
    found = smallest(text, lambda piece: needle in piece)
    assert needle in found and len(found) == len(piece)


@given(texts, st.randoms(use_true_random=False))
def test_growing_gives_the_first_piece_that_differs_whatever_the_trials(text, rng):
    outcomes = {}

    def trial(piece):
        assert piece not in outcomes and piece != text and is_subsequence(piece, text)
        return outcomes.setdefault(
            piece, rng.choice(["differs", "slow", "invalid", *["agrees"] * 9])
        )

    found = grow(text, trial)
    assert [piece for piece in outcomes if outcomes[piece] == "differs"] == [found] * bool(found)


@pytest.mark.parametrize(
    ("text", "needle", "most"),
    [
        ("\n".join(map(str, range(1000, 1300))), "1177", 100),
        (",".join(map(str, range(1000, 1300))), "1000,1001,1002", 40),
        ("rule\n\n" + "\n".join(map(str, range(1000, 1300))), "rule\n\n1000\n1001", 100),
        (lines_of(lambda r: "".join(r.choices("ab", k=40)), 40), "aaa\n", 60),
    ],
    ids=["lines", "items", "sections", "grid"],
)
def test_growing_finds_it_with_few_slow_trials(text, needle, most):
    slow = []

    def trial(piece):
        if len(piece) > most:
            return slow.append(piece) or "slow"
        return "differs" if needle in piece else "agrees"

    assert needle in grow(text, trial) and len(slow) <= 6
