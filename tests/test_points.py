from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from aoc.points import neighbour_counts


@given(st.sets(st.tuples(*[st.integers(-1, 1)] * 3)), st.booleans())
def test_neighbour_counts(points, diagonal):
    counts, measure = neighbour_counts(points, diagonal=diagonal), max if diagonal else sum
    for here in product(range(-2, 3), repeat=3):
        gaps = [measure(abs(a - b) for a, b in zip(here, p, strict=True)) for p in points]
        assert counts[here] == gaps.count(1)
