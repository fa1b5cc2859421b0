import operator
from random import Random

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


@given(pairs, small, small)
def test_a_range_serves_on_either_side(these, start, stop):
    ranges, span = Ranges.inclusive(these), range(start, stop)
    for do in operator.or_, operator.and_, operator.sub, operator.xor:
        assert set(do(span, ranges)) == do(set(span), set(ranges))
    for test in operator.eq, operator.le, operator.ge:
        assert test(ranges, span) == test(set(ranges), set(span))
        assert test(span, ranges) == test(set(span), set(ranges))
    assert Ranges(span) == span and {Ranges(span), span} == {span}


@pytest.mark.parametrize("chunk", [2, 6, 256])
def test_a_long_sequence_of_spans_against_a_set(chunk, monkeypatch):
    monkeypatch.setattr("aoc.ranges._CHUNK", chunk)
    rng, ranges, plain = Random(chunk), Ranges(), set()
    for _ in range(2000):
        start = rng.randrange(chunk * 20)
        span = range(start, start + rng.choice([1, 1, 2, 3, 9]))
        before, size_before = ranges, len(plain)
        do = rng.choice([operator.ior, operator.ior, operator.isub, operator.ixor])
        ranges, plain = do(ranges, span), do(plain, set(span))
        assert len(ranges) == len(plain) and len(before) == size_before
        assert set(ranges & span) == plain & set(span) and (start in ranges) == (start in plain)
        if rng.random() < 0.05:
            assert ranges.spans == Ranges.inclusive((n, n) for n in plain).spans
