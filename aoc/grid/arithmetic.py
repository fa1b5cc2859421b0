"""A Field's operators, comparisons and totals."""

from collections.abc import Callable
from math import ceil, floor
from numbers import Real
from operator import add, eq, floordiv, ge, gt, index, le, lt, mod, mul, ne, sub
from typing import Any, NoReturn, Self

from aoc.grid.bits.bitplanes import as_integer, at_least, extreme, total
from aoc.grid.bits.cell_set import from_bits, retyped
from aoc.grid.bits.frame import window_on
from aoc.grid.bits.packed_numbers import Numbers, PackedNumbers
from aoc.grid.container import Container, check_findable
from aoc.grid.mask import Mask
from aoc.grid.plane.box import Box

Operand = Container[Any] | int
Bound = Container[Any] | float


class Comparison(Mask):
    """The Mask that comparing a Field returns. Using it as a boolean raises TypeError."""

    def __bool__(self) -> NoReturn:
        raise TypeError(
            "a comparison of a Field is a set of cells, not true or false: write "
            "field.between(2, 3), (a) & (b) for `and`, (a) | (b) for `or`, or len(a) > 0. "
            "To compare whole fields, or as a `key`, use Field.snapshot"
        )


class Arithmetic(Container[int]):
    """The base class of Field, with the methods that compute new values from its numbers."""

    __array_ufunc__ = None  # Otherwise a NumPy number on the left converts the field to an array.

    _stored: PackedNumbers
    _writes: Numbers
    """Writes to single cells that are not yet in `_stored`. They are packed in one batch."""
    _slice_box: Box | None
    """The box in `field[box]` if this field is such a slice, or else None."""

    @classmethod
    def _of_packed(cls, packed: PackedNumbers, slice_box: Box | None = None) -> Self:
        field = object.__new__(cls)
        field._stored = packed
        field._writes = {}
        field._slice_box = slice_box
        return field

    @classmethod
    def _of_container(cls, source: Container[Any]) -> Self:
        if isinstance(source, cls):
            return source._with(source._packed)
        if isinstance(source, Mask):
            packed = PackedNumbers(source._frame, source._frame.everywhere, [source._bits, 0])
            return cls._of_packed(packed)
        frame = source._grid or window_on(source.box)
        rows = [list(row) for row in source._values_in(frame.box)]
        return cls._of_packed(PackedNumbers.of_rows(frame, rows))

    @property
    def _packed(self) -> PackedNumbers:
        if self._writes:
            self._stored = self._stored.written(self._writes)
            self._writes = {}
        return self._stored

    def _with(self, packed: PackedNumbers) -> Self:
        return self._of_packed(packed, self._slice_box)

    def _apply(self, operation: Callable[[int, int], int], other: Any) -> Self:
        """Apply the operation on each cell where both operands have a number."""
        packed = self._packed
        if not isinstance(other, Container):
            return self._with(packed.combined(packed.constant(as_integer(other)), operation))
        operand = self._of_container(other)
        box = _shared_box(self._slice_box, operand._slice_box)
        return self._of_packed(packed.combined(operand._packed, operation), box)

    def _update(self, operation: Callable[[int, int], int], other: Any) -> Self:
        """Return the result of `+=` or the like, which keeps the cells that `other` lacks."""
        result = self._apply(operation, other)
        if not isinstance(other, Container):
            return result
        return self._with(self._packed.overlaid(result._packed))

    def __add__(self, other: Operand) -> Self:
        return self._apply(add, other)

    def __sub__(self, other: Operand) -> Self:
        return self._apply(sub, other)

    def __rsub__(self, other: int) -> Self:
        return -self + other

    def __mul__(self, other: Operand) -> Self:
        return self._apply(mul, other)

    def __floordiv__(self, other: Operand) -> Self:
        return self._apply(floordiv, other)

    def __mod__(self, other: Operand) -> Self:
        return self._apply(mod, other)

    def __iadd__(self, other: Operand) -> Self:
        return self._update(add, other)

    def __isub__(self, other: Operand) -> Self:
        return self._update(sub, other)

    def __imul__(self, other: Operand) -> Self:
        return self._update(mul, other)

    def __ifloordiv__(self, other: Operand) -> Self:
        return self._update(floordiv, other)

    def __imod__(self, other: Operand) -> Self:
        return self._update(mod, other)

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> Self:
        return self._with(self._packed.constant(0).combined(self._packed, sub))

    def __abs__(self) -> Self:
        flipped = (-self)._packed.only_on(packed_mask(self < 0))
        return self._with(self._packed.overlaid(flipped))

    def map(self, convert: Callable[[int], int]) -> Self:
        """Return a new field with `convert` applied to every number. It must return integers.

        >>> from aoc.grid import Field
        >>> Field.filled(2, 1, 3).map(lambda number: number**2).rows()
        [[9, 9]]
        """
        return self._apply(lambda number, _: as_integer(convert(number)), 0)

    # Totals.

    def sum(self) -> int:
        """Return the sum of the numbers. To sum a part of the field, write `field[box].sum()`.

        >>> from aoc.grid import Field
        >>> Field.filled(3, 2, 5).sum()
        30
        """
        if self._packed.background:
            raise ValueError("this field has endlessly many numbers: write field[box].sum()")
        return total(self._packed.planes, self._packed.cells)

    def min(self) -> int:
        """Return the least of the field's `values`.

        >>> from aoc.grid import Field, Grid
        >>> Field.of(Grid.parse("314", int)).min()
        1
        """
        return self._extreme(is_greatest=False)

    def max(self) -> int:
        """Return the greatest of the field's `values`.

        >>> from aoc.grid import Field, Grid
        >>> Field.of(Grid.parse("314", int)).max()
        4
        """
        return self._extreme(is_greatest=True)

    def _extreme(self, is_greatest: bool) -> int:
        if not self._packed.listed:
            raise ValueError("this field has no numbers, so none is the least or the greatest")
        return extreme(self._packed.planes, self._packed.listed, is_greatest)

    # Comparisons.

    def _compare(self, test: Callable[[Any, Any], bool], other: Any) -> Mask:
        if isinstance(other, Container):
            operand = self._of_container(other)
            _shared_box(self._slice_box, operand._slice_box)  # Raises for misaligned slices.
            return from_bits(Comparison, *self._packed.compared(operand._packed, test))
        rounded_down, rounded_up = _nearest_integers(other)
        packed = self._packed
        # Find >= and >. Then == is their difference, and <, <= and != are complements.
        bits = at_least(packed.planes, rounded_up, packed.cells) if test in (ge, lt, eq, ne) else 0
        if test in (gt, le, eq, ne):
            bits ^= at_least(packed.planes, rounded_down + 1, packed.cells)
        if test in (lt, le, ne):
            bits ^= packed.cells
        return from_bits(Comparison, packed.frame, bits)

    def __ge__(self, other: Bound) -> Mask:
        return self._compare(ge, other)

    def __gt__(self, other: Bound) -> Mask:
        return self._compare(gt, other)

    def __le__(self, other: Bound) -> Mask:
        return self._compare(le, other)

    def __lt__(self, other: Bound) -> Mask:
        return self._compare(lt, other)

    def __eq__(self, other: Bound) -> Mask:  # type: ignore[override]
        return self._compare(eq, other)

    def __ne__(self, other: Bound) -> Mask:  # type: ignore[override]
        return self._compare(ne, other)

    def between(self, least: Bound, most: Bound) -> Mask:
        """Return a Mask of the cells whose number is from `least` to `most`, both included.

        >>> from aoc.grid import Field, Grid
        >>> print(Field.of(Grid.parse("1234", int)).between(2, 3))
        .##.
        """
        return retyped(Comparison, (self >= least) & (self <= most))

    def mask(self, *values: int) -> Mask:  # noqa: D102
        check_findable(values, cells=lambda: [0])
        bits = 0
        for value in values:
            bits |= (self == value)._bits
        return from_bits(Mask, self._packed.frame, bits)

    def where(self, test: Callable[[int], object]) -> Mask:  # noqa: D102
        return retyped(Mask, self.map(lambda number: bool(test(number))) > 0)


def packed_mask(mask: Mask) -> PackedNumbers:
    """Return numbers with a 0 on each of the mask's cells, and no number elsewhere."""
    return PackedNumbers(mask._frame, mask._bits, [0])


def _shared_box(first: Box | None, second: Box | None) -> Box | None:
    """Return the slice box of `a + b` from those of `a` and `b`. One must contain the other."""
    if first is None or second is None:
        return second if first is None else first
    if first not in second and second not in first:
        step = first.left - second.left, first.top - second.top
        raise ValueError(
            f"the slices lie at {first} and {second}, and cells are matched by position: "
            f"to line them up, write .shift({step}, fill=None) after the second"
        )
    return first & second


def _nearest_integers(number: Any) -> tuple[int, int]:
    if hasattr(number, "__index__"):
        return index(number), index(number)
    if not isinstance(number, Real):
        raise TypeError(f"a Field compares with numbers, not with {number!r}")
    finite = max(min(float(number), 2.0**200), -(2.0**200))  # Infinity cannot be rounded.
    return floor(finite), ceil(finite)
