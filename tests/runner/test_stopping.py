"""However a day ends, we say where it was, and it takes all that it started with it."""

import os
import signal
import time

import pytest

from tests.user import PATIENCE, linux_only, posix_only

SPINNING = """
    import time
    def spin():
        print("spinning", flush=True)
        while True: time.sleep(0.01)
    def part1(data):
        try:
            spin()
        finally:
            print("tidied")
    def part2(data): return 2
"""
STUCK_IN_C = "sum(range(10**15))"


def until_printed(process, text):
    return next(line for line in process.stdout if text.encode() in line)


def test_a_timeout_says_where_and_runs_finally_and_profiles(user, start_method):
    user.write_day(SPINNING)
    done = user.run("run 2024 1 --timeout 1 --profile", status=1)
    assert "timed out after 1 s in part 1" in done.stderr and "line 5, in spin" in done.stderr
    assert "line 8, in part1" in done.stderr and "Part 2 was not run" in done.stderr
    assert "tidied" in done.stdout and "spin (day01.py:3)" in done.stdout


def test_ctrl_c_says_where_and_runs_finally_and_profiles(user, start_method):
    user.write_day(SPINNING)
    with user.terminal("run 2024 1 --profile") as terminal:
        terminal.expect("running for 1s")
        terminal.interrupt()
        assert terminal.finish() == 130
    for words in "Interrupted in part 1", "line 5, in spin", "tidied", "spin (day01.py:3)":
        assert words in terminal.text
    assert "Part 2" not in terminal.text and "Traceback" not in terminal.text


def test_a_script_whose_lines_pile_up_still_runs_its_finally(user):
    """Each line takes the command a while, so the script's response comes after over a second."""
    user.without_coverage()
    user.at_start_up("""
        import time
        from aoc.scripts.printed import Printed
        add = Printed.add
        Printed.add = lambda *given: time.sleep(0.05) or add(*given)
    """)
    user.write_day("""
        import time
        input()
        try:
            print("noise\\n" * 50, flush=True)
            time.sleep(99)
        finally:
            time.sleep(1.5)
            print("Part 1: 5")
    """)
    assert user.json("run 2024 1 --timeout 1", status=1)[0]["answer"] == "5"


def test_a_script_that_times_out_says_where(user):
    user.without_coverage()
    user.write_day("input()\nprint('Part 1: 5')\nwhile True: print('noise')")
    first, _ = user.json("run 2024 1 --timeout 1", status=1)
    assert first["answer"] == "5" and "timed out" in first["error"] and "line 3" in first["error"]


@posix_only
@pytest.mark.parametrize("folder", ["days", "días"])
def test_a_day_that_is_stuck_in_compiled_code_says_where(user, folder):
    user.write("pyproject.toml", f"[tool.aoc]\ndays = '{folder}'")
    user.write(f"{folder}/y2024/day01.py", f"def part1(data):\n    return {STUCK_IN_C}")
    assert "line 2, in part1" in user.run("run 2024 1 --timeout 0.5", status=1).stderr


def test_a_day_that_swallows_the_interrupt_gives_no_answer(user, site):
    user.write_day("""
        def part1(data):
            try:
                while True: pass
            except BaseException:
                return 5
    """)
    assert "timed out" in user.run("run 2024 1 --timeout 1 --submit", status=1).stderr
    assert site.posts == []


def test_a_solve_that_is_left_halfway_runs_its_finally(user):
    user.write_day("def solve(data):\n    try: yield 5; yield 1\n    finally: print('tidied')")
    assert "tidied" in user.run("run 2024 1 --part 1").stdout
    with user.terminal("run 2024 1") as terminal:
        terminal.expect("Submit 5 for part 1 of")
        time.sleep(1)  # Python misses a signal that comes just before it starts to read.
        terminal.interrupt()
        terminal.finish()
    assert "tidied" in terminal.text


def test_a_crash_points_at_the_day(user, start_method):
    # Wine under qemu reports a real access violation as an illegal instruction.
    crash = (
        "faulthandler._raise_exception(0xC0000005)" if os.name == "nt" else "ctypes.string_at(0)"
    )
    code = f"import ctypes, faulthandler\ndef part1(data): {crash}"
    user.write_day(f"{code}\ndef part2(data): return 2")
    done = user.run("run 2024 1", status=1)
    cause = "an access violation" if os.name == "nt" else "SIGSEGV"
    assert f"day01.py, line 2, crashed in part 1 with {cause}" in done.stderr
    assert "Part 2: 2" in done.stdout


def test_a_stack_overflow_is_named(user):
    user.write_day("""
        def part1(data):
            nested = [1]
            for _ in range(10**6):
                nested = map(abs, nested)
            return next(nested)
    """)
    assert "as very deep recursion can" in user.run("run 2024 1", status=1).stderr


@pytest.mark.parametrize(
    "growth",
    [
        "kept.append(bytes(1 << 60))",
        pytest.param("while True: kept[:] = [[kept[:]]]", marks=linux_only),
        pytest.param("while True: kept.append((len(kept),))", marks=linux_only),
    ],
)
def test_running_out_of_memory_is_a_message(user, growth):
    user.without_coverage()
    user.write_day(f"""
        import sys
        kept = []
        def part1(data):
            if sys.platform == "linux":
                import gc, resource
                gc.disable()
                resource.setrlimit(resource.RLIMIT_AS, (300 << 20,) * 2)
            {growth}
        def part2(data): return 2
    """)
    done = user.run("run 2024 1", status=1)
    assert "ran out of memory" in done.stderr and ("line 9" in done.stderr or "while" in growth)
    assert "Traceback" not in done.stderr and "Part 2: 2" in done.stdout


@linux_only
def test_a_script_that_leaves_no_room_for_one_more_integer(user):
    user.without_coverage()
    user.write_day("""
        import gc, resource
        kept = [input()]
        gc.disable()
        resource.setrlimit(resource.RLIMIT_AS, (300 << 20,) * 2)
        def grow():
            global kept
            while True: kept = [kept, id(kept)]
        print(grow())
    """)
    assert "ran out of memory" in user.run("run 2024 1 --timeout 60", status=1).stderr


def test_quitting_the_debugger_ends_the_run(user):
    user.write_day("def part1(data):\n    breakpoint()\n    pass\ndef part2(data): return 2")
    assert "Part 2" not in user.run("run 2024 1", stdin=b"q\ny\n", status=130).stdout


def test_an_installed_package_that_kills_the_server_is_a_message(user):
    user.install("fatal.py", "import os; os._exit(7)")
    user.write_day("import fatal\ndef part1(data): return 1")
    assert "status 7" in user.run("run 2024 1", status=1).stderr


@posix_only
def test_ctrl_c_during_a_slow_import_ends_everything(user, start_method):
    user.without_coverage()
    temporary = user.own_temporary_folder()
    user.install("slow.py", "import time; print('importing', flush=True); time.sleep(1000)")
    user.write_day("import slow\ndef part1(data): return 1")
    with user.start("run 2024 1") as process:
        until_printed(process, "importing")
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=PATIENCE)
    assert process.returncode == 130 and list(temporary.iterdir()) == []


STARTS_A_PROCESS = """
    code = "import time; print('spinning', flush=True); time.sleep(1000)"
    subprocess.Popen([sys.executable, "-c", code], stdout=2)
"""


@pytest.mark.parametrize(
    ("form", "ending", "options", "method"),
    [
        ("def part1(data):", "print(1)", "", None),
        ("if input():", "print(1)", "", None),
        ("if input():", STUCK_IN_C, "--timeout 1", None),
        ("def part1(data):", STUCK_IN_C, "", "terminate"),
        ("if input():", STUCK_IN_C, "", "kill"),
    ],
)
def test_no_process_and_no_text_is_left(user, start_method, form, ending, options, method):
    user.without_coverage()
    temporary = user.own_temporary_folder()
    user.write_day(f"import subprocess, sys\n{form}{STARTS_A_PROCESS}    {ending}")
    # The script `aoc` is a launcher on Windows, which would take the signal in our place.
    code = "import os; print(os.getpid(), flush=True); import aoc.cli; aoc.cli.main()"
    with user.start("-c", code, *f"run 2024 1 {options}".split(), program="python") as process:
        if method:
            pid = int(process.stdout.readline())
            next(line for line in process.stderr if b"spinning" in line)
            assert list(temporary.iterdir())
            os.kill(pid, getattr(signal, "SIGKILL", 9) if method == "kill" else signal.SIGTERM)
        process.communicate(timeout=PATIENCE)  # The pipes close once each of them has ended.
    assert bool(process.returncode) == (ending == STUCK_IN_C)
    assert list(temporary.iterdir()) == []


def test_a_save_under_watch_ends_the_last_runs_workers(user):
    user.without_coverage()
    user.write_day("""
        import os, time
        def part1(data):
            if not os.fork():
                while True:
                    print("alive", flush=True)
                    time.sleep(0.05)
            time.sleep(100)
    """)
    with user.terminal("watch 2024 1") as terminal:
        terminal.expect("alive")
        user.write_day("def part1(data): return 'saved'")
        terminal.expect("saved")
        time.sleep(0.5)
        terminal.interrupt()
        terminal.finish()
    assert "alive" not in terminal.text.partition("saved")[2]


def test_a_recursion_through_two_functions_has_a_short_traceback(user):
    user.write_day("def part1(data): return sum(part1(data) for _ in 'x')")
    said = user.run("run 2024 1", status=1).stderr
    assert "RecursionError" in said and "more entries" in said and said.count("\n") < 30


@pytest.mark.parametrize("code", ["def part1(data): next(iter(''))", "next(iter(input()[:0]))"])
def test_a_next_that_finds_nothing_is_shown_as_python_shows_it(user, code):
    user.write_day(code)
    error = user.json("run 2024 1 --part 1", status=1)[0]["error"]
    assert error.endswith("StopIteration") and "RuntimeError" not in error
