"""Arithmetic on every cell at once.

This is bit slicing. Plane k has the cells whose number has bit k set, in two's complement, so the
last plane is the sign. Adding then takes a few big-integer operations a plane. Outside the cells
that have a number, a plane may hold anything.
"""

import struct
from collections.abc import Collection, Iterable, Sequence
from operator import index
from typing import Any

_DIGIT_OF_BIT = [(b"0" * 2**bit + b"1" * 2**bit) * (128 >> bit) for bit in range(8)]
_WORD = 63
"""Numbers that are too wide for `struct` are converted this many bits at a time."""


def as_integer(number: Any) -> int:
    """Convert a number to `int`, or raise a TypeError that says what a Field can hold."""
    if hasattr(number, "__index__"):
        return index(number)
    advice = "keep other values in a Grid"
    if isinstance(number, str):
        advice = "write Grid.parse(text, int)"
    elif isinstance(number, list | tuple):
        advice = "a box takes a Grid, such as Grid([row])"
    raise TypeError(f"a Field holds integers, not {number!r}: {advice}")


def plane_count(numbers: Collection[int]) -> int:
    """Return how many planes the numbers need, including the sign."""
    return max(int(max(numbers, default=0)), ~int(min(numbers, default=0))).bit_length() + 1


def constant(number: int, cells: int) -> list[int]:
    """Return the planes that hold `number` on all the cells."""
    return [cells if number >> bit & 1 else 0 for bit in range(number.bit_length() + 1)]


def widened(planes: list[int], count: int) -> list[int]:
    """Sign-extend the numbers to `count` planes."""
    return planes + planes[-1:] * (count - len(planes))


def trimmed(planes: list[int], cells: int) -> list[int]:
    """Remove redundant sign planes from the list, in place, and return it."""
    while len(planes) > 1 and not (planes[-1] ^ planes[-2]) & cells:
        planes.pop()
    return planes


def added(first: list[int], second: list[int], cells: int, carry: int = 0) -> list[int]:
    """Add two lists of bit planes, lowest first, cell by cell with a ripple-carry adder."""
    count = max(len(first), len(second)) + 1
    planes = []
    for one, other in zip(widened(first, count), widened(second, count), strict=True):
        if other:
            differ = one ^ other
            planes.append(differ ^ carry)
            carry = one & other | differ & carry
        else:
            planes.append(one ^ carry)
            carry &= one
    return trimmed(planes, cells)


def subtracted(first: list[int], second: list[int], cells: int) -> list[int]:
    """Subtract `second` from `first` cell by cell."""
    return added(first, [plane ^ cells for plane in second], cells, carry=cells)


def multiplied(first: list[int], second: list[int], cells: int) -> list[int]:
    """Multiply two lists of bit planes cell by cell, by long multiplication."""
    short, long = sorted((first, second), key=len)
    planes = [0]
    for bit, where in enumerate(short):
        if where & cells:
            term = [0] * bit + [plane & where for plane in long]
            is_sign = bit == len(short) - 1
            planes = subtracted(planes, term, cells) if is_sign else added(planes, term, cells)
    return planes


def counted(masks: Iterable[int]) -> list[int]:
    """Return bit planes that hold, for each cell, the number of masks that have it."""
    planes: list[int] = []
    for number, carry in enumerate(masks, 1):
        for bit, plane in enumerate(planes):
            planes[bit] = plane ^ carry
            carry = plane & carry
        if number.bit_length() > len(planes):
            planes.append(carry)
    return [*planes, 0]


def chosen(where: int, inside: list[int], outside: list[int], cells: int) -> list[int]:
    """Take the numbers of `inside` on the cells `where`, and those of `outside` elsewhere."""
    count = max(len(inside), len(outside))
    pairs = zip(widened(inside, count), widened(outside, count), strict=True)
    return trimmed([old ^ (old ^ fresh) & where for fresh, old in pairs], cells)


def at_least(planes: list[int], number: int, cells: int) -> int:
    """Return the cells whose number is at least `number`."""
    *bits, sign = planes
    if not -(1 << len(bits)) < number < 1 << len(bits):
        return cells if number < 0 else 0
    # From the lowest bit up: is the cell's number so far at least `number` so far?
    enough = cells
    for bit, plane in enumerate(bits):
        enough = enough & plane if number >> bit & 1 else enough | plane
    positive = cells ^ cells & sign
    return enough & cells | positive if number < 0 else enough & positive


def not_below(first: list[int], second: list[int], cells: int) -> int:
    """Return the cells where `first` is at least `second`. The highest bit that differs decides."""
    count = max(len(first), len(second))
    *pairs, (sign, other_sign) = zip(widened(first, count), widened(second, count), strict=True)
    enough = cells
    for one, other in [*pairs, (other_sign, sign)]:  # A set sign bit means less.
        enough ^= (enough ^ one) & (one ^ other)  # Where the bits differ, take `one`.
    return enough & cells


def total(planes: list[int], cells: int) -> int:
    """Return the sum of the numbers on the cells."""
    counts = [(plane & cells).bit_count() for plane in planes]
    return sum(count << bit for bit, count in enumerate(counts)) - (counts[-1] << len(counts))


def extreme(planes: list[int], cells: int, is_greatest: bool) -> int:
    """Return the least or greatest number, by ruling out cells from the highest bit down."""
    number = 0
    for bit, plane in reversed(list(enumerate(planes))):
        is_sign = bit == len(planes) - 1
        ones = cells & plane
        weight = -(1 << bit) if is_sign else 1 << bit
        prefers_set = weight > 0 if is_greatest else weight < 0
        if ones == cells or (ones and prefers_set):
            cells = ones
            number += weight
        else:
            cells ^= ones
    return number


def encoded(numbers: Sequence[int]) -> list[int]:
    """Convert a list of numbers to bit planes: integer k has bit k of every number."""
    try:
        packed = struct.pack(f"<{len(numbers)}q", *numbers)
    except struct.error:
        integers = list(map(as_integer, numbers))
        low = encoded([number % 2**_WORD for number in integers])
        return widened(low, _WORD)[:_WORD] + encoded([number >> _WORD for number in integers])
    count = plane_count(set(numbers))
    # For each bit, take the byte that holds it from every number, and read them as binary digits.
    return [int(packed[bit // 8 :: 8].translate(_DIGIT_OF_BIT[bit % 8]), 2) for bit in range(count)]


def decoded(flags: list[bytes]) -> list[int]:
    """Convert bit planes, each given as a 0 or 1 byte for each cell, to a list of numbers."""
    size = len(flags[0])
    if len(flags) > _WORD + 1:
        halves = zip(decoded(flags[_WORD:]), decoded([*flags[:_WORD], bytes(size)]), strict=True)
        return [high << _WORD | low for high, low in halves]
    item_size = next(n for n in (1, 2, 4, 8) if 8 * n >= len(flags))
    planes = widened(list(map(int.from_bytes, flags)), 8 * item_size)
    packed = bytearray(size * item_size)
    for byte in range(item_size):
        merged = sum(plane << bit for bit, plane in enumerate(planes[8 * byte : 8 * byte + 8]))
        packed[byte::item_size] = merged.to_bytes(size)
    type_code = "bhiq"[item_size.bit_length() - 1]
    return list(struct.unpack(f"<{size}{type_code}", packed))
