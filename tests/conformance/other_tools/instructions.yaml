alone-none:
  files:
    repo/README.md: "Text of repo/README.md\n"
  claude: {}
  codex: {}
  copilot: {}

alone-agents:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/.agents/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/.agents/skills/one/SKILL.md
      ---
      Body.
  claude: {instructions: [repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.md], skills: {one: [repo/.agents/skills/one/SKILL.md]}}
  copilot: {instructions: [repo/AGENTS.md], skills: {one: [repo/.agents/skills/one/SKILL.md]}}

alone-claude:
  files:
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
    repo/.claude/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/.claude/skills/one/SKILL.md
      ---
      Body.
  claude: {instructions: [repo/CLAUDE.md], skills: {one: [repo/.claude/skills/one/SKILL.md]}}
  codex: {}
  copilot: {instructions: [repo/CLAUDE.md], skills: {one: [repo/.claude/skills/one/SKILL.md]}}

alone-dot-claude:
  files:
    repo/.claude/CLAUDE.md: "Text of repo/.claude/CLAUDE.md\n"
    repo/.codex/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/.codex/skills/one/SKILL.md
      ---
      Body.
  claude: {instructions: [repo/.claude/CLAUDE.md]}
  codex: {skills: {one: [repo/.codex/skills/one/SKILL.md]}}
  copilot: {}

alone-local:
  files:
    repo/CLAUDE.local.md: "Text of repo/CLAUDE.local.md\n"
    repo/.github/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/.github/skills/one/SKILL.md
      ---
      Body.
  claude: {instructions: [repo/CLAUDE.local.md]}
  codex: {}
  copilot: {skills: {one: [repo/.github/skills/one/SKILL.md]}}

alone-override:
  files:
    repo/AGENTS.override.md: "Text of repo/AGENTS.override.md\n"
    repo/.opencode/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/.opencode/skills/one/SKILL.md
      ---
      Body.
  claude: {}
  codex: {instructions: [repo/AGENTS.override.md]}
  copilot: {}

alone-gemini-and-copilot:
  files:
    repo/GEMINI.md: "Text of repo/GEMINI.md\n"
    repo/.github/copilot-instructions.md: "Text of repo/.github/copilot-instructions.md\n"
    repo/.gemini/skills/gemini/SKILL.md: |
      ---
      name: gemini
      description: About repo/.gemini/skills/gemini/SKILL.md
      ---
      Body.
    repo/.cursor/skills/cursor/SKILL.md: |
      ---
      name: cursor
      description: About repo/.cursor/skills/cursor/SKILL.md
      ---
      Body.
    repo/.copilot/skills/copilot/SKILL.md: |
      ---
      name: copilot
      description: About repo/.copilot/skills/copilot/SKILL.md
      ---
      Body.
    repo/skills/bare/SKILL.md: |
      ---
      name: bare
      description: About repo/skills/bare/SKILL.md
      ---
      Body.
    repo/.agent/skills/agent/SKILL.md: |
      ---
      name: agent
      description: About repo/.agent/skills/agent/SKILL.md
      ---
      Body.
    repo/.claude/skill/singular/SKILL.md: |
      ---
      name: singular
      description: About repo/.claude/skill/singular/SKILL.md
      ---
      Body.
    repo/.agents/skill/singular2/SKILL.md: |
      ---
      name: singular2
      description: About repo/.agents/skill/singular2/SKILL.md
      ---
      Body.
  claude: {}
  codex: {}
  copilot: {instructions: [repo/.github/copilot-instructions.md, repo/GEMINI.md]}

alone-other-names:
  files:
    repo/agents.md: "Text of repo/agents.md\n"
    repo/claude.md: "Text of repo/claude.md\n"
    repo/gemini.md: "Text of repo/gemini.md\n"
    repo/AGENT.md: "Text of repo/AGENT.md\n"
    repo/CONTEXT.md: "Text of repo/CONTEXT.md\n"
    repo/AGENTS.local.md: "Text of repo/AGENTS.local.md\n"
    repo/.agents/AGENTS.md: "Text of repo/.agents/AGENTS.md\n"
    repo/.codex/AGENTS.md: "Text of repo/.codex/AGENTS.md\n"
    repo/.github/AGENTS.md: "Text of repo/.github/AGENTS.md\n"
    repo/.opencode/AGENTS.md: "Text of repo/.opencode/AGENTS.md\n"
    repo/.cursorrules: "Text of repo/.cursorrules\n"
    repo/.cursor/rules/r.mdc: "Text of repo/.cursor/rules/r.mdc\n"
    repo/copilot-instructions.md: "Text of repo/copilot-instructions.md\n"
    repo/.agents/rules/r.md: "Text of repo/.agents/rules/r.md\n"
    repo/.claude/CLAUDE.local.md: "Text of repo/.claude/CLAUDE.local.md\n"
  claude: {}
  codex: {}
  copilot: {instructions: [repo/agents.md, repo/claude.md, repo/gemini.md]}

alone-dot-claude-agents:
  files:
    repo/.claude/AGENTS.md: "Text of repo/.claude/AGENTS.md\n"
  claude: {instructions: [repo/.claude/AGENTS.md]}
  codex: {}
  copilot: {}

alone-any-case:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/agents.md: "Text of repo/agents.md\n"
    repo/claude.md: "Text of repo/claude.md\n"
    repo/.github/Copilot-Instructions.md: "Text of repo/.github/Copilot-Instructions.md\n"
    repo/.github/instructions/i.INSTRUCTIONS.md: "Text of repo/.github/instructions/i.INSTRUCTIONS.md\n"
    repo/a/Agents.md: "Text of repo/a/Agents.md\n"
    repo/a/.claude/claude.md: "Text of repo/a/.claude/claude.md\n"
    repo/a/.github/COPILOT-INSTRUCTIONS.md: "Text of repo/a/.github/COPILOT-INSTRUCTIONS.md\n"
    repo/a/b/gemini.md: "Text of repo/a/b/gemini.md\n"
    repo/a/b/.GITHUB/copilot-instructions.md: "Text of repo/a/b/.GITHUB/copilot-instructions.md\n"
    repo/a/b/.claude/Rules/r.md: "Text of repo/a/b/.claude/Rules/r.md\n"
    repo/.Claude/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/.Claude/skills/one/SKILL.md
      ---
      Body.
    repo/.agents/Skills/two/SKILL.md: |
      ---
      name: two
      description: About repo/.agents/Skills/two/SKILL.md
      ---
      Body.
  start: repo/a/b
  claude: {instructions: [repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot:
    instructions: [repo/.github/Copilot-Instructions.md, repo/.github/instructions/i.INSTRUCTIONS.md, repo/AGENTS.md, repo/a/.claude/claude.md, repo/a/.github/COPILOT-INSTRUCTIONS.md, repo/a/Agents.md,
      repo/a/b/gemini.md, repo/claude.md]

together-all:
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
    repo/.claude/skills/claude/SKILL.md: |
      ---
      name: claude
      description: About repo/.claude/skills/claude/SKILL.md
      ---
      Body.
    repo/.agents/skills/agents/SKILL.md: |
      ---
      name: agents
      description: About repo/.agents/skills/agents/SKILL.md
      ---
      Body.
    repo/.codex/skills/codex/SKILL.md: |
      ---
      name: codex
      description: About repo/.codex/skills/codex/SKILL.md
      ---
      Body.
    repo/.github/skills/github/SKILL.md: |
      ---
      name: github
      description: About repo/.github/skills/github/SKILL.md
      ---
      Body.
    repo/.opencode/skills/opencode/SKILL.md: |
      ---
      name: opencode
      description: About repo/.opencode/skills/opencode/SKILL.md
      ---
      Body.
  claude:
    instructions: [repo/.claude/CLAUDE.md, repo/.claude/rules/r.md, repo/CLAUDE.local.md, repo/CLAUDE.md]
    skills: {claude: [repo/.claude/skills/claude/SKILL.md]}
  codex:
    instructions: [repo/AGENTS.override.md]
    skills: {agents: [repo/.agents/skills/agents/SKILL.md], codex: [repo/.codex/skills/codex/SKILL.md]}
  copilot:
    instructions: [repo/.claude/rules/r.md, repo/.github/copilot-instructions.md, repo/.github/instructions/i.instructions.md, repo/AGENTS.md, repo/CLAUDE.md, repo/GEMINI.md]
    skills:
      agents: [repo/.agents/skills/agents/SKILL.md]
      claude: [repo/.claude/skills/claude/SKILL.md]
      github: [repo/.github/skills/github/SKILL.md]

together-agents-claude:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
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
    repo/.codex/skills/same/SKILL.md: |
      ---
      name: same
      description: About repo/.codex/skills/same/SKILL.md
      ---
      Body.
    repo/.github/skills/same/SKILL.md: |
      ---
      name: same
      description: About repo/.github/skills/same/SKILL.md
      ---
      Body.
    repo/.opencode/skills/same/SKILL.md: |
      ---
      name: same
      description: About repo/.opencode/skills/same/SKILL.md
      ---
      Body.
  claude: {instructions: [repo/CLAUDE.md], skills: {same: [repo/.claude/skills/same/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.md], skills: {same: [repo/.agents/skills/same/SKILL.md, repo/.codex/skills/same/SKILL.md]}}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md], skills: {same: [repo/.github/skills/same/SKILL.md]}}

together-agents-dot-claude:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/.claude/CLAUDE.md: "Text of repo/.claude/CLAUDE.md\n"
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
  claude: {instructions: [repo/.claude/CLAUDE.md], skills: {same: [repo/.claude/skills/same/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.md], skills: {same: [repo/.agents/skills/same/SKILL.md]}}
  copilot: {instructions: [repo/AGENTS.md], skills: {same: [repo/.agents/skills/same/SKILL.md]}}

together-agents-local:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.local.md: "Text of repo/CLAUDE.local.md\n"
    repo/.claude/skills/same/SKILL.md: |
      ---
      name: same
      description: About repo/.claude/skills/same/SKILL.md
      ---
      Body.
    repo/.codex/skills/same/SKILL.md: |
      ---
      name: same
      description: About repo/.codex/skills/same/SKILL.md
      ---
      Body.
  claude: {instructions: [repo/CLAUDE.local.md], skills: {same: [repo/.claude/skills/same/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.md], skills: {same: [repo/.codex/skills/same/SKILL.md]}}
  copilot: {instructions: [repo/AGENTS.md], skills: {same: [repo/.claude/skills/same/SKILL.md]}}

together-agents-rules:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/.claude/AGENTS.md: "Text of repo/.claude/AGENTS.md\n"
    repo/.claude/rules/r.md: "Text of repo/.claude/rules/r.md\n"
    repo/GEMINI.md: "Text of repo/GEMINI.md\n"
    repo/.github/copilot-instructions.md: "Text of repo/.github/copilot-instructions.md\n"
  claude: {instructions: [repo/.claude/AGENTS.md, repo/.claude/rules/r.md, repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/.claude/rules/r.md, repo/.github/copilot-instructions.md, repo/AGENTS.md, repo/GEMINI.md]}

together-agents-override:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/AGENTS.override.md: "Text of repo/AGENTS.override.md\n"
  claude: {instructions: [repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.override.md]}
  copilot: {instructions: [repo/AGENTS.md]}

together-copies:
  files:
    repo/AGENTS.md: "Shared text.\n"
    repo/CLAUDE.md: "Shared text.\n"
    repo/GEMINI.md: "Shared text.\n"
    repo/.github/copilot-instructions.md: "Shared text.\n"
    repo/.claude/skills/copy/SKILL.md: |
      ---
      name: copy
      description: Shared.
      ---
      Body.
    repo/.agents/skills/copy/SKILL.md: |
      ---
      name: copy
      description: Shared.
      ---
      Body.
    repo/.codex/skills/copy/SKILL.md: |
      ---
      name: copy
      description: Shared.
      ---
      Body.
    repo/.github/skills/copy/SKILL.md: |
      ---
      name: copy
      description: Shared.
      ---
      Body.
    repo/.opencode/skills/copy/SKILL.md: |
      ---
      name: copy
      description: Shared.
      ---
      Body.
  claude: {instructions: [repo/CLAUDE.md], skills: {copy: [repo/.claude/skills/copy/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.md], skills: {copy: [repo/.agents/skills/copy/SKILL.md, repo/.codex/skills/copy/SKILL.md]}}
  copilot:
    instructions: [repo/.github/copilot-instructions.md, repo/AGENTS.md, repo/CLAUDE.md, repo/GEMINI.md]
    skills: {copy: [repo/.github/skills/copy/SKILL.md]}

ignored-files:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @d/import.md
    repo/.claude/CLAUDE.md: "Text of repo/.claude/CLAUDE.md\n"
    repo/CLAUDE.local.md: "Text of repo/CLAUDE.local.md\n"
    repo/GEMINI.md: "Text of repo/GEMINI.md\n"
    repo/.claude/rules/r.md: "Text of repo/.claude/rules/r.md\n"
    repo/.github/copilot-instructions.md: "Text of repo/.github/copilot-instructions.md\n"
    repo/.github/instructions/i.instructions.md: "Text of repo/.github/instructions/i.instructions.md\n"
    repo/d/import.md: "Text of repo/d/import.md\n"
    repo/.claude/skills/claude/SKILL.md: |
      ---
      name: claude
      description: About repo/.claude/skills/claude/SKILL.md
      ---
      Body.
    repo/.agents/skills/agents/SKILL.md: |
      ---
      name: agents
      description: About repo/.agents/skills/agents/SKILL.md
      ---
      Body.
    repo/.codex/skills/codex/SKILL.md: |
      ---
      name: codex
      description: About repo/.codex/skills/codex/SKILL.md
      ---
      Body.
    repo/.github/skills/github/SKILL.md: |
      ---
      name: github
      description: About repo/.github/skills/github/SKILL.md
      ---
      Body.
    repo/.opencode/skills/opencode/SKILL.md: |
      ---
      name: opencode
      description: About repo/.opencode/skills/opencode/SKILL.md
      ---
      Body.
    repo/.gitignore: "*.md\n"
  claude:
    instructions: [repo/.claude/CLAUDE.md, repo/.claude/rules/r.md, repo/CLAUDE.local.md, repo/CLAUDE.md, repo/d/import.md]
    skills: {claude: [repo/.claude/skills/claude/SKILL.md]}
  codex:
    instructions: [repo/AGENTS.md]
    skills: {agents: [repo/.agents/skills/agents/SKILL.md], codex: [repo/.codex/skills/codex/SKILL.md]}
  copilot:
    instructions: [repo/.claude/rules/r.md, repo/.github/copilot-instructions.md, repo/.github/instructions/i.instructions.md, repo/AGENTS.md, repo/CLAUDE.md, repo/GEMINI.md, repo/d/import.md]
    skills:
      agents: [repo/.agents/skills/agents/SKILL.md]
      claude: [repo/.claude/skills/claude/SKILL.md]
      github: [repo/.github/skills/github/SKILL.md]

ignored-folders:
  files:
    repo/a/AGENTS.md: "Text of repo/a/AGENTS.md\n"
    repo/a/.claude/rules/r.md: "Text of repo/a/.claude/rules/r.md\n"
    repo/.claude/rules/r.md: "Text of repo/.claude/rules/r.md\n"
    repo/.github/instructions/i.instructions.md: "Text of repo/.github/instructions/i.instructions.md\n"
    repo/.claude/skills/claude/SKILL.md: |
      ---
      name: claude
      description: About repo/.claude/skills/claude/SKILL.md
      ---
      Body.
    repo/.agents/skills/agents/SKILL.md: |
      ---
      name: agents
      description: About repo/.agents/skills/agents/SKILL.md
      ---
      Body.
    repo/.codex/skills/codex/SKILL.md: |
      ---
      name: codex
      description: About repo/.codex/skills/codex/SKILL.md
      ---
      Body.
    repo/.github/skills/github/SKILL.md: |
      ---
      name: github
      description: About repo/.github/skills/github/SKILL.md
      ---
      Body.
    repo/.opencode/skills/opencode/SKILL.md: |
      ---
      name: opencode
      description: About repo/.opencode/skills/opencode/SKILL.md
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
    repo/.gitignore: |
      a/
      .claude/
      .agents/
      .codex/
      .github/
  start: repo/a
  claude:
    instructions: [repo/.claude/rules/r.md, repo/a/.claude/rules/r.md, repo/a/AGENTS.md]
    skills: {a-claude: [repo/a/.claude/skills/a-claude/SKILL.md], claude: [repo/.claude/skills/claude/SKILL.md]}
  codex:
    instructions: [repo/a/AGENTS.md]
    skills:
      a-agents: [repo/a/.agents/skills/a-agents/SKILL.md]
      a-codex: [repo/a/.codex/skills/a-codex/SKILL.md]
      agents: [repo/.agents/skills/agents/SKILL.md]
      codex: [repo/.codex/skills/codex/SKILL.md]
  copilot:
    instructions: [repo/.claude/rules/r.md, repo/.github/instructions/i.instructions.md, repo/a/.claude/rules/r.md, repo/a/AGENTS.md]
    skills:
      a-agents: [repo/a/.agents/skills/a-agents/SKILL.md]
      a-claude: [repo/a/.claude/skills/a-claude/SKILL.md]
      a-github: [repo/a/.github/skills/a-github/SKILL.md]
      agents: [repo/.agents/skills/agents/SKILL.md]
      claude: [repo/.claude/skills/claude/SKILL.md]
      github: [repo/.github/skills/github/SKILL.md]

encoding-instructions:
  files:
    repo/AGENTS.md: "\uFEFFText of repo/AGENTS.md\nMore.\r\n"
    repo/CLAUDE.md:
      text: |
        Text of repo/CLAUDE.md
        café
      encoding: latin-1
    repo/a/AGENTS.md:
      text: |
        Text of repo/a/AGENTS.md
        café
      encoding: latin-1
    repo/.claude/rules/crlf.md: "---\r\npaths: \"*.py\"\r\n---\r\nText of repo/.claude/rules/crlf.md\n"
    repo/.claude/rules/bom.md: "\uFEFF---\npaths: \"*.py\"\n---\nText of repo/.claude/rules/bom.md\n"
  start: repo/a
  claude: {instructions: [repo/CLAUDE.md]}
  codex: {instructions: [repo/AGENTS.md, repo/a/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md, repo/a/AGENTS.md]}

claude-above-git:
  files:
    CLAUDE.md: "Text of CLAUDE.md\n"
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    .claude/skills/up/SKILL.md: |
      ---
      name: up
      description: About .claude/skills/up/SKILL.md
      ---
      Body.
  claude: {instructions: [CLAUDE.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md]}

agents-above-git:
  files:
    AGENTS.md: |
      Text of AGENTS.md
      @repo/x.md
    repo/x.md: "Text of repo/x.md\n"
    .claude/AGENTS.md: "Text of .claude/AGENTS.md\n"
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    .claude/rules/r.md: "Text of .claude/rules/r.md\n"
  claude: {instructions: [.claude/AGENTS.md, .claude/rules/r.md, AGENTS.md, repo/AGENTS.md, repo/x.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md]}

claude-link-to-rule:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/a/CLAUDE.md: {link: ../.claude/rules/r.md}
    repo/.claude/rules/r.md: "Text of repo/.claude/rules/r.md\n"
  start: repo/a
  claude: {instructions: [repo/.claude/rules/r.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/.claude/rules/r.md, repo/AGENTS.md]}

claude-link-odd:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: {link: .cursor/rules/main.mdc}
    repo/.cursor/rules/main.mdc: "Text of repo/.cursor/rules/main.mdc\n"
    repo/.claude/rules/a.md: {link: ../../d/a.mdc}
    repo/d/a.mdc: "Text of repo/d/a.mdc\n"
    repo/.claude/rules/b.txt: {link: ../../d/b.md}
    repo/d/b.md: "Text of repo/d/b.md\n"
    repo/.claude/rules/c.md: {link: ../../d/c.txt}
    repo/d/c.txt: "Text of repo/d/c.txt\n"
  claude: {instructions: [repo/.cursor/rules/main.mdc, repo/d/c.txt]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/.cursor/rules/main.mdc, repo/AGENTS.md, repo/d/a.mdc, repo/d/c.txt]}

git-file:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/.agents/skills/up/SKILL.md: |
      ---
      name: up
      description: About repo/.agents/skills/up/SKILL.md
      ---
      Body.
    repo/.claude/skills/upc/SKILL.md: |
      ---
      name: upc
      description: About repo/.claude/skills/upc/SKILL.md
      ---
      Body.
    repo/sub/.git: "gitdir: ../.git/modules/sub\n"
    repo/sub/AGENTS.md: "Text of repo/sub/AGENTS.md\n"
  start: repo/sub
  claude: {instructions: [repo/AGENTS.md, repo/sub/AGENTS.md]}
  codex: {instructions: [repo/sub/AGENTS.md]}
  copilot: {instructions: [repo/sub/AGENTS.md]}

start-in-dot-claude:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/.claude/CLAUDE.md: "Text of repo/.claude/CLAUDE.md\n"
    repo/.claude/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/.claude/skills/s/SKILL.md
      ---
      Body.
    repo/.github/copilot-instructions.md: "Text of repo/.github/copilot-instructions.md\n"
  start: repo/.claude
  claude: {instructions: [repo/.claude/CLAUDE.md], skills: {s: [repo/.claude/skills/s/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.md]}
  copilot:
    instructions: [repo/.claude/CLAUDE.md, repo/.github/copilot-instructions.md, repo/AGENTS.md]
    skills: {s: [repo/.claude/skills/s/SKILL.md]}

no-git-dot-claude:
  files:
    repo/a/.claude/CLAUDE.md: "Text of repo/a/.claude/CLAUDE.md\n"
    repo/.claude/CLAUDE.md: "Text of repo/.claude/CLAUDE.md\n"
    repo/a/.claude/rules/r.md: "Text of repo/a/.claude/rules/r.md\n"
    repo/.claude/rules/up.md: "Text of repo/.claude/rules/up.md\n"
    repo/a/.github/instructions/i.instructions.md: "Text of repo/a/.github/instructions/i.instructions.md\n"
  start: repo/a
  git: []
  claude: {instructions: [repo/.claude/CLAUDE.md, repo/.claude/rules/up.md, repo/a/.claude/CLAUDE.md, repo/a/.claude/rules/r.md]}
  codex: {}
  copilot: {instructions: [repo/a/.claude/rules/r.md, repo/a/.github/instructions/i.instructions.md]}

any-case-twins:
  files:
    repo/AGENTS.MD: "Text of repo/AGENTS.MD\n"
    repo/CLAUDE.md: ''
    repo/claude.md: "Text of repo/claude.md\n"
    repo/GEMINI.md: {link: gone}
    repo/gemini.md: "Text of repo/gemini.md\n"
    repo/.github/copilot-instructions.md/x: ''
    repo/.github/Copilot-instructions.md: "Text of repo/.github/Copilot-instructions.md\n"
  claude: {}
  codex: {}
  copilot: {instructions: [repo/.github/Copilot-instructions.md, repo/AGENTS.MD, repo/gemini.md]}

encoding-utf16:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md:
      text: "Text of wide\n"
      encoding: utf-16
    repo/.claude/skills/wide/SKILL.md:
      text: |
        ---
        name: wide
        description: x
        ---
      encoding: utf-16
  claude: {instructions: [repo/CLAUDE.md], skills: {wide: [repo/.claude/skills/wide/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md]}

scoped-rule-then-import:
  files:
    repo/.claude/rules/z.md: |
      ---
      paths: a
      ---
      Text of repo/.claude/rules/z.md
    repo/CLAUDE.local.md: |
      Text of repo/CLAUDE.local.md
      @.claude/rules/z.md
  claude: {instructions: [repo/CLAUDE.local.md]}
  codex: {}
  copilot: {}

scoped-rule-then-agents:
  files:
    repo/.claude/rules/z.md: |
      ---
      paths: a
      ---
      Text of repo/.claude/rules/z.md
    repo/AGENTS.md: |
      Text of repo/AGENTS.md
      @.claude/rules/z.md
    repo/.claude/rules/i.md: |
      Text of repo/.claude/rules/i.md
      @../../CLAUDE.md
    repo/CLAUDE.md: ''
  claude: {instructions: [repo/.claude/rules/i.md, repo/.claude/rules/z.md, repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/.claude/rules/i.md, repo/.claude/rules/z.md, repo/AGENTS.md]}

headers-in-main-files:
  files:
    repo/AGENTS.md: |
      ---
      applyTo: a
      ---
      Text of repo/AGENTS.md
    repo/.github/copilot-instructions.md: |
      ---
      applyTo: a
      excludeAgent: coding-agent
      ---
      Text of repo/.github/copilot-instructions.md
    repo/GEMINI.md: |
      ---
      paths: a
      ---
      Text of repo/GEMINI.md
  claude: {instructions: [repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/.github/copilot-instructions.md, repo/AGENTS.md, repo/GEMINI.md]}

gemini-link:
  files:
    repo/GEMINI.md: {link: docs/a.md}
    repo/docs/a.md: |
      Text of repo/docs/a.md
      @x.md
      @../y.md
    repo/x.md: "Text of repo/x.md\n"
    repo/y.md: "Text of repo/y.md\n"
    repo/.github/copilot-instructions.md: {link: ../docs/a.md}
    repo/.github/x.md: "Text of repo/.github/x.md\n"
  claude: {}
  codex: {}
  copilot: {instructions: [repo/.github/x.md, repo/docs/a.md, repo/y.md]}

links-two-bases:
  files:
    repo/AGENTS.md: |
      Text of repo/AGENTS.md
      @x.md
    repo/x.md: "Text of repo/x.md\n"
    repo/.github/copilot-instructions.md: {link: ../AGENTS.md}
    repo/.github/x.md: "Text of repo/.github/x.md\n"
    repo/a/CLAUDE.md: {link: ../AGENTS.md}
    repo/a/x.md: "Text of repo/a/x.md\n"
  start: repo/a
  claude: {instructions: [repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/.github/x.md, repo/AGENTS.md, repo/a/x.md, repo/x.md]}
