"""Loads a day and calls it, here or in a child process. It knows no site and no settings."""
