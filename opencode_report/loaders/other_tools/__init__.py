"""Which instructions and skills Claude Code, Codex and Copilot CLI give the model when they start."""
