"""What the examples have shown about each part."""

from collections import defaultdict
from collections.abc import Sequence

from aoc.actions.events import Checked
from aoc.actions.facts import Examples
from aoc.actions.solving import Result
from aoc.workspace.cases import Case


class Checks:
    """The examples' results so far. If they are not `wanted`, none is ever due."""

    def __init__(self, *, wanted: bool) -> None:
        self._are_wanted = wanted
        self.has_part_2 = True
        """False while part 2 is locked, when no example can check it."""
        self._runs: defaultdict[int, list[tuple[Case, Result]]] = defaultdict(list)
        self._skipped: set[int | None] = set()

    def add(self, case: Case, result: Result) -> None:
        """Record what an example gave."""
        self._runs[result.part].append((case, result))

    def forget(self, part: int) -> None:
        """Make the part's examples due again."""
        self._runs[part] = []

    def drop(self, cases: Sequence[Case], part: int) -> None:
        """Stop holding those examples against the part."""
        self._runs[part] = [
            (case, result) for case, result in self._runs[part] if case not in cases
        ]

    def has_guessed_examples(self, part: int) -> bool:
        """Whether the part has run on an example that we guessed."""
        return any(case.is_guessed for case, _ in self._runs[part])

    def parts_due(self, case: Case, parts: Sequence[int]) -> list[int]:
        """Those of the parts that the example is for, and has not yet been run for."""
        if case.skip or not self._are_wanted:
            return []
        done = [_run_key(ran, part) for part in parts for ran, _ in self._runs[part]]
        return [part for part in case.parts_among(parts) if _run_key(case, part) not in done]

    def answers(self, part: int, unlike: str) -> set[str]:
        """What the part gave for the examples whose text is not that one."""
        texts = (result.answer.text for case, result in self._runs[part] if case.data != unlike)
        return {text.strip() for text in texts if text}

    def skip(self, case: Case) -> bool:
        """Record that the example is skipped. Returns True the first time."""
        is_new = case.number not in self._skipped
        self._skipped.add(case.number)
        return is_new

    def summary(self, parts: Sequence[int]) -> Checked:
        """What the examples of those parts have shown."""
        scores = {}
        for part in parts:
            verdicts = [result.verdict for _, result in self._runs[part]]
            if judged := len(verdicts) - verdicts.count("unchecked"):
                scores[part] = verdicts.count("correct"), judged
        unlocked = [part for part in parts if part == 1 or self.has_part_2]
        return Checked(scores, [part for part in unlocked if self.state(part) == "none"])

    @property
    def bad_parts(self) -> set[int]:
        """The parts that were wrong or crashed on an example."""
        return {result.part for runs in self._runs.values() for _, result in runs if result.is_bad}

    def failures_on_guesses(self, part: int) -> list[tuple[Case, Result]]:
        """Return each guess from the page that the part has failed, with what it gave."""
        failed = [case for case in self.failed_cases(part) if case.is_guessed and not case.is_piece]
        return [(case, result) for case, result in self._runs[part] if case in failed]

    def unanswered(self, part: int) -> list[Case]:
        """The examples that have an answer for the part, and got none from it."""
        return [
            case
            for case, result in self._runs[part]
            if result.expected is not None and not result.is_written
        ]

    def failed_cases(self, part: int) -> list[Case]:
        """A part that gives no answer for an example that has one fails it."""
        bad = [case for case, result in self._runs[part] if result.is_bad]
        return bad + self.unanswered(part)

    def state(self, part: int) -> Examples:
        """What the examples say of the part."""
        if failed := self.failed_cases(part):
            return "guess fails" if all(case.is_guessed for case in failed) else "fail"
        verdicts = [result.verdict for _, result in self._runs[part]]
        return "pass" if "correct" in verdicts else "none"


def _run_key(case: Case, part: int) -> object:
    """All that makes one run of an example differ from another."""
    # The parameters are compared as text, since nan does not equal nan.
    return case.number, case.data, repr(case.params), part, case.expected.get(part)
