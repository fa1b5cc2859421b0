import gc
import os
import signal
import subprocess
import sys
from pathlib import Path
from threading import Thread

import pytest
import trustme
from hypothesis import settings

pytest.register_assert_rewrite("tests.user", "tests.days.support")

from tests.stand_in import Site  # noqa: E402
from tests.user import User  # noqa: E402

EXAMPLES_OF_DAYS = Path(__file__).with_name("test_examples.py")
"""The file that `aoc init` writes. The runner starts its server for those tests."""

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    """A shell starts a background job with Ctrl-C ignored, and our commands would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_xdist_auto_num_workers():
    """Tests of timeouts and terminals mostly wait, which leaves room for a second on each core."""
    return 2 * (os.cpu_count() or 1)


def pytest_collection_finish():
    """Spare the garbage collector from going over every module and test again and again."""
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "user" in item.fixturenames or item.path == EXAMPLES_OF_DAYS:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def only_a_user_starts_processes(request, monkeypatch):
    """This keeps the marker `slow` true."""

    def refuse(*_, **__):
        pytest.fail("A test that starts a process takes the fixture `user`, which marks it slow.")

    if not request.node.get_closest_marker("slow"):
        monkeypatch.setattr(subprocess.Popen, "__init__", refuse)
        monkeypatch.setattr(os, "fork", refuse, raising=False)


@pytest.fixture(scope="session")
def authority():
    return trustme.CA()


@pytest.fixture
def site(authority):
    with Site(authority) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture(params=["fork", "spawn"] if sys.platform == "linux" else ["spawn"])
def start_method(request, user):
    """On Linux, a test also tries the way in which macOS and Windows start their workers."""
    if request.param == "spawn":
        user.without_coverage()
        user.at_start_up("from aoc import system; system.CAN_FORK = False")
    return request.param


@pytest.fixture
def user(tmp_path, site, authority):
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    return User(tmp_path, site, tmp_path / "ca.pem")


@pytest.fixture
def no_colour(user):
    user.env["NO_COLOR"] = "1"
