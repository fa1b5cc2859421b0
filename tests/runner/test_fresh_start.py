"""A day gives one answer, however it is run, since each call has a process of its own."""

import multiprocessing
import os

import pytest

from tests.user import posix_only

EXAMPLE = "[[example]]\npart1 = 1\npart2 = 40\ninput = 'x'"


def answers(user, line, **options):
    return [record["answer"] for record in user.json(line, **options) if not record["example"]]


def test_every_way_to_run_starts_each_part_fresh(user, site):
    user.run("init")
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
        import helpers, intcode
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
    assert "2 passed" in user.run("-q", program="pytest").stdout


@pytest.mark.parametrize("days", ["days", "code", "aoc/days", ".", "v1.0", "../outside"])
@pytest.mark.parametrize("method", [pytest.param("fork", marks=posix_only), "spawn"])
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


def test_work_at_import_is_in_the_time(user):
    user.write_day("import time\ntime.sleep(0.05)\ndef part1(data): return 1")
    assert user.json("run 2024 1")[0]["seconds"] >= 0.05
    assert user.json("bench 2024 1 --repeat 2")[0]["minimum"] >= 0.05


CHANGES = {
    "stdout": "sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print('printed')",
    "precision": "assert decimal.getcontext().prec == 28; decimal.getcontext().prec = 5",
    "variable": "assert os.environ['TERM'] != 'mine'; os.environ['TERM'] = 'mine'",
    "logging": "assert not logging.root.handlers; logging.basicConfig()",
    "installed": "assert not memo.seen; memo.seen.append(data)",
    "editable": "assert not editable.seen; editable.seen.append(data)",
    "builtins": "assert not hasattr(builtins, 'mine'); builtins.mine = 1",
}


def test_nothing_that_a_call_does_to_its_process_reaches_the_next(user, start_method):
    user.install("memo.py", "seen = []")
    user.write("../site/editable.py", "seen = []")
    lines = ["import builtins, decimal, editable, io, logging, memo, os, sys", "def part1(data):"]
    lines += [f"    {line}" for line in [*CHANGES.values(), "return len(data)"]]
    user.write_day("\n".join([*lines, "def part2(data): return 40 * part1(data)"]), EXAMPLE)
    user.write("inputs/2024/01.txt", "abc")
    said = user.run("run 2024 1").stdout
    assert "Part 1: 3" in said and "Part 2: 120" in said and said.count("printed") == 4


@posix_only
@pytest.mark.parametrize(("child", "status"), [("return 9", 0), ("sys.exit(3)", 3), ("1 / 0", 1)])
def test_a_day_that_forks_gives_one_answer(user, child, status):
    user.write_day(f"""
        import os, sys
        def part1(data):
            if not os.fork():
                {child}
            return os.waitstatus_to_exitcode(os.wait()[1])
        def part2(data): return 40
    """)
    assert answers(user, "run 2024 1") == [str(status), "40"]


def test_joblib(user):
    user.without_coverage()
    code = """
        from joblib import Parallel, delayed
        def size(text): return len(text)
        def part1(data): return sum(Parallel(n_jobs=2)([delayed(size)(data)]))
    """
    user.write_day(code, "[[example]]\npart1 = 1\ninput = 'x'")
    user.write("inputs/2024/01.txt", "abc")
    done = user.run("run 2024 1")
    assert "1 of 1 correct" in done.stdout and "Part 1: 3" in done.stdout and done.stderr == ""


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_pools_workers_know_which_text_is_being_solved(user, method):
    user.without_coverage()
    code = f"""
        import aoc, multiprocessing
        def work(): aoc.debug("debugging", flush=True)
        def part1(data):
            with multiprocessing.get_context("{method}").Pool(1) as pool:
                return pool.apply(work) or len(data)
    """
    user.write_day(code, "[[example]]\npart1 = 1\ninput = 'x'")
    assert user.run("run 2024 1").stdout.count("debugging") == 1


def test_a_days_own_processes_still_run_the_users_sitecustomize(user):
    user.at_start_up("import builtins; builtins.MINE = 7")
    code = "return int(subprocess.check_output([sys.executable, '-c', 'print(MINE)']))"
    user.write_day(f"import subprocess, sys\ndef part1(data): {code}")
    assert answers(user, "run 2024 1 --part 1") == ["7"]


def test_a_day_gets_an_orderly_exit(user):
    user.write_day("""
        import atexit
        log = open("log.txt", "w")
        atexit.register(log.write, " and at exit")
        def part1(data): return log.write("in part 1")
    """)
    user.run("run 2024 1 --part 1")
    assert user.read("log.txt") == "in part 1 and at exit"


@pytest.mark.parametrize(
    "code",
    [
        "async def part1(data): return await sleep(0, 1)\nasync def part2(data): return 40",
        "async def solve(data): return 1, await sleep(0, 40)",
        "async def solve(data):\n    yield 1\n    yield await sleep(0, 40)",
    ],
)
def test_an_async_day_is_awaited(user, code):
    user.write_day(f"from asyncio import sleep\nprint(end='')\n{code}")
    assert answers(user, "run 2024 1") == ["1", "40"]


def test_in_place_a_helper_starts_fresh_however_its_path_is_spelled(user):
    """VS Code on Windows writes the drive as `c:`, where Python has `C:`."""
    user.run("init")
    user.write("helpers.py", "seen = []")
    user.write_day(
        """
        import aoc, helpers
        def part1(data):
            helpers.seen.append(data)
            return len(helpers.seen)
        if __name__ == "__main__":
            aoc.main()
        """,
        EXAMPLE.replace("part2 = 40", ""),
    )
    user.at_start_up("import sys; sys.settrace(lambda *_: None)")
    folder = os.path.normcase(user.folder)
    user.env["PYTHONPATH"] += os.pathsep + folder
    assert "Part 1: 1" in user.run("", f"{folder}/days/y2024/day01.py", program="python").stdout


@posix_only
@pytest.mark.parametrize("form", ["def part1(data):", "if input():"], ids=["day", "script"])
def test_the_functions_that_we_wrap_pass_for_pythons_own(user, form):
    user.write_day(f"""
        import os, pickle, shutil
        {form}
            for function in open, input, os.remove, os.stat, os.path.exists:
                assert pickle.loads(pickle.dumps(function)) is function
            class Reader: opener = open
            Reader().opener(__file__).close()
            os.symlink("nowhere", "link")
            shutil.copy2("link", "copy", follow_symlinks=False)
            print("Part 1:", os.readlink("copy"))
    """)
    assert "Part 1: nowhere" in user.run("run 2024 1 --part 1").stdout
