claude-to-agents:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/.agents/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/.agents/skills/one/SKILL.md
      ---
      Body.
    repo/CLAUDE.md: {link: AGENTS.md}
    repo/GEMINI.md: {link: AGENTS.md}
    repo/.github/copilot-instructions.md: {link: ../AGENTS.md}
    repo/.claude/skills/one: {link: ../../.agents/skills/one}
  claude: {instructions: [repo/AGENTS.md], skills: {one: [repo/.agents/skills/one/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.md], skills: {one: [repo/.agents/skills/one/SKILL.md]}}
  copilot: {instructions: [repo/AGENTS.md], skills: {one: [repo/.agents/skills/one/SKILL.md]}}

agents-to-claude:
  files:
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
    repo/.claude/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/.claude/skills/one/SKILL.md
      ---
      Body.
    repo/AGENTS.md: {link: CLAUDE.md}
    repo/.agents/skills: {link: ../.claude/skills}
  claude: {instructions: [repo/CLAUDE.md], skills: {one: [repo/.claude/skills/one/SKILL.md]}}
  codex: {instructions: [repo/CLAUDE.md], skills: {one: [repo/.claude/skills/one/SKILL.md]}}
  copilot: {instructions: [repo/CLAUDE.md], skills: {one: [repo/.claude/skills/one/SKILL.md]}}

to-docs:
  files:
    repo/docs/guide.md: |
      Text of repo/docs/guide.md
      @near.md
    repo/docs/near.md: "Text of repo/docs/near.md\n"
    repo/near.md: "Text of repo/near.md\n"
    repo/lib/claude/SKILL.md: |
      ---
      name: claude
      description: About repo/lib/claude/SKILL.md
      ---
      Body.
    repo/lib/claude-file/SKILL.md: |
      ---
      name: claude-file
      description: About repo/lib/claude-file/SKILL.md
      ---
      Body.
    repo/lib/agents/SKILL.md: |
      ---
      name: agents
      description: About repo/lib/agents/SKILL.md
      ---
      Body.
    repo/lib/agents-file/SKILL.md: |
      ---
      name: agents-file
      description: About repo/lib/agents-file/SKILL.md
      ---
      Body.
    repo/lib/codex/SKILL.md: |
      ---
      name: codex
      description: About repo/lib/codex/SKILL.md
      ---
      Body.
    repo/lib/codex-file/SKILL.md: |
      ---
      name: codex-file
      description: About repo/lib/codex-file/SKILL.md
      ---
      Body.
    repo/lib/github/SKILL.md: |
      ---
      name: github
      description: About repo/lib/github/SKILL.md
      ---
      Body.
    repo/lib/github-file/SKILL.md: |
      ---
      name: github-file
      description: About repo/lib/github-file/SKILL.md
      ---
      Body.
    repo/AGENTS.md: {link: docs/guide.md}
    repo/CLAUDE.md: {link: docs/guide.md}
    repo/.claude/skills/claude-alias: {link: ../../lib/claude}
    repo/.claude/skills/claude-file/SKILL.md: {link: ../../../lib/claude-file/SKILL.md}
    repo/.agents/skills/agents-alias: {link: ../../lib/agents}
    repo/.agents/skills/agents-file/SKILL.md: {link: ../../../lib/agents-file/SKILL.md}
    repo/.codex/skills/codex-alias: {link: ../../lib/codex}
    repo/.codex/skills/codex-file/SKILL.md: {link: ../../../lib/codex-file/SKILL.md}
    repo/.github/skills/github-alias: {link: ../../lib/github}
    repo/.github/skills/github-file/SKILL.md: {link: ../../../lib/github-file/SKILL.md}
  claude:
    instructions: [repo/docs/guide.md, repo/docs/near.md]
    skills: {claude-alias: [repo/lib/claude/SKILL.md], claude-file: [repo/lib/claude-file/SKILL.md]}
  codex: {instructions: [repo/docs/guide.md], skills: {agents: [repo/lib/agents/SKILL.md], codex: [repo/lib/codex/SKILL.md]}}
  copilot:
    instructions: [repo/docs/guide.md, repo/near.md]
    skills:
      agents: [repo/lib/agents/SKILL.md]
      agents-file: [repo/lib/agents-file/SKILL.md]
      claude: [repo/lib/claude/SKILL.md]
      claude-file: [repo/lib/claude-file/SKILL.md]
      github: [repo/lib/github/SKILL.md]
      github-file: [repo/lib/github-file/SKILL.md]

dot-folders:
  files:
    repo/ai/CLAUDE.md: "Text of repo/ai/CLAUDE.md\n"
    repo/ai/rules/r.md: "Text of repo/ai/rules/r.md\n"
    repo/ai/copilot-instructions.md: "Text of repo/ai/copilot-instructions.md\n"
    repo/ai/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/ai/skills/one/SKILL.md
      ---
      Body.
    repo/.claude: {link: ai}
    repo/.agents: {link: ai}
    repo/.github: {link: ai}
  claude: {instructions: [repo/ai/CLAUDE.md, repo/ai/rules/r.md], skills: {one: [repo/ai/skills/one/SKILL.md]}}
  codex: {skills: {one: [repo/ai/skills/one/SKILL.md]}}
  copilot: {instructions: [repo/ai/copilot-instructions.md, repo/ai/rules/r.md], skills: {one: [repo/ai/skills/one/SKILL.md]}}

broken:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: {link: gone.md}
    repo/AGENTS.override.md: {link: gone.md}
    repo/.claude/skills/claude-broken: {link: gone}
    repo/.claude/skills/loop: {link: .}
    repo/.claude/skills/claude-one/SKILL.md: |
      ---
      name: claude-one
      description: About repo/.claude/skills/claude-one/SKILL.md
      ---
      Body.
    repo/.agents/skills/agents-broken: {link: gone}
    repo/.agents/skills/loop: {link: .}
    repo/.agents/skills/agents-one/SKILL.md: |
      ---
      name: agents-one
      description: About repo/.agents/skills/agents-one/SKILL.md
      ---
      Body.
    repo/.codex/skills/codex-broken: {link: gone}
    repo/.codex/skills/loop: {link: .}
    repo/.codex/skills/codex-one/SKILL.md: |
      ---
      name: codex-one
      description: About repo/.codex/skills/codex-one/SKILL.md
      ---
      Body.
    repo/.github/skills/github-broken: {link: gone}
    repo/.github/skills/loop: {link: .}
    repo/.github/skills/github-one/SKILL.md: |
      ---
      name: github-one
      description: About repo/.github/skills/github-one/SKILL.md
      ---
      Body.
  claude: {instructions: [repo/AGENTS.md], skills: {claude-one: [repo/.claude/skills/claude-one/SKILL.md]}}
  codex:
    instructions: [repo/AGENTS.md]
    skills: {agents-one: [repo/.agents/skills/agents-one/SKILL.md], codex-one: [repo/.codex/skills/codex-one/SKILL.md]}
  copilot:
    instructions: [repo/AGENTS.md]
    skills:
      agents-one: [repo/.agents/skills/agents-one/SKILL.md]
      claude-one: [repo/.claude/skills/claude-one/SKILL.md]
      github-one: [repo/.github/skills/github-one/SKILL.md]

twice:
  files:
    repo/.claude/skills/claude-real/SKILL.md: |
      ---
      name: claude-real
      description: About repo/.claude/skills/claude-real/SKILL.md
      ---
      Body.
    repo/.claude/skills/claude-twin: {link: claude-real}
    repo/.claude/skills/claude-zed: {link: claude-real}
    repo/.agents/skills/agents-real/SKILL.md: |
      ---
      name: agents-real
      description: About repo/.agents/skills/agents-real/SKILL.md
      ---
      Body.
    repo/.agents/skills/agents-twin: {link: agents-real}
    repo/.agents/skills/agents-zed: {link: agents-real}
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/a/AGENTS.md: {link: ../AGENTS.md}
  start: repo/a
  claude: {instructions: [repo/AGENTS.md], skills: {claude-real: [repo/.claude/skills/claude-real/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.md], skills: {agents-real: [repo/.agents/skills/agents-real/SKILL.md]}}
  copilot:
    instructions: [repo/AGENTS.md]
    skills: {agents-real: [repo/.agents/skills/agents-real/SKILL.md], claude-real: [repo/.claude/skills/claude-real/SKILL.md]}

outside:
  files:
    other/guide.md: "Text of other/guide.md\n"
    other/rule.md: "Text of other/rule.md\n"
    other/one/SKILL.md: |
      ---
      name: one
      description: About other/one/SKILL.md
      ---
      Body.
    other/two/SKILL.md: |
      ---
      name: two
      description: About other/two/SKILL.md
      ---
      Body.
    repo/AGENTS.md: {link: ../other/guide.md}
    repo/CLAUDE.md: {link: ../other/guide.md}
    repo/.claude/rules/r.md: {link: ../../../other/rule.md}
    repo/.claude/skills/one: {link: ../../../other/one}
    repo/.agents/skills/two: {link: ../../../other/two}
  claude: {instructions: [other/guide.md], skills: {one: [other/one/SKILL.md]}}
  codex: {instructions: [other/guide.md], skills: {two: [other/two/SKILL.md]}}
  copilot: {instructions: [other/guide.md, other/rule.md], skills: {one: [other/one/SKILL.md], two: [other/two/SKILL.md]}}

from-subfolder:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/docs/rule.md: "Text of repo/docs/rule.md\n"
    repo/.agents/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/.agents/skills/one/SKILL.md
      ---
      Body.
    repo/CLAUDE.md: {link: AGENTS.md}
    repo/.claude/rules/r.md: {link: ../../docs/rule.md}
    repo/.claude/skills: {link: ../.agents/skills}
  start: repo/a
  claude: {instructions: [repo/AGENTS.md], skills: {one: [repo/.agents/skills/one/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.md], skills: {one: [repo/.agents/skills/one/SKILL.md]}}
  copilot: {instructions: [repo/AGENTS.md, repo/docs/rule.md], skills: {one: [repo/.agents/skills/one/SKILL.md]}}

as-text-claude:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/.agents/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/.agents/skills/one/SKILL.md
      ---
      Body.
    repo/CLAUDE.md: AGENTS.md
    repo/.claude/skills: ../.agents/skills
  claude: {instructions: [repo/CLAUDE.md]}
  codex: {instructions: [repo/AGENTS.md], skills: {one: [repo/.agents/skills/one/SKILL.md]}}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md], skills: {one: [repo/.agents/skills/one/SKILL.md]}}

as-text-agents:
  files:
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
    repo/.claude/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/.claude/skills/one/SKILL.md
      ---
      Body.
    repo/AGENTS.md: CLAUDE.md
    repo/.agents/skills/one: ../../.claude/skills/one
  claude: {instructions: [repo/CLAUDE.md], skills: {one: [repo/.claude/skills/one/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md], skills: {one: [repo/.claude/skills/one/SKILL.md]}}

aliases:
  files:
    repo/.claude/skills/claude-alias: {link: claude-real}
    repo/.claude/skills/claude-real/SKILL.md: |
      ---
      name: claude-real
      description: About repo/.claude/skills/claude-real/SKILL.md
      ---
      Body.
    repo/.claude/skills/claude-nameless: {link: ../../lib/claude-target}
    repo/.claude/skills/claude-group: {link: ../../lib/claude-many}
    repo/.codex/skills/codex-alias: {link: codex-real}
    repo/.codex/skills/codex-real/SKILL.md: |
      ---
      name: codex-real
      description: About repo/.codex/skills/codex-real/SKILL.md
      ---
      Body.
    repo/.codex/skills/codex-nameless: {link: ../../lib/codex-target}
    repo/.codex/skills/codex-group: {link: ../../lib/codex-many}
    repo/lib/claude-target/SKILL.md: |
      ---
      description: About repo/lib/claude-target/SKILL.md
      ---
      Body.
    repo/lib/codex-target/SKILL.md: |
      ---
      description: About repo/lib/codex-target/SKILL.md
      ---
      Body.
    repo/lib/claude-many/claude-member/SKILL.md: |
      ---
      name: claude-member
      description: About repo/lib/claude-many/claude-member/SKILL.md
      ---
      Body.
    repo/lib/codex-many/codex-member/SKILL.md: |
      ---
      name: codex-member
      description: About repo/lib/codex-many/codex-member/SKILL.md
      ---
      Body.
  claude: {skills: {claude-alias: [repo/.claude/skills/claude-real/SKILL.md], claude-nameless: [repo/lib/claude-target/SKILL.md]}}
  codex:
    skills:
      codex-member: [repo/lib/codex-many/codex-member/SKILL.md]
      codex-real: [repo/.codex/skills/codex-real/SKILL.md]
      codex-target: [repo/lib/codex-target/SKILL.md]
  copilot:
    skills:
      claude-member: [repo/lib/claude-many/claude-member/SKILL.md]
      claude-nameless: [repo/lib/claude-target/SKILL.md]
      claude-real: [repo/.claude/skills/claude-real/SKILL.md]
