"""The actions behind the commands: getting the input, checking examples, solving and submitting.

This code never prints. It shows messages, asks and waits through the `UserIO` in its `Context`.
"""
