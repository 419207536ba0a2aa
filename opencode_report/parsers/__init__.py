"""Tool-independent parsers: front matter, YAML, JSON with comments, and secret detection."""
