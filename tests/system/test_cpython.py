"""Each of these fails if Python changes a private name that `aoc/system/cpython.py` relies on."""

import ast
import cProfile
import importlib
import io
import sys
from pathlib import Path

import pytest

import aoc
from aoc.system import cpython

DOCUMENTED = {"os._exit", "_thread"}


def private_names(source):
    """The standard library's private modules, and private names within its modules."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            paths = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            paths = [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Attribute):
            paths = [ast.unparse(node)]
        elif isinstance(node, ast.Subscript) and ast.unparse(node.value) == "sys.modules":
            paths = [str(getattr(node.slice, "value", ""))]
        else:
            continue
        for path in paths:
            words = path.split(".")
            is_private = words[-1].startswith("_") and not words[-1].endswith("__")
            if words[0] in sys.stdlib_module_names and is_private:
                yield path


def test_no_other_file_uses_a_private_name_of_the_standard_library():
    package = Path(aoc.__file__).parent
    found = {
        path.relative_to(package).as_posix(): set(private_names(path.read_bytes())) - DOCUMENTED
        for path in package.rglob("*.py")
    }
    assert found.pop("system/cpython.py") >= {"_frozen_importlib", "threading._shutdown"}
    misplaced = {file: names for file, names in found.items() if names}
    assert not misplaced, "Use a public name, or else add a function to aoc/system/cpython.py."


@pytest.mark.parametrize(
    "statement",
    [
        "import probe.inner",
        "from probe import inner",
        "importlib.import_module('probe.inner')",
        pytest.param(
            "lazy from probe import inner\ninner.__name__",
            marks=pytest.mark.skipif(sys.version_info < (3, 15), reason="needs lazy imports"),
        ),
    ],
)
def test_each_way_to_import_is_seen_once(tmp_path, monkeypatch, statement):
    (tmp_path / "probe").mkdir()
    (tmp_path / "probe" / "inner.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    seen = []

    def wrapper(name, load):
        seen.append(name)
        return load()

    try:
        with cpython.around_imports(wrapper):
            exec(statement, {"importlib": importlib})
            exec("import probe.inner", {})
    finally:
        del sys.modules["probe"], sys.modules["probe.inner"]
    assert sorted(seen) == ["probe", "probe.inner"]


def test_exit_handlers_run_after_the_threads(user):
    code = """
        import atexit, os, threading
        from aoc.system.cpython import run_exit_handlers
        atexit.register(os.write, 1, b"atexit ")
        threading.Timer(0.05, os.write, [1, b"thread "]).start()
        run_exit_handlers()
        os._exit(0)
    """
    assert user.python(code).stdout == "thread atexit "


def test_a_redirected_stream_is_the_same_object():
    old, new = io.BytesIO(), io.BytesIO()
    stream = io.TextIOWrapper(old, "ascii")
    cpython.redirect_stream(stream, io.BufferedWriter(new))
    stream.write("\xe9\n")
    assert (old.getvalue(), new.getvalue()) == (b"", "\xe9\n".encode())


def test_a_profile_has_code_objects_with_their_times_and_callees():
    def inner(): ...

    def outer():
        inner()
        inner()

    with cProfile.Profile() as profiler:
        outer()
    entries = {entry.code: entry for entry in cpython.profile_entries(profiler)}
    entry = entries[outer.__code__]
    assert entries[inner.__code__].callcount == 2
    assert [call.code for call in entry.calls] == [inner.__code__]
    assert entry.totaltime >= entry.inlinetime >= 0


def test_pdbs_prompt_is_recognised(user):
    code = """
        import inspect, io, pdb
        from aoc.system.cpython import is_pdb_prompt

        seen = []
        def look():
            seen.append(any(is_pdb_prompt(entry.frame) for entry in inspect.stack()))

        look()
        pdb.Pdb(stdin=io.StringIO("p look()\\nc\\n"), stdout=io.StringIO()).set_trace()
        print(seen)
    """
    assert user.python(code).stdout == "[False, True]\n"
