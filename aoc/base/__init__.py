"""Helpers for every other package: errors, files, answers, the calendar and terminal output."""
