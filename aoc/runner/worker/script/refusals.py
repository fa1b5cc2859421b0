"""What a script may not do. An audit hook raises these errors, which stops the call."""

from pathlib import Path

from aoc.base.calendar import SITE_HOST
from aoc.runner.analysis.ownership import is_users
from aoc.runner.call_folder import CallFolder

NETWORK_EVENTS = {"socket.getaddrinfo", "socket.connect", "http.client.send"}
"""The last of them shows a request that goes through a proxy."""


def refuse_the_site(arguments: str) -> None:
    """A helper that submits would send an example's answer, and earn a lockout."""
    if SITE_HOST in arguments:
        raise PermissionError("A script that aoc runs cannot reach the site. Print its answers.")


def refuse_a_change(call: CallFolder, path: Path) -> None:
    """Keep the script from changing the real workspace, by a call that we could not redirect."""
    root = call.job.program.root
    is_ours = path.is_relative_to(call.copy.top.parent) or path.is_relative_to(call.path)
    if is_ours or not (path.is_relative_to(root) and is_users(str(path))):
        return
    # A root as wide as one of these holds other programs' files too.
    wide = call.copy.real_path(call.home_folder), call.temporary_folder.resolve()
    if not any(folder.is_relative_to(root) for folder in wide):
        raise PermissionError(f"aoc runs a script in a copy, and lets it change no {path}")
