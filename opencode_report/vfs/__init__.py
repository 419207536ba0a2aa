"""A virtual file system: one interface to a directory on disk or a git commit."""
