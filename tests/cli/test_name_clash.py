"""aocd's script named `aoc`. `.ci/install-routes` tries the settings and repairs for real."""

import json
import sys
import sysconfig
import tomllib

import pytest

from aoc.base.errors import Failure
from aoc.cli.name_clash import warn_of_wrong_script
from aoc.workspace.scaffold import init_workspace

AOCDS = b"import sys\nfrom aocd.runner import main\n"
LOCK = '[[package]]\nname = "aoc-workbench"\n'
SETTINGS = {name: ["aoc-workbench"] for name in ("no-build-isolation-package", "reinstall-package")}
FOLDER = {"url": "file:///clone", "dir_info": {}}
EDITABLE = {"url": "file:///clone", "dir_info": {"editable": True}}
GIT = {"url": "file:///clone", "vcs_info": {"vcs": "git", "commit_id": "abc"}}
PIP = '"my python" -m pip install --force-reinstall --no-deps'
UV_PIP = 'uv pip install --python "my python" --reinstall --no-deps'


@pytest.fixture
def environment(tmp_path, monkeypatch):
    (folder := tmp_path / "env").mkdir()
    monkeypatch.setattr(sysconfig, "get_path", lambda _: str(folder))
    monkeypatch.setattr(sys, "prefix", str(folder))
    monkeypatch.setattr(sys, "executable", "my python")
    return folder


@pytest.mark.parametrize(
    ("installer", "origin", "record", "repair"),
    [
        ("pip", FOLDER, None, f"{PIP} file:///clone"),
        ("pip", EDITABLE, "../uv.lock", f"{PIP} -e file:///clone"),
        ("pip", {}, None, f"{PIP} /path/to/aoc-workbench"),
        ("uv", GIT, None, f"{UV_PIP} git+file:///clone@abc"),
        ("uv", FOLDER, "../uv.lock", "uv sync --inexact --reinstall-package aoc-workbench"),
        ("uv", FOLDER, "pipx_metadata.json", "pipx reinstall --backend pip env"),
        (
            "uv",
            FOLDER,
            "uv-receipt.toml",
            "uv tool upgrade --reinstall-package aoc-workbench aoc-workbench",
        ),
    ],
)
def test_the_repair(environment, monkeypatch, capsys, installer, origin, record, repair):
    (metadata := environment / "aoc_workbench-1.dist-info").mkdir()
    (metadata / "INSTALLER").write_text(f"{installer}\n")
    if origin:
        (metadata / "direct_url.json").write_text(json.dumps(origin))
    if record:
        (environment / record).touch()
    monkeypatch.syspath_prepend(environment)
    for name in "aoc", "aoc.exe":
        (environment / name).write_bytes(b"MZ\xff\0" + AOCDS)
    warn_of_wrong_script()
    out, err = capsys.readouterr()
    assert not out and err.endswith(f"run:\n  {repair}\n")


def test_no_warning_of_our_own_script_or_of_none(environment, capsys):
    warn_of_wrong_script()
    for name in "aoc", "aoc.exe":
        (environment / name).write_text("from aoc.cli import main\n")
    warn_of_wrong_script()
    assert capsys.readouterr() == ("", "")


def test_only_the_other_names_look_at_the_script(user):
    for name in "aoc", "aoc.exe":
        user.write(f"scripts/{name}", AOCDS)
    user.at_start_up("import sysconfig; sysconfig.get_path = lambda *_, **__: 'scripts'")
    assert not user.run("--version").stderr
    for program, line in ("advent", "--version"), ("python", "-m aoc --version"):
        done = user.run(line, program=program)
        assert "aocd's script" in done.stderr and done.stdout.startswith("aoc-workbench")


@pytest.mark.parametrize(
    "before",
    [
        "[project]\nname = 'x'  # Mine.\n\n[tool.uv.sources]\naoc-workbench = { path = '..' }\n",
        "[tool.uv]\npackage = false  # Mine.\n[tool.aoc]\n[tool.uv.sources]\nx = { path = '.' }\n",
        "[tool.uv]\r\nreinstall-package = [\r\n  'x',  # Mine.\r\n]\r\n[tool.aoc]\r\n",
        "[tool.uv.sources]\n[b]\n[tool.uv]\nreinstall-package = ['x']  # Mine.\n[tool.aoc]\n",
        "tool = { uv = { reinstall-package = ['x'] } }  # Mine.\n",
        "[tool]\nuv.package = false  # Mine.\n",
    ],
)
def test_init_adds_what_a_uv_project_lacks(tmp_path, before):
    (tmp_path / "uv.lock").write_text(LOCK)
    (path := tmp_path / "pyproject.toml").write_bytes(before.encode())
    assert init_workspace(tmp_path, None).written.count(path) == 1
    after = path.read_text()
    old = tomllib.loads(before)["tool"]["uv"]
    added = {name: old.get(name, []) + names for name, names in SETTINGS.items()}
    assert tomllib.loads(after)["tool"]["uv"] == old | added and "  # Mine.\n" in after
    assert not init_workspace(tmp_path, None).written and path.read_text() == after


def test_init_leaves_a_uv_project_that_does_not_install_this_package(tmp_path):
    (tmp_path / "uv.lock").write_text('[[package]]\nname = "numpy"\n')
    init_workspace(tmp_path, None)
    assert "uv" not in (tmp_path / "pyproject.toml").read_text()


def test_init_writes_where_uv_reads(tmp_path):
    """That is beside the lock file, and in uv.toml if there is one."""
    (tmp_path / "uv.lock").write_text(LOCK)
    (path := tmp_path / "uv.toml").write_text("[pip]\nstrict = true\n")
    (member := tmp_path / "member").mkdir()
    assert path in init_workspace(member, None).written
    assert tomllib.loads(path.read_text()) == SETTINGS | {"pip": {"strict": True}}


def test_init_leaves_a_setting_that_is_no_list(tmp_path):
    (tmp_path / "uv.lock").write_text(LOCK)
    before = "[tool.aoc]\n[tool.uv]\nreinstall-package = 'x'\n"
    (path := tmp_path / "pyproject.toml").write_text(before)
    with pytest.raises(Failure, match="Add this by hand"):
        init_workspace(tmp_path, None)
    assert path.read_text() == before
