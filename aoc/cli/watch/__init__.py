"""`aoc watch`: its loop, its commands and its screen."""
