"""Gathering the facts about an answer, for `decide` to judge."""

from contextlib import suppress
from functools import cached_property

from aoc.actions.checks import Checks
from aoc.actions.decision import AfterPart1, Author, Claim, Part1, SubmitPolicy
from aoc.actions.solving import Result
from aoc.base.answers import answer_text, why_no_answer
from aoc.base.errors import Failure
from aoc.base.files import short
from aoc.runner.parent.dependencies import Dependencies
from aoc.workspace.cases import Case
from aoc.workspace.days import Day, has_own_days
from aoc.workspace.examples_file import read_examples
from aoc.workspace.settings import Workspace


def claim_for(part: int, value: object, author: Author, *, force: bool) -> Claim:
    """The claim for a value that no day of ours has just given."""
    answer = None if value is None else answer_text(value).strip()
    return Claim(part, answer, "demanded", force, why_no_answer(value), author)


def example_answers(examples: list[Case], part: int, text: str | None) -> set[str]:
    """The part's answers for those examples that are not the very text that was solved."""
    others = (case for case in examples if case.data != text)
    return {case.expected[part].strip() for case in others if part in case.expected}


class RunFacts:
    """What one run has learned that bears on its answers."""

    def __init__(
        self, workspace: Workspace, day: Day, checks: Checks, dependencies: Dependencies
    ) -> None:
        self._workspace, self._day = workspace, day
        self._checks, self._dependencies = checks, dependencies
        self.part_1: Part1 = None
        self.after_part_1: AfterPart1 = "same"

    def claim(
        self, result: Result, text: str, policy: SubmitPolicy, *, force: bool, has_params: bool
    ) -> Claim:
        """The claim for a result on that text, as the examples and the files stand now."""
        answer, part, examples = result.answer, result.part, list[Case]()
        with suppress(Failure):  # With --no-examples, a broken file stops nothing.
            examples = read_examples(self._day)
        is_due = any(self._checks.parts_due(case, [part]) for case in examples)
        author: Author = "script" if "script" in answer.origin else "day"
        given = self._checks.answers(part, unlike=text)
        changed = self._dependencies.changed_file()
        claim = Claim(
            part,
            answer.text and answer.text.strip(),
            policy,
            force,
            unfit=answer.unfit,
            author="bundled" if self._is_bundled_among_own else author,
            examples="not yet run" if is_due else self._checks.state(part),
            expected=result.expected,
            example_answers=example_answers(examples, part, text) | given,
            has_params=has_params,
            has_crashed=answer.error is not None,
            is_guess=answer.is_guess,
            is_in_place=answer.origin == "in place",
            changed_file=short(changed) if changed else None,
        )
        if part == 2:
            return claim._replace(part_1=self.part_1, after_part_1=self.after_part_1)
        return claim

    @cached_property
    def _is_bundled_among_own(self) -> bool:
        return self._day.is_bundled and has_own_days(self._workspace)
