"""Runs in the day's own process: loading the day, calling it, and noting what it does."""
