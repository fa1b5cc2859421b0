"""A day's installed packages are imported ahead, and are in no part's time."""

import sys
import time
from itertools import takewhile

import pytest

from aoc.runner.analysis.imports import sure_imports
from aoc.runner.job import Program
from tests.user import PATIENCE, linux_only, native

EXAMPLE = "[[example]]\npart1 = 1\npart2 = 1\ninput = 'x'"
PARTS = "\ndef part1(data): return 1\ndef part2(data): return 1"


@pytest.mark.parametrize(
    ("source", "modules"),
    [
        ("import json, os.path" + PARTS, ["json", "os.path"]),
        ("from numpy import linalg" + PARTS, ["numpy", "numpy.linalg"]),
        ("import util" + PARTS, ["csv"]),
        ("from . import util" + PARTS, ["csv"]),
        ("from lib.deep import x" + PARTS, ["heapq", "bisect"]),
        ("try:\n    import json\nexcept ImportError:\n    import csv" + PARTS, ["json"]),
        ("if False:\n    import json" + PARTS, []),
        ("import missing, aocd.days" + PARTS, ["aocd.days"]),
        ("def part1(data): f()\ndef f(): import json\ndef part2(data): import csv", ["json"]),
        ("import os\nos.environ['A'] = '1'\nimport json" + PARTS, ["os"]),
        ("import sys\nsys.path.insert(0, '..')\nimport json" + PARTS, ["sys"]),
        ("import sys\nsys.path.append('..')\nimport json" + PARTS, ["sys", "json"]),
        ("import setup, json" + PARTS, ["os"]),
        ("import calendar" + PARTS, ["calendar"]),
        ("import calendar\nprint('a script, whose folder comes first')", ["zlib"]),
        ("def part1(:", []),
    ],
)
def test_what_is_imported_ahead(tmp_path, source, modules):
    files = {
        "day.py": source,
        "util.py": "import csv, util\ndef rarely(): import json",
        "setup.py": "import os\nos.environ['A'] = '1'",
        "calendar.py": "import zlib",
        "lib/__init__.py": "import heapq",
        "lib/deep.py": "import bisect",
    }
    (tmp_path / "lib").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    function = "__main__" if "a script" in source else "part1"
    assert sure_imports(Program(tmp_path / "day.py", tmp_path), function) == modules


@linux_only
@pytest.mark.parametrize(
    ("code", "times"),
    [
        ("import heavy" + PARTS, 1),
        ("import helper" + PARTS, 1),
        ("def part1(data):\n    import heavy\n    return 1\npart2 = part1", 1),
        ("import heavy\nprint(len(input()) ** 0)\nprint(1)", 1),
        ("__import__('heavy')" + PARTS, 2),
    ],
)
def test_a_run_imports_a_package_once_or_learns_to(user, code, times):
    user.install("heavy.py", "import sys; print('importing', file=sys.stderr)")
    user.write("helper.py", "import heavy")
    user.write_day(code, EXAMPLE)
    assert user.run("run 2024 1").stderr.count("importing") == times


def test_only_the_users_own_imports_are_in_the_time(user, start_method):
    """Each import moves the clock on, so that nothing here depends on the machine's speed."""
    user.install("skip.py", "import sys\nclock = sys.modules['aoc.runner.worker.clock']")
    jump = (
        "import skip\nnow = skip.clock.perf_counter\nskip.clock.perf_counter = lambda: now() + {}"
    )
    user.install("heavy.py", jump.format(1000))
    user.write("mine.py", "__import__('heavy')\n" + jump.format(100))
    user.write_day("def part1(data):\n    import mine\n    return 1")
    assert 100 <= user.json("run 2024 1")[0]["seconds"] < 200


def test_a_variable_that_is_set_before_an_import_reaches_it(user, start_method):
    user.install("tuned.py", "import os; THREADS = os.environ.get('N')")
    code = "import os\nos.environ['N'] = '1'\nimport tuned\ndef part1(data): return tuned.THREADS"
    user.write_day(code + "\npart2 = part1", EXAMPLE)
    assert [record["answer"] for record in user.json("run 2024 1")] == ["1"] * 4


def test_an_installed_folder_does_not_displace_the_users_package(user):
    user.install("lib/theirs.py", "")
    user.write("lib/__init__.py", "ONE = 1")
    user.write_day("import lib\ndef part1(data): return lib.ONE")
    assert "Part 1: 1" in user.run("run 2024 1").stdout


def test_a_package_that_starts_a_thread_still_has_it(user):
    user.without_coverage()
    code = (
        "from concurrent.futures import *\npool = ThreadPoolExecutor(1)\npool.submit(int).result()"
    )
    user.install("busy.py", code)
    user.write_day(
        "import busy\ndef part1(data): return busy.pool.submit(int, 1).result()", EXAMPLE
    )
    assert "Part 1: 1" in user.run("run 2024 1 --part 1 --timeout 60").stdout


def test_a_packages_prints_and_faults_are_the_days(user, start_method):
    user.install("noisy.py", "print('hello')")
    user.install("broken.py", "1 / 0")
    user.write_day("import noisy\nimport broken" + PARTS)
    error = user.json("run 2024 1", status=1)[0]["error"]
    assert 'day01.py", line 2' in error and "ZeroDivisionError" in error
    assert native("aoc/runner") not in error


def test_each_call_draws_its_own_random_numbers(user):
    pytest.importorskip("numpy")
    code = """
        import random, numpy.random
        def part1(data): return f"{numpy.random.randint(2**30)} {random.randrange(2**30)}"
        part2 = part1
    """
    user.write_day(code, "[[example]]\ninput = 'x'")
    numbers = [n for record in user.json("run 2024 1") for n in record["answer"].split()]
    assert len(set(numbers)) == 8


@linux_only
@pytest.mark.parametrize("start_method", ["spawn"], indirect=True)
def test_watch_has_a_spawned_worker_ready_for_each_call_of_the_next_run(user, start_method):
    user.install("heavy.py", "import os; open(f'{os.environ[\"MARKS\"]}/{os.getpid()}', 'w')")
    marks = user.home / "marks"
    user.env["MARKS"] = str(marks)
    marks.mkdir()
    code = "import os\ndef part1(data):\n    import heavy\n    print('in', os.getpid())\n"
    code += "    return 1\ndef part2(data): print('in', os.getpid()); return 1"
    user.write_day(code, EXAMPLE)
    with user.start("watch 2024 1", text=True) as watch:
        try:
            first = workers_of_a_run(watch)
            deadline = time.monotonic() + PATIENCE
            while len({path.name for path in marks.iterdir()} - first) < 5:
                assert time.monotonic() < deadline
                time.sleep(0.05)
            time.sleep(1)
            ready = {path.name for path in marks.iterdir()} - first
            user.write("draft", f"{code}\n# saved").replace(user.folder / "days/y2024/day01.py")
            second = workers_of_a_run(watch)
        finally:
            watch.kill()
    assert len(second) == 4 and second <= ready


def workers_of_a_run(watch):
    lines = takewhile(lambda line: not line.startswith("Part 2"), watch.stdout)
    return {line.split()[1] for line in lines if line.startswith("in ")}


@pytest.mark.skipif(sys.version_info < (3, 15), reason="needs lazy imports")
def test_lazy_imports_stay_lazy_and_may_give_a_part(user):
    user.install("unused.py", "print('imported')")
    user.write("days/helper.py", "def part1(data): return 1")
    user.write_day("lazy import unused\nlazy from days.helper import part1", EXAMPLE)
    said = user.run("run 2024 1 --part 1").stdout
    assert "Part 1: 1" in said and "imported" not in said
