"""A day gives one answer, however it is run, and takes all that it started with it."""

import os
import signal
import time

import pytest

EXAMPLE = "[[example]]\npart1 = 1\npart2 = 40\ninput = 'x'"


def answers(user, line, **options):
    return [record["answer"] for record in user.json(line, **options) if not record["example"]]


def test_every_way_to_run_starts_each_part_fresh(user, site):
    user.run("init")
    user.install("installed.py", "print('installed is loaded')")
    user.write("../outside/far.py", "seen = set()")
    user.write(
        "helpers.py", "import functools\ntext = []\nsize = functools.cache(lambda: len(text[-1]))"
    )
    user.write("days/y2024/intcode.py", "seen = set()")
    user.write_day(
        """
        import multiprocessing, pathlib, sys
        sys.path.append(str(pathlib.Path(__file__).parents[3] / "outside"))
        import far
        sys.path.pop()
        import helpers, installed, intcode
        from . import intcode as relative
        multiprocessing.set_start_method("spawn")
        seen = set()
        def part1(data):
            sys.setrecursionlimit(5555)
            for kept in seen, far.seen, intcode.seen, relative.seen:
                kept.add(data)
            helpers.text.append(data)
            return helpers.size()
        def part2(data):
            is_stale = seen or far.seen or intcode.seen or relative.seen or helpers.text
            return 0 if is_stale or sys.getrecursionlimit() == 5555 else 40
        """,
        EXAMPLE,
    )
    user.write("inputs/2024/01.txt", "abc")
    for line in "run 2024 1", "run 2024 1 --timeout 30", "run 2024", "run days/y2024/day01.py":
        assert answers(user, line) == ["3", "40"]
    assert answers(user, "run 2024 1 --part 2") == ["40"]
    assert user.run("run 2024 1").stdout.count("installed is loaded") == 1
    assert "2 passed" in user.run("-q", program="pytest").stdout


@pytest.mark.parametrize("days", ["days", "code", "aoc/days", ".", "v1.0", "../outside"])
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_pool_works_whatever_the_folder_is_called(user, days, method):
    user.without_coverage()
    user.write("pyproject.toml", f"[tool.aoc]\ndays = '{days}'")
    user.write(f"{days}/y2024/util.py", "ONE = 1")
    user.write(
        f"{days}/y2024/day01.py",
        f"""
        import multiprocessing
        from . import util
        filled = []
        def work(n): return util.ONE + len(filled)
        def part1(data):
            filled.append(1)
            with multiprocessing.get_context("{method}").Pool(1) as pool:
                return sum(pool.map(work, range(3)))
        """,
    )
    user.write("inputs/2024/01.txt", "x")
    for line in "run 2024 1 --part 1", "run 2024 --part 1 --timeout 30":
        assert answers(user, line) == ["6" if method == "fork" else "3"]


def test_a_pool_that_is_left_open_hangs_nothing(user):
    user.without_coverage()
    user.run("init")
    code = """
        import gc, multiprocessing, time
        gc.collect()
        def part1(data):
            global pool
            pool = multiprocessing.Pool(2)
            multiprocessing.Process(target=time.sleep, args=[100]).start()
            return sum(pool.map(abs, [1]))
        def part2(data): return 40
    """
    user.write_day(code, EXAMPLE)
    assert answers(user, "run 2024 1") == ["1", "40"]
    assert "2 passed" in user.run("-q", program="pytest").stdout


@pytest.mark.parametrize(
    ("body", "both"),
    [
        ("return n, 2", ["7", "2"]),
        ("yield n; yield 2", ["7", "2"]),
        ("yield n", ["7", None]),
        ("return n", ["7", None]),
        ("return 'ab'", ["ab", None]),
        ("return n, 2\ndef part2(data, n=0): return 3", [None, "3"]),
    ],
)
def test_solve(user, body, both):
    user.write_day(f"def solve(data, *, n=1): {body}")
    assert answers(user, "run 2024 1 --param n=7") == both
    assert answers(user, "run 2024 1 --param n=7 --part 2") == both[1:]


def test_a_yielded_answer_shows_at_once_and_outlives_the_rest(user):
    user.write_day("def solve(data):\n    yield 1\n    while True: pass")
    first, second = user.json("run 2024 1 --timeout 1", status=1)
    assert first["answer"] == "1" and "timed out" in second["error"]
    user.write_day("def solve(data): return 1, 2, 3")
    assert "3 values" in user.run("run 2024 1", status=1).stderr


def test_a_segfault_points_at_the_day(user):
    user.write_day("import ctypes\ndef part1(data): ctypes.string_at(0)\ndef part2(data): return 2")
    done = user.run("run 2024 1", status=1)
    assert "day01.py, line 2, crashed in part 1 with SIGSEGV" in done.stderr
    assert "Part 2: 2" in done.stdout


def test_work_at_import_is_in_the_time(user):
    user.write_day("import time\ntime.sleep(0.05)\ndef part1(data): return 1")
    assert user.json("run 2024 1")[0]["seconds"] >= 0.05
    assert user.json("bench 2024 1 --repeat 2")[0]["minimum"] >= 0.05


def test_quitting_the_debugger_ends_the_run(user):
    user.write_day("def part1(data):\n    breakpoint()\n    pass\ndef part2(data): return 2")
    assert "Part 2" not in user.run("run 2024 1", stdin=b"q\n", status=130).stdout


SPAWNING = """
    import subprocess, sys
    def part1(data):
        code = "import time; print('spinning', flush=True); time.sleep(100)"
        subprocess.Popen([sys.executable, "-c", code])
        {}
"""
STUCK_IN_C = "return 9**9**9"


@pytest.mark.parametrize(
    ("ending", "options", "sent"),
    [
        ("return 1", "", None),
        (STUCK_IN_C, "--timeout 1", None),
        (STUCK_IN_C, "", signal.SIGTERM),
        (STUCK_IN_C, "", signal.SIGKILL),
    ],
)
def test_whatever_a_day_started_ends_with_it(user, ending, options, sent):
    user.without_coverage()
    user.write_day(SPAWNING.format(ending))
    with user.start(f"run 2024 1 {options}") as process:
        if sent:
            next(line for line in process.stdout if b"spinning" in line)
            process.send_signal(sent)
        process.communicate(timeout=30)  # The pipes close only once each of them has ended.
    assert process.returncode == (-sent if sent else 1 if options else 0)


def test_a_save_under_watch_ends_the_last_runs_workers(user):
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
    assert "alive" not in terminal.text.partition("Cancelled")[2]


@pytest.mark.skipif(not os.path.exists("/proc/self/stat"), reason="reads /proc")  # noqa: PTH110
def test_ctrl_z_stops_the_day_too(user):
    user.write_day("import os\ndef part1(data):\n    print(os.getpid())\n    while True: pass")

    def becomes(state):
        for _ in range(300):
            with open(f"/proc/{worker}/stat") as stat:  # noqa: PTH123
                if stat.read().split()[2] == state:
                    return True
            time.sleep(0.1)

    with user.start("run 2024 1") as process:
        try:
            worker = next(int(line) for line in process.stdout if line.strip().isdigit())
            time.sleep(0.2)
            process.send_signal(signal.SIGTSTP)
            assert becomes("T")
            time.sleep(0.2)
            process.send_signal(signal.SIGCONT)
            assert becomes("R")
        finally:
            process.kill()
