"""Fetch, solve and submit Advent of Code puzzles, with a fast grid toolkit."""
