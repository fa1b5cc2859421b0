"""The code that runs in the command: it starts workers, waits for them, times and ends them."""
