"""What a user can do: get the input, check the examples, solve, and decide on a submit.

This code returns values. To tell, to ask or to wait, it calls the `UserIO` in its `Context`.
"""
