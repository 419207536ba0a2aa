"""Skills, agents and commands: how each version of OpenCode finds, parses and merges them."""
