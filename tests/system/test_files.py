import pytest

from aoc.system import extend_file


@pytest.mark.parametrize("size", [0, 5, 2**20])
def test_an_extended_file_has_its_size(tmp_path, size):
    with (tmp_path / "file").open("xb") as file:
        extend_file(file.fileno(), size)
    assert (tmp_path / "file").read_bytes() == bytes(size)
