"""Makes this copy of `aoc` importable in any interpreter, without the packages beside it.

Run as a program, this file starts a server or a worker. Python imports it at start-up in each
process that a day starts, since its folder is then on PYTHONPATH. Old Pythons must parse it.
"""
# ruff: noqa: PTH100, PTH118, PTH120, UP031, UP036

import os
import sys

_HERE = os.path.dirname(os.path.abspath(__file__))


def _import_aoc():  # type: () -> None
    from importlib.util import module_from_spec, spec_from_file_location

    if "aoc" not in sys.modules:
        package = os.path.abspath(os.path.join(_HERE, "..", "..", "__init__.py"))
        spec = spec_from_file_location("aoc", package)
        assert spec and spec.loader
        sys.modules["aoc"] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules["aoc"])


def _run_shadowed_sitecustomize():  # type: () -> None
    this = sys.modules.pop("sitecustomize")
    try:
        __import__("sitecustomize")
    except ImportError:
        sys.modules["sitecustomize"] = this


sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != os.path.realpath(_HERE)]
if __name__ == "__main__":
    if sys.version_info < (3, 11):
        sys.exit(
            "%s is Python %s. A day needs 3.11 or later." % (sys.executable, sys.version.split()[0])
        )
    _import_aoc()
    from aoc.runner.child import main

    main()
elif __name__ == "sitecustomize":
    _run_shadowed_sitecustomize()
    if sys.version_info >= (3, 11):
        _import_aoc()
        from aoc.runner.worker.call_setup import join_call

        join_call()
