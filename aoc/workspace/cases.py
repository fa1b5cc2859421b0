"""Something to solve: an example, the user's input, or some other file."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from aoc.base.errors import Failure
from aoc.base.files import tidy
from aoc.base.solving import Source


class Case(NamedTuple):
    """A text to solve, with what is known of its answers."""

    source: Source
    name: str
    """The name that error messages use."""
    data: str
    expected: dict[int, str]
    """The known answers, by part."""
    params: dict[str, Any]
    number: int | None = None
    """Which example it is, counted from 1."""
    is_guessed: bool = False
    """Whether the example was guessed from the puzzle's page, and so may be wrong."""
    skip: str | None = None
    """Why an example is not run."""
    why_wrong: Callable[[int, str], str | None] | None = None
    """Given a part and an answer, returns why the site's verdicts rule the answer out."""
    is_piece: bool = False
    """An example that `aoc compare` saved, by the comment above it."""
    is_guest: bool = False
    """The input of an account that `--account` names, which is not the workspace's own."""

    @property
    def is_retired(self) -> bool:
        """Return whether this guessed example proved wrong. It is kept to stop another guess."""
        return self.is_guessed and self.skip is not None

    def with_params(self, params: dict[str, Any]) -> "Case":
        """Return the case with more parameters, which void an input's answers and verdicts."""
        known = self.expected if self.source == "example" else {}
        return self._replace(params=self.params | params, expected=known, why_wrong=None)

    def parts_among(self, parts: Sequence[int]) -> list[int]:
        """Return the parts to run. An example with answers runs only for their parts."""
        if self.source == "example" and self.expected:
            return [part for part in parts if part in self.expected]
        return list(parts)


def text_case(source: Source, name: str, text: str) -> Case:
    """Return a Case for the text of a file, or raise a Failure if the text is empty."""
    data = tidy(text)
    if not data.strip():
        raise Failure(f"{name}: line 1, column 1: the input is empty.")
    return Case(source, name, data, {}, {})
