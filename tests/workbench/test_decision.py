import pytest

from aoc.site.guesses import Guess
from aoc.workbench.decision import AccountState, Claim, decide

BOUNDS = {"guesses": [Guess(1, "3", "too low"), Guess(1, "9", "too high"), Guess(1, "7", "wrong")]}
PART_2 = {"part": 2, "accepted": {1: "4"}}
FORCE = {"force": True}
AT_TERMINAL = {"can_ask": True}

# Each row changes the facts of a demanded answer of 5 to part 1, whose examples pass.
TABLE = [
    ({}, "send"),
    ({"policy": "always"}, "send"),
    ({"policy": "never"}, "skip"),
    ({"policy": "ask"}, "skip"),
    ({"policy": "ask"} | AT_TERMINAL, "ask"),
    ({"policy": "ask", "has_token": False} | AT_TERMINAL, "skip"),
    ({"policy": "ask", "has_consent": True} | AT_TERMINAL, "send"),
    ({"policy": "ask", "examples": "none"} | AT_TERMINAL, "ask: no example checks part 1"),
    ({"answer": None}, "refuse: no answer"),
    ({"unfit": "it is a list"} | FORCE, "refuse: a list"),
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
    (BOUNDS | {"answer": "4"}, "send"),
    (BOUNDS | {"answer": "8"}, "send"),
    (BOUNDS | {"answer": "03"}, "refuse: too low"),
    (BOUNDS | {"answer": "09"}, "refuse: too high"),
    (BOUNDS | {"answer": "word"}, "refuse: too low"),
    (BOUNDS | {"answer": "7"} | FORCE, "refuse: already judged"),
    (BOUNDS | PART_2 | {"answer": "2"}, "send"),
    (BOUNDS | PART_2 | {"answer": "7"}, "send"),
    (BOUNDS | PART_2 | {"answer": "10"}, "send"),
    ({"guesses": [Guess(1, "5", "not judged")]}, "send"),
    ({"was_lost": True}, "refuse: --force"),
    ({"was_lost": True, "has_read_page": False}, "read page"),
    ({"was_lost": True} | FORCE, "send"),
    # What the user may not have meant.
    ({"examples": "fail"} | AT_TERMINAL, "refuse: examples fail"),
    ({"examples": "fail"} | FORCE, "send"),
    ({"examples": "guess fails"}, "refuse: guessed"),
    ({"examples": "guess fails"} | AT_TERMINAL, "ask: guessed"),
    ({"examples": "none"}, "send"),
    ({"answer": "0"}, "refuse: stub"),
    ({"answer": "0", "author": "hand"}, "send"),
    ({"answer": "0"} | FORCE, "send"),
    ({"author": "bundled"}, "refuse: bundled"),
    ({"author": "bundled"} | FORCE, "send"),
    ({"author": "script"}, "send"),
    ({"author": "script", "examples": "none"}, "refuse: script"),
    ({"author": "script", "examples": "none"} | AT_TERMINAL, "ask: script"),
    # Part 2.
    ({"part": 2}, "refuse: part 1 is unsolved"),
    (PART_2 | {"answer": "4"}, "refuse: part 1's answer"),
    (PART_2 | {"part_1": "wrong"} | FORCE, "refuse: is wrong"),
    (PART_2 | {"part_1": "did not get through"}, "refuse: get through"),
    (PART_2 | {"part_1": "just earned"}, "send"),
    (PART_2 | {"part_1": "just earned", "examples": "none"}, "refuse: just unlocked"),
    (PART_2 | {"part_1": "just earned", "examples": "guess fails"} | AT_TERMINAL, "refuse: just"),
    (PART_2 | {"part_1": "just earned", "examples": "none"} | FORCE, "send"),
    # The cooldown.
    ({"is_cooling_down": True} | FORCE, "wait"),
    ({"is_cooling_down": True, "part": 2, "has_read_page": False}, "read page"),
]


@pytest.mark.parametrize(("changes", "wanted"), TABLE, ids=str)
def test_the_decision(changes, wanted):
    facts = {"part": 1, "answer": "5", "examples": "pass", "has_read_page": True} | changes
    claim, state = (
        kind(**{name: facts[name] for name in kind._fields if name in facts})
        for kind in (Claim, AccountState)
    )
    step, _, reason = wanted.partition(": ")
    decision = decide(claim, state)
    assert decision.step == step and reason in decision.reason
