"""Pieces of a puzzle's input that still look like it. These are pure functions of the text."""
