import json
import time

import pytest

from tests.stand_in import INPUT, OTHER_TOKEN, TOO_SOON, page, verdict
from tests.user import native


def refusal(user, line):
    [said] = user.run(line, status=1).stderr.splitlines()
    return said


def test_failing_examples_block_until_forced(user, site):
    user.write_day("def part1(data): return 5", "[[example]]\npart1 = 4\ninput = 'x'")
    assert "examples fail" in refusal(user, "run 2024 1 --submit") and site.posts == []
    user.run("run 2024 1 --submit --force")
    assert site.posts == [(1, "5")]


def test_an_example_whose_parameter_is_nan_runs_once(user, site):
    example = "[[example]]\npart1 = 4\nparams = {x = nan}\ninput = 'x'"
    user.write_day("def part1(data, x=0): return 4 if data == 'x' else 5", example)
    assert "1 of 1 correct" in user.run("run 2024 1 --part 1 --submit").stdout
    assert site.posts == [(1, "5")]


@pytest.mark.parametrize("value", ["None", "True", "'a\\nb'", "[5]", "float(2**53 + 1)"])
def test_no_answer_is_not_sent(user, site, value):
    user.write_day(f"def part1(data): return {value}")
    assert "not submitted" in refusal(user, "run 2024 1 --submit") and site.posts == []


@pytest.mark.parametrize("value", ["5.0", "' 5 '", "5 + 0j", "__import__('numpy').array([5])"])
def test_answers_are_converted(user, site, value):
    user.write_day(f"def part1(data): return {value}")
    [first, _] = user.json("run 2024 1 --submit")
    assert site.posts == [(1, "5")] and first["verdict"] == "correct"


def test_only_this_accounts_own_input_is_submitted(user, site):
    user.write("inputs/2024/04.txt", INPUT + "XMASXMA\n")
    assert "not this account's input" in user.run("run 2024 4 --submit --force", status=1).stderr
    user.write("inputs/2024/04.txt", INPUT)
    user.env["AOC_SESSION"] = OTHER_TOKEN
    assert "not this account's input" in user.run("run 2024 4 --submit", status=1).stderr
    assert site.posts == []


def test_the_habit(user, site):
    user.write("pyproject.toml", "[tool.aoc]\nsubmit = 'always'")
    user.write_day("def part1(data, *, n=5): return n")
    for options in "--no-submit", "--param n=5", "--input inputs/2024/01.txt", "--example":
        user.run(f"run 2024 1 {options}")
    assert site.posts == []
    user.run("run 2024 1")
    assert site.posts == [(1, "5")]


def test_a_wrong_part_1_holds_part_2_back(user, site):
    site.answers[1] = "3"
    done = user.run("run 2024 4 --submit", status=1)
    assert (
        "5 is wrong for 2024 day 4: too high" in done.stdout
        and "Part 2 was not submitted" in done.stderr
    )
    assert site.posts == [(1, "5")]


def test_what_earlier_guesses_rule_out(user, site):
    site.wrong = "That's not the right answer{}."
    for guess in "word", "-2", "9":
        user.run(f"submit 2024 4 1 {guess}", status=1)
    site.requests.clear()
    for guess, reason in [("word", "already judged"), ("-3", "too low"), ("09", "too high")]:
        assert reason in refusal(user, f"submit 2024 4 1 {guess}")
    assert site.requests == []
    user.run("submit 2024 4 1 5")
    assert "part 1's answer" in refusal(user, "submit 2024 4 2 5")


def test_refusals_by_hand(user, site):
    assert "part 1 is unsolved" in refusal(user, "submit 2024 4 2 1")
    for printed in "5.5", "1e+22", "inf", "[1, 2]":
        assert "not an answer" in user.run("submit 2024 4 1", printed, status=1).stderr
    for line in "2999 1 1 5", "2024 4 3 5", "2024 4 1 --force":
        user.run(f"submit {line}", status=2)
    assert site.posts == []


def test_solved_in_a_browser(user, site):
    user.write("inputs/2024/04.txt", INPUT)
    site.solved[2024, 4] = 2
    assert "already solved with 5" in user.run("submit 2024 4 1 6", status=1).stdout
    assert "agrees" in user.run("submit 2024 4 1 5").stdout
    assert "Part 2: 1  correct" in user.run("run 2024 4").stdout and site.posts == []


@pytest.mark.parametrize(
    ("message", "seconds"),
    [
        ("That's not the right answer. Please wait\n  5 minutes.", 300),
        (TOO_SOON.format("2m 16s"), 136),
    ],
)
def test_a_cooldown_outlives_the_process(user, site, message, seconds):
    site.reply_once("/answer", 200, verdict(message))
    user.run("submit 2024 4 1 6", status=1)
    user.move_clock(seconds - 30)
    assert "cooldown has" in refusal(user, "submit 2024 4 1 5") and len(site.posts) == 1
    user.move_clock(seconds)
    user.run("submit 2024 4 1 5")


@pytest.mark.parametrize(
    ("status", "body"),
    [
        (200, verdict(TOO_SOON.format("1s"))),
        (200, verdict("You don't seem to be solving the right level.")),
        (200, verdict("Something \x1b[2J new.")),
        (200, page("Back soon.")),
        (200, page("<a>[Log In]</a>")),
        (307, ""),
    ],
)
def test_a_guess_that_was_not_judged_can_go_again(user, site, status, body):
    site.reply_once("/answer", status, body)
    assert "\x1b" not in refusal(user, "submit 2024 4 1 5") and len(site.posts) == 1
    user.move_clock(2)
    assert "right answer" in user.run("submit 2024 4 1 5").stdout


def test_a_guess_whose_reply_aocd_did_not_understand_is_held_back(user, site):
    entry = {"part": "a", "value": "5", "when": "2024-12-04", "message": "Something new."}
    user.write(user.account / "2024_04_post.json", json.dumps([entry]))
    assert "no verdict" in refusal(user, "submit 2024 4 1 5") and site.posts == []


def test_right_for_someone_else(user, site):
    site.wrong = "That's not the right answer; it's the right answer for someone else."
    assert "account" in user.run("submit 2024 4 1 6", status=1).stdout
    assert "already judged wrong" in refusal(user, "submit 2024 4 1 6")


@pytest.mark.parametrize("date", ["2024 25", "2025 12"])
def test_the_last_day_opens_no_browser_and_sends_nothing_more(user, site, date):
    user.at_start_up("import webbrowser; webbrowser.open = lambda url: print('browser')")
    assert "browser" not in user.run(f"submit {date} 1 5").stdout
    assert site.requests[-1].endswith("/answer") and len(site.posts) == 1
    assert "already solved" in user.run(f"submit {date} 1 5").stdout


def test_a_lost_reply_is_learned_from_the_page(user, site):
    site.faults["/answer"] = lambda handler: handler.answer()
    assert "outcome is unknown" in user.run("run 2024 4 --submit", status=1).stderr
    assert site.posts == [(1, "5")]
    assert "already solved" in user.run("run 2024 4 --submit").stdout
    assert site.posts == [(1, "5"), (2, "1")]


@pytest.mark.parametrize("status", [500, 503, 504])
def test_a_lost_guess_goes_again_only_by_force(user, site, status):
    site.reply_once("/answer", status)
    assert "outcome is unknown" in refusal(user, "submit 2024 4 1 5")
    for _ in range(2):
        assert "--force" in refusal(user, "submit 2024 4 1 5") and len(site.posts) == 1
    user.run("submit 2024 4 1 5 --force")


def test_a_kill_during_the_post_counts_as_a_lost_reply(user, site):
    site.faults["/answer"] = lambda handler: process.kill()
    with user.start("submit 2024 4 1 6") as process:
        process.wait(30)
    assert "--force" in refusal(user, "submit 2024 4 1 6") and len(site.posts) == 1


def test_a_format_1_ledger_opens(user, site):
    ledger = {"format": 1, "wait_until": 0, "unanswered": ["2024/4/1/6"]}
    user.write(user.account / "workbench_submit.json", json.dumps(ledger))
    assert "--force" in refusal(user, "submit 2024 4 1 6") and site.posts == []


@pytest.mark.parametrize("guess", ["5", "6"])
def test_two_processes_make_one_post(user, site, guess):
    site.faults["/answer"] = lambda handler: time.sleep(1) or handler.send(*handler.answer())
    for process in [user.start(f"submit 2024 4 1 {guess}") for _ in range(2)]:
        assert b"Traceback" not in process.communicate()[1]
    assert site.posts == [(1, guess)]
    assert len(json.loads((user.account / "2024_04_post.json").read_text())) == 1


def test_a_page_that_is_no_puzzle_stops_the_submit(user, site):
    site.reply_once("/day/4", 200, page("Back soon."))
    assert "other than the puzzle" in refusal(user, "submit 2024 4 1 5") and site.posts == []


STUBBED = "def part1(data): return 5\ndef part2(data): return 1"


def test_an_example_whose_part_returns_none_blocks(user, site):
    code = "def part1(data): return None if data == 'x' else 5"
    user.write_day(code, "[[example]]\npart1 = 4\ninput = 'x'")
    assert "examples fail" in refusal(user, "run 2024 1 --submit") and site.posts == []


def test_the_run_that_earns_star_1_does_not_send_an_unread_part_2(user, site):
    user.write_day(STUBBED)
    assert "just unlocked" in user.run("run 2024 1 --submit").stderr
    assert site.posts == [(1, "5")]
    user.run("run 2024 1 --submit")
    user.write_day(STUBBED, day=2)
    user.run("run 2024 2 --submit --force")
    assert site.solved == {(2024, 1): 2, (2024, 2): 2}


def test_zero_needs_force_from_a_solver_but_not_by_hand(user, site):
    site.answers[1] = "0"
    user.write_day("def part1(data): return 0")
    assert "--force" in refusal(user, "run 2024 1 --submit") and site.posts == []
    user.run("run 2024 1 --submit --force")
    user.run("submit 2024 2 1 0")


@pytest.mark.parametrize("name", ["days/y2024/day4.py", "days/2024/day04.py", "Day_04.py"])
def test_a_bundled_day_takes_no_star_from_a_misnamed_one(user, site, name):
    user.write(name, STUBBED)
    done = user.run("run 2024 4 --submit", status=2)
    assert f"If {native(name)} is your" in done.stderr and done.stdout == "" and site.posts == []


def test_a_bundled_day_is_sent_from_a_workspace_only_by_force(user, site):
    user.write("pyproject.toml", "[tool.aoc]\nsubmit = 'always'")
    assert "bundled solution's answer" in user.run("run 2024 4", status=1).stderr
    assert site.posts == []
    user.run("run 2024 4 --force")
    assert site.solved == {(2024, 4): 2}


def test_stars_belong_to_the_account(user, site):
    user.run("run 2024 4 --submit")
    user.env["AOC_SESSION"], site.solved = OTHER_TOKEN, {}
    assert "0 of 50" in user.run("status 2024").stdout
    assert "not this account's" in user.run("run 2024 4 --submit", status=1).stderr
    assert "unsolved" in user.run("status 2024 4").stdout
    site.inputs["bob"] = INPUT
    user.run("fetch 2024 4 --refresh")
    assert user.run("run 2024 4 --submit").stdout.count("right answer") == 2


@pytest.mark.parametrize("line", ["status 2024 1 --sync", "read 2024 1", "new 2024 1"])
def test_what_a_page_showed_judges_the_next_run_offline(user, site, line):
    user.write("inputs/2024/01.txt", INPUT)
    user.write_day("def part1(data): return 6")
    site.solved[2024, 1] = 2
    user.run(line)
    user.log_out()
    assert "wrong, expected 5" in user.run("run 2024 1 --no-examples", status=1).stdout


def test_force_without_a_submit_forgives_nothing(user):
    user.write_day("def part1(data): return 5", "[[example]]\npart1 = 4\ninput = 'x'")
    user.run("run 2024 1 --force --no-submit", status=1)


def test_with_no_part_written_the_refusal_names_part_1(user):
    user.write_day("def part1(data): return None")
    assert refusal(user, "run 2024 1 --submit").startswith("Part 1 was not submitted")


def test_drawn_letters_are_shown_read_and_sent(user, site):
    site.answers[1] = "L"
    drawing = "#...\n" * 5 + "####"
    code = f"def part1(data): return {drawing!r} + ('' if len(data) > 1 else '.')"
    user.write_day(code, f"[[example]]\npart1 = '''\n{drawing}.'''\ninput = 'x'")
    said = user.run("run 2024 1 --submit --force").stdout
    assert "1 of 1 correct" in said and "Part 1: L" in said and drawing in said
    assert site.posts == [(1, "L")]


def test_a_second_computer_learns_the_accepted_answers_once(user, site):
    site.solved[2024, 1] = 2
    user.write_day("def part1(data): return 5\ndef part2(data): return 7")
    for _ in range(2):
        assert [r["verdict"] for r in user.json("run 2024 1", status=1)] == ["correct", "wrong"]
    assert site.requests.count("/2024/day/1") == 1


def test_a_star_that_a_sync_has_shown_is_learned_by_the_next_run(user, site):
    user.write_day(STUBBED)
    for _ in range(2):
        assert user.json("run 2024 1")[0]["verdict"] == "unchecked"
    site.solved[2024, 1] = 1
    user.run("status 2024 --sync")
    for _ in range(2):
        assert user.json("run 2024 1")[0]["verdict"] == "correct"
    assert site.requests.count("/2024/day/1") == 2


def test_a_page_that_is_down_does_not_stop_the_run(user, site):
    user.write_day(STUBBED)
    site.reply_once("/day/1", 500)
    assert "Part 1: 5  unchecked" in user.run("run 2024 1").stdout
