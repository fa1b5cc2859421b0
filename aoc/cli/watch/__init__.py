"""`aoc watch`: its loop, its keys and its screen."""
