all:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
    repo/.claude/CLAUDE.md: "Text of repo/.claude/CLAUDE.md\n"
    repo/CLAUDE.local.md: "Text of repo/CLAUDE.local.md\n"
    repo/AGENTS.override.md: "Text of repo/AGENTS.override.md\n"
    repo/GEMINI.md: "Text of repo/GEMINI.md\n"
    repo/.claude/rules/r.md: "Text of repo/.claude/rules/r.md\n"
    repo/.github/copilot-instructions.md: "Text of repo/.github/copilot-instructions.md\n"
    repo/.github/instructions/i.instructions.md: "Text of repo/.github/instructions/i.instructions.md\n"
    repo/a/AGENTS.md: "Text of repo/a/AGENTS.md\n"
    repo/a/CLAUDE.md: "Text of repo/a/CLAUDE.md\n"
    repo/a/.claude/CLAUDE.md: "Text of repo/a/.claude/CLAUDE.md\n"
    repo/a/CLAUDE.local.md: "Text of repo/a/CLAUDE.local.md\n"
    repo/a/AGENTS.override.md: "Text of repo/a/AGENTS.override.md\n"
    repo/a/GEMINI.md: "Text of repo/a/GEMINI.md\n"
    repo/a/.claude/rules/r.md: "Text of repo/a/.claude/rules/r.md\n"
    repo/a/.github/copilot-instructions.md: "Text of repo/a/.github/copilot-instructions.md\n"
    repo/a/.github/instructions/i.instructions.md: "Text of repo/a/.github/instructions/i.instructions.md\n"
    repo/a/b/AGENTS.md: "Text of repo/a/b/AGENTS.md\n"
    repo/a/b/CLAUDE.md: "Text of repo/a/b/CLAUDE.md\n"
    repo/a/b/.claude/CLAUDE.md: "Text of repo/a/b/.claude/CLAUDE.md\n"
    repo/a/b/CLAUDE.local.md: "Text of repo/a/b/CLAUDE.local.md\n"
    repo/a/b/AGENTS.override.md: "Text of repo/a/b/AGENTS.override.md\n"
    repo/a/b/GEMINI.md: "Text of repo/a/b/GEMINI.md\n"
    repo/a/b/.claude/rules/r.md: "Text of repo/a/b/.claude/rules/r.md\n"
    repo/a/b/.github/copilot-instructions.md: "Text of repo/a/b/.github/copilot-instructions.md\n"
    repo/a/b/.github/instructions/i.instructions.md: "Text of repo/a/b/.github/instructions/i.instructions.md\n"
    repo/a/b/c/AGENTS.md: "Text of repo/a/b/c/AGENTS.md\n"
    repo/a/b/c/CLAUDE.md: "Text of repo/a/b/c/CLAUDE.md\n"
    repo/a/b/c/.claude/CLAUDE.md: "Text of repo/a/b/c/.claude/CLAUDE.md\n"
    repo/a/b/c/CLAUDE.local.md: "Text of repo/a/b/c/CLAUDE.local.md\n"
    repo/a/b/c/AGENTS.override.md: "Text of repo/a/b/c/AGENTS.override.md\n"
    repo/a/b/c/GEMINI.md: "Text of repo/a/b/c/GEMINI.md\n"
    repo/a/b/c/.claude/rules/r.md: "Text of repo/a/b/c/.claude/rules/r.md\n"
    repo/a/b/c/.github/copilot-instructions.md: "Text of repo/a/b/c/.github/copilot-instructions.md\n"
    repo/a/b/c/.github/instructions/i.instructions.md: "Text of repo/a/b/c/.github/instructions/i.instructions.md\n"
    repo/z/AGENTS.md: "Text of repo/z/AGENTS.md\n"
    repo/z/CLAUDE.md: "Text of repo/z/CLAUDE.md\n"
    repo/z/.claude/CLAUDE.md: "Text of repo/z/.claude/CLAUDE.md\n"
    repo/z/CLAUDE.local.md: "Text of repo/z/CLAUDE.local.md\n"
    repo/z/AGENTS.override.md: "Text of repo/z/AGENTS.override.md\n"
    repo/z/GEMINI.md: "Text of repo/z/GEMINI.md\n"
    repo/z/.claude/rules/r.md: "Text of repo/z/.claude/rules/r.md\n"
    repo/z/.github/copilot-instructions.md: "Text of repo/z/.github/copilot-instructions.md\n"
    repo/z/.github/instructions/i.instructions.md: "Text of repo/z/.github/instructions/i.instructions.md\n"
    repo/.claude/skills/root-claude/SKILL.md: |
      ---
      name: root-claude
      description: About repo/.claude/skills/root-claude/SKILL.md
      ---
      Body.
    repo/.agents/skills/root-agents/SKILL.md: |
      ---
      name: root-agents
      description: About repo/.agents/skills/root-agents/SKILL.md
      ---
      Body.
    repo/.codex/skills/root-codex/SKILL.md: |
      ---
      name: root-codex
      description: About repo/.codex/skills/root-codex/SKILL.md
      ---
      Body.
    repo/.github/skills/root-github/SKILL.md: |
      ---
      name: root-github
      description: About repo/.github/skills/root-github/SKILL.md
      ---
      Body.
    repo/.opencode/skills/root-opencode/SKILL.md: |
      ---
      name: root-opencode
      description: About repo/.opencode/skills/root-opencode/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/a-claude/SKILL.md: |
      ---
      name: a-claude
      description: About repo/a/.claude/skills/a-claude/SKILL.md
      ---
      Body.
    repo/a/.agents/skills/a-agents/SKILL.md: |
      ---
      name: a-agents
      description: About repo/a/.agents/skills/a-agents/SKILL.md
      ---
      Body.
    repo/a/.codex/skills/a-codex/SKILL.md: |
      ---
      name: a-codex
      description: About repo/a/.codex/skills/a-codex/SKILL.md
      ---
      Body.
    repo/a/.github/skills/a-github/SKILL.md: |
      ---
      name: a-github
      description: About repo/a/.github/skills/a-github/SKILL.md
      ---
      Body.
    repo/a/.opencode/skills/a-opencode/SKILL.md: |
      ---
      name: a-opencode
      description: About repo/a/.opencode/skills/a-opencode/SKILL.md
      ---
      Body.
    repo/a/b/.claude/skills/b-claude/SKILL.md: |
      ---
      name: b-claude
      description: About repo/a/b/.claude/skills/b-claude/SKILL.md
      ---
      Body.
    repo/a/b/.agents/skills/b-agents/SKILL.md: |
      ---
      name: b-agents
      description: About repo/a/b/.agents/skills/b-agents/SKILL.md
      ---
      Body.
    repo/a/b/.codex/skills/b-codex/SKILL.md: |
      ---
      name: b-codex
      description: About repo/a/b/.codex/skills/b-codex/SKILL.md
      ---
      Body.
    repo/a/b/.github/skills/b-github/SKILL.md: |
      ---
      name: b-github
      description: About repo/a/b/.github/skills/b-github/SKILL.md
      ---
      Body.
    repo/a/b/.opencode/skills/b-opencode/SKILL.md: |
      ---
      name: b-opencode
      description: About repo/a/b/.opencode/skills/b-opencode/SKILL.md
      ---
      Body.
    repo/a/b/c/.claude/skills/below-claude/SKILL.md: |
      ---
      name: below-claude
      description: About repo/a/b/c/.claude/skills/below-claude/SKILL.md
      ---
      Body.
    repo/a/b/c/.agents/skills/below-agents/SKILL.md: |
      ---
      name: below-agents
      description: About repo/a/b/c/.agents/skills/below-agents/SKILL.md
      ---
      Body.
    repo/a/b/c/.codex/skills/below-codex/SKILL.md: |
      ---
      name: below-codex
      description: About repo/a/b/c/.codex/skills/below-codex/SKILL.md
      ---
      Body.
    repo/a/b/c/.github/skills/below-github/SKILL.md: |
      ---
      name: below-github
      description: About repo/a/b/c/.github/skills/below-github/SKILL.md
      ---
      Body.
    repo/a/b/c/.opencode/skills/below-opencode/SKILL.md: |
      ---
      name: below-opencode
      description: About repo/a/b/c/.opencode/skills/below-opencode/SKILL.md
      ---
      Body.
    repo/z/.claude/skills/aside-claude/SKILL.md: |
      ---
      name: aside-claude
      description: About repo/z/.claude/skills/aside-claude/SKILL.md
      ---
      Body.
    repo/z/.agents/skills/aside-agents/SKILL.md: |
      ---
      name: aside-agents
      description: About repo/z/.agents/skills/aside-agents/SKILL.md
      ---
      Body.
    repo/z/.codex/skills/aside-codex/SKILL.md: |
      ---
      name: aside-codex
      description: About repo/z/.codex/skills/aside-codex/SKILL.md
      ---
      Body.
    repo/z/.github/skills/aside-github/SKILL.md: |
      ---
      name: aside-github
      description: About repo/z/.github/skills/aside-github/SKILL.md
      ---
      Body.
    repo/z/.opencode/skills/aside-opencode/SKILL.md: |
      ---
      name: aside-opencode
      description: About repo/z/.opencode/skills/aside-opencode/SKILL.md
      ---
      Body.
  start: repo/a/b
  claude:
    instructions: [repo/.claude/CLAUDE.md, repo/.claude/rules/r.md, repo/CLAUDE.local.md, repo/CLAUDE.md, repo/a/.claude/CLAUDE.md, repo/a/.claude/rules/r.md, repo/a/CLAUDE.local.md, repo/a/CLAUDE.md, repo/a/b/.claude/CLAUDE.md,
      repo/a/b/.claude/rules/r.md, repo/a/b/CLAUDE.local.md, repo/a/b/CLAUDE.md]
    skills:
      a-claude: [repo/a/.claude/skills/a-claude/SKILL.md]
      b-claude: [repo/a/b/.claude/skills/b-claude/SKILL.md]
      root-claude: [repo/.claude/skills/root-claude/SKILL.md]
  codex:
    instructions: [repo/AGENTS.override.md, repo/a/AGENTS.override.md, repo/a/b/AGENTS.override.md]
    skills:
      a-agents: [repo/a/.agents/skills/a-agents/SKILL.md]
      a-codex: [repo/a/.codex/skills/a-codex/SKILL.md]
      b-agents: [repo/a/b/.agents/skills/b-agents/SKILL.md]
      b-codex: [repo/a/b/.codex/skills/b-codex/SKILL.md]
      root-agents: [repo/.agents/skills/root-agents/SKILL.md]
      root-codex: [repo/.codex/skills/root-codex/SKILL.md]
  copilot:
    instructions: [repo/.claude/rules/r.md, repo/.github/copilot-instructions.md, repo/.github/instructions/i.instructions.md, repo/AGENTS.md, repo/CLAUDE.md, repo/GEMINI.md, repo/a/.claude/CLAUDE.md, repo/a/.github/copilot-instructions.md,
      repo/a/AGENTS.md, repo/a/CLAUDE.md, repo/a/GEMINI.md, repo/a/b/.claude/rules/r.md, repo/a/b/.github/copilot-instructions.md, repo/a/b/.github/instructions/i.instructions.md, repo/a/b/AGENTS.md, repo/a/b/CLAUDE.md,
      repo/a/b/GEMINI.md]
    skills:
      a-agents: [repo/a/.agents/skills/a-agents/SKILL.md]
      a-claude: [repo/a/.claude/skills/a-claude/SKILL.md]
      a-github: [repo/a/.github/skills/a-github/SKILL.md]
      b-agents: [repo/a/b/.agents/skills/b-agents/SKILL.md]
      b-claude: [repo/a/b/.claude/skills/b-claude/SKILL.md]
      b-github: [repo/a/b/.github/skills/b-github/SKILL.md]
      root-agents: [repo/.agents/skills/root-agents/SKILL.md]
      root-claude: [repo/.claude/skills/root-claude/SKILL.md]
      root-github: [repo/.github/skills/root-github/SKILL.md]

from-root:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
    repo/.claude/CLAUDE.md: "Text of repo/.claude/CLAUDE.md\n"
    repo/CLAUDE.local.md: "Text of repo/CLAUDE.local.md\n"
    repo/AGENTS.override.md: "Text of repo/AGENTS.override.md\n"
    repo/GEMINI.md: "Text of repo/GEMINI.md\n"
    repo/.claude/rules/r.md: "Text of repo/.claude/rules/r.md\n"
    repo/.github/copilot-instructions.md: "Text of repo/.github/copilot-instructions.md\n"
    repo/.github/instructions/i.instructions.md: "Text of repo/.github/instructions/i.instructions.md\n"
    repo/a/AGENTS.md: "Text of repo/a/AGENTS.md\n"
    repo/a/CLAUDE.md: "Text of repo/a/CLAUDE.md\n"
    repo/a/.claude/CLAUDE.md: "Text of repo/a/.claude/CLAUDE.md\n"
    repo/a/CLAUDE.local.md: "Text of repo/a/CLAUDE.local.md\n"
    repo/a/AGENTS.override.md: "Text of repo/a/AGENTS.override.md\n"
    repo/a/GEMINI.md: "Text of repo/a/GEMINI.md\n"
    repo/a/.claude/rules/r.md: "Text of repo/a/.claude/rules/r.md\n"
    repo/a/.github/copilot-instructions.md: "Text of repo/a/.github/copilot-instructions.md\n"
    repo/a/.github/instructions/i.instructions.md: "Text of repo/a/.github/instructions/i.instructions.md\n"
    repo/a/.claude/skills/below-claude/SKILL.md: |
      ---
      name: below-claude
      description: About repo/a/.claude/skills/below-claude/SKILL.md
      ---
      Body.
    repo/a/.agents/skills/below-agents/SKILL.md: |
      ---
      name: below-agents
      description: About repo/a/.agents/skills/below-agents/SKILL.md
      ---
      Body.
    repo/a/.codex/skills/below-codex/SKILL.md: |
      ---
      name: below-codex
      description: About repo/a/.codex/skills/below-codex/SKILL.md
      ---
      Body.
    repo/a/.github/skills/below-github/SKILL.md: |
      ---
      name: below-github
      description: About repo/a/.github/skills/below-github/SKILL.md
      ---
      Body.
    repo/a/.opencode/skills/below-opencode/SKILL.md: |
      ---
      name: below-opencode
      description: About repo/a/.opencode/skills/below-opencode/SKILL.md
      ---
      Body.
  claude: {instructions: [repo/.claude/CLAUDE.md, repo/.claude/rules/r.md, repo/CLAUDE.local.md, repo/CLAUDE.md]}
  codex: {instructions: [repo/AGENTS.override.md]}
  copilot:
    instructions: [repo/.claude/rules/r.md, repo/.github/copilot-instructions.md, repo/.github/instructions/i.instructions.md, repo/AGENTS.md, repo/CLAUDE.md, repo/GEMINI.md]

agents:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/a/AGENTS.md: "Text of repo/a/AGENTS.md\n"
    repo/a/b/AGENTS.md: "Text of repo/a/b/AGENTS.md\n"
    repo/a/b/c/AGENTS.md: "Text of repo/a/b/c/AGENTS.md\n"
    repo/.claude/skills/same/SKILL.md: |
      ---
      name: same
      description: About repo/.claude/skills/same/SKILL.md
      ---
      Body.
    repo/.agents/skills/same/SKILL.md: |
      ---
      name: same
      description: About repo/.agents/skills/same/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/same/SKILL.md: |
      ---
      name: same
      description: About repo/a/.claude/skills/same/SKILL.md
      ---
      Body.
    repo/a/.agents/skills/same/SKILL.md: |
      ---
      name: same
      description: About repo/a/.agents/skills/same/SKILL.md
      ---
      Body.
    repo/a/b/.claude/skills/same/SKILL.md: |
      ---
      name: same
      description: About repo/a/b/.claude/skills/same/SKILL.md
      ---
      Body.
    repo/a/b/.agents/skills/same/SKILL.md: |
      ---
      name: same
      description: About repo/a/b/.agents/skills/same/SKILL.md
      ---
      Body.
  start: repo/a/b
  claude:
    instructions: [repo/AGENTS.md, repo/a/AGENTS.md, repo/a/b/AGENTS.md]
    skills: {same: [repo/a/b/.claude/skills/same/SKILL.md]}
  codex:
    instructions: [repo/AGENTS.md, repo/a/AGENTS.md, repo/a/b/AGENTS.md]
    skills: {same: [repo/.agents/skills/same/SKILL.md, repo/a/.agents/skills/same/SKILL.md, repo/a/b/.agents/skills/same/SKILL.md]}
  copilot:
    instructions: [repo/AGENTS.md, repo/a/AGENTS.md, repo/a/b/AGENTS.md]
    skills: {same: [repo/a/b/.agents/skills/same/SKILL.md]}

claude-above-agents:
  files:
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
    repo/a/AGENTS.md: "Text of repo/a/AGENTS.md\n"
    repo/.github/skills/same/SKILL.md: |
      ---
      name: same
      description: About repo/.github/skills/same/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/same/SKILL.md: |
      ---
      name: same
      description: About repo/a/.claude/skills/same/SKILL.md
      ---
      Body.
    repo/.github/skills/two/SKILL.md: |
      ---
      name: two
      description: About repo/.github/skills/two/SKILL.md
      ---
      Body.
    repo/a/.agents/skills/two/SKILL.md: |
      ---
      name: two
      description: About repo/a/.agents/skills/two/SKILL.md
      ---
      Body.
  start: repo/a
  claude: {instructions: [repo/CLAUDE.md], skills: {same: [repo/a/.claude/skills/same/SKILL.md]}}
  codex: {instructions: [repo/a/AGENTS.md], skills: {two: [repo/a/.agents/skills/two/SKILL.md]}}
  copilot:
    instructions: [repo/CLAUDE.md, repo/a/AGENTS.md]
    skills: {same: [repo/.github/skills/same/SKILL.md], two: [repo/.github/skills/two/SKILL.md]}

agents-above-claude:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/a/CLAUDE.md: "Text of repo/a/CLAUDE.md\n"
    repo/.agents/skills/same/SKILL.md: |
      ---
      name: same
      description: About repo/.agents/skills/same/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/same/SKILL.md: |
      ---
      name: same
      description: About repo/a/.claude/skills/same/SKILL.md
      ---
      Body.
    repo/.claude/skills/two/SKILL.md: |
      ---
      name: two
      description: About repo/.claude/skills/two/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/two/SKILL.md: |
      ---
      name: two
      description: About repo/a/.claude/skills/two/SKILL.md
      ---
      Body.
  start: repo/a/b
  claude:
    instructions: [repo/a/CLAUDE.md]
    skills: {same: [repo/a/.claude/skills/same/SKILL.md], two: [repo/a/.claude/skills/two/SKILL.md]}
  codex: {instructions: [repo/AGENTS.md], skills: {same: [repo/.agents/skills/same/SKILL.md]}}
  copilot:
    instructions: [repo/AGENTS.md, repo/a/CLAUDE.md]
    skills: {same: [repo/.agents/skills/same/SKILL.md], two: [repo/a/.claude/skills/two/SKILL.md]}

claude-below:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/a/CLAUDE.md: "Text of repo/a/CLAUDE.md\n"
  claude: {instructions: [repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md]}

override:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/a/AGENTS.md: "Text of repo/a/AGENTS.md\n"
    repo/a/AGENTS.override.md: "Text of repo/a/AGENTS.override.md\n"
    repo/a/b/AGENTS.md: "Text of repo/a/b/AGENTS.md\n"
  start: repo/a/b
  claude: {instructions: [repo/AGENTS.md, repo/a/AGENTS.md, repo/a/b/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.md, repo/a/AGENTS.override.md, repo/a/b/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/a/AGENTS.md, repo/a/b/AGENTS.md]}

dot-claude:
  files:
    repo/.claude/CLAUDE.md: "Text of repo/.claude/CLAUDE.md\n"
    repo/a/.claude/CLAUDE.md: "Text of repo/a/.claude/CLAUDE.md\n"
    repo/a/b/.claude/CLAUDE.md: "Text of repo/a/b/.claude/CLAUDE.md\n"
    repo/a/b/CLAUDE.md: "Text of repo/a/b/CLAUDE.md\n"
  start: repo/a/b
  claude: {instructions: [repo/.claude/CLAUDE.md, repo/a/.claude/CLAUDE.md, repo/a/b/.claude/CLAUDE.md, repo/a/b/CLAUDE.md]}
  codex: {}
  copilot: {instructions: [repo/a/.claude/CLAUDE.md, repo/a/b/CLAUDE.md]}

inner-repository:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
    repo/.claude/rules/r.md: "Text of repo/.claude/rules/r.md\n"
    repo/.github/copilot-instructions.md: "Text of repo/.github/copilot-instructions.md\n"
    repo/inner/AGENTS.md: "Text of repo/inner/AGENTS.md\n"
    repo/.claude/skills/outer-claude/SKILL.md: |
      ---
      name: outer-claude
      description: About repo/.claude/skills/outer-claude/SKILL.md
      ---
      Body.
    repo/.agents/skills/outer-agents/SKILL.md: |
      ---
      name: outer-agents
      description: About repo/.agents/skills/outer-agents/SKILL.md
      ---
      Body.
    repo/.codex/skills/outer-codex/SKILL.md: |
      ---
      name: outer-codex
      description: About repo/.codex/skills/outer-codex/SKILL.md
      ---
      Body.
    repo/.github/skills/outer-github/SKILL.md: |
      ---
      name: outer-github
      description: About repo/.github/skills/outer-github/SKILL.md
      ---
      Body.
    repo/.opencode/skills/outer-opencode/SKILL.md: |
      ---
      name: outer-opencode
      description: About repo/.opencode/skills/outer-opencode/SKILL.md
      ---
      Body.
    repo/inner/.claude/skills/inner-claude/SKILL.md: |
      ---
      name: inner-claude
      description: About repo/inner/.claude/skills/inner-claude/SKILL.md
      ---
      Body.
    repo/inner/.agents/skills/inner-agents/SKILL.md: |
      ---
      name: inner-agents
      description: About repo/inner/.agents/skills/inner-agents/SKILL.md
      ---
      Body.
    repo/inner/.codex/skills/inner-codex/SKILL.md: |
      ---
      name: inner-codex
      description: About repo/inner/.codex/skills/inner-codex/SKILL.md
      ---
      Body.
    repo/inner/.github/skills/inner-github/SKILL.md: |
      ---
      name: inner-github
      description: About repo/inner/.github/skills/inner-github/SKILL.md
      ---
      Body.
    repo/inner/.opencode/skills/inner-opencode/SKILL.md: |
      ---
      name: inner-opencode
      description: About repo/inner/.opencode/skills/inner-opencode/SKILL.md
      ---
      Body.
  start: repo/inner
  git: [repo, repo/inner]
  claude:
    instructions: [repo/.claude/rules/r.md, repo/CLAUDE.md]
    skills: {inner-claude: [repo/inner/.claude/skills/inner-claude/SKILL.md]}
  codex:
    instructions: [repo/inner/AGENTS.md]
    skills: {inner-agents: [repo/inner/.agents/skills/inner-agents/SKILL.md], inner-codex: [repo/inner/.codex/skills/inner-codex/SKILL.md]}
  copilot:
    instructions: [repo/inner/AGENTS.md]
    skills:
      inner-agents: [repo/inner/.agents/skills/inner-agents/SKILL.md]
      inner-claude: [repo/inner/.claude/skills/inner-claude/SKILL.md]
      inner-github: [repo/inner/.github/skills/inner-github/SKILL.md]

no-git:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/.github/copilot-instructions.md: "Text of repo/.github/copilot-instructions.md\n"
    repo/a/AGENTS.md: "Text of repo/a/AGENTS.md\n"
    repo/a/.github/copilot-instructions.md: "Text of repo/a/.github/copilot-instructions.md\n"
    repo/.claude/skills/outer-claude/SKILL.md: |
      ---
      name: outer-claude
      description: About repo/.claude/skills/outer-claude/SKILL.md
      ---
      Body.
    repo/.agents/skills/outer-agents/SKILL.md: |
      ---
      name: outer-agents
      description: About repo/.agents/skills/outer-agents/SKILL.md
      ---
      Body.
    repo/.codex/skills/outer-codex/SKILL.md: |
      ---
      name: outer-codex
      description: About repo/.codex/skills/outer-codex/SKILL.md
      ---
      Body.
    repo/.github/skills/outer-github/SKILL.md: |
      ---
      name: outer-github
      description: About repo/.github/skills/outer-github/SKILL.md
      ---
      Body.
    repo/.opencode/skills/outer-opencode/SKILL.md: |
      ---
      name: outer-opencode
      description: About repo/.opencode/skills/outer-opencode/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/inner-claude/SKILL.md: |
      ---
      name: inner-claude
      description: About repo/a/.claude/skills/inner-claude/SKILL.md
      ---
      Body.
    repo/a/.agents/skills/inner-agents/SKILL.md: |
      ---
      name: inner-agents
      description: About repo/a/.agents/skills/inner-agents/SKILL.md
      ---
      Body.
    repo/a/.codex/skills/inner-codex/SKILL.md: |
      ---
      name: inner-codex
      description: About repo/a/.codex/skills/inner-codex/SKILL.md
      ---
      Body.
    repo/a/.github/skills/inner-github/SKILL.md: |
      ---
      name: inner-github
      description: About repo/a/.github/skills/inner-github/SKILL.md
      ---
      Body.
    repo/a/.opencode/skills/inner-opencode/SKILL.md: |
      ---
      name: inner-opencode
      description: About repo/a/.opencode/skills/inner-opencode/SKILL.md
      ---
      Body.
  start: repo/a
  git: []
  claude:
    instructions: [repo/AGENTS.md, repo/a/AGENTS.md]
    skills: {inner-claude: [repo/a/.claude/skills/inner-claude/SKILL.md], outer-claude: [repo/.claude/skills/outer-claude/SKILL.md]}
  codex:
    instructions: [repo/a/AGENTS.md]
    skills: {inner-agents: [repo/a/.agents/skills/inner-agents/SKILL.md], inner-codex: [repo/a/.codex/skills/inner-codex/SKILL.md]}
  copilot:
    instructions: [repo/a/.github/copilot-instructions.md, repo/a/AGENTS.md]
    skills:
      inner-agents: [repo/a/.agents/skills/inner-agents/SKILL.md]
      inner-claude: [repo/a/.claude/skills/inner-claude/SKILL.md]
      inner-github: [repo/a/.github/skills/inner-github/SKILL.md]
      outer-agents: [repo/.agents/skills/outer-agents/SKILL.md]
      outer-claude: [repo/.claude/skills/outer-claude/SKILL.md]
      outer-github: [repo/.github/skills/outer-github/SKILL.md]
