"""What git makes of the inputs folder."""

import subprocess

import pytest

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
