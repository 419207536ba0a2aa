claude:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: ''
    repo/AGENTS.override.md: ''
    repo/.claude/skills/empty/SKILL.md: ''
    repo/.codex/skills/empty/SKILL.md: ''
  claude: {instructions: [repo/AGENTS.md], skills: {empty: [repo/.claude/skills/empty/SKILL.md]}}
  codex: {}
  copilot: {instructions: [repo/AGENTS.md]}

blank:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/.claude/CLAUDE.md: "Text of repo/.claude/CLAUDE.md\n"
    repo/CLAUDE.md: " \n\n"
    repo/AGENTS.override.md: " \n\n"
    repo/.claude/rules/r.md: ''
    repo/GEMINI.md: ''
  claude: {instructions: [repo/.claude/CLAUDE.md]}
  codex: {}
  copilot: {instructions: [repo/AGENTS.md]}

agents:
  files:
    repo/a/AGENTS.md: "Text of repo/a/AGENTS.md\n"
    repo/AGENTS.md: ''
    repo/.claude/rules/header.md: |
      ---
      description: Text of repo/.claude/rules/header.md
      ---
  start: repo/a
  claude: {instructions: [repo/a/AGENTS.md]}
  codex: {instructions: [repo/a/AGENTS.md]}
  copilot: {instructions: [repo/.claude/rules/header.md, repo/a/AGENTS.md]}

only-a-comment:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: "<!-- Text of repo/CLAUDE.md -->\n"
  claude: {instructions: [repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md]}

only-a-header:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: |
      ---
      title: Text of repo/CLAUDE.md
      ---
    repo/AGENTS.override.md/x.txt: ''
    repo/GEMINI.md/x.txt: ''
  claude: {instructions: [repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md]}

comments:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: |
      <!-- a -->

      <!-- b
      c -->
    repo/x.md: "Text of repo/x.md\n"
  claude: {instructions: [repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md]}

open-comment:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: "<!-- Text of repo/CLAUDE.md\n"
    repo/x.md: "Text of repo/x.md\n"
  claude: {instructions: [repo/CLAUDE.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md]}

header-comment:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: |
      ---
      a: b
      ---
      <!-- x -->
    repo/x.md: "Text of repo/x.md\n"
  claude: {instructions: [repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md]}

bom:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: "\uFEFF"
    repo/x.md: "Text of repo/x.md\n"
    repo/AGENTS.override.md: "\uFEFF"
  claude: {instructions: [repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.override.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md]}

bad-header:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: |
      ---
      a: [
      words
      ---
    repo/x.md: "Text of repo/x.md\n"
  claude: {instructions: [repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md]}

comment-import:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: "<!-- @x.md -->\n"
    repo/x.md: "Text of repo/x.md\n"
  claude: {instructions: [repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md, repo/x.md]}

indented-comment:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: |2
          <!-- Text of repo/CLAUDE.md
          -->
    repo/x.md: "Text of repo/x.md\n"
  claude: {instructions: [repo/CLAUDE.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md]}

empty-header:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: |
      ---
      ---
    repo/x.md: "Text of repo/x.md\n"
  claude: {instructions: [repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md]}
