"""Helpers that know nothing of the product: hashing, text formatting and patterns."""
