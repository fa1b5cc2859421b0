"""Gathering the facts about an answer, for `decide` to judge."""

from contextlib import suppress
from functools import cached_property

from aoc.actions.checks import Checks
from aoc.actions.facts import Author, Claim, Evidence, Intent, Part1, SecondRun
from aoc.actions.solving import Result, Solver, style_of
from aoc.base.answers import answer_text, why_unfit
from aoc.base.errors import Failure
from aoc.base.files import short
from aoc.runner.job import Answer
from aoc.workspace.cases import Case
from aoc.workspace.days import Day, has_own_days
from aoc.workspace.examples_file import read_examples
from aoc.workspace.settings import Workspace


def claim_for(part: int, value: object, author: Author, *, force: bool) -> Claim:
    """Return the claim for a value that the user submits directly, without a run."""
    text = None if value is None else answer_text(value)
    return Claim(Answer(part, text, why_unfit(value)), author, Intent("demanded", force))


def example_answers(examples: list[Case], part: int, text: str | None) -> set[str]:
    """Return the part's expected answers in the examples, except one whose text is `text`."""
    others = (case for case in examples if case.data != text)
    return {case.expected[part].strip() for case in others if part in case.expected}


class RunFacts:
    """The facts from one run that affect whether its answers are submitted."""

    def __init__(self, workspace: Workspace, day: Day, checks: Checks, solver: Solver) -> None:
        self._workspace = workspace
        self._day = day
        self._checks = checks
        self._solver = solver
        self.has_right_answer = False
        """Whether a part has given the accepted answer."""
        self.part_1: Part1 = None
        self.after_part_1: SecondRun = "same"
        self.by_hand: dict[int, SecondRun] = {}

    def claim(self, result: Result, text: str, intent: Intent) -> Claim:
        """Return the claim for a result on `text`, using the current examples and files."""
        author: Author = "bundled" if self._is_bundled_among_own else "day"
        part = result.part
        examples: list[Case] = []
        with suppress(Failure):  # With --no-examples, a broken file stops nothing.
            examples = read_examples(self._day)
        has_unrun_example = any(self._checks.parts_due(case, [part]) for case in examples)
        computed_answers = self._checks.answers(part, unlike=text)
        changed = self._solver.dependencies.changed_file()
        is_confirmed = self.has_right_answer or "pass" in map(self._checks.state, (1, 2))
        style = style_of(self._day, part)
        has_adapter = style is not None and style.kind == "adapter"
        evidence = Evidence(
            examples="not yet run" if has_unrun_example else self._checks.state(part),
            example_answers=example_answers(examples, part, text) | computed_answers,
            expected=result.expected,
            changed_file=short(changed) if changed else None,
            has_read_keys=self._solver.has_lent_keyboard,
            has_untried_adapter=has_adapter and not is_confirmed,
            by_hand=self.by_hand.get(part, "same"),
        )
        if part == 2:
            evidence = evidence._replace(part_1=self.part_1, after_part_1=self.after_part_1)
        return Claim(result.answer, author, intent, evidence)

    @cached_property
    def _is_bundled_among_own(self) -> bool:
        return self._day.is_bundled and has_own_days(self._workspace)
