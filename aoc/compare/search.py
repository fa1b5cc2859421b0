"""The order of one part's search: the examples, the whole input, and then pieces of it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import Any

from aoc.base.errors import Interrupted
from aoc.compare.finding import (
    Finding,
    Piece,
    Trial,
    is_same_outcome,
    text_of,
    why_no_answer,
    without_message,
    without_numbers_of,
)
from aoc.compare.narrowing import Narrowing, case_of
from aoc.compare.pieces.grow import PieceResult, grow, sample
from aoc.compare.pieces.structure import Structure
from aoc.compare.saving import is_private
from aoc.compare.trials import OutOfTime, Trials
from aoc.runner.job import Answer
from aoc.workspace.cases import Case
from aoc.workspace.days import Day

_FIRST_SECONDS = 3.0
"""The first timeout for the whole input. A slower solution is tried on small pieces."""
_PATIENT_SHARE = 1 / 10
"""The share of the part's time that the input gets before it is searched for a hang."""
_START_UP_SHARE = 1 / 5
"""The share of the part's time that an example or the smallest piece gets."""
_SLOW_SHARE = 2 / 3
"""The share of the remaining time that the input gets if large pieces are slow too."""
_QUICK_SECONDS = 0.2
_GROWING_SECONDS = 1.0
_PRINTING_SECONDS = 1.0
_SAMPLES = 6


class Search:
    """The search for a piece in one part. At a timeout or Ctrl-C it returns what it has so far."""

    def __init__(self, trials: Trials, whole: Case, examples: Sequence[Case]) -> None:
        self._trials = trials
        self._whole = whole
        self._examples = examples
        self._narrowing = Narrowing(trials)
        self._part = trials.progress.part
        self._first_limit = min(_FIRST_SECONDS, trials.seconds_left / 3)
        self._patient_limit = max(self._first_limit, trials.seconds_left * _PATIENT_SHARE)
        self._small_limit = max(self._first_limit, trials.seconds_left * _START_UP_SHARE)
        self._finding = Finding(self._part, trials.theirs.day if trials.theirs else None)
        self._other_whole_answer: str | None = None

    def run(self) -> Finding:
        """Search for a piece, check it by running it again, and return the finding."""
        for step in self._search, self._check_piece:
            try:
                step()
            except OutOfTime:
                self._update(stopped_by="timeout")
            except (Interrupted, KeyboardInterrupt):
                self._update(stopped_by="interrupt")
        return self._finding

    @cached_property
    def _structure(self) -> Structure:
        return Structure.of(self._whole.data, [case.data for case in self._examples])

    def _update(self, **news: Any) -> None:
        self._finding = self._finding._replace(**news)

    def _search(self) -> None:
        """Try the examples and the whole input, and then shrink the input that shows a problem."""
        differing = self._try_examples()
        self._narrowing.record("differs", next(iter(differing), None))  # The time may run out.
        whole = self._try_whole(self._first_limit if self._trials.theirs else self._patient_limit)
        self._narrowing.record("differs", _example_to_report(differing, whole))
        if self._narrowing.best:
            return
        if whole.timed_out and not self._trials.start_up:
            self._trials.measure_start_up(case_of(self._smallest_piece()), self._small_limit)
            if self._trials.theirs and self._trials.start_up > self._first_limit / 3:
                whole = self._try_whole(self._first_limit)
        if self._finding.whole == "failed" and whole.theirs and text_of(whole.mine) is not None:
            self._explain_their_failure(whole.theirs)
        if self._finding.whole == "unfinished":
            whole = self._search_unfinished(whole)
        if self._narrowing.best:
            return
        if whole.differs and self._ignores_text(whole):
            self._narrowing.record("differs", None)
            self._update(ignores_text=True)
        elif whole.differs:
            self._narrow_difference(whole, self._structure)
        elif whole.mine.fault_kind in ("error", "exhausted"):
            self._narrowing.crash(whole, self._structure)

    def _search_unfinished(self, whole: Trial) -> Trial:
        """Search an input that timed out, and return the last trial of that whole input."""
        least_seconds = 0.0
        seems_to_hang = whole.mine.timed_out and self._is_quick_on_a_large_piece()
        if self._trials.theirs and not seems_to_hang:
            grown, least_seconds = self._grow()
            if grown and self._narrowing.best:
                self._narrow_difference(self._narrowing.best, grown)
                return whole
        if whole.mine.timed_out and not seems_to_hang:
            # The day may only be slow, and a correct day may never end on an invalid piece.
            whole = self._try_whole(self._trials.seconds_left * _SLOW_SHARE)
        elif whole.mine.timed_out and self._trials.theirs:
            whole = self._try_whole(self._patient_limit)
        if whole.mine.timed_out:
            self._narrowing.hang(whole, self._structure, self._patient_limit)
        left = self._trials.seconds_left
        least_seconds = max(least_seconds, whole.seconds)
        if whole.timed_out and not self._narrowing.best and least_seconds < left:
            return self._try_whole(left)
        return whole

    def _is_quick_on_a_large_piece(self) -> bool:
        limit = _QUICK_SECONDS + 2 * self._trials.start_up
        for seed in range(_SAMPLES):
            piece = sample(self._structure, len(self._whole.data) // 3, Random(seed)).text
            trial = self._trials.run(case_of(piece), limit, runs_other_if=lambda _: False)
            if text_of(trial.mine):
                return True
        return False

    def _try_examples(self) -> list[Trial]:
        """Run the examples, which also locate a script's answer. Return the trials that differ."""
        differing = []
        for case in self._examples:
            if case.parts_among([self._part]):
                trial = self._trials.measure_start_up(case, self._small_limit)
                if trial.timed_out:
                    break
                if trial.differs:
                    differing.append(trial)
        return differing

    def _try_whole(self, seconds: float) -> Trial:
        trials = self._trials
        limit = min(seconds + 2 * trials.start_up, 0.9 * trials.seconds_left)
        trial = trials.run(self._whole, limit, runs_other_if=lambda mine: mine.text or mine.fault)
        self._other_whole_answer = trial.their_text
        self._update(obstacle=None, guessed=self._day_with_guess(trial))
        if text_of(trial.mine) is None:
            self._update(whole=why_no_answer(trial.mine), obstacle=(trials.mine.day, trial.mine))
        elif trial.theirs is None:
            self._update(whole="answered")
        elif self._other_whole_answer is None:
            obstacle = self._finding.other, without_message(trial.theirs)
            self._update(whole=why_no_answer(trial.theirs), obstacle=obstacle)
        else:
            self._update(whole="agrees" if trial.agrees else "differs")
        return trial

    def _explain_their_failure(self, failure: Answer) -> None:
        """Reproduce the other's failure on a small text, whose message is safe to show."""
        text = self._examples[0].data if self._examples else self._smallest_piece()
        if text != self._whole.data:
            trial = self._trials.run(case_of(text), self._small_limit, runs_other_if=lambda _: True)
            small = trial.theirs
            if small and is_same_outcome(failure, small):
                self._update(obstacle=(self._finding.other, without_numbers_of(failure, small)))

    def _grow(self) -> tuple[Structure | None, float]:
        """Look for a piece that differs by growing pieces, for up to half of the time left.

        Return that piece or None, and an estimate of the fewest seconds that the input needs.
        """
        seconds = min(_GROWING_SECONDS, self._first_limit)
        reserved = self._trials.seconds_left / 2
        least_seconds = 0.0

        def outcome(piece: str) -> PieceResult:
            nonlocal least_seconds
            if self._trials.seconds_left < reserved:
                raise OutOfTime
            limit = seconds + 2 * self._trials.start_up
            trial = self._trials.run(case_of(piece), limit, runs_other_if=text_of)
            if trial.differs:
                self._narrowing.record("differs", trial)
                return "differs"
            if trial.agrees:
                self._update(agreed=[*self._finding.agreed, len(piece)])
                return "agrees"
            if trial.timed_out:
                least_seconds = max(least_seconds, seconds * len(self._whole.data) / len(piece))
                return "slow"
            return "invalid"

        grown = None
        with suppress(OutOfTime):
            grown = grow(self._structure, outcome)
        return grown, least_seconds if self._finding.agreed else 0.0

    def _narrow_difference(self, start: Trial, structure: Structure) -> None:
        narrowing = self._narrowing
        narrowing.difference(start, structure)
        assert narrowing.best
        # An answer that varies on a piece alone shows that the piece is not a valid input.
        if self._trials.unstable(narrowing.best) and not self._trials.unstable(start):
            narrowing.difference(start, structure, checks_each=True)

    def _ignores_text(self, whole: Trial) -> bool:
        """Return whether the other gives one answer for all texts, as with a compiled-in input."""
        narrowing = self._narrowing
        narrowing.record("differs", whole)
        users_answers = {text_of(whole.mine)}
        for seed in range(_SAMPLES):
            case = case_of(self._smallest_piece(seed))
            limit = narrowing.limit
            trial = self._trials.run(
                case, limit, runs_other_if=lambda _: True, their_limit=narrowing.their_limit
            )
            if trial.their_text != self._other_whole_answer:
                return False
            users_answers.add(text_of(trial.mine))
        return len(users_answers) > 1

    def _day_with_guess(self, trial: Trial) -> Day | None:
        if trial.theirs and trial.theirs.is_guess:
            return self._finding.other
        return self._trials.mine.day if trial.mine.is_guess else None

    def _smallest_piece(self, seed: int = 0) -> str:
        return sample(self._structure, 0, Random(seed)).text

    def _check_piece(self) -> None:
        """Put the best piece in the finding, see that it repeats, and add what the day prints."""
        trial = self._narrowing.best
        if trial is None:
            return
        piece = self._piece_of(trial)
        self._update(piece=piece, guessed=self._day_with_guess(trial))
        piece = piece._replace(unstable=self._trials.unstable(trial), is_checked=True)
        self._update(piece=piece)
        seconds = 2 * self._trials.start_up if trial.mine.timed_out else self._narrowing.limit
        printed = self._trials.mine.printed(trial.case, self._part, seconds + _PRINTING_SECONDS)
        self._update(piece=piece._replace(printed=printed))

    def _piece_of(self, trial: Trial) -> Piece:
        text = trial.case.data
        other_answer = trial.their_text
        is_unsolved = self._part not in self._whole.expected
        is_whole = text == self._whole.data
        gives_away = is_whole or (is_unsolved and other_answer == self._other_whole_answer)
        is_hidden = other_answer is not None and gives_away and is_private(self._whole)
        shown = None if is_hidden else other_answer
        symptom = self._narrowing.symptom
        return Piece(symptom, text, trial.mine, shown, is_hidden, trial.case.number, is_whole)


def _example_to_report(differing: Sequence[Trial], whole: Trial) -> Trial | None:
    """Return an example on which the solutions differ, unless the whole input shows more.

    A stranger's solution often works only at the input's size, so an example that it alone gets
    wrong counts only if it is too slow for the input.
    """
    if whole.differs or whole.mine.fault_kind == "error":
        return None
    other_timed_out = whole.theirs is not None and whole.theirs.timed_out
    return next((trial for trial in differing if other_timed_out or not trial.is_mine_right), None)
