"""All that `decide` knows: the claim that an answer is right, and the state of the account."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from aoc.runner.job import Answer
from aoc.site.guesses import Guess

SubmitPolicy = Literal["never", "ask", "always", "demanded", "watch"]
"""The `submit` setting, or else the user asked for this very submit.

That is "demanded" in a command or a call, and "watch" in `aoc watch`, which has no --force.
"""
Author = Literal["hand", "day", "bundled", "running day"]
"""A day counts as "bundled" only beside the user's own. A "running day" calls `aoc.submit`."""
Examples = Literal["pass", "fail", "guess fails", "none", "not yet run"]
"""What a part's examples have shown. With "guess fails", only guessed ones fail."""
Part1 = Literal["just earned", "wrong", "did not get through"] | None
"""What this same run made of part 1."""
SecondRun = Literal["same", "differs", "times out", "unknown"]
"""How an answer compares with what the day gives when it is run in another way."""
NO_WARNING = ""
"""Stands among the consents for a yes to the plain question."""


class Intent(NamedTuple):
    """What the user has said about submitting."""

    policy: SubmitPolicy = "demanded"
    force: bool = False
    has_params: bool = False
    """The command line changed a parameter, so the run was an experiment."""


class Evidence(NamedTuple):
    """What a run has shown for or against an answer."""

    examples: Examples = "none"
    example_answers: Collection[str] = ()
    """This part's answers for the examples."""
    expected: str | None = None
    """What the site accepted for the text that was solved, from whichever account."""
    changed_file: str | None = None
    """A file that the run has read, and that has changed since."""
    has_read_keys: bool = False
    """The day, or a debugger in it, has had the keyboard."""
    has_untried_adapter: bool = False
    """The day was called through the adapter, which has given no known answer in this run."""
    part_1: Part1 = None
    after_part_1: SecondRun = "same"
    """Part 2's answer in a process that has run part 1."""
    by_hand: SecondRun = "same"
    """What the file prints under plain Python, if it calls its parts itself."""


class Claim(NamedTuple):
    """An answer that may be submitted."""

    answer: Answer
    author: Author = "day"
    intent: Intent = Intent()
    evidence: Evidence = Evidence()

    @property
    def part(self) -> int:
        """1 or 2."""
        return self.answer.part

    @property
    def text(self) -> str | None:
        """The answer as it would be sent."""
        return self.answer.text and self.answer.text.strip()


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
    """The warning that came with each yes that the user gave to this answer, or `NO_WARNING`."""
