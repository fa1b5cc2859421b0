"""The structure that a piece must keep: whatever holds throughout the input and the examples."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from aoc.compare.pieces.grids import GridStructure, Lines, is_grid
from aoc.compare.pieces.lines import ENOUGH, LineStructure, punctuation, tokens

_MOST_SECTIONS = 3
"""More sections than these are records, such as passports or tiles."""
_SERIAL_NUMBER = re.compile(r"^(\W*[^\W\d]+ +|(?=\d+:))(\d+)")


class TextSection(NamedTuple):
    """A block between blank lines, with what a piece keeps of it."""

    lines: Lines
    line_structure: LineStructure
    grid: GridStructure | None
    is_fixed: bool
    """Whether every piece has this section."""
    has_fixed_height: bool
    fixed_lines: frozenset[str]
    opening: str | None
    """The token with which the section must start, if any."""
    first_number: int | None
    """Where the count starts, if its lines are numbered as `Game 1` is."""


class Structure(NamedTuple):
    """A text or a piece of it, as its sections."""

    sections: Sequence[TextSection]
    has_records: bool
    """Whether the text has any number of sections of one kind."""
    first_number: int | None
    """Where the count starts, if its sections are numbered as `Monkey 0` is."""
    defined: frozenset[str]
    """The names that one line of the whole text defines, and another refers to."""

    @staticmethod
    def of(text: str, examples: Sequence[str] = ()) -> "Structure":
        """Infer the structure of a whole text, with the help of examples that are valid inputs."""
        blocks = _split_sections(text)
        samples = [_split_sections(example) for example in examples if example.strip()]
        same_length = [sample for sample in samples if len(sample) == len(blocks)]
        has_records = len(blocks) > _MOST_SECTIONS and not (samples and same_length == samples)
        if has_records:
            sections = _records(blocks, [lines for sample in samples for lines in sample])
        else:
            sections = [
                _section(lines, [sample[number] for sample in same_length])
                for number, lines in enumerate(blocks)
            ]
        first_number = _first_number([lines[0] for lines in blocks])
        return Structure(sections, has_records, first_number, _defined_names(sections))

    @property
    def text(self) -> str:
        """Return the text, with numbered lines and sections renumbered to leave no gaps."""
        # A solution may use a line's index in place of its number.
        blocks = [_renumbered(section.lines, section.first_number) for section in self.sections]
        heads = _renumbered([lines[0] for lines in blocks], self.first_number)
        return "\n\n".join(
            "\n".join([head, *lines[1:]]) for head, lines in zip(heads, blocks, strict=True)
        )


def _split_sections(text: str) -> list[Lines]:
    return [tuple(block.split("\n")) for block in re.split(r"\n{2,}", text.strip("\n"))]


def _section(
    lines: Lines, examples: Sequence[Lines], structure: LineStructure | None = None
) -> TextSection:
    """Infer a section's structure. `examples` are the same section of each example."""
    grid = GridStructure(lines, examples) if is_grid(lines) else None
    if examples:
        has_fixed_height = all(len(other) == len(lines) for other in examples)
    else:  # A pair of lines is mostly two wires, or a time above a distance.
        has_fixed_height = len(lines) == 2 and not grid
    return TextSection(
        lines,
        structure or LineStructure(_without_headings([lines]), _without_headings(examples)),
        grid,
        is_fixed=True,
        has_fixed_height=has_fixed_height,
        fixed_lines=frozenset() if grid else _fixed_lines_of(lines, examples),
        opening=None if grid else _opening_of(lines, examples),
        first_number=_first_number(lines),
    )


def _records(blocks: Sequence[Lines], examples: Sequence[Lines]) -> list[TextSection]:
    """Infer the structure of many similar blocks, such as bingo boards.

    A block that is like no other, such as the draws above the boards, is kept in every piece.
    """
    kinds = Counter(map(_kind_of, blocks))
    heights = Counter(map(len, blocks))
    is_special = [
        kinds[_kind_of(lines)] == 1 and (number in (0, len(blocks) - 1) or _is_heading(lines[0]))
        for number, lines in enumerate(blocks)
    ]
    records = [lines for lines, special in zip(blocks, is_special, strict=True) if not special]
    structure = LineStructure(
        _without_headings(records or blocks),
        _without_headings([lines for lines in examples if kinds[_kind_of(lines)] > 1]),
    )
    return [
        _section(lines, [])
        if special
        else _section(lines, [], structure)._replace(
            is_fixed=False, has_fixed_height=heights[len(lines)] >= len(records), opening=None
        )
        for lines, special in zip(blocks, is_special, strict=True)
    ]


def _defined_names(sections: Sequence[TextSection]) -> frozenset[str]:
    lines = [(section.line_structure, line) for section in sections for line in section.lines]
    counts = Counter(name for structure, line in lines for name in structure.names_in(line))
    defined = filter(None, (structure.name_defined_by(line) for structure, line in lines))
    return frozenset(name for name in defined if counts[name] > 1)


def _without_headings(sections: Sequence[Lines]) -> list[str]:
    return [
        line
        for lines in sections
        for line in (lines[1:] if _is_heading(lines[0]) and len(lines) > 1 else lines)
    ]


def _kind_of(lines: Lines) -> object:
    if _is_heading(lines[0]):
        return re.sub(r"\d+", "", lines[0])
    return "grid" if is_grid(lines) else punctuation(lines[0])


def _is_heading(line: str) -> bool:
    return line.endswith((":", " ---"))


def _fixed_lines_of(lines: Lines, examples: Sequence[Lines]) -> frozenset[str]:
    """Return the first and the last line, if it is a title or is punctuated unlike the rest."""
    fixed = set()
    if _is_heading(lines[0]) or (examples and all(other[0] == lines[0] for other in examples)):
        fixed.add(lines[0])
    if len(lines) > _MOST_SECTIONS:
        inner = list(map(punctuation, lines[1:-1]))
        in_all, in_any = frozenset.intersection(*inner), frozenset.union(*inner)
        ends = lines[0], lines[-1]
        fixed |= {line for line in ends if not in_all <= punctuation(line) <= in_any}
    return frozenset(fixed)


def _opening_of(lines: Lines, examples: Sequence[Lines]) -> str | None:
    """Return the token with which the section must start, such as `mask`, or None."""
    opening = first_token(lines[0])
    if opening is None or opening[-1].isdigit():
        return None
    if examples:
        return opening if all(first_token(other[0]) == opening for other in examples) else None
    first_marks = punctuation(lines[0])
    openings = {first_token(line) for line in lines if punctuation(line) == first_marks}
    return opening if openings == {opening} and len(lines) >= ENOUGH else None


def first_token(line: str) -> str | None:
    """Return the line's first word, number or punctuation mark, or None if it is blank."""
    return next(iter(tokens(line)), None)


def _first_number(lines: Sequence[str]) -> int | None:
    """Return 0 or 1 if the lines are numbered in order from there, or else None."""
    found = [match[2] if (match := _SERIAL_NUMBER.match(line)) else "" for line in lines]
    for first in 0, 1:
        if len(lines) > 1 and found == list(map(str, range(first, first + len(lines)))):
            return first
    return None


def _renumbered(lines: Sequence[str], first: int | None) -> Sequence[str]:
    if first is None:
        return lines
    return [_SERIAL_NUMBER.sub(rf"\g<1>{number}", line) for number, line in enumerate(lines, first)]
