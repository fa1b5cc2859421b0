"""What each request says of its sender, and which way it goes."""

import pytest
import trustme

from tests.stand_in import INPUT

# No test here can leave loopback: any other name fails to resolve.
LOOPBACK_ONLY = """
    import socket
    resolve = socket.getaddrinfo
    def loopback_only(host, *more):
        if host != "127.0.0.1":
            print("went straight to", host)
            raise OSError
        return resolve(host, *more)
    socket.getaddrinfo = loopback_only
"""


@pytest.fixture
def proxy(user, site):
    user.at_start_up(LOOPBACK_ONLY)
    del user.env["http_proxy"], user.env["https_proxy"]
    return f"127.0.0.1:{site.server_port}"


@pytest.mark.parametrize(
    ("given", "sent"),
    [
        (None, ""),
        ("me@example.org", " (contact: me@example.org)"),
        ("é\r\nX: 1", " (contact: %C3%A9 X: 1)"),
    ],
)
def test_requests_name_this_tool_and_only_a_contact_that_was_given(user, site, given, sent):
    user.env |= {"EMAIL": "other@example.org"} | ({"AOC_CONTACT": given} if given else {})
    user.run("submit 2024 4 1 5")
    [agent] = {headers["User-Agent"] for headers in site.headers if "Cookie" in headers}
    tool, library = agent.removesuffix(sent).split()
    assert (
        agent.endswith(sent)
        and tool.startswith("aoc-workbench/0.")
        and library.startswith("aocd/2.")
    )


@pytest.mark.parametrize("name", ["https_proxy", "HTTPS_PROXY", "http_proxy", "ALL_PROXY"])
@pytest.mark.parametrize("scheme", ["http://", ""])
def test_the_usual_proxy_variables(user, proxy, name, scheme):
    user.env[name] = scheme + proxy
    user.run("fetch 2024 4")
    assert user.read("inputs/2024/04.txt") == INPUT


def test_a_proxys_login_is_sent_to_it_alone(user, site, proxy):
    user.env["https_proxy"] = f"http://me:p%40ss@{proxy}"
    user.run("fetch 2024 4")
    logins = [headers["Proxy-Authorization"] for headers in site.headers]
    assert logins[0] == "Basic bWU6cEBzcw==" and not any(logins[1:])


@pytest.mark.parametrize("name", ["no_proxy", "NO_PROXY"])
def test_no_proxy(user, site, proxy, name):
    user.env |= {"https_proxy": proxy, name: "localhost,.adventofcode.com"}
    assert "straight to adventofcode.com" in user.run("fetch 2024 4", status=1).stdout
    assert site.requests == []


@pytest.mark.parametrize("address", ["socks5://me:secret@127.0.0.1:1", "http://127.0.0.1:port"])
def test_a_proxy_that_cannot_be_used_is_not_bypassed(user, proxy, address):
    user.env["https_proxy"] = address
    done = user.run("fetch 2024 4", status=1)
    assert "not an http or https address" in done.stderr and "secret" not in done.stderr
    assert done.stdout == ""


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (None, "this system does not trust its certificate"),
        ("other.pem", "the file in SSL_CERT_FILE does not trust its certificate"),
        ("empty.pem", "holds no certificate"),
        ("missing.pem", "cannot be read"),
    ],
)
def test_a_certificate_that_is_not_trusted_is_named_as_the_cause(user, site, file, message):
    user.write("other.pem", trustme.CA().cert_pem.bytes())
    user.write("empty.pem", "")
    user.env["SSL_CERT_FILE"] = file or ""
    assert message in user.run("fetch 2024 4", status=1).stderr and site.requests == []
