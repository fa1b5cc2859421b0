"""The code that runs in the day's process: it loads and calls the day, and notes what it does."""
