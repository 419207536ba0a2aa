"""`diff` and `check --base`: compares a proposed change with its base revision."""
