"""What several processes and a console must do alike on every system."""

import json
import os
import subprocess
import textwrap

import pytest

from aoc import system
from aoc.runner.journal import Journal, TextRead
from tests.user import PATIENCE

windows_only = pytest.mark.skipif(os.name != "nt", reason="needs what only Windows has")
WRITERS = {
    "journal": "write = lambda line: Journal(path).add(TextRead(line))",
    "spool": "sys.stdout.isatty = lambda: True; print_into_spool(path); write = print",
}
PRINTS_BLOCKS = """
    from pathlib import Path
    from aoc.runner.spool import print_into_spool
    print_into_spool(Path("spool"), has_terminal=lambda _: True)
    print("\\u2588\\u2580\\xe9")
"""


def in_a_console(user, code, expression):
    """Run the code in a Windows console of its own, and return the value of the expression."""
    program = user.write(
        "program.py",
        "import ctypes, json, msvcrt, pathlib, sys\n"
        "sys.stderr = open('errors', 'w')\n"
        "kernel = ctypes.windll.kernel32\n"
        "screen = ctypes.c_void_p(msvcrt.get_osfhandle(1))\n"
        f"{textwrap.dedent(code)}\n"
        f"pathlib.Path('value').write_text(json.dumps({expression}))",
    )
    streams = dict.fromkeys(["stdin", "stdout", "stderr"])
    flags = subprocess.CREATE_NO_WINDOW
    with user.start("", program, program="python", creationflags=flags, **streams) as process:
        assert process.wait(PATIENCE) == 0, user.read("errors")
    return json.loads(user.read("value"))


def test_each_write_goes_to_the_end(tmp_path):
    path = tmp_path / "d\xedas \u2588"
    with system.open_to_append(path) as first, system.open_to_append(path) as second:
        first.write(b"one\n")
        second.write(b"two\n")
        first.seek(0)
        first.write(b"three\n")
        assert path.read_bytes() == b"one\ntwo\nthree\n"
        assert first.tell() == os.fstat(first.fileno()).st_size == 14
        assert not os.get_inheritable(first.fileno())
        os.truncate(path, 0)  # The spool's reader does this when the file is full.
        first.write(b"four\n")
    assert path.read_bytes() == b"four\n"


def test_a_note_for_a_call_that_has_ended_is_dropped(tmp_path):
    journal = Journal(tmp_path / "gone" / "journal")
    journal.add(TextRead("function"))
    assert journal.notes() == []


@pytest.mark.parametrize("writer", WRITERS)
def test_processes_that_write_at_once_lose_no_line(user, writer):
    code = f"""
        import pathlib, sys
        from aoc.runner.journal import Journal, TextRead
        from aoc.runner.spool import print_into_spool
        path = pathlib.Path("shared")
        print("ready", flush=True)
        {WRITERS[writer]}
        sys.stdin.read()
        for number in range(5000):
            write(sys.argv[1] + str(number))
    """
    program = user.write("program.py", code)
    with (
        user.start("", program, "a", program="python") as first,
        user.start("", program, "b", program="python") as second,
    ):
        assert first.stdout.readline() and second.stdout.readline()
        first.stdin.close()
        second.stdin.close()
        assert first.wait(PATIENCE) == second.wait(PATIENCE) == 0
    assert len(set(user.read("shared").splitlines())) == 10_000


def test_a_day_that_has_the_terminal_prints_any_character(user):
    if os.name == "nt":
        reading = """
    cells, count = ctypes.create_unicode_buffer(3), ctypes.c_ulong()
    kernel.ReadConsoleOutputCharacterW(screen, cells, 3, 0, ctypes.byref(count))
        """
        shown = in_a_console(user, PRINTS_BLOCKS + reading, "cells.value")
    else:
        user.write("program.py", PRINTS_BLOCKS)
        with user.terminal("program.py", program="python") as terminal:
            terminal.finish()
        [shown] = terminal.lines
    assert shown == "\u2588\u2580\xe9" and user.read("spool") == ""


def test_escape_sequences_need_no_shell(monkeypatch):
    monkeypatch.setattr(os, "system", lambda _: pytest.fail("A shell was started."))
    system.enable_escape_sequences()


@windows_only
@pytest.mark.parametrize("redirection", ["", "kernel.SetStdHandle(-11, None)"])
def test_escape_sequences_are_switched_on_and_other_modes_are_kept(user, redirection):
    code = f"""
        from aoc import system
        kernel.SetConsoleMode(screen, 2)
        {redirection}
        system.enable_escape_sequences()
        kernel.GetConsoleMode(screen, ctypes.byref(mode := ctypes.c_ulong()))
    """
    assert in_a_console(user, code, "mode.value") == 1 | 2 | 4


def test_a_terminal_that_closes_leaves_no_text(user):
    """Windows ends the server first, and then calls CtrlRoutine in the parent."""
    user.without_coverage()
    temporary = user.own_temporary_folder()
    code = """
        import ctypes, os, signal
        from aoc import system
        from aoc.runner.parent.server_process import start_server
        server = start_server(None)
        server.configure(prints_aside=False)
        (server.folder / "input").write_text("private")
        print("written", flush=True)
        if os.name == "nt":
            server._child.process.kill()
            server._child.process.wait()
            ctypes.windll.kernelbase.CtrlRoutine(2)
        else:
            signal.raise_signal(signal.SIGHUP)
    """
    with user.start("", user.write("program.py", code), program="python") as process:
        said, errors = process.communicate(timeout=PATIENCE)
    assert said.strip() == b"written" and errors == b""
    assert list(temporary.iterdir()) == []


@windows_only
def test_the_server_outlasts_ctrl_break(user):
    code = """
        import _winapi
        from aoc import system
        system.prepare_server()
        routine = ctypes.windll.kernelbase.CtrlRoutine
        thread = kernel.CreateThread(None, 0, routine, ctypes.c_void_p(1), 0, None)
    """
    assert in_a_console(user, code, "_winapi.WaitForSingleObject(thread, 60_000)") == 0
