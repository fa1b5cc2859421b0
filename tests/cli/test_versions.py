"""Several versions of one day."""

import re

from tests.stand_in import INPUT

DAY = "import aoc\nimport day01_lib\ndef part1(data): return len(data)\n"
OTHER = """
    import time, aoc, helpers
    def part1(data): time.sleep(0.02); return len(data) + 0 * helpers.ONE
    if __name__ == "__main__": aoc.main()
"""


def write_versions(user):
    user.run("init")
    user.write_day(DAY, "[[example]]\npart1 = 2\ninput = 'ab'")
    user.write("helpers.py", "ONE = 1")
    user.write("inputs/2024/01.txt", INPUT)
    for name in "day01_lib.py", "day01_test.py", "day01x.py":
        user.write(f"days/y2024/{name}", "def part1(data): return 1 / 0")
    return user.write("days/y2024/day01_slow.py", OTHER)


def test_a_version_runs_with_the_days_examples_and_input(user):
    path = write_versions(user)
    for done in user.run("run", path), user.run("", path, program="python", cwd=user.home):
        assert "(day01_slow.py)" in done.stdout and "1 of 1 correct" in done.stdout
        assert "Part 1: 31" in done.stdout
    assert "is not a day" in user.run("run days/y2024/day01x.py", status=2).stderr


def test_a_year_counts_only_the_day(user):
    write_versions(user)
    assert len(user.json("run 2024")) == 2 and len(user.json("bench 2024 --repeat 1")) == 1
    assert "1 of 25 days written" in user.run("status 2024").stdout
    user.run("readme")
    assert "slow" not in user.read("README.md")


def test_bench_shows_the_versions_side_by_side(user):
    write_versions(user)
    user.write("days/y2024/day01-broken.py", "def part1(data): return 1 / 0")
    done = user.run("bench 2024 1 --repeat 1")
    assert re.search(r"day01\.py .* 1\.00x\nday01_slow\.py .* [\d.]+x\n$", done.stdout)
    assert done.stderr.count("was not timed") == 1 and "day01-broken.py" in done.stderr
    assert [r["version"] for r in user.json("bench 2024 1 --repeat 1")] == [None, "day01_slow.py"]
    assert "| day01_slow.py |" in user.run("bench 2024 1 --repeat 1 --markdown").stdout


def test_watching_a_version(user):
    path = write_versions(user)
    with user.terminal(f"watch {path}") as terminal:
        terminal.expect("s submit 31")
        user.write(path, "def part1(data): return 2 if data == 'ab' else 77")
        terminal.expect("s submit 77")


def test_a_version_of_one_parts_file(user):
    user.write("pyproject.toml", "[tool.aoc]\ndays = '{year}/{day}/p{part}.py'")
    for name, number in ("p1", 1), ("p2", 2), ("p2_fast", 3):
        user.write(f"2024/1/{name}.py", f"input(); print({number})")
    assert [record["answer"] for record in user.json("run 2024/1/p2_fast.py")] == [None, "3"]
