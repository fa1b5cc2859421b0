"""Calls a day, each time in a process of its own. It knows no site and no settings.

It needs only the standard library, so that a day can run in an interpreter with nothing installed.
"""
