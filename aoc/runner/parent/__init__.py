"""Runs in the command: it starts workers, waits for them, times them and ends them."""
