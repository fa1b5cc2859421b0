"""Calls a day, each time in a process of its own. The runner knows no site and no settings.

`parent`, `server` and `worker` each hold the code of one process. The files beside them are what
those say to each other. All of it needs only the standard library, so that a day can run in an
interpreter with nothing installed.
"""
