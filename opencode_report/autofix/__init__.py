"""Turns findings into edits, and verifies each edit by loading the edited repository again."""
