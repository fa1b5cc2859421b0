"""Which changes to a file are saves, by the notes in each call's journal."""

from pathlib import Path
from tempfile import mkdtemp

import pytest

from aoc.base.files import file_version
from aoc.runner.call_folder import CallFolder
from aoc.runner.journal import FileRead, FileWritten, ProgramStarted
from aoc.runner.parent import dependencies
from aoc.runner.parent.dependencies import Dependencies


class Run:
    """Plays both the day and the editor. Its first call has begun."""

    def __init__(self):
        self.dependencies = Dependencies()
        self.call()

    def call(self):
        self.folder = CallFolder(Path(mkdtemp(dir=".")))
        self.dependencies.follow(self.folder)

    def end(self):
        self.dependencies.end_call(lambda: None)

    def look(self):
        self.dependencies.changed_file()

    def read(self, name):
        self.folder.journal.add(FileRead(name, file_version(Path(name))))

    def read_new(self, name):
        self.folder.journal.add(FileRead(name, file_version(Path(name)), is_new=True))

    def write(self, name):
        self.folder.journal.add(FileWritten(name))
        self.save(name)

    def start_program(self):
        self.folder.journal.add(ProgramStarted("make"))

    def save(self, name):
        """Change the file with no note, as an editor or another program does."""
        with Path(name).open("a") as file:
            file.write("more")

    def restore(self, name):
        Path(name).write_text("first")

    def delete(self, name):
        Path(name).unlink()


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "a.txt", "b.txt", "a.py":
        Path(name).write_text("first")
    return Run()


# Each step names a method of Run.
TABLE = [
    ("read a.txt, end", None),
    ("read a.txt, save b.txt, end", None),
    ("read a.txt, save a.txt", "a.txt"),
    ("read a.txt, save a.txt, end", "a.txt"),
    ("read a.txt, end, delete a.txt", "a.txt"),
    ("read a.txt, call, read b.txt, end, save a.txt", "a.txt"),
    ("read a.txt, call, read b.txt, end, save b.txt", "b.txt"),
    ("read missing.txt, end", None),
    ("read missing.txt, end, save missing.txt", "missing.txt"),
    # Two reads.
    ("read a.txt, call, read a.txt, end", None),
    ("read a.txt, save a.txt, call, read a.txt, end", "a.txt"),
    ("read a.txt, save a.txt, read a.txt, restore a.txt, end", "a.txt"),
    ("read a.txt, save a.txt, read a.txt, delete a.txt, end", "a.txt"),
    # What the day writes itself.
    ("read a.txt, write a.txt", None),
    ("read a.txt, write a.txt, end", None),
    ("read a.txt, write a.txt, call", None),
    ("write a.py, read a.py, end", None),
    ("read a.txt, write a.txt, look, end", None),
    ("read a.txt, write a.txt, end, save a.txt", "a.txt"),
    ("read a.txt, write a.txt, call, save a.txt, end", "a.txt"),
    ("read a.txt, read b.txt, write b.txt, save a.txt, end", "a.txt"),
    ("read a.txt, read b.txt, write b.txt, end, save a.txt", "a.txt"),
    ("write a.txt, end, save a.txt", None),
    # A program that the day starts may write any data, but no code.
    ("read a.txt, start_program, save a.txt", None),
    ("read a.txt, start_program, save a.txt, end", None),
    ("read a.py, start_program, save a.py", "a.py"),
    ("read a.py, start_program, save a.py, end", "a.py"),
    ("read a.py, start_program, write a.py, end", None),
    ("read a.txt, start_program, end, save a.txt", "a.txt"),
    ("read a.txt, start_program, call, save a.txt, end", "a.txt"),
    # Compiled code may be writing a file that is new whenever it is read.
    ("read_new a.txt, save a.txt", None),
    ("read_new a.txt, save a.txt, read_new a.txt, end", None),
    ("read_new a.txt, save a.txt, end", "a.txt"),
    ("read a.txt, save a.txt, read_new a.txt, end", "a.txt"),
    ("read_new a.txt, read b.txt, write b.txt, save a.txt", None),
]


@pytest.mark.parametrize(("steps", "changed"), TABLE)
def test_which_file_was_saved(run, steps, changed):
    for step in steps.split(", "):
        method, *names = step.split()
        getattr(run, method)(*names)
    assert run.dependencies.changed_file() == (changed and Path(changed))


def test_before_any_call_there_are_no_files():
    assert Dependencies().versions() == {}


def test_a_write_as_the_worker_exits_is_no_save(run):
    run.read("a.txt")
    run.read("b.txt")
    run.write("a.txt")
    run.dependencies.end_call(lambda: run.write("b.txt"))
    assert run.dependencies.changed_file() is None


def test_a_worker_that_wrote_nothing_that_it_read_is_not_waited_for(run):
    run.read("a.txt")
    run.write("b.txt")
    run.dependencies.end_call(lambda: pytest.fail("It was waited for."))


def test_a_write_just_as_we_look_is_no_save(run, monkeypatch):
    def version_after_a_write(path):
        run.write(path.name)
        return file_version(path)

    run.read("a.txt")
    monkeypatch.setattr(dependencies, "file_version", version_after_a_write)
    assert run.dependencies.changed_file() is None
