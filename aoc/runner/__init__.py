"""Finds days and runs them. It returns values: it never prints and never uses the network."""
