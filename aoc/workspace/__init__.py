"""The user's files: settings, where days and inputs are, examples, and scaffolding."""
