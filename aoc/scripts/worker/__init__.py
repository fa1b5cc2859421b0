"""Runs in a script's process: giving it our text, and keeping it within its copy."""
