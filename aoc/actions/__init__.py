"""What a user can do: get the input, check the examples, solve, and decide on a submit.

It returns values. To tell, to ask or to wait, it calls the functions of the `UserIO` it is given.
"""
