"""The only code that imports aocd or uses the network. It returns values and never prints.

Importing aocd takes as long as a whole run, so this file and `token` do without it.
"""
