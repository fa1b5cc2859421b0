"""Warns when aocd's script named `aoc` has been installed over this package's."""

import json
import sys
import sysconfig
from pathlib import Path
from subprocess import list2cmdline

from aoc.cli.output import notice

_NAME = "aoc-workbench"


def warn_of_wrong_script() -> None:
    """Print the command that repairs the installation, if the `aoc` script is aocd's."""
    name = "aoc.exe" if sys.platform == "win32" else "aoc"
    try:  # An .exe holds its script uncompressed.
        is_aocds = b"from aocd." in Path(sysconfig.get_path("scripts"), name).read_bytes()
    except OSError:
        return
    if is_aocds and (repair := _repair_command(Path(sys.prefix))):
        notice(f"The command `aoc` was replaced by aocd's script. To repair it, run:\n  {repair}")


def _repair_command(environment: Path) -> str | None:
    """Return the reinstall command for the tool that installed this package, if that is known."""
    from importlib.metadata import distributions

    if (environment / "pipx_metadata.json").exists():
        return f"pipx reinstall --backend pip {environment.name}"
    if (environment / "uv-receipt.toml").exists():
        return f"uv tool upgrade --reinstall-package {_NAME} {_NAME}"
    for distribution in distributions(name=_NAME):
        origin = json.loads(distribution.read_text("direct_url.json") or "{}")
        source = origin.get("url", f"/path/to/{_NAME}")
        if vcs := origin.get("vcs_info"):
            source = f"{vcs['vcs']}+{source}@{vcs['commit_id']}"
        if origin.get("dir_info", {}).get("editable"):
            source = f"-e {source}"
        python = list2cmdline([sys.executable])
        if (distribution.read_text("INSTALLER") or "").strip() != "uv":
            return f"{python} -m pip install --force-reinstall --no-deps {source}"
        if (environment.parent / "uv.lock").exists():
            return f"uv sync --inexact --reinstall-package {_NAME}"
        return f"uv pip install --python {python} --reinstall --no-deps {source}"
    return None
