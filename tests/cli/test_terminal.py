"""What happens only at a terminal: prompts, countdowns, colour and the watch."""

import re

import pytest

from tests.stand_in import TOKEN, TOO_SOON, verdict

UNTIL_GO = """
import os, time
print("waiting")
while not os.path.exists("go"):
    time.sleep(0.01)
"""


def test_the_offer_defaults_to_no(user, site):
    with user.terminal("run 2024 4") as terminal:
        terminal.expect("Submit 5 for part 1 of 2024 day 4? [y/N]")
        terminal.type("y")
        terminal.expect("Submit 1 for part 2 of")
        terminal.type("")
        assert terminal.finish() == 0
    assert site.posts == [(1, "5")] and "\x1b[32m" in terminal.text


def test_there_is_no_offer_of_a_known_wrong_guess(user, site):
    user.run("submit 2024 1 1 9", status=1)
    user.write_day("def part1(data): return 10")
    user.env["NO_COLOR"] = "1"
    with user.terminal("run 2024 1") as terminal:
        assert terminal.finish() == 1
    assert "10  wrong: 9 was too high" in terminal.text and "\x1b" not in terminal.text
    assert len(site.posts) == 1


def test_a_cooldown_is_counted_down(user, site):
    site.reply_once("/answer", 200, verdict(TOO_SOON.format("2s")))
    with user.terminal("submit 2024 4 1 5") as terminal:
        terminal.expect("Submitting 5 in")
        assert terminal.finish() == 0
    assert site.solved == {(2024, 4): 1} and len(site.posts) == 2


def test_ctrl_c_in_a_countdown_sends_nothing(user, site):
    user.run("submit 2024 4 1 9", status=1)
    with user.terminal("submit 2024 4 1 5") as terminal:
        terminal.expect("Submitting 5 in")
        terminal.interrupt()
        assert terminal.finish() == 130
    assert "Traceback" not in terminal.text and len(site.posts) == 1


def test_the_login_prompt_is_hidden(user, site):
    with user.terminal("login") as terminal:
        terminal.expect("(hidden): ")
        terminal.type(TOKEN)
        terminal.expect("(Enter for none): ")
        terminal.type("me@example.org")
        assert terminal.finish() == 0
    assert "alice" in terminal.text and TOKEN not in terminal.text
    user.run("fetch 2024 1")
    assert site.headers[-1]["User-Agent"].endswith("(contact: me@example.org)")


@pytest.mark.parametrize(
    ("replies", "sent"),
    [(["y", "me@example.org"], " (contact: me@example.org)"), ([f"session={TOKEN}.x", ""], "")],
)
def test_someone_who_has_a_token_is_asked_for_a_contact_once(user, site, replies, sent):
    with user.terminal("init") as terminal:
        for reply in replies:
            terminal.expect("(Enter for none): ")
            terminal.type(reply)
        assert terminal.finish() == 0
    user.run("fetch 2024 1")
    assert re.fullmatch(rf"\S+ \S+{re.escape(sent)}", site.headers[-1]["User-Agent"])
    with user.terminal("init") as terminal:
        assert terminal.finish() == 0


@pytest.mark.parametrize(
    ("line", "question"), [("init", "none): "), ("login", "(hidden): "), ("run 2024 4", "[y/N]: ")]
)
def test_ctrl_c_at_a_question_has_its_usual_status(user, site, line, question):
    with user.terminal(line) as terminal:
        terminal.expect(question)
        terminal.key("\x03")
        assert terminal.finish() == 130
    assert site.posts == []


def test_fetching_a_year_asks_for_the_contact_before_any_request(user, site):
    with user.terminal("fetch 2024") as terminal:
        terminal.expect("(Enter for none): ")
        assert site.requests == []


def test_someone_with_no_token_is_not_asked_for_a_contact(user):
    user.log_out()
    with user.terminal("init") as terminal:
        assert terminal.finish() == 0


def test_exit_in_part_1_leaves_the_prompt_working(user, site):
    site.solved[2024, 1] = 1
    user.write_day("def part1(data): exit()\ndef part2(data): return 1")
    with user.terminal("run 2024 1") as terminal:
        terminal.expect("No example checks part 2. Submit 1 for part 2 of")
        terminal.type("y")
        assert terminal.finish() == 1
    assert site.posts == [(2, "1")]


def test_a_slow_part_shows_what_is_running(user):
    user.write_day("def part1(data):\n    while True: pass", "[[example]]\ninput = 'x'")
    with user.terminal("run 2024 1") as terminal:
        terminal.expect("Example 1, part 1: running for 1s")
        terminal.interrupt()
        assert terminal.finish() == 130


def type_ahead(user, terminal, line):
    """Type the line while `UNTIL_GO` holds the command up."""
    terminal.expect("waiting")
    terminal.type(line)
    terminal.expect(line)
    user.write("go", "")


def test_a_yes_that_was_typed_ahead_is_not_for_the_offer(user, site):
    user.write_day(f"{UNTIL_GO}\ndef part1(data): return 6")
    with user.terminal("run 2024 1") as terminal:
        type_ahead(user, terminal, "yes")
        terminal.expect("[y/N]")
        terminal.type("n")
        assert terminal.finish() == 0
    assert site.posts == []


def test_a_command_that_was_typed_ahead_is_no_contact(user, site):
    user.at_start_up(UNTIL_GO)
    with user.terminal("init") as terminal:
        type_ahead(user, terminal, "./day01.py")
        terminal.expect("(Enter for none): ")
        terminal.type("me@example.org")
        assert terminal.finish() == 0
    assert "Each request will name me@example.org" in terminal.text


def test_a_lost_guess_is_asked_about_once(user, site):
    site.reply_once("/answer", 500)
    user.run("submit 2024 4 1 5", status=1)
    with user.terminal("run 2024 4 --part 1") as terminal:
        terminal.expect("never arrived. Submit 5")
        terminal.type("y")
        assert terminal.finish() == 0
    assert site.posts == [(1, "5")] * 2
