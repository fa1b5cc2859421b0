from threading import Timer

import pytest

from aoc.base.errors import Failure
from aoc.base.files import read_record, read_text, write_whole


def test_a_write_waits_for_a_reader_that_has_the_file_open(tmp_path):
    """Only Windows makes it wait."""
    path = tmp_path / "answers.json"
    path.write_text("old")
    Timer(0.2, path.open().close).start()
    write_whole(path, "new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["new"]


@pytest.mark.parametrize("content", [b"\xd8\x00\xff", b"could pass as UTF-16"])
@pytest.mark.parametrize("read", [read_text, lambda path: read_record(path, bool)])
def test_a_file_that_git_crypt_has_locked_is_named_and_left_alone(tmp_path, read, content):
    (path := tmp_path / "04.txt").write_bytes(b"\0GITCRYPT\0" + content)
    with pytest.raises(Failure, match="git-crypt unlock"):
        read(path)
    assert list(tmp_path.iterdir()) == [path]
