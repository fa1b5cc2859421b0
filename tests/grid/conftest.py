import pytest


@pytest.fixture(autouse=True)
def threshold(request, monkeypatch):
    """Lower the row threshold when `either_threshold` asks for that."""
    if getattr(request, "param", "usual") == "low":
        monkeypatch.setattr("aoc.grid.bits.cell_set._FEW_ROWS", 3)
