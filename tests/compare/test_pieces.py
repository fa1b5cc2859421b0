"""Shrinking and growing, as pure functions."""

import json
import re
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aoc.compare.pieces.chunks import Count, without_chunks
from aoc.compare.pieces.grow import grow, sample
from aoc.compare.pieces.lines import count_of_items
from aoc.compare.pieces.shrink import shrink
from aoc.compare.pieces.structure import Structure

texts = (
    st.text("ab7 ,:.[]\n\n#", min_size=1, max_size=60)
    .map(lambda t: t.strip("\n"))
    .filter(str.strip)
)


def smallest(text, shows, examples=()):
    structure = Structure.of(text, examples)
    return [structure, *shrink(structure, shows)][-1].text


def asked(text, examples=()):
    """Each piece that the shrinker asks about, where some show the fault and most do not."""
    pieces = []
    for seed in range(6):
        rng = Random(seed)
        smallest(text, lambda piece: pieces.append(piece) or rng.random() < 0.4, examples)  # noqa: B023
    assert min(map(len, pieces)) < len(text) / 2
    return pieces


def is_subsequence(piece, text):
    rest = iter(text)
    return all(character in rest for character in piece)


def lines_of(make, count=200, between="\n"):
    rng = Random(0)
    return between.join(make(rng) for _ in range(count))


def numbers(rng, count, between=" "):
    return between.join(str(rng.randint(10, 99)) for _ in range(count))


def grid(width, height):
    return lines_of(lambda r: "".join(r.choices("ab.", k=width)), height)


@given(texts, st.lists(texts, max_size=2), st.randoms(use_true_random=False))
def test_each_piece_shows_it_and_is_shorter_whatever_the_test(text, examples, rng):
    verdicts = {}

    def shows(piece):
        assert piece not in verdicts and piece != text
        return verdicts.setdefault(piece, rng.random() < 0.4)

    pieces = [structure.text for structure in shrink(Structure.of(text, examples), shows)]
    assert pieces == [piece for piece, verdict in verdicts.items() if verdict]
    for before, piece in zip([text, *pieces], pieces, strict=False):
        assert len(piece) < len(before) and is_subsequence(piece, before)
    assert all(piece and piece == piece.strip("\n") for piece in verdicts)


@given(st.integers(1, 300), st.data())
def test_just_the_needed_units_stay_after_few_trials(count, data):
    needed, fixed = (
        data.draw(st.sets(st.integers(0, count - 1), min_size=n, max_size=4)) for n in (1, 0)
    )
    trials = []
    accepts = lambda kept: trials.append(kept) or needed <= set(kept)  # noqa: E731
    last = [range(count), *without_chunks(range(count), accepts, fixed, Count(), 128)][-1]
    assert list(last) == sorted(needed | fixed)
    assert len(trials) <= 3 * len(needed) * count.bit_length() + 3


def test_a_text_that_cannot_shrink_takes_few_trials():
    trials = []
    assert smallest(lines_of(lambda r: numbers(r, r.randint(2, 9)), 5000), trials.append)
    assert len(trials) < 300


@pytest.mark.parametrize(
    ("own", "examples", "count"),
    [
        ([5, 5, 5], [2], Count(5)),
        ([4], [], Count(4)),
        ([20], [20], Count(20)),
        ([20], [4], Count(1, 2)),
        ([20], [3], Count(1, 1)),
        ([301, 301], [], Count(1, 2)),
        ([5, 7] * 5, [], Count(5, 2)),
        ([5, 8] * 5, [3], Count(3, 1)),
    ],
)
def test_how_short_a_list_may_get(own, examples, count):
    assert count_of_items(own, examples) == count


HANDS = lines_of(lambda r: f"{''.join(r.choices('AKQ72', k=5))} {r.randint(1, 999)}")
RANGES = lines_of(lambda r: f"{r.randint(1, 10**14)}-{r.randint(1, 10**14)}")
BAGS = lines_of(
    lambda r: (
        "a box holds "
        + ", ".join(["2 red cups", "1 big hat", "3 old pens"][: r.randint(1, 3)])
        + "."
    )
)
MOVES = lines_of(lambda r: r.choice(["up 5", "down 12", "go 7"]))
MEMORY = "mask = X1\n" + lines_of(lambda r: r.choice(["mask = 1X", "mem[3] = 4", "mem[5] = 6"]))


@pytest.mark.parametrize(
    ("text", "needle", "piece"),
    [
        (MOVES + "\nforward 77" * 3, "77", "forward 77"),
        (HANDS + "\nJJJJJ 628", "J", "JJJJJ 628"),
        (RANGES + "\n123456789-123456790", "123456789-", "123456789-123456790"),
        (lines_of(lambda r: f"R{r.randint(1, 999)}") + "\nL252", "L", "L252"),
        (
            lines_of(lambda r: "".join(r.choices("01", k=12))) + "\n0000x0000000",
            "x",
            "0000x0000000",
        ),
        (lines_of(lambda r: "a" * r.randint(1, 30)) + "\nabtwonex", "twone", "twone"),
        (lines_of(lambda r: numbers(r, r.randint(2, 7))) + "\n1 2 777 3", "777 3", "777 3"),
        (",".join(map(str, range(100, 1000))), "777", "776,777"),
        (BAGS + "\na box holds 1 big hat, 7 red cups, 3 old pens.", "7", "a box holds 7 red cups."),
        ("\n\n".join(f"Tile {n}:\nab\ncd" for n in range(10, 30)), "27", "Tile 27:\nab\ncd"),
        ("Player 1:\n5\n6\n\nPlayer 2:\n7\n8", "8", "Player 1:\n6\n\nPlayer 2:\n8"),
        ("$ cd /\n" + "$ cd a\n12 b.txt\n" * 20 + "77 c.txt", "77", "$ cd /\n77 c.txt"),
        ("\n".join(f"Game {n}: {n * 11} red" for n in range(1, 60)), "77", "Game 1: 77 red"),
        ("\n\n".join(f"Elf {n}:\n{n * 11}" for n in range(9)), "77", "Elf 0:\n77"),
        ("1 22 3 " * 40 + "77\n" + "+ *  + " * 40 + "* ", "77", "77\n* "),
    ],
    ids=lambda value: value[-12:],
)
def test_a_piece_still_looks_like_the_text(text, needle, piece):
    assert smallest(text, lambda piece: needle in piece) == piece


@pytest.mark.parametrize("text", [HANDS, RANGES, MOVES, MEMORY])
def test_no_word_and_no_number_is_cut(text):
    lines = set(text.split("\n"))
    assert all(lines.issuperset(piece.split("\n")) for piece in asked(text))


@pytest.mark.parametrize(
    ("text", "examples", "opening"),
    [
        (MEMORY, [], "mask"),
        ("go 1\n" + MOVES, ["go 2\nup 1"], "go"),
        ("7\n" + MOVES, ["7\nup 1"], "7\n"),
    ],
)
def test_the_opening_stays(text, examples, opening):
    assert all(piece.startswith(opening) for piece in asked(text, examples))


def test_an_example_frees_the_opening_and_fixes_the_number_of_lines():
    assert smallest(MEMORY, lambda piece: "[5]" in piece, ["mem[1] = 2"]) == "mem[5] = 6"
    wires = lines_of(lambda r: numbers(r, 50, ","), 2)
    assert {piece.count("\n") for piece in asked(wires, ["1,2,3\n4,5"])} == {1}


@pytest.mark.parametrize("examples", [[], ["seeds: 1 2" + "\n\nx map:\n1 2 3" * 5]])
def test_an_almanac_keeps_each_map_and_its_seeds_in_pairs(examples):
    seeds = numbers(Random(1), 20)
    maps = [f"{name} map:\n{lines_of(lambda r: numbers(r, 3), 20)}" for name in "abcde"]
    pairs = set(zip(seeds.split()[::2], seeds.split()[1::2], strict=True))
    for piece in asked("\n\n".join([f"seeds: {seeds}", *maps]), examples):
        head, *blocks = piece.split("\n\n")
        label, *kept = head.split()
        assert label == "seeds:" and set(zip(kept[::2], kept[1::2], strict=True)) <= pairs
        assert [block[:7] for block in blocks] == [f"{name} map:\n" for name in "abcde"]


def test_a_rule_stays_while_the_data_name_all_of_it_and_an_odd_list_stays_odd():
    rules = {(str(a), str(b)) for a in range(10, 25) for b in range(a + 1, 25)}
    pages = list(map(str, range(10, 25)))
    updates = lines_of(lambda r: ",".join(r.sample(pages, r.choice([3, 5, 9]))), 30)
    text = "\n".join(map("|".join, sorted(rules))) + f"\n\n{updates}"
    for piece in asked(text):
        head, data = piece.split("\n\n")
        for update in (line.split(",") for line in data.split()):
            needed = {"|".join(rule) for rule in rules if set(rule) <= set(update)}
            assert needed <= set(head.split()) and len(update) % 2 == 1
    assert smallest(text, bool).count("|") == 3


def nested(rng, depth, lengths):
    if depth == 0 or (depth < 3 and rng.random() < 0.3):
        return rng.randint(0, 10)
    return [nested(rng, depth - 1, lengths) for _ in range(rng.choice(lengths))]


def test_whole_bracketed_elements_go():
    def packet(rng):
        return json.dumps(nested(rng, 3, [1, 2, 3, 4]), separators=",:")

    text = lines_of(lambda r: f"{packet(r)}\n{packet(r)}", 50, "\n\n")
    for piece in asked(text):
        assert all(len(list(map(json.loads, pair.split()))) == 2 for pair in piece.split("\n\n"))
    assert smallest(f"{text}\n\n[1,[2,[3,77],4],5]\n[6]", lambda p: "77" in p) == "[[[77]]]\n[6]"


def test_pairs_in_brackets_stay_pairs():
    text = lines_of(lambda r: json.dumps(nested(r, 3, [2]), separators=",:"))
    assert all(piece.count(",") == piece.count("[") for piece in asked(text))


@pytest.mark.parametrize(
    ("text", "examples", "holds"),
    [
        (grid(30, 30), [], lambda width, height: width == height >= 3),
        (grid(30, 30), [grid(7, 7)], lambda width, height: width == height >= 3),
        (grid(30, 20), [], lambda width, height: min(width, height) >= 3),
        (grid(12, 30), [grid(12, 4)], lambda width, _: width == 12),
    ],
)
def test_a_grid_keeps_its_shape(text, examples, holds):
    for piece in asked(text, examples):
        [width] = set(map(len, piece.split("\n")))
        assert holds(width, piece.count("\n") + 1)


def test_an_example_frees_a_square_or_fixes_its_size():
    assert smallest(grid(9, 9), lambda p: p.count("\n") == 8, [grid(7, 5)]).index("\n") == 3
    assert smallest(grid(9, 9), bool, [grid(9, 9)]) == grid(9, 9)


def test_a_maze_keeps_its_wall_its_doors_its_start_and_its_end():
    rows = ["#" * 12, *["#" + "." * 10 + "#"] * 10, "#" * 12]
    rows[2], rows[8] = "#..S.......#", "#......E...#"
    assert smallest("\n".join(rows), bool) == "####\n#S.#\n#.E#\n####"
    rows = ["#." + "#" * 10, *["#" + "." * 10 + "#"] * 6, "#" * 10 + ".#"]
    assert smallest("\n".join(rows), bool) == "#.##\n#..#\n##.#"


@given(texts, st.randoms(use_true_random=False))
def test_growing_gives_the_first_piece_that_differs_whatever_the_trials(text, rng):
    outcomes = {}

    def trial(piece):
        assert piece not in outcomes and piece != text and is_subsequence(piece, text)
        return outcomes.setdefault(
            piece, rng.choice(["differs", "slow", "invalid", *["agrees"] * 9])
        )

    found = grow(Structure.of(text), trial)
    assert [piece for piece in outcomes if outcomes[piece] == "differs"] == (
        [found.text] if found else []
    )


@pytest.mark.parametrize(
    ("text", "needle", "most"),
    [
        ("\n".join(map(str, range(1000, 1300))), "1177", 100),
        (",".join(map(str, range(1000, 1300))), "1100,1101", 40),
        ("rule\n\n" + "\n".join(map(str, range(1000, 1300))), "1000\n1001", 100),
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

    assert needle in grow(Structure.of(text), trial).text and len(slow) <= 6


def test_samples_come_from_all_over_the_text():
    structure = Structure.of("\n".join(map(str, range(1000, 1400))))
    hundreds = Counter(sample(structure, 20, Random(seed)).text[1] for seed in range(200))
    assert len(hundreds) == 4 and min(hundreds.values()) > 25


def test_a_grown_piece_keeps_the_structure_of_the_whole_text():
    """Two lines alone would be taken for a pair that must stay."""
    grown = grow(Structure.of(HANDS), lambda piece: "differs" if "\n" in piece else "agrees")
    assert "\n" in grown.text and "\n" not in [*shrink(grown, bool)][-1].text


def test_a_node_goes_with_each_reference_to_it():
    rng = Random(0)
    names = [a + b for a in "abcdefgh" for b in "stuvwxyz"]
    edges = {
        name: rng.sample([*names[number + 1 :], "out"], min(rng.randint(1, 3), 64 - number))
        for number, name in enumerate(names)
    }
    text = "\n".join(f"{name}: {' '.join(others)}" for name, others in edges.items())
    pieces = [dict(line.split(": ") for line in piece.split("\n")) for piece in asked(text)]
    for graph in pieces:
        assert all(set(others.split()) <= {*graph, "out"} for others in graph.values())
    assert smallest(text, lambda piece: "as:" in piece).count("\n") < 8


def test_a_line_that_cannot_spare_a_reference_goes_too():
    wires = [f"x{n}" for n in range(10)]
    rng = Random(0)
    gates = []
    for number in range(60):
        gates.append(f"{' AND '.join(rng.sample(wires, 2))} -> g{number}")
        wires.append(f"g{number}")
    text = "\n".join(f"{wire}: 1" for wire in wires[:10]) + "\n\n" + "\n".join(gates)
    for piece in asked(text):
        start, rest = piece.split("\n\n")
        rows = [line.split() for line in rest.split("\n")]
        known = {*start.replace(":", "").split(), *(row[-1] for row in rows)}
        assert all(len(row) == 5 and {row[0], row[2]} <= known for row in rows)


def test_a_name_may_have_several_words():
    names = [f"x{a} y{b}" for a in "abcdefghijklmnopqrst" for b in "abcdefghijklmnopqrst"]
    rng = Random(0)
    rng.shuffle(names)
    lines = [f"{name} boxes hold 1 toy." for name in names[:9]]
    for number, name in enumerate(names[9:], 9):
        inner = rng.sample(names[:number], rng.randint(1, 3))
        lines.append(f"{name} boxes hold {', '.join(f'2 {other} boxes' for other in inner)}.")
    for piece in asked("\n".join(lines)):
        assert set(re.findall(r"2 (\w+ \w+)", piece)) <= set(re.findall(r"(?m)^\w+ \w+", piece))
