"""Running one day after another, for the commands that show a table."""

from collections.abc import Callable

from aoc.actions.solving import Solver
from aoc.runner.job import Task
from aoc.workspace.days import Day


class QuietSolver(Solver):
    """A solver that hides what days print, and tells the user once for each day that does."""

    def __init__(
        self, python: str | None, tell: Callable[[str], None], timeout: float | None, task: Task
    ) -> None:
        super().__init__(
            python,
            timeout=timeout,
            task=task,
            prints="parent",
            prints_aside=True,
            echo_scripts=False,
            collector=lambda *_: self._on_print,
        )
        self._tell = tell
        self._notice: str | None = None

    def start_day(self, day: Day) -> None:
        """Reset the solver for another day, so that the earlier days cannot affect it."""
        self._runner.forget_packages()
        self.start_run()
        year, number = day.puzzle
        self._notice = (
            f"The output of {day.puzzle} is hidden, but counts toward its time. "
            f"To see it, use `aoc run {year} {number}`."
        )

    def _on_print(self, _: str) -> None:
        if self._notice:
            self._tell(self._notice)
            self._notice = None
