mixed-1:
  files:
    repo/d/x.md: "Text of repo/d/x.md\n"
    repo/a/y.md: "Text of repo/a/y.md\n"
    repo/a/b/z.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/z.md

      @../AGENTS.md

      `@z.md`
    repo/d/w.txt: |
      Text of repo/d/w.txt

      @../a/y.md

      (@../a/y.md)
    repo/a/b/AGENTS.md: |
      Text of repo/a/b/AGENTS.md

      `@../../d/x.md`

      @z.md
    repo/a/b/GEMINI.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/GEMINI.md
    repo/a/b/.codex/skills/r/SKILL.md: |
      ---
      name: p
      description: About repo/a/b/.codex/skills/r/SKILL.md
      ---
      Body.
    repo/a/b/.agents/skills/r/SKILL.md: |
      ---
      name: p
      description: About repo/a/b/.agents/skills/r/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/a/.claude/skills/r/SKILL.md
      x: a: b
      ---
      Body.
    repo/.agents/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/.agents/skills/r/SKILL.md
      ---
      Body.
    repo/a/b/.agents/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/b/.agents/skills/p/SKILL.md
      ---
      Body.
    repo/a/b/.github/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/b/.github/skills/p/SKILL.md
      ---
      Body.
  git: []
  claude: {}
  codex: {skills: {r: [repo/.agents/skills/r/SKILL.md]}}
  copilot: {skills: {r: [repo/.agents/skills/r/SKILL.md]}}

mixed-2:
  files:
    repo/d/x.md: |
      Text of repo/d/x.md

      - See @../AGENTS.md.

      **@x.md**
    repo/a/y.md: "Text of repo/a/y.md\n"
    repo/a/b/z.md: "Text of repo/a/b/z.md\n"
    repo/d/w.txt: |
      ---
      paths: src/**
      ---
      Text of repo/d/w.txt

      - See @../a/b/z.md.

      **@../a/AGENTS.md**
    repo/AGENTS.md: |
      ---
      paths: src/**
      ---
      Text of repo/AGENTS.md

      `@a/AGENTS.md`

      @AGENTS.md
    repo/.claude/AGENTS.md: |
      ---
      paths: src/**
      ---
      Text of repo/.claude/AGENTS.md

      - See @../a/b/z.md.
    repo/.github/instructions/i.instructions.md: "Text of repo/.github/instructions/i.instructions.md\n"
    repo/a/CLAUDE.local.md: "Text of repo/a/CLAUDE.local.md\n"
    repo/a/.github/instructions/i.instructions.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/.github/instructions/i.instructions.md

      `@../../../d/w.txt`
    repo/a/b/AGENTS.md: {link: ../../d/x.md}
    repo/a/b/.github/copilot-instructions.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/.github/copilot-instructions.md

      - See @../../y.md.

      (@../../y.md)
    repo/.agents/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/.agents/skills/p/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/a/.codex/skills/r/SKILL.md: |
      ---
      name: p
      description: About repo/a/.codex/skills/r/SKILL.md
      ---
      Body.
    repo/a/.agents/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/.agents/skills/p/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/a/.claude/skills/q/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/a/b/.github/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/a/b/.github/skills/q/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/a/.claude/skills/s/SKILL.md: |
      ---
      name: p
      description: About repo/a/.claude/skills/s/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/r/SKILL.md: |
      ---
      name: r
      ---
      Body.
    repo/a/b/.agents/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/a/b/.agents/skills/q/SKILL.md
      paths: a
      ---
      Body.
    repo/.claude/skills/r: {link: ../../lib/r}
    repo/lib/r/SKILL.md: |
      ---
      name: r
      description: About repo/lib/r/SKILL.md
      ---
      Body.
  claude: {instructions: [repo/.claude/AGENTS.md, repo/AGENTS.md, repo/a/b/z.md], skills: {r: [repo/lib/r/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.md], skills: {p: [repo/.agents/skills/p/SKILL.md]}}
  copilot: {instructions: [repo/.github/instructions/i.instructions.md, repo/AGENTS.md], skills: {r: [repo/lib/r/SKILL.md]}}

mixed-3:
  files:
    repo/d/x.md: |
      Text of repo/d/x.md

      (@../a/b/z.md)

      (@w.txt)
    repo/a/y.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/y.md

      (@b/z.md)
    repo/a/b/z.md: |
      Text of repo/a/b/z.md

      `@../y.md`
    repo/d/w.txt: |
      ---
      paths: src/**
      ---
      Text of repo/d/w.txt

      `@w.txt`

      (@../a/y.md)
    repo/.claude/CLAUDE.md: |
      ---
      paths: src/**
      ---
      Text of repo/.claude/CLAUDE.md

      (@../a/b/z.md)

      `@../AGENTS.md`
    repo/CLAUDE.local.md: |
      ---
      paths: src/**
      ---
      Text of repo/CLAUDE.local.md

      - See @a/b/z.md.
    repo/a/AGENTS.md: |
      Text of repo/a/AGENTS.md

      **@../AGENTS.md**

      **@b/z.md**
    repo/a/CLAUDE.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/CLAUDE.md

      - See @../AGENTS.md.
    repo/a/b/AGENTS.md: |
      Text of repo/a/b/AGENTS.md

      @../y.md
    repo/a/b/CLAUDE.md: "Text of repo/a/b/CLAUDE.md\n"
    repo/a/b/.github/instructions/i.instructions.md: |
      Text of repo/a/b/.github/instructions/i.instructions.md

      (@../../../y.md)
    repo/a/b/.agents/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/b/.agents/skills/p/SKILL.md
      ---
      Body.
    repo/.github/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/.github/skills/q/SKILL.md
      paths: a
      ---
      Body.
    repo/.codex/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/.codex/skills/p/SKILL.md
      ---
      Body.
    repo/.claude/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/.claude/skills/p/SKILL.md
      ---
      Body.
    repo/a/b/.claude/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/b/.claude/skills/p/SKILL.md
      ---
      Body.
    repo/a/b/.agents/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/a/b/.agents/skills/q/SKILL.md
      ---
      Body.
    repo/a/b/.claude/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/b/.claude/skills/s/SKILL.md
      ---
      Body.
    repo/.claude/skills/q/SKILL.md: |
      ---
      name: p
      description: About repo/.claude/skills/q/SKILL.md
      ---
      Body.
    repo/a/.codex/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/.codex/skills/p/SKILL.md
      disable-model-invocation: true
      ---
      Body.
  start: repo/a
  claude:
    instructions: [repo/.claude/CLAUDE.md, repo/CLAUDE.local.md, repo/a/CLAUDE.md, repo/a/b/z.md]
    skills: {p: [repo/.claude/skills/p/SKILL.md], q: [repo/.claude/skills/q/SKILL.md]}
  codex: {instructions: [repo/a/AGENTS.md], skills: {p: [repo/.codex/skills/p/SKILL.md, repo/a/.codex/skills/p/SKILL.md]}}
  copilot:
    instructions: [repo/a/AGENTS.md, repo/a/CLAUDE.md]
    skills: {p: [repo/.claude/skills/p/SKILL.md], q: [repo/.github/skills/q/SKILL.md]}

mixed-4:
  files:
    repo/d/x.md: |
      ---
      paths: src/**
      ---
      Text of repo/d/x.md

      (@../AGENTS.md)
    repo/a/y.md: |
      Text of repo/a/y.md

      @../d/x.md
    repo/a/b/z.md: ''
    repo/d/w.txt: ''
    repo/AGENTS.md: |
      ---
      paths: src/**
      ---
      Text of repo/AGENTS.md

      **@AGENTS.md**

      (@AGENTS.md)
    repo/GEMINI.md: |
      ---
      paths: src/**
      ---
      Text of repo/GEMINI.md

      - See @a/b/z.md.

      @a/b/z.md
    repo/.github/copilot-instructions.md: |
      Text of repo/.github/copilot-instructions.md

      **@../a/AGENTS.md**

      (@../a/AGENTS.md)
    repo/a/GEMINI.md: {link: ../d/w.txt}
    repo/a/b/CLAUDE.md: ''
    repo/a/b/GEMINI.md: |
      Text of repo/a/b/GEMINI.md

      @../../d/x.md
    repo/a/b/.github/skills/s: {link: ../../../../lib/s}
    repo/lib/s/SKILL.md: |
      ---
      name: s
      description: About repo/lib/s/SKILL.md
      ---
      Body.
    repo/a/.agents/skills/p: {link: ../../../lib/p}
    repo/lib/p/SKILL.md: |
      ---
      name: p
      description: About repo/lib/p/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/s: {link: ../../../lib/s}
    repo/a/.codex/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/.codex/skills/p/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/.codex/skills/q: {link: ../../lib/q}
    repo/lib/q/SKILL.md: |
      ---
      name: q
      description: About repo/lib/q/SKILL.md
      ---
      Body.
    repo/a/b/.claude/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/b/.claude/skills/p/SKILL.md
      x: a: b
      ---
      Body.
    repo/a/b/.codex/skills/r: {link: ../../../../lib/r}
    repo/lib/r/SKILL.md: |
      ---
      name: r
      description: About repo/lib/r/SKILL.md
      ---
      Body.
    repo/.github/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/.github/skills/r/SKILL.md
      paths: a
      ---
      Body.
  claude: {instructions: [repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.md], skills: {q: [repo/lib/q/SKILL.md]}}
  copilot:
    instructions: [repo/.github/copilot-instructions.md, repo/AGENTS.md, repo/GEMINI.md]
    skills: {r: [repo/.github/skills/r/SKILL.md]}

mixed-5:
  files:
    repo/d/x.md: |
      Text of repo/d/x.md

      **@x.md**

      **@../a/AGENTS.md**
    repo/a/y.md: |
      Text of repo/a/y.md

      - See @../AGENTS.md.

      `@AGENTS.md`
    repo/a/b/z.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/z.md
    repo/d/w.txt: "Text of repo/d/w.txt\n"
    repo/AGENTS.md: ''
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md

      (@d/w.txt)

      `@d/w.txt`
    repo/CLAUDE.local.md: "Text of repo/CLAUDE.local.md\n"
    repo/AGENTS.override.md: |
      Text of repo/AGENTS.override.md

      `@a/b/z.md`

      - See @a/b/z.md.
    repo/a/AGENTS.md: |
      Text of repo/a/AGENTS.md

      (@y.md)

      **@../d/x.md**
    repo/a/CLAUDE.local.md: |
      Text of repo/a/CLAUDE.local.md

      (@AGENTS.md)
    repo/a/b/AGENTS.md: |
      Text of repo/a/b/AGENTS.md

      - See @z.md.
    repo/a/b/GEMINI.md: |
      Text of repo/a/b/GEMINI.md

      @z.md
    repo/.codex/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/.codex/skills/r/SKILL.md
      ---
      Body.
    repo/a/b/.claude/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/b/.claude/skills/s/SKILL.md
      ---
      Body.
    repo/a/.agents/skills/s/SKILL.md: |
      ---
      name: p
      description: About repo/a/.agents/skills/s/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/a/.claude/skills/q/SKILL.md
      x: a: b
      ---
      Body.
    repo/a/.codex/skills/q/SKILL.md: |
      ---
      name: p
      description: About repo/a/.codex/skills/q/SKILL.md
      ---
      Body.
    repo/a/.agents/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/.agents/skills/p/SKILL.md
      ---
      Body.
    repo/.claude/skills/p: {link: ../../lib/p}
    repo/lib/p/SKILL.md: |
      ---
      name: p
      description: About repo/lib/p/SKILL.md
      ---
      Body.
    repo/a/b/.agents/skills/q/SKILL.md: |
      ---
      name: p
      description: About repo/a/b/.agents/skills/q/SKILL.md
      ---
      Body.
    repo/a/b/.agents/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/b/.agents/skills/s/SKILL.md
      ---
      Body.
  claude: {instructions: [repo/CLAUDE.local.md, repo/CLAUDE.md], skills: {p: [repo/lib/p/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.override.md], skills: {r: [repo/.codex/skills/r/SKILL.md]}}
  copilot: {instructions: [repo/CLAUDE.md, repo/d/w.txt], skills: {p: [repo/lib/p/SKILL.md]}}

mixed-6:
  files:
    repo/d/x.md: |
      Text of repo/d/x.md

      **@../a/y.md**
    repo/a/y.md: "Text of repo/a/y.md\n"
    repo/a/b/z.md: |
      Text of repo/a/b/z.md

      **@../../d/x.md**
    repo/d/w.txt: "Text of repo/d/w.txt\n"
    repo/.github/copilot-instructions.md: |
      Text of repo/.github/copilot-instructions.md

      (@../a/AGENTS.md)
    repo/a/CLAUDE.md: {link: ../d/w.txt}
    repo/a/.github/copilot-instructions.md: |
      Text of repo/a/.github/copilot-instructions.md

      **@../b/z.md**
    repo/a/b/CLAUDE.md: "Text of repo/a/b/CLAUDE.md\n"
    repo/a/b/CLAUDE.local.md: "Text of repo/a/b/CLAUDE.local.md\n"
    repo/a/b/GEMINI.md: |
      Text of repo/a/b/GEMINI.md

      **@../../AGENTS.md**

      @../AGENTS.md
    repo/a/b/.github/copilot-instructions.md: |
      Text of repo/a/b/.github/copilot-instructions.md

      (@../../../d/x.md)
    repo/.agents/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/.agents/skills/s/SKILL.md
      ---
      Body.
    repo/.github/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/.github/skills/p/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/a/.claude/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/a/.claude/skills/r/SKILL.md
      paths: a
      ---
      Body.
    repo/a/b/.codex/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/a/b/.codex/skills/r/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/a/b/.claude/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/a/b/.claude/skills/r/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/.claude/skills/r/SKILL.md: |
      ---
      name: r
      ---
      Told apart by this line.
    repo/a/.agents/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/a/.agents/skills/r/SKILL.md
      ---
      Body.
  start: repo/a/b
  claude: {instructions: [repo/a/b/CLAUDE.local.md, repo/a/b/CLAUDE.md, repo/d/w.txt], skills: {r: [repo/.claude/skills/r/SKILL.md]}}
  codex: {skills: {r: [repo/a/.agents/skills/r/SKILL.md, repo/a/b/.codex/skills/r/SKILL.md], s: [repo/.agents/skills/s/SKILL.md]}}
  copilot:
    instructions: [repo/.github/copilot-instructions.md, repo/a/.github/copilot-instructions.md, repo/a/b/.github/copilot-instructions.md, repo/a/b/CLAUDE.md, repo/a/b/GEMINI.md, repo/d/w.txt, repo/d/x.md]
    skills: {r: [repo/a/.agents/skills/r/SKILL.md], s: [repo/.agents/skills/s/SKILL.md]}

mixed-7:
  files:
    repo/d/x.md: "Text of repo/d/x.md\n"
    repo/a/y.md: |
      Text of repo/a/y.md

      **@../AGENTS.md**

      - See @AGENTS.md.
    repo/a/b/z.md: |
      Text of repo/a/b/z.md

      **@../y.md**

      (@../../AGENTS.md)
    repo/d/w.txt: "Text of repo/d/w.txt\n"
    repo/AGENTS.override.md: "Text of repo/AGENTS.override.md\n"
    repo/a/AGENTS.md: |
      Text of repo/a/AGENTS.md

      - See @../AGENTS.md.
    repo/a/b/AGENTS.override.md: |
      Text of repo/a/b/AGENTS.override.md

      - See @../../d/w.txt.

      (@../../d/x.md)
    repo/a/b/.claude/AGENTS.md: ''
    repo/.codex/skills/q/SKILL.md: |
      ---
      name: q
      ---
      Body.
    repo/a/.github/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/a/.github/skills/r/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/a/b/.github/skills/q: {link: ../../../../lib/q}
    repo/lib/q/SKILL.md: |
      ---
      name: q
      description: About repo/lib/q/SKILL.md
      ---
      Body.
    repo/a/b/.github/skills/s: {link: ../../../../lib/s}
    repo/lib/s/SKILL.md: |
      ---
      name: s
      description: About repo/lib/s/SKILL.md
      ---
      Body.
    repo/.claude/skills/s/SKILL.md: |
      ---
      name: s
      ---
      Body.
    repo/a/.github/skills/s/SKILL.md: |
      ---
      name: p
      description: About repo/a/.github/skills/s/SKILL.md
      ---
      Body.
    repo/a/.codex/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/.codex/skills/s/SKILL.md
      x: a: b
      ---
      Body.
    repo/.codex/skills/p/SKILL.md: |
      ---
      name: p
      ---
      Body.
    repo/.claude/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/.claude/skills/q/SKILL.md
      disable-model-invocation: true
      ---
      Body.
  claude: {skills: {s: [repo/.claude/skills/s/SKILL.md]}}
  codex: {instructions: [repo/AGENTS.override.md]}
  copilot: {skills: {s: [repo/.claude/skills/s/SKILL.md]}}

mixed-8:
  files:
    repo/d/x.md: "Text of repo/d/x.md\n"
    repo/a/y.md: |
      Text of repo/a/y.md

      @AGENTS.md

      - See @../AGENTS.md.
    repo/a/b/z.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/z.md

      `@../AGENTS.md`
    repo/d/w.txt: |
      Text of repo/d/w.txt

      - See @../a/y.md.
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: |
      ---
      paths: src/**
      ---
      Text of repo/CLAUDE.md

      `@a/b/z.md`
    repo/CLAUDE.local.md: "Text of repo/CLAUDE.local.md\n"
    repo/.github/copilot-instructions.md: |
      Text of repo/.github/copilot-instructions.md

      - See @../AGENTS.md.
    repo/.claude/AGENTS.md: |
      Text of repo/.claude/AGENTS.md

      (@../a/b/z.md)

      **@../d/w.txt**
    repo/a/AGENTS.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/AGENTS.md

      `@../d/x.md`

      @b/z.md
    repo/a/CLAUDE.md: "Text of repo/a/CLAUDE.md\n"
    repo/a/AGENTS.override.md: |
      Text of repo/a/AGENTS.override.md

      (@../d/w.txt)

      `@b/z.md`
    repo/a/b/CLAUDE.md: "Text of repo/a/b/CLAUDE.md\n"
    repo/a/b/AGENTS.override.md: "Text of repo/a/b/AGENTS.override.md\n"
    repo/a/b/GEMINI.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/GEMINI.md
    repo/a/.agents/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/a/.agents/skills/q/SKILL.md
      x: a: b
      ---
      Body.
    repo/a/.claude/skills/s: {link: ../../../lib/s}
    repo/lib/s/SKILL.md: |
      ---
      name: s
      description: About repo/lib/s/SKILL.md
      ---
      Body.
    repo/a/b/.codex/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/b/.codex/skills/s/SKILL.md
      paths: a
      ---
      Body.
    repo/a/.github/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/.github/skills/s/SKILL.md
      ---
      Body.
    repo/.agents/skills/p: {link: ../../lib/p}
    repo/lib/p/SKILL.md: |
      ---
      name: p
      description: About repo/lib/p/SKILL.md
      ---
      Body.
    repo/.github/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/.github/skills/q/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/r: {link: ../../../lib/r}
    repo/lib/r/SKILL.md: |
      ---
      name: r
      description: About repo/lib/r/SKILL.md
      ---
      Body.
    repo/a/b/.codex/skills/r/SKILL.md: |
      ---
      name: r
      ---
      Body.
  start: repo/a/b
  claude:
    instructions: [repo/CLAUDE.local.md, repo/CLAUDE.md, repo/a/CLAUDE.md, repo/a/b/CLAUDE.md]
    skills: {r: [repo/lib/r/SKILL.md], s: [repo/lib/s/SKILL.md]}
  codex:
    instructions: [repo/AGENTS.md, repo/a/AGENTS.override.md, repo/a/b/AGENTS.override.md]
    skills: {p: [repo/lib/p/SKILL.md], q: [repo/a/.agents/skills/q/SKILL.md], s: [repo/a/b/.codex/skills/s/SKILL.md]}
  copilot:
    instructions: [repo/.github/copilot-instructions.md, repo/AGENTS.md, repo/CLAUDE.md, repo/a/AGENTS.md, repo/a/CLAUDE.md, repo/a/b/CLAUDE.md, repo/a/b/GEMINI.md, repo/a/b/z.md]
    skills:
      p: [repo/lib/p/SKILL.md]
      q: [repo/.github/skills/q/SKILL.md]
      r: [repo/lib/r/SKILL.md]
      s: [repo/a/.github/skills/s/SKILL.md]

mixed-9:
  files:
    repo/d/x.md: |
      Text of repo/d/x.md

      - See @../a/AGENTS.md.

      @../a/AGENTS.md
    repo/a/y.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/y.md

      - See @y.md.

      (@../AGENTS.md)
    repo/a/b/z.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/z.md

      (@z.md)
    repo/d/w.txt: |
      ---
      paths: src/**
      ---
      Text of repo/d/w.txt
    repo/AGENTS.md: ''
    repo/.claude/CLAUDE.md: |
      Text of repo/.claude/CLAUDE.md

      **@../d/w.txt**

      `@../a/AGENTS.md`
    repo/AGENTS.override.md: "Text of repo/AGENTS.override.md\n"
    repo/a/AGENTS.md: |
      Text of repo/a/AGENTS.md

      @AGENTS.md

      (@y.md)
    repo/a/AGENTS.override.md: |
      Text of repo/a/AGENTS.override.md

      **@y.md**
    repo/a/.github/copilot-instructions.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/.github/copilot-instructions.md

      `@../b/z.md`
    repo/a/b/AGENTS.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/AGENTS.md
    repo/a/b/CLAUDE.md: "Text of repo/a/b/CLAUDE.md\n"
    repo/a/b/AGENTS.override.md: "Text of repo/a/b/AGENTS.override.md\n"
    repo/a/.claude/skills/q: {link: ../../../lib/q}
    repo/lib/q/SKILL.md: |
      ---
      name: q
      description: About repo/lib/q/SKILL.md
      ---
      Body.
    repo/a/.agents/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/.agents/skills/s/SKILL.md
      ---
      Body.
    repo/a/.github/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/a/.github/skills/q/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/p: {link: ../../../lib/p}
    repo/lib/p/SKILL.md: |
      ---
      name: p
      description: About repo/lib/p/SKILL.md
      ---
      Body.
    repo/a/b/.codex/skills/p: {link: ../../../../lib/p}
    repo/a/b/.agents/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/b/.agents/skills/s/SKILL.md
      ---
      Body.
    repo/.agents/skills/q/SKILL.md: |
      ---
      name: q
      ---
      Body.
    repo/a/.codex/skills/r: {link: ../../../lib/r}
    repo/lib/r/SKILL.md: |
      ---
      name: r
      description: About repo/lib/r/SKILL.md
      ---
      Body.
  start: repo/a
  git: []
  claude: {instructions: [repo/.claude/CLAUDE.md], skills: {p: [repo/lib/p/SKILL.md], q: [repo/lib/q/SKILL.md]}}
  codex: {instructions: [repo/a/AGENTS.override.md], skills: {r: [repo/lib/r/SKILL.md], s: [repo/a/.agents/skills/s/SKILL.md]}}
  copilot:
    instructions: [repo/a/.github/copilot-instructions.md, repo/a/AGENTS.md, repo/a/y.md]
    skills: {p: [repo/lib/p/SKILL.md], q: [repo/a/.github/skills/q/SKILL.md], s: [repo/a/.agents/skills/s/SKILL.md]}

mixed-10:
  files:
    repo/d/x.md: |
      Text of repo/d/x.md

      **@../a/b/z.md**
    repo/a/y.md: |
      Text of repo/a/y.md

      @../AGENTS.md

      @../AGENTS.md
    repo/a/b/z.md: "Text of repo/a/b/z.md\n"
    repo/d/w.txt: |
      Text of repo/d/w.txt

      @x.md

      (@../a/y.md)
    repo/AGENTS.md: |
      Text of repo/AGENTS.md

      @d/x.md
    repo/.claude/CLAUDE.md: {link: ../d/x.md}
    repo/AGENTS.override.md: |
      ---
      paths: src/**
      ---
      Text of repo/AGENTS.override.md

      - See @AGENTS.md.

      @AGENTS.md
    repo/.claude/rules/r.md: ''
    repo/a/AGENTS.md: "Text of repo/a/AGENTS.md\n"
    repo/a/GEMINI.md: "Text of repo/a/GEMINI.md\n"
    repo/a/.claude/rules/r.md: |
      Text of repo/a/.claude/rules/r.md

      **@../../../d/w.txt**

      (@../../../d/x.md)
    repo/a/b/AGENTS.md: {link: ../../d/w.txt}
    repo/a/b/AGENTS.override.md: "Text of repo/a/b/AGENTS.override.md\n"
    repo/a/b/.github/instructions/i.instructions.md: |
      Text of repo/a/b/.github/instructions/i.instructions.md

      **@../../../../d/w.txt**

      (@../../../AGENTS.md)
    repo/a/.claude/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/.claude/skills/p/SKILL.md
      ---
      Body.
    repo/a/.agents/skills/r/SKILL.md: |
      ---
      name: p
      description: About repo/a/.agents/skills/r/SKILL.md
      ---
      Body.
    repo/a/.codex/skills/p: {link: ../../../lib/p}
    repo/lib/p/SKILL.md: |
      ---
      name: p
      description: About repo/lib/p/SKILL.md
      ---
      Body.
    repo/.agents/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/.agents/skills/p/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/a/b/.claude/skills/p: {link: ../../../../lib/p}
    repo/a/.codex/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/.codex/skills/s/SKILL.md
      ---
      Body.
    repo/a/.agents/skills/p: {link: ../../../lib/p}
    repo/a/b/.codex/skills/s/SKILL.md: |
      ---
      name: p
      description: About repo/a/b/.codex/skills/s/SKILL.md
      ---
      Body.
  claude: {instructions: [repo/a/b/z.md, repo/d/x.md]}
  codex: {instructions: [repo/AGENTS.override.md], skills: {p: [repo/.agents/skills/p/SKILL.md]}}
  copilot: {instructions: [repo/AGENTS.md, repo/d/x.md]}

mixed-11:
  files:
    repo/d/x.md: |
      Text of repo/d/x.md

      **@../a/y.md**

      **@w.txt**
    repo/a/y.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/y.md

      @../d/w.txt
    repo/a/b/z.md: "Text of repo/a/b/z.md\n"
    repo/d/w.txt: "Text of repo/d/w.txt\n"
    repo/AGENTS.md: ''
    repo/.claude/rules/r.md: |
      Text of repo/.claude/rules/r.md

      @../../a/y.md

      `@../../a/AGENTS.md`
    repo/a/AGENTS.md: "Text of repo/a/AGENTS.md\n"
    repo/a/CLAUDE.local.md: |
      Text of repo/a/CLAUDE.local.md

      - See @y.md.
    repo/a/b/.claude/CLAUDE.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/.claude/CLAUDE.md

      `@../../y.md`
    repo/a/b/.claude/rules/r.md: |
      Text of repo/a/b/.claude/rules/r.md

      (@../../../y.md)

      @../../z.md
    repo/a/b/.claude/AGENTS.md: |
      Text of repo/a/b/.claude/AGENTS.md

      - See @../../y.md.

      `@../z.md`
    repo/a/b/.github/instructions/i.instructions.md: "Text of repo/a/b/.github/instructions/i.instructions.md\n"
    repo/a/.codex/skills/p: {link: ../../../lib/p}
    repo/lib/p/SKILL.md: |
      ---
      name: p
      description: About repo/lib/p/SKILL.md
      ---
      Body.
    repo/a/.github/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/a/.github/skills/r/SKILL.md
      x: a: b
      ---
      Body.
    repo/a/b/.agents/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/b/.agents/skills/s/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/a/b/.github/skills/s: {link: ../../../../lib/s}
    repo/lib/s/SKILL.md: |
      ---
      name: s
      description: About repo/lib/s/SKILL.md
      ---
      Body.
    repo/.github/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/.github/skills/s/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/a/.agents/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/.agents/skills/s/SKILL.md
      ---
      Body.
    repo/.claude/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/.claude/skills/s/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/p: {link: ../../../lib/p}
  start: repo/a/b
  claude:
    instructions: [repo/.claude/rules/r.md, repo/a/CLAUDE.local.md, repo/a/b/.claude/CLAUDE.md, repo/a/b/.claude/rules/r.md, repo/a/b/z.md]
    skills: {p: [repo/lib/p/SKILL.md], s: [repo/.claude/skills/s/SKILL.md]}
  codex:
    instructions: [repo/a/AGENTS.md]
    skills: {p: [repo/lib/p/SKILL.md], s: [repo/a/.agents/skills/s/SKILL.md, repo/a/b/.agents/skills/s/SKILL.md]}
  copilot:
    instructions: [repo/.claude/rules/r.md, repo/a/AGENTS.md, repo/a/b/.claude/rules/r.md, repo/a/b/.github/instructions/i.instructions.md]
    skills: {p: [repo/lib/p/SKILL.md], s: [repo/lib/s/SKILL.md]}

mixed-12:
  files:
    repo/d/x.md: |
      Text of repo/d/x.md

      @w.txt
    repo/a/y.md: ''
    repo/a/b/z.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/z.md

      @../../d/w.txt

      **@z.md**
    repo/d/w.txt: "Text of repo/d/w.txt\n"
    repo/AGENTS.md: ''
    repo/a/AGENTS.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/AGENTS.md
    repo/a/.claude/CLAUDE.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/.claude/CLAUDE.md
    repo/a/GEMINI.md: "Text of repo/a/GEMINI.md\n"
    repo/a/b/AGENTS.md: ''
    repo/a/b/CLAUDE.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/CLAUDE.md

      `@../../AGENTS.md`
    repo/a/b/CLAUDE.local.md: {link: ../../d/w.txt}
    repo/a/b/.github/copilot-instructions.md: ''
    repo/a/.claude/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/a/.claude/skills/r/SKILL.md
      ---
      Body.
    repo/.agents/skills/s: {link: ../../lib/s}
    repo/lib/s/SKILL.md: |
      ---
      name: s
      description: About repo/lib/s/SKILL.md
      ---
      Body.
    repo/.claude/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/.claude/skills/p/SKILL.md
      x: a: b
      ---
      Body.
    repo/a/b/.agents/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/a/b/.agents/skills/q/SKILL.md
      ---
      Body.
    repo/a/.github/skills/q: {link: ../../../lib/q}
    repo/lib/q/SKILL.md: |
      ---
      name: q
      description: About repo/lib/q/SKILL.md
      ---
      Body.
    repo/.claude/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/.claude/skills/s/SKILL.md
      paths: a
      ---
      Body.
    repo/.agents/skills/r: {link: ../../lib/r}
    repo/lib/r/SKILL.md: |
      ---
      name: r
      description: About repo/lib/r/SKILL.md
      ---
      Body.
    repo/.agents/skills/p: {link: ../../lib/p}
    repo/lib/p/SKILL.md: |
      ---
      name: p
      description: About repo/lib/p/SKILL.md
      ---
      Body.
    repo/.codex/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/.codex/skills/r/SKILL.md
      x: a: b
      ---
      Body.
  claude: {skills: {p: [repo/.claude/skills/p/SKILL.md]}}
  codex: {skills: {p: [repo/lib/p/SKILL.md], r: [repo/.codex/skills/r/SKILL.md, repo/lib/r/SKILL.md], s: [repo/lib/s/SKILL.md]}}
  copilot: {skills: {p: [repo/lib/p/SKILL.md], r: [repo/lib/r/SKILL.md], s: [repo/lib/s/SKILL.md]}}

mixed-13:
  files:
    repo/d/x.md: ''
    repo/a/y.md: |
      Text of repo/a/y.md

      **@AGENTS.md**

      (@y.md)
    repo/a/b/z.md: |
      Text of repo/a/b/z.md

      - See @../AGENTS.md.

      @../../AGENTS.md
    repo/d/w.txt: |
      ---
      paths: src/**
      ---
      Text of repo/d/w.txt

      (@../AGENTS.md)
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.local.md: |
      Text of repo/CLAUDE.local.md

      **@d/w.txt**
    repo/AGENTS.override.md: "Text of repo/AGENTS.override.md\n"
    repo/a/AGENTS.md: |
      Text of repo/a/AGENTS.md

      **@AGENTS.md**
    repo/a/.claude/CLAUDE.md: "Text of repo/a/.claude/CLAUDE.md\n"
    repo/a/AGENTS.override.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/AGENTS.override.md
    repo/a/.github/copilot-instructions.md: |
      Text of repo/a/.github/copilot-instructions.md

      `@../../d/x.md`

      `@../y.md`
    repo/a/.claude/AGENTS.md: |
      Text of repo/a/.claude/AGENTS.md

      - See @../y.md.

      @../../d/w.txt
    repo/a/b/AGENTS.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/AGENTS.md

      `@z.md`
    repo/a/b/CLAUDE.local.md: |
      Text of repo/a/b/CLAUDE.local.md

      `@z.md`

      - See @z.md.
    repo/a/b/AGENTS.override.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/AGENTS.override.md

      `@../y.md`

      - See @../../AGENTS.md.
    repo/a/b/.claude/rules/r.md: "Text of repo/a/b/.claude/rules/r.md\n"
    repo/a/b/.agents/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/a/b/.agents/skills/q/SKILL.md
      ---
      Body.
    repo/a/.agents/skills/r: {link: ../../../lib/r}
    repo/lib/r/SKILL.md: |
      ---
      name: r
      description: About repo/lib/r/SKILL.md
      ---
      Body.
    repo/a/b/.claude/skills/p: {link: ../../../../lib/p}
    repo/lib/p/SKILL.md: |
      ---
      name: p
      description: About repo/lib/p/SKILL.md
      ---
      Body.
    repo/a/.agents/skills/p: {link: ../../../lib/p}
    repo/a/b/.codex/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/a/b/.codex/skills/r/SKILL.md
      ---
      Body.
    repo/a/.codex/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/.codex/skills/s/SKILL.md
      x: a: b
      ---
      Body.
    repo/a/.codex/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/a/.codex/skills/q/SKILL.md
      ---
      Body.
    repo/a/.github/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/a/.github/skills/r/SKILL.md
      ---
      Body.
  claude: {instructions: [repo/CLAUDE.local.md, repo/d/w.txt]}
  codex: {instructions: [repo/AGENTS.override.md]}
  copilot: {instructions: [repo/AGENTS.md]}

mixed-14:
  files:
    repo/d/x.md: |
      ---
      paths: src/**
      ---
      Text of repo/d/x.md

      **@../AGENTS.md**

      **@w.txt**
    repo/a/y.md: ''
    repo/a/b/z.md: |
      Text of repo/a/b/z.md

      `@../AGENTS.md`

      (@../../d/w.txt)
    repo/d/w.txt: |
      ---
      paths: src/**
      ---
      Text of repo/d/w.txt

      `@../a/AGENTS.md`

      - See @../a/b/z.md.
    repo/AGENTS.md: ''
    repo/.github/copilot-instructions.md: |
      Text of repo/.github/copilot-instructions.md

      `@../a/b/z.md`
    repo/.github/instructions/i.instructions.md: |
      ---
      paths: src/**
      ---
      Text of repo/.github/instructions/i.instructions.md
    repo/a/AGENTS.md: |
      Text of repo/a/AGENTS.md

      - See @y.md.

      **@y.md**
    repo/a/.github/copilot-instructions.md: {link: ../../d/w.txt}
    repo/a/.claude/AGENTS.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/.claude/AGENTS.md

      @../../d/w.txt
    repo/.agents/skills/s: {link: ../../lib/s}
    repo/lib/s/SKILL.md: |
      ---
      name: s
      description: About repo/lib/s/SKILL.md
      ---
      Body.
    repo/a/b/.codex/skills/s: {link: ../../../../lib/s}
    repo/.codex/skills/r/SKILL.md: |
      ---
      name: r
      ---
      Body.
    repo/a/b/.agents/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/a/b/.agents/skills/q/SKILL.md
      ---
      Body.
    repo/a/b/.claude/skills/p/SKILL.md: |
      ---
      name: p
      ---
      Body.
    repo/.claude/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/.claude/skills/q/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/.claude/skills/p/SKILL.md
      paths: a
      ---
      Body.
  start: repo/a
  claude: {instructions: [repo/a/.claude/AGENTS.md, repo/a/AGENTS.md], skills: {q: [repo/.claude/skills/q/SKILL.md]}}
  codex: {instructions: [repo/a/AGENTS.md], skills: {s: [repo/lib/s/SKILL.md]}}
  copilot:
    instructions: [repo/.github/copilot-instructions.md, repo/a/AGENTS.md, repo/d/w.txt]
    skills: {p: [repo/a/.claude/skills/p/SKILL.md], q: [repo/.claude/skills/q/SKILL.md], s: [repo/lib/s/SKILL.md]}

mixed-15:
  files:
    repo/d/x.md: |
      ---
      paths: src/**
      ---
      Text of repo/d/x.md

      @w.txt

      @../a/AGENTS.md
    repo/a/y.md: "Text of repo/a/y.md\n"
    repo/a/b/z.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/z.md

      - See @z.md.

      `@../AGENTS.md`
    repo/d/w.txt: ''
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/a/AGENTS.md: ''
    repo/a/.claude/CLAUDE.md: |
      Text of repo/a/.claude/CLAUDE.md

      @../../d/x.md
    repo/a/.github/instructions/i.instructions.md: ''
    repo/a/b/AGENTS.md: |
      Text of repo/a/b/AGENTS.md

      `@../../d/w.txt`
    repo/a/b/.claude/CLAUDE.md: ''
    repo/a/b/AGENTS.override.md: |
      Text of repo/a/b/AGENTS.override.md

      `@../../AGENTS.md`
    repo/a/b/.github/copilot-instructions.md: |
      Text of repo/a/b/.github/copilot-instructions.md

      `@../../../AGENTS.md`
    repo/a/.github/skills/q: {link: ../../../lib/q}
    repo/lib/q/SKILL.md: |
      ---
      name: q
      description: About repo/lib/q/SKILL.md
      ---
      Body.
    repo/a/.codex/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/a/.codex/skills/q/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/s/SKILL.md: |
      ---
      name: p
      description: About repo/a/.claude/skills/s/SKILL.md
      ---
      Body.
    repo/a/.codex/skills/r/SKILL.md: |
      ---
      name: p
      description: About repo/a/.codex/skills/r/SKILL.md
      ---
      Body.
    repo/.github/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/.github/skills/q/SKILL.md
      ---
      Body.
    repo/.claude/skills/s: {link: ../../lib/s}
    repo/lib/s/SKILL.md: |
      ---
      name: s
      description: About repo/lib/s/SKILL.md
      ---
      Body.
    repo/.codex/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/.codex/skills/p/SKILL.md
      paths: a
      ---
      Body.
    repo/a/.claude/skills/r: {link: ../../../lib/r}
    repo/lib/r/SKILL.md: |
      ---
      name: r
      description: About repo/lib/r/SKILL.md
      ---
      Body.
    repo/.claude/skills/q: {link: ../../lib/q}
  start: repo/a/b
  claude:
    instructions: [repo/a/.claude/CLAUDE.md]
    skills: {q: [repo/lib/q/SKILL.md], r: [repo/lib/r/SKILL.md], s: [repo/a/.claude/skills/s/SKILL.md]}
  codex:
    instructions: [repo/AGENTS.md, repo/a/b/AGENTS.override.md]
    skills: {p: [repo/.codex/skills/p/SKILL.md, repo/a/.codex/skills/r/SKILL.md], q: [repo/a/.codex/skills/q/SKILL.md]}
  copilot:
    instructions: [repo/AGENTS.md, repo/a/.claude/CLAUDE.md, repo/a/b/.github/copilot-instructions.md, repo/a/b/AGENTS.md, repo/d/x.md]
    skills: {p: [repo/a/.claude/skills/s/SKILL.md], q: [repo/lib/q/SKILL.md], r: [repo/lib/r/SKILL.md], s: [repo/lib/s/SKILL.md]}

mixed-16:
  files:
    repo/d/x.md: |
      ---
      paths: src/**
      ---
      Text of repo/d/x.md
    repo/a/y.md: "Text of repo/a/y.md\n"
    repo/a/b/z.md: ''
    repo/d/w.txt: ''
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md

      (@AGENTS.md)
    repo/CLAUDE.local.md: ''
    repo/GEMINI.md: |
      Text of repo/GEMINI.md

      @d/x.md
    repo/a/AGENTS.md: |
      Text of repo/a/AGENTS.md

      (@y.md)
    repo/a/b/GEMINI.md: ''
    repo/.agents/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/.agents/skills/r/SKILL.md
      ---
      Body.
    repo/a/.github/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/a/.github/skills/r/SKILL.md
      x: a: b
      ---
      Body.
    repo/a/.github/skills/p: {link: ../../../lib/p}
    repo/lib/p/SKILL.md: |
      ---
      name: p
      description: About repo/lib/p/SKILL.md
      ---
      Body.
    repo/a/.github/skills/s: {link: ../../../lib/s}
    repo/lib/s/SKILL.md: |
      ---
      name: s
      description: About repo/lib/s/SKILL.md
      ---
      Body.
    repo/a/b/.claude/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/a/b/.claude/skills/r/SKILL.md
      ---
      Body.
    repo/.codex/skills/s: {link: ../../lib/s}
    repo/a/b/.github/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/b/.github/skills/s/SKILL.md
      x: a: b
      ---
      Body.
    repo/a/b/.claude/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/b/.claude/skills/p/SKILL.md
      ---
      Body.
    repo/.github/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/.github/skills/s/SKILL.md
      disable-model-invocation: true
      ---
      Body.
  claude: {instructions: [repo/CLAUDE.md]}
  codex: {skills: {r: [repo/.agents/skills/r/SKILL.md], s: [repo/lib/s/SKILL.md]}}
  copilot: {instructions: [repo/CLAUDE.md, repo/GEMINI.md], skills: {r: [repo/.agents/skills/r/SKILL.md]}}

mixed-17:
  files:
    repo/d/x.md: |
      Text of repo/d/x.md

      @../a/b/z.md

      @x.md
    repo/a/y.md: |
      Text of repo/a/y.md

      - See @b/z.md.
    repo/a/b/z.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/z.md

      @../y.md
    repo/d/w.txt: |
      Text of repo/d/w.txt

      `@x.md`
    repo/AGENTS.md: |
      ---
      paths: src/**
      ---
      Text of repo/AGENTS.md

      @AGENTS.md

      (@d/x.md)
    repo/.claude/AGENTS.md: "Text of repo/.claude/AGENTS.md\n"
    repo/a/AGENTS.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/AGENTS.md

      @AGENTS.md
    repo/a/CLAUDE.md: {link: ../d/w.txt}
    repo/a/b/AGENTS.md: |
      Text of repo/a/b/AGENTS.md

      (@../../d/w.txt)
    repo/.codex/skills/p: {link: ../../lib/p}
    repo/lib/p/SKILL.md: |
      ---
      name: p
      description: About repo/lib/p/SKILL.md
      ---
      Body.
    repo/a/b/.claude/skills/p: {link: ../../../../lib/p}
    repo/a/b/.claude/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/b/.claude/skills/s/SKILL.md
      ---
      Body.
    repo/a/.agents/skills/p/SKILL.md: |
      ---
      name: p
      ---
      Body.
    repo/.agents/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/.agents/skills/r/SKILL.md
      ---
      Body.
    repo/.claude/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/.claude/skills/q/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/a/.claude/skills/s/SKILL.md: |
      ---
      name: s
      ---
      Body.
    repo/a/.codex/skills/s: {link: ../../../lib/s}
    repo/lib/s/SKILL.md: |
      ---
      name: s
      description: About repo/lib/s/SKILL.md
      ---
      Body.
    repo/a/b/.agents/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/b/.agents/skills/p/SKILL.md
      disable-model-invocation: true
      ---
      Body.
  start: repo/a/b
  git: []
  claude: {instructions: [repo/d/w.txt], skills: {p: [repo/lib/p/SKILL.md], s: [repo/a/b/.claude/skills/s/SKILL.md]}}
  codex: {instructions: [repo/a/b/AGENTS.md], skills: {p: [repo/a/b/.agents/skills/p/SKILL.md]}}
  copilot: {instructions: [repo/a/b/AGENTS.md], skills: {r: [repo/.agents/skills/r/SKILL.md], s: [repo/a/b/.claude/skills/s/SKILL.md]}}

mixed-18:
  files:
    repo/d/x.md: ''
    repo/a/y.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/y.md

      (@y.md)

      `@AGENTS.md`
    repo/a/b/z.md: |
      Text of repo/a/b/z.md

      **@../AGENTS.md**
    repo/d/w.txt: ''
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/.claude/rules/r.md: |
      Text of repo/.claude/rules/r.md

      @../../AGENTS.md

      - See @../../d/x.md.
    repo/.claude/AGENTS.md: |
      Text of repo/.claude/AGENTS.md

      **@../d/x.md**

      **@../d/x.md**
    repo/a/.claude/AGENTS.md: |
      Text of repo/a/.claude/AGENTS.md

      (@../AGENTS.md)

      (@../AGENTS.md)
    repo/a/b/CLAUDE.md: |
      Text of repo/a/b/CLAUDE.md

      **@z.md**

      **@../y.md**
    repo/.codex/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/.codex/skills/r/SKILL.md
      ---
      Body.
    repo/.github/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/.github/skills/r/SKILL.md
      x: a: b
      ---
      Body.
    repo/a/b/.agents/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/b/.agents/skills/p/SKILL.md
      ---
      Body.
    repo/.agents/skills/s/SKILL.md: |
      ---
      name: s
      ---
      Body.
    repo/.claude/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/.claude/skills/r/SKILL.md
      ---
      Body.
    repo/a/.codex/skills/r: {link: ../../../lib/r}
    repo/lib/r/SKILL.md: |
      ---
      name: r
      description: About repo/lib/r/SKILL.md
      ---
      Body.
    repo/.codex/skills/s/SKILL.md: |
      ---
      name: s
      ---
      Body.
    repo/a/.claude/skills/s/SKILL.md: |
      ---
      name: p
      description: About repo/a/.claude/skills/s/SKILL.md
      ---
      Body.
  start: repo/a/b
  claude:
    instructions: [repo/.claude/rules/r.md, repo/a/b/CLAUDE.md, repo/a/b/z.md]
    skills: {r: [repo/.claude/skills/r/SKILL.md], s: [repo/a/.claude/skills/s/SKILL.md]}
  codex:
    instructions: [repo/AGENTS.md]
    skills: {p: [repo/a/b/.agents/skills/p/SKILL.md], r: [repo/.codex/skills/r/SKILL.md, repo/lib/r/SKILL.md]}
  copilot:
    instructions: [repo/.claude/rules/r.md, repo/AGENTS.md, repo/a/b/CLAUDE.md]
    skills: {p: [repo/a/b/.agents/skills/p/SKILL.md], r: [repo/.claude/skills/r/SKILL.md], s: [repo/.agents/skills/s/SKILL.md]}

mixed-19:
  files:
    repo/d/x.md: |
      Text of repo/d/x.md

      (@w.txt)
    repo/a/y.md: |
      Text of repo/a/y.md

      `@AGENTS.md`
    repo/a/b/z.md: |
      Text of repo/a/b/z.md

      - See @../y.md.
    repo/d/w.txt: ''
    repo/AGENTS.md: |
      ---
      paths: src/**
      ---
      Text of repo/AGENTS.md
    repo/a/b/AGENTS.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/AGENTS.md

      @../../d/w.txt

      - See @../AGENTS.md.
    repo/a/b/.github/copilot-instructions.md: |
      Text of repo/a/b/.github/copilot-instructions.md

      (@../../../AGENTS.md)

      @../../../AGENTS.md
    repo/a/.agents/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/a/.agents/skills/q/SKILL.md
      ---
      Body.
    repo/a/b/.codex/skills/p: {link: ../../../../lib/p}
    repo/lib/p/SKILL.md: |
      ---
      name: p
      description: About repo/lib/p/SKILL.md
      ---
      Body.
    repo/a/b/.claude/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/b/.claude/skills/s/SKILL.md
      ---
      Body.
    repo/a/.github/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/.github/skills/p/SKILL.md
      ---
      Body.
    repo/a/.agents/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/.agents/skills/s/SKILL.md
      x: a: b
      ---
      Body.
    repo/.codex/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/.codex/skills/r/SKILL.md
      paths: a
      ---
      Body.
    repo/.github/skills/r/SKILL.md: |
      ---
      name: p
      description: About repo/.github/skills/r/SKILL.md
      ---
      Body.
    repo/a/b/.github/skills/p: {link: ../../../../lib/p}
    repo/a/b/.github/skills/q: {link: ../../../../lib/q}
    repo/lib/q/SKILL.md: |
      ---
      name: q
      description: About repo/lib/q/SKILL.md
      ---
      Body.
  claude: {instructions: [repo/AGENTS.md]}
  codex: {instructions: [repo/AGENTS.md], skills: {r: [repo/.codex/skills/r/SKILL.md]}}
  copilot: {instructions: [repo/AGENTS.md], skills: {p: [repo/.github/skills/r/SKILL.md]}}

mixed-20:
  files:
    repo/d/x.md: |
      Text of repo/d/x.md

      `@../a/y.md`

      (@../a/AGENTS.md)
    repo/a/y.md: |
      Text of repo/a/y.md

      - See @y.md.
    repo/a/b/z.md: ''
    repo/d/w.txt: |
      ---
      paths: src/**
      ---
      Text of repo/d/w.txt
    repo/.claude/rules/r.md: |
      ---
      paths: src/**
      ---
      Text of repo/.claude/rules/r.md

      @../../a/AGENTS.md

      `@../../a/AGENTS.md`
    repo/a/AGENTS.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/AGENTS.md

      - See @../d/x.md.

      - See @../d/x.md.
    repo/a/.claude/CLAUDE.md: {link: ../../AGENTS.md}
    repo/a/.claude/rules/r.md: "Text of repo/a/.claude/rules/r.md\n"
    repo/a/b/AGENTS.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/AGENTS.md

      **@../../d/w.txt**
    repo/a/b/AGENTS.override.md: ''
    repo/a/.codex/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/.codex/skills/s/SKILL.md
      ---
      Body.
    repo/.codex/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/.codex/skills/p/SKILL.md
      paths: a
      ---
      Body.
    repo/.github/skills/s: {link: ../../lib/s}
    repo/lib/s/SKILL.md: |
      ---
      name: s
      description: About repo/lib/s/SKILL.md
      ---
      Body.
    repo/a/b/.claude/skills/s: {link: ../../../../lib/s}
    repo/.claude/skills/r: {link: ../../lib/r}
    repo/lib/r/SKILL.md: |
      ---
      name: r
      description: About repo/lib/r/SKILL.md
      ---
      Body.
    repo/a/.github/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/.github/skills/s/SKILL.md
      ---
      Body.
    repo/a/b/.agents/skills/s: {link: ../../../../lib/s}
    repo/a/b/.codex/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/b/.codex/skills/s/SKILL.md
      ---
      Body.
  start: repo/a/b
  claude:
    instructions: [repo/a/.claude/rules/r.md, repo/a/AGENTS.md, repo/a/b/AGENTS.md]
    skills: {r: [repo/lib/r/SKILL.md], s: [repo/lib/s/SKILL.md]}
  codex:
    instructions: [repo/a/AGENTS.md]
    skills:
      p: [repo/.codex/skills/p/SKILL.md]
      s: [repo/a/.codex/skills/s/SKILL.md, repo/a/b/.codex/skills/s/SKILL.md, repo/lib/s/SKILL.md]
  copilot:
    instructions: [repo/a/AGENTS.md, repo/a/b/AGENTS.md, repo/d/x.md]
    skills: {r: [repo/lib/r/SKILL.md], s: [repo/a/.github/skills/s/SKILL.md]}

mixed-21:
  files:
    repo/d/x.md: "Text of repo/d/x.md\n"
    repo/a/y.md: |
      Text of repo/a/y.md

      - See @y.md.
    repo/a/b/z.md: "Text of repo/a/b/z.md\n"
    repo/d/w.txt: |
      Text of repo/d/w.txt

      - See @w.txt.
    repo/.github/instructions/i.instructions.md: |
      ---
      paths: src/**
      ---
      Text of repo/.github/instructions/i.instructions.md
    repo/a/AGENTS.md: |
      Text of repo/a/AGENTS.md

      `@y.md`

      - See @../AGENTS.md.
    repo/a/.claude/CLAUDE.md: |
      Text of repo/a/.claude/CLAUDE.md

      - See @../AGENTS.md.

      `@../b/z.md`
    repo/a/b/AGENTS.md: |
      Text of repo/a/b/AGENTS.md

      - See @../../AGENTS.md.

      - See @../y.md.
    repo/a/b/AGENTS.override.md: |
      Text of repo/a/b/AGENTS.override.md

      @../../d/w.txt
    repo/a/b/.github/copilot-instructions.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/b/.github/copilot-instructions.md

      (@../../../d/w.txt)
    repo/a/b/.claude/rules/r.md: {link: ../../../../d/w.txt}
    repo/.github/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/.github/skills/q/SKILL.md
      ---
      Body.
    repo/a/b/.claude/skills/p: {link: ../../../../lib/p}
    repo/lib/p/SKILL.md: |
      ---
      name: p
      description: About repo/lib/p/SKILL.md
      ---
      Body.
    repo/a/b/.claude/skills/r/SKILL.md: |
      ---
      name: r
      description: About repo/a/b/.claude/skills/r/SKILL.md
      paths: a
      ---
      Body.
    repo/.agents/skills/p/SKILL.md: |
      ---
      name: p
      ---
      Body.
    repo/.claude/skills/p/SKILL.md: |
      ---
      name: p
      ---
      Body.
    repo/a/.agents/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/a/.agents/skills/q/SKILL.md
      ---
      Body.
    repo/.agents/skills/s: {link: ../../lib/s}
    repo/lib/s/SKILL.md: |
      ---
      name: s
      description: About repo/lib/s/SKILL.md
      ---
      Body.
    repo/.codex/skills/q: {link: ../../lib/q}
    repo/lib/q/SKILL.md: |
      ---
      name: q
      description: About repo/lib/q/SKILL.md
      ---
      Body.
  start: repo/a
  claude: {instructions: [repo/a/.claude/CLAUDE.md, repo/a/AGENTS.md], skills: {p: [repo/.claude/skills/p/SKILL.md]}}
  codex:
    instructions: [repo/a/AGENTS.md]
    skills: {q: [repo/a/.agents/skills/q/SKILL.md, repo/lib/q/SKILL.md], s: [repo/lib/s/SKILL.md]}
  copilot:
    instructions: [repo/a/AGENTS.md]
    skills: {p: [repo/.agents/skills/p/SKILL.md], q: [repo/.github/skills/q/SKILL.md], s: [repo/lib/s/SKILL.md]}

mixed-22:
  files:
    repo/d/x.md: ''
    repo/a/y.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/y.md
    repo/a/b/z.md: |
      Text of repo/a/b/z.md

      `@../y.md`
    repo/d/w.txt: ''
    repo/AGENTS.md: ''
    repo/a/AGENTS.md: "Text of repo/a/AGENTS.md\n"
    repo/a/CLAUDE.local.md: |
      Text of repo/a/CLAUDE.local.md

      (@../d/w.txt)

      @../d/x.md
    repo/a/.claude/rules/r.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/.claude/rules/r.md
    repo/a/b/.claude/CLAUDE.md: |
      Text of repo/a/b/.claude/CLAUDE.md

      `@../z.md`

      **@../../../AGENTS.md**
    repo/a/b/GEMINI.md: |
      Text of repo/a/b/GEMINI.md

      `@z.md`
    repo/a/b/.claude/AGENTS.md: {link: ../../../d/x.md}
    repo/a/b/.github/skills/q: {link: ../../../../lib/q}
    repo/lib/q/SKILL.md: |
      ---
      name: q
      description: About repo/lib/q/SKILL.md
      ---
      Body.
    repo/a/b/.agents/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/b/.agents/skills/p/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/.agents/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/.agents/skills/p/SKILL.md
      paths: a
      ---
      Body.
    repo/a/.codex/skills/r: {link: ../../../lib/r}
    repo/lib/r/SKILL.md: |
      ---
      name: r
      description: About repo/lib/r/SKILL.md
      ---
      Body.
    repo/.agents/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/.agents/skills/q/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/a/b/.claude/skills/q/SKILL.md: |
      ---
      name: q
      ---
      Body.
    repo/a/.agents/skills/q/SKILL.md: |
      ---
      name: p
      description: About repo/a/.agents/skills/q/SKILL.md
      ---
      Body.
    repo/a/.github/skills/p/SKILL.md: |
      ---
      name: p
      ---
      Body.
  claude: {}
  codex: {skills: {p: [repo/.agents/skills/p/SKILL.md], q: [repo/.agents/skills/q/SKILL.md]}}
  copilot: {skills: {p: [repo/.agents/skills/p/SKILL.md]}}

mixed-23:
  files:
    repo/d/x.md: |
      ---
      paths: src/**
      ---
      Text of repo/d/x.md

      (@../a/y.md)
    repo/a/y.md: |
      Text of repo/a/y.md

      - See @../AGENTS.md.

      @b/z.md
    repo/a/b/z.md: |
      Text of repo/a/b/z.md

      **@../AGENTS.md**
    repo/d/w.txt: |
      ---
      paths: src/**
      ---
      Text of repo/d/w.txt

      - See @../a/b/z.md.
    repo/CLAUDE.md: |
      ---
      paths: src/**
      ---
      Text of repo/CLAUDE.md

      @a/b/z.md

      (@a/AGENTS.md)
    repo/.claude/CLAUDE.md: |
      ---
      paths: src/**
      ---
      Text of repo/.claude/CLAUDE.md

      (@../AGENTS.md)

      @../d/x.md
    repo/GEMINI.md: "Text of repo/GEMINI.md\n"
    repo/a/.claude/rules/r.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/.claude/rules/r.md
    repo/a/b/AGENTS.md: |
      Text of repo/a/b/AGENTS.md

      - See @../../AGENTS.md.

      @../../d/x.md
    repo/.agents/skills/s: {link: ../../lib/s}
    repo/lib/s/SKILL.md: |
      ---
      name: s
      description: About repo/lib/s/SKILL.md
      ---
      Body.
    repo/a/.agents/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/.agents/skills/s/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/a/.claude/skills/q: {link: ../../../lib/q}
    repo/lib/q/SKILL.md: |
      ---
      name: q
      description: About repo/lib/q/SKILL.md
      ---
      Body.
    repo/a/b/.agents/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/a/b/.agents/skills/q/SKILL.md
      ---
      Body.
    repo/.github/skills/p: {link: ../../lib/p}
    repo/lib/p/SKILL.md: |
      ---
      name: p
      description: About repo/lib/p/SKILL.md
      ---
      Body.
    repo/a/b/.github/skills/q: {link: ../../../../lib/q}
    repo/a/.agents/skills/p/SKILL.md: |
      ---
      name: p
      ---
      Body.
    repo/a/.claude/skills/s/SKILL.md: |
      ---
      name: s
      description: About repo/a/.claude/skills/s/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/a/b/.codex/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/b/.codex/skills/p/SKILL.md
      ---
      Body.
  claude: {instructions: [repo/.claude/CLAUDE.md, repo/CLAUDE.md, repo/a/b/z.md, repo/d/x.md]}
  codex: {skills: {s: [repo/lib/s/SKILL.md]}}
  copilot:
    instructions: [repo/CLAUDE.md, repo/GEMINI.md, repo/a/b/z.md]
    skills: {p: [repo/lib/p/SKILL.md], s: [repo/lib/s/SKILL.md]}

mixed-24:
  files:
    repo/d/x.md: |
      Text of repo/d/x.md

      - See @w.txt.
    repo/a/y.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/y.md

      - See @y.md.

      - See @AGENTS.md.
    repo/a/b/z.md: |
      Text of repo/a/b/z.md

      @../../d/x.md

      @../../AGENTS.md
    repo/d/w.txt: ''
    repo/CLAUDE.local.md: |
      Text of repo/CLAUDE.local.md

      **@d/x.md**

      **@a/b/z.md**
    repo/.claude/rules/r.md: |
      ---
      paths: src/**
      ---
      Text of repo/.claude/rules/r.md

      - See @../../a/b/z.md.

      - See @../../d/x.md.
    repo/a/AGENTS.md: |
      Text of repo/a/AGENTS.md

      `@y.md`

      **@AGENTS.md**
    repo/a/.claude/CLAUDE.md: {link: ../../d/w.txt}
    repo/a/CLAUDE.local.md: |
      ---
      paths: src/**
      ---
      Text of repo/a/CLAUDE.local.md
    repo/a/.github/instructions/i.instructions.md: "Text of repo/a/.github/instructions/i.instructions.md\n"
    repo/a/.claude/skills/s: {link: ../../../lib/s}
    repo/lib/s/SKILL.md: |
      ---
      name: s
      description: About repo/lib/s/SKILL.md
      ---
      Body.
    repo/a/b/.claude/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/a/b/.claude/skills/q/SKILL.md
      paths: a
      ---
      Body.
    repo/a/b/.github/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/b/.github/skills/p/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/a/.github/skills/p: {link: ../../../lib/p}
    repo/lib/p/SKILL.md: |
      ---
      name: p
      description: About repo/lib/p/SKILL.md
      ---
      Body.
    repo/a/.codex/skills/q: {link: ../../../lib/q}
    repo/lib/q/SKILL.md: |
      ---
      name: q
      description: About repo/lib/q/SKILL.md
      ---
      Body.
    repo/a/b/.agents/skills/p/SKILL.md: |
      ---
      name: p
      description: About repo/a/b/.agents/skills/p/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/q/SKILL.md: |
      ---
      name: q
      description: About repo/a/.claude/skills/q/SKILL.md
      ---
      Body.
    repo/a/.github/skills/s/SKILL.md: |
      ---
      name: p
      description: About repo/a/.github/skills/s/SKILL.md
      ---
      Body.
  start: repo/a/b
  claude:
    instructions: [repo/CLAUDE.local.md, repo/a/CLAUDE.local.md, repo/a/b/z.md]
    skills: {q: [repo/a/.claude/skills/q/SKILL.md], s: [repo/lib/s/SKILL.md]}
  codex: {instructions: [repo/a/AGENTS.md], skills: {p: [repo/a/b/.agents/skills/p/SKILL.md], q: [repo/lib/q/SKILL.md]}}
  copilot: {instructions: [repo/a/AGENTS.md], skills: {q: [repo/a/b/.claude/skills/q/SKILL.md], s: [repo/lib/s/SKILL.md]}}
