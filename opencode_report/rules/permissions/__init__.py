"""Rules and fixers about what agents may do."""
