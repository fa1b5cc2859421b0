"""The processes that days run in.

The parent, which is the command, starts a server. For each call the server starts a worker, which
runs the user's code and exits. `server_process.py` and `worker_process.py` are the parent's side.
"""
