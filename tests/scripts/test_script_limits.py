"""What a script can reach beyond its workspace: the home and temporary folders, and the site."""

import tempfile
from pathlib import Path
from textwrap import dedent

import pytest

from tests.runner.support import CORRECT, PRINT, TEXT, WITH_EXAMPLE, script, verdicts
from tests.user import linux_only, posix_only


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
        assert verdicts(user, "run 2020 1 --example --timeout 100") == WITH_EXAMPLE[:2]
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
@pytest.mark.parametrize("form", ["if input():", "def part1(data):"], ids=["script", "day"])
def test_a_days_own_code_cannot_submit(user, site, sending, form):
    script(user, f"{form}\n    print('Part 1: 5')\n    {sending}")
    example, own = user.json("run 2020 1 --part 1", status=1)
    assert "cannot reach the site" in example["error"] and "cannot reach the site" in own["error"]
    if "urlopen" in sending:
        assert "cannot reach the site" in user.run("-q", program="pytest", status=1).stdout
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


@linux_only
def test_an_endless_line_is_not_held_in_memory(user):
    code = "import sys\nfor _ in range(200): sys.stdout.write('x' * 2**20)\nprint()\n"
    script(user, code + "text = open(0).read()" + PRINT)
    peak = "import resource, subprocess, sys\n"
    peak += "subprocess.run([sys.executable, '-m', 'aoc', 'run', '2020'], check=True)\n"
    peak += "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024)"
    assert int(user.python(peak).stdout.split()[-1]) < 150
    assert verdicts(user, "run 2020") == CORRECT
