"""What `diff` prints: one summary of a change, as text, Markdown or JSON."""
