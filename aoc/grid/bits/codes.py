"""Rows encoded as one Latin-1 character a cell, so that a mask is one `translate` and one `int`."""

from collections.abc import Iterable
from typing import Any

_FIRST_NUMBER = 128
_NO_CODE = 255
_CODES: dict[object, int] = {chr(code): code for code in range(_FIRST_NUMBER)}
_CODES |= {number: _FIRST_NUMBER + number for number in range(_NO_CODE - _FIRST_NUMBER)}
_NUMBER_CODES = bytes(_CODES.get(number, _NO_CODE) for number in range(256))


def coded(row: Any) -> str:
    """Encode a row of ASCII characters or of small numbers. Return "" for any other row."""
    try:
        if not isinstance(row[0], str):
            codes = bytes(row).translate(_NUMBER_CODES)
            return "" if _NO_CODE in codes else codes.decode("latin-1")
        if type(row) is str:
            text = row
        elif all(row):
            text = "".join(row)
        else:  # An empty cell could make up for a long one, and so leave the length right.
            return ""
    except (TypeError, ValueError):
        return ""
    return text if len(text) == len(row) and text.isascii() else ""


def codes_of(values: Iterable[object]) -> list[int]:
    """Return the values' codes. A value with no code is skipped, since no encoded row holds it."""
    return [_CODES[value] for value in values if value.__hash__ is not None and value in _CODES]
