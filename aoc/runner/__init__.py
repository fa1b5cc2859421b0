"""Runs each call of a day in a process of its own. The runner knows no site and no settings.

`parent`, `server` and `worker` each hold the code of one process, and the modules beside them
define what those processes exchange. Only the standard library is imported, so that a day can run
in an interpreter with nothing installed.
"""
