import json
import os

import pytest

from tests.stand_in import INPUT

ECHO = "def part1(data): return repr(data)"


def verdicts(records, source="input"):
    return [(r["answer"], r["verdict"]) for r in records if r["source"] == source]


def test_fetch_solve_submit_and_remember(user, site):
    assert verdicts(user.json("run 2024 4")) == [("5", "unchecked"), ("1", "unchecked")]
    assert (user.read("inputs/2024/04.txt"), site.posts) == (INPUT, [])
    done = user.run("run 2024 4 --submit")
    assert done.stdout.count("right answer") == 2 and "bundled" in done.stderr
    assert site.posts == [(1, "5"), (2, "1")] and len(site.requests) == 5
    again = user.run("run 2024 4 --submit")
    assert "Part 2: 1  correct" in again.stdout and "solved" not in again.stdout + again.stderr
    user.log_out()
    assert verdicts(user.json("run 2024 4")) == [("5", "correct"), ("1", "correct")]
    assert len(site.requests) == 5


def test_accepted_answers_belong_to_their_input(user):
    user.run("run 2024 4 --submit")
    user.write("inputs/2024/04.txt", "XMAS")
    assert verdicts(user.json("run 2024 4 --part 1")) == [("1", "unchecked")]
    user.write("inputs/2024/04.txt", INPUT)
    user.write_day("def part1(data): return 6", day=4)
    assert "wrong, expected 5" in user.run("run 2024 4", status=1).stdout


def test_format_1_of_accepted_answers_opens(user):
    user.write("inputs/2024/04.txt", "XMAS\n")
    fingerprint = "0e327eac259c4514eb1e16b853de2b8660c29771b6adb4982b56faed346caf38"
    record = {"format": 1, "accepted": {fingerprint: {"1": "1"}}}
    user.write("inputs/2024/04.json", json.dumps(record))
    assert verdicts(user.json("run 2024 4")) == [("1", "correct"), ("0", "unchecked")]
    user.write("inputs/2024/04.json", json.dumps(record | {"format": 2}))
    assert "newer" in user.run("run 2024 4", status=1).stderr


def test_with_no_token_the_examples_run(user, site):
    user.log_out()
    done = user.run("run 2024 4")
    assert "EXAMPLES ONLY" in done.stdout and "part 1: 18  correct" in done.stdout
    assert "aoc login" in done.stderr and "\x1b" not in done.stdout
    assert "nothing to submit" in user.run("run 2024 4 --submit", status=1).stderr
    assert site.requests == []


def test_a_cached_run_imports_nothing_slow(user):
    user.run("run 2024 4 --submit")
    user.at_start_up("import atexit, sys; atexit.register(lambda: print(*sys.modules))")
    loaded = set(user.run("run 2024 4").stdout.split())
    assert "aoc.grid" in loaded
    assert not loaded & {"aocd", "rich", "PIL", "numpy", "tomlkit", "bs4", "filelock"}
    assert "aoc.scripts" not in loaded


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("2014 1", "no event in 2014"),
        ("2024 26", "days 1 to 25"),
        ("2025 13", "days 1 to 12"),
        ("2999 1", "locked"),
        ("2024 3", "aoc new 2024 3"),
        ("2024 25 --part 2", "last day"),
        ("2024 4 --part 3", "1 or 2"),
        ("2024 4 --input nowhere", "no file"),
        ("2024 4 --input x --example", "one of"),
        ("2024 4 --input x --submit", "own input"),
        ("2024 4 --example --submit", "own input"),
        ("2024 4 --param a=1 --submit", "own input"),
        ("2024 4 --param a", "NAME=VALUE"),
        ("2024 4 --timeout 0", "seconds"),
        ("2024 --submit", "one day"),
        ("2024 --all", "no year"),
        ("2016", "no days"),
        ("2024 4 --example --no-examples", "one of"),
        ("2024 4 --account nobody", "aoc login --account nobody"),
        ("day.py", "no file"),
        ("day.py 4", "not a year"),
    ],
)
def test_a_wrong_call_gets_one_line_and_no_request(user, site, line, message):
    done = user.run(f"run {line}", status=2)
    [said] = done.stderr.splitlines()
    assert message in said and done.stdout == "" and site.requests == []


@pytest.mark.parametrize(
    "saved",
    [b" a\r\nb \r\n", b"\xef\xbb\xbf a\nb \n\n\n", " a\r\nb \r\n".encode("utf-16"), b" a\rb "],
)
def test_files_as_people_save_them(user, saved):
    user.write_day(ECHO)
    user.write("inputs/2024/01.txt", saved)
    assert user.json("run 2024 1")[0]["answer"] == repr(" a\nb ")
    assert verdicts(user.json("run 2024 1 --input - --part 1", stdin=saved), "file") == [
        (repr(" a\nb "), "unchecked")
    ]


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (b"", "line 1, column 1"),
        (b"XMAS\nXMA\nXMAS", "line 2, column 4"),
        (b"My input\nXMAS", "line 1, column 2"),
        (b"XMAS\nXM S", "line 2, column 3"),
        (b"XMAS\n\xe9", "line 2 is not UTF-8"),
        pytest.param(b"X" * (32 * 2**20 + 1), "32 MiB", id="large"),
    ],
)
def test_bad_input(user, saved, message):
    user.write("bad.txt", saved)
    errors = user.run("run 2024 4 --input bad.txt", status=1).stderr
    assert errors.count(message) == 1 and "Traceback" not in errors


def test_an_exception_shows_the_users_frames_and_the_other_part_runs(user):
    user.write("helpers.py", "from aoc.grid import Grid\ndef peek(d): return Grid.parse(d)[9, 9]")
    user.write_day("""
        from helpers import peek
        def part1(data): return peek(data)
        def part2(data):
            print("thinking")
            return "\\x1b[2J"
    """)
    done = user.run("run 2024 1", status=1)
    assert "day01.py" in done.stderr and "helpers.py" in done.stderr and "IndexError" in done.stderr
    assert done.stderr.count("File ") == 2
    assert "thinking\nPart 2: ?[2J" in done.stdout
    assert [r["verdict"] for r in user.json("run 2024 1", status=1)] == ["error", "unchecked"]


def test_breakpoint_works(user):
    user.write_day("def part1(data):\n    secret = 6 * 7\n    breakpoint()\n    return 1")
    assert "(Pdb) 42" in user.run("run 2024 1", stdin=b"p secret\nc\n").stdout


def test_an_examples_state_does_not_reach_the_input(user):
    code = "seen = []\ndef part1(data):\n    seen.append(data)\n    return len(seen)"
    user.write_day(code, "[[example]]\npart1 = 1\ninput = 'x'")
    assert verdicts(user.json("run 2024 1")) == [("1", "unchecked"), (None, "unchecked")]


def test_parameters(user):
    user.write_day(
        """
        def part1(data, *, width=101, name="x"): return f"{width + 1}{name}"
        def part2(data): return "007"
        """,
        "[[example]]\npart1 = '12x'\npart2 = '007'\nparams = { width = 11 }\ninput = 'x'",
    )
    assert verdicts(user.json("run 2024 1 --example"), "example") == [
        ("12x", "correct"),
        ("007", "correct"),
    ]
    assert verdicts(user.json("run 2024 1 --param width=4 --param name=01"))[0][0] == "501"
    assert "depth" in user.run("run 2024 1 --param depth=1", status=2).stderr
    assert "like 101" in user.run("run 2024 1 --param width=wide --timeout 30", status=2).stderr
    user.write_day("def part1(data, *, size): return size")
    errors = user.run("run 2024 1", status=1).stderr
    assert "neither part has a parameter 'width'" in errors and "Give it a default" in errors


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("days/y2024/day01.toml", "[[example]\n", "not valid TOML"),
        ("days/y2024/day01.toml", "part1 = 1", "under an [[example]]"),
        ("days/y2024/day01.toml", "[[example]]\npart_1 = 1", "'part_1' is not one of"),
        ("days/y2024/day01.toml", "[[example]]\npart1 = true", "cannot be True"),
        ("days/y2024/day01.toml", "[[example]]\npart1 = 1", "has no input"),
        ("pyproject.toml", "[tool.aoc]\nsumbit = 'never'", "no setting 'sumbit'"),
        ("pyproject.toml", "[tool.aoc]\nsubmit = false", '"never", not False'),
        ("pyproject.toml", "[tool.aoc]\ndays = 1", "must be text"),
        ("pyproject.toml", "[tool.aoc]\ndays = '{year}/{dya}.py'", "{day:02} in braces"),
        ("pyproject.toml", "[tool.aoc]\ndays = '{year}/sol.py'", "a pattern such as"),
        ("pyproject.toml", "[tool.aoc]\ndays = 'day{day}.py'", "year = 2024"),
        ("pyproject.toml", "[tool.aoc]\ndays = ", "not valid TOML"),
        ("days/y2024/day01.toml", "[[example]]\nskip = true", "Give the reason"),
        ("pyproject.toml", "[tool]\naoc = 1", "must be a table"),
        ("days/y2024/day01.py", "def part1(:", "SyntaxError"),
    ],
)
def test_mistakes_in_the_users_files(user, name, content, message):
    user.write_day(ECHO)
    user.write("inputs/2024/01.txt", "x")
    user.write(name, content)
    assert message in user.run("run 2024 1", status=1).stderr


def test_the_workspace_is_found_from_below(user):
    user.write("pyproject.toml", "[tool.aoc]\ndays = 'mine'\n".encode("utf-16"))
    user.write("mine/y2024/util.py", "NUMBER = 7")
    user.write("mine/y2024/day04.py", "from .util import NUMBER\ndef part1(data): return NUMBER")
    done = user.run("run 2024 4", cwd=user.folder / "mine")
    assert "Part 1: 7" in done.stdout and "Part 2: not written yet" in done.stdout
    assert done.stderr == "" and user.read("inputs/2024/04.txt") == INPUT


@pytest.mark.parametrize("theirs", [b"# Caf\xe9 aoc", b"[aoc", b"tool = 1  # aoc", b"[tool.aocd"])
def test_somebody_elses_pyproject_further_up_is_passed_over(user, theirs):
    user.write("../pyproject.toml", theirs)
    assert "Part 1: 5" in user.run("run 2024 4").stdout


@pytest.mark.parametrize("is_root_on_path", [False, True])
def test_the_nearer_helper_wins_as_it_does_by_hand(user, is_root_on_path):
    for name, folders in {"near": ["", "days", "days/y2024"], "far": ["", "days"]}.items():
        for folder in folders:
            user.write(f"./{folder}/{name}.py", f"PLACE = {folder!r}")
    if is_root_on_path:
        user.env["PYTHONPATH"] += f"{os.pathsep}{user.folder}"
    user.write_day("import far, near\ndef part1(data): return f'{near.PLACE} {far.PLACE}'")
    assert user.json("run 2024 1")[0]["answer"] == "days/y2024 days"


def test_profile(user):
    user.write_day("def slow(): return sum(range(1000))\ndef part1(data): return slow()")
    assert "slow (day01.py:1)" in user.run("run 2024 1 --profile").stdout


def test_names_help_version_and_completion(user):
    for program, start in ("aoc", ""), ("advent", ""), ("python", "-m aoc"):
        assert user.run(f"{start} --version", program=program).stdout.startswith("aoc-workbench ")
    commands = user.run("--help").stdout.split("Commands:")[1].split("Example")[0]
    for line in commands.strip().splitlines():
        assert f"Example: aoc {line.split()[0]}" in user.run(f"{line.split()[0]} --help").stdout
    user.env |= {"_AOC_COMPLETE": "complete_bash", "COMP_WORDS": "aoc le", "COMP_CWORD": "1"}
    assert user.run("").stdout.split() == ["leaderboard"]


def test_aocds_runner_finds_no_plugin_of_ours(user):
    assert user.python("import aocd; print(len(aocd.utils.get_plugins()))").stdout == "0\n"
