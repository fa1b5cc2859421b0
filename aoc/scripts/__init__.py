"""Runs code that was not written for this tool: scripts, and days for some other runner.

`recognition.py` says what kind of file a day is. `calls.py` finds how to call it, `attempts.py`
how it gets the text, and `answers.py` what it answered. `worker/` runs in the day's own process.
"""
