- id: opencode-report
  name: Check what OpenCode loads
  description: Fails if OpenCode would not start, or would drop a skill, an agent, a command or a restriction.
  entry: opencode-report check
  language: python
  stages: [pre-commit, pre-merge-commit, pre-push, manual]  # without these it would run in every installed git hook
  minimum_pre_commit_version: "3.2.0"
  pass_filenames: false
  always_run: true  # deleting or moving any file can break a symlink or a config entry
