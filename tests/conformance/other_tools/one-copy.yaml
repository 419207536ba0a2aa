links:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/.agents/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/.agents/skills/one/SKILL.md
      ---
      Body.
    repo/.agents/skills/two/SKILL.md: |
      ---
      name: two
      description: About repo/.agents/skills/two/SKILL.md
      ---
      Body.
    repo/.claude/skills: {link: ../.agents/skills}
  claude: {instructions: [repo/AGENTS.md], skills: {one: [repo/.agents/skills/one/SKILL.md], two: [repo/.agents/skills/two/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.md], skills: {one: [repo/.agents/skills/one/SKILL.md], two: [repo/.agents/skills/two/SKILL.md]}}
  copilot: {instructions: [repo/AGENTS.md], skills: {one: [repo/.agents/skills/one/SKILL.md], two: [repo/.agents/skills/two/SKILL.md]}}

links-from-subfolder:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/a/AGENTS.md: "Text of repo/a/AGENTS.md\n"
    repo/.agents/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/.agents/skills/one/SKILL.md
      ---
      Body.
    repo/.agents/skills/two/SKILL.md: |
      ---
      name: two
      description: About repo/.agents/skills/two/SKILL.md
      ---
      Body.
    repo/.claude/skills: {link: ../.agents/skills}
  start: repo/a
  claude:
    instructions: [repo/AGENTS.md, repo/a/AGENTS.md]
    skills: {one: [repo/.agents/skills/one/SKILL.md], two: [repo/.agents/skills/two/SKILL.md]}
  codex:
    instructions: [repo/AGENTS.md, repo/a/AGENTS.md]
    skills: {one: [repo/.agents/skills/one/SKILL.md], two: [repo/.agents/skills/two/SKILL.md]}
  copilot:
    instructions: [repo/AGENTS.md, repo/a/AGENTS.md]
    skills: {one: [repo/.agents/skills/one/SKILL.md], two: [repo/.agents/skills/two/SKILL.md]}

import:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/.claude/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/.claude/skills/one/SKILL.md
      ---
      Body.
    repo/CLAUDE.md: "@AGENTS.md\n"
  claude: {instructions: [repo/AGENTS.md, repo/CLAUDE.md], skills: {one: [repo/.claude/skills/one/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md], skills: {one: [repo/.claude/skills/one/SKILL.md]}}

no-links:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/.claude/skills/one/SKILL.md: |
      ---
      name: one
      description: About one.
      ---
      Read ../../../.agents/skills/one/SKILL.md
    repo/.agents/skills/one/SKILL.md: |
      ---
      name: one
      description: About one.
      ---
      Body.
  claude: {instructions: [repo/AGENTS.md], skills: {one: [repo/.claude/skills/one/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.md], skills: {one: [repo/.agents/skills/one/SKILL.md]}}
  copilot: {instructions: [repo/AGENTS.md], skills: {one: [repo/.agents/skills/one/SKILL.md]}}

codex-link:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/.claude/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/.claude/skills/one/SKILL.md
      ---
      Body.
    repo/.claude/skills/two/SKILL.md: |
      ---
      name: two
      description: About repo/.claude/skills/two/SKILL.md
      ---
      Body.
    repo/.codex/skills: {link: ../.claude/skills}
  claude: {instructions: [repo/AGENTS.md], skills: {one: [repo/.claude/skills/one/SKILL.md], two: [repo/.claude/skills/two/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.md], skills: {one: [repo/.claude/skills/one/SKILL.md], two: [repo/.claude/skills/two/SKILL.md]}}
  copilot: {instructions: [repo/AGENTS.md], skills: {one: [repo/.claude/skills/one/SKILL.md], two: [repo/.claude/skills/two/SKILL.md]}}

codex-stub:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/.codex/skills/one/SKILL.md: |
      ---
      name: one
      description: About one.
      ---
      Read ../../../.claude/skills/one/SKILL.md
    repo/.claude/skills/one/SKILL.md: |
      ---
      name: one
      description: About one.
      ---
      Body.
  claude: {instructions: [repo/AGENTS.md], skills: {one: [repo/.claude/skills/one/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.md], skills: {one: [repo/.codex/skills/one/SKILL.md]}}
  copilot: {instructions: [repo/AGENTS.md], skills: {one: [repo/.claude/skills/one/SKILL.md]}}
