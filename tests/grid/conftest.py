import pytest


@pytest.fixture(autouse=True)
def threshold(request, monkeypatch):
    """The one that `either_threshold` asks for."""
    if getattr(request, "param", "usual") == "low":
        monkeypatch.setattr("aoc.grid.bits.cell_set._FEW_ROWS", 3)
