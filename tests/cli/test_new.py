import tomllib
from datetime import UTC, datetime

import pytest

from tests.stand_in import INPUT

EXAMPLES = "days/y2024/day01.toml"


def test_init_keeps_what_is_there_and_can_run_twice(user):
    before = '# Mine.\n[project]\nname = "x"  # Short.\n\n[tool.ruff]\nline-length = 99\n'
    user.write("pyproject.toml", before)
    user.run("init")
    after = user.read("pyproject.toml")
    assert after.startswith(before) and tomllib.loads(after)["tool"]["aoc"]["days"] == "days"
    user.write("days/template.py", "# {year}/{day} {other}")
    assert "Wrote" not in user.run("init").stdout
    assert user.read("pyproject.toml") == after
    user.run("new 2024 1")
    assert user.read("days/y2024/day01.py") == "# 2024/1 {other}"


@pytest.mark.parametrize(
    "before",
    [
        "tool.black.x = 1\ntool.ruff.x = 2\n",
        "tool = { black = { x = nan } }\n",
        "[tool]\nblack.x = 1\n[project]\nname = 'x'",
        "[tool.a]\r\nx = 1\r\n[b]\r\n[tool.c]\r\ny = 2\r\n",
    ],
)
def test_init_changes_no_other_setting(user, before):
    user.write("pyproject.toml", before.encode())
    user.run("init")
    after = tomllib.loads(user.read("pyproject.toml"), parse_float=str)
    assert after["tool"].pop("aoc") == {"days": "days", "submit": "ask"}
    assert after == tomllib.loads(before, parse_float=str)


def test_a_new_workspace_passes_mypy_with_two_years(user):
    user.log_out()
    for line in "init", "new 2023 1", "new 2024 1":
        user.run(line)
    assert "no issues" in user.run(".", program="mypy").stdout


def test_new_with_no_token_and_then_with_one(user, site):
    token = user.env.pop("AOC_SESSION")
    assert "aoc login" in user.run("new 2024 1").stderr
    assert "[[example]]" in user.read(EXAMPLES) and site.requests == []
    assert "no example to run" in user.run("run 2024 1").stderr
    user.env["AOC_SESSION"] = token
    user.run("new 2024 1")
    assert tomllib.loads(user.read(EXAMPLES))["example"] == [
        {"part1": 10, "guessed": True, "input": "1 2\n3 4\n"}
    ]
    assert user.read("inputs/2024/01.txt") == INPUT


@pytest.mark.parametrize("text", ['  a \\n\n\t"b"\'', "'''\"\"\"\\", "\n<é>&\x1b\x7f🎄"])
def test_example_text_survives(user, site, text):
    site.example = text, "007", "1"
    user.write_day("def part1(data): return '007' if data == " + repr(text) + " else 0")
    user.run("new 2024 1")
    assert user.json("run 2024 1 --example")[0]["verdict"] == "correct"


def test_new_again_adds_part_2_around_the_users_edits(user, site):
    user.run("new 2024 2")
    name = "days/y2024/day02.toml"
    user.write(name, "# Checked.\n" + user.read(name).replace("10", "11"))
    user.write_day("# Mine.", day=2)
    site.solved[2024, 2] = 1
    for _ in range(2):
        user.run("new 2024 2")
        [example] = tomllib.loads(user.read(name))["example"]
        assert (example["part1"], example["part2"]) == (11, 24)
    assert (
        user.read(name).startswith("# Checked.") and user.read("days/y2024/day02.py") == "# Mine."
    )


def test_an_examples_parameters_never_become_the_real_defaults(user):
    user.run("new 2024 20")
    assert "params = {dt_min = 2}" in user.read("days/y2024/day20.toml")
    assert "def part1(data: str, *, dt_min: int)" in user.read("days/y2024/day20.py")


def test_with_the_site_down_the_files_are_still_made(user, site):
    site.reply_once("/day/1", 503)
    user.run("new 2024 1", status=1)
    assert "def part1" in user.read("days/y2024/day01.py")


@pytest.mark.parametrize(
    ("moment", "module"),
    [
        ((2024, 12, 4, 4, 59), "y2024/day03.py"),
        ((2024, 12, 4, 5, 0), "y2024/day04.py"),
        ((2025, 11, 30, 12, 0), "y2024/day25.py"),
        ((2025, 12, 20, 12, 0), "y2025/day12.py"),
    ],
)
def test_the_latest_puzzle_goes_by_the_sites_clock(user, moment, module):
    user.log_out()
    user.env["TZ"] = "Asia/Tokyo"
    user.set_clock(*moment)
    user.run("new")
    assert (user.folder / "days" / module).exists()
    user.run("new 2024", status=2)


def test_wait_asks_only_about_the_token_before_the_unlock(user, site):
    user.at_start_up(f"""
        import socket, time
        unlock = {datetime(2024, 12, 2, 5, tzinfo=UTC).timestamp()}
        now, connect = [unlock - 90], socket.socket.connect
        time.time = lambda: now[0]
        time.sleep = lambda seconds: now.append(now.pop() + seconds)
        socket.socket.connect = lambda *a: print("early" * (now[0] < unlock)) or connect(*a)
    """)
    done = user.run("new --wait")
    assert "2024 day 2 in 1m 32s" in done.stderr and done.stdout.count("early") <= 1
    assert site.requests[0] == "/settings" and "Logged in as" in done.stdout
    assert user.read("inputs/2024/02.txt") == INPUT and len(site.requests) == 3


def test_plain_pytest_reports_each_example(user):
    user.run("init")
    examples = "[[example]]\npart1 = 1\npart2 = 2\ninput = 'a'\n[[example]]\npart1 = 5\ninput = 'a'"
    user.write_day("def part1(data): return len(data)", examples)
    user.write_day("", "broken", day=2)
    output = user.run("-v", program="pytest", status=1).stdout
    assert "[2024-day01-part1-example1] PASSED" in output and "got 1, not 5" in output
    assert "2 failed, 1 passed, 1 skipped" in output


def test_init_points_to_watch_and_the_help_cuts_no_summary_off(user):
    assert "aoc watch" in user.run("init").stdout
    assert "..." not in user.run("--help").stdout.split("Commands:")[1]
