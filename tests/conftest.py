import sys
from threading import Thread

import pytest
import trustme
from hypothesis import settings

pytest.register_assert_rewrite("tests.user", "tests.days.support")

from tests.stand_in import Site  # noqa: E402
from tests.user import User  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
