"""A user with a folder of their own, who runs the installed command against the stand-in."""

import json
import os
import select
import shutil
import subprocess
import sys
import sysconfig
import textwrap
import time
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import partial

import pytest

from tests.stand_in import TOKEN

NEW_YEAR = 2040
PATIENCE = 120
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs what only POSIX has")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs what only Linux has")


def native(path):
    """The path as our messages write it on this system."""
    return path.replace("/", os.sep)


class User:
    def __init__(self, home, site, certificate):
        self.home, self.folder, self.cache = home, home / "work", home / "aocd"
        self.account = self.cache / "github.alice.7"
        self.folder.mkdir()
        self.scripts = sysconfig.get_path("scripts")
        proxy = f"http://127.0.0.1:{site.server_port}"
        ours = ("AOC", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "PYTEST")
        # Containers often set these. With no bytecode, each command would compile all of aoc.
        ours += ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
        theirs = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
        self.env = {k: v for k, v in theirs.items() if not k.startswith(ours)} | {
            "http_proxy": proxy,
            "https_proxy": proxy,
            "SSL_CERT_FILE": str(certificate),
            "AOCD_DIR": str(self.cache),
            "AOC_SESSION": TOKEN,
            "PYTHONPATH": f"{home / 'site'}{os.pathsep}{home / 'site-packages'}",
            "TERM": "xterm-256color",
        }

    def without_coverage(self):
        """Coverage slows each worker, and one that is killed as it exits leaves a broken file."""
        self.env = {name: value for name, value in self.env.items() if not name.startswith("COV")}

    def own_temporary_folder(self):
        (folder := self.home / "tmp").mkdir()
        self.env |= dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(folder))
        return folder

    def own_home_folder(self):
        (cache := self.home / ".cache").mkdir()
        self.env |= dict.fromkeys(["HOME", "USERPROFILE"], str(self.home))
        self.env |= dict.fromkeys(["XDG_CACHE_HOME", "LOCALAPPDATA"], str(cache))

    def log_out(self):
        del self.env["AOC_SESSION"]

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(textwrap.dedent(content).encode() if isinstance(content, str) else content)
        return path

    def link(self, name, target):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(OSError):
            path.symlink_to(target, target.is_dir())
        if not path.is_symlink():
            pytest.skip("this account cannot make symbolic links")

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def write_day(self, code, examples=None, day=1, year=2024):
        self.write(f"days/y{year}/day{day:02}.py", code)
        if examples:
            self.write(f"days/y{year}/day{day:02}.toml", examples)

    def at_start_up(self, code):
        """Have each of their Python processes run this first."""
        path = self.write("../site/sitecustomize.py", code)
        # Python would miss a change of the same size within the same second.
        shutil.rmtree(path.with_name("__pycache__"), ignore_errors=True)

    def install(self, name, code):
        """Give them a module as if pip had installed it."""
        self.write(f"../site-packages/{name}", code)

    def move_clock(self, seconds):
        self.at_start_up(f"import time; now = time.time; time.time = lambda: now() + {seconds}")

    def skip_long_sleeps(self):
        """They are printed instead. The clock that times them stands still."""
        self.at_start_up("""
            import time
            sleep, time.monotonic = time.sleep, lambda: 1000.0
            time.sleep = lambda seconds: print("slept", seconds) if seconds > 1 else sleep(seconds)
        """)

    def set_clock(self, *moment):
        self.move_clock(datetime(*moment, tzinfo=UTC).timestamp() - time.time())

    def wait_before_midnight(self, year):
        """The clock stands until the first sleep, so that a slow start cannot miss the unlock."""
        self.at_start_up(f"""
            import time
            now, sleep, started = time.time, time.sleep, []
            moment = {datetime(year, 12, 1, 4, 59, 58, tzinfo=UTC).timestamp()}
            time.time = lambda: moment + (now() - started[0] if started else 0)
            time.sleep = lambda seconds: started.append(now()) or sleep(seconds)
        """)

    def go_to_a_new_event(self):
        """Midnight on 1 December of a year that no table of examples knows."""
        self.set_clock(NEW_YEAR, 12, 1, 5, 1)

    def python(self, code, **options):
        return self.run("-c", textwrap.dedent(code), program="python", **options)

    def start(self, line, *more, program="aoc", **options):
        found = shutil.which(program, path=self.scripts) or shutil.which(program)
        command = [found, *line.split(), *map(str, more)]
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        return subprocess.Popen(command, env=self.env, **{"cwd": self.folder} | pipes | options)

    def run(self, line, *more, status=0, stdin=b"", **options):
        """Every run also checks the exit status, and that the token and our frames stay hidden."""
        with self.start(line, *more, **options) as process:
            try:
                out, err = (
                    s.decode().replace("\r\n", "\n") for s in process.communicate(stdin, PATIENCE)
                )
            finally:
                process.kill()
        assert process.returncode == status, out + err
        assert TOKEN not in out + err
        assert native("aoc/cli") not in err, err
        return subprocess.CompletedProcess(line, status, out, err)

    def json(self, line, **options):
        output = self.run(line, "--json", **options).stdout
        return [json.loads(record) for record in output.splitlines()]

    @contextmanager
    def terminal(self, line, size=(40, 100), has_job_control=True, **options):
        """Windows has no such terminal, so a test that uses one is skipped there."""
        termios = pytest.importorskip("termios")
        screen, device = os.openpty()
        termios.tcsetwinsize(device, size)
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], device)
        session = partial(os.login_tty, device) if has_job_control else os.setsid
        with self.start(line, preexec_fn=session, **streams, **options) as process:
            os.close(device)
            try:
                yield Terminal(screen, process)
            finally:
                if process.poll() is None:
                    os.killpg(process.pid, 9)
                os.close(screen)


class Terminal:
    def __init__(self, screen, process):
        self.screen, self.process = screen, process
        self.raw, self.position = b"", 0

    @property
    def text(self):
        return self.raw.decode(errors="replace")

    def _read(self):
        assert select.select([self.screen], [], [], 30)[0], self.text
        try:
            self.raw += (chunk := os.read(self.screen, 65536))
        except OSError:
            return False
        return bool(chunk)

    @property
    def lines(self):
        """What a person would see on the screen, less its empty lines."""
        import pyte

        screen = pyte.Screen(100, 200)
        pyte.ByteStream(screen).feed(self.raw)
        return [line.rstrip() for line in screen.display if line.strip()]

    def press(self, key):
        self.type(key, end="")

    def key(self, key):
        """Press a key after a pause, for a program that is not ready as soon as it has printed."""
        time.sleep(0.6)
        self.press(key)

    def command(self, line):
        """Type a line. Only `s` needs a pause, which gives the time to read the answer.

        That is a third of a second, and the rest is for a busy machine.
        """
        if line == "s":
            time.sleep(0.6)
        self.press(f"{line}\r")

    def expect(self, text):
        deadline = time.monotonic() + 30
        while (found := self.text.find(text, self.position)) < 0:
            assert self._read() and time.monotonic() < deadline, self.text
        self.position = found + len(text)

    @property
    def modes(self):
        return pytest.importorskip("termios").tcgetattr(self.screen)

    def type(self, line, end="\n"):
        os.write(self.screen, f"{line}{end}".encode())

    def interrupt(self):
        self.press("\x03")

    def finish(self):
        while self._read():
            pass
        return self.process.wait(30)
