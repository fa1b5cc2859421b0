import pytest

from tests.stand_in import INPUT, TOKEN, page
from tests.user import linux_only


@pytest.mark.parametrize(
    ("status", "body", "length"),
    [
        (500, "Oops", None),
        (404, "Locked", None),
        (200, page("Sign in to the Wi-Fi"), None),
        (200, "", None),
        (200, INPUT[:16], len(INPUT)),
        (200, INPUT[:7], False),
    ],
)
def test_a_bad_reply_is_never_kept(user, site, status, body, length):
    site.reply_once("/input", status, body, length=length)
    done = user.run("run 2024 4", status=1)
    assert done.stdout == "" and len(done.stderr.splitlines()) == 1
    assert not [*user.home.rglob("*04*")]
    user.run("run 2024 4")
    assert user.read("inputs/2024/04.txt") == INPUT


def test_an_input_may_look_a_little_like_html(user, site):
    site.inputs["alice"] = "<x=1, y=2>\n"
    user.run("fetch 2019 12")
    assert user.read("inputs/2019/12.txt") == "<x=1, y=2>\n"


def test_a_server_that_drips_is_given_up_on(user, site):
    def drip(handler):
        handler.send(200, "X", length=10**6)
        while not site.closing.wait(0.5):
            handler.wfile.write(b"X")

    site.faults["/input"] = drip
    assert "did not answer" in user.run("run 2024 4", status=1).stderr
    assert site.requests.count("/2024/day/4/input") == 1


def test_fetch_destroys_nothing(user, site):
    user.write("inputs/2024/04.txt", "mine")
    user.run("fetch 2024 4")
    assert user.read("inputs/2024/04.txt") == "mine" and site.requests == []
    assert "04.txt.kept-1" in user.run("fetch 2024 4 --refresh").stderr
    assert user.read("inputs/2024/04.txt.kept-1") == "mine"
    site.reply_once("/input", 500)
    user.run("fetch 2024 4 --refresh", status=1)
    assert (user.account / "2024_04_input.txt").read_text() == INPUT
    assert "up to date" in user.run("fetch 2024 4 --refresh").stdout
    assert site.requests.count("/2024/day/4/input") == 3


def test_aocds_cache_is_shared_both_ways(user, site):
    theirs = "import aocd; aocd.get_data(None, 4, 2024); "
    theirs += "aocd.post.submit(5, 1, 4, 2024, reopen=False)"
    user.run("-c", theirs, program="python")
    site.requests.clear()
    assert "Part 1: 5  correct" in user.run("run 2024 4").stdout and site.requests == []
    user.run("submit 2024 4 2 9", status=1)
    again = "import aocd; aocd.post.submit(10, 'b', 4, 2024)"
    assert "will not submit" in user.run("-c", again, program="python").stdout


@pytest.mark.parametrize("junk", [b"", b"\xff\x00{", b'[{"a"\n: 1}]', b"<html>\n<body>"])
def test_corrupt_cache_files_are_set_aside(user, site, junk):
    names = ["2024_04_post.json", "2024_04a_answer.txt", "2024_04_prose.1.html"]
    paths = [user.account / name for name in [*names, "workbench_submit.json"]]
    paths += [user.cache / "token2id.json", user.folder / "inputs/2024/04.json"]
    if not junk.startswith(b"["):
        paths.append(user.account / "2024_04_input.txt")
    for path in paths:
        user.write(path, junk)
    user.run("run 2024 4 --submit")
    user.run("read 2024 4")
    assert site.solved == {(2024, 4): 2}
    assert all(path.with_name(f"{path.name}.corrupt-1").read_bytes() == junk for path in paths)


@linux_only
def test_a_full_disk_leaves_no_half_written_file(user, site):
    site.inputs["alice"] = INPUT * 100_000
    user.at_start_up("import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (10**6, 10**6))")
    assert "Cannot write" in user.run("fetch 2024 4", status=1).stderr
    assert not [*user.home.rglob("*04*")]


def test_a_folder_that_cannot_be_made(user):
    user.write("inputs", "a file")
    assert "Cannot write" in user.run("run 2024 4", status=1).stderr
    user.write("folder/file", "")
    assert "folder: " in user.run("run 2024 4 --input folder", status=1).stderr


def test_aocd_reads_what_we_stored(user, site):
    user.run("run 2024 4 --submit")
    user.run("read 2024 4")
    site.requests.clear()
    theirs = """
        from aocd.models import Puzzle
        puzzle = Puzzle(2024, 4)
        print(puzzle.answers, puzzle.title, len(puzzle.input_data), len(puzzle.submit_results))
    """
    assert user.python(theirs).stdout == "('5', '1') Stand-in 31 2\n" and site.requests == []


def test_our_code_leaves_aocd_as_it_is(user):
    user.python("""
        import logging, aocd
        def state():
            http, log = aocd.utils.http, aocd.utils.log
            parts = vars(aocd.models), vars(http), http.pool_manager.connection_pool_kw
            logs = logging.getLogger("aocd").propagate, log.filters[:], log.parent.handlers[:]
            return [*map(dict, parts), dict(http.pool_manager.headers), logs]
        before = state()
        import aoc
        aoc.submit(2024, 4, 1, 5)
        assert state() == before
    """)


@pytest.mark.parametrize(
    "settings",
    [
        "<span>Link to https://github.com/a-b</span>",
        "<span>Link to https://www.reddit.com/u/a_b</span>",
        "<span>Link to https://twitter.com/ab</span>",
        "<span><img src='https://x.googleusercontent.com/1'>A B</span>",
        "<span>(anonymous user #7)</span>",
    ],
)
def test_an_account_has_the_name_that_aocd_gives_it(user, site, settings):
    html = page(f"<code>ownerproof-7-x</code>{settings}")
    site.reply_once("/settings", 200, html)
    theirs = user.python(f"import aocd; print(aocd.utils.get_owner('{TOKEN}'))").stdout.strip()
    site.reply_once("/settings", 200, html)
    assert f"as {theirs}." in user.run("login", stdin=TOKEN.encode()).stdout
