"""What a fixer works with: the repository state, and editors that preserve formatting."""
