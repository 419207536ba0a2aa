"""Finds and fetches the repositories that the user names: directories, lists, git URLs, GitHub and GitLab."""
