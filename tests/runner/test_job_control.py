"""A day shares the terminal as a program would that the shell had started itself."""

import os
import signal
import time
from contextlib import contextmanager

import pytest

from tests.user import posix_only

pytestmark = posix_only

DEBUGGED = "def part1(data):\n    import readline\n    breakpoint()\n    return 6 * 7"
FULL_SCREEN = """
    import curses, os
    def part1(data):
        screen = curses.initscr()
        curses.noecho(), curses.cbreak(), curses.curs_set(0)
        screen.addstr("drawn")
        screen.getch()
        {}
"""


@contextmanager
def shell(user):
    """An interactive shell that, unlike bash, does not mend the terminal after a command."""
    user.env |= {"PS1": "ready$ ", "PATH": f"{user.scripts}:{user.env['PATH']}", "NO_COLOR": "1"}
    with user.terminal("-i", program="dash") as terminal:
        terminal.expect("ready$ ")
        yield terminal


@pytest.mark.parametrize("has_job_control", [True, False])
def test_ctrl_c_at_a_pdb_prompt_stays_in_pdb(user, has_job_control):
    user.write_day(DEBUGGED)
    with user.terminal("run 2024 1 --no-submit", has_job_control=has_job_control) as terminal:
        terminal.expect("(Pdb) ")
        for _ in range(2):
            time.sleep(0.7)
            terminal.interrupt() if has_job_control else terminal.process.send_signal(signal.SIGINT)
            terminal.expect("KeyboardInterrupt")
            terminal.expect("(Pdb) ")
        time.sleep(1)
        terminal.type("c")
        terminal.expect("42")
        assert terminal.finish() == 0


@pytest.mark.parametrize(
    ("ending", "keys"), [("", "\x03"), ("1 / 0", "x"), ("os._exit(1)", "x"), ("return 1", "x")]
)
def test_the_terminal_is_as_it_was_after_curses(user, ending, keys):
    user.write_day(FULL_SCREEN.format(ending))
    with shell(user) as terminal:
        before = terminal.modes
        terminal.type("aoc run 2024 1 --no-submit")
        terminal.expect("drawn")
        assert terminal.modes != before
        time.sleep(0.7)  # Python misses a signal that comes just before curses starts to read.
        terminal.type(keys, end="")
        terminal.expect("\x1b[?1049l")
        terminal.expect("\x1b[?25h")
        terminal.expect("ready$ ")
        assert terminal.modes == before


def test_a_change_of_mode_goes_on_after_it_was_stopped(user):
    """With a handler for SIGCONT, Linux makes the call fail with EINTR, as macOS always does."""
    user.write_day("""
        import os, signal, tty
        def part1(data):
            signal.signal(signal.SIGCONT, lambda *_: None)
            tty.setcbreak(0)
            print("press a key")
            return "got " + os.read(0, 1).decode()
    """)
    with user.terminal("run 2024 1 --no-submit") as terminal:
        terminal.expect("press a key")
        terminal.press("k")
        terminal.expect("got k")
        assert terminal.finish() == 0


def test_the_terminal_is_as_it_was_after_sigterm(user):
    user.without_coverage()
    user.write_day(FULL_SCREEN.format(""))
    with shell(user) as terminal:
        before = terminal.modes
        terminal.type("sh -c 'echo $$ > pid; exec aoc run 2024 1'")
        terminal.expect("drawn")
        os.kill(int(user.read("pid")), signal.SIGTERM)
        terminal.expect("ready$ ")
        assert terminal.modes == before


@pytest.mark.parametrize("has_job_control", [True, False])
def test_a_save_during_a_breakpoint_leaves_the_terminal_as_it_was(user, has_job_control):
    user.without_coverage()
    user.write_day("def part1(data): return 'first'")
    with user.terminal("watch 2024 1", has_job_control=has_job_control) as terminal:
        terminal.expect("? help")
        before = terminal.modes
        user.write_day(DEBUGGED)
        terminal.expect("(Pdb) ")
        user.write_day("def part1(data): return 'saved'")
        terminal.expect("saved")
        terminal.expect("? help")
        assert terminal.modes == before


def test_our_prompt_has_the_keys_between_two_of_the_days(user, site):
    user.write_day("def solve(data):\n    yield input('first? ')\n    yield input('second? ')")
    with user.terminal("run 2024 1") as terminal:
        for prompt, keys in (
            ("first? ", "5"),
            ("Submit 5", "n"),
            ("second? ", "1"),
            ("Submit 1", ""),
        ):
            terminal.expect(prompt)
            terminal.type(keys)
        assert terminal.finish() == 0


def test_a_run_in_the_background_does_not_read_the_shells_keys(user):
    user.write_day("def part1(data):\n    print('asking', flush=True)\n    return 'got ' + input()")
    with shell(user) as terminal:
        terminal.type("aoc run 2024 1 --no-submit &")
        terminal.expect("asking")
        time.sleep(2)
        terminal.type("echo $((6 * 7)); jobs")
        terminal.expect("42")
        terminal.expect("Stopped")
        terminal.type("fg")
        time.sleep(0.5)
        terminal.type("keys")
        terminal.expect("Part 1: got keys")


def test_ctrl_z_at_a_pdb_prompt_suspends_the_run(user):
    user.write_day(DEBUGGED)
    with shell(user) as terminal:
        before = terminal.modes
        terminal.type("aoc run 2024 1 --no-submit")
        terminal.expect("(Pdb) ")
        time.sleep(0.7)
        terminal.type("\x1a", end="")
        terminal.expect("ready$ ")
        assert terminal.modes == before
        terminal.type("fg")
        time.sleep(0.5)
        terminal.type("c")
        terminal.expect("Part 1: 42")


def test_ctrl_z_stops_the_day_and_its_timeout(user):
    user.write_day("""
        import os, time
        def part1(data):
            while not os.path.exists("go"):
                print("tick", flush=True)
                time.sleep(0.1)
            return "done"
    """)
    with shell(user) as terminal:
        terminal.type("aoc run 2024 1 --no-submit --timeout 3")
        terminal.expect("tick")
        terminal.type("\x1a", end="")
        terminal.expect("ready$ ")
        user.write("go", "")
        time.sleep(3.5)
        terminal.type("fg")
        terminal.expect("Part 1: done")
    assert terminal.text.partition("Stopped")[2].count("tick") == 0


@pytest.mark.parametrize(("body", "state"), [("pass", "? help"), ("while 1: pass", "running for")])
def test_ctrl_z_under_watch_gives_the_shell_its_terminal(user, body, state):
    user.without_coverage()
    user.write_day(f"def part1(data):\n    {body}")
    with shell(user) as terminal:
        before = terminal.modes
        terminal.type("aoc watch 2024 1")
        terminal.expect(state)
        terminal.press("\x1a")
        terminal.expect("ready$ ")
        assert terminal.modes == before
        terminal.type("fg")
        terminal.expect(state)
        terminal.type("q")
        terminal.expect("ready$ ")
        assert terminal.modes == before
