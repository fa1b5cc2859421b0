import pytest


@pytest.fixture(autouse=True, scope="module", params=["usual", "low"])
def few_rows(request):
    """Each test also runs with a low threshold, so that small endless masks act as large ones."""
    with pytest.MonkeyPatch.context() as patch:
        if request.param == "low":
            patch.setattr("aoc.grid.bits.cell_set._FEW_ROWS", 3)
        yield
