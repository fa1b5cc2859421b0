"""The records that the runner's processes write to each other."""

from aoc.base.calendar import Puzzle
from aoc.runner.call_folder import CallFolder
from aoc.runner.job import Input, Job, Program
from aoc.runner.journal import FileRead, Imported, Journal
from aoc.runner.messages import REPORTS, Logged, Started
from aoc.runner.records import encode


def test_a_job_names_no_class_that_differs_between_pythons(tmp_path):
    job = Job(Puzzle(2024, 1), Program(tmp_path / "a.py", tmp_path), [1], Input("x", "file", "x"))
    CallFolder(tmp_path / "call").create(job)
    assert b"pathlib" not in (tmp_path / "call" / "job").read_bytes()
    assert CallFolder(tmp_path / "call").job == job


def test_a_report_is_told_from_what_a_script_printed():
    report = Logged("stderr", b"two\nlines")
    assert REPORTS.split(b"no line end" + encode(report)) == (b"no line end", report)
    assert REPORTS.split(b"only a print\n") == (b"only a print\n", None)
    assert REPORTS.split(b"a" + encode(Started(7))[:12] + encode(report)) == (b"a", report)


def test_a_journal_passes_over_a_note_whose_writer_was_killed(tmp_path):
    journal, half = Journal(tmp_path / "journal"), encode(Imported("lost"))[:15]
    journal.add(Imported("json"))
    with (tmp_path / "journal").open("ab") as file:
        file.write(half)
    assert journal.notes() == [Imported("json")]
    journal.add(FileRead("words.txt", 5))
    assert journal.notes() == [Imported("json"), FileRead("words.txt", 5)]
    assert journal.notes_of(FileRead) == [FileRead("words.txt", 5)]
