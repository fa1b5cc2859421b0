"""When two costs count as the same."""

from math import isclose


def is_tie(one: float, other: float) -> bool:
    """Return whether two costs differ only by rounding, which depends on the order of a sum."""
    return one == other or (abs(one - other) < 1 and isclose(one, other, rel_tol=1e-12))
