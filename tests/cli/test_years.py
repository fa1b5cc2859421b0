"""Other accounts, a year's fetch, and the README's table."""

import json
import os
import re
import shutil

from tests.stand_in import INPUT, OTHER_TOKEN
from tests.user import native

LENGTH = "def part1(data): return len(data)"


def test_another_account_stays_out_of_the_workspace(user, site):
    user.write("../aocd/tokens.json", json.dumps({"old": "abc"}))
    user.run("login --account work", stdin=OTHER_TOKEN.encode())
    tokens = user.cache / "tokens.json"
    assert json.loads(tokens.read_text()) == {"old": "abc", "work": OTHER_TOKEN}
    assert not (user.cache / "token").exists()
    assert os.name == "nt" or not tokens.stat().st_mode & 0o077
    user.write_day(LENGTH)
    site.answers[1] = "4"
    user.run("run 2024 1 --submit --account work")
    assert not (user.folder / "inputs").exists()
    assert user.json("run 2024")[0]["answer"] == "31"
    assert user.json("run 2024 --account work")[0]["verdict"] == "correct"
    user.run("fetch 2024 1 --refresh --account work")
    assert user.read("inputs/2024/01.txt") == INPUT
    assert "1 of 50" in user.run("status 2024 --account work").stdout
    assert "0 of 50" in user.run("status 2024").stdout
    assert "--account old" in user.run("fetch 2024 1 --account old", status=1).stderr
    tokens.write_text("{broken")
    user.run("login --account work", stdin=OTHER_TOKEN.encode(), status=1)
    assert tokens.read_text() == "{broken"


def test_a_years_inputs_and_answers(user, site):
    user.skip_long_sleeps()
    for day in range(1, 10):
        user.write(f"inputs/2025/{day:02}.txt", INPUT)
    said = user.run("fetch 2025").stdout
    assert said.count("slept 3") == 2 and native("inputs/2025/12.txt (3 of 3)") in said
    site.solved = {(2025, 2): 2, (2025, 11): 1}
    user.run("fetch 2025 --answers")
    site.requests.clear()
    user.run("fetch 2025 --answers")
    assert site.requests == ["/2025/leaderboard/self"]
    user.log_out()
    assert "3 of 24 stars" in user.run("status 2025").stdout
    user.run("fetch 2025", status=1)


def test_readme(user, site):
    site.answers[1] = "987654"
    user.write_day("def part1(data): return 987654")
    user.write_day(LENGTH, day=2)
    user.skip_long_sleeps()
    user.run("run 2024 1 --submit")
    path = user.write("README.md", b"\xef\xbb\xbf# Mine\r\n")
    user.run("readme")
    path.write_bytes(first := path.read_bytes() + b"The end.")
    assert first.startswith(b"\xef\xbb\xbf# Mine\r\n") and b"987654" not in first
    assert "| 2024 | 1 | ⭐ | [day 1](days/y2024/day01.py) | 0." in first.decode()
    user.log_out()
    for folder in user.cache, user.folder / "inputs":
        shutil.rmtree(folder)
    user.run("readme")
    assert path.read_bytes() == first
    path.write_bytes(broken := first.replace(b"aoc:end", b"end"))
    user.run("readme", status=1)
    assert path.read_bytes() == broken


def test_readme_times_only_what_has_changed_or_is_named(user):
    def timed(line):
        printed = re.findall(r"The output of (\d+) day (\d+)", user.run(line).stderr)
        return ["/".join(date) for date in printed]

    user.write("helper.py", "")
    for year, day, first in (2023, 1, ""), (2024, 1, ""), (2024, 2, "import helper"):
        code = f"{first}\ndef part1(data): return print('timed') or 1"
        user.write_day(code, day=day, year=year)
        user.write(f"inputs/{year}/{day:02}.txt", "x")
    assert timed("readme 2024") == ["2024/1", "2024/2"] and "2023" not in user.read("README.md")
    assert timed("readme") == ["2023/1"]
    table = user.read("README.md")
    assert timed("readme") == [] and user.read("README.md") == table
    user.write("helper.py", "ONE = 1")
    user.write("inputs/2023/01.txt", "y")
    assert timed("readme") == ["2023/1", "2024/2"]
    assert timed("readme 2024 1") == ["2024/1"]


def test_solve_times_and_titles_come_from_the_cache(user, site):
    site.solved = {(2024, 1): 2, (2024, 2): 1}
    user.run("read 2024 1")
    assert "status 2024 --sync" in user.run("status 2024").stdout
    shown = user.run("status 2024 --sync").stdout
    assert shown.endswith("  1  00:01:00  00:02:00\n  2  00:01:00\n")
    assert user.json("status 2024")[1]["solve_times"] == ["00:01:00"]
    site.requests.clear()
    user.run("readme 2024")
    assert "| 2024 | 1 | ⭐⭐ |  |  | Stand-in | 00:01:00 | 00:02:00 |" in user.read("README.md")
    assert site.requests == []


def test_stars_that_were_stored_without_times_still_open(user):
    user.run("status 2024 --sync")
    record = {"format": 1, "stars": {"3": 2}}
    (user.account / "workbench_2024_stars.json").write_text(json.dumps(record))
    assert "2 of 50" in user.run("status 2024").stdout
    assert "Part 2: solved" in user.run("status 2024 3").stdout


def test_a_slow_day_does_not_hold_up_the_readme(user):
    user.write_day("def part1(data):\n    while True: pass")
    user.write("inputs/2024/01.txt", "x")
    assert "timed out" in user.run("readme --timeout 0.2").stderr
    assert "[day 1]" in user.read("README.md")
