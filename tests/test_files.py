from threading import Timer

from aoc.base.files import write_whole


def test_a_write_waits_for_a_reader_that_has_the_file_open(tmp_path):
    """Only Windows makes it wait."""
    path = tmp_path / "answers.json"
    path.write_text("old")
    Timer(0.2, path.open().close).start()
    write_whole(path, "new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["new"]
