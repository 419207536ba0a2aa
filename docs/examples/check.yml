# .github/workflows/opencode.yml in each repository.
# Replace OWNER and TAG with those of your copy of opencode-report.
# It needs no secret and no write permission, so it also works on a pull request from a fork.
name: OpenCode
on:
  pull_request:
  merge_group:
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0  # The comparison needs the base branch.
          persist-credentials: false
      - uses: OWNER/opencode-report@TAG
