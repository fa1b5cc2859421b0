"""The format in which the runner's processes write to each other: a named tuple on each line.

The pipes carry the records in `messages.py`, and a call's journal holds those in `journal.py`.
"""

import pickle
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T", bound=tuple[object, ...])

_MARK = b"\0aoc:"
"""Captured output shares a pipe with the reports, so this shows where a record starts."""


def encode(record: tuple[object, ...]) -> bytes:
    """Encode a record as one line."""
    # Pickle would import the record's class, and with it a helper of the user's named `aoc`.
    return _MARK + b2a_base64(pickle.dumps((type(record).__name__, *record)))


def plain_length(unfinished: bytearray) -> int:
    """Return how many leading bytes of an unfinished line cannot belong to a record."""
    start = unfinished.find(_MARK)
    return max(len(unfinished) - len(_MARK), 0) if start < 0 else start


class Decoder(Generic[T]):
    """Reads lines that hold records of the given classes."""

    def __init__(self, classes: Iterable[type[T]]) -> None:
        self._classes = {cls.__name__: cls for cls in classes}

    def split(self, line: bytes) -> tuple[bytes, T | None]:
        """Split a line into the printed output and the record that ends the line, if any."""
        printed, mark, encoded = line.rpartition(_MARK)
        if not mark:
            return line, None
        printed = printed.partition(_MARK)[0]  # The rest is a record that a signal cut short.
        try:
            name, *fields = pickle.loads(a2b_base64(encoded))
        except (ValueError, EOFError, pickle.UnpicklingError):
            return printed, None
        return printed, self._classes[name](*fields)

    def records(self, lines: Iterable[bytes]) -> Iterator[T]:
        """Yield the complete records in the lines."""
        for line in lines:
            _, record = self.split(line)
            if record is not None:
                yield record
