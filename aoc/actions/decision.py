"""The rules on whether to submit an answer, as pure functions of the facts."""

from typing import Literal, NamedTuple

from aoc.actions.facts import NO_WARNING, AccountState, Claim, Intent
from aoc.base.calendar import format_duration
from aoc.site.guesses import why_certainly_wrong

Step = Literal[
    "skip",
    "solved",
    "refuse",
    "log in",
    "check examples",
    "ask",
    "run in worker",
    "run after part 1",
    "run by hand",
    "fetch input",
    "read page",
    "check page",
    "wait",
    "send",
]
"""The first four steps end the submit. After any other, `decide` is called again.

"check page" reads the page too, to find the verdict on a guess whose reply was lost.
"""

_READING_SECONDS = 1 / 3


class Decision(NamedTuple):
    """The next step of a submit, with the reason for it."""

    step: Step
    reason: str = ""
    """The reason for a refusal, or the warning to show with a question."""


def decide(claim: Claim, state: AccountState) -> Decision:
    """Return the next step toward sending the answer, or the reason not to send it."""
    if is_unwanted(claim.intent, state.can_ask) or _is_needless(claim, state):
        return Decision("skip")
    if reason := _why_no_answer(claim):
        return Decision("refuse", reason)
    if _is_solved(claim, state):
        return Decision("solved")
    if reason := _why_ruled_out(claim, state):
        return Decision("refuse", reason)
    if claim.evidence.examples == "not yet run":  # Reading the page may have added an example.
        return Decision("check examples")
    if not claim.intent.force and (reason := _why_needs_force(claim)):
        return _refuse_unless_forced(claim, reason)
    if _needs_lost_verdict(claim, state):
        request = _next_request(claim, state)
        return Decision("check page") if request.step == "read page" else request
    doubt = "" if claim.intent.force else ", and ".join(_doubts(claim, state))
    if _needs_consent(claim, state, doubt):
        if state.can_ask:
            return Decision("ask", doubt or _caveat(claim))
        return _refuse_unless_forced(claim, doubt)
    if claim.answer.origin == "in place":
        return Decision("run in worker")
    if claim.evidence.by_hand == "unknown" and not claim.intent.force:
        return Decision("run by hand")
    if _needs_run_after_part_1(claim):
        return Decision("run after part 1")
    return _next_request(claim, state)


def was_read(answer_shown: float, typing_began: float) -> bool:
    """Return whether the user had time to read the answer before typing. Times are in seconds."""
    return typing_began - answer_shown >= _READING_SECONDS


def is_unwanted(intent: Intent, can_ask: bool) -> bool:
    """Return whether the user's options rule out a submit, so that no other fact is needed."""
    if intent.policy == "never" or intent.has_params:
        return True
    return intent.policy == "ask" and not can_ask


def fails_the_run(claim: Claim, *, is_refusal: bool, has_consent: bool) -> bool:
    """Return whether a submit that did not happen should give a failing exit status."""
    if claim.intent.policy == "ask" and not has_consent:  # The submit was only offered.
        return False
    is_just_unlocked = claim.evidence.part_1 == "just earned"
    # A part 2 that has just unlocked, with no example yet, is expected to be refused.
    return not (is_refusal and is_just_unlocked and claim.evidence.examples == "none")


def _is_needless(claim: Claim, state: AccountState) -> bool:
    """Return whether a submit that only the `submit` setting asks for is silently skipped."""
    policy = claim.intent.policy
    if policy in ("demanded", "watch"):
        return False
    is_answer_known = claim.evidence.expected is not None
    if is_answer_known and not state.has_read_page and not _may_earn_star(claim, state):
        return True
    if claim.text is None:
        is_unwritten = claim.answer.fault is None
        return is_unwritten or policy == "ask"
    return policy == "ask" and not state.has_token


def _may_earn_star(claim: Claim, state: AccountState) -> bool:
    """Return whether the answer is known to be right, but this account lacks the star for it.

    Two accounts can have the same input.
    """
    if not state.is_own_input or claim.part in state.accepted:
        return False
    return claim.text == claim.evidence.expected


def _is_solved(claim: Claim, state: AccountState) -> bool:
    if state.is_own_input and claim.part in state.accepted:
        return True
    return claim.evidence.expected is not None and not state.has_token


def _needs_lost_verdict(claim: Claim, state: AccountState) -> bool:
    """Return whether to look on the page for a lost guess's verdict before asking the user."""
    if not state.was_lost or claim.intent.force:
        return False
    has_accepted_a_warning = any(warning != NO_WARNING for warning in state.consents)
    return not state.has_read_page and not has_accepted_a_warning


def _needs_run_after_part_1(claim: Claim) -> bool:
    if claim.intent.force or claim.intent.policy == "watch":
        return False
    return claim.evidence.after_part_1 == "unknown" and not _is_confirmed(claim)


def _needs_consent(claim: Claim, state: AccountState, doubt: str) -> bool:
    if doubt:
        return doubt not in state.consents
    return claim.intent.policy == "ask" and not state.consents


def _refuse_unless_forced(claim: Claim, reason: str) -> Decision:
    if claim.intent.policy == "watch":
        return Decision("refuse", reason)
    if claim.answer.origin == "output guess":
        advice = "send the right answer with `aoc submit`, or this one with --force"
        return Decision("refuse", f"{reason} ({advice})")
    return Decision("refuse", f"{reason} (--force overrides this)")


def _why_no_answer(claim: Claim) -> str | None:
    if claim.author == "running day":  # The answer may well be an example's.
        return "a day that aoc runs returns its answers, and does not submit them"
    if claim.text is None:
        return "it gave no answer"
    if claim.answer.fault:
        return "the script did not run to its end"
    return None


def _why_ruled_out(claim: Claim, state: AccountState) -> str | None:
    """Return a reason to refuse that needs no request and that --force cannot override, or None."""
    answer = claim.text or ""
    if claim.answer.unfit:
        return claim.answer.unfit
    if state.is_own_input is False:
        return (
            "the input file is not this account's input: it was edited or is someone else's "
            "(`aoc fetch` with --refresh gets yours)"
        )
    if claim.evidence.part_1 == "wrong":
        return "part 1's answer is wrong"
    if claim.evidence.part_1 == "did not get through":
        return "part 1 could not be submitted"
    if claim.evidence.expected not in (None, answer):
        return f"the answer for this input is {claim.evidence.expected}"
    if reason := why_certainly_wrong(state.guesses, claim.part, answer):
        return reason
    if claim.part == 2 and state.accepted.get(1) == answer:
        return f"{answer} is part 1's answer"
    return None


def _why_needs_force(claim: Claim) -> str | None:
    """Return a reason to refuse that only --force overrides, or None."""
    if claim.author == "bundled":
        return "it is the bundled solution's answer, and the star is yours to earn"
    if claim.evidence.changed_file:
        return f"{claim.evidence.changed_file} was saved since the run read it: run again"
    if claim.evidence.examples == "fail":
        return "its examples fail"
    if claim.evidence.part_1 == "just earned" and claim.evidence.examples != "pass":
        return "it has just unlocked and no example confirms it: read it, then run again"
    if claim.text == "0" and claim.author != "hand":
        reason = "0 most likely comes from a stub or a bug"
        if claim.intent.policy == "watch":
            return f"{reason} (if it is right, type: s 0)"
        return reason
    return None


def _doubts(claim: Claim, state: AccountState) -> list[str]:
    """Return the warnings that the user must confirm, or override with --force."""
    doubts = []
    is_script = claim.answer.origin in ("output", "output guess")
    if claim.evidence.examples == "guess fails":
        doubts.append("a guessed example fails")
    elif is_script and claim.evidence.examples != "pass":
        doubts.append(f"no example checks part {claim.part} of this script")
    if claim.evidence.has_untried_adapter or claim.answer.origin == "call guess":
        doubts.append("no known answer shows that the day is called in the right way")
    if claim.answer.origin == "output guess":
        doubts.append(f'{claim.text} is only a guess from the line "{claim.answer.line}"')
    if claim.evidence.by_hand == "differs":
        doubts.append(f"the file's own main block does not print {claim.text} for this input")
    elif claim.evidence.by_hand == "times out":
        doubts.append(f"the file's own main block did not print {claim.text} in time")
    if claim.text in claim.evidence.example_answers and claim.evidence.expected is None:
        doubts.append(
            f"{claim.text} is also an example's answer or your code's result for one, as if "
            "the code had read the example or a cache of it"
        )
    if doubt := _doubt_after_part_1(claim):
        doubts.append(doubt)
    is_typed = claim.author == "hand" and claim.intent.policy == "watch"
    if is_typed and claim.text in (str(claim.part), "2"):
        doubts.append(f"{claim.text} is taken as the answer, and not as the number of a part")
    if claim.evidence.has_read_keys and claim.intent.policy == "watch":
        doubts.append("the day was reading keys, so that s may have been meant for it")
    if state.was_lost:
        doubts.append(
            f"{claim.text} was sent before with no verdict, and the part is still unsolved, so "
            "it was wrong or never arrived"
        )
    return doubts


def _doubt_after_part_1(claim: Claim) -> str | None:
    if _is_confirmed(claim):
        return None
    if claim.evidence.after_part_1 == "differs":
        return "part 2 gives another answer after part 1 than it does alone"
    if claim.evidence.after_part_1 == "times out":
        return "the check of whether part 2 depends on part 1's state timed out"
    # That check may take minutes, and `s` is never kept waiting for it.
    if claim.evidence.after_part_1 == "unknown" and claim.intent.policy == "watch":
        return "the check of whether part 2 depends on part 1's state has not finished"
    return None


def _is_confirmed(claim: Claim) -> bool:
    return claim.evidence.examples == "pass" or claim.evidence.expected is not None


def _caveat(claim: Claim) -> str:
    """Return the note on the examples that precedes the ordinary question whether to submit."""
    if claim.evidence.examples == "none":
        return f"no example checks part {claim.part}"
    return NO_WARNING if claim.evidence.examples == "pass" else "its examples fail"


def _next_request(claim: Claim, state: AccountState) -> Decision:
    """Return the next step for an answer that has passed every local check."""
    if not state.has_token:
        return Decision("log in")
    if state.is_own_input is None:
        return Decision("fetch input")
    is_unlocked = claim.part == 1 or 1 in state.accepted
    # For a part 2 that may be locked, the page comes first, since it may make the wait needless.
    if state.cooldown > 0 and is_unlocked:
        if state.can_wait:
            return Decision("wait")
        return Decision("refuse", f"the site's cooldown has {format_duration(state.cooldown)} left")
    if state.was_too_soon:  # No cooldown was recorded, and sending again would never end.
        return Decision("refuse", "the site says that it is too soon for another answer")
    if not state.has_read_page:  # The page shows a star from a browser, or from a lost reply.
        return Decision("read page")
    if not is_unlocked:
        return Decision("refuse", "part 1 is unsolved")
    return Decision("send")
