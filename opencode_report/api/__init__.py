"""The Python API. Each command of the command line is one call of it."""
