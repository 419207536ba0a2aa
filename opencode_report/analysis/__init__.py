"""Analyzes one repository into rows, by running the loaders in every relevant start directory."""
