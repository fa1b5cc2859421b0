"""The only code that imports aocd or uses the network. It returns values and never prints.

Importing aocd takes as long as a whole run, so reading its cache does without it: `account`,
`cache`, `guesses`, `ledger` and `token` import it only for a request.
"""
