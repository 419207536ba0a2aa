"""A directory to deploy, which holds only what may be shown to others."""
