"""What git makes of the inputs folder."""

import subprocess

import pytest

from tests.stand_in import INPUT, TOKEN

FORMAT_1 = "# The site asks that inputs are not published.\n*\n"


def unignored(folder):
    subprocess.run(["git", "init", "-q"], cwd=folder, check=True)
    listing = ["git", "ls-files", "--others", "--exclude-standard"]
    return set(subprocess.check_output(listing, cwd=folder, text=True).split())


def test_a_folder_that_we_create_hides_all_but_its_rule(user):
    user.run("run 2024 4 --submit")
    user.write("inputs/2024/04_work.txt", "x")
    assert unignored(user.folder) == {"inputs/.gitignore"}


@pytest.mark.parametrize("before", [None, "*.bak"])
def test_in_the_users_own_folder_only_our_files_are_hidden(user, before):
    if before:
        user.write("inputs/.gitignore", before.encode())
    for name in "survey.csv", "2024/notes.txt", "2024/04.txt.kept-1", "2024/04.seen.json", "a.bak":
        user.write(f"inputs/{name}", "x")
    user.run("run 2024 4 --submit")
    rule = user.read("inputs/.gitignore")
    user.run("run 2024 4")
    theirs = {"survey.csv", "2024/notes.txt", "a.bak"} - {before == "*.bak" and "a.bak"}
    assert unignored(user.folder) == {f"inputs/{name}" for name in {".gitignore", *theirs}}
    assert user.read("inputs/.gitignore") == rule


@pytest.mark.parametrize("is_repository", [False, True])
@pytest.mark.parametrize("before", [FORMAT_1, FORMAT_1.replace("\n", "\r\n")])
def test_a_rule_is_never_narrowed(user, before, is_repository):
    rule = user.write("inputs/.gitignore", before.encode())
    user.write("inputs/2024/01_work.txt", "x")
    top = rule.parent if is_repository else user.folder
    assert unignored(top) == set()
    user.run("run 2024 4")
    assert rule.read_bytes() == before.encode() and unignored(top) == set()


@pytest.mark.parametrize("is_link", [False, True])
def test_a_private_repository_keeps_its_new_files(user, is_link):
    folder = user.home / "private" if is_link else user.folder / "inputs"
    folder.mkdir()
    if is_link:
        user.link("inputs", folder)
    unignored(folder)
    user.run("fetch 2024 4")
    assert unignored(folder) == {"2024/04.txt"}


@pytest.mark.parametrize("link", ["inputs", "inputs/2024"])
@pytest.mark.parametrize("target", ["work/data", "beside"])
def test_a_link_to_a_folder_of_the_same_repository_is_hidden(user, link, target):
    user.write("../.gitignore", "aocd\n*.pem")
    unignored(user.home)
    (user.home / target).mkdir()
    user.link(link, user.home / target)
    user.run("run 2024 4 --submit")
    assert list((user.home / target).rglob("04.txt"))
    assert not [name for name in unignored(user.home) if "04" in name]


def test_init_ignores_what_python_makes(user):
    user.write(".gitignore", "__pycache__/\r\nmine")
    for name in ".venv/lib/a.py", "days/__pycache__/a.pyc", "mine":
        user.write(name, "")
    assert "Wrote .gitignore" in user.run("init").stdout
    assert "Wrote" not in user.run("init").stdout
    assert user.read(".gitignore").count("__pycache__") == 1
    assert not [name for name in unignored(user.folder) if name.endswith(("a.py", "c", "mine"))]


def git(folder, line):
    identity = ["-c", "user.name=a", "-c", "user.email=a@example.org"]
    subprocess.run(["git", *identity, *line.split()], cwd=folder, check=True, capture_output=True)


@pytest.mark.parametrize("place", [".", "odd [name]", "worktree"])
@pytest.mark.parametrize("leaving", [["stash -u"], ["add .", "commit -m trial", "switch first"]])
def test_inputs_stay_hidden_when_git_takes_the_rule_away(user, place, leaving):
    for line in "init -b first", "commit --allow-empty -m empty":
        git(user.folder, line)
    top, folder = user.folder, user.folder / place
    if place == "worktree":
        git(top, "switch -c other")
        git(top, "worktree add worktree first")
        top = folder
    folder.mkdir(exist_ok=True)
    git(top, "switch -c trial")
    for line in "init", "fetch 2024 4", "submit 2024 4 1 5":
        user.run(line, cwd=folder)
    for line in leaving:
        git(top, line)
    assert (folder / "inputs/2024/04.txt").exists() and not (folder / "inputs/.gitignore").exists()
    assert unignored(top) == set()


def test_a_line_of_the_users_own_still_undoes_ours(user):
    git(user.folder, "init")
    user.run("fetch 2024 4")
    user.write("inputs/.gitignore", user.read("inputs/.gitignore") + "!/2024\n!*.txt\n")
    user.run("run 2024 4")
    assert "inputs/2024/04.txt" in unignored(user.folder)


@pytest.mark.parametrize("has_own_settings_folder", [False, True])
def test_a_dotfiles_repository_gets_neither_token_nor_inputs(user, has_own_settings_folder):
    if has_own_settings_folder:
        user.env["AOCD_CONFIG_DIR"] = str(user.home / "settings")
    user.log_out()
    user.run("login", stdin=TOKEN.encode())
    user.run("run 2024 4 --submit")
    user.write("../aocd/notes.txt", "mine")
    staged = {name for name in unignored(user.home) if not name.endswith(".gitignore")}
    assert staged == {"ca.pem", "aocd/notes.txt"}


def test_a_token_that_git_tracks_is_not_replaced(user):
    token = user.write("../aocd/token", "old")
    for line in "init", "add aocd/token":
        git(user.home, line)
    assert "git rm --cached token" in user.run("login", stdin=TOKEN.encode(), status=1).stderr
    assert token.read_text() == "old"


@pytest.mark.parametrize("is_deleted", [False, True])
def test_an_input_is_not_written_over_a_tracked_placeholder(user, is_deleted):
    path = user.write("inputs/2024/04.txt", "")
    for line in "init", "add .", "commit -m placeholder":
        git(user.folder, line)
    if is_deleted:
        path.unlink()
    assert "git tracks it" in user.run("fetch 2024 4 --refresh", status=1).stderr
    assert [file.read_text() for file in path.parent.iterdir()] == ([] if is_deleted else [""])
    user.write("inputs/2024/.gitignore", "!04.txt")
    user.run("fetch 2024 4 --refresh")
    assert path.read_text() == INPUT


def test_a_locked_input_is_not_replaced_with_plain_text(user):
    path = user.write("inputs/2024/04.txt", locked := b"\0GITCRYPT\0secret")
    assert "git-crypt unlock" in user.run("fetch 2024 4 --refresh", status=1).stderr
    assert path.read_bytes() == locked


def test_the_token_stays_hidden_when_git_takes_the_rule_away(user):
    for line in "init", "commit --allow-empty -m empty":
        git(user.home, line)
    user.run("login", stdin=TOKEN.encode())
    (user.cache / ".gitignore").unlink()
    assert unignored(user.home) == {"ca.pem"}


@pytest.mark.parametrize(
    ("link", "command"), [("../aocd/token", "login"), ("inputs/2024/04.txt", "fetch 2024 4")]
)
def test_nothing_is_written_through_a_link_to_a_file_that_git_sees(user, link, command):
    git(user.folder, "init")
    user.link(link, target := user.folder / "seen")
    assert "git would commit" in user.run(command, stdin=TOKEN.encode(), status=1).stderr
    assert not target.exists()
    user.write(".gitignore", "seen")
    user.run(command, stdin=TOKEN.encode())
    assert target.exists()
