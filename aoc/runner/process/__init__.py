"""The processes that days run in: the parent's side, the server, and the worker."""
