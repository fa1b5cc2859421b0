"""read, status and leaderboard."""

import os

import pytest

from tests.stand_in import page


def test_read_is_cached_outside_the_workspace(user, site):
    site.example = "  *a* [b]\x1b[2J", "10", "24"
    text = user.run("read 2024 1").stdout
    assert "Add all the numbers." in text and "  *a* [b]?[2J" in text and "Part Two" not in text
    assert user.run("read 2024 1").stdout == text and len(site.requests) == 2
    site.solved[2024, 1] = 1
    assert "Part Two" in user.run("read 2024 1 --refresh").stdout
    assert list(user.folder.iterdir()) == []


def test_read_keeps_emphasis_in_code_and_links_addresses(user, site):
    site.articles = (
        "<p>See <a href='/2019/day/2'>then</a>: <code>1 + <em>2</em></code>, "
        "<em><code>3</code></em>."
        "</p><pre><code>a<em>b</em>\n<em>c</em>d\n</code></pre><ul><li>One\n<li>Two</li></ul>",
        "",
    )
    text = user.run("read 2024 1").stdout
    assert "then (https://adventofcode.com/2019/day/2): 1 + *2*, *3*." in text
    assert "ab\ncd\n" in text and "·b\nc·\n" in text
    assert [line.strip() for line in text.splitlines() if " - " in line] == ["- One", "- Two"]
    with user.terminal("read 2024 1") as terminal:
        assert terminal.finish() == 0
    assert all(f"\x1b[1;33m{emphasised}\x1b[0m" in terminal.text for emphasised in "23bc")


def test_status_is_offline_until_asked(user, site):
    user.write_day("")
    assert "0 of 50 stars, 1 of 25 days written" in user.run("status 2024").stdout
    assert site.requests == []
    site.wrong = "That's not the right answer{}."
    for guess in "2", "9":
        user.run(f"submit 2024 1 1 {guess}", status=1)
    text = user.run("status 2024 1").stdout
    assert "above 2 and below 9" in text and "9  too high" in text
    user.run("submit 2024 1 1 5")
    site.solved[2024, 7], site.requests = 2, []
    assert "[ 1]*." in user.run("status 2024").stdout
    assert " 7 **" in user.run("status 2024 --sync").stdout
    assert "3 of 50" in user.run("status 2024").stdout and len(site.requests) == 1
    assert "Part 2: solved with 1" in user.run("status 2024 7 --sync").stdout


def test_status_with_no_token_uses_the_workspace(user):
    user.run("run 2024 4 --submit")
    user.log_out()
    assert " 4 **" in user.run("status 2024").stdout
    assert "solved with 5" in user.run("status 2024 4").stdout
    assert "of 24 stars" in user.run("status").stdout


@pytest.fixture
def board(site):
    def member(name, score, last):
        first, second = ({"get_star_ts": type(last)(1733029200 + int(last) * n)} for n in (1, 3))
        days = {"1": {"1": first, "2": second}, "2": {"1": {"get_star_ts": 1733115660}}}
        fields = {"name": name, "local_score": score, "last_star_ts": last}
        return fields | {"stars": 3, "completion_day_level": days}

    site.members = {"1": member(None, 5, "100"), "2": member("[red]:star:[Log In]\x1b[2J", 9, 200)}


def test_a_leaderboard_is_fetched_once_in_15_minutes(user, site, board):
    user.run("fetch 2024 1")
    site.requests.clear()
    for process in [user.start("leaderboard 2024 7") for _ in range(2)]:
        table = process.communicate()[0].decode()
        assert "[red]:star:[Log In]?[2J" in table and "*+..." in table
    ranks = [(r["rank"], r["name"]) for r in user.json("leaderboard 2024 7")]
    assert ranks[1] == (2, "(anonymous user #1)") and len(site.requests) == 1
    user.move_clock(15 * 60)
    user.run("leaderboard 2024 7")
    assert len(site.requests) == 2


def test_leaderboard_faults(user, site, board):
    site.reply_once(".json", 302)
    assert "no access" in user.run("leaderboard 2024 7", status=1).stderr
    site.members = {}
    said = user.run("leaderboard 2024 7", status=1).stderr
    assert "no access" in said and "expired" not in said
    assert "ID" in user.run("leaderboard 2024", status=2).stderr
    site.reply_once(".json", 200, page("Back soon."))
    assert "other than a leaderboard" in user.run("leaderboard 2024 7", status=1).stderr
    assert "The next can go in" in user.run("leaderboard 2024 7", status=1).stderr


def test_a_leaderboard_is_remembered_and_has_each_stars_time(user, board):
    user.run("leaderboard 2024 7")
    rows = [row.split()[:7] for row in user.run("leaderboard 2024 --day 1").stdout.splitlines()]
    assert rows[1] == ["1", "1m", "40s", "5m", "0s", "3m", "20s"]
    assert user.run("leaderboard 2024 --day 2").stdout.splitlines()[1].split()[3:5] == ["-", "-"]
    assert user.json("leaderboard 2024")[1]["star_times"]["1"] == {"1": 1733029300, "2": 1733029500}


def test_status_as_json(user):
    user.run("submit 2024 4 1 5")
    user.run("submit 2024 4 2 9", status=1)
    day = {"year": 2024, "day": 4, "stars": 1, "written": False, "unlocked": True}
    assert user.json("status 2024")[3] == day | {"solve_times": []}
    first, second = user.json("status 2024 4")
    assert (first["answer"], second["below"]) == ("5", 9)
    assert second["guesses"] == [{"value": "9", "verdict": "too high"}]


def test_a_read_only_link_is_kept_secret(user, site, board):
    site.board_query = "?view_key=5ec2e7"
    link = f"https://adventofcode.com/2024/leaderboard/private/view/7{site.board_query}"
    lines = [link, "2023", f"2022 {link}", f"{link} {link}", link.replace("view/", ""), f"{link}0"]
    for line, status in zip(lines, [0, 0, 0, 2, 2, 0], strict=True):
        done = user.run(f"leaderboard {line}", status=status)
        assert "5ec2e7" not in done.stdout + done.stderr
    assert [path[1:5] for path in site.requests[1:]] == ["2024", "2023", "2022"]
    [holder] = [p for p in user.cache.rglob("*.json") if "5ec2e7" in p.read_text()]
    assert os.name == "nt" or not holder.stat().st_mode & 0o077


def test_stars_of_the_same_second_are_in_the_sites_order(user, site):
    def member(name, index):
        days = {"1": {"1": {"get_star_ts": 1733029260, "star_index": index}}}
        return {"name": name, "local_score": 1, "stars": 1, "completion_day_level": days}

    site.members = {"1": member("later", 9), "2": member("sooner", 8)}
    site.members["1"]["local_score"] = 2
    assert user.run("leaderboard 2024 7 --day 1").stdout.split()[-1] == "later"
    site.members["1"]["local_score"] = 1
    assert [record["name"] for record in user.json("leaderboard 2024 8")] == ["sooner", "later"]


@pytest.mark.parametrize("day", [1, 14])  # Day 14's example has parameters.
def test_an_untouched_template_is_not_a_written_day(user, day):
    for line in "init", f"new 2024 {day}", "readme":
        user.run(line)
    user.write("days/template.py", "# A later template.")
    assert "0 of 25 days written" in user.run("status 2024").stdout
    assert "not written" in user.run(f"status 2024 {day}").stdout
    assert f"day{day:02}.py" not in user.read("README.md")
    user.write_day(user.read(f"days/y2024/day{day:02}.py").replace("None\n", "5\n"), day=day)
    user.run("readme")
    assert "1 of 25 days written" in user.run("status 2024").stdout
    assert f"day{day:02}.py" in user.read("README.md")
