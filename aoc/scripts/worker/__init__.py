"""The code that runs in a script's worker. Like the runner, it needs only the standard library."""
