"""What happens only at a terminal: prompts, countdowns, colour and the watch."""

import time

from tests.stand_in import TOKEN, TOO_SOON, verdict


def test_the_offer_defaults_to_no(user, site):
    with user.terminal("run 2024 4") as terminal:
        terminal.expect("Submit 5 for part 1? [y/N]")
        terminal.type("y")
        terminal.expect("Submit 1 for part 2?")
        terminal.type("")
        assert terminal.finish() == 0
    assert site.posts == [(1, "5")] and "\x1b[32m" in terminal.text


def test_there_is_no_offer_of_a_known_wrong_guess(user, site):
    user.run("submit 2024 1 1 9", status=1)
    user.write_day("def part1(data): return 10")
    user.env["NO_COLOR"] = "1"
    with user.terminal("run 2024 1") as terminal:
        assert terminal.finish() == 0
    assert "9 was too high" in terminal.text and "\x1b" not in terminal.text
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


def test_the_login_prompt_is_hidden(user):
    with user.terminal("login") as terminal:
        terminal.expect("(hidden): ")
        terminal.type(TOKEN)
        assert terminal.finish() == 0
    assert "alice" in terminal.text and TOKEN not in terminal.text


def let_run_end(terminal, last_words):
    """A process that is killed while it exits leaves a broken coverage file."""
    terminal.expect(last_words)
    time.sleep(1)


def test_watch(user, site):
    user.env["NO_COLOR"] = "1"
    user.write("pyproject.toml", "[tool.aoc]\nsubmit = 'always'")
    user.write("helper.py", "NUMBER = 5")
    working = "from helper import NUMBER\ndef part1(data): return NUMBER"
    user.write_day(working)
    with user.terminal("watch 2024 1") as terminal:
        let_run_end(terminal, "Part 1: 5")
        user.write("helper.py", "NUMBER = 6")
        let_run_end(terminal, "Part 1: 6")
        user.write_day("def part1(:")
        let_run_end(terminal, "SyntaxError")
        user.write_day("def part1(data):\n    print('spinning')\n    while True: pass")
        terminal.expect("spinning")
        user.write_day(working)
        terminal.expect("Cancelled")
        let_run_end(terminal, "Part 1: 6")
        user.write("days/y2024/day01.toml", "[[example]]\npart1 = 7\ninput = 'x'")
        let_run_end(terminal, "until its examples pass")
        terminal.interrupt()
        assert terminal.finish() == 0
    assert site.posts == []


def test_watch_with_no_input_runs_the_examples(user):
    user.log_out()
    with user.terminal("watch 2024 4") as terminal:
        terminal.expect("EXAMPLES ONLY")
        let_run_end(terminal, "Example 2")
        terminal.interrupt()
        assert terminal.finish() == 0
