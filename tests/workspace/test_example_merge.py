"""Where an example from the page goes, and what the file then looks like."""

import pytest

from aoc.workspace.cases import Case
from aoc.workspace.example_edits import edited
from aoc.workspace.example_merge import aim_part_2, merge
from aoc.workspace.examples_file import parse_examples


def case(spelled, number=None):
    """Such as `a 1=5 2=7 n=3 ?`: the text, answers, parameters, and a mark for a guess."""
    text, *words = spelled.split(" ")
    pairs = dict(word.split("=") for word in words if "=" in word)
    answers = {int(name): pairs.pop(name) for name in ("1", "2") if name in pairs}
    return Case("example", "", text.replace("_", " "), answers, pairs, number, "?" in words)


def cases(spelled):
    return [case(one, number) for number, one in enumerate(filter(None, spelled.split(", ")), 1)]


def unnumbered(examples):
    return [example._replace(number=None) for example in examples]


@pytest.mark.parametrize(
    ("existing", "new", "replaces", "wanted"),
    [
        # What we found on the page. The third column is None.
        ("", "a 2=7 ?", None, "a 2=7 ?"),
        ("a 1=5", "a 2=7 ?", None, "a 1=5 2=7 ?"),
        ("a 1=5", "a 2=7", None, "a 1=5 2=7"),
        ("a 1=5 ?", "a 2=7", None, "a 1=5 2=7 ?"),
        ("a 1=5", "a__ 2=7", None, "a 1=5 2=7"),
        ("a 1=5", "b 2=7", None, "a 1=5, b 2=7"),
        ("a 1=5, a 2=6", "a 2=7", None, "a 1=5, a 2=6"),
        ("a 1=5 n=1", "a 2=7 n=1", None, "a 1=5 2=7 n=1"),
        ("a 1=5 n=1", "a 2=7 n=2", None, "a 1=5 n=1, a 2=7 n=2"),
        # The user's choice. The third column is the entry that it replaces, or 0.
        ("", "a 1=5", 0, "a 1=5"),
        ("a 1=4", "a 1=5", 0, "a 1=5"),
        ("a 1=4", "b 1=5", 0, "a 1=4, b 1=5"),
        ("a 1=4 ?", "b 1=5", 1, "b 1=5"),
        ("a 1=4 2=7 ?", "b 1=5", 1, "b 1=5 2=7 ?"),
        ("a 1=5 2=7 ?", "a 2=8", 1, "a 1=5 2=8"),
        ("a 1=5 2=7 ?", "b 2=7", 1, "a 1=5, b 2=7"),
        ("a 1=5, b 2=7 ?", "a 2=7", 2, "a 1=5 2=7"),
        ("a 1=5 ?", "a 1=5 n=3 ?", 1, "a 1=5 n=3 ?"),
        ("a 1=5 2=7 w=1", "a 2=7 n=3", 1, "a 1=5 w=1, a 2=7 w=1 n=3"),
        ("a 1=5, a 2=7 n=3", "a 2=7 n=4", 2, "a 1=5, a 2=7 n=4"),
    ],
)
def test_the_merge(existing, new, replaces, wanted):
    before = cases(existing)
    old = before[replaces - 1] if replaces else None
    merged = merge(before, case(new), is_choice=replaces is not None, replaces=old)
    assert unnumbered(merged) == unnumbered(cases(wanted))
    text = edited(edited("", unnumbered(before)), merged)
    saved = [example._replace(name="") for example in parse_examples(text, "")]
    assert unnumbered(saved) == unnumbered(merged)


@pytest.mark.parametrize(
    ("existing", "found", "text"),
    [
        ("a 1=5 ?", "a 2=7 ?", "a"),
        ("b 1=5", "a 2=7 ?", "b"),
        ("b 1=5", " 2=7 ?", "b"),
        ("a 1=4 ?, b 1=5", "a 2=7 ?", "a"),
        ("a 1=4, b 1=5", "b 2=7 ?", "b"),
        ("a 2=4 ?, b 1=5", "a 2=7 ?", "b"),
        ("b 1=5", "new 2=7 ?", "new"),
        ("mine 1=5", "a 2=7 ?", None),
        ("", " 2=7 ?", None),
    ],
)
def test_which_text_part_2_is_for(existing, found, text):
    aimed = aim_part_2(case(found), cases(existing), ["a", "b  "], is_only=True)
    assert (aimed and aimed.data) == text


COMMENTED = """\
# About the file.

# About the first.
[[example]]  # On its header.
part1 = 1  # On the answer.
guessed = true  # On the guess.
# Above the input.
input = '''
#.#
[[example]]
'''  # After the input.

# About the second.
[[example]]
input = "# b"
part2 = 2
[example.params]  # On the table.
sizes = [
    1,  # In the list.
]

# About the third.
[[example]]
input = 'c'
# The end."""


@pytest.mark.parametrize(
    ("number", "changes", "lines"),
    [
        (1, {"expected": {1: "9"}}, "part1 = 9  # On the answer.\n"),
        (1, {"expected": {1: "1", 2: "9"}}, "# On the answer.\npart2 = 9\nguessed"),
        (1, {"is_guessed": False}, "# On the answer.\n# On the guess.\n# Above"),
        (1, {"data": "#"}, "# Above the input.\ninput = '''\n#\n'''  # After the input.\n"),
        (1, None, "# After the input.\n"),
        (2, {"params": {"n": 1}, "is_guessed": True}, "params = {n = 1}  # On the table.\n"),
        (2, None, "# In the list.\n"),
        (3, {"expected": {1: "9"}}, "part1 = 9\ninput = 'c'\n# The end."),
    ],
)
def test_an_edit_leaves_each_comment_where_it_is(number, changes, lines):
    def comments(text):
        return [line[line.index("# ") :] for line in text.splitlines() if line.endswith(".")]

    wanted = parse_examples(COMMENTED, "")
    wanted[number - 1 : number] = [wanted[number - 1]._replace(**changes)] if changes else []
    text = edited(COMMENTED, wanted)
    assert lines in text and comments(text) == comments(COMMENTED)
    for other, name in enumerate(["first", "second", "third"], 1):
        assert f"the {name}.\n[[example]]" in text or (other, changes) == (number, None)
    assert [c[2:5] for c in parse_examples(text, "")] == [c[2:5] for c in wanted]
