"""Reads a day's source and paths without running any of it. Every process may use this."""
