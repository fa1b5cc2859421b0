"""The facts that are gathered for `decide`."""

from types import SimpleNamespace

import pytest

from aoc.actions.claims import RunFacts, claim_for
from aoc.actions.facts import Claim, Evidence, Intent
from aoc.actions.solving import Result
from aoc.runner.job import Answer
from aoc.workspace.days import Day, bundled_day
from aoc.workspace.settings import Workspace
from tests.actions.support import PUZZLE, checks_after, example

EXAMPLE = "[[example]]\npart1 = 3\ninput = 'x'\n"
"""The file for `example()`, less its answer to part 2."""


@pytest.fixture
def day(tmp_path):
    path = tmp_path / "day01.py"
    path.write_text("def part1(data): return 5")
    return Day(PUZZLE, path, Workspace(tmp_path, is_declared=True))


def facts_of(day, *runs, workspace=None, changed_file=None, has_lent_keyboard=False):
    dependencies = SimpleNamespace(changed_file=lambda: changed_file)
    solver = SimpleNamespace(dependencies=dependencies, has_lent_keyboard=has_lent_keyboard)
    return RunFacts(workspace or day.home, day, checks_after(*runs), solver)


def claim_of(facts, part=1, expected=None):
    """The claim for an answer of 5 on the text "input"."""
    result = Result(PUZZLE, "input", Answer(part, "5"), expected=expected)
    return facts.claim(result, "input", Intent("ask"))


@pytest.mark.parametrize(
    ("value", "text", "is_fit"),
    [(5, "5", True), (5.0, "5", True), ([5], "[5]", False), (None, None, False)],
)
def test_the_claim_for_a_bare_value(value, text, is_fit):
    claim = claim_for(2, value, "hand", force=False)
    assert (claim.part, claim.text, claim.author) == (2, text, "hand")
    assert (claim.answer.unfit is None) == is_fit


@pytest.mark.parametrize("force", [False, True])
def test_a_bare_value_is_demanded(force):
    assert claim_for(1, 5, "day", force=force).intent == Intent("demanded", force)


@pytest.mark.parametrize("part", [1, 2])
def test_a_plain_run_has_no_evidence(day, part):
    wanted = Claim(Answer(part, "5"), "day", Intent("ask"), Evidence(example_answers=set()))
    assert claim_of(facts_of(day), part) == wanted


@pytest.mark.parametrize(
    ("examples", "runs", "state", "answers"),
    [
        (EXAMPLE, [], "not yet run", {"3"}),
        (EXAMPLE, [(example(), "3")], "pass", {"3"}),
        (EXAMPLE, [(example(), "4")], "fail", {"3", "4"}),
        (EXAMPLE * 2, [(example(), "3")], "not yet run", {"3"}),
        (EXAMPLE.replace("3", "4"), [(example(), "3")], "not yet run", {"3", "4"}),
        (EXAMPLE.replace("3", "' 3 '"), [], "not yet run", {"3"}),
        (EXAMPLE.replace("part1", "part2"), [], "none", set()),
        (EXAMPLE.replace("'x'", "'input'"), [(example(data="input"), "3")], "pass", set()),
        ("[[broken", [], "none", set()),
    ],
)
def test_the_examples_count_as_their_file_stands_now(day, examples, runs, state, answers):
    day.examples_path.write_text(examples)
    evidence = claim_of(facts_of(day, *runs)).evidence
    assert (evidence.examples, evidence.example_answers) == (state, answers)


def test_the_accepted_answer_is_passed_on(day):
    assert claim_of(facts_of(day), expected="6").evidence.expected == "6"


def test_a_changed_file_is_named(day, monkeypatch):
    monkeypatch.chdir(day.path.parent)
    assert claim_of(facts_of(day, changed_file=day.path)).evidence.changed_file == "day01.py"


def test_a_day_that_had_the_keyboard(day):
    assert claim_of(facts_of(day, has_lent_keyboard=True)).evidence.has_read_keys


def test_what_came_of_part_1_bears_on_part_2_alone(day):
    facts = facts_of(day)
    facts.part_1 = "wrong"
    facts.after_part_1 = "differs"
    first, second = (claim_of(facts, part).evidence for part in (1, 2))
    assert (first.part_1, first.after_part_1) == (None, "same")
    assert (second.part_1, second.after_part_1) == ("wrong", "differs")


def test_each_part_has_its_own_run_by_hand(day):
    facts = facts_of(day)
    facts.by_hand[2] = "differs"
    assert [claim_of(facts, part).evidence.by_hand for part in (1, 2)] == ["same", "differs"]


@pytest.mark.parametrize(
    ("runs", "is_untried"),
    [
        ([], True),
        ([(example(), "4")], True),
        ([(example(), "3")], False),
        ([(example(), "3", 2)], False),
    ],
)
def test_an_adapter_is_untried_until_an_example_passes(day, runs, is_untried):
    day = day._replace(home=day.home._replace(adapter="tools:call"))
    assert claim_of(facts_of(day, *runs)).evidence.has_untried_adapter == is_untried


def test_an_accepted_answer_tries_the_adapter_too(day):
    facts = facts_of(day._replace(home=day.home._replace(adapter="tools:call")))
    facts.has_right_answer = True
    assert not claim_of(facts).evidence.has_untried_adapter


def test_a_part_that_is_a_script_does_not_go_through_the_adapter(day):
    script = day.path.with_name("day01b.py")
    script.write_text("print(len(open('input.txt').read()))")
    home = day.home._replace(adapter="tools:call")
    facts = facts_of(day._replace(home=home, part_paths=((1, day.path), (2, script))))
    assert [claim_of(facts, part).evidence.has_untried_adapter for part in (1, 2)] == [True, False]


@pytest.mark.parametrize(("is_declared", "author"), [(True, "bundled"), (False, "day")])
def test_a_bundled_day_counts_as_such_only_in_a_workspace(tmp_path, is_declared, author):
    day = bundled_day(PUZZLE._replace(day=4))
    assert claim_of(facts_of(day, workspace=Workspace(tmp_path, is_declared))).author == author
