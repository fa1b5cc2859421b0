"""Summarises an input's size and contents, which often decide the algorithm."""

import re

from aoc.cli.excerpts import excerpt
from aoc.parse import ints, sections

_MOST_SECTIONS = 3
_MOST_CHARACTERS = 12
_LONG_DIGIT_RUN = re.compile("[0-9]{21}")
"""So many digits in a row are a map or a code."""


def input_shape(data: str) -> str:
    """Describe the input's lines, their width and its numbers, and show its first lines."""
    lines = data.split("\n")
    blocks = sections(data)
    widths = [len(line) for line in lines if line]
    size = f"{_counted(len(lines), 'line')} of {_span(min(widths), max(widths))} character"
    facts = [size if max(widths) == 1 else f"{size}s"]
    if len(blocks) > 1:
        facts.append(_counted(len(blocks), "section"))
    numbers = [] if _LONG_DIGIT_RUN.search(data) else ints(data)
    characters = sorted(set(data) - {"\n", " "})
    if numbers:
        facts.append(f"{_counted(len(numbers), 'number')}: {_span(min(numbers), max(numbers))}")
    elif len(characters) <= _MOST_CHARACTERS:
        facts.append(f"made of {' '.join(characters)}")
    shown = blocks if 1 < len(blocks) <= _MOST_SECTIONS else [data]
    return f"Your input: {'; '.join(facts)}\n" + "\n\n".join(
        f"    {excerpt(text)}" for text in shown
    )


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def _span(least: int, most: int) -> str:
    return f"{least:,}" if least == most else f"{least:,} to {most:,}"
