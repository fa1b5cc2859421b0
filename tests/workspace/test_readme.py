"""Editing the README's table."""

import pytest

from aoc.base.calendar import Puzzle, title_in
from aoc.base.errors import Failure
from aoc.workspace.readme import END, START, ReadmeTable, as_markdown

THEIRS = f"""\
{START}
Times are from my laptop.

| Day | Notes | Year | Time |
|:-:|---|---:|---:|
| [1](https://example.org) | a \\| b | 2024 | 1 ms on PyPy | beyond |
| Day 3 | x   | 2024 | 3 ms |
| Total |  |  | 4 ms |

More to come.
{END}
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_users_columns_rows_and_text_stay(tmp_path, line_end):
    path = tmp_path / "README.md"
    path.write_bytes(before := THEIRS.replace("\n", line_end).encode())
    ReadmeTable(path).save()
    assert path.read_bytes() == before
    table = ReadmeTable(path)
    table.set(Puzzle(2024, 1), "Time", "9 ms")
    table.set(Puzzle(2024, 2), "Title", "Two")
    table.save()
    assert path.read_text().splitlines()[3:9] == [
        "| Day | Notes | Year | Time | Title |",
        "|:-:|---|---:|---:|---|",
        "| [1](https://example.org) | a \\| b | 2024 | 9 ms on PyPy |  | beyond |",
        "| 2 |  | 2024 |  | Two |",
        "| Day 3 | x   | 2024 | 3 ms |  |",
        "| Total |  |  | 4 ms |  |",
    ]


@pytest.mark.parametrize(("old", "new"), [("Year", "Event"), ("| Day 3", "\nWeek 2\n| Day 3")])
def test_a_table_that_cannot_be_updated_is_refused(tmp_path, old, new):
    (path := tmp_path / "README.md").write_text(THEIRS.replace(old, new))
    with pytest.raises(Failure, match="table"):
        ReadmeTable(path)


def test_a_title_stays_text():
    title = title_in("<h2>--- Day 1: A <span>|</span> &lt;b&gt; *c* ---</h2>")
    assert as_markdown(title) == r"A \| \<b\> \*c\*"
