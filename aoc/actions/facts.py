"""The inputs of `decide`: the claim that an answer is right, and the state of the account."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from aoc.runner.job import Answer
from aoc.site.guesses import Guess

SubmitPolicy = Literal["never", "ask", "always", "demanded", "watch"]
"""The value of the `submit` setting, unless the user explicitly asked to submit.

An explicit submit is "watch" in `aoc watch`, which has no --force, and otherwise "demanded".
"""
Author = Literal["hand", "day", "bundled", "running day"]
"""A day counts as "bundled" only beside the user's own. A "running day" calls `aoc.submit`."""
Examples = Literal["pass", "fail", "guess fails", "none", "not yet run"]
"""The verdict of a part's examples. With "guess fails", only guessed ones fail."""
Part1 = Literal["just earned", "wrong", "did not get through"] | None
"""The outcome of submitting part 1 in the same run."""
SecondRun = Literal["same", "differs", "times out", "unknown"]
"""How an answer compares with what the day gives when it is run in another way."""
NO_WARNING = ""
"""The entry in `consents` for a yes to a question that had no warning."""


class Intent(NamedTuple):
    """The user's options for submitting."""

    policy: SubmitPolicy = "demanded"
    force: bool = False
    has_params: bool = False
    """The command line changed a parameter, so the run was an experiment."""


class Evidence(NamedTuple):
    """The facts from a run that count for or against an answer."""

    examples: Examples = "none"
    example_answers: Collection[str] = ()
    """This part's answers for the examples."""
    expected: str | None = None
    """The answer that the site accepted for the solved text, from any account."""
    changed_file: str | None = None
    """A file that the run has read, and that has changed since."""
    has_read_keys: bool = False
    """The day, or a debugger in it, has had the keyboard."""
    has_untried_adapter: bool = False
    """The day was called through the adapter, which has given no known answer in this run."""
    part_1: Part1 = None
    after_part_1: SecondRun = "same"
    """How part 2's answer compares in a process that has run part 1."""
    by_hand: SecondRun = "same"
    """How the file's output under plain Python compares, if it calls its parts itself."""


class Claim(NamedTuple):
    """An answer that may be submitted, with its author, the user's options and the evidence."""

    answer: Answer
    author: Author = "day"
    intent: Intent = Intent()
    evidence: Evidence = Evidence()

    @property
    def part(self) -> int:
        """Return the part that the answer is for."""
        return self.answer.part

    @property
    def text(self) -> str | None:
        """Return the answer as it would be sent, without surrounding whitespace."""
        return self.answer.text and self.answer.text.strip()


class AccountState(NamedTuple):
    """The known state of the account, and the progress of the submit."""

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
    """The site has just refused a guess as too soon, and there has been no wait since."""
    has_read_page: bool = False
    can_ask: bool = False
    can_wait: bool = False
    consents: Collection[str] = ()
    """The warning that came with each yes that the user gave to this answer, or `NO_WARNING`."""
