"""The rules for scripts that need no process: the scratch copy, and finding their answers."""
