"""A set of cells held as one integer, so that one operation moves or tests them all."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import repeat
from operator import index
from typing import Any, Self, TypeVar

from aoc.grid.bits.frame import Frame, frame_of, shared_frame, window_on
from aoc.grid.container import Container, check_findable
from aoc.grid.plane.box import Box
from aoc.grid.plane.direction import ORTHOGONAL
from aoc.grid.plane.position import Pair, Position, as_int_pair, new, one_or_many
from aoc.grid.plane.turn import Turn

U = TypeVar("U")
_SYMBOLS = str.maketrans("01", ".#")


class Mask(Container[bool]):
    """An immutable set of cells, on one grid shape or on the endless plane.

    It iterates in reading order. `&`, `|`, `^` and `-` take another mask or a Box.

    >>> corners = Mask.of(3, 2, [(0, 0), (2, 1)])
    >>> print(corners | corners.shift((1, 0)))
    ##.
    ..#
    >>> len(~corners), (2, 1) in corners
    (4, True)
    """

    def __init__(self, width: int, height: int, *cells: object) -> None:
        """An empty mask."""
        if cells:
            raise TypeError("Mask(width, height) is empty: Mask.of(width, height, cells) has cells")
        self.frame, self.bits = frame_of(width, height), 0

    @staticmethod
    def of(width: int, height: int, cells: Iterable[Pair]) -> "Mask":
        """The mask of the given cells, or of a Box. One that is off the grid raises IndexError."""
        return _placed(frame_of(width, height), cells)

    @staticmethod
    def endless(cells: Iterable[Pair] = ()) -> "Mask":
        """The cells on a plane with no edges. It grows as they move, and they keep their positions.

        >>> list(Mask.endless([(0, 0)]).shift((-1, 0), 100))
        [Position(x=-100, y=0)]
        """
        if isinstance(cells, Mask):
            frame = window_on(cells.box)
            return mask_on(frame, cells.frame.carried(cells.bits, frame))
        listed = cells if isinstance(cells, Box) else list(one_or_many(cells))
        return _placed(window_on(listed if isinstance(listed, Box) else Box.around(listed)), listed)

    @property
    def box(self) -> Box:
        frame = self.frame
        return frame.extent(frame.unusual([self.bits])) if frame.is_endless else frame.box

    @cached_property
    def digits(self) -> str:
        return self.frame.digits(self.bits)

    @cached_property
    def _digit_rows(self) -> list[str]:
        return self.frame.rows(self.digits)

    def _check_finite(self) -> None:
        if self.frame.is_endless and self.frame.is_lit_beyond(self.bits):
            raise ValueError(
                "this mask has endlessly many cells: `&` it with a Box or another mask"
            )

    def __len__(self) -> int:
        self._check_finite()
        return self.bits.bit_count()

    def __bool__(self) -> bool:
        return bool(self.bits)

    def __iter__(self) -> Iterator[Position]:
        self._check_finite()
        return self.frame.positions_in(self.digits)

    def __contains__(self, position: Pair) -> bool:
        if not self.frame.is_endless:
            try:
                x, y = position
                return x >= 0 and y >= 0 and self._digit_rows[y][x] == "1"
            except IndexError:
                return False
            except (TypeError, ValueError):
                pass  # `find` says what to write.
        found = self.frame.find(position)
        return self.frame.is_lit_beyond(self.bits) if found is None else self.digits[found] == "1"

    def __getitem__(self, position: Pair) -> bool:
        if (found := self.get(position)) is None:
            raise self.frame.off_grid(position)
        return found

    def get(self, position: Pair, default: U | None = None) -> bool | U | None:
        """Whether it has the cell, or `default` off the grid."""
        is_on_grid = self.frame.is_endless or self.frame.find(position) is not None
        return position in self if is_on_grid else default

    def values(self) -> Iterator[bool]:
        return repeat(True, len(self))

    def _values_in(self, box: Box) -> list[list[bool]]:
        return [[digit == "1" for digit in row] for row in self.frame.cropped(self.bits, box)]

    def where(self, test: Callable[[bool], object]) -> "Mask":
        inside, outside = self.bits, self.frame.everywhere ^ self.bits
        return mask_on(self.frame, inside * bool(test(True)) | outside * bool(test(False)))

    def mask(self, *values: bool) -> "Mask":
        check_findable(values, lambda: [True])
        return self.where(values.__contains__)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Mask):
            return NotImplemented
        if self.frame.is_endless and other.frame.is_endless and self.frame is not other.frame:
            return self._essence() == other._essence()
        return self.bits == other.bits and self.frame.key == other.frame.key

    def __hash__(self) -> int:
        return hash(self._essence() if self.frame.is_endless else self.bits)

    def _essence(self) -> object:
        """What an endless mask is, whatever its window."""
        box = self.box
        return box, self.frame.is_lit_beyond(self.bits), *self.frame.cropped(self.bits, box)

    def __and__(self, other: "Mask | Box") -> "Mask":
        frame, mine, theirs = self._meeting(other, clips=True)
        return mask_on(frame, mine & theirs)

    def __or__(self, other: "Mask | Box") -> "Mask":
        frame, mine, theirs = self._meeting(other)
        return mask_on(frame, mine | theirs)

    def __xor__(self, other: "Mask | Box") -> "Mask":
        frame, mine, theirs = self._meeting(other)
        return mask_on(frame, mine ^ theirs)

    def __sub__(self, other: "Mask | Box") -> "Mask":
        frame, mine, theirs = self._meeting(other, clips=True)
        return mask_on(frame, mine ^ mine & theirs)

    def __invert__(self) -> "Mask":
        return mask_on(self.frame, self.bits ^ self.frame.everywhere)

    def isdisjoint(self, other: "Mask") -> bool:
        """Whether the masks share no cell."""
        if isinstance(other, Mask) and other.frame is self.frame:
            return not self.bits & other.bits
        return not self & other

    def _meeting(self, other: "Mask | Box", clips: bool = False) -> tuple[Frame, int, int]:
        """Both as integers on one frame. With `clips`, a box may stick out of the grid."""
        frame = self.frame
        if not isinstance(other, Mask):
            if not isinstance(other, Box):
                raise TypeError(f"expected a Mask, not {type(other).__name__}: Mask.of makes one")
            is_cut = clips and not frame.is_endless
            other = mask_for(frame, other.overlap(frame.box) if is_cut else other)
        if other.frame is frame:
            return frame, self.bits, other.bits
        shared = shared_frame(frame, [self.bits], other.frame, [other.bits])
        return shared, frame.carried(self.bits, shared), other.frame.carried(other.bits, shared)

    def _with_room(self, steps: Iterable[Pair]) -> "Mask":
        """The same mask, in a window where each of the steps keeps its cells."""
        if not self.frame.is_endless:
            return self
        frame = self.frame.with_room(
            [self.bits], max((abs(n) for s in steps for n in s), default=0)
        )
        return mask_on(frame, self.frame.carried(self.bits, frame))

    def shift(self, direction: Pair, steps: int = 1, *, wrap: bool = False) -> "Mask":
        """Every cell moved. Those that leave are dropped or, with `wrap`, come back opposite.

        >>> print(Mask.of(4, 1, [(0, 0), (3, 0)]).shift((1, 0), 2, wrap=True))
        .##.
        """
        dx, dy = (
            (direction.x, direction.y)
            if isinstance(direction, Position)
            else as_int_pair(direction)
        )
        if steps != 1:
            dx, dy = dx * index(steps), dy * index(steps)
        if self.frame.is_endless and max(abs(dx), abs(dy)) > 1 and not wrap:
            return mask_on(self.frame.translated(dx, dy), self.bits)
        roomy = self._with_room([(dx, dy)]) if self.frame.is_endless else self
        return mask_on(roomy.frame, roomy.frame.shifted(roomy.bits, dx, dy, wrap=wrap))

    def grow(self, directions: Iterable[Pair] = ORTHOGONAL) -> "Mask":
        """The cells and their neighbours."""
        steps = list(map(as_int_pair, directions))
        roomy = self._with_room(steps)
        bits = roomy.bits
        for dx, dy in steps:
            bits |= roomy.frame.shifted(roomy.bits, dx, dy)
        return mask_on(roomy.frame, bits)

    def pad(self, margin: int) -> "Mask":
        """The same cells on a grid that is `margin` larger on every side, so they move by that."""
        box = self.box.grow(margin)
        return Mask.of(box.width, box.height, ((x - box.left, y - box.top) for x, y in self))

    def slide(self, start: Pair, step: Pair) -> Position:
        """Where repeating the step ends: just before the first cell that is not in the mask.

        >>> Mask.of(5, 1, [(1, 0), (2, 0), (4, 0)]).slide((0, 0), (1, 0))
        Position(x=2, y=0)
        """
        (x, y), (dx, dy) = as_int_pair(start), as_int_pair(step)
        if not (dx or dy):
            raise ValueError("a slide needs a step other than (0, 0)")
        self._check_finite()
        box, digits, steps = self.frame.box, self.digits, 0
        for cell in self.frame.line(x - box.left, y - box.top, dx, dy):
            if digits[cell] == "0":
                break
            steps += 1
        return new(Position, (x + dx * steps, y + dy * steps))

    def _turned(self, turn: Turn) -> Self:
        frame, [bits] = self.frame.turned([self.bits], turn)
        return mask_on(frame, bits)  # type: ignore[return-value]

    @property
    def _is_endless(self) -> bool:
        return self.frame.is_endless

    def _symbols(self, box: Box) -> list[str]:
        return [row.translate(_SYMBOLS) for row in self.frame.cropped(self.bits, box)]

    def __str__(self) -> str:
        return "\n".join(self._symbols(self.box))

    def __repr__(self) -> str:
        count = "endlessly many" if self.frame.is_lit_beyond(self.bits) else len(self)
        shape = "endless" if self.frame.is_endless else f"{self.width} x {self.height}"
        return f"<Mask of {count} cells, {shape}>"


_blank = object.__new__


def mask_on(frame: Frame, bits: int, kind: type[Mask] = Mask) -> Mask:
    mask = _blank(kind)
    mask.frame, mask.bits = frame, bits
    return mask


def mask_for(frame: Frame, cells: Iterable[Pair]) -> Mask:
    """The cells, as a mask that can meet those on the frame."""
    return Mask.endless(cells) if frame.is_endless else _placed(frame, cells)


def checked_mask(mask: Any) -> Mask:
    if not isinstance(mask, Mask):
        advice = 'pass its cells, such as grid.mask("#") or ~grid.mask("#")'
        raise TypeError(f"expected a Mask, not {type(mask).__name__}: {advice}")
    return mask


def finite_floor(floor: Mask) -> Mask:
    """For what walks on a mask."""
    checked_mask(floor)._check_finite()
    return floor


def _placed(frame: Frame, cells: Iterable[Pair]) -> Mask:
    if not isinstance(cells, Box):
        return mask_on(frame, frame.pack(frame.indexes(one_or_many(cells))))
    if cells not in frame.box:
        raise frame.off_grid(cells)
    return mask_on(frame, frame.box_bits(cells))
