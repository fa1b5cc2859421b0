"""Fewer keys: a day alone, short options, and the latest puzzle."""

import pytest

from tests.user import NEW_YEAR


@pytest.mark.parametrize("days", ["days", "{year}/d{day}.py"])
def test_a_day_alone_is_of_the_settings_year(user, site, days):
    user.write("pyproject.toml", f"[tool.aoc]\nyear = 2024\ndays = '{days}'")
    for command in "fetch", "read", "examples", "show", "bench --repeat 1", "status", "new":
        user.run(f"{command} 4")
    assert "2024 day 4" in user.run("run 4 -e").stdout
    assert all(path.startswith(("/settings", "/2024/day/4")) for path in site.requests)
    assert "2023" in user.run("new 2023 4").stdout


def test_with_no_setting_it_is_of_the_latest_event(user, site):
    user.go_to_a_new_event()
    user.write_day("def part1(data): return 5\ndef part2(data): return 7", year=NEW_YEAR)
    assert "Part 2" not in user.run("run 1 -p 1 -s").stdout
    assert "locked" in user.run("run 2", status=2).stderr
    user.run("submit 2 1")
    assert "already solved" in user.run("submit 1 2 1").stdout
    assert site.solved == {(NEW_YEAR, 1): 2}


@pytest.mark.parametrize("words", ["5", "2024 1 5", "x 1 5", "2024 4 1 5 6", "3 5"])
def test_a_submit_that_could_be_misread_is_refused(user, site, words):
    user.run(f"submit {words}", status=2)
    assert site.requests == []


def test_read_one_part(user, site):
    assert "locked" in user.run("read 2024 1 --part 2", status=1).stderr
    site.solved[2024, 1] = 1
    second = user.run("read 2024 1 -p 2 --refresh").stdout
    assert "Part Two" in second and "Day 1" not in second
    assert "Part Two" not in user.run("read 2024 1 -p 1").stdout


@pytest.mark.parametrize(("setting", "words"), [("year = 2020", "1 5"), ("", "4 1 5")])
def test_a_submit_to_an_unnamed_puzzle_needs_its_input(user, site, setting, words):
    user.write("pyproject.toml", f"[tool.aoc]\n{setting}")
    user.set_clock(2026, 1, 1)
    user.write("inputs/2020/04.txt", "x")
    user.write("inputs/2025/12.txt", "x")
    assert "Name the puzzle" in user.run(f"submit {words}", status=2).stderr
    assert site.requests == []


def test_the_settings_year_is_for_submit_and_status(user, site):
    user.write("pyproject.toml", "[tool.aoc]\nyear = 2020")
    assert "right answer for 2020 day 4" in user.run("submit 4 1 5").stdout
    assert user.run("status").stdout.startswith("2020: 1 of 50")


@pytest.mark.parametrize("is_workspace", [False, True])
def test_init_sets_the_year_that_it_is_given(user, is_workspace):
    if is_workspace:
        user.run("init")
    assert "Set year = 2020" in user.run("init --year 2020").stdout
    assert "y2020" in user.run("new 2").stdout
    assert "is 2020" in user.run("init --year 2021", status=1).stderr
