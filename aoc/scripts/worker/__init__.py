"""Runs in the day's own process. Like the runner, it needs only the standard library."""
