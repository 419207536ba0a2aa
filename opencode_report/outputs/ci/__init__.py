"""The results of `check` for programs, with one module for each format."""
