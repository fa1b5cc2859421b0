"""The loop, the typed commands and the screen of `aoc watch`."""
