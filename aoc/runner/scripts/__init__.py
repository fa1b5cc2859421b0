"""Recognising a script, giving it our text, and finding its answers."""
