"""Whether an answer goes to the site: every rule, as pure functions of the facts."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from aoc.base.calendar import format_duration
from aoc.site.guesses import Guess, why_certainly_wrong

SubmitPolicy = Literal["never", "ask", "always", "demanded", "key"]
"""The `submit` setting, or else the user asked for this very submit.

That is "demanded" in a command or a call, and "key" in `aoc watch`, which has no --force.
"""
Author = Literal["hand", "day", "script", "bundled", "running day"]
"""It is "bundled" only where the user has days of their own. A "running day" calls `aoc.submit`."""
Examples = Literal["pass", "fail", "guess fails", "none", "not yet run"]
Part1 = Literal["just earned", "wrong", "did not get through"] | None
"""What this same run made of part 1."""
AfterPart1 = Literal["same", "differs", "times out", "not yet run"]
"""How part 2's answer in a process that has run part 1 compares with its answer alone."""
Step = Literal[
    "skip",
    "solved",
    "refuse",
    "log in",
    "check examples",
    "ask",
    "run in worker",
    "run after part 1",
    "fetch input",
    "read page",
    "check page",
    "wait",
    "send",
]
"""The first four end the matter. After each of the others, `decide` is asked again.

"check page" reads the page too, to learn what came of a guess whose reply was lost.
"""

TYPING_PAUSE = 0.3
"""Seconds with no key that end a stretch of typing. Every key waits for that long."""
_PAUSE_AFTER_STRAY_KEYS, _PAUSE_AFTER_ONE_STRAY_KEY = 0.45, 1.0
"""A slow typist's keys come one by one."""
_READING_SECONDS = 1 / 3


class Claim(NamedTuple):
    """An answer, and where it comes from."""

    part: int
    answer: str | None
    policy: SubmitPolicy = "demanded"
    force: bool = False
    unfit: str | None = None
    author: Author = "day"
    examples: Examples = "none"
    expected: str | None = None
    """What the site accepted for the text that was solved, from whichever account."""
    part_1: Part1 = None
    example_answers: Collection[str] = ()
    """This part's answers for the examples."""
    has_params: bool = False
    """The command line changed a parameter."""
    has_crashed: bool = False
    is_guess: bool = False
    """It was picked from a script's last lines, with nothing to show that it is the answer."""
    is_in_place: bool = False
    changed_file: str | None = None
    """A file that the run has read, and that has changed since."""
    after_part_1: AfterPart1 = "same"


class Typing(NamedTuple):
    """Keys that came with no pause between them. The times are seconds on any one clock."""

    keys: str
    began: float
    ended: float


class AccountState(NamedTuple):
    """What is known of the account, and how far the submit has come."""

    has_token: bool = True
    is_own_input: bool | None = True
    """Whether the text that was solved is the account's input. None if that takes a request."""
    accepted: Mapping[int, str] = {}
    guesses: Sequence[Guess] = ()
    was_lost: bool = False
    """This guess was sent before, and its verdict never came."""
    cooldown: float = 0
    """The seconds until the next guess can go."""
    was_too_soon: bool = False
    """The site has just said so, and we have not waited since."""
    has_read_page: bool = False
    can_ask: bool = False
    can_wait: bool = False
    consents: Collection[str] = ()
    """For each time that the user said yes to this answer, the warning that they were given."""


class Decision(NamedTuple):
    """What to do next."""

    step: Step
    reason: str = ""
    """Why it is refused, or what to warn of when asking."""


def decide(claim: Claim, state: AccountState) -> Decision:
    """The next step toward sending the answer, or the reason not to."""
    if is_unwanted(claim, state.can_ask) or _is_needless(claim, state):
        return Decision("skip")
    if reason := _why_no_answer(claim):
        return Decision("refuse", reason)
    if claim.part in state.accepted and state.is_own_input:
        return Decision("solved")
    if claim.expected is not None and not state.has_token:
        return Decision("solved")
    if reason := _why_not(claim, state):
        return Decision("refuse", reason)
    if claim.examples == "not yet run":  # Part 1's star, or the page, has brought one.
        return Decision("check examples")
    if not claim.force and (reason := _why_unmeant(claim)):
        return _refuse_unless_forced(claim, reason)
    is_retry = state.was_lost and not claim.force
    if is_retry and not state.has_read_page and not any(state.consents):
        step, reason = _next_request(claim, state)  # The page may make any question needless.
        return Decision("check page" if step == "read page" else step, reason)
    doubt = "" if claim.force else ", and ".join(_doubts(claim, state))
    if _needs_consent(claim, state, doubt):
        if state.can_ask:
            return Decision("ask", doubt or _caveat(claim))
        return _refuse_unless_forced(claim, doubt)
    if claim.is_in_place:
        return Decision("run in worker")
    if _is_untried_after_part_1(claim) and claim.policy != "key" and not claim.force:
        return Decision("run after part 1")
    return _next_request(claim, state)


def stands_alone(typing: Typing, stray: Typing | None) -> bool:
    """Whether it is one key, and no part of words that were meant for another window.

    `stray` is the last typing that was no command.
    """
    if stray:
        pause = _PAUSE_AFTER_ONE_STRAY_KEY if len(stray.keys) == 1 else _PAUSE_AFTER_STRAY_KEYS
        if typing.began - stray.ended < pause:
            return False
    return len(typing.keys) == 1


def was_read(answer_shown: float, typing: Typing) -> bool:
    """Whether the key can be meant for the answer that appeared at that time."""
    return typing.began - answer_shown >= _READING_SECONDS


def is_unwanted(claim: Claim, can_ask: bool) -> bool:
    """Whether the user wants no submit, whatever the account's state, which then goes unread."""
    is_offer = claim.policy == "ask"
    return claim.policy == "never" or claim.has_params or (is_offer and not can_ask)


def fails_the_run(claim: Claim, *, is_refusal: bool, has_consent: bool) -> bool:
    """Whether a submit that did not happen counts as a failure, for the exit status."""
    is_mere_offer = claim.policy == "ask" and not has_consent
    is_pause_to_read = is_refusal and claim.part_1 == "just earned" and claim.examples == "none"
    return not (is_mere_offer or is_pause_to_read)


def _is_needless(claim: Claim, state: AccountState) -> bool:
    if claim.policy in ("demanded", "key"):
        return False
    if claim.expected is not None and not state.has_read_page:
        # Two accounts can have one input, so this one may still lack the star.
        is_open = state.is_own_input and claim.part not in state.accepted
        if not (is_open and claim.answer == claim.expected):
            return True
    if claim.answer is None:  # A part that is not written yet is no failure.
        return claim.policy == "ask" or not claim.has_crashed
    return claim.policy == "ask" and not state.has_token


def _needs_consent(claim: Claim, state: AccountState, doubt: str) -> bool:
    if doubt:
        return doubt not in state.consents
    return claim.policy == "ask" and not state.consents


def _refuse_unless_forced(claim: Claim, reason: str) -> Decision:
    if claim.policy == "key":
        return Decision("refuse", reason)
    return Decision("refuse", f"{reason} (--force overrides this)")


def _why_no_answer(claim: Claim) -> str | None:
    if claim.author == "running day":  # The answer may well be an example's.
        return "a day that aoc runs returns its answers, and does not submit them"
    if claim.answer is None:
        return "it gave no answer"
    return "the script did not run to its end" if claim.has_crashed else None


def _why_not(claim: Claim, state: AccountState) -> str | None:
    """What rules the answer out, with no request."""
    part, answer = claim.part, claim.answer or ""
    if claim.unfit:
        return claim.unfit
    if state.is_own_input is False:
        return (
            "the input file is not this account's input: it was edited or is someone else's "
            "(`aoc fetch` with --refresh gets yours)"
        )
    if claim.part_1 in ("wrong", "did not get through"):
        return "part 1's answer is wrong" if claim.part_1 == "wrong" else f"part 1 {claim.part_1}"
    if claim.expected not in (None, answer):
        return f"the answer for this input is {claim.expected}"
    if reason := why_certainly_wrong(state.guesses, part, answer):
        return reason
    if part == 2 and state.accepted.get(1) == answer:
        return f"{answer} is part 1's answer"
    return None


def _why_unmeant(claim: Claim) -> str | None:
    """What only --force overrides."""
    if claim.author == "bundled":
        return "it is the bundled solution's answer, and the star is yours to earn"
    if claim.changed_file:
        return f"{claim.changed_file} was saved since the run read it: run again"
    if claim.examples == "fail":
        return "its examples fail"
    if claim.part_1 == "just earned" and claim.examples != "pass":
        return "it has just unlocked and no example confirms it: read it, then run again"
    if claim.answer == "0" and claim.author != "hand":
        by_hand = " (if it is right, send it with `aoc submit`)" if claim.policy == "key" else ""
        return f"0 is most likely a stub's or a bug's answer{by_hand}"
    return None


def _doubts(claim: Claim, state: AccountState) -> list[str]:
    """What takes the user's word, or --force."""
    doubts = []
    if claim.examples == "guess fails":
        doubts.append("a guessed example fails")
    elif claim.author == "script" and claim.examples != "pass":
        doubts.append(f"no example checks part {claim.part} of this script")
    if claim.is_guess:
        doubts.append(
            f"{claim.answer} is only our guess at which of the script's words is its answer"
        )
    if claim.answer in claim.example_answers and claim.expected is None:
        doubts.append(
            f"{claim.answer} is also an example's answer, as if the code had read the example "
            "or a cache of it"
        )
    if claim.after_part_1 == "differs" and not _is_confirmed(claim):
        doubts.append("part 2 gives another answer after part 1 than it does alone")
    if claim.after_part_1 == "times out" and not _is_confirmed(claim):
        doubts.append("part 2 timed out when we tried whether it needs what part 1 leaves behind")
    # The trial may take minutes, and a key is never kept waiting for it.
    if _is_untried_after_part_1(claim) and claim.policy == "key":
        doubts.append("there was no time to see whether part 2 needs what part 1 leaves behind")
    if state.was_lost:
        doubts.append(
            f"{claim.answer} was sent before with no verdict, and the part is still unsolved, so "
            "it was wrong or never arrived"
        )
    return doubts


def _is_untried_after_part_1(claim: Claim) -> bool:
    return claim.after_part_1 == "not yet run" and not _is_confirmed(claim)


def _is_confirmed(claim: Claim) -> bool:
    return claim.examples == "pass" or claim.expected is not None


def _caveat(claim: Claim) -> str:
    if claim.examples == "none":
        return f"no example checks part {claim.part}"
    return "" if claim.examples == "pass" else "its examples fail"


def _next_request(claim: Claim, state: AccountState) -> Decision:
    if not state.has_token:
        return Decision("log in")
    if state.is_own_input is None:
        return Decision("fetch input")
    is_unlocked = claim.part == 1 or 1 in state.accepted
    # For a part 2 that may be locked, the page comes first, since it may make the wait needless.
    if state.cooldown > 0 and is_unlocked:
        left = f"the site's cooldown has {format_duration(state.cooldown)} left"
        return Decision("wait") if state.can_wait else Decision("refuse", left)
    if state.was_too_soon:  # No cooldown was recorded, and sending again would never end.
        return Decision("refuse", "the site says that it is too soon for another answer")
    if not state.has_read_page:  # It shows what was solved in a browser, or by a lost reply.
        return Decision("read page")
    if not is_unlocked:
        return Decision("refuse", "part 1 is unsolved")
    return Decision("send")
