"""Shrinks a text by delta debugging, and keeps its structure.

The shrinker drops sections, lines, a grid's rows and columns, and the items of lists. Fine cuts
wait until the coarse ones, in every direction, can drop nothing more.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product

from aoc.compare.pieces.chunks import Count, without_chunks
from aoc.compare.pieces.grids import SMALLEST_SIDE, GridStructure, Lines, table_columns, transposed
from aoc.compare.pieces.lines import words
from aoc.compare.pieces.lists import ItemList
from aoc.compare.pieces.references import without_dangling
from aoc.compare.pieces.structure import Structure, TextSection, first_token

_FINENESS = 4, 16, 128
"""The most chunks in a pass, round by round. A piece that needs more units is of no help."""
_SMALL_SQUARE = 8
READABLE = 600
"""The characters of a piece that can still be followed by hand."""
_ENOUGH_TRIALS = 400
"""After so many, a piece of a readable size is as good as it needs to be."""


class _GoodEnough(Exception):
    """More trials are not worth their time."""


def shrink(structure: Structure, shows: Callable[[str], bool]) -> Iterator[Structure]:
    """Yield ever shorter pieces for which `shows` is true, calling it once for each piece.

    The caller can stop at any time, and the last piece so far is then the best.
    """
    shrinker = _Shrinker(structure, shows)
    level = 0
    with suppress(_GoodEnough):
        while level < len(_FINENESS):
            size = len(shrinker.text)
            yield from (shrinker.structure for _ in shrinker.one_round(_FINENESS[level]))
            level = level + 1 if len(shrinker.text) == size else 0


class _Shrinker:
    def __init__(self, structure: Structure, shows: Callable[[str], bool]) -> None:
        self.structure = structure
        self.text = structure.text
        self._shows = shows
        self._refused: set[int] = set()
        """The hashes of the pieces for which `shows` was false."""
        self._most_chunks = 0

    @property
    def _sections(self) -> Sequence[TextSection]:
        return self.structure.sections

    def one_round(self, most_chunks: int) -> Iterator[object]:
        """Try each kind of cut once, and yield after each cut that succeeds.

        Later sections go first, since they mostly hold data, and less data needs fewer rules.
        """
        self._most_chunks = most_chunks
        fixed = {number for number, section in enumerate(self._sections) if section.is_fixed}
        count = Count(len(fixed) + 1)
        yield from without_chunks(self._sections, self._try, fixed, count, self._most_chunks)
        for drop in self._drop_rows_and_columns, self._drop_items:
            for number in reversed(range(len(self._sections))):
                yield from drop(number)

    def _try(self, sections: list[TextSection]) -> bool:
        """Adopt the sections and return True if their text is shorter and still shows the fault."""
        if any(one.opening not in (None, first_token(one.lines[0])) for one in sections):
            return False
        structure = self.structure._replace(sections=sections)
        text = structure.text
        if len(text) >= len(self.text) or hash(text) in self._refused:
            return False
        if len(self._refused) >= _ENOUGH_TRIALS and len(self.text) <= READABLE:
            raise _GoodEnough
        if not self._shows(text):
            self._refused.add(hash(text))
            return False
        self.text = text
        self.structure = structure
        return True

    def _with_lines(self, number: int, lines: Sequence[str]) -> list[TextSection]:
        sections = list(self._sections)
        sections[number] = sections[number]._replace(lines=tuple(lines))
        return sections

    def _try_lines(self, number: int, lines: Sequence[str]) -> bool:
        return self._try(self._with_lines(number, lines))

    def _drop_rows_and_columns(self, number: int) -> Iterator[object]:
        section = self._sections[number]
        grid = section.grid
        if grid is None:
            yield from self._drop_table_columns(number)
            if not section.has_fixed_height:
                yield from self._drop_lines(number)
        elif section.has_fixed_height:
            return  # A tile among tiles, or a grid of the puzzle's own size, stays whole.
        elif grid.is_square:
            yield from self._shrink_square(number, grid)
        else:
            yield from self._drop_from_grid(number, grid, tuple)
            if not grid.has_fixed_width:
                yield from self._drop_from_grid(number, grid, transposed)

    def _drop_lines(self, number: int) -> Iterator[object]:
        def accepts(kept: list[str]) -> bool:
            sections = self._with_lines(number, kept)
            if not self.structure.defined:
                return self._try(sections)
            consistent = without_dangling(sections, self.structure.defined)
            return consistent is not None and self._try(consistent)

        section = self._sections[number]
        lines = section.lines
        ends = {end for end in (0, len(lines) - 1) if lines[end] in section.fixed_lines}
        fixed = ends | self._rules_in_use(number)
        return without_chunks(lines, accepts, fixed, Count(len(ends) + 1), self._most_chunks)

    def _rules_in_use(self, number: int) -> set[int]:
        """Return the rows of the first section whose words all still occur in later sections."""
        if number > 0 or self.structure.has_records:
            return set()
        rules, *data = self._sections
        named = {word for section in data for line in section.lines for word in words(line)}
        return {row for row, rule in enumerate(rules.lines) if set() < words(rule) <= named}

    def _drop_from_grid(
        self, number: int, grid: GridStructure, orient: Callable[[Sequence[str]], Lines]
    ) -> Iterator[object]:
        """Drop rows if `orient` is `tuple`, or columns if it is `transposed`."""

        def accepts(kept: list[str]) -> bool:
            return self._try_lines(number, orient(kept))

        units = orient(self._sections[number].lines)
        fixed = grid.fixed(units)
        return without_chunks(units, accepts, fixed, Count(SMALLEST_SIDE), self._most_chunks)

    def _drop_table_columns(self, number: int) -> Iterator[object]:
        """Drop columns of the section's table, and yield after each drop that keeps the problem."""

        def accepts(kept: list[Lines]) -> bool:
            cells = zip(*map(transposed, kept), strict=True)
            return self._try_lines(number, list(map(" ".join, cells)))

        columns = table_columns(self._sections[number].lines)
        return without_chunks(columns, accepts, (), Count(), self._most_chunks)

    def _shrink_square(self, number: int, grid: GridStructure) -> Iterator[object]:
        """Drop rows and columns in pairs, so that the grid stays square. Try several pairings."""
        rotations = 3 if len(self._sections[number].lines) <= _SMALL_SQUARE else 1
        for rotation, is_reversed in product(range(rotations), (False, True)):
            lines = self._sections[number].lines
            indexes = set(range(len(lines)))
            rows = sorted(indexes - grid.fixed(lines))
            columns = sorted(indexes - grid.fixed(transposed(lines)), reverse=is_reversed)
            offset = len(columns) * rotation // rotations
            pairs = list(zip(rows, columns[offset:] + columns[:offset], strict=False))
            count = Count(SMALLEST_SIDE - (len(lines) - len(pairs)))
            accepts = partial(self._try_square, number, lines, set(pairs))
            yield from without_chunks(pairs, accepts, (), count, self._most_chunks)

    def _try_square(
        self, number: int, lines: Lines, pairs: set[tuple[int, int]], kept: list[tuple[int, int]]
    ) -> bool:
        """Try the grid without the row and the column of each pair that is not `kept`."""
        cut_rows, cut_columns = map(set, zip(*pairs.difference(kept), strict=True))
        rows = [row for y, row in enumerate(lines) if y not in cut_rows]
        columns = [column for x, column in enumerate(transposed(rows)) if x not in cut_columns]
        return self._try_lines(number, transposed(columns))

    def _drop_items(self, number: int) -> Iterator[object]:
        """Drop list items, unless so many similar lines remain that dropping lines gains more."""
        section = self._sections[number]
        alike = [one for one in self._sections if one.line_structure is section.line_structure]
        if section.grid or sum(len(one.lines) for one in alike) > self._most_chunks:
            return
        for row, line in enumerate(section.lines):
            if line not in section.fixed_lines:
                yield from self._drop_items_of_line(number, row)

    def _drop_items_of_line(self, number: int, row: int) -> Iterator[object]:
        structure = self._sections[number].line_structure
        line = self._sections[number].lines[row]
        lists = structure.lists_in(line)
        done = 0
        while done < len(lists):
            item_list = lists[done]
            done += 1
            accepts = partial(self._try_items, number, row, line, item_list)
            count = structure.count_of(item_list)
            yield from without_chunks(item_list.items, accepts, (), count, self._most_chunks)
            if self._sections[number].lines[row] != line:
                line = self._sections[number].lines[row]
                lists = structure.lists_in(line)

    def _try_items(
        self, number: int, row: int, line: str, item_list: ItemList, items: list[str]
    ) -> bool:
        section = self._sections[number]
        lines = list(section.lines)
        lines[row] = item_list.line_with(line, items)
        return section.line_structure.allows(lines[row]) and self._try_lines(number, lines)
