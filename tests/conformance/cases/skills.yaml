every-location:
  files:
    repo/.opencode/skills/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/a/SKILL.md
    repo/.opencode/skill/b/SKILL.md: |
      ---
      name: b
      description: Does one thing.
      ---
      Steps. repo/.opencode/skill/b/SKILL.md
    repo/.claude/skills/c/SKILL.md: |
      ---
      name: c
      description: Does one thing.
      ---
      Steps. repo/.claude/skills/c/SKILL.md
    repo/.agents/skills/d/SKILL.md: |
      ---
      name: d
      description: Does one thing.
      ---
      Steps. repo/.agents/skills/d/SKILL.md
    home/.config/opencode/skills/e/SKILL.md: |
      ---
      name: e
      description: Does one thing.
      ---
      Steps. home/.config/opencode/skills/e/SKILL.md
    home/.config/opencode/skill/f/SKILL.md: |
      ---
      name: f
      description: Does one thing.
      ---
      Steps. home/.config/opencode/skill/f/SKILL.md
    home/.claude/skills/g/SKILL.md: |
      ---
      name: g
      description: Does one thing.
      ---
      Steps. home/.claude/skills/g/SKILL.md
    home/.agents/skills/h/SKILL.md: |
      ---
      name: h
      description: Does one thing.
      ---
      Steps. home/.agents/skills/h/SKILL.md
    home/.opencode/skills/i/SKILL.md: |
      ---
      name: i
      description: Does one thing.
      ---
      Steps. home/.opencode/skills/i/SKILL.md
  v1:
    skills:
      g: {path: home/.claude/skills/g/SKILL.md, description: Does one thing., advertised: true}
      h: {path: home/.agents/skills/h/SKILL.md, description: Does one thing., advertised: true}
      c: {path: repo/.claude/skills/c/SKILL.md, description: Does one thing., advertised: true}
      d: {path: repo/.agents/skills/d/SKILL.md, description: Does one thing., advertised: true}
      a: {path: repo/.opencode/skills/a/SKILL.md, description: Does one thing., advertised: true}
      b: {path: repo/.opencode/skill/b/SKILL.md, description: Does one thing., advertised: true}
      e: {path: home/.config/opencode/skills/e/SKILL.md, description: Does one thing., advertised: true}
      f: {path: home/.config/opencode/skill/f/SKILL.md, description: Does one thing., advertised: true}
      i: {path: home/.opencode/skills/i/SKILL.md, description: Does one thing., advertised: true}
  v2:
    skills:
      g: {path: home/.claude/skills/g/SKILL.md, description: Does one thing., advertised: true}
      c: {path: repo/.claude/skills/c/SKILL.md, description: Does one thing., advertised: true}
      h: {path: home/.agents/skills/h/SKILL.md, description: Does one thing., advertised: true}
      d: {path: repo/.agents/skills/d/SKILL.md, description: Does one thing., advertised: true}
      f: {path: home/.config/opencode/skill/f/SKILL.md, description: Does one thing., advertised: true}
      e: {path: home/.config/opencode/skills/e/SKILL.md, description: Does one thing., advertised: true}
      b: {path: repo/.opencode/skill/b/SKILL.md, description: Does one thing., advertised: true}
      a: {path: repo/.opencode/skills/a/SKILL.md, description: Does one thing., advertised: true}

not-locations:
  files:
    repo/skills/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/skills/a/SKILL.md
    repo/.claude/skill/b/SKILL.md: |
      ---
      name: b
      description: Does one thing.
      ---
      Steps. repo/.claude/skill/b/SKILL.md
    repo/.agents/skill/c/SKILL.md: |
      ---
      name: c
      description: Does one thing.
      ---
      Steps. repo/.agents/skill/c/SKILL.md
    repo/.agent/skills/d/SKILL.md: |
      ---
      name: d
      description: Does one thing.
      ---
      Steps. repo/.agent/skills/d/SKILL.md
    repo/.github/skills/e/SKILL.md: |
      ---
      name: e
      description: Does one thing.
      ---
      Steps. repo/.github/skills/e/SKILL.md
    repo/.codex/skills/f/SKILL.md: |
      ---
      name: f
      description: Does one thing.
      ---
      Steps. repo/.codex/skills/f/SKILL.md
  v1: {}
  v2: {}

any-depth:
  files:
    repo/.opencode/skills/team/web/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/team/web/a/SKILL.md
    repo/.claude/skills/SKILL.md: |
      ---
      name: b
      description: Does one thing.
      ---
      Steps. repo/.claude/skills/SKILL.md
    repo/.opencode/skills/c/SKILL.md: |
      ---
      name: c
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/c/SKILL.md
    repo/.opencode/skills/c/examples/d/SKILL.md: |
      ---
      name: d
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/c/examples/d/SKILL.md
    repo/.agents/skills/e/node_modules/p/SKILL.md: |
      ---
      name: p
      description: Does one thing.
      ---
      Steps. repo/.agents/skills/e/node_modules/p/SKILL.md
  v1:
    skills:
      b: {path: repo/.claude/skills/SKILL.md, description: Does one thing., advertised: true}
      p: {path: repo/.agents/skills/e/node_modules/p/SKILL.md, description: Does one thing., advertised: true}
      c: {path: repo/.opencode/skills/c/SKILL.md, description: Does one thing., advertised: true}
      a: {path: repo/.opencode/skills/team/web/a/SKILL.md, description: Does one thing., advertised: true}
      d: {path: repo/.opencode/skills/c/examples/d/SKILL.md, description: Does one thing., advertised: true}
  v2:
    skills:
      skills: {path: repo/.claude/skills/SKILL.md, description: Does one thing., advertised: true}
      c: {path: repo/.opencode/skills/c/SKILL.md, description: Does one thing., advertised: true}
      a: {path: repo/.opencode/skills/team/web/a/SKILL.md, description: Does one thing., advertised: true}

dot-folders:
  files:
    repo/.opencode/skills/.hidden/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/.hidden/a/SKILL.md
    repo/.claude/skills/.hidden/b/SKILL.md: |
      ---
      name: b
      description: Does one thing.
      ---
      Steps. repo/.claude/skills/.hidden/b/SKILL.md
    repo/.agents/skills/.c/SKILL.md: |
      ---
      name: c
      description: Does one thing.
      ---
      Steps. repo/.agents/skills/.c/SKILL.md
  v1:
    skills:
      b: {path: repo/.claude/skills/.hidden/b/SKILL.md, description: Does one thing., advertised: true}
      c: {path: repo/.agents/skills/.c/SKILL.md, description: Does one thing., advertised: true}
  v2: {}

wrong-file-name:
  files:
    repo/.opencode/skills/a/skill.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/a/skill.md
    repo/.opencode/skills/b.md: |
      ---
      name: b
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/b.md
    repo/.opencode/skills/c/SKILL.MD: |
      ---
      name: c
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/c/SKILL.MD
    repo/.opencode/skills/d/README.md: |
      ---
      name: d
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/d/README.md
  v1: {}
  v2: {skills: {b: {path: repo/.opencode/skills/b.md, description: Does one thing., advertised: true}}}

subfolder-unseen-from-root:
  files:
    repo/a/.opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/a/.opencode/skills/x/SKILL.md
    repo/a/.claude/skills/y/SKILL.md: |
      ---
      name: y
      description: Does one thing.
      ---
      Steps. repo/a/.claude/skills/y/SKILL.md
  v1: {}
  v2: {}

subfolder-sees-its-chain:
  start: repo/a/c
  files:
    repo/a/.opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. repo/a/.opencode/skills/x/SKILL.md
    repo/.claude/skills/y/SKILL.md: |
      ---
      name: y
      description: Does one thing.
      ---
      Steps. repo/.claude/skills/y/SKILL.md
    repo/b/.agents/skills/z/SKILL.md: |
      ---
      name: z
      description: Does one thing.
      ---
      Steps. repo/b/.agents/skills/z/SKILL.md
    repo/a/c/f.txt: "Text of repo/a/c/f.txt\n"
  v1:
    skills:
      y: {path: repo/.claude/skills/y/SKILL.md, description: Does one thing., advertised: true}
      x: {path: repo/a/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}
  v2:
    skills:
      y: {path: repo/.claude/skills/y/SKILL.md, description: Does one thing., advertised: true}
      x: {path: repo/a/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}

stops-at-git-root:
  start: ws/app
  git: [ws/app]
  files:
    ws/.opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Does one thing.
      ---
      Steps. ws/.opencode/skills/x/SKILL.md
    ws/.agents/skills/y/SKILL.md: |
      ---
      name: y
      description: Does one thing.
      ---
      Steps. ws/.agents/skills/y/SKILL.md
    ws/app/f.txt: "Text of ws/app/f.txt\n"
  v1: {}
  v2:
    skills:
      y: {path: ws/.agents/skills/y/SKILL.md, description: Does one thing., advertised: true}
      x: {path: ws/.opencode/skills/x/SKILL.md, description: Does one thing., advertised: true}

name-comes-from-front-matter:
  files:
    repo/.opencode/skills/folder/SKILL.md: |
      ---
      name: other
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/folder/SKILL.md
    repo/.opencode/skills/b/SKILL.md: |
      ---
      name: My Skill_2
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/b/SKILL.md
    repo/.opencode/skills/c/SKILL.md: |
      ---
      name: ns:c
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/c/SKILL.md
    repo/.opencode/skills/d/SKILL.md: |
      ---
      name: données
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/d/SKILL.md
    repo/.opencode/skills/e/SKILL.md: |
      ---
      name: eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/e/SKILL.md
  v1:
    skills:
      other: {path: repo/.opencode/skills/folder/SKILL.md, description: Does one thing., advertised: true}
      My Skill_2: {path: repo/.opencode/skills/b/SKILL.md, description: Does one thing., advertised: true}
      ns:c: {path: repo/.opencode/skills/c/SKILL.md, description: Does one thing., advertised: true}
      eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee: {path: repo/.opencode/skills/e/SKILL.md, description: Does one thing., advertised: true}
      données: {path: repo/.opencode/skills/d/SKILL.md, description: Does one thing., advertised: true}
  v2:
    skills:
      b: {path: repo/.opencode/skills/b/SKILL.md, description: Does one thing., advertised: true}
      c: {path: repo/.opencode/skills/c/SKILL.md, description: Does one thing., advertised: true}
      d: {path: repo/.opencode/skills/d/SKILL.md, description: Does one thing., advertised: true}
      e: {path: repo/.opencode/skills/e/SKILL.md, description: Does one thing., advertised: true}
      folder: {path: repo/.opencode/skills/folder/SKILL.md, description: Does one thing., advertised: true}

name-case-matters:
  files:
    repo/.opencode/skills/a/SKILL.md: |
      ---
      name: Deploy
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/a/SKILL.md
    repo/.claude/skills/a/SKILL.md: |
      ---
      name: deploy
      description: Does one thing.
      ---
      Steps. repo/.claude/skills/a/SKILL.md
  v1:
    skills:
      deploy: {path: repo/.claude/skills/a/SKILL.md, description: Does one thing., advertised: true}
      Deploy: {path: repo/.opencode/skills/a/SKILL.md, description: Does one thing., advertised: true}
  v2: {skills: {a: {path: repo/.opencode/skills/a/SKILL.md, description: Does one thing., advertised: true}}}

no-name:
  files:
    repo/.opencode/skills/a/SKILL.md: |
      ---
      description: Has no name.
      ---
      Text of repo/.opencode/skills/a/SKILL.md
    repo/.opencode/skills/b/SKILL.md: "Text of repo/.opencode/skills/b/SKILL.md\n"
    repo/.opencode/skills/c/SKILL.md: ''
  v1: {}
  v2:
    skills:
      a: {path: repo/.opencode/skills/a/SKILL.md, description: Has no name., advertised: true}
      b: {path: repo/.opencode/skills/b/SKILL.md, description: null, advertised: false}

no-description:
  files:
    repo/.opencode/skills/a/SKILL.md: |
      ---
      name: a
      ---
      Text of repo/.opencode/skills/a/SKILL.md
    repo/.opencode/skills/b/SKILL.md: |
      ---
      name: b
      description:
      ---
      Text of repo/.opencode/skills/b/SKILL.md
    repo/.opencode/skills/c/SKILL.md: |
      ---
      name: c
      description: ""
      ---
      Text of repo/.opencode/skills/c/SKILL.md
  v1:
    skills:
      a: {path: repo/.opencode/skills/a/SKILL.md, description: null, advertised: false}
      c: {path: repo/.opencode/skills/c/SKILL.md, description: '', advertised: true}
  v2:
    skills:
      a: {path: repo/.opencode/skills/a/SKILL.md, description: null, advertised: false}
      c: {path: repo/.opencode/skills/c/SKILL.md, description: '', advertised: true}

long-description:
  files:
    repo/.opencode/skills/a/SKILL.md: |
      ---
      name: a
      description: word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word end
      ---
      Steps.
  v1:
    skills:
      a:
        path: repo/.opencode/skills/a/SKILL.md
        description: word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word
          word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word
          word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word
          word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word
          word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word
          word word word word word word word word word word word word word word word word word word word word word word word word word word word end
        advertised: true
  v2:
    skills:
      a:
        path: repo/.opencode/skills/a/SKILL.md
        description: word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word
          word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word
          word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word
          word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word
          word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word
          word word word word word word word word word word word word word word word word word word word word word word word word word word word end
        advertised: true

denied-by-permission:
  files:
    repo/opencode.json: '{"permission": {"skill": {"*": "allow", "internal-*": "deny"}}}'
    repo/.opencode/skills/a/SKILL.md: |
      ---
      name: internal-docs
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/a/SKILL.md
    repo/.opencode/skills/b/SKILL.md: |
      ---
      name: b
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/b/SKILL.md
  v1:
    skills:
      internal-docs: {path: repo/.opencode/skills/a/SKILL.md, description: Does one thing., advertised: false}
      b: {path: repo/.opencode/skills/b/SKILL.md, description: Does one thing., advertised: true}
  v2:
    skills:
      a: {path: repo/.opencode/skills/a/SKILL.md, description: Does one thing., advertised: true}
      b: {path: repo/.opencode/skills/b/SKILL.md, description: Does one thing., advertised: true}

linked-folder:
  files:
    repo/shared/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/shared/a/SKILL.md
    repo/.opencode/skills/a: {link: ../../shared/a}
    repo/more/b/SKILL.md: |
      ---
      name: b
      description: Does one thing.
      ---
      Steps. repo/more/b/SKILL.md
    repo/.claude/skills: {link: ../more}
    repo/.agents/skills/gone: {link: ../../nowhere}
  v1:
    skills:
      b: {path: repo/more/b/SKILL.md, description: Does one thing., advertised: true}
      a: {path: repo/shared/a/SKILL.md, description: Does one thing., advertised: true}
  v2:
    skills:
      b: {path: repo/more/b/SKILL.md, description: Does one thing., advertised: true}
      a: {path: repo/shared/a/SKILL.md, description: Does one thing., advertised: true}

linked-file:
  files:
    repo/docs/a.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/docs/a.md
    repo/.opencode/skills/a/SKILL.md: {link: ../../../docs/a.md}
  v1: {skills: {a: {path: repo/docs/a.md, description: Does one thing., advertised: true}}}
  v2: {skills: {a: {path: repo/docs/a.md, description: Does one thing., advertised: true}}}

linked-config-folder:
  files:
    repo/tools/ai/skills/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/tools/ai/skills/a/SKILL.md
    repo/tools/ai/agents/b.md: "Text of repo/tools/ai/agents/b.md\n"
    repo/.opencode: {link: tools/ai}
  v1:
    skills: {a: {path: repo/tools/ai/skills/a/SKILL.md, description: Does one thing., advertised: true}}
    agents: {b: {mode: all, description: null, prompt: Text of repo/tools/ai/agents/b.md, permission: {}}}
  v2:
    skills: {a: {path: repo/tools/ai/skills/a/SKILL.md, description: Does one thing., advertised: true}}
    agents: {b: {mode: primary, description: null, permissions: [], prompt: Text of repo/tools/ai/agents/b.md}}

link-loop:
  files:
    repo/.opencode/skills/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/a/SKILL.md
    repo/.opencode/skills/loop: {link: loop}
  v1: {skills: {a: {path: repo/.opencode/skills/a/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {a: {path: repo/.opencode/skills/a/SKILL.md, description: Does one thing., advertised: true}}}

config-paths:
  files:
    repo/opencode.json: '{"skills": {"paths": ["team", "~/mine", "gone"]}}'
    repo/team/x/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/team/x/a/SKILL.md
    home/mine/b/SKILL.md: |
      ---
      name: b
      description: Does one thing.
      ---
      Steps. home/mine/b/SKILL.md
  v1:
    skills:
      a: {path: repo/team/x/a/SKILL.md, description: Does one thing., advertised: true}
      b: {path: home/mine/b/SKILL.md, description: Does one thing., advertised: true}
  v2:
    skills:
      a: {path: repo/team/x/a/SKILL.md, description: Does one thing., advertised: true}
      b: {path: home/mine/b/SKILL.md, description: Does one thing., advertised: true}

config-array:
  files:
    repo/opencode.json: '{"skills": ["./team"]}'
    repo/team/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/team/a/SKILL.md
  v1: {skills: {a: {path: repo/team/a/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {a: {path: repo/team/a/SKILL.md, description: Does one thing., advertised: true}}}

config-paths-follow-cwd:
  start: repo/sub
  files:
    repo/opencode.json: '{"skills": {"paths": ["team"]}}'
    repo/team/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/team/a/SKILL.md
    repo/sub/f.txt: "Text of repo/sub/f.txt\n"
  v1: {}
  v2: {}

config-paths-are-replaced:
  files:
    home/.config/opencode/opencode.json: '{"skills": {"paths": ["~/mine"]}}'
    home/mine/b/SKILL.md: |
      ---
      name: b
      description: Does one thing.
      ---
      Steps. home/mine/b/SKILL.md
    repo/opencode.json: '{"skills": {"paths": ["team"]}}'
    repo/team/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/team/a/SKILL.md
  v1: {skills: {a: {path: repo/team/a/SKILL.md, description: Does one thing., advertised: true}}}
  v2:
    skills:
      b: {path: home/mine/b/SKILL.md, description: Does one thing., advertised: true}
      a: {path: repo/team/a/SKILL.md, description: Does one thing., advertised: true}

disable-claude-skills:
  env: {OPENCODE_DISABLE_CLAUDE_CODE_SKILLS: '1'}
  files:
    repo/.claude/skills/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/.claude/skills/a/SKILL.md
    repo/.agents/skills/b/SKILL.md: |
      ---
      name: b
      description: Does one thing.
      ---
      Steps. repo/.agents/skills/b/SKILL.md
    home/.claude/skills/c/SKILL.md: |
      ---
      name: c
      description: Does one thing.
      ---
      Steps. home/.claude/skills/c/SKILL.md
    repo/.opencode/skills/d/SKILL.md: |
      ---
      name: d
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/d/SKILL.md
  v1:
    skills:
      b: {path: repo/.agents/skills/b/SKILL.md, description: Does one thing., advertised: true}
      d: {path: repo/.opencode/skills/d/SKILL.md, description: Does one thing., advertised: true}
  v2:
    skills:
      b: {path: repo/.agents/skills/b/SKILL.md, description: Does one thing., advertised: true}
      d: {path: repo/.opencode/skills/d/SKILL.md, description: Does one thing., advertised: true}

disable-external-skills:
  env: {OPENCODE_DISABLE_EXTERNAL_SKILLS: '1'}
  files:
    repo/.claude/skills/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/.claude/skills/a/SKILL.md
    repo/.agents/skills/b/SKILL.md: |
      ---
      name: b
      description: Does one thing.
      ---
      Steps. repo/.agents/skills/b/SKILL.md
    home/.claude/skills/c/SKILL.md: |
      ---
      name: c
      description: Does one thing.
      ---
      Steps. home/.claude/skills/c/SKILL.md
    repo/.opencode/skills/d/SKILL.md: |
      ---
      name: d
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/d/SKILL.md
  v1: {skills: {d: {path: repo/.opencode/skills/d/SKILL.md, description: Does one thing., advertised: true}}}
  v2:
    skills:
      c: {path: home/.claude/skills/c/SKILL.md, description: Does one thing., advertised: true}
      a: {path: repo/.claude/skills/a/SKILL.md, description: Does one thing., advertised: true}
      b: {path: repo/.agents/skills/b/SKILL.md, description: Does one thing., advertised: true}
      d: {path: repo/.opencode/skills/d/SKILL.md, description: Does one thing., advertised: true}

disable-set-to-zero:
  env: {OPENCODE_DISABLE_CLAUDE_CODE_SKILLS: '0'}
  files:
    repo/.claude/skills/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/.claude/skills/a/SKILL.md
    repo/.agents/skills/b/SKILL.md: |
      ---
      name: b
      description: Does one thing.
      ---
      Steps. repo/.agents/skills/b/SKILL.md
    home/.claude/skills/c/SKILL.md: |
      ---
      name: c
      description: Does one thing.
      ---
      Steps. home/.claude/skills/c/SKILL.md
    repo/.opencode/skills/d/SKILL.md: |
      ---
      name: d
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/d/SKILL.md
  v1:
    skills:
      c: {path: home/.claude/skills/c/SKILL.md, description: Does one thing., advertised: true}
      a: {path: repo/.claude/skills/a/SKILL.md, description: Does one thing., advertised: true}
      b: {path: repo/.agents/skills/b/SKILL.md, description: Does one thing., advertised: true}
      d: {path: repo/.opencode/skills/d/SKILL.md, description: Does one thing., advertised: true}
  v2:
    skills:
      c: {path: home/.claude/skills/c/SKILL.md, description: Does one thing., advertised: true}
      a: {path: repo/.claude/skills/a/SKILL.md, description: Does one thing., advertised: true}
      b: {path: repo/.agents/skills/b/SKILL.md, description: Does one thing., advertised: true}
      d: {path: repo/.opencode/skills/d/SKILL.md, description: Does one thing., advertised: true}

config-dir-adds:
  env: {OPENCODE_CONFIG_DIR: '{root}/cfg'}
  files:
    home/.config/opencode/skills/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. home/.config/opencode/skills/a/SKILL.md
    cfg/skills/b/SKILL.md: |
      ---
      name: b
      description: Does one thing.
      ---
      Steps. cfg/skills/b/SKILL.md
    home/.agents/skills/c/SKILL.md: |
      ---
      name: c
      description: Does one thing.
      ---
      Steps. home/.agents/skills/c/SKILL.md
    home/.config/opencode/agents/d.md: "Text of home/.config/opencode/agents/d.md\n"
    cfg/agents/e.md: "Text of cfg/agents/e.md\n"
    repo/f.txt: "Text of repo/f.txt\n"
  v1:
    skills:
      c: {path: home/.agents/skills/c/SKILL.md, description: Does one thing., advertised: true}
      a: {path: home/.config/opencode/skills/a/SKILL.md, description: Does one thing., advertised: true}
      b: {path: cfg/skills/b/SKILL.md, description: Does one thing., advertised: true}
    agents:
      d: {mode: all, description: null, prompt: Text of home/.config/opencode/agents/d.md, permission: {}}
      e: {mode: all, description: null, prompt: Text of cfg/agents/e.md, permission: {}}
  v2:
    skills:
      c: {path: home/.agents/skills/c/SKILL.md, description: Does one thing., advertised: true}
      b: {path: cfg/skills/b/SKILL.md, description: Does one thing., advertised: true}
    agents: {e: {mode: primary, description: null, permissions: [], prompt: Text of cfg/agents/e.md}}

overrides-built-in:
  files:
    repo/.claude/skills/a/SKILL.md: |
      ---
      name: customize-opencode
      description: Does one thing.
      ---
      Steps. repo/.claude/skills/a/SKILL.md
  v1: {skills: {customize-opencode: {path: repo/.claude/skills/a/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {a: {path: repo/.claude/skills/a/SKILL.md, description: Does one thing., advertised: true}}}

flat-files:
  files:
    repo/.opencode/skills/flat.md: |
      ---
      name: other
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/flat.md
    repo/.opencode/skills/README.md: "Text of repo/.opencode/skills/README.md\n"
    repo/.claude/skills/notes.md: |
      ---
      description: Notes.
      ---
      Text of repo/.claude/skills/notes.md
    repo/.opencode/skills/deep/flat.md: |
      ---
      name: deep
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/deep/flat.md
  v1: {}
  v2:
    skills:
      notes: {path: repo/.claude/skills/notes.md, description: Notes., advertised: true}
      README: {path: repo/.opencode/skills/README.md, description: null, advertised: false}
      flat: {path: repo/.opencode/skills/flat.md, description: Does one thing., advertised: true}

depth-six-and-seven:
  files:
    repo/.opencode/skills/1/2/3/4/5/six/SKILL.md: |
      ---
      name: six
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/1/2/3/4/5/six/SKILL.md
    repo/.opencode/skills/1/2/3/4/5/6/seven/SKILL.md: |
      ---
      name: seven
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/1/2/3/4/5/6/seven/SKILL.md
  v1:
    skills:
      six: {path: repo/.opencode/skills/1/2/3/4/5/six/SKILL.md, description: Does one thing., advertised: true}
      seven: {path: repo/.opencode/skills/1/2/3/4/5/6/seven/SKILL.md, description: Does one thing., advertised: true}
  v2: {skills: {six: {path: repo/.opencode/skills/1/2/3/4/5/six/SKILL.md, description: Does one thing., advertised: true}}}

tool-folders:
  files:
    repo/.opencode/skills/venv/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/venv/a/SKILL.md
    repo/.opencode/skills/__pycache__/b/SKILL.md: |
      ---
      name: b
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/__pycache__/b/SKILL.md
    repo/.opencode/skills/node_modules/c/SKILL.md: |
      ---
      name: c
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/node_modules/c/SKILL.md
    repo/.opencode/skills/build/d/SKILL.md: |
      ---
      name: d
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/build/d/SKILL.md
  v1:
    skills:
      b: {path: repo/.opencode/skills/__pycache__/b/SKILL.md, description: Does one thing., advertised: true}
      d: {path: repo/.opencode/skills/build/d/SKILL.md, description: Does one thing., advertised: true}
      c: {path: repo/.opencode/skills/node_modules/c/SKILL.md, description: Does one thing., advertised: true}
      a: {path: repo/.opencode/skills/venv/a/SKILL.md, description: Does one thing., advertised: true}
  v2: {skills: {d: {path: repo/.opencode/skills/build/d/SKILL.md, description: Does one thing., advertised: true}}}

hidden-from-model:
  files:
    repo/.opencode/skills/a/SKILL.md: |
      ---
      name: a
      description: Manual.
      disable-model-invocation: true
      ---
      Text of repo/.opencode/skills/a/SKILL.md
    repo/.opencode/skills/b/SKILL.md: |
      ---
      name: b
      description: Manual.
      metadata:
        opencode/autoinvoke: false
      ---
      Text of repo/.opencode/skills/b/SKILL.md
  v1:
    skills:
      b: {path: repo/.opencode/skills/b/SKILL.md, description: Manual., advertised: true}
      a: {path: repo/.opencode/skills/a/SKILL.md, description: Manual., advertised: true}
  v2:
    skills:
      a: {path: repo/.opencode/skills/a/SKILL.md, description: Manual., advertised: false}
      b: {path: repo/.opencode/skills/b/SKILL.md, description: Manual., advertised: false}

link-to-own-folder:
  files:
    repo/.agents/skills/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/.agents/skills/a/SKILL.md
    repo/.agents/skills/b/again: {link: .}
  v1: {skills: {a: {path: repo/.agents/skills/a/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {a: {path: repo/.agents/skills/a/SKILL.md, description: Does one thing., advertised: true}}}

linked-root-holds-skill:
  files:
    repo/tools/x/SKILL.md: |
      ---
      name: x
      description: Does it.
      ---
      Text.
    repo/.claude/skills: {link: ../tools/x}
    repo/tools/y/SKILL.md: |
      ---
      name: y
      description: Does it.
      ---
      Text.
    repo/.opencode/skills: {link: ../tools/y}
  v1:
    skills:
      x: {path: repo/tools/x/SKILL.md, description: Does it., advertised: true}
      y: {path: repo/tools/y/SKILL.md, description: Does it., advertised: true}
  v2:
    skills:
      x: {path: repo/tools/x/SKILL.md, description: Does it., advertised: true}
      skills: {path: repo/tools/y/SKILL.md, description: Does it., advertised: true}

link-renames-folder:
  files:
    repo/tools/x/SKILL.md: |
      ---
      name: x
      description: Does it.
      ---
      Text.
    repo/.opencode/skills/other: {link: ../../tools/x}
  v1: {skills: {x: {path: repo/tools/x/SKILL.md, description: Does it., advertised: true}}}
  v2: {skills: {other: {path: repo/tools/x/SKILL.md, description: Does it., advertised: true}}}

root-skill-hides-the-rest:
  files:
    repo/.opencode/skills/SKILL.md: |
      ---
      name: top
      description: Does it.
      ---
      Text.
    repo/.opencode/skills/a/SKILL.md: |
      ---
      name: a
      description: Does it.
      ---
      Text.
    repo/.opencode/skills/flat.md: |
      ---
      name: flat
      description: Does it.
      ---
      Text.
  v1:
    skills:
      top: {path: repo/.opencode/skills/SKILL.md, description: Does it., advertised: true}
      a: {path: repo/.opencode/skills/a/SKILL.md, description: Does it., advertised: true}
  v2: {skills: {skills: {path: repo/.opencode/skills/SKILL.md, description: Does it., advertised: true}}}

file-is-a-folder:
  files:
    repo/.opencode/skills/a/SKILL.md/x.txt: "Text.\n"
    repo/.opencode/skills/a/b/SKILL.md: |
      ---
      name: b
      description: Does it.
      ---
      Text.
  v1: {skills: {b: {path: repo/.opencode/skills/a/b/SKILL.md, description: Does it., advertised: true}}}
  v2: {skills: {b: {path: repo/.opencode/skills/a/b/SKILL.md, description: Does it., advertised: true}}}

empty-name:
  files:
    repo/.opencode/skills/a/SKILL.md: |
      ---
      name: ""
      description: Does it.
      ---
      Text.
    repo/.opencode/skills/b/SKILL.md: |
      ---
      name: " b "
      description: Does it.
      ---
      Text.
  v1:
    skills:
      ' b ': {path: repo/.opencode/skills/b/SKILL.md, description: Does it., advertised: true}
      ? ''
      : {path: repo/.opencode/skills/a/SKILL.md, description: Does it., advertised: true}
  v2:
    skills:
      a: {path: repo/.opencode/skills/a/SKILL.md, description: Does it., advertised: true}
      b: {path: repo/.opencode/skills/b/SKILL.md, description: Does it., advertised: true}

config-path-is-a-skill:
  files:
    repo/opencode.json: '{"skills": {"paths": ["team/a", "."]}}'
    repo/team/a/SKILL.md: |
      ---
      name: a
      description: Does it.
      ---
      Text.
    repo/README.md: "Text.\n"
    repo/.hidden/b/SKILL.md: |
      ---
      name: b
      description: Does it.
      ---
      Text.
  v1: {skills: {a: {path: repo/team/a/SKILL.md, description: Does it., advertised: true}}}
  v2:
    skills:
      a: {path: repo/team/a/SKILL.md, description: Does it., advertised: true}
      README: {path: repo/README.md, description: null, advertised: false}

config-urls-keep-paths:
  files:
    repo/opencode.json: '{"skills": {"paths": ["team"]}}'
    repo/.opencode/opencode.json: '{"skills": {"urls": []}}'
    repo/team/a/SKILL.md: |
      ---
      name: a
      description: Does it.
      ---
      Text.
  v1: {skills: {a: {path: repo/team/a/SKILL.md, description: Does it., advertised: true}}}
  v2: {skills: {a: {path: repo/team/a/SKILL.md, description: Does it., advertised: true}}}

config-array-with-number:
  files:
    repo/opencode.json: '{"skills": ["team", 4]}'
    repo/team/a/SKILL.md: |
      ---
      name: a
      description: Does it.
      ---
      Text.
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {skills: {a: {path: repo/team/a/SKILL.md, description: Does it., advertised: true}}}

tool-switched-off:
  files:
    repo/opencode.json: '{"tools": {"skill": false}}'
    repo/.opencode/skills/a/SKILL.md: |
      ---
      name: a
      description: Does it.
      ---
      Text.
  v1: {skills: {a: {path: repo/.opencode/skills/a/SKILL.md, description: Does it., advertised: false}}}
  v2: {skills: {a: {path: repo/.opencode/skills/a/SKILL.md, description: Does it., advertised: false}}}

denied-then-allowed:
  files:
    repo/opencode.json: '{"permission": {"skill": {"*": "deny", "a?": "allow", "b *": "ask"}}}'
    repo/.opencode/skills/ab/SKILL.md: |
      ---
      name: ab
      description: Does it.
      ---
      Text.
    repo/.opencode/skills/b/SKILL.md: |
      ---
      name: b
      description: Does it.
      ---
      Text.
    repo/.opencode/skills/c/SKILL.md: |
      ---
      name: c
      description: Does it.
      ---
      Text.
  v1:
    skills:
      ab: {path: repo/.opencode/skills/ab/SKILL.md, description: Does it., advertised: true}
      c: {path: repo/.opencode/skills/c/SKILL.md, description: Does it., advertised: false}
      b: {path: repo/.opencode/skills/b/SKILL.md, description: Does it., advertised: true}
  v2:
    skills:
      ab: {path: repo/.opencode/skills/ab/SKILL.md, description: Does it., advertised: true}
      b: {path: repo/.opencode/skills/b/SKILL.md, description: Does it., advertised: true}
      c: {path: repo/.opencode/skills/c/SKILL.md, description: Does it., advertised: false}

autoinvoke-beats-manual:
  files:
    repo/.opencode/skills/a/SKILL.md: |
      ---
      name: a
      description: A.
      disable-model-invocation: "yes"
      ---
      Text.
    repo/.opencode/skills/b/SKILL.md: |
      ---
      name: b
      description: B.
      disable-model-invocation: true
      metadata:
        opencode/autoinvoke: "true"
      ---
      Text.
  v1:
    skills:
      a: {path: repo/.opencode/skills/a/SKILL.md, description: A., advertised: true}
      b: {path: repo/.opencode/skills/b/SKILL.md, description: B., advertised: true}
  v2:
    skills:
      a: {path: repo/.opencode/skills/a/SKILL.md, description: A., advertised: false}
      b: {path: repo/.opencode/skills/b/SKILL.md, description: B., advertised: true}

named-like-built-ins:
  files:
    repo/.opencode/skills/report/SKILL.md: |
      ---
      name: report
      description: Does it.
      ---
      Text.
    repo/.opencode/skills/init/SKILL.md: |
      ---
      name: init
      description: Does it.
      ---
      Text.
    repo/.opencode/commands/customize-opencode.md: "Text.\n"
  v1:
    skills:
      init: {path: repo/.opencode/skills/init/SKILL.md, description: Does it., advertised: true}
      report: {path: repo/.opencode/skills/report/SKILL.md, description: Does it., advertised: true}
    commands: {customize-opencode: {source: command, description: null, template: Text.}}
  v2:
    skills:
      report: {path: repo/.opencode/skills/report/SKILL.md, description: Does it., advertised: true}
      init: {path: repo/.opencode/skills/init/SKILL.md, description: Does it., advertised: true}
    commands: {customize-opencode: {source: command, description: null}}

repo-under-home:
  start: home/src/app
  git: [home/src/app]
  files:
    home/.claude/skills/a/SKILL.md: |
      ---
      name: a
      description: Does it.
      ---
      Text.
    home/.opencode/skills/b/SKILL.md: |
      ---
      name: b
      description: Does it.
      ---
      Text.
    home/src/.agents/skills/c/SKILL.md: |
      ---
      name: c
      description: Does it.
      ---
      Text.
    home/src/app/x: "Text.\n"
  v1:
    skills:
      a: {path: home/.claude/skills/a/SKILL.md, description: Does it., advertised: true}
      b: {path: home/.opencode/skills/b/SKILL.md, description: Does it., advertised: true}
  v2:
    skills:
      a: {path: home/.claude/skills/a/SKILL.md, description: Does it., advertised: true}
      c: {path: home/src/.agents/skills/c/SKILL.md, description: Does it., advertised: true}
      b: {path: home/.opencode/skills/b/SKILL.md, description: Does it., advertised: true}

permission-variable:
  env: {OPENCODE_PERMISSION: '{"skill":"deny"}'}
  files:
    repo/.opencode/skills/a/SKILL.md: |
      ---
      name: a
      description: Does it.
      ---
      Text.
  v1: {skills: {a: {path: repo/.opencode/skills/a/SKILL.md, description: Does it., advertised: false}}}
  v2: {skills: {a: {path: repo/.opencode/skills/a/SKILL.md, description: Does it., advertised: true}}}
