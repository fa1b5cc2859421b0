"""Whether an answer goes to the site: every rule, as one pure function of the facts."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from aoc.site.guesses import Guess, why_certainly_wrong

SubmitPolicy = Literal["never", "ask", "always", "demanded"]
"""The `submit` setting, or "demanded" where the user asked for this very submit."""
Author = Literal["hand", "day", "script", "bundled"]
"""It is "bundled" only where the user has days of their own."""
Examples = Literal["pass", "fail", "guess fails", "none"]
Part1 = Literal["just earned", "wrong", "did not get through"] | None
"""What this same run made of part 1."""
Step = Literal["skip", "solved", "refuse", "ask", "fetch input", "read page", "wait", "send"]
"""The first three end the matter. After each of the others, `decide` is asked again."""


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


class AccountState(NamedTuple):
    """What is known of the account, and how far the submit has come."""

    has_token: bool = True
    is_own_input: bool | None = True
    """Whether the text that was solved is the account's input. None if that takes a request."""
    accepted: Mapping[int, str] = {}
    guesses: Sequence[Guess] = ()
    was_lost: bool = False
    """This guess was sent before, and its verdict never came."""
    is_cooling_down: bool = False
    has_read_page: bool = False
    can_ask: bool = False
    has_consent: bool = False


class Decision(NamedTuple):
    step: Step
    reason: str = ""
    """Why it is refused, or what to warn of when asking."""


def decide(claim: Claim, state: AccountState) -> Decision:
    if _is_unwanted(claim, state):
        return Decision("skip")
    if claim.answer is None:
        return Decision("refuse", "it gave no answer")
    if claim.part in state.accepted and state.is_own_input:
        return Decision("solved")
    if claim.expected is not None and not state.has_token:
        return Decision("solved")
    if reason := _why_not(claim, state):
        return Decision("refuse", reason)
    doubt = _doubt(claim)
    if (doubt or claim.policy == "ask") and not state.has_consent:
        if state.can_ask:
            return Decision("ask", doubt or _caveat(claim))
        return Decision("refuse", f"{doubt} (--force overrides this)")
    return _next_request(claim, state)


def _is_unwanted(claim: Claim, state: AccountState) -> bool:
    if claim.policy == "demanded":
        return False
    if claim.expected is not None and not state.has_read_page:
        # Two accounts can have one input, so this one may still lack the star.
        is_open = state.is_own_input and claim.part not in state.accepted
        if not (is_open and claim.answer == claim.expected):
            return True
    can_offer = state.can_ask and state.has_token and claim.answer is not None
    return claim.policy == "never" or (claim.policy == "ask" and not can_offer)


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
    if not claim.force and (reason := _why_unmeant(claim)):
        return f"{reason} (--force overrides this)"
    return None


def _why_unmeant(claim: Claim) -> str | None:
    if claim.author == "bundled":
        return "it is the bundled solution's answer, and the star is yours to earn"
    if claim.examples == "fail":
        return "its examples fail"
    if claim.part_1 == "just earned" and claim.examples != "pass":
        return "it has just unlocked and no example confirms it: read it, then run again"
    if claim.answer == "0" and claim.author != "hand":
        return "0 is most likely a stub's or a bug's answer"
    return None


def _doubt(claim: Claim) -> str:
    """What takes the user's word, or --force."""
    if claim.force:
        return ""
    if claim.examples == "guess fails":
        return "a guessed example fails"
    if claim.author == "script" and claim.examples != "pass":
        return f"no example checks part {claim.part} of this script"
    return ""


def _caveat(claim: Claim) -> str:
    if claim.examples == "none":
        return f"no example checks part {claim.part}"
    return "" if claim.examples == "pass" else "its examples fail"


def _next_request(claim: Claim, state: AccountState) -> Decision:
    if state.is_own_input is None:
        return Decision("fetch input")
    is_unlocked = claim.part == 1 or 1 in state.accepted
    if state.is_cooling_down and is_unlocked:  # Else the page may save the user the wait.
        return Decision("wait")
    if not state.has_read_page:  # It shows what was solved in a browser, or unheard.
        return Decision("read page")
    if not is_unlocked:
        return Decision("refuse", "part 1 is unsolved")
    if state.was_lost and not claim.force:
        return Decision(
            "refuse",
            f"{claim.answer} was sent before with no verdict, and the part is still unsolved, so "
            "it was wrong or never arrived (--force sends it again)",
        )
    return Decision("send")
