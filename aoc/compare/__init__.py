"""The search for a small input on which two solutions disagree. `cli` prints what it finds."""
