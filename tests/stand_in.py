"""A stand-in for the site: a proxy on loopback that ends TLS itself and forwards nothing."""

import json
import re
import ssl
import threading
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

TOKEN = "5e55" * 16
OTHER_TOKEN = "b0b0" * 16
INPUT = "XMASAMX\nMMMSMSM\nAXAAAXA\nSMMSMSS\n"
ANSWERS = {1: "5", 2: "1"}

WRONG = "That's not the right answer{}. Please wait one minute before trying again."
TOO_SOON = "You gave an answer too recently.  You have {} left to wait."


def page(body, title="Advent of Code"):
    return f"<!DOCTYPE html><html><head><title>{title}</title></head><body>{body}</body></html>"


def verdict(text):
    return page(f"<main><article><p>{text}</p></article></main>")


def article(body):
    return f'<article class="day-desc">{body}</article>'


def block(text):
    return f"<pre><code>{escape(text)}\n</code></pre>"


def result(value):
    return f"<code><em>{value}</em></code>"


class Site(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self, authority):
        super().__init__(("127.0.0.1", 0), Handler)
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("adventofcode.com").configure_cert(self.tls)
        self.users = {TOKEN: "alice", OTHER_TOKEN: "bob"}
        self.inputs = {"alice": INPUT, "bob": "XMAS\n"}
        self.answers = dict(ANSWERS)
        self.example = "1 2\n3 4", "10", "24"
        self.articles = None
        """Both parts' HTML, in place of that which is made from `example`."""
        self.solved = {}
        """Stars by (year, day)."""
        self.wrong = WRONG
        self.members = {}
        self.board_query = ""
        self.faults = {}
        """By a path's ending: what happens, once, in place of the reply. It gets the handler."""
        self.requests = []
        self.posts = []
        self.headers = []
        self.closing = threading.Event()

    def handle_error(self, request, client_address):
        """Clients that hang up are part of the tests."""

    def reply_once(self, ending, status, body="", **options):
        self.faults[ending] = lambda handler: handler.send(status, body, **options)

    def answer(self, user, path, form):
        if path == "/settings":
            link = f"<span>Link to https://github.com/{user}</span>"
            return (200, page(f"<code>ownerproof-7-x</code>{link}")) if user else (302, "")
        year = int(path.split("/")[1])
        if "leaderboard" in path and not user:
            return 302, ""
        if path.endswith("/self"):
            days = sorted((d, n) for (y, d), n in self.solved.items() if y == year)
            lines = [f"{d} 00:01:00 1 0 {'00:02:00 1 0' if n == 2 else '- - -'}" for d, n in days]
            return 200, page("<main><article><pre>" + "\n".join(lines) + "</pre></article></main>")
        if ".json" in path:
            is_let_in = path.endswith(f".json{self.board_query}")
            refusal = 400, "You don't have permission to view that private leaderboard."
            return (
                (200, json.dumps({"members": self.members}))
                if self.members and is_let_in
                else refusal
            )
        day = int(re.search(r"/day/(\d+)", path)[1])
        if path.endswith("/input"):
            return (200, self.inputs[user]) if user else (400, "Please log in.\n")
        if not user:
            return 200, page("<a>[Log In]</a><article><p>Part 1.</p></article>")
        if path.endswith("/answer"):
            return 200, verdict(self.judge((year, day), int(form["level"]), form["answer"]))
        return 200, self.puzzle_page(year, day)

    def judge(self, date, part, guess):
        if part != self.solved.get(date, 0) + 1:
            return "You don't seem to be solving the right level.  Did you already complete it?"
        if guess == self.answers[part]:
            self.solved[date] = part
            return "That's the right answer!  You are one gold star closer."
        if not re.fullmatch(r"-?\d+", guess):
            return self.wrong.format("")
        side = "high" if int(guess) > int(self.answers[part]) else "low"
        return self.wrong.format(f"; your answer is too {side}")

    def puzzle_page(self, year, day):
        stars, (text, first, second) = self.solved.get((year, day), 0), self.example
        one, two = self.articles or (
            f"<p>Add <em>all</em> the numbers. For example:</p>{block(text)}"
            f"<p>That gives {result(first)}.</p>",
            f"<p>The product is <code>{second}</code>, so you get {result(second)}.</p>",
        )
        question = "<p><em>What do you get for your own list?</em></p>"
        body = article(f"<h2>--- Day {day}: Stand-in ---</h2>{one}{question}")
        if stars:
            body += f"<p>Your puzzle answer was <code>{self.answers[1]}</code>.</p>"
            if stars == 1:
                body += '<p class="day-success">The first half of this puzzle is complete!</p>'
            body += article(f'<h2 id="part2">--- Part Two ---</h2>{two}{question}')
        if stars == 2:
            body += f"<p>Your puzzle answer was <code>{self.answers[2]}</code>.</p>"
            body += '<p class="day-success">Both parts of this puzzle are complete!</p>'
        return page(f"<main>{body}</main>", f"Day {day} - Advent of Code {year}")


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *_):
        pass

    def do_CONNECT(self):
        self.server.headers.append(self.headers)
        self.send_response(200)
        self.end_headers()
        self.request = self.server.tls.wrap_socket(self.connection, server_side=True)
        self.setup()
        self.close_connection = False

    def finish(self):
        super().finish()
        self.request.close()

    def do_GET(self):
        site, length = self.server, int(self.headers.get("Content-Length", 0))
        self.form = {k: v[0] for k, v in parse_qs(self.rfile.read(length).decode()).items()}
        site.requests.append(self.path)
        site.headers.append(self.headers)
        if self.command == "POST":
            site.posts.append((int(self.form["level"]), self.form["answer"]))
        ending = next((ending for ending in site.faults if self.path.endswith(ending)), None)
        if ending is None:
            self.send(*self.answer())
        else:
            self.close_connection = True
            site.faults.pop(ending)(self)

    do_POST = do_GET

    def answer(self):
        user = self.server.users.get(self.headers.get("Cookie", "").removeprefix("session="))
        return self.server.answer(user, self.path, self.form)

    def send(self, status, body, length=None):
        """`length` is what the header claims; False leaves the header out."""
        self.send_response(status)
        if length is not False:
            self.send_header("Content-Length", length or len(body.encode()))
        if 300 <= status < 400:
            self.send_header("Location", self.path)
        if self.close_connection:
            self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(body.encode())
