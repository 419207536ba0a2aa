"""How the results of the Python API look in a notebook and at a prompt."""
