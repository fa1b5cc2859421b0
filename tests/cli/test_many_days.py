import re

import pytest

from tests.stand_in import INPUT


def test_a_crash_or_a_runaway_fails_that_day_alone(user):
    user.write_day("def part1(data): return 1\ndef part2(data):\n    while True: pass")
    user.write_day("import os\ndef part1(data): os._exit(3)", day=2)
    user.write_day("def part1(data):\n    print('noise')\n    return '[red]x'", day=3)
    user.write_day("def part1(data): return 1", day=5)
    for day in 1, 2, 3:
        user.write(f"inputs/2024/{day:02}.txt", "x")
    user.write("inputs/2024/05.txt", "")
    records = user.json("run 2024 --timeout 3", status=1)
    assert [r["answer"] for r in records] == ["1", None, None, None, "[red]x", None, None, None]
    assert "timed out" in records[1]["error"] and "status 3" in records[2]["error"]
    assert "empty" in records[6]["error"]
    table = user.run("run --all --part 1", status=1).stdout
    assert "[red]x" in table and "Total" in table


def test_fetches_are_spaced_and_nothing_is_submitted(user, site):
    user.write("pyproject.toml", "[tool.aoc]\nsubmit = 'always'")
    user.skip_long_sleeps()
    for day in 1, 2:
        user.write_day("def part1(data): return 5", day=day)
    [slept] = re.findall(r"slept (.*)", user.run("run 2024").stdout)
    assert float(slept) == 3
    assert user.read("inputs/2024/02.txt") == INPUT and site.posts == []


def test_a_site_that_is_down_is_asked_once(user, site):
    for day in 1, 2:
        user.write_day("def part1(data): return 5", day=day)
    site.reply_once("/input", 500)
    assert user.run("run 2024", status=1).stderr.count("HTTP 500") == 1
    assert sum(path.endswith("/input") for path in site.requests) == 1


def test_outside_a_workspace_the_bundled_examples_run(user):
    user.log_out()
    done = user.run("run 2023")
    assert done.stdout.count("EXAMPLE 1") == done.stdout.count("correct") == 8
    assert "bundled" in done.stderr


def test_bench(user):
    user.write_day("def part1(data): return 987654", day=4)
    [timing] = user.json("bench 2024 4 --repeat 3")
    assert timing["runs"] == 3 and 0 < timing["minimum"] <= timing["median"]
    table = user.run("bench --markdown").stdout
    assert table.startswith("| Year | Day |") and "| 2024 | 4 | 1 | 20 |" in table
    assert "987654" not in table + user.run("bench 2024").stdout
    user.run("bench --json --markdown", status=2)
    user.write_day("def part1(data): return 1 / 0", day=4)
    user.write_day("def part1(data): return 1", day=5)
    user.log_out()
    errors = user.run("bench", status=1).stderr
    assert "ZeroDivisionError" in errors and "day 5 was not timed" in errors


@pytest.mark.parametrize("command", ["run 2024", "run 2024 --json", "bench 2024"])
def test_a_day_that_prints_gets_one_line(user, command):
    user.write_day("def part1(data): return print('noise\\n' * 2000) or 1")
    user.write_day("def part1(data): return 1", day=2)
    for day in 1, 2:
        user.write(f"inputs/2024/{day:02}.txt", "x")
    done = user.run(command)
    assert "noise" not in done.stdout + done.stderr
    [line] = done.stderr.splitlines()
    assert "output of 2024 day 1 is hidden" in line


def test_a_package_that_one_day_imports_is_not_there_for_the_next(user, start_method):
    user.install("tuned.py", "import os\nLEVEL = os.environ.get('LEVEL', 'low')")
    code = "import tuned\ndef part1(data): return tuned.LEVEL"
    user.write_day(code)
    user.write_day(f"import os\nos.environ['LEVEL'] = 'high'\n{code}", day=2)
    for day in 1, 2:
        user.write(f"inputs/2024/{day:02}.txt", "x")
    assert [record["answer"] for record in user.json("run 2024 --part 1")] == ["low", "high"]
