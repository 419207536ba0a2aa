"""Code that OpenCode runs: plugins, custom tools, and the scripts that skills bundle."""
