"""`aoc run` for one day."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from aoc.base.errors import Failure
from aoc.cli.feed import Feed
from aoc.cli.output import notice, short
from aoc.cli.report import Report
from aoc.runner.cases import Case, read_examples
from aoc.runner.days import Day
from aoc.runner.solve import Result, Solver, solve


class DayRun(NamedTuple):
    day: Day
    parts: Sequence[int]
    report: Report
    solver: Solver = solve
    params: dict[str, Any] | None = None
    """From the command line. They apply to what is run for its own sake, not as a check."""

    def results(self, cases: Sequence[Case]) -> Iterator[Result]:
        for case in cases:
            if self.params:
                known = case.expected if case.source == "example" else {}
                case = case._replace(params=case.params | self.params, expected=known)
            if parts := case.parts_among(self.parts):
                yield from self.solver(self.day, case, parts)

    def examples_only(self) -> None:
        self.report.heading(self.day, examples_only=True)
        cases = read_examples(self.day)
        if not any(case.parts_among(self.parts) for case in cases):
            notice(f"There is no example to run in {short(self.day.examples_path)}.")
        self.report.examples(self.results(cases), briefly=False)

    def check_examples(self) -> set[int]:
        """The parts that fail an example."""
        results = self._replace(params=None).results(read_examples(self.day))
        return self.report.examples((r._replace(profile=None) for r in results), briefly=True)

    def answers(self, case: Case) -> None:
        for result in self.results([case]):
            self.report.show(result)
            self.report.record(result)

    def own_input(self, feed: Feed, habit: str, *, demanded: bool, force: bool) -> None:
        """Check the examples, then solve the input and submit as `habit` says."""
        case = feed.input_for(self.day.date)
        if case is None:
            if demanded:
                raise Failure(f"There is nothing to submit. {feed.how_to_get(self.day.date)}")
            self.examples_only()
            notice(feed.how_to_get(self.day.date))
            return
        self.report.heading(self.day)
        failed = self.check_examples()
        if force:
            failed, self.report.has_failed = set(), False
        if habit == "never":
            self.answers(case)
            return
        from aoc.cli.submitter import Submitter

        submitter = Submitter(feed, case.data, habit == "ask", failed)
        any_written = False
        for result in self.results([case]):
            self.report.show(result)
            any_written |= result.is_written
            # An unwritten part 2 is normal. It is a refusal only if nothing else was asked for.
            is_last_hope = demanded and not any_written and result.part == self.parts[-1]
            is_news = result.is_written and (demanded or result.expected is None)
            judged, said = submitter.consider(result) if is_news or is_last_hope else (result, None)
            self.report.record(judged, said)
        self.report.has_failed |= submitter.has_failed
