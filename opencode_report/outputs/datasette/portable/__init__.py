"""The Datasette plugin, for Datasette 0.65 and 1.0. It reads what to show from each database's catalog.

`bundle.py` copies it into a published directory, and lists the only other modules of this package that it may import.
"""
