"""Narrows a text that shows a fault down to the smallest piece that shows the same fault."""

from collections.abc import Callable

from aoc.compare.finding import Symptom, Trial, is_same_outcome, text_of
from aoc.compare.pieces.shrink import READABLE, shrink
from aoc.compare.pieces.structure import Structure
from aoc.compare.trials import Trials
from aoc.runner.job import Answer
from aoc.workspace.cases import Case

_TIMES_SLOWER = 2
_SPARE_SECONDS = 0.2
"""A piece gets a multiple of the time of the last one that showed the fault, and these seconds."""
_HANGING_SECONDS = 0.3
_HANG_MARGIN = 4
"""A late piece counts as hanging only while all that finish do so this many times sooner."""
_HANG_PROOF = 10
"""The last piece must still run after this many times the limit."""


class _NearMiss(Exception):
    """A piece has finished near its limit, so those that were late may just have been larger."""

    def __init__(self, seconds_for_whole: float) -> None:
        self.seconds_for_whole = seconds_for_whole


class Narrowing:
    """Keeps the `best` trial so far, since the time may run out at any moment.

    Each search starts from a trial that shows the fault, and from its text's structure.
    """

    def __init__(self, trials: Trials) -> None:
        self._trials = trials
        self.symptom: Symptom = "differs"
        self.best: Trial | None = None

    def record(self, symptom: Symptom, trial: Trial | None) -> None:
        """Make the trial the best so far, and report its size as progress."""
        self.symptom = symptom
        self.best = trial
        size = len(trial.case.data) if trial else None
        self._trials.progress = self._trials.progress._replace(size=size)

    @property
    def limit(self) -> float:
        """Return the day's timeout for the next piece, so that an endless loop costs little."""
        assert self.best
        return _TIMES_SLOWER * self.best.own_seconds + _SPARE_SECONDS

    @property
    def their_limit(self) -> float:
        """Return the other solution's timeout for the next piece."""
        assert self.best
        return _TIMES_SLOWER * self.best.their_seconds + _SPARE_SECONDS

    def difference(self, start: Trial, structure: Structure, *, checks_each: bool = False) -> None:
        """Shrink a text on which the solutions differ, keeping the day's answer too low or high.

        With `checks_each`, a piece must also give the same answers every time.
        """

        def trial_of(case: Case) -> Trial | None:
            trial = self._trials.run(
                case, self.limit, runs_other_if=text_of, their_limit=self.their_limit
            )
            if not trial.differs or trial.direction != start.direction:
                return None
            return None if checks_each and self._trials.unstable(trial) else trial

        self._shrink("differs", start, structure, trial_of)

    def crash(self, start: Trial, structure: Structure) -> None:
        """Shrink a text on which the day crashes, keeping the same exception at the same line.

        If the other solution only accepts pieces too large to read, shrinking goes on without it.
        """

        def trial_of(case: Case) -> Trial | None:
            trial = self._run_for_fault(start, case, self.limit)
            return trial if _shows_fault_of(start, trial) else None

        structure = self._shrink("crashes", start, structure, trial_of)
        if self.best and self.best.theirs and len(structure.text) > READABLE:
            self.crash(self.best._replace(theirs=None), structure)

    def hang(self, start: Trial, structure: Structure, longest: float) -> None:
        """Shrink a text on which the day hangs, with a short timeout first and then longer ones.

        `best` is None afterwards if the day is only slow, or needs the whole text to hang.
        """
        start_up = self._trials.start_up
        seconds = _HANGING_SECONDS

        def trial_of(case: Case) -> Trial | None:
            trial = self._run_for_fault(start, case, _TIMES_SLOWER * start_up + seconds)
            spent = trial.mine.seconds - start_up
            if not trial.mine.timed_out and spent > seconds / _HANG_MARGIN:
                raise _NearMiss(spent * len(start.case.data) / len(case.data))
            return trial if _shows_fault_of(start, trial) else None

        while seconds < longest:
            try:
                self._shrink("hangs", start, structure, trial_of)
            except _NearMiss as miss:
                # The size of the whole text may be enough to explain why that was late.
                if miss.seconds_for_whole > longest:
                    break
            else:
                if self.best is None or self.best is start:
                    break
                limit = start_up + min(_HANG_PROOF * seconds, longest)
                proof = self._run_for_fault(start, self.best.case, limit)
                if _shows_fault_of(start, proof):
                    self.record("hangs", proof)
                    return
            seconds *= _HANG_MARGIN
        self.record("hangs", None)

    def _run_for_fault(self, start: Trial, case: Case, limit: float) -> Trial:
        def fails_like_start(mine: Answer) -> bool:  # The other then shows if the text is valid.
            return text_of(start.theirs) is not None and is_same_outcome(start.mine, mine)

        return self._trials.run(case, limit, fails_like_start, self.their_limit)

    def _shrink(
        self,
        symptom: Symptom,
        start: Trial,
        structure: Structure,
        trial_of: Callable[[Case], Trial | None],
    ) -> Structure:
        """Return the smallest piece for which `trial_of` gives a trial, recording each as best."""

        def shows(piece: str) -> bool:
            if trial := trial_of(case_of(piece)):
                self.record(symptom, trial)
            return trial is not None

        self.record(symptom, start)
        return [structure, *shrink(structure, shows)][-1]


def case_of(piece: str) -> Case:
    """Wrap a piece's text in a Case."""
    return Case("file", "the piece", piece, {}, {})


def _shows_fault_of(start: Trial, trial: Trial) -> bool:
    """Return whether the trial fails as `start` did, on a text that is a valid input."""
    if text_of(start.theirs) is not None and text_of(trial.theirs) is None:
        return False  # The other solution answers the whole text, so this piece is invalid.
    return is_same_outcome(start.mine, trial.mine)
