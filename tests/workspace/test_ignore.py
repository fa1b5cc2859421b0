"""What git makes of the inputs folder."""

import subprocess

import pytest

FORMAT_1 = "# The site asks that inputs are not published.\n*\n"


def unignored(folder):
    subprocess.run(["git", "init", "-q"], cwd=folder, check=True)
    listing = ["git", "ls-files", "--others", "--exclude-standard"]
    return set(subprocess.check_output(listing, cwd=folder, text=True).split())


@pytest.mark.parametrize("before", [None, FORMAT_1, FORMAT_1.replace("\n", "\r\n"), "*.bak"])
def test_only_our_files_are_hidden_and_the_rule_is_not(user, before):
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


@pytest.mark.parametrize("before", [None, FORMAT_1])
@pytest.mark.parametrize("is_link", [False, True])
def test_a_private_repository_keeps_its_new_files(user, is_link, before):
    folder = user.home / "private" if is_link else user.folder / "inputs"
    folder.mkdir()
    if is_link:
        (user.folder / "inputs").symlink_to(folder)
    else:
        unignored(folder)
    if before:
        user.write("inputs/.gitignore", before)
    user.run("fetch 2024 4")
    assert unignored(folder) == {"2024/04.txt"}
