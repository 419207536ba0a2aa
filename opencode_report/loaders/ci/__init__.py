"""The CI jobs that run OpenCode, read from GitHub workflows and GitLab pipelines."""
