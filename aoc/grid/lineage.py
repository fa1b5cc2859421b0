"""What a Field remembers of how it was made, and the rules for two fields that meet."""

from typing import NamedTuple

from aoc.grid.plane.box import Box
from aoc.grid.plane.position import Pair


class Lineage(NamedTuple):
    """A field is a piece if it has a `box`, and was one if it has a `landing`."""

    is_counts: bool = False
    """Whether a cell that nothing reaches has 0, so that a shift leaves that there."""
    box: Box | None = None
    """The box that it was cut from."""
    landing: Box | None = None
    """Where a shift took a piece, if that was out of its box."""

    def shared_with(self, other: "Lineage") -> "Lineage":
        """That of arithmetic on both."""
        is_counts = self.is_counts and other.is_counts
        if self.box is None and other.box is None:
            if is_counts:  # Shifted counts fill their grid, so the result may lie anywhere.
                return COUNTS
            return Lineage(landing=self.landing or other.landing)
        if self.box is None:
            return other.shared_with(self)
        if other.box is None:
            other.check_lands_in(self.box)
            return Lineage(is_counts, self.box)
        if self.box not in other.box and other.box not in self.box:
            step = self.box.left - other.box.left, self.box.top - other.box.top
            raise ValueError(
                f"the pieces lie at {self.box} and {other.box}, and cells are matched by position: "
                f"to line them up, write .shift({step}) after the second"
            )
        return Lineage(is_counts, self.box & other.box)

    def shifted(self, step: Pair, grid: Box | None) -> "Lineage":
        """A piece stays one if all that leaves its box leaves the grid, as from a whole row."""
        if (place := self.box or self.landing) is None:
            return self._replace(box=None)
        landing = place.shift(step) & grid if grid else place.shift(step)
        if self.box and landing in self.box:
            return self
        return Lineage(self.is_counts, landing=landing)

    def check_lands_in(self, box: Box) -> None:
        """Cells are matched by position, so a piece that went elsewhere would quietly miss."""
        if box and self.landing and self.landing.isdisjoint(box):
            raise ValueError(
                f"the shifted piece lies at {self.landing}, and has no cell in {box}: shift it "
                "onto that box or, to shift it within its own, give a fill"
            )


WHOLE = Lineage()
COUNTS = Lineage(is_counts=True)
