import json
import time

import pytest

from tests.stand_in import INPUT, OTHER_TOKEN, TOO_SOON, page, verdict


def refusal(user, line):
    [said] = user.run(line, status=1).stderr.splitlines()
    return said


def test_failing_examples_block_until_forced(user, site):
    user.write_day("def part1(data): return 5", "[[example]]\npart1 = 4\ninput = 'x'")
    assert "examples fail" in refusal(user, "run 2024 1 --submit") and site.posts == []
    user.run("run 2024 1 --submit --force")
    assert site.posts == [(1, "5")]


@pytest.mark.parametrize("value", ["None", "True", "'a\\nb'", "[5]", "float(2**53 + 1)"])
def test_no_answer_is_not_sent(user, site, value):
    user.write_day(f"def part1(data): return {value}")
    assert "not submitted" in refusal(user, "run 2024 1 --submit") and site.posts == []


@pytest.mark.parametrize("value", ["5.0", "' 5 '", "__import__('numpy').int64(5)"])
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
    assert "5 is wrong: too high" in done.stdout and "Part 2 was not submitted" in done.stderr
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
    assert "no answer" in refusal(user, "submit 2024 4 1 5.5")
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
        ("That's not the right answer. Please wait one minute.", 60),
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
        (500, ""),
    ],
)
def test_a_guess_that_was_not_judged_can_go_again(user, site, status, body):
    site.reply_once("/answer", status, body)
    assert "\x1b" not in refusal(user, "submit 2024 4 1 5") and len(site.posts) == 1
    user.move_clock(2)
    assert "right answer" in user.run("submit 2024 4 1 5").stdout


def test_a_guess_that_aocd_itself_holds_back_is_not_reported_as_sent(user, site):
    entry = {"part": "a", "value": "5", "when": "2024-12-04", "message": "Something new."}
    user.write(user.account / "2024_04_post.json", json.dumps([entry]))
    assert "2024_04_post.json" in refusal(user, "submit 2024 4 1 5") and site.posts == []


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


def test_a_lost_guess_that_was_not_accepted_is_not_resent_unasked(user, site):
    site.reply_once("/answer", 504)
    assert "outcome is unknown" in refusal(user, "submit 2024 4 1 5")
    assert "once more" in refusal(user, "submit 2024 4 1 5") and len(site.posts) == 1
    user.run("submit 2024 4 1 5")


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
