"""Runs in the server, which keeps workers ready and outlives a command that is killed."""
