"""What a script can reach beyond its workspace: the home and temporary folders, and the site."""

import tempfile
from pathlib import Path
from textwrap import dedent

import pytest

from tests.runner.support import PRINT, TEXT, WITH_EXAMPLE, script, verdicts
from tests.user import posix_only

CACHING = """
import os, pathlib, tempfile
cache = pathlib.Path({place})
cache.mkdir(exist_ok=True)
if not (cache / "memo").exists():
    (cache / "memo").write_text(open("input.txt").read())
text = (cache / "memo").read_text()
"""


@pytest.mark.parametrize(
    "place",
    [
        "pathlib.Path.home(), '.cache/aoc'",
        "os.path.expanduser('~/.aoc')",
        "os.environ['XDG_CACHE_HOME'], 'aoc'",
        "os.environ['LOCALAPPDATA'], 'aoc'",
        "tempfile.gettempdir(), 'aoc'",
        "'{home}/.cache/aoc'",
        "'../../.hidden/aoc'",
    ],
)
def test_a_cache_keeps_no_examples_answer(user, place):
    user.own_home_folder(), user.own_temporary_folder()
    code = CACHING.format(place=place.format(home=user.home.as_posix()))
    script(user, code + PRINT, {".hidden/other": ""})
    assert verdicts(user) == WITH_EXAMPLE and not list(user.home.rglob("memo"))


@posix_only
def test_a_cache_in_tmp_wherever_the_temporary_folder_is(user):
    user.own_temporary_folder()
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        script(user, CACHING.format(place=repr(folder)) + PRINT)
        assert verdicts(user) == WITH_EXAMPLE and not list(Path(folder).iterdir())


def test_a_database_at_home_is_read_but_not_changed(user):
    user.own_home_folder()
    opening = "import os, sqlite3\ndb = sqlite3.connect(os.path.expanduser('~/.cache/memo.db'))\n"
    user.python(opening + "db.execute('create table memo (text)')")
    before = (user.home / ".cache/memo.db").read_bytes()
    code = "db.execute('insert into memo values (?)', [open(0).read()]); db.commit()\n"
    script(user, opening + code + "[text] = db.execute('select * from memo').fetchone()" + PRINT)
    assert verdicts(user) == WITH_EXAMPLE and (user.home / ".cache/memo.db").read_bytes() == before


@pytest.mark.parametrize("has_theirs", [False, True])
def test_an_input_that_is_kept_at_home(user, has_theirs):
    user.own_home_folder()
    code = "import os\ntext = open(os.path.expanduser('~/.cache/aoc/01.txt')).read()"
    script(user, code + PRINT, {"../.cache/aoc/01.txt": TEXT} if has_theirs else {})
    assert verdicts(user) == WITH_EXAMPLE


@posix_only
def test_an_input_far_from_the_workspace_and_the_home(user):
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        Path(folder, "mine").write_text(TEXT)
        script(user, f"text = open('{folder}/mine').read()" + PRINT)
        assert verdicts(user) == WITH_EXAMPLE


@posix_only
def test_another_program_keeps_the_real_home(user):
    user.own_home_folder()
    user.write("../bin/solver", '#!/bin/sh\ncat "$HOME/settings" -').chmod(0o755)
    code = "import os, subprocess\nsolver = os.path.expanduser('~/bin/solver')\n"
    code += "text = subprocess.check_output([solver], text=True).removeprefix('kept')"
    script(user, code + PRINT, {"../settings": "kept"})
    assert verdicts(user) == WITH_EXAMPLE


@pytest.mark.parametrize("method", ["spawn", pytest.param("forkserver", marks=posix_only)])
def test_a_scripts_processes_share_its_home_and_can_talk(user, method):
    user.without_coverage(), user.own_home_folder()
    code = f"""
        import math, multiprocessing, pathlib
        def save(text): pathlib.Path.home().joinpath("memo").write_text(text)
        if __name__ == "__main__":
            context = multiprocessing.get_context({method!r})
            with context.Manager() as manager, context.Pool(1) as pool:
                pool.apply(save, [open(0).read()])
                rows = manager.list(map(int, (pathlib.Path.home() / "memo").read_text().split()))
                print(sum(rows), math.prod(rows))
    """
    script(user, code)
    # It is as long as the temporary folder of macOS, and a socket's path has a limit.
    with tempfile.TemporaryDirectory(prefix="t" * (39 - len(tempfile.gettempdir()))) as folder:
        user.env["TMPDIR"] = folder
        assert verdicts(user, "run 2020 1 --timeout 100") == WITH_EXAMPLE
    assert not (user.home / "memo").exists()


def test_another_puzzles_input_is_never_our_text(user):
    user.own_home_folder()
    script(
        user, "import aoc\nassert aoc.get_input(2020, 2) == 'two'\ntext = open(0).read()" + PRINT
    )
    assert "save it as" in user.json("run 2020 1", status=1)[0]["error"]
    user.write("inputs/2020/02.txt", "two")
    assert verdicts(user) == WITH_EXAMPLE


URL = "https://adventofcode.com/2020/day/1"


@pytest.mark.parametrize(
    "sending",
    [
        f"import urllib.request; urllib.request.urlopen('{URL}/answer', b'level=1')",
        "import os, urllib3; urllib3.ProxyManager(os.environ['https_proxy'], retries=False)"
        f".request('POST', '{URL}/answer')",
        # With this flag, no name is looked up even if the call is let through.
        "import socket; socket.getaddrinfo('adventofcode.com', 443, flags=socket.AI_NUMERICHOST)",
        f"import os; os.system('echo {URL}/answer')",
    ],
)
def test_a_scripts_own_code_cannot_submit(user, site, sending):
    script(user, f"text = open(0).read(){PRINT}\n{sending}")
    assert "cannot reach the site" in user.json("run 2020 1", status=1)[0]["error"]
    assert site.requests == []


@pytest.mark.parametrize("name", [".cache/2020/01.txt", "0a4f.dat"])
def test_a_scripts_own_download_is_not_needed(user, site, name):
    user.own_home_folder()
    code = f"""
        import pathlib, urllib.request
        if not (path := pathlib.Path.home() / {name!r}).exists():
            path.write_bytes(urllib.request.urlopen("{URL}/input").read())
        text = path.read_text()
    """
    script(user, dedent(code) + PRINT)
    assert verdicts(user) == WITH_EXAMPLE and site.requests == []
