claude-vs-agents:
  files:
    repo/.claude/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/.claude/skills/x/SKILL.md
    repo/.agents/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/.agents/skills/x/SKILL.md
  v1: {skills: {x: {path: repo/.agents/skills/x/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {x: {path: repo/.agents/skills/x/SKILL.md, description: Does one thing., advertised: true}}}

agents-vs-global:
  files:
    repo/.agents/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/.agents/skills/x/SKILL.md
    home/.config/opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. home/.config/opencode/skills/x/SKILL.md
  v1: {skills: {x: {path: home/.config/opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {x: {path: home/.config/opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}}}

global-vs-opencode:
  files:
    home/.config/opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. home/.config/opencode/skills/x/SKILL.md
    repo/.opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/x/SKILL.md
  v1: {skills: {x: {path: repo/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {x: {path: repo/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}}}

claude-vs-opencode:
  files:
    repo/.claude/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/.claude/skills/x/SKILL.md
    repo/.opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/x/SKILL.md
  v1: {skills: {x: {path: repo/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {x: {path: repo/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}}}

opencode-vs-config:
  files:
    repo/.opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/x/SKILL.md
    repo/team/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/team/x/SKILL.md
    repo/opencode.json: '{"skills": {"paths": ["team"]}}'
  v1: {skills: {x: {path: repo/team/x/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {x: {path: repo/team/x/SKILL.md, description: Does one thing., advertised: true}}}

home-agents-vs-repo-claude:
  files:
    home/.agents/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. home/.agents/skills/x/SKILL.md
    repo/.claude/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/.claude/skills/x/SKILL.md
  v1: {skills: {x: {path: repo/.claude/skills/x/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {x: {path: home/.agents/skills/x/SKILL.md, description: Does one thing., advertised: true}}}

inner-vs-outer-opencode:
  start: repo/a
  files:
    repo/a/.opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/a/.opencode/skills/x/SKILL.md
    repo/.opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/x/SKILL.md
  v1: {skills: {x: {path: repo/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {x: {path: repo/a/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}}}

inner-agents-vs-outer-claude:
  start: repo/a
  files:
    repo/a/.agents/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/a/.agents/skills/x/SKILL.md
    repo/.claude/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/.claude/skills/x/SKILL.md
  v1: {skills: {x: {path: repo/.claude/skills/x/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {x: {path: repo/a/.agents/skills/x/SKILL.md, description: Does one thing., advertised: true}}}

opencode-vs-home-dot-opencode:
  files:
    repo/.opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/x/SKILL.md
    home/.opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. home/.opencode/skills/x/SKILL.md
  v1: {skills: {x: {path: home/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {x: {path: repo/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}}}

opencode-vs-config-dir:
  env: {OPENCODE_CONFIG_DIR: '{root}/cfg'}
  files:
    repo/.opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/x/SKILL.md
    cfg/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. cfg/skills/x/SKILL.md
  v1: {skills: {x: {path: cfg/skills/x/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {x: {path: repo/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}}}

singular-vs-plural:
  files:
    repo/.opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/x/SKILL.md
    repo/.opencode/skill/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/.opencode/skill/x/SKILL.md
  v1:
    skills:
      x:
        path: {any_of: [repo/.opencode/skills/x/SKILL.md, repo/.opencode/skill/x/SKILL.md]}
        description: Does one thing.
        advertised: true
  v2: {skills: {x: {path: repo/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}}}

same-file-by-link:
  files:
    repo/.agents/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/.agents/skills/x/SKILL.md
    repo/.claude/skills/x: {link: ../../.agents/skills/x}
  v1: {skills: {x: {path: repo/.agents/skills/x/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {x: {path: repo/.agents/skills/x/SKILL.md, description: Does one thing., advertised: true}}}

invalid-copy-does-not-win:
  files:
    repo/.claude/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/.claude/skills/x/SKILL.md
    repo/.opencode/skills/x/SKILL.md: |
      ---
      description: No name.
      ---
      Text of repo/.opencode/skills/x/SKILL.md
  v1: {skills: {x: {path: repo/.claude/skills/x/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {x: {path: repo/.opencode/skills/x/SKILL.md, description: No name., advertised: true}}}

siblings-never-meet:
  start: repo/a
  files:
    repo/a/.opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/a/.opencode/skills/x/SKILL.md
    repo/b/.opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/b/.opencode/skills/x/SKILL.md
  v1: {skills: {x: {path: repo/a/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {x: {path: repo/a/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}}}

command-hides-skill-as-command:
  files:
    repo/.opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/x/SKILL.md
    repo/.opencode/commands/x.md: "Text of repo/.opencode/commands/x.md\n"
    repo/.opencode/skills/review/SKILL.md: |
      ---
      name: review
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/review/SKILL.md
  v1:
    skills:
      x: {path: repo/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}
      review: {path: repo/.opencode/skills/review/SKILL.md, description: Does one thing., advertised: true}
    commands: {x: {source: command, description: null, template: Text of repo/.opencode/commands/x.md}}
  v2:
    skills:
      review: {path: repo/.opencode/skills/review/SKILL.md, description: Does one thing., advertised: true}
      x: {path: repo/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}
    commands: {x: {source: command, description: null}}

same-folder-other-name:
  files:
    repo/.claude/skills/x/SKILL.md: |
      ---
      name: one
      description: Does one thing.
      ---
      Steps. repo/.claude/skills/x/SKILL.md
    repo/.opencode/skills/x/SKILL.md: |
      ---
      name: two
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/x/SKILL.md
  v1:
    skills:
      one: {path: repo/.claude/skills/x/SKILL.md, description: Does one thing., advertised: true}
      two: {path: repo/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}
  v2: {skills: {x: {path: repo/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}}}
