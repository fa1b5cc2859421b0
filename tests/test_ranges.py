import operator

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aoc.ranges import Ranges

small = st.integers(-12, 12)
pairs = st.lists(st.tuples(small, small), max_size=5)


@given(pairs, pairs, small)
def test_ranges_are_like_sets(these, those, number):
    one, other = Ranges.inclusive(these), Ranges.inclusive(those)
    a, b = (
        {n for first, last in given for n in range(first, last + 1)} for given in (these, those)
    )
    for do in operator.or_, operator.and_, operator.sub, operator.xor:
        assert list(do(one, other)) == sorted(do(a, b))
        assert {do(one, other)} == {Ranges.inclusive((n, n) for n in do(a, b))}
    below, rest = one.split(number)
    assert set(below) == {n for n in a if n < number} and set(rest) == a - set(below)
    assert set(one.shift(number)) == {n + number for n in a} and (number in one) == (number in a)
    assert len(one) == len(a) and (not one or (one.min(), one.max()) == (min(a), max(a)))


def test_huge_ranges_and_slips():
    assert (Ranges(range(10**30)) - range(5, 7)).size == 10**30 - 2
    for slip in (3, 5), range(0, 9, 2):
        with pytest.raises(TypeError, match="inclusive"):
            Ranges(slip)
