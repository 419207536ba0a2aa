"""MCP servers: the entries that OpenCode accepts, and why it refuses or misreads the others. Start at `servers.py`."""
