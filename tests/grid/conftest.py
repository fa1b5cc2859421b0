import pytest

LOW_THRESHOLDS = {
    "bits.cell_set._BITS_PER_ROW_OPERATION": 40,
    "bits.cell_set._FEW_ROWS": 3,
    "bits.cell_set._USES_BEFORE_ROWS": 1,
    "bits.cell_set._CELLS_PER_LISTED_CELL": 8,
}


@pytest.fixture(autouse=True, scope="module", params=["usual", "low"])
def thresholds(request):
    """Each test also runs with low thresholds, so that small grids take the paths of large ones."""
    with pytest.MonkeyPatch.context() as patch:
        for name, value in LOW_THRESHOLDS.items() if request.param == "low" else ():
            patch.setattr(f"aoc.grid.{name}", value)
        yield
