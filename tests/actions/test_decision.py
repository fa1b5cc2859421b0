import pytest

from aoc.actions.decision import decide, fails_the_run, was_read
from aoc.actions.facts import AccountState, Claim, Evidence, Intent
from aoc.runner.job import Answer, Fault
from aoc.site.guesses import Guess

BOUNDS = {"guesses": [Guess(1, "3", "too low"), Guess(1, "9", "too high"), Guess(1, "7", "wrong")]}
PART_2 = {"part": 2, "accepted": {1: "4"}}
FORCE = {"force": True}
AT_TERMINAL = {"can_ask": True}
AS_EXAMPLE = {"example_answers": {"5"}}
LEFT_GLOBAL = PART_2 | {"after_part_1": "differs", "examples": "none"}
UNTRIED = PART_2 | {"after_part_1": "unknown", "examples": "none"}
KEY = {"policy": "watch"} | AT_TERMINAL
IN_PLACE = {"origin": "in place"}
CRASHED = {"fault": Fault("a traceback")}
LOST = {"was_lost": True, "has_read_page": False}
NO_TIME = "the check of whether part 2 depends on part 1's state has not finished"

# Each row changes the facts of a demanded answer of 5 to part 1, whose examples pass.
TABLE = [
    ({}, "send"),
    ({"policy": "always"}, "send"),
    ({"policy": "never"}, "skip"),
    ({"policy": "ask"}, "skip"),
    ({"policy": "ask"} | AT_TERMINAL, "ask"),
    ({"policy": "ask", "has_token": False} | AT_TERMINAL, "skip"),
    ({"policy": "ask", "consents": {""}} | AT_TERMINAL, "send"),
    ({"policy": "ask", "examples": "none"} | AT_TERMINAL, "ask: no example checks part 1"),
    ({"text": None}, "refuse: no answer"),
    ({"unfit": "it is a list"} | FORCE, "refuse: a list"),
    ({"text": None, "policy": "always"}, "skip"),
    (KEY | {"text": None}, "refuse: no answer"),
    (CRASHED | {"text": None, "policy": "always"}, "refuse: no answer"),
    (CRASHED | {"text": None, "policy": "ask"} | AT_TERMINAL, "skip"),
    ({"has_params": True, "policy": "always"} | FORCE, "skip"),
    (KEY | {"author": "hand"}, "send"),
    (KEY | {"author": "hand", "text": "0"}, "send"),
    (KEY | {"author": "hand", "text": "1"}, "ask: number of a part"),
    (KEY | {"author": "hand", "text": "2"}, "ask: number of a part"),
    (KEY | PART_2 | {"author": "hand", "text": "1"}, "send"),
    ({"author": "hand", "text": "2"}, "send"),
    # What made the answer.
    (CRASHED | FORCE, "refuse: to its end"),
    ({"author": "running day"} | FORCE, "refuse: does not submit"),
    ({"changed_file": "util.py"} | AT_TERMINAL, "refuse: util.py was saved"),
    ({"changed_file": "util.py"} | FORCE, "send"),
    (IN_PLACE | FORCE, "run in worker"),
    (IN_PLACE | {"policy": "ask"} | AT_TERMINAL, "ask"),
    (IN_PLACE | {"examples": "fail"}, "refuse: examples fail"),
    ({"examples": "not yet run"} | FORCE, "check examples"),
    (AS_EXAMPLE, "refuse: also an example's"),
    (AS_EXAMPLE | {"text": "6"}, "send"),
    (AS_EXAMPLE | {"expected": "5"}, "send"),
    (AS_EXAMPLE | AT_TERMINAL, "ask: also an example's"),
    (AS_EXAMPLE | AT_TERMINAL | {"examples": "guess fails"}, "ask: guessed example fails, and 5"),
    (AS_EXAMPLE | FORCE, "send"),
    (LEFT_GLOBAL, "refuse: after part 1"),
    (LEFT_GLOBAL | AT_TERMINAL, "ask: after part 1"),
    (LEFT_GLOBAL | {"examples": "pass"}, "send"),
    (LEFT_GLOBAL | FORCE, "send"),
    (UNTRIED, "run after part 1"),
    (UNTRIED | {"policy": "ask"} | AT_TERMINAL, "ask: no example checks"),
    (UNTRIED | KEY, "ask: has not finished"),
    (UNTRIED | KEY | {"consents": {NO_TIME}}, "send"),
    (UNTRIED | {"policy": "watch"}, "refuse: has not finished"),
    (UNTRIED | {"examples": "pass"} | KEY, "send"),
    (UNTRIED | {"expected": "5"}, "send"),
    (UNTRIED | {"after_part_1": "times out"}, "refuse: timed out"),
    (UNTRIED | FORCE, "send"),
    ({"by_hand": "unknown"}, "run by hand"),
    ({"by_hand": "unknown"} | KEY, "run by hand"),
    ({"by_hand": "unknown"} | FORCE, "send"),
    ({"by_hand": "differs"}, "refuse: does not print 5"),
    ({"by_hand": "times out"} | AT_TERMINAL, "ask: in time"),
    ({"has_token": False, "is_own_input": None}, "log in"),
    # A yes holds only for the warning that came with it.
    ({"examples": "guess fails", "consents": {"a guessed example fails"}}, "send"),
    ({"examples": "guess fails", "consents": {""}} | AT_TERMINAL, "ask: guessed"),
    ({"policy": "ask", "consents": {"no example checks part 1"}} | AT_TERMINAL, "send"),
    # What is known already.
    ({"accepted": {1: "6"}}, "solved"),
    ({"accepted": {1: "5"}, "is_own_input": False}, "refuse: not this account's"),
    ({"accepted": {1: "5"}, "is_own_input": None}, "fetch input"),
    ({"expected": "5", "has_token": False}, "solved"),
    ({"expected": "5"}, "send"),
    ({"expected": "6"} | FORCE, "refuse: is 6"),
    ({"expected": "5", "policy": "always", "is_own_input": None, "has_read_page": False}, "skip"),
    ({"expected": "5", "policy": "always", "has_read_page": False}, "read page"),
    # Earlier guesses.
    (BOUNDS | {"text": "4"}, "send"),
    (BOUNDS | {"text": "8"}, "send"),
    (BOUNDS | {"text": "03"}, "refuse: too low"),
    (BOUNDS | {"text": "09"}, "refuse: too high"),
    (BOUNDS | {"text": "word"}, "refuse: too low"),
    (BOUNDS | {"text": "7"} | FORCE, "refuse: already judged"),
    (BOUNDS | PART_2 | {"text": "2"}, "send"),
    (BOUNDS | PART_2 | {"text": "7"}, "send"),
    (BOUNDS | PART_2 | {"text": "10"}, "send"),
    ({"guesses": [Guess(1, "5", "not judged")]}, "send"),
    ({"was_lost": True}, "refuse: --force"),
    (LOST, "check page"),
    (LOST | {"policy": "ask"} | AT_TERMINAL, "check page"),
    (LOST | {"consents": {""}} | AT_TERMINAL, "check page"),
    (LOST | {"consents": {"a guessed example fails"}} | AT_TERMINAL, "ask: no verdict"),
    (LOST | {"cooldown": 9, "can_wait": True}, "wait"),
    (LOST | {"has_token": False}, "log in"),
    ({"was_lost": True} | FORCE, "send"),
    ({"was_lost": True} | KEY, "ask: no verdict"),
    ({"was_lost": True, "consents": {""}} | KEY, "ask: no verdict"),
    # What the user may not have meant.
    ({"examples": "fail"} | AT_TERMINAL, "refuse: examples fail"),
    ({"examples": "fail"} | FORCE, "send"),
    ({"examples": "fail"} | KEY, "refuse: examples fail"),
    ({"examples": "fail", "policy": "ask"} | FORCE | AT_TERMINAL, "ask: its examples fail"),
    ({"examples": "guess fails"}, "refuse: guessed"),
    ({"examples": "guess fails"} | AT_TERMINAL, "ask: guessed"),
    ({"examples": "none"}, "send"),
    ({"has_read_keys": True} | KEY, "ask: reading keys"),
    ({"has_read_keys": True}, "send"),
    ({"has_untried_adapter": True}, "refuse: called in the right way"),
    ({"has_untried_adapter": True} | AT_TERMINAL, "ask: called in the right way"),
    ({"origin": "call guess"}, "refuse: called in the right way"),
    ({"text": "0"}, "refuse: a stub or a bug (--force"),
    ({"text": "0"} | KEY, "refuse: type: s 0"),
    ({"text": "0", "author": "hand"}, "send"),
    ({"text": "0"} | FORCE, "send"),
    ({"author": "bundled"}, "refuse: bundled"),
    ({"author": "bundled"} | FORCE, "send"),
    ({"origin": "output"}, "send"),
    ({"origin": "output guess"}, "refuse: only a guess"),
    ({"origin": "output guess"}, "refuse: send the right answer with `aoc submit`"),
    ({"origin": "output guess", "examples": "none"} | AT_TERMINAL, "ask: of this script, and 5"),
    ({"origin": "output", "examples": "none"}, "refuse: script"),
    ({"origin": "output", "examples": "none"} | AT_TERMINAL, "ask: script"),
    # Part 2.
    ({"part": 2}, "refuse: part 1 is unsolved"),
    (PART_2 | {"text": "4"}, "refuse: part 1's answer"),
    (PART_2 | {"part_1": "wrong"} | FORCE, "refuse: is wrong"),
    (PART_2 | {"part_1": "did not get through"}, "refuse: could not be submitted"),
    (PART_2 | {"part_1": "just earned"}, "send"),
    (PART_2 | {"part_1": "just earned", "examples": "none"}, "refuse: just unlocked"),
    (PART_2 | {"part_1": "just earned", "examples": "guess fails"} | AT_TERMINAL, "refuse: just"),
    (PART_2 | {"part_1": "just earned", "examples": "none"} | FORCE, "send"),
    # The cooldown.
    ({"cooldown": 9, "can_wait": True} | FORCE, "wait"),
    ({"cooldown": 9}, "refuse: has 9s left"),
    ({"cooldown": 0.5, "can_wait": True}, "wait"),
    ({"was_too_soon": True, "cooldown": 9, "can_wait": True}, "wait"),
    ({"was_too_soon": True, "can_wait": True}, "refuse: too soon"),
    ({"cooldown": 9, "part": 2, "has_read_page": False}, "read page"),
]


def made_of(kind, facts):
    return kind(**{name: facts[name] for name in kind._fields if name in facts})


def claim_of(facts):
    answer, intent, evidence = (made_of(kind, facts) for kind in (Answer, Intent, Evidence))
    return Claim(answer, facts.get("author", "day"), intent, evidence)


@pytest.mark.parametrize(("changes", "wanted"), TABLE, ids=str)
def test_the_decision(changes, wanted):
    facts = {"part": 1, "text": "5", "examples": "pass", "has_read_page": True} | changes
    claim, state = claim_of(facts), made_of(AccountState, facts)
    step, _, reason = wanted.partition(": ")
    decision = decide(claim, state)
    assert decision.step == step and reason in decision.reason
    assert "--force" not in decide(claim_of(facts | {"policy": "watch"}), state).reason


def test_the_plain_question_has_no_warning():
    claim = claim_of({"part": 1, "text": "5", "examples": "pass", "policy": "ask"})
    assert decide(claim, AccountState(can_ask=True)) == ("ask", "")


@pytest.mark.parametrize(
    ("facts", "is_refusal", "has_consent", "fails"),
    [
        ({}, True, False, True),
        ({"policy": "ask"}, True, False, False),
        ({"policy": "ask"}, False, True, True),
        ({"part_1": "just earned"}, True, False, False),
        ({"part_1": "just earned"}, False, False, True),
        ({"part_1": "just earned", "examples": "fail"}, True, False, True),
    ],
)
def test_which_unsent_answers_fail_the_run(facts, is_refusal, has_consent, fails):
    claim = claim_of({"part": 2} | facts)
    assert fails_the_run(claim, is_refusal=is_refusal, has_consent=has_consent) == fails


@pytest.mark.parametrize(
    ("pressed", "counts"), [(9, False), (10.001, False), (10.3, False), (10.4, True)]
)
def test_s_counts_only_for_an_answer_that_could_be_read(pressed, counts):
    assert was_read(10, pressed) == counts
