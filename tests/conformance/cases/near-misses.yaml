miss-rules-folders-and-imports:
  files:
    repo/AGENTS.md: |
      Text.

      @docs/more.md
    repo/docs/more.md: "More.\n"
    repo/.opencode/AGENTS.md: "Inner.\n"
    repo/.opencode/rules/a.md: "A.\n"
    repo/.opencode/instructions/b.md: "B.\n"
    home/.config/opencode/rules/c.md: "C.\n"
  v1: {instructions: [repo/AGENTS.md]}
  v2: {instructions: [repo/AGENTS.md]}

miss-definitions-in-other-folders:
  files:
    repo/.agents/agents/a.md: |
      ---
      description: Helps.
      ---
      Help.
    repo/.claude/agents/b.md: |
      ---
      description: Helps.
      ---
      Help.
    repo/.agents/commands/c.md: |
      ---
      description: Helps.
      ---
      Help.
    repo/opencode/command/d.md: |
      ---
      description: Helps.
      ---
      Help.
    repo/opencode/agents/e.md: |
      ---
      description: Helps.
      ---
      Help.
    repo/kit/skills/tidy/SKILL.md: |
      ---
      name: tidy
      description: Tidies.
      ---
      Steps.
    repo/pkg/.opencode/agents/f.md: |
      ---
      description: Helps.
      ---
      Help.
    home/.claude/agents/g.md: |
      ---
      description: Helps.
      ---
      Help.
  v1: {}
  v2: {}

miss-above-the-git-root:
  files:
    .opencode/skills/tidy/SKILL.md: |
      ---
      name: tidy
      description: Tidies.
      ---
      Steps.
    .opencode/agents/a.md: |
      ---
      description: Helps.
      ---
      Help.
    opencode.json: '{"agent": {"helper": {"description": "Helps."}}}'
    repo/AGENTS.md: "Text.\n"
  v1: {instructions: [repo/AGENTS.md]}
  v2:
    instructions: [repo/AGENTS.md]
    skills: {tidy: {path: .opencode/skills/tidy/SKILL.md, description: Tidies., advertised: true}}
    agents:
      helper: {mode: primary, description: Helps., permissions: [], prompt: null}
      a: {mode: primary, description: Helps., permissions: [], prompt: Help.}

miss-in-the-home-folder:
  files:
    repo/README.md: "Text.\n"
    home/AGENTS.md: "Text.\n"
    home/CLAUDE.md: "Text.\n"
    home/.opencode/AGENTS.md: "Text.\n"
    home/.agents/AGENTS.md: "Text.\n"
    home/.config/opencode/CLAUDE.md: "Text.\n"
    home/.opencode.json: '{"agent": {"helper": {"description": "Helps."}}}'
    home/opencode.json: '{"agent": {"helper": {"description": "Helps."}}}'
    home/.config/opencode.json: '{"agent": {"helper": {"description": "Helps."}}}'
    home/.config/opencode/.opencode.json: '{"agent": {"helper": {"description": "Helps."}}}'
    home/.opencode/agents/a.md: |
      ---
      description: Helps.
      ---
      Help.
  v1: {agents: {a: {mode: all, description: Helps., prompt: Help., permission: {}}}}
  v2: {}

miss-sent-twice:
  files:
    repo/AGENTS.md: "Text.\n"
    repo/CLAUDE.md: {link: AGENTS.md}
    repo/copy.md: "Text.\n"
    repo/opencode.json: '{"instructions": ["CLAUDE.md", "copy.md", "AGENTS.md"]}'
  v1: {instructions: [repo/AGENTS.md, repo/AGENTS.md, repo/copy.md]}
  v2: {instructions: [repo/AGENTS.md, repo/copy.md]}

miss-entries-as-written:
  files:
    repo/.opencode/guides/a.md: "A.\n"
    repo/docs/b.md: "B.\n"
    repo/docs/c.md: "C.\n"
    repo/more/d.md: "D.\n"
    repo/.opencode/e.md: "E.\n"
    repo/kit/tidy/SKILL.md: |
      ---
      name: tidy
      description: Tidies.
      ---
      Steps.
    home/.config/opencode/f.md: "F.\n"
    home/.config/opencode/opencode.json: '{"instructions": ["f.md"]}'
    repo/.opencode/opencode.json: '{"instructions": ["guides/a.md", "/docs/b.md", "docs\\c.md", "more", "{file:e.md}", "Never push to the main branch."], "skills": {"paths": ["../kit", "kit/*", "kit/tidy/SKILL.md"]}}'
  v1: {}
  v2: {}

miss-entries-as-advised:
  files:
    repo/.opencode/guides/a.md: "A.\n"
    repo/docs/b.md: "B.\n"
    repo/docs/c.md: "C.\n"
    repo/more/d.md: "D.\n"
    repo/.opencode/e.md: "E.\n"
    repo/kit/tidy/SKILL.md: |
      ---
      name: tidy
      description: Tidies.
      ---
      Steps.
    home/.config/opencode/f.md: "F.\n"
    home/.config/opencode/opencode.json: '{"instructions": ["~/.config/opencode/f.md"]}'
    repo/.opencode/opencode.json: '{"instructions": [".opencode/guides/a.md", "docs/b.md", "docs/c.md", "more/*.md", ".opencode/e.md"], "skills": {"paths": ["kit/tidy"]}}'
  v1:
    instructions: [home/.config/opencode/f.md, repo/.opencode/guides/a.md, repo/docs/b.md, repo/docs/c.md, repo/more/d.md, repo/.opencode/e.md]
    skills: {tidy: {path: repo/kit/tidy/SKILL.md, description: Tidies., advertised: true}}
  v2:
    instructions: [home/.config/opencode/f.md, repo/.opencode/guides/a.md, repo/docs/b.md, repo/docs/c.md, repo/more/d.md, repo/.opencode/e.md]
    skills: {tidy: {path: repo/kit/tidy/SKILL.md, description: Tidies., advertised: true}}

miss-ignored-key-file:
  files:
    repo/.gitignore: "keys/\n"
    repo/opencode.json: '{"provider": {"acme": {"options": {"apiKey": "{file:keys/acme}"}}}}'
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}
