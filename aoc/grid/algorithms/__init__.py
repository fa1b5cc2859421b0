"""Functions that work on the containers: patterns, floods, regions, paths and automata."""
