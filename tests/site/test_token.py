import json

import pytest

from tests.stand_in import INPUT, OTHER_TOKEN, TOKEN, page
from tests.user import posix_only

PASTED = [f"session={TOKEN}", f' "{TOKEN}"\r\n', f"\ufeff'session={TOKEN}; a=b'\n"]


@pytest.mark.parametrize("pasted", PASTED)
def test_pasted_into_the_variable(user, pasted):
    user.env["AOC_SESSION"] = pasted
    user.run("fetch 2024 4")
    assert user.read("inputs/2024/04.txt") == INPUT


@pytest.mark.parametrize("saved", [*map(str.encode, PASTED), f"{TOKEN}\r\n".encode("utf-16")])
def test_pasted_into_the_file(user, saved):
    user.log_out()
    user.write("../aocd/token", saved)
    user.run("fetch 2024 4")
    assert user.read("inputs/2024/04.txt") == INPUT


def test_empty_and_malformed_tokens_name_their_origin(user, site):
    user.env["AOC_SESSION"] = f"{TOKEN}é"
    assert "AOC_SESSION has characters" in user.run("fetch 2024 4", status=1).stderr
    user.env["AOC_SESSION"] = ""
    assert "AOC_SESSION is empty" in user.run("fetch 2024 4", status=1).stderr
    user.write("../aocd/token", "\n")
    assert f"{user.cache / 'token'} is empty" in user.run("run 2024 4", status=1).stderr
    assert site.requests == []


@pytest.mark.parametrize("line", ["run 2024 6", "submit 2024 4 1 5", "status 2024 --sync", "login"])
def test_a_token_that_worked_and_then_expired(user, site, line):
    user.run("fetch 2024 4")
    site.users.clear()
    done = user.run(line, status=1, stdin=TOKEN.encode())
    assert "expired" in done.stderr and "aoc login" in done.stderr
    assert "Example" not in done.stdout and site.posts == []


@pytest.mark.parametrize(("status", "body"), [(502, ""), (503, ""), (200, page("Back soon."))])
def test_an_outage_is_not_an_expired_token(user, site, status, body):
    site.reply_once("/settings", status, body)
    assert "expired" not in user.run("fetch 2024 4", status=1).stderr
    user.run("fetch 2024 4")


def test_a_500_at_login_may_be_a_badly_pasted_token(user, site):
    site.reply_once("/settings", 500)
    assert "badly pasted" in user.run("login", status=1, stdin=TOKEN.encode()).stderr


def test_login(user):
    done = user.run("login", stdin=f"session={OTHER_TOKEN}\n".encode())
    assert "github.bob" in done.stdout and "AOC_SESSION is set" in done.stderr
    user.log_out()
    assert "expired or wrong" in user.run("login", status=1, stdin=b"dead").stderr
    assert (user.cache / "token").read_text() == f"{OTHER_TOKEN}\n"
    user.run(f"login {TOKEN}", status=2)
    assert user.run("login", stdin=TOKEN.encode()).stderr == ""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_login_prompts_at_a_pipe_that_stays_open(user, encoding):
    with user.start("login") as process:
        assert b"Paste" in process.stderr.readline()
        process.stdin.write(f"{TOKEN}\r\n".encode(encoding))
        process.stdin.flush()
        assert process.wait(60) == 0
    assert (user.cache / "token").read_text() == f"{TOKEN}\n"


@posix_only
@pytest.mark.parametrize("memo", [None, json.dumps({TOKEN: "github.alice.7"}), f'{{"{TOKEN}'])
def test_no_file_with_the_token_is_readable_by_others(user, memo):
    if memo:
        user.write("../aocd/token2id.json", memo).chmod(0o644)
    user.run("login", stdin=TOKEN.encode())
    holders = [p for p in user.cache.rglob("*") if p.is_file() and TOKEN in p.read_text()]
    assert len(holders) >= 2 and not any(p.stat().st_mode & 0o077 for p in holders)


def test_a_solvers_logging_does_not_show_the_token(user, site):
    user.write("inputs/2024/01.txt", INPUT)
    user.write_day("import logging\nlogging.basicConfig(level=0)\ndef part1(data): return 5")
    assert "aocd" not in user.run("run 2024 1 --submit").stderr.replace(str(user.cache), "")


def test_an_account_name_cannot_lead_out_of_the_cache(user, site):
    site.users[TOKEN] = "x/../../y"
    assert "account name" in user.run("fetch 2024 4", status=1).stderr


@pytest.mark.parametrize("ending", ["/settings", "/input"])
def test_a_500_may_be_an_outage_or_an_expired_token(user, site, ending):
    site.reply_once(ending, 500)
    said = user.run("fetch 2024 4", status=1).stderr
    assert "having trouble" in said and "has expired" in said and "aoc login" in said
