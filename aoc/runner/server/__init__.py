"""The code that runs in the server, which keeps workers ready and outlives a killed command."""
