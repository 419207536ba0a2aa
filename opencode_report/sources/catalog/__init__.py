"""The catalogue: a git repository with an organisation's own skills, agents and commands."""
