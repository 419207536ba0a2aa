"""The model of what OpenCode loads when it starts in a directory. Start at `loader.load_configuration`."""
