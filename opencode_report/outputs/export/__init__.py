"""Writes the tables as files for other programs."""
