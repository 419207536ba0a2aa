depth:
  files:
    repo/.claude/skills/g/claude-2/SKILL.md: |
      ---
      name: claude-2
      description: About repo/.claude/skills/g/claude-2/SKILL.md
      ---
      Body.
    repo/.claude/skills/g/a/claude-3/SKILL.md: |
      ---
      name: claude-3
      description: About repo/.claude/skills/g/a/claude-3/SKILL.md
      ---
      Body.
    repo/.claude/skills/g/a/b/claude-4/SKILL.md: |
      ---
      name: claude-4
      description: About repo/.claude/skills/g/a/b/claude-4/SKILL.md
      ---
      Body.
    repo/.claude/skills/g/a/b/c/claude-5/SKILL.md: |
      ---
      name: claude-5
      description: About repo/.claude/skills/g/a/b/c/claude-5/SKILL.md
      ---
      Body.
    repo/.claude/skills/g/a/b/c/d/claude-6/SKILL.md: |
      ---
      name: claude-6
      description: About repo/.claude/skills/g/a/b/c/d/claude-6/SKILL.md
      ---
      Body.
    repo/.claude/skills/g/a/b/c/d/e/claude-7/SKILL.md: |
      ---
      name: claude-7
      description: About repo/.claude/skills/g/a/b/c/d/e/claude-7/SKILL.md
      ---
      Body.
    repo/.claude/skills/g/a/b/c/d/e/f/claude-8/SKILL.md: |
      ---
      name: claude-8
      description: About repo/.claude/skills/g/a/b/c/d/e/f/claude-8/SKILL.md
      ---
      Body.
    repo/.claude/skills/claude-1/SKILL.md: |
      ---
      name: claude-1
      description: About repo/.claude/skills/claude-1/SKILL.md
      ---
      Body.
    repo/.claude/skills/claude-1/claude-inside/SKILL.md: |
      ---
      name: claude-inside
      description: About repo/.claude/skills/claude-1/claude-inside/SKILL.md
      ---
      Body.
    repo/.claude/skills/claude-1/examples/claude-example/SKILL.md: |
      ---
      name: claude-example
      description: About repo/.claude/skills/claude-1/examples/claude-example/SKILL.md
      ---
      Body.
    repo/.agents/skills/g/agents-2/SKILL.md: |
      ---
      name: agents-2
      description: About repo/.agents/skills/g/agents-2/SKILL.md
      ---
      Body.
    repo/.agents/skills/g/a/agents-3/SKILL.md: |
      ---
      name: agents-3
      description: About repo/.agents/skills/g/a/agents-3/SKILL.md
      ---
      Body.
    repo/.agents/skills/g/a/b/agents-4/SKILL.md: |
      ---
      name: agents-4
      description: About repo/.agents/skills/g/a/b/agents-4/SKILL.md
      ---
      Body.
    repo/.agents/skills/g/a/b/c/agents-5/SKILL.md: |
      ---
      name: agents-5
      description: About repo/.agents/skills/g/a/b/c/agents-5/SKILL.md
      ---
      Body.
    repo/.agents/skills/g/a/b/c/d/agents-6/SKILL.md: |
      ---
      name: agents-6
      description: About repo/.agents/skills/g/a/b/c/d/agents-6/SKILL.md
      ---
      Body.
    repo/.agents/skills/g/a/b/c/d/e/agents-7/SKILL.md: |
      ---
      name: agents-7
      description: About repo/.agents/skills/g/a/b/c/d/e/agents-7/SKILL.md
      ---
      Body.
    repo/.agents/skills/g/a/b/c/d/e/f/agents-8/SKILL.md: |
      ---
      name: agents-8
      description: About repo/.agents/skills/g/a/b/c/d/e/f/agents-8/SKILL.md
      ---
      Body.
    repo/.agents/skills/agents-1/SKILL.md: |
      ---
      name: agents-1
      description: About repo/.agents/skills/agents-1/SKILL.md
      ---
      Body.
    repo/.agents/skills/agents-1/agents-inside/SKILL.md: |
      ---
      name: agents-inside
      description: About repo/.agents/skills/agents-1/agents-inside/SKILL.md
      ---
      Body.
    repo/.agents/skills/agents-1/examples/agents-example/SKILL.md: |
      ---
      name: agents-example
      description: About repo/.agents/skills/agents-1/examples/agents-example/SKILL.md
      ---
      Body.
    repo/.codex/skills/g/codex-2/SKILL.md: |
      ---
      name: codex-2
      description: About repo/.codex/skills/g/codex-2/SKILL.md
      ---
      Body.
    repo/.codex/skills/g/a/codex-3/SKILL.md: |
      ---
      name: codex-3
      description: About repo/.codex/skills/g/a/codex-3/SKILL.md
      ---
      Body.
    repo/.codex/skills/g/a/b/codex-4/SKILL.md: |
      ---
      name: codex-4
      description: About repo/.codex/skills/g/a/b/codex-4/SKILL.md
      ---
      Body.
    repo/.codex/skills/g/a/b/c/codex-5/SKILL.md: |
      ---
      name: codex-5
      description: About repo/.codex/skills/g/a/b/c/codex-5/SKILL.md
      ---
      Body.
    repo/.codex/skills/g/a/b/c/d/codex-6/SKILL.md: |
      ---
      name: codex-6
      description: About repo/.codex/skills/g/a/b/c/d/codex-6/SKILL.md
      ---
      Body.
    repo/.codex/skills/g/a/b/c/d/e/codex-7/SKILL.md: |
      ---
      name: codex-7
      description: About repo/.codex/skills/g/a/b/c/d/e/codex-7/SKILL.md
      ---
      Body.
    repo/.codex/skills/g/a/b/c/d/e/f/codex-8/SKILL.md: |
      ---
      name: codex-8
      description: About repo/.codex/skills/g/a/b/c/d/e/f/codex-8/SKILL.md
      ---
      Body.
    repo/.codex/skills/codex-1/SKILL.md: |
      ---
      name: codex-1
      description: About repo/.codex/skills/codex-1/SKILL.md
      ---
      Body.
    repo/.codex/skills/codex-1/codex-inside/SKILL.md: |
      ---
      name: codex-inside
      description: About repo/.codex/skills/codex-1/codex-inside/SKILL.md
      ---
      Body.
    repo/.codex/skills/codex-1/examples/codex-example/SKILL.md: |
      ---
      name: codex-example
      description: About repo/.codex/skills/codex-1/examples/codex-example/SKILL.md
      ---
      Body.
    repo/.github/skills/g/github-2/SKILL.md: |
      ---
      name: github-2
      description: About repo/.github/skills/g/github-2/SKILL.md
      ---
      Body.
    repo/.github/skills/g/a/github-3/SKILL.md: |
      ---
      name: github-3
      description: About repo/.github/skills/g/a/github-3/SKILL.md
      ---
      Body.
    repo/.github/skills/g/a/b/github-4/SKILL.md: |
      ---
      name: github-4
      description: About repo/.github/skills/g/a/b/github-4/SKILL.md
      ---
      Body.
    repo/.github/skills/g/a/b/c/github-5/SKILL.md: |
      ---
      name: github-5
      description: About repo/.github/skills/g/a/b/c/github-5/SKILL.md
      ---
      Body.
    repo/.github/skills/g/a/b/c/d/github-6/SKILL.md: |
      ---
      name: github-6
      description: About repo/.github/skills/g/a/b/c/d/github-6/SKILL.md
      ---
      Body.
    repo/.github/skills/g/a/b/c/d/e/github-7/SKILL.md: |
      ---
      name: github-7
      description: About repo/.github/skills/g/a/b/c/d/e/github-7/SKILL.md
      ---
      Body.
    repo/.github/skills/g/a/b/c/d/e/f/github-8/SKILL.md: |
      ---
      name: github-8
      description: About repo/.github/skills/g/a/b/c/d/e/f/github-8/SKILL.md
      ---
      Body.
    repo/.github/skills/github-1/SKILL.md: |
      ---
      name: github-1
      description: About repo/.github/skills/github-1/SKILL.md
      ---
      Body.
    repo/.github/skills/github-1/github-inside/SKILL.md: |
      ---
      name: github-inside
      description: About repo/.github/skills/github-1/github-inside/SKILL.md
      ---
      Body.
    repo/.github/skills/github-1/examples/github-example/SKILL.md: |
      ---
      name: github-example
      description: About repo/.github/skills/github-1/examples/github-example/SKILL.md
      ---
      Body.
  claude: {skills: {claude-1: [repo/.claude/skills/claude-1/SKILL.md]}}
  codex:
    skills:
      agents-1: [repo/.agents/skills/agents-1/SKILL.md]
      agents-2: [repo/.agents/skills/g/agents-2/SKILL.md]
      agents-3: [repo/.agents/skills/g/a/agents-3/SKILL.md]
      agents-4: [repo/.agents/skills/g/a/b/agents-4/SKILL.md]
      agents-5: [repo/.agents/skills/g/a/b/c/agents-5/SKILL.md]
      agents-6: [repo/.agents/skills/g/a/b/c/d/agents-6/SKILL.md]
      agents-example: [repo/.agents/skills/agents-1/examples/agents-example/SKILL.md]
      agents-inside: [repo/.agents/skills/agents-1/agents-inside/SKILL.md]
      codex-1: [repo/.codex/skills/codex-1/SKILL.md]
      codex-2: [repo/.codex/skills/g/codex-2/SKILL.md]
      codex-3: [repo/.codex/skills/g/a/codex-3/SKILL.md]
      codex-4: [repo/.codex/skills/g/a/b/codex-4/SKILL.md]
      codex-5: [repo/.codex/skills/g/a/b/c/codex-5/SKILL.md]
      codex-6: [repo/.codex/skills/g/a/b/c/d/codex-6/SKILL.md]
      codex-example: [repo/.codex/skills/codex-1/examples/codex-example/SKILL.md]
      codex-inside: [repo/.codex/skills/codex-1/codex-inside/SKILL.md]
  copilot:
    skills:
      agents-1: [repo/.agents/skills/agents-1/SKILL.md]
      agents-2: [repo/.agents/skills/g/agents-2/SKILL.md]
      agents-3: [repo/.agents/skills/g/a/agents-3/SKILL.md]
      agents-4: [repo/.agents/skills/g/a/b/agents-4/SKILL.md]
      agents-5: [repo/.agents/skills/g/a/b/c/agents-5/SKILL.md]
      agents-6: [repo/.agents/skills/g/a/b/c/d/agents-6/SKILL.md]
      agents-7: [repo/.agents/skills/g/a/b/c/d/e/agents-7/SKILL.md]
      agents-8: [repo/.agents/skills/g/a/b/c/d/e/f/agents-8/SKILL.md]
      claude-1: [repo/.claude/skills/claude-1/SKILL.md]
      claude-2: [repo/.claude/skills/g/claude-2/SKILL.md]
      claude-3: [repo/.claude/skills/g/a/claude-3/SKILL.md]
      claude-4: [repo/.claude/skills/g/a/b/claude-4/SKILL.md]
      claude-5: [repo/.claude/skills/g/a/b/c/claude-5/SKILL.md]
      claude-6: [repo/.claude/skills/g/a/b/c/d/claude-6/SKILL.md]
      claude-7: [repo/.claude/skills/g/a/b/c/d/e/claude-7/SKILL.md]
      claude-8: [repo/.claude/skills/g/a/b/c/d/e/f/claude-8/SKILL.md]
      github-1: [repo/.github/skills/github-1/SKILL.md]
      github-2: [repo/.github/skills/g/github-2/SKILL.md]
      github-3: [repo/.github/skills/g/a/github-3/SKILL.md]
      github-4: [repo/.github/skills/g/a/b/github-4/SKILL.md]
      github-5: [repo/.github/skills/g/a/b/c/github-5/SKILL.md]
      github-6: [repo/.github/skills/g/a/b/c/d/github-6/SKILL.md]
      github-7: [repo/.github/skills/g/a/b/c/d/e/github-7/SKILL.md]
      github-8: [repo/.github/skills/g/a/b/c/d/e/f/github-8/SKILL.md]

places:
  files:
    repo/.claude/skills/.claude-dot/SKILL.md: |
      ---
      name: dot
      description: About repo/.claude/skills/.claude-dot/SKILL.md
      ---
      Body.
    repo/.claude/skills/.group/claude-in-dot/SKILL.md: |
      ---
      name: claude-in-dot
      description: About repo/.claude/skills/.group/claude-in-dot/SKILL.md
      ---
      Body.
    repo/.claude/skills/node_modules/claude-module/SKILL.md: |
      ---
      name: claude-module
      description: About repo/.claude/skills/node_modules/claude-module/SKILL.md
      ---
      Body.
    repo/.claude/skills/claude-lower/skill.md: |
      ---
      name: claude-lower
      description: About repo/.claude/skills/claude-lower/skill.md
      ---
      Body.
    repo/.claude/skills/claude-mixed/Skill.md: |
      ---
      name: claude-mixed
      description: About repo/.claude/skills/claude-mixed/Skill.md
      ---
      Body.
    repo/.claude/skills/flat.md: |
      ---
      name: flat
      description: About repo/.claude/skills/flat.md
      ---
      Body.
    repo/.claude/skills/_claude-under/SKILL.md: |
      ---
      name: under
      description: About repo/.claude/skills/_claude-under/SKILL.md
      ---
      Body.
    repo/.codex/skills/.codex-dot/SKILL.md: |
      ---
      name: dot
      description: About repo/.codex/skills/.codex-dot/SKILL.md
      ---
      Body.
    repo/.codex/skills/.group/codex-in-dot/SKILL.md: |
      ---
      name: codex-in-dot
      description: About repo/.codex/skills/.group/codex-in-dot/SKILL.md
      ---
      Body.
    repo/.codex/skills/node_modules/codex-module/SKILL.md: |
      ---
      name: codex-module
      description: About repo/.codex/skills/node_modules/codex-module/SKILL.md
      ---
      Body.
    repo/.codex/skills/codex-lower/skill.md: |
      ---
      name: codex-lower
      description: About repo/.codex/skills/codex-lower/skill.md
      ---
      Body.
    repo/.codex/skills/codex-mixed/Skill.md: |
      ---
      name: codex-mixed
      description: About repo/.codex/skills/codex-mixed/Skill.md
      ---
      Body.
    repo/.codex/skills/flat.md: |
      ---
      name: flat
      description: About repo/.codex/skills/flat.md
      ---
      Body.
    repo/.codex/skills/_codex-under/SKILL.md: |
      ---
      name: under
      description: About repo/.codex/skills/_codex-under/SKILL.md
      ---
      Body.
  claude: {skills: {.claude-dot: [repo/.claude/skills/.claude-dot/SKILL.md], _claude-under: [repo/.claude/skills/_claude-under/SKILL.md]}}
  codex:
    skills: {codex-module: [repo/.codex/skills/node_modules/codex-module/SKILL.md], under: [repo/.codex/skills/_codex-under/SKILL.md]}
  copilot:
    skills: {claude-module: [repo/.claude/skills/node_modules/claude-module/SKILL.md], under: [repo/.claude/skills/_claude-under/SKILL.md]}

at-the-top:
  files:
    repo/.claude/skills/SKILL.md: |
      ---
      name: top
      description: About repo/.claude/skills/SKILL.md
      ---
      Body.
    repo/.claude/skills/claude-one/SKILL.md: |
      ---
      name: claude-one
      description: About repo/.claude/skills/claude-one/SKILL.md
      ---
      Body.
    repo/.codex/skills/SKILL.md: |
      ---
      name: top
      description: About repo/.codex/skills/SKILL.md
      ---
      Body.
    repo/.codex/skills/codex-one/SKILL.md: |
      ---
      name: codex-one
      description: About repo/.codex/skills/codex-one/SKILL.md
      ---
      Body.
  claude: {skills: {claude-one: [repo/.claude/skills/claude-one/SKILL.md]}}
  codex: {skills: {codex-one: [repo/.codex/skills/codex-one/SKILL.md], top: [repo/.codex/skills/SKILL.md]}}
  copilot: {skills: {top: [repo/.claude/skills/SKILL.md]}}

names:
  files:
    repo/.claude/skills/folder/SKILL.md: |
      ---
      name: differs
      description: About repo/.claude/skills/folder/SKILL.md
      ---
      Body.
    repo/.claude/skills/no-name/SKILL.md: |
      ---
      description: About repo/.claude/skills/no-name/SKILL.md
      ---
      Body.
    repo/.claude/skills/blank-name/SKILL.md: |
      ---
      name: ""
      description: About repo/.claude/skills/blank-name/SKILL.md
      ---
      Body.
    repo/.claude/skills/null-name/SKILL.md: |
      ---
      name:
      description: About repo/.claude/skills/null-name/SKILL.md
      ---
      Body.
    repo/.claude/skills/upper/SKILL.md: |
      ---
      name: Upper-Name
      description: About repo/.claude/skills/upper/SKILL.md
      ---
      Body.
    repo/.claude/skills/Upper-Folder/SKILL.md: |
      ---
      name: Upper-Folder
      description: About repo/.claude/skills/Upper-Folder/SKILL.md
      ---
      Body.
    repo/.claude/skills/spaces/SKILL.md: |
      ---
      name: Two Words
      description: About repo/.claude/skills/spaces/SKILL.md
      ---
      Body.
    repo/.claude/skills/two words/SKILL.md: |
      ---
      name: spaced-folder
      description: About repo/.claude/skills/two words/SKILL.md
      ---
      Body.
    repo/.claude/skills/under/SKILL.md: |
      ---
      name: under_score.v2
      description: About repo/.claude/skills/under/SKILL.md
      ---
      Body.
    repo/.claude/skills/colon/SKILL.md: |
      ---
      name: ns:colon
      description: About repo/.claude/skills/colon/SKILL.md
      ---
      Body.
    repo/.claude/skills/slash/SKILL.md: |
      ---
      name: a/b
      description: About repo/.claude/skills/slash/SKILL.md
      ---
      Body.
    repo/.claude/skills/accent/SKILL.md: |
      ---
      name: café
      description: About repo/.claude/skills/accent/SKILL.md
      ---
      Body.
    repo/.claude/skills/parens/SKILL.md: |
      ---
      name: Name (x)
      description: About repo/.claude/skills/parens/SKILL.md
      ---
      Body.
    repo/.claude/skills/number/SKILL.md: |
      ---
      name: 123
      description: About repo/.claude/skills/number/SKILL.md
      ---
      Body.
    repo/.claude/skills/list-name/SKILL.md: |
      ---
      name: [a, b]
      description: About repo/.claude/skills/list-name/SKILL.md
      ---
      Body.
    repo/.claude/skills/dash/SKILL.md: |
      ---
      name: "-dash"
      description: About repo/.claude/skills/dash/SKILL.md
      ---
      Body.
    repo/.claude/skills/n64/SKILL.md: |
      ---
      name: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
      description: About repo/.claude/skills/n64/SKILL.md
      ---
      Body.
    repo/.claude/skills/n65/SKILL.md: |
      ---
      name: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
      description: About repo/.claude/skills/n65/SKILL.md
      ---
      Body.
    repo/.claude/skills/n200/SKILL.md: |
      ---
      name: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
      description: About repo/.claude/skills/n200/SKILL.md
      ---
      Body.
    repo/.claude/skills/padded/SKILL.md: |
      ---
      name: " padded-name "
      description: About repo/.claude/skills/padded/SKILL.md
      ---
      Body.
    repo/.codex/skills/folder/SKILL.md: |
      ---
      name: differs
      description: About repo/.codex/skills/folder/SKILL.md
      ---
      Body.
    repo/.codex/skills/no-name/SKILL.md: |
      ---
      description: About repo/.codex/skills/no-name/SKILL.md
      ---
      Body.
    repo/.codex/skills/blank-name/SKILL.md: |
      ---
      name: ""
      description: About repo/.codex/skills/blank-name/SKILL.md
      ---
      Body.
    repo/.codex/skills/null-name/SKILL.md: |
      ---
      name:
      description: About repo/.codex/skills/null-name/SKILL.md
      ---
      Body.
    repo/.codex/skills/upper/SKILL.md: |
      ---
      name: Upper-Name
      description: About repo/.codex/skills/upper/SKILL.md
      ---
      Body.
    repo/.codex/skills/Upper-Folder/SKILL.md: |
      ---
      name: Upper-Folder
      description: About repo/.codex/skills/Upper-Folder/SKILL.md
      ---
      Body.
    repo/.codex/skills/spaces/SKILL.md: |
      ---
      name: Two Words
      description: About repo/.codex/skills/spaces/SKILL.md
      ---
      Body.
    repo/.codex/skills/two words/SKILL.md: |
      ---
      name: spaced-folder
      description: About repo/.codex/skills/two words/SKILL.md
      ---
      Body.
    repo/.codex/skills/under/SKILL.md: |
      ---
      name: under_score.v2
      description: About repo/.codex/skills/under/SKILL.md
      ---
      Body.
    repo/.codex/skills/colon/SKILL.md: |
      ---
      name: ns:colon
      description: About repo/.codex/skills/colon/SKILL.md
      ---
      Body.
    repo/.codex/skills/slash/SKILL.md: |
      ---
      name: a/b
      description: About repo/.codex/skills/slash/SKILL.md
      ---
      Body.
    repo/.codex/skills/accent/SKILL.md: |
      ---
      name: café
      description: About repo/.codex/skills/accent/SKILL.md
      ---
      Body.
    repo/.codex/skills/parens/SKILL.md: |
      ---
      name: Name (x)
      description: About repo/.codex/skills/parens/SKILL.md
      ---
      Body.
    repo/.codex/skills/number/SKILL.md: |
      ---
      name: 123
      description: About repo/.codex/skills/number/SKILL.md
      ---
      Body.
    repo/.codex/skills/list-name/SKILL.md: |
      ---
      name: [a, b]
      description: About repo/.codex/skills/list-name/SKILL.md
      ---
      Body.
    repo/.codex/skills/dash/SKILL.md: |
      ---
      name: "-dash"
      description: About repo/.codex/skills/dash/SKILL.md
      ---
      Body.
    repo/.codex/skills/n64/SKILL.md: |
      ---
      name: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
      description: About repo/.codex/skills/n64/SKILL.md
      ---
      Body.
    repo/.codex/skills/n65/SKILL.md: |
      ---
      name: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
      description: About repo/.codex/skills/n65/SKILL.md
      ---
      Body.
    repo/.codex/skills/n200/SKILL.md: |
      ---
      name: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
      description: About repo/.codex/skills/n200/SKILL.md
      ---
      Body.
    repo/.codex/skills/padded/SKILL.md: |
      ---
      name: " padded-name "
      description: About repo/.codex/skills/padded/SKILL.md
      ---
      Body.
  claude:
    skills:
      Upper-Folder: [repo/.claude/skills/Upper-Folder/SKILL.md]
      accent: [repo/.claude/skills/accent/SKILL.md]
      blank-name: [repo/.claude/skills/blank-name/SKILL.md]
      colon: [repo/.claude/skills/colon/SKILL.md]
      dash: [repo/.claude/skills/dash/SKILL.md]
      folder: [repo/.claude/skills/folder/SKILL.md]
      list-name: [repo/.claude/skills/list-name/SKILL.md]
      n200: [repo/.claude/skills/n200/SKILL.md]
      n64: [repo/.claude/skills/n64/SKILL.md]
      n65: [repo/.claude/skills/n65/SKILL.md]
      no-name: [repo/.claude/skills/no-name/SKILL.md]
      null-name: [repo/.claude/skills/null-name/SKILL.md]
      number: [repo/.claude/skills/number/SKILL.md]
      padded: [repo/.claude/skills/padded/SKILL.md]
      parens: [repo/.claude/skills/parens/SKILL.md]
      slash: [repo/.claude/skills/slash/SKILL.md]
      spaces: [repo/.claude/skills/spaces/SKILL.md]
      two words: [repo/.claude/skills/two words/SKILL.md]
      under: [repo/.claude/skills/under/SKILL.md]
      upper: [repo/.claude/skills/upper/SKILL.md]
  codex:
    skills:
      -dash: [repo/.codex/skills/dash/SKILL.md]
      '123': [repo/.codex/skills/number/SKILL.md]
      Name (x): [repo/.codex/skills/parens/SKILL.md]
      Two Words: [repo/.codex/skills/spaces/SKILL.md]
      Upper-Folder: [repo/.codex/skills/Upper-Folder/SKILL.md]
      Upper-Name: [repo/.codex/skills/upper/SKILL.md]
      a/b: [repo/.codex/skills/slash/SKILL.md]
      blank-name: [repo/.codex/skills/blank-name/SKILL.md]
      café: [repo/.codex/skills/accent/SKILL.md]
      differs: [repo/.codex/skills/folder/SKILL.md]
      nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn: [repo/.codex/skills/n64/SKILL.md]
      no-name: [repo/.codex/skills/no-name/SKILL.md]
      ns:colon: [repo/.codex/skills/colon/SKILL.md]
      null-name: [repo/.codex/skills/null-name/SKILL.md]
      padded-name: [repo/.codex/skills/padded/SKILL.md]
      spaced-folder: [repo/.codex/skills/two words/SKILL.md]
      under_score.v2: [repo/.codex/skills/under/SKILL.md]
  copilot:
    skills:
      Two-Words: [repo/.claude/skills/spaces/SKILL.md]
      Upper-Folder: [repo/.claude/skills/Upper-Folder/SKILL.md]
      Upper-Name: [repo/.claude/skills/upper/SKILL.md]
      differs: [repo/.claude/skills/folder/SKILL.md]
      nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn: [repo/.claude/skills/n64/SKILL.md]
      no-name: [repo/.claude/skills/no-name/SKILL.md]
      ns:colon: [repo/.claude/skills/colon/SKILL.md]
      padded-name: [repo/.claude/skills/padded/SKILL.md]
      spaced-folder: [repo/.claude/skills/two words/SKILL.md]
      under_score.v2: [repo/.claude/skills/under/SKILL.md]

descriptions:
  files:
    repo/.claude/skills/none/SKILL.md: |
      ---
      name: none
      ---
      Body.
    repo/.claude/skills/blank/SKILL.md: |
      ---
      name: blank
      description: ""
      ---
      Body.
    repo/.claude/skills/null/SKILL.md: |
      ---
      name: null
      description:
      ---
      Body.
    repo/.claude/skills/colon/SKILL.md: |
      ---
      name: colon
      description: About repo/.claude/skills/colon/SKILL.md Use when: asked
      ---
      Body.
    repo/.claude/skills/d1024/SKILL.md: |
      ---
      name: d1024
      description: dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd
      ---
      Body.
    repo/.claude/skills/d1025/SKILL.md: |
      ---
      name: d1025
      description: eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee
      ---
      Body.
    repo/.claude/skills/d3000/SKILL.md: |
      ---
      name: d3000
      description: ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
      ---
      Body.
    repo/.claude/skills/folded/SKILL.md: |
      ---
      name: folded
      description: >
        About repo/.claude/skills/folded/SKILL.md
        and more
      ---
      Body.
    repo/.claude/skills/literal/SKILL.md: |
      ---
      name: literal
      description: |
        About repo/.claude/skills/literal/SKILL.md
        - and: more
      ---
      Body.
    repo/.claude/skills/number/SKILL.md: |
      ---
      name: number
      description: 42
      ---
      Body.
    repo/.claude/skills/list/SKILL.md: |
      ---
      name: list
      description: [a, b]
      ---
      Body.
    repo/.claude/skills/brackets/SKILL.md: |
      ---
      name: brackets
      description: [beta] About repo/.claude/skills/brackets/SKILL.md
      ---
      Body.
    repo/.claude/skills/tags/SKILL.md: |
      ---
      name: tags
      description: About repo/.claude/skills/tags/SKILL.md <b> & more
      ---
      Body.
    repo/.claude/skills/tick/SKILL.md: |
      ---
      name: tick
      description: `code` About repo/.claude/skills/tick/SKILL.md
      ---
      Body.
    repo/.claude/skills/quotes/SKILL.md: |
      ---
      name: quotes
      description: "About" repo/.claude/skills/quotes/SKILL.md
      ---
      Body.
    repo/.claude/skills/wrapped-colon/SKILL.md: |
      ---
      name: wrapped-colon
      description: About repo/.claude/skills/wrapped-colon/SKILL.md
        Use when: asked
      ---
      Body.
    repo/.claude/skills/no-body/SKILL.md: |
      ---
      name: no-body
      description: About repo/.claude/skills/no-body/SKILL.md
      ---
    repo/.claude/skills/nothing/SKILL.md: |
      ---
      name: nothing
      ---
    repo/.codex/skills/none/SKILL.md: |
      ---
      name: none
      ---
      Body.
    repo/.codex/skills/blank/SKILL.md: |
      ---
      name: blank
      description: ""
      ---
      Body.
    repo/.codex/skills/null/SKILL.md: |
      ---
      name: null
      description:
      ---
      Body.
    repo/.codex/skills/colon/SKILL.md: |
      ---
      name: colon
      description: About repo/.codex/skills/colon/SKILL.md Use when: asked
      ---
      Body.
    repo/.codex/skills/d1024/SKILL.md: |
      ---
      name: d1024
      description: dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd
      ---
      Body.
    repo/.codex/skills/d1025/SKILL.md: |
      ---
      name: d1025
      description: eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee
      ---
      Body.
    repo/.codex/skills/d3000/SKILL.md: |
      ---
      name: d3000
      description: ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
      ---
      Body.
    repo/.codex/skills/folded/SKILL.md: |
      ---
      name: folded
      description: >
        About repo/.codex/skills/folded/SKILL.md
        and more
      ---
      Body.
    repo/.codex/skills/literal/SKILL.md: |
      ---
      name: literal
      description: |
        About repo/.codex/skills/literal/SKILL.md
        - and: more
      ---
      Body.
    repo/.codex/skills/number/SKILL.md: |
      ---
      name: number
      description: 42
      ---
      Body.
    repo/.codex/skills/list/SKILL.md: |
      ---
      name: list
      description: [a, b]
      ---
      Body.
    repo/.codex/skills/brackets/SKILL.md: |
      ---
      name: brackets
      description: [beta] About repo/.codex/skills/brackets/SKILL.md
      ---
      Body.
    repo/.codex/skills/tags/SKILL.md: |
      ---
      name: tags
      description: About repo/.codex/skills/tags/SKILL.md <b> & more
      ---
      Body.
    repo/.codex/skills/tick/SKILL.md: |
      ---
      name: tick
      description: `code` About repo/.codex/skills/tick/SKILL.md
      ---
      Body.
    repo/.codex/skills/quotes/SKILL.md: |
      ---
      name: quotes
      description: "About" repo/.codex/skills/quotes/SKILL.md
      ---
      Body.
    repo/.codex/skills/wrapped-colon/SKILL.md: |
      ---
      name: wrapped-colon
      description: About repo/.codex/skills/wrapped-colon/SKILL.md
        Use when: asked
      ---
      Body.
    repo/.codex/skills/no-body/SKILL.md: |
      ---
      name: no-body
      description: About repo/.codex/skills/no-body/SKILL.md
      ---
    repo/.codex/skills/nothing/SKILL.md: |
      ---
      name: nothing
      ---
  claude:
    skills:
      blank: [repo/.claude/skills/blank/SKILL.md]
      brackets: [repo/.claude/skills/brackets/SKILL.md]
      colon: [repo/.claude/skills/colon/SKILL.md]
      d1024: [repo/.claude/skills/d1024/SKILL.md]
      d1025: [repo/.claude/skills/d1025/SKILL.md]
      d3000: [repo/.claude/skills/d3000/SKILL.md]
      folded: [repo/.claude/skills/folded/SKILL.md]
      list: [repo/.claude/skills/list/SKILL.md]
      literal: [repo/.claude/skills/literal/SKILL.md]
      no-body: [repo/.claude/skills/no-body/SKILL.md]
      none: [repo/.claude/skills/none/SKILL.md]
      nothing: [repo/.claude/skills/nothing/SKILL.md]
      'null': [repo/.claude/skills/null/SKILL.md]
      number: [repo/.claude/skills/number/SKILL.md]
      quotes: [repo/.claude/skills/quotes/SKILL.md]
      tags: [repo/.claude/skills/tags/SKILL.md]
      tick: [repo/.claude/skills/tick/SKILL.md]
      wrapped-colon: [repo/.claude/skills/wrapped-colon/SKILL.md]
  codex:
    skills:
      brackets: [repo/.codex/skills/brackets/SKILL.md]
      colon: [repo/.codex/skills/colon/SKILL.md]
      d1024: [repo/.codex/skills/d1024/SKILL.md]
      d1025: [repo/.codex/skills/d1025/SKILL.md]
      d3000: [repo/.codex/skills/d3000/SKILL.md]
      folded: [repo/.codex/skills/folded/SKILL.md]
      literal: [repo/.codex/skills/literal/SKILL.md]
      no-body: [repo/.codex/skills/no-body/SKILL.md]
      number: [repo/.codex/skills/number/SKILL.md]
      tags: [repo/.codex/skills/tags/SKILL.md]
      tick: [repo/.codex/skills/tick/SKILL.md]
  copilot:
    skills:
      blank: [repo/.claude/skills/blank/SKILL.md]
      d1024: [repo/.claude/skills/d1024/SKILL.md]
      folded: [repo/.claude/skills/folded/SKILL.md]
      literal: [repo/.claude/skills/literal/SKILL.md]
      no-body: [repo/.claude/skills/no-body/SKILL.md]
      none: [repo/.claude/skills/none/SKILL.md]
      nothing: [repo/.claude/skills/nothing/SKILL.md]
      tags: [repo/.claude/skills/tags/SKILL.md]

headers:
  files:
    repo/.claude/skills/no-header/SKILL.md: |
      # Title

      About repo/.claude/skills/no-header/SKILL.md
    repo/.claude/skills/empty-header/SKILL.md: |
      ---
      ---
      About repo/.claude/skills/empty-header/SKILL.md
    repo/.claude/skills/bom/SKILL.md: "\uFEFF---\nname: bom\ndescription: About repo/.claude/skills/bom/SKILL.md\n---\nBody.\n"
    repo/.claude/skills/crlf/SKILL.md: "---\r\nname: crlf\r\ndescription: About repo/.claude/skills/crlf/SKILL.md\r\n---\r\nBody.\r\n"
    repo/.claude/skills/crlf-colon/SKILL.md: "---\r\nname: crlf-colon\r\ndescription: About repo/.claude/skills/crlf-colon/SKILL.md Use when: asked\r\n---\r\nBody.\r\n"
    repo/.claude/skills/comment-above/SKILL.md: |
      <!-- Generated -->
      ---
      name: comment-above
      description: About repo/.claude/skills/comment-above/SKILL.md
      ---
      Body.
    repo/.claude/skills/blank-above/SKILL.md: |2

      ---
      name: blank-above
      description: About repo/.claude/skills/blank-above/SKILL.md
      ---
      Body.
    repo/.claude/skills/unclosed/SKILL.md: |
      ---
      name: unclosed
      description: About repo/.claude/skills/unclosed/SKILL.md
      Body.
    repo/.claude/skills/fence-space/SKILL.md: "--- \nname: fence-space\ndescription: About repo/.claude/skills/fence-space/SKILL.md\n--- \nBody.\n"
    repo/.claude/skills/twice/SKILL.md: |
      ---
      name: twice
      description: About repo/.claude/skills/twice/SKILL.md
      description: About repo/.claude/skills/twice/SKILL.md again
      ---
      Body.
    repo/.claude/skills/twice-other/SKILL.md: |
      ---
      name: twice-other
      description: About repo/.claude/skills/twice-other/SKILL.md
      x: 1
      x: 2
      ---
      Body.
    repo/.claude/skills/tab/SKILL.md: "---\nname: tab\ndescription: About repo/.claude/skills/tab/SKILL.md\nmetadata:\n\tk: v\n---\nBody.\n"
    repo/.claude/skills/broken/SKILL.md: |
      ---
      name: broken
      description: About repo/.claude/skills/broken/SKILL.md
      x: [a
      ---
      Body.
    repo/.claude/skills/stray/SKILL.md: |
      ---
      name: stray
      description: About repo/.claude/skills/stray/SKILL.md
      just words
      ---
      Body.
    repo/.claude/skills/unknown/SKILL.md: |
      ---
      name: unknown
      description: About repo/.claude/skills/unknown/SKILL.md
      version: 1
      tags: [a]
      ---
      Body.
    repo/.claude/skills/hint/SKILL.md: |
      ---
      name: hint
      description: About repo/.claude/skills/hint/SKILL.md
      argument-hint: [a] [b]
      ---
      Body.
    repo/.claude/skills/hint-list/SKILL.md: |
      ---
      name: hint-list
      description: About repo/.claude/skills/hint-list/SKILL.md
      argument-hint: [a]
      ---
      Body.
    repo/.claude/skills/tools-list/SKILL.md: |
      ---
      name: tools-list
      description: About repo/.claude/skills/tools-list/SKILL.md
      allowed-tools:
        - Read
      ---
      Body.
    repo/.claude/skills/tools-map/SKILL.md: |
      ---
      name: tools-map
      description: About repo/.claude/skills/tools-map/SKILL.md
      allowed-tools:
        Read: true
      ---
      Body.
    repo/.claude/skills/metadata-text/SKILL.md: |
      ---
      name: metadata-text
      description: About repo/.claude/skills/metadata-text/SKILL.md
      metadata: text
      ---
      Body.
    repo/.claude/skills/other-colon/SKILL.md: |
      ---
      name: other-colon
      description: About repo/.claude/skills/other-colon/SKILL.md
      compatibility: Needs: git
      ---
      Body.
    repo/.claude/skills/latin/SKILL.md:
      text: |
        ---
        name: latin
        description: About repo/.claude/skills/latin/SKILL.md caf
        ---
        Body.
        é
      encoding: latin-1
    repo/.codex/skills/no-header/SKILL.md: |
      # Title

      About repo/.codex/skills/no-header/SKILL.md
    repo/.codex/skills/empty-header/SKILL.md: |
      ---
      ---
      About repo/.codex/skills/empty-header/SKILL.md
    repo/.codex/skills/bom/SKILL.md: "\uFEFF---\nname: bom\ndescription: About repo/.codex/skills/bom/SKILL.md\n---\nBody.\n"
    repo/.codex/skills/crlf/SKILL.md: "---\r\nname: crlf\r\ndescription: About repo/.codex/skills/crlf/SKILL.md\r\n---\r\nBody.\r\n"
    repo/.codex/skills/crlf-colon/SKILL.md: "---\r\nname: crlf-colon\r\ndescription: About repo/.codex/skills/crlf-colon/SKILL.md Use when: asked\r\n---\r\nBody.\r\n"
    repo/.codex/skills/comment-above/SKILL.md: |
      <!-- Generated -->
      ---
      name: comment-above
      description: About repo/.codex/skills/comment-above/SKILL.md
      ---
      Body.
    repo/.codex/skills/blank-above/SKILL.md: |2

      ---
      name: blank-above
      description: About repo/.codex/skills/blank-above/SKILL.md
      ---
      Body.
    repo/.codex/skills/unclosed/SKILL.md: |
      ---
      name: unclosed
      description: About repo/.codex/skills/unclosed/SKILL.md
      Body.
    repo/.codex/skills/fence-space/SKILL.md: "--- \nname: fence-space\ndescription: About repo/.codex/skills/fence-space/SKILL.md\n--- \nBody.\n"
    repo/.codex/skills/twice/SKILL.md: |
      ---
      name: twice
      description: About repo/.codex/skills/twice/SKILL.md
      description: About repo/.codex/skills/twice/SKILL.md again
      ---
      Body.
    repo/.codex/skills/twice-other/SKILL.md: |
      ---
      name: twice-other
      description: About repo/.codex/skills/twice-other/SKILL.md
      x: 1
      x: 2
      ---
      Body.
    repo/.codex/skills/tab/SKILL.md: "---\nname: tab\ndescription: About repo/.codex/skills/tab/SKILL.md\nmetadata:\n\tk: v\n---\nBody.\n"
    repo/.codex/skills/broken/SKILL.md: |
      ---
      name: broken
      description: About repo/.codex/skills/broken/SKILL.md
      x: [a
      ---
      Body.
    repo/.codex/skills/stray/SKILL.md: |
      ---
      name: stray
      description: About repo/.codex/skills/stray/SKILL.md
      just words
      ---
      Body.
    repo/.codex/skills/unknown/SKILL.md: |
      ---
      name: unknown
      description: About repo/.codex/skills/unknown/SKILL.md
      version: 1
      tags: [a]
      ---
      Body.
    repo/.codex/skills/hint/SKILL.md: |
      ---
      name: hint
      description: About repo/.codex/skills/hint/SKILL.md
      argument-hint: [a] [b]
      ---
      Body.
    repo/.codex/skills/hint-list/SKILL.md: |
      ---
      name: hint-list
      description: About repo/.codex/skills/hint-list/SKILL.md
      argument-hint: [a]
      ---
      Body.
    repo/.codex/skills/tools-list/SKILL.md: |
      ---
      name: tools-list
      description: About repo/.codex/skills/tools-list/SKILL.md
      allowed-tools:
        - Read
      ---
      Body.
    repo/.codex/skills/tools-map/SKILL.md: |
      ---
      name: tools-map
      description: About repo/.codex/skills/tools-map/SKILL.md
      allowed-tools:
        Read: true
      ---
      Body.
    repo/.codex/skills/metadata-text/SKILL.md: |
      ---
      name: metadata-text
      description: About repo/.codex/skills/metadata-text/SKILL.md
      metadata: text
      ---
      Body.
    repo/.codex/skills/other-colon/SKILL.md: |
      ---
      name: other-colon
      description: About repo/.codex/skills/other-colon/SKILL.md
      compatibility: Needs: git
      ---
      Body.
    repo/.codex/skills/latin/SKILL.md:
      text: |
        ---
        name: latin
        description: About repo/.codex/skills/latin/SKILL.md caf
        ---
        Body.
        é
      encoding: latin-1
  claude:
    skills:
      blank-above: [repo/.claude/skills/blank-above/SKILL.md]
      bom: [repo/.claude/skills/bom/SKILL.md]
      broken: [repo/.claude/skills/broken/SKILL.md]
      comment-above: [repo/.claude/skills/comment-above/SKILL.md]
      crlf: [repo/.claude/skills/crlf/SKILL.md]
      crlf-colon: [repo/.claude/skills/crlf-colon/SKILL.md]
      empty-header: [repo/.claude/skills/empty-header/SKILL.md]
      fence-space: [repo/.claude/skills/fence-space/SKILL.md]
      hint: [repo/.claude/skills/hint/SKILL.md]
      hint-list: [repo/.claude/skills/hint-list/SKILL.md]
      latin: [repo/.claude/skills/latin/SKILL.md]
      metadata-text: [repo/.claude/skills/metadata-text/SKILL.md]
      no-header: [repo/.claude/skills/no-header/SKILL.md]
      other-colon: [repo/.claude/skills/other-colon/SKILL.md]
      stray: [repo/.claude/skills/stray/SKILL.md]
      tab: [repo/.claude/skills/tab/SKILL.md]
      tools-list: [repo/.claude/skills/tools-list/SKILL.md]
      tools-map: [repo/.claude/skills/tools-map/SKILL.md]
      twice: [repo/.claude/skills/twice/SKILL.md]
      twice-other: [repo/.claude/skills/twice-other/SKILL.md]
      unclosed: [repo/.claude/skills/unclosed/SKILL.md]
      unknown: [repo/.claude/skills/unknown/SKILL.md]
  codex:
    skills:
      broken: [repo/.codex/skills/broken/SKILL.md]
      crlf: [repo/.codex/skills/crlf/SKILL.md]
      crlf-colon: [repo/.codex/skills/crlf-colon/SKILL.md]
      fence-space: [repo/.codex/skills/fence-space/SKILL.md]
      hint: [repo/.codex/skills/hint/SKILL.md]
      hint-list: [repo/.codex/skills/hint-list/SKILL.md]
      other-colon: [repo/.codex/skills/other-colon/SKILL.md]
      tools-list: [repo/.codex/skills/tools-list/SKILL.md]
      tools-map: [repo/.codex/skills/tools-map/SKILL.md]
      twice-other: [repo/.codex/skills/twice-other/SKILL.md]
      unknown: [repo/.codex/skills/unknown/SKILL.md]
  copilot:
    skills:
      bom: [repo/.claude/skills/bom/SKILL.md]
      crlf: [repo/.claude/skills/crlf/SKILL.md]
      empty-header: [repo/.claude/skills/empty-header/SKILL.md]
      fence-space: [repo/.claude/skills/fence-space/SKILL.md]
      latin: [repo/.claude/skills/latin/SKILL.md]
      metadata-text: [repo/.claude/skills/metadata-text/SKILL.md]
      tools-list: [repo/.claude/skills/tools-list/SKILL.md]
      unknown: [repo/.claude/skills/unknown/SKILL.md]

hidden:
  files:
    repo/.claude/skills/off/SKILL.md: |
      ---
      name: off
      description: About repo/.claude/skills/off/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/.claude/skills/on/SKILL.md: |
      ---
      name: on
      description: About repo/.claude/skills/on/SKILL.md
      disable-model-invocation: false
      ---
      Body.
    repo/.claude/skills/off-text/SKILL.md: |
      ---
      name: off-text
      description: About repo/.claude/skills/off-text/SKILL.md
      disable-model-invocation: "true"
      ---
      Body.
    repo/.claude/skills/off-yes/SKILL.md: |
      ---
      name: off-yes
      description: About repo/.claude/skills/off-yes/SKILL.md
      disable-model-invocation: yes
      ---
      Body.
    repo/.claude/skills/off-bom/SKILL.md: "\uFEFF---\nname: off-bom\ndescription: About repo/.claude/skills/off-bom/SKILL.md\ndisable-model-invocation: true\n---\nBody.\n"
    repo/.claude/skills/off-colon/SKILL.md: |
      ---
      name: off-colon
      description: About repo/.claude/skills/off-colon/SKILL.md Use when: asked
      disable-model-invocation: true
      ---
      Body.
    repo/.claude/skills/off-comment/SKILL.md: |
      <!-- Generated -->
      ---
      name: off-comment
      description: About repo/.claude/skills/off-comment/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/.claude/skills/no-slash/SKILL.md: |
      ---
      name: no-slash
      description: About repo/.claude/skills/no-slash/SKILL.md
      user-invocable: false
      ---
      Body.
    repo/.claude/skills/paths/SKILL.md: |
      ---
      name: paths
      description: About repo/.claude/skills/paths/SKILL.md
      paths: "*.py"
      ---
      Body.
    repo/.claude/skills/paths-all/SKILL.md: |
      ---
      name: paths-all
      description: About repo/.claude/skills/paths-all/SKILL.md
      paths: "**"
      ---
      Body.
    repo/.claude/skills/policy-off/SKILL.md: |
      ---
      name: policy-off
      description: About repo/.claude/skills/policy-off/SKILL.md
      ---
      Body.
    repo/.claude/skills/policy-on/SKILL.md: |
      ---
      name: policy-on
      description: About repo/.claude/skills/policy-on/SKILL.md
      ---
      Body.
    repo/.codex/skills/off/SKILL.md: |
      ---
      name: off
      description: About repo/.codex/skills/off/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/.codex/skills/on/SKILL.md: |
      ---
      name: on
      description: About repo/.codex/skills/on/SKILL.md
      disable-model-invocation: false
      ---
      Body.
    repo/.codex/skills/off-text/SKILL.md: |
      ---
      name: off-text
      description: About repo/.codex/skills/off-text/SKILL.md
      disable-model-invocation: "true"
      ---
      Body.
    repo/.codex/skills/off-yes/SKILL.md: |
      ---
      name: off-yes
      description: About repo/.codex/skills/off-yes/SKILL.md
      disable-model-invocation: yes
      ---
      Body.
    repo/.codex/skills/off-bom/SKILL.md: "\uFEFF---\nname: off-bom\ndescription: About repo/.codex/skills/off-bom/SKILL.md\ndisable-model-invocation: true\n---\nBody.\n"
    repo/.codex/skills/off-colon/SKILL.md: |
      ---
      name: off-colon
      description: About repo/.codex/skills/off-colon/SKILL.md Use when: asked
      disable-model-invocation: true
      ---
      Body.
    repo/.codex/skills/off-comment/SKILL.md: |
      <!-- Generated -->
      ---
      name: off-comment
      description: About repo/.codex/skills/off-comment/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/.codex/skills/no-slash/SKILL.md: |
      ---
      name: no-slash
      description: About repo/.codex/skills/no-slash/SKILL.md
      user-invocable: false
      ---
      Body.
    repo/.codex/skills/paths/SKILL.md: |
      ---
      name: paths
      description: About repo/.codex/skills/paths/SKILL.md
      paths: "*.py"
      ---
      Body.
    repo/.codex/skills/paths-all/SKILL.md: |
      ---
      name: paths-all
      description: About repo/.codex/skills/paths-all/SKILL.md
      paths: "**"
      ---
      Body.
    repo/.codex/skills/policy-off/SKILL.md: |
      ---
      name: policy-off
      description: About repo/.codex/skills/policy-off/SKILL.md
      ---
      Body.
    repo/.codex/skills/policy-on/SKILL.md: |
      ---
      name: policy-on
      description: About repo/.codex/skills/policy-on/SKILL.md
      ---
      Body.
    repo/.claude/skills/policy-off/agents/openai.yaml: |
      policy:
        allow_implicit_invocation: false
    repo/.claude/skills/policy-on/agents/openai.yaml: |
      policy:
        allow_implicit_invocation: true
    repo/.codex/skills/policy-off/agents/openai.yaml: |
      policy:
        allow_implicit_invocation: false
    repo/.codex/skills/policy-on/agents/openai.yaml: |
      policy:
        allow_implicit_invocation: true
  claude:
    skills:
      no-slash: [repo/.claude/skills/no-slash/SKILL.md]
      off-comment: [repo/.claude/skills/off-comment/SKILL.md]
      'on': [repo/.claude/skills/on/SKILL.md]
      paths-all: [repo/.claude/skills/paths-all/SKILL.md]
      policy-off: [repo/.claude/skills/policy-off/SKILL.md]
      policy-on: [repo/.claude/skills/policy-on/SKILL.md]
  codex:
    skills:
      no-slash: [repo/.codex/skills/no-slash/SKILL.md]
      'off': [repo/.codex/skills/off/SKILL.md]
      off-colon: [repo/.codex/skills/off-colon/SKILL.md]
      off-text: [repo/.codex/skills/off-text/SKILL.md]
      off-yes: [repo/.codex/skills/off-yes/SKILL.md]
      'on': [repo/.codex/skills/on/SKILL.md]
      paths: [repo/.codex/skills/paths/SKILL.md]
      paths-all: [repo/.codex/skills/paths-all/SKILL.md]
      policy-on: [repo/.codex/skills/policy-on/SKILL.md]
  copilot:
    skills:
      no-slash: [repo/.claude/skills/no-slash/SKILL.md]
      'on': [repo/.claude/skills/on/SKILL.md]
      paths: [repo/.claude/skills/paths/SKILL.md]
      paths-all: [repo/.claude/skills/paths-all/SKILL.md]
      policy-off: [repo/.claude/skills/policy-off/SKILL.md]
      policy-on: [repo/.claude/skills/policy-on/SKILL.md]

same-name:
  files:
    repo/.claude/skills/b-first/SKILL.md: |
      ---
      name: same
      description: About repo/.claude/skills/b-first/SKILL.md
      ---
      Body.
    repo/.claude/skills/a-second/SKILL.md: |
      ---
      name: same
      description: About repo/.claude/skills/a-second/SKILL.md
      ---
      Body.
    repo/.claude/skills/c-third/SKILL.md: |
      ---
      name: same
      description: About repo/.claude/skills/c-third/SKILL.md
      ---
      Body.
    repo/.claude/skills/lower/SKILL.md: |
      ---
      name: cased
      description: About repo/.claude/skills/lower/SKILL.md
      ---
      Body.
    repo/.claude/skills/upper/SKILL.md: |
      ---
      name: Cased
      description: About repo/.claude/skills/upper/SKILL.md
      ---
      Body.
    repo/.claude/skills/other/SKILL.md: |
      ---
      name: zzz
      description: About repo/.claude/skills/other/SKILL.md
      ---
      Body.
    repo/.claude/skills/aaa/SKILL.md: |
      ---
      name: other
      description: About repo/.claude/skills/aaa/SKILL.md
      ---
      Body.
    repo/.codex/skills/b-first/SKILL.md: |
      ---
      name: same
      description: About repo/.codex/skills/b-first/SKILL.md
      ---
      Body.
    repo/.codex/skills/a-second/SKILL.md: |
      ---
      name: same
      description: About repo/.codex/skills/a-second/SKILL.md
      ---
      Body.
    repo/.codex/skills/c-third/SKILL.md: |
      ---
      name: same
      description: About repo/.codex/skills/c-third/SKILL.md
      ---
      Body.
    repo/.codex/skills/lower/SKILL.md: |
      ---
      name: cased
      description: About repo/.codex/skills/lower/SKILL.md
      ---
      Body.
    repo/.codex/skills/upper/SKILL.md: |
      ---
      name: Cased
      description: About repo/.codex/skills/upper/SKILL.md
      ---
      Body.
    repo/.codex/skills/other/SKILL.md: |
      ---
      name: zzz
      description: About repo/.codex/skills/other/SKILL.md
      ---
      Body.
    repo/.codex/skills/aaa/SKILL.md: |
      ---
      name: other
      description: About repo/.codex/skills/aaa/SKILL.md
      ---
      Body.
  claude:
    skills:
      a-second: [repo/.claude/skills/a-second/SKILL.md]
      aaa: [repo/.claude/skills/aaa/SKILL.md]
      b-first: [repo/.claude/skills/b-first/SKILL.md]
      c-third: [repo/.claude/skills/c-third/SKILL.md]
      lower: [repo/.claude/skills/lower/SKILL.md]
      other: [repo/.claude/skills/other/SKILL.md]
      upper: [repo/.claude/skills/upper/SKILL.md]
  codex:
    skills:
      Cased: [repo/.codex/skills/upper/SKILL.md]
      cased: [repo/.codex/skills/lower/SKILL.md]
      other: [repo/.codex/skills/aaa/SKILL.md]
      same: [repo/.codex/skills/a-second/SKILL.md, repo/.codex/skills/b-first/SKILL.md, repo/.codex/skills/c-third/SKILL.md]
      zzz: [repo/.codex/skills/other/SKILL.md]
  copilot:
    skills:
      Cased: [repo/.claude/skills/upper/SKILL.md]
      cased: [repo/.claude/skills/lower/SKILL.md]
      other: [repo/.claude/skills/aaa/SKILL.md]
      same: [repo/.claude/skills/a-second/SKILL.md]
      zzz: [repo/.claude/skills/other/SKILL.md]

hidden-twin:
  files:
    repo/.claude/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/.claude/skills/one/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/a/.claude/skills/one/SKILL.md
      disable-model-invocation: true
      ---
      Body.
    repo/.claude/skills/two/SKILL.md: |
      ---
      name: two
      description: About repo/.claude/skills/two/SKILL.md
      ---
      Body.
    repo/a/.github/skills/two/SKILL.md: "No header.\n"
  start: repo/a
  claude: {skills: {one: [repo/.claude/skills/one/SKILL.md], two: [repo/.claude/skills/two/SKILL.md]}}
  codex: {}
  copilot: {skills: {two: [repo/.claude/skills/two/SKILL.md]}}

commands-and-built-ins:
  files:
    repo/.claude/commands/command.md: |
      ---
      description: About repo/.claude/commands/command.md
      ---
      Body.
    repo/.claude/commands/both.md: |
      ---
      description: About repo/.claude/commands/both.md
      ---
      Body.
    repo/.claude/skills/both/SKILL.md: |
      ---
      name: both
      description: About repo/.claude/skills/both/SKILL.md
      ---
      Body.
    repo/.claude/skills/simplify/SKILL.md: |
      ---
      name: simplify
      description: About repo/.claude/skills/simplify/SKILL.md
      ---
      Body.
    repo/.claude/skills/review/SKILL.md: |
      ---
      name: review
      description: About repo/.claude/skills/review/SKILL.md
      ---
      Body.
    repo/.claude/skills/init/SKILL.md: |
      ---
      name: init
      description: About repo/.claude/skills/init/SKILL.md
      ---
      Body.
    repo/.claude/skills/help/SKILL.md: |
      ---
      name: help
      description: About repo/.claude/skills/help/SKILL.md
      ---
      Body.
    repo/.claude/skills/code-review/SKILL.md: |
      ---
      name: code-review
      description: About repo/.claude/skills/code-review/SKILL.md
      ---
      Body.
    repo/.claude/skills/skill-creator/SKILL.md: |
      ---
      name: skill-creator
      description: About repo/.claude/skills/skill-creator/SKILL.md
      ---
      Body.
    repo/.claude/skills/github-pr-media/SKILL.md: |
      ---
      name: github-pr-media
      description: About repo/.claude/skills/github-pr-media/SKILL.md
      ---
      Body.
    repo/.codex/skills/both/SKILL.md: |
      ---
      name: both
      description: About repo/.codex/skills/both/SKILL.md
      ---
      Body.
    repo/.codex/skills/simplify/SKILL.md: |
      ---
      name: simplify
      description: About repo/.codex/skills/simplify/SKILL.md
      ---
      Body.
    repo/.codex/skills/review/SKILL.md: |
      ---
      name: review
      description: About repo/.codex/skills/review/SKILL.md
      ---
      Body.
    repo/.codex/skills/init/SKILL.md: |
      ---
      name: init
      description: About repo/.codex/skills/init/SKILL.md
      ---
      Body.
    repo/.codex/skills/help/SKILL.md: |
      ---
      name: help
      description: About repo/.codex/skills/help/SKILL.md
      ---
      Body.
    repo/.codex/skills/code-review/SKILL.md: |
      ---
      name: code-review
      description: About repo/.codex/skills/code-review/SKILL.md
      ---
      Body.
    repo/.codex/skills/skill-creator/SKILL.md: |
      ---
      name: skill-creator
      description: About repo/.codex/skills/skill-creator/SKILL.md
      ---
      Body.
    repo/.codex/skills/github-pr-media/SKILL.md: |
      ---
      name: github-pr-media
      description: About repo/.codex/skills/github-pr-media/SKILL.md
      ---
      Body.
  claude:
    skills:
      both: [repo/.claude/skills/both/SKILL.md]
      code-review: [repo/.claude/skills/code-review/SKILL.md]
      github-pr-media: [repo/.claude/skills/github-pr-media/SKILL.md]
      help: [repo/.claude/skills/help/SKILL.md]
      init: [repo/.claude/skills/init/SKILL.md]
      review: [repo/.claude/skills/review/SKILL.md]
      simplify: [repo/.claude/skills/simplify/SKILL.md]
      skill-creator: [repo/.claude/skills/skill-creator/SKILL.md]
  codex:
    skills:
      both: [repo/.codex/skills/both/SKILL.md]
      code-review: [repo/.codex/skills/code-review/SKILL.md]
      github-pr-media: [repo/.codex/skills/github-pr-media/SKILL.md]
      help: [repo/.codex/skills/help/SKILL.md]
      init: [repo/.codex/skills/init/SKILL.md]
      review: [repo/.codex/skills/review/SKILL.md]
      simplify: [repo/.codex/skills/simplify/SKILL.md]
      skill-creator: [repo/.codex/skills/skill-creator/SKILL.md]
  copilot:
    skills:
      both: [repo/.claude/skills/both/SKILL.md]
      code-review: [repo/.claude/skills/code-review/SKILL.md]
      github-pr-media: [repo/.claude/skills/github-pr-media/SKILL.md]
      help: [repo/.claude/skills/help/SKILL.md]
      init: [repo/.claude/skills/init/SKILL.md]
      review: [repo/.claude/skills/review/SKILL.md]
      simplify: [repo/.claude/skills/simplify/SKILL.md]
      skill-creator: [repo/.claude/skills/skill-creator/SKILL.md]

many:
  files:
    repo/.claude/skills: {link: ../.agents/skills}
    repo/.agents/skills/s00/SKILL.md: "---\nname: s00\ndescription: About repo/.agents/skills/s00/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s01/SKILL.md: "---\nname: s01\ndescription: About repo/.agents/skills/s01/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s02/SKILL.md: "---\nname: s02\ndescription: About repo/.agents/skills/s02/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s03/SKILL.md: "---\nname: s03\ndescription: About repo/.agents/skills/s03/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s04/SKILL.md: "---\nname: s04\ndescription: About repo/.agents/skills/s04/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s05/SKILL.md: "---\nname: s05\ndescription: About repo/.agents/skills/s05/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s06/SKILL.md: "---\nname: s06\ndescription: About repo/.agents/skills/s06/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s07/SKILL.md: "---\nname: s07\ndescription: About repo/.agents/skills/s07/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s08/SKILL.md: "---\nname: s08\ndescription: About repo/.agents/skills/s08/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s09/SKILL.md: "---\nname: s09\ndescription: About repo/.agents/skills/s09/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s10/SKILL.md: "---\nname: s10\ndescription: About repo/.agents/skills/s10/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s11/SKILL.md: "---\nname: s11\ndescription: About repo/.agents/skills/s11/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s12/SKILL.md: "---\nname: s12\ndescription: About repo/.agents/skills/s12/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s13/SKILL.md: "---\nname: s13\ndescription: About repo/.agents/skills/s13/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s14/SKILL.md: "---\nname: s14\ndescription: About repo/.agents/skills/s14/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s15/SKILL.md: "---\nname: s15\ndescription: About repo/.agents/skills/s15/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s16/SKILL.md: "---\nname: s16\ndescription: About repo/.agents/skills/s16/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s17/SKILL.md: "---\nname: s17\ndescription: About repo/.agents/skills/s17/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s18/SKILL.md: "---\nname: s18\ndescription: About repo/.agents/skills/s18/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s19/SKILL.md: "---\nname: s19\ndescription: About repo/.agents/skills/s19/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s20/SKILL.md: "---\nname: s20\ndescription: About repo/.agents/skills/s20/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s21/SKILL.md: "---\nname: s21\ndescription: About repo/.agents/skills/s21/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s22/SKILL.md: "---\nname: s22\ndescription: About repo/.agents/skills/s22/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s23/SKILL.md: "---\nname: s23\ndescription: About repo/.agents/skills/s23/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s24/SKILL.md: "---\nname: s24\ndescription: About repo/.agents/skills/s24/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s25/SKILL.md: "---\nname: s25\ndescription: About repo/.agents/skills/s25/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s26/SKILL.md: "---\nname: s26\ndescription: About repo/.agents/skills/s26/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s27/SKILL.md: "---\nname: s27\ndescription: About repo/.agents/skills/s27/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s28/SKILL.md: "---\nname: s28\ndescription: About repo/.agents/skills/s28/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s29/SKILL.md: "---\nname: s29\ndescription: About repo/.agents/skills/s29/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s30/SKILL.md: "---\nname: s30\ndescription: About repo/.agents/skills/s30/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s31/SKILL.md: "---\nname: s31\ndescription: About repo/.agents/skills/s31/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s32/SKILL.md: "---\nname: s32\ndescription: About repo/.agents/skills/s32/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s33/SKILL.md: "---\nname: s33\ndescription: About repo/.agents/skills/s33/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s34/SKILL.md: "---\nname: s34\ndescription: About repo/.agents/skills/s34/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s35/SKILL.md: "---\nname: s35\ndescription: About repo/.agents/skills/s35/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s36/SKILL.md: "---\nname: s36\ndescription: About repo/.agents/skills/s36/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s37/SKILL.md: "---\nname: s37\ndescription: About repo/.agents/skills/s37/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s38/SKILL.md: "---\nname: s38\ndescription: About repo/.agents/skills/s38/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s39/SKILL.md: "---\nname: s39\ndescription: About repo/.agents/skills/s39/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s40/SKILL.md: "---\nname: s40\ndescription: About repo/.agents/skills/s40/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s41/SKILL.md: "---\nname: s41\ndescription: About repo/.agents/skills/s41/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s42/SKILL.md: "---\nname: s42\ndescription: About repo/.agents/skills/s42/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s43/SKILL.md: "---\nname: s43\ndescription: About repo/.agents/skills/s43/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
    repo/.agents/skills/s44/SKILL.md: "---\nname: s44\ndescription: About repo/.agents/skills/s44/SKILL.md word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\
      \ word word word word word word word word word word word word word word \n---\nBody.\n"
  claude:
    skills:
      s00: [repo/.agents/skills/s00/SKILL.md]
      s01: [repo/.agents/skills/s01/SKILL.md]
      s02: [repo/.agents/skills/s02/SKILL.md]
      s03: [repo/.agents/skills/s03/SKILL.md]
      s04: [repo/.agents/skills/s04/SKILL.md]
      s05: [repo/.agents/skills/s05/SKILL.md]
      s06: [repo/.agents/skills/s06/SKILL.md]
      s07: [repo/.agents/skills/s07/SKILL.md]
      s08: [repo/.agents/skills/s08/SKILL.md]
      s09: [repo/.agents/skills/s09/SKILL.md]
      s10: [repo/.agents/skills/s10/SKILL.md]
      s11: [repo/.agents/skills/s11/SKILL.md]
      s12: [repo/.agents/skills/s12/SKILL.md]
      s13: [repo/.agents/skills/s13/SKILL.md]
      s14: [repo/.agents/skills/s14/SKILL.md]
      s15: [repo/.agents/skills/s15/SKILL.md]
      s16: [repo/.agents/skills/s16/SKILL.md]
      s17: [repo/.agents/skills/s17/SKILL.md]
      s18: [repo/.agents/skills/s18/SKILL.md]
      s19: [repo/.agents/skills/s19/SKILL.md]
      s20: [repo/.agents/skills/s20/SKILL.md]
      s21: [repo/.agents/skills/s21/SKILL.md]
      s22: [repo/.agents/skills/s22/SKILL.md]
      s23: [repo/.agents/skills/s23/SKILL.md]
      s24: [repo/.agents/skills/s24/SKILL.md]
      s25: [repo/.agents/skills/s25/SKILL.md]
      s26: [repo/.agents/skills/s26/SKILL.md]
      s27: [repo/.agents/skills/s27/SKILL.md]
      s28: [repo/.agents/skills/s28/SKILL.md]
      s29: [repo/.agents/skills/s29/SKILL.md]
      s30: [repo/.agents/skills/s30/SKILL.md]
      s31: [repo/.agents/skills/s31/SKILL.md]
      s32: [repo/.agents/skills/s32/SKILL.md]
      s33: [repo/.agents/skills/s33/SKILL.md]
      s34: [repo/.agents/skills/s34/SKILL.md]
      s35: [repo/.agents/skills/s35/SKILL.md]
      s36: [repo/.agents/skills/s36/SKILL.md]
      s37: [repo/.agents/skills/s37/SKILL.md]
      s38: [repo/.agents/skills/s38/SKILL.md]
      s39: [repo/.agents/skills/s39/SKILL.md]
      s40: [repo/.agents/skills/s40/SKILL.md]
      s41: [repo/.agents/skills/s41/SKILL.md]
      s42: [repo/.agents/skills/s42/SKILL.md]
      s43: [repo/.agents/skills/s43/SKILL.md]
      s44: [repo/.agents/skills/s44/SKILL.md]
  codex:
    skills:
      s00: [repo/.agents/skills/s00/SKILL.md]
      s01: [repo/.agents/skills/s01/SKILL.md]
      s02: [repo/.agents/skills/s02/SKILL.md]
      s03: [repo/.agents/skills/s03/SKILL.md]
      s04: [repo/.agents/skills/s04/SKILL.md]
      s05: [repo/.agents/skills/s05/SKILL.md]
      s06: [repo/.agents/skills/s06/SKILL.md]
      s07: [repo/.agents/skills/s07/SKILL.md]
      s08: [repo/.agents/skills/s08/SKILL.md]
      s09: [repo/.agents/skills/s09/SKILL.md]
      s10: [repo/.agents/skills/s10/SKILL.md]
      s11: [repo/.agents/skills/s11/SKILL.md]
      s12: [repo/.agents/skills/s12/SKILL.md]
      s13: [repo/.agents/skills/s13/SKILL.md]
      s14: [repo/.agents/skills/s14/SKILL.md]
      s15: [repo/.agents/skills/s15/SKILL.md]
      s16: [repo/.agents/skills/s16/SKILL.md]
      s17: [repo/.agents/skills/s17/SKILL.md]
      s18: [repo/.agents/skills/s18/SKILL.md]
      s19: [repo/.agents/skills/s19/SKILL.md]
      s20: [repo/.agents/skills/s20/SKILL.md]
      s21: [repo/.agents/skills/s21/SKILL.md]
      s22: [repo/.agents/skills/s22/SKILL.md]
      s23: [repo/.agents/skills/s23/SKILL.md]
      s24: [repo/.agents/skills/s24/SKILL.md]
      s25: [repo/.agents/skills/s25/SKILL.md]
      s26: [repo/.agents/skills/s26/SKILL.md]
      s27: [repo/.agents/skills/s27/SKILL.md]
      s28: [repo/.agents/skills/s28/SKILL.md]
      s29: [repo/.agents/skills/s29/SKILL.md]
      s30: [repo/.agents/skills/s30/SKILL.md]
      s31: [repo/.agents/skills/s31/SKILL.md]
      s32: [repo/.agents/skills/s32/SKILL.md]
      s33: [repo/.agents/skills/s33/SKILL.md]
      s34: [repo/.agents/skills/s34/SKILL.md]
      s35: [repo/.agents/skills/s35/SKILL.md]
      s36: [repo/.agents/skills/s36/SKILL.md]
      s37: [repo/.agents/skills/s37/SKILL.md]
      s38: [repo/.agents/skills/s38/SKILL.md]
      s39: [repo/.agents/skills/s39/SKILL.md]
      s40: [repo/.agents/skills/s40/SKILL.md]
      s41: [repo/.agents/skills/s41/SKILL.md]
      s42: [repo/.agents/skills/s42/SKILL.md]
      s43: [repo/.agents/skills/s43/SKILL.md]
      s44: [repo/.agents/skills/s44/SKILL.md]
  copilot:
    skills:
      s00: [repo/.agents/skills/s00/SKILL.md]
      s01: [repo/.agents/skills/s01/SKILL.md]
      s02: [repo/.agents/skills/s02/SKILL.md]
      s03: [repo/.agents/skills/s03/SKILL.md]
      s04: [repo/.agents/skills/s04/SKILL.md]
      s05: [repo/.agents/skills/s05/SKILL.md]
      s06: [repo/.agents/skills/s06/SKILL.md]
      s07: [repo/.agents/skills/s07/SKILL.md]
      s08: [repo/.agents/skills/s08/SKILL.md]
      s09: [repo/.agents/skills/s09/SKILL.md]
      s10: [repo/.agents/skills/s10/SKILL.md]
      s11: [repo/.agents/skills/s11/SKILL.md]
      s12: [repo/.agents/skills/s12/SKILL.md]
      s13: [repo/.agents/skills/s13/SKILL.md]
      s14: [repo/.agents/skills/s14/SKILL.md]
      s15: [repo/.agents/skills/s15/SKILL.md]
      s16: [repo/.agents/skills/s16/SKILL.md]
      s17: [repo/.agents/skills/s17/SKILL.md]
      s18: [repo/.agents/skills/s18/SKILL.md]
      s19: [repo/.agents/skills/s19/SKILL.md]
      s20: [repo/.agents/skills/s20/SKILL.md]
      s21: [repo/.agents/skills/s21/SKILL.md]
      s22: [repo/.agents/skills/s22/SKILL.md]
      s23: [repo/.agents/skills/s23/SKILL.md]
      s24: [repo/.agents/skills/s24/SKILL.md]
      s25: [repo/.agents/skills/s25/SKILL.md]
      s26: [repo/.agents/skills/s26/SKILL.md]
      s27: [repo/.agents/skills/s27/SKILL.md]
      s28: [repo/.agents/skills/s28/SKILL.md]
      s29: [repo/.agents/skills/s29/SKILL.md]
      s30: [repo/.agents/skills/s30/SKILL.md]
      s31: [repo/.agents/skills/s31/SKILL.md]
      s32: [repo/.agents/skills/s32/SKILL.md]
      s33: [repo/.agents/skills/s33/SKILL.md]
      s34: [repo/.agents/skills/s34/SKILL.md]
      s35: [repo/.agents/skills/s35/SKILL.md]
      s36: [repo/.agents/skills/s36/SKILL.md]
      s37: [repo/.agents/skills/s37/SKILL.md]
      s38: [repo/.agents/skills/s38/SKILL.md]
      s39: [repo/.agents/skills/s39/SKILL.md]
      s40: [repo/.agents/skills/s40/SKILL.md]
      s41: [repo/.agents/skills/s41/SKILL.md]
      s42: [repo/.agents/skills/s42/SKILL.md]
      s43: [repo/.agents/skills/s43/SKILL.md]
      s44: [repo/.agents/skills/s44/SKILL.md]

plugin:
  files:
    repo/.agents/skills/one/SKILL.md: |
      ---
      name: one
      description: About repo/.agents/skills/one/SKILL.md
      ---
      Body.
    repo/.claude/skills/two/SKILL.md: |
      ---
      name: two
      description: About repo/.claude/skills/two/SKILL.md
      ---
      Body.
    repo/skills/three/SKILL.md: |
      ---
      name: three
      description: About repo/skills/three/SKILL.md
      ---
      Body.
    repo/pack/skills/linked/SKILL.md: |
      ---
      name: linked
      description: About repo/pack/skills/linked/SKILL.md
      ---
      Body.
    repo/.claude-plugin/plugin.json: "{\"name\": \"kit\"}\n"
    repo/pack/.codex-plugin/plugin.json: "{\"name\": \"pack\"}\n"
    repo/.agents/skills/linked: {link: ../../pack/skills/linked}
  claude: {skills: {two: [repo/.claude/skills/two/SKILL.md]}}
  codex: {skills: {'kit:one': [repo/.agents/skills/one/SKILL.md], 'pack:linked': [repo/pack/skills/linked/SKILL.md]}}
  copilot:
    skills: {linked: [repo/pack/skills/linked/SKILL.md], one: [repo/.agents/skills/one/SKILL.md], two: [repo/.claude/skills/two/SKILL.md]}

fields:
  files:
    repo/.claude/skills/digit/SKILL.md: |
      ---
      name: 1st
      description: About repo/.claude/skills/digit/SKILL.md
      ---
      Body.
    repo/.claude/skills/underscore/SKILL.md: |
      ---
      name: _x
      description: About repo/.claude/skills/underscore/SKILL.md
      ---
      Body.
    repo/.claude/skills/dot/SKILL.md: |
      ---
      name: .x
      description: About repo/.claude/skills/dot/SKILL.md
      ---
      Body.
    repo/.claude/skills/gaps/SKILL.md: |
      ---
      name: A  b c
      description: About repo/.claude/skills/gaps/SKILL.md
      ---
      Body.
    repo/.claude/skills/at/SKILL.md: |
      ---
      name: a@b
      description: About repo/.claude/skills/at/SKILL.md
      ---
      Body.
    repo/.claude/skills/plus/SKILL.md: |
      ---
      name: c++
      description: About repo/.claude/skills/plus/SKILL.md
      ---
      Body.
    repo/.claude/skills/end/SKILL.md: |
      ---
      name: end-
      description: About repo/.claude/skills/end/SKILL.md
      ---
      Body.
    repo/.claude/skills/no name/SKILL.md: |
      ---
      description: About repo/.claude/skills/no name/SKILL.md
      ---
      Body.
    repo/.claude/skills/bool-name/SKILL.md: |
      ---
      name: true
      description: About repo/.claude/skills/bool-name/SKILL.md
      ---
      Body.
    repo/.claude/skills/accents/SKILL.md: |
      ---
      name: accents
      description: éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé
      ---
      Body.
    repo/.claude/skills/emoji/SKILL.md: |
      ---
      name: emoji
      description: 😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀
      ---
      Body.
    repo/.claude/skills/long-body/SKILL.md: |
      ---
      name: long-body
      ---
      bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
    repo/.claude/skills/spaces/SKILL.md: |
      ---
      name: spaces
      description: " "
      ---
      Body.
    repo/.claude/skills/map/SKILL.md: |
      ---
      name: map
      description: {a: b}
      ---
      Body.
    repo/.claude/skills/hash/SKILL.md: |
      ---
      name: hash
      description: About repo/.claude/skills/hash/SKILL.md #1
      ---
      Body.
    repo/.claude/skills/end-colon/SKILL.md: |
      ---
      name: end-colon
      description: About repo/.claude/skills/end-colon/SKILL.md use when:
      ---
      Body.
    repo/.claude/skills/at-sign/SKILL.md: |
      ---
      name: at-sign
      description: @user About repo/.claude/skills/at-sign/SKILL.md
      ---
      Body.
    repo/.claude/skills/star/SKILL.md: |
      ---
      name: star
      description: *About* repo/.claude/skills/star/SKILL.md
      ---
      Body.
    repo/.claude/skills/escapes/SKILL.md: |
      ---
      name: escapes
      description: "About repo/.claude/skills/escapes/SKILL.md \"x\"\n\u2014 more"
      ---
      Body.
    repo/.claude/skills/folded-1024/SKILL.md: |
      ---
      name: folded-1024
      description: >
        gggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggg
      ---
      Body.
    repo/.claude/skills/licence/SKILL.md: |
      ---
      name: licence
      description: About repo/.claude/skills/licence/SKILL.md
      license: 1
      ---
      Body.
    repo/.claude/skills/meta-map/SKILL.md: |
      ---
      name: meta-map
      description: About repo/.claude/skills/meta-map/SKILL.md
      metadata:
        version: 1
        tags: [a]
      ---
      Body.
    repo/.claude/skills/meta-null/SKILL.md: |
      ---
      name: meta-null
      description: About repo/.claude/skills/meta-null/SKILL.md
      metadata:
      ---
      Body.
    repo/.claude/skills/meta-colon/SKILL.md: |
      ---
      name: meta-colon
      description: About repo/.claude/skills/meta-colon/SKILL.md
      metadata:
        note: a: b
      ---
      Body.
    repo/.claude/skills/meta-short/SKILL.md: |
      ---
      name: meta-short
      description: About repo/.claude/skills/meta-short/SKILL.md
      metadata:
        short-description: [a]
      ---
      Body.
    repo/.claude/skills/tools-text/SKILL.md: |
      ---
      name: tools-text
      description: About repo/.claude/skills/tools-text/SKILL.md
      allowed-tools: Read, Grep
      ---
      Body.
    repo/.claude/skills/tools-null/SKILL.md: |
      ---
      name: tools-null
      description: About repo/.claude/skills/tools-null/SKILL.md
      allowed-tools:
      ---
      Body.
    repo/.claude/skills/slash-text/SKILL.md: |
      ---
      name: slash-text
      description: About repo/.claude/skills/slash-text/SKILL.md
      user-invocable: "false"
      ---
      Body.
    repo/.claude/skills/hint-text/SKILL.md: |
      ---
      name: hint-text
      description: About repo/.claude/skills/hint-text/SKILL.md
      argument-hint: "[a]"
      ---
      Body.
    repo/.claude/skills/hint-null/SKILL.md: |
      ---
      name: hint-null
      description: About repo/.claude/skills/hint-null/SKILL.md
      argument-hint:
      ---
      Body.
    repo/.claude/skills/model/SKILL.md: |
      ---
      name: model
      description: About repo/.claude/skills/model/SKILL.md
      model: [a]
      compatibility: [a]
      ---
      Body.
    repo/.claude/skills/off-null/SKILL.md: |
      ---
      name: off-null
      description: About repo/.claude/skills/off-null/SKILL.md
      disable-model-invocation:
      ---
      Body.
    repo/.claude/skills/off-1/SKILL.md: |
      ---
      name: off-1
      description: About repo/.claude/skills/off-1/SKILL.md
      disable-model-invocation: 1
      ---
      Body.
    repo/.claude/skills/off-stray/SKILL.md: |
      ---
      name: off-stray
      description: About repo/.claude/skills/off-stray/SKILL.md
      disable-model-invocation: true
      just words
      ---
      Body.
    repo/.claude/skills/long-fence/SKILL.md: |
      ---
      name: long-fence
      description: About repo/.claude/skills/long-fence/SKILL.md
      ----
      Body.
    repo/.codex/skills/digit/SKILL.md: |
      ---
      name: 1st
      description: About repo/.codex/skills/digit/SKILL.md
      ---
      Body.
    repo/.codex/skills/underscore/SKILL.md: |
      ---
      name: _x
      description: About repo/.codex/skills/underscore/SKILL.md
      ---
      Body.
    repo/.codex/skills/dot/SKILL.md: |
      ---
      name: .x
      description: About repo/.codex/skills/dot/SKILL.md
      ---
      Body.
    repo/.codex/skills/gaps/SKILL.md: |
      ---
      name: A  b c
      description: About repo/.codex/skills/gaps/SKILL.md
      ---
      Body.
    repo/.codex/skills/at/SKILL.md: |
      ---
      name: a@b
      description: About repo/.codex/skills/at/SKILL.md
      ---
      Body.
    repo/.codex/skills/plus/SKILL.md: |
      ---
      name: c++
      description: About repo/.codex/skills/plus/SKILL.md
      ---
      Body.
    repo/.codex/skills/end/SKILL.md: |
      ---
      name: end-
      description: About repo/.codex/skills/end/SKILL.md
      ---
      Body.
    repo/.codex/skills/no name/SKILL.md: |
      ---
      description: About repo/.codex/skills/no name/SKILL.md
      ---
      Body.
    repo/.codex/skills/bool-name/SKILL.md: |
      ---
      name: true
      description: About repo/.codex/skills/bool-name/SKILL.md
      ---
      Body.
    repo/.codex/skills/accents/SKILL.md: |
      ---
      name: accents
      description: éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé
      ---
      Body.
    repo/.codex/skills/emoji/SKILL.md: |
      ---
      name: emoji
      description: 😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀
      ---
      Body.
    repo/.codex/skills/long-body/SKILL.md: |
      ---
      name: long-body
      ---
      bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
    repo/.codex/skills/spaces/SKILL.md: |
      ---
      name: spaces
      description: " "
      ---
      Body.
    repo/.codex/skills/map/SKILL.md: |
      ---
      name: map
      description: {a: b}
      ---
      Body.
    repo/.codex/skills/hash/SKILL.md: |
      ---
      name: hash
      description: About repo/.codex/skills/hash/SKILL.md #1
      ---
      Body.
    repo/.codex/skills/end-colon/SKILL.md: |
      ---
      name: end-colon
      description: About repo/.codex/skills/end-colon/SKILL.md use when:
      ---
      Body.
    repo/.codex/skills/at-sign/SKILL.md: |
      ---
      name: at-sign
      description: @user About repo/.codex/skills/at-sign/SKILL.md
      ---
      Body.
    repo/.codex/skills/star/SKILL.md: |
      ---
      name: star
      description: *About* repo/.codex/skills/star/SKILL.md
      ---
      Body.
    repo/.codex/skills/escapes/SKILL.md: |
      ---
      name: escapes
      description: "About repo/.codex/skills/escapes/SKILL.md \"x\"\n\u2014 more"
      ---
      Body.
    repo/.codex/skills/folded-1024/SKILL.md: |
      ---
      name: folded-1024
      description: >
        gggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggg
      ---
      Body.
    repo/.codex/skills/licence/SKILL.md: |
      ---
      name: licence
      description: About repo/.codex/skills/licence/SKILL.md
      license: 1
      ---
      Body.
    repo/.codex/skills/meta-map/SKILL.md: |
      ---
      name: meta-map
      description: About repo/.codex/skills/meta-map/SKILL.md
      metadata:
        version: 1
        tags: [a]
      ---
      Body.
    repo/.codex/skills/meta-null/SKILL.md: |
      ---
      name: meta-null
      description: About repo/.codex/skills/meta-null/SKILL.md
      metadata:
      ---
      Body.
    repo/.codex/skills/meta-colon/SKILL.md: |
      ---
      name: meta-colon
      description: About repo/.codex/skills/meta-colon/SKILL.md
      metadata:
        note: a: b
      ---
      Body.
    repo/.codex/skills/meta-short/SKILL.md: |
      ---
      name: meta-short
      description: About repo/.codex/skills/meta-short/SKILL.md
      metadata:
        short-description: [a]
      ---
      Body.
    repo/.codex/skills/tools-text/SKILL.md: |
      ---
      name: tools-text
      description: About repo/.codex/skills/tools-text/SKILL.md
      allowed-tools: Read, Grep
      ---
      Body.
    repo/.codex/skills/tools-null/SKILL.md: |
      ---
      name: tools-null
      description: About repo/.codex/skills/tools-null/SKILL.md
      allowed-tools:
      ---
      Body.
    repo/.codex/skills/slash-text/SKILL.md: |
      ---
      name: slash-text
      description: About repo/.codex/skills/slash-text/SKILL.md
      user-invocable: "false"
      ---
      Body.
    repo/.codex/skills/hint-text/SKILL.md: |
      ---
      name: hint-text
      description: About repo/.codex/skills/hint-text/SKILL.md
      argument-hint: "[a]"
      ---
      Body.
    repo/.codex/skills/hint-null/SKILL.md: |
      ---
      name: hint-null
      description: About repo/.codex/skills/hint-null/SKILL.md
      argument-hint:
      ---
      Body.
    repo/.codex/skills/model/SKILL.md: |
      ---
      name: model
      description: About repo/.codex/skills/model/SKILL.md
      model: [a]
      compatibility: [a]
      ---
      Body.
    repo/.codex/skills/off-null/SKILL.md: |
      ---
      name: off-null
      description: About repo/.codex/skills/off-null/SKILL.md
      disable-model-invocation:
      ---
      Body.
    repo/.codex/skills/off-1/SKILL.md: |
      ---
      name: off-1
      description: About repo/.codex/skills/off-1/SKILL.md
      disable-model-invocation: 1
      ---
      Body.
    repo/.codex/skills/off-stray/SKILL.md: |
      ---
      name: off-stray
      description: About repo/.codex/skills/off-stray/SKILL.md
      disable-model-invocation: true
      just words
      ---
      Body.
    repo/.codex/skills/long-fence/SKILL.md: |
      ---
      name: long-fence
      description: About repo/.codex/skills/long-fence/SKILL.md
      ----
      Body.
  claude:
    skills:
      accents: [repo/.claude/skills/accents/SKILL.md]
      at: [repo/.claude/skills/at/SKILL.md]
      at-sign: [repo/.claude/skills/at-sign/SKILL.md]
      bool-name: [repo/.claude/skills/bool-name/SKILL.md]
      digit: [repo/.claude/skills/digit/SKILL.md]
      dot: [repo/.claude/skills/dot/SKILL.md]
      emoji: [repo/.claude/skills/emoji/SKILL.md]
      end: [repo/.claude/skills/end/SKILL.md]
      end-colon: [repo/.claude/skills/end-colon/SKILL.md]
      escapes: [repo/.claude/skills/escapes/SKILL.md]
      folded-1024: [repo/.claude/skills/folded-1024/SKILL.md]
      gaps: [repo/.claude/skills/gaps/SKILL.md]
      hash: [repo/.claude/skills/hash/SKILL.md]
      hint-null: [repo/.claude/skills/hint-null/SKILL.md]
      hint-text: [repo/.claude/skills/hint-text/SKILL.md]
      licence: [repo/.claude/skills/licence/SKILL.md]
      long-body: [repo/.claude/skills/long-body/SKILL.md]
      long-fence: [repo/.claude/skills/long-fence/SKILL.md]
      map: [repo/.claude/skills/map/SKILL.md]
      meta-colon: [repo/.claude/skills/meta-colon/SKILL.md]
      meta-map: [repo/.claude/skills/meta-map/SKILL.md]
      meta-null: [repo/.claude/skills/meta-null/SKILL.md]
      meta-short: [repo/.claude/skills/meta-short/SKILL.md]
      model: [repo/.claude/skills/model/SKILL.md]
      no name: [repo/.claude/skills/no name/SKILL.md]
      off-null: [repo/.claude/skills/off-null/SKILL.md]
      off-stray: [repo/.claude/skills/off-stray/SKILL.md]
      plus: [repo/.claude/skills/plus/SKILL.md]
      slash-text: [repo/.claude/skills/slash-text/SKILL.md]
      spaces: [repo/.claude/skills/spaces/SKILL.md]
      star: [repo/.claude/skills/star/SKILL.md]
      tools-null: [repo/.claude/skills/tools-null/SKILL.md]
      tools-text: [repo/.claude/skills/tools-text/SKILL.md]
      underscore: [repo/.claude/skills/underscore/SKILL.md]
  codex:
    skills:
      .x: [repo/.codex/skills/dot/SKILL.md]
      1st: [repo/.codex/skills/digit/SKILL.md]
      A b c: [repo/.codex/skills/gaps/SKILL.md]
      _x: [repo/.codex/skills/underscore/SKILL.md]
      a@b: [repo/.codex/skills/at/SKILL.md]
      accents: [repo/.codex/skills/accents/SKILL.md]
      at-sign: [repo/.codex/skills/at-sign/SKILL.md]
      c++: [repo/.codex/skills/plus/SKILL.md]
      emoji: [repo/.codex/skills/emoji/SKILL.md]
      end-: [repo/.codex/skills/end/SKILL.md]
      escapes: [repo/.codex/skills/escapes/SKILL.md]
      folded-1024: [repo/.codex/skills/folded-1024/SKILL.md]
      hash: [repo/.codex/skills/hash/SKILL.md]
      hint-null: [repo/.codex/skills/hint-null/SKILL.md]
      hint-text: [repo/.codex/skills/hint-text/SKILL.md]
      licence: [repo/.codex/skills/licence/SKILL.md]
      map: [repo/.codex/skills/map/SKILL.md]
      meta-colon: [repo/.codex/skills/meta-colon/SKILL.md]
      meta-map: [repo/.codex/skills/meta-map/SKILL.md]
      meta-null: [repo/.codex/skills/meta-null/SKILL.md]
      model: [repo/.codex/skills/model/SKILL.md]
      no name: [repo/.codex/skills/no name/SKILL.md]
      off-1: [repo/.codex/skills/off-1/SKILL.md]
      off-null: [repo/.codex/skills/off-null/SKILL.md]
      slash-text: [repo/.codex/skills/slash-text/SKILL.md]
      tools-null: [repo/.codex/skills/tools-null/SKILL.md]
      tools-text: [repo/.codex/skills/tools-text/SKILL.md]
      'true': [repo/.codex/skills/bool-name/SKILL.md]
  copilot:
    skills:
      1st: [repo/.claude/skills/digit/SKILL.md]
      A-b-c: [repo/.claude/skills/gaps/SKILL.md]
      accents: [repo/.claude/skills/accents/SKILL.md]
      end-: [repo/.claude/skills/end/SKILL.md]
      escapes: [repo/.claude/skills/escapes/SKILL.md]
      folded-1024: [repo/.claude/skills/folded-1024/SKILL.md]
      hash: [repo/.claude/skills/hash/SKILL.md]
      hint-null: [repo/.claude/skills/hint-null/SKILL.md]
      hint-text: [repo/.claude/skills/hint-text/SKILL.md]
      licence: [repo/.claude/skills/licence/SKILL.md]
      long-body: [repo/.claude/skills/long-body/SKILL.md]
      meta-map: [repo/.claude/skills/meta-map/SKILL.md]
      meta-null: [repo/.claude/skills/meta-null/SKILL.md]
      meta-short: [repo/.claude/skills/meta-short/SKILL.md]
      model: [repo/.claude/skills/model/SKILL.md]
      no-name: [repo/.claude/skills/no name/SKILL.md]
      spaces: [repo/.claude/skills/spaces/SKILL.md]
      tools-text: [repo/.claude/skills/tools-text/SKILL.md]

fences:
  files:
    repo/.claude/skills/space/SKILL.md: "--- \nname: space\ndescription: About repo/.claude/skills/space/SKILL.md\n--- \nBody.\n"
    repo/.claude/skills/long-close/SKILL.md: |
      ---
      name: long-close
      description: About repo/.claude/skills/long-close/SKILL.md
      ----
      Body.
    repo/.claude/skills/long-open/SKILL.md: |
      ----
      name: long-open
      description: About repo/.claude/skills/long-open/SKILL.md
      ---
      Body.
    repo/.claude/skills/text-close/SKILL.md: |
      ---
      name: text-close
      description: About repo/.claude/skills/text-close/SKILL.md
      --- x
      Body.
    repo/.claude/skills/yaml/SKILL.md: |
      ---yaml
      name: yaml
      description: About repo/.claude/skills/yaml/SKILL.md
      ---
      Body.
    repo/.claude/skills/dots/SKILL.md: |
      ---
      name: dots
      description: About repo/.claude/skills/dots/SKILL.md
      ...
      Body.
    repo/.claude/skills/indent-open/SKILL.md: |2
       ---
      name: indent-open
      description: About repo/.claude/skills/indent-open/SKILL.md
      ---
      Body.
    repo/.claude/skills/indent-close/SKILL.md: |
      ---
      name: indent-close
      description: About repo/.claude/skills/indent-close/SKILL.md
       ---
      Body.
    repo/.claude/skills/blank-above/SKILL.md: |2

      ---
      name: blank-above
      description: About repo/.claude/skills/blank-above/SKILL.md
      ---
      Body.
    repo/.claude/skills/blank-in/SKILL.md: |
      ---

      name: blank-in
      description: About repo/.claude/skills/blank-in/SKILL.md

      ---
      Body.
    repo/.claude/skills/unclosed/SKILL.md: |
      ---
      name: unclosed
      description: About repo/.claude/skills/unclosed/SKILL.md
      Body.
    repo/.claude/skills/tab/SKILL.md: "---\t\nname: tab\ndescription: About repo/.claude/skills/tab/SKILL.md\n---\t\nBody.\n"
    repo/.claude/skills/glued/SKILL.md: |
      ---
      name: glued
      description: About repo/.claude/skills/glued/SKILL.md---
      Body.
    repo/.claude/skills/cr/SKILL.md: "---\rname: cr\ndescription: About repo/.claude/skills/cr/SKILL.md\r---\rBody.\n"
    repo/.claude/skills/two-boms/SKILL.md: "\uFEFF\uFEFF---\nname: two-boms\ndescription: About repo/.claude/skills/two-boms/SKILL.md\n---\nBody.\n"
    repo/.claude/skills/eof/SKILL.md: |-
      ---
      name: eof
      description: About repo/.claude/skills/eof/SKILL.md
      ---
    repo/.claude/skills/dashes/SKILL.md: |
      ---
      name: dashes
      description: About repo/.claude/skills/dashes/SKILL.md
      x: a --- b
      ---
      Body.
    repo/.claude/skills/in-block/SKILL.md: |
      ---
      name: in-block
      description: About repo/.claude/skills/in-block/SKILL.md
      x: |
        a
        ---
        b
      ---
      Body.
    repo/.claude/skills/in-block2/SKILL.md: |
      ---
      name: in-block2
      x: |
        ---
      description: About repo/.claude/skills/in-block2/SKILL.md
      ---
      Body.
    repo/.codex/skills/space/SKILL.md: "--- \nname: space\ndescription: About repo/.codex/skills/space/SKILL.md\n--- \nBody.\n"
    repo/.codex/skills/long-close/SKILL.md: |
      ---
      name: long-close
      description: About repo/.codex/skills/long-close/SKILL.md
      ----
      Body.
    repo/.codex/skills/long-open/SKILL.md: |
      ----
      name: long-open
      description: About repo/.codex/skills/long-open/SKILL.md
      ---
      Body.
    repo/.codex/skills/text-close/SKILL.md: |
      ---
      name: text-close
      description: About repo/.codex/skills/text-close/SKILL.md
      --- x
      Body.
    repo/.codex/skills/yaml/SKILL.md: |
      ---yaml
      name: yaml
      description: About repo/.codex/skills/yaml/SKILL.md
      ---
      Body.
    repo/.codex/skills/dots/SKILL.md: |
      ---
      name: dots
      description: About repo/.codex/skills/dots/SKILL.md
      ...
      Body.
    repo/.codex/skills/indent-open/SKILL.md: |2
       ---
      name: indent-open
      description: About repo/.codex/skills/indent-open/SKILL.md
      ---
      Body.
    repo/.codex/skills/indent-close/SKILL.md: |
      ---
      name: indent-close
      description: About repo/.codex/skills/indent-close/SKILL.md
       ---
      Body.
    repo/.codex/skills/blank-above/SKILL.md: |2

      ---
      name: blank-above
      description: About repo/.codex/skills/blank-above/SKILL.md
      ---
      Body.
    repo/.codex/skills/blank-in/SKILL.md: |
      ---

      name: blank-in
      description: About repo/.codex/skills/blank-in/SKILL.md

      ---
      Body.
    repo/.codex/skills/unclosed/SKILL.md: |
      ---
      name: unclosed
      description: About repo/.codex/skills/unclosed/SKILL.md
      Body.
    repo/.codex/skills/tab/SKILL.md: "---\t\nname: tab\ndescription: About repo/.codex/skills/tab/SKILL.md\n---\t\nBody.\n"
    repo/.codex/skills/glued/SKILL.md: |
      ---
      name: glued
      description: About repo/.codex/skills/glued/SKILL.md---
      Body.
    repo/.codex/skills/cr/SKILL.md: "---\rname: cr\ndescription: About repo/.codex/skills/cr/SKILL.md\r---\rBody.\n"
    repo/.codex/skills/two-boms/SKILL.md: "\uFEFF\uFEFF---\nname: two-boms\ndescription: About repo/.codex/skills/two-boms/SKILL.md\n---\nBody.\n"
    repo/.codex/skills/eof/SKILL.md: |-
      ---
      name: eof
      description: About repo/.codex/skills/eof/SKILL.md
      ---
    repo/.codex/skills/dashes/SKILL.md: |
      ---
      name: dashes
      description: About repo/.codex/skills/dashes/SKILL.md
      x: a --- b
      ---
      Body.
    repo/.codex/skills/in-block/SKILL.md: |
      ---
      name: in-block
      description: About repo/.codex/skills/in-block/SKILL.md
      x: |
        a
        ---
        b
      ---
      Body.
    repo/.codex/skills/in-block2/SKILL.md: |
      ---
      name: in-block2
      x: |
        ---
      description: About repo/.codex/skills/in-block2/SKILL.md
      ---
      Body.
  claude:
    skills:
      blank-above: [repo/.claude/skills/blank-above/SKILL.md]
      blank-in: [repo/.claude/skills/blank-in/SKILL.md]
      cr: [repo/.claude/skills/cr/SKILL.md]
      dashes: [repo/.claude/skills/dashes/SKILL.md]
      dots: [repo/.claude/skills/dots/SKILL.md]
      eof: [repo/.claude/skills/eof/SKILL.md]
      glued: [repo/.claude/skills/glued/SKILL.md]
      in-block: [repo/.claude/skills/in-block/SKILL.md]
      in-block2: [repo/.claude/skills/in-block2/SKILL.md]
      indent-close: [repo/.claude/skills/indent-close/SKILL.md]
      indent-open: [repo/.claude/skills/indent-open/SKILL.md]
      long-close: [repo/.claude/skills/long-close/SKILL.md]
      long-open: [repo/.claude/skills/long-open/SKILL.md]
      space: [repo/.claude/skills/space/SKILL.md]
      tab: [repo/.claude/skills/tab/SKILL.md]
      text-close: [repo/.claude/skills/text-close/SKILL.md]
      two-boms: [repo/.claude/skills/two-boms/SKILL.md]
      unclosed: [repo/.claude/skills/unclosed/SKILL.md]
      yaml: [repo/.claude/skills/yaml/SKILL.md]
  codex:
    skills:
      blank-in: [repo/.codex/skills/blank-in/SKILL.md]
      dashes: [repo/.codex/skills/dashes/SKILL.md]
      eof: [repo/.codex/skills/eof/SKILL.md]
      in-block: [repo/.codex/skills/in-block/SKILL.md]
      indent-close: [repo/.codex/skills/indent-close/SKILL.md]
      indent-open: [repo/.codex/skills/indent-open/SKILL.md]
      space: [repo/.codex/skills/space/SKILL.md]
      tab: [repo/.codex/skills/tab/SKILL.md]
  copilot:
    skills:
      blank-in: [repo/.claude/skills/blank-in/SKILL.md]
      dashes: [repo/.claude/skills/dashes/SKILL.md]
      eof: [repo/.claude/skills/eof/SKILL.md]
      in-block: [repo/.claude/skills/in-block/SKILL.md]
      in-block2: [repo/.claude/skills/in-block2/SKILL.md]
      space: [repo/.claude/skills/space/SKILL.md]
      tab: [repo/.claude/skills/tab/SKILL.md]

yaml:
  files:
    repo/.claude/skills/anchor/SKILL.md: |
      ---
      name: anchor
      description: About repo/.claude/skills/anchor/SKILL.md
      x: &a [1]
      y: *a
      ---
      Body.
    repo/.claude/skills/merge/SKILL.md: |
      ---
      name: merge
      description: About repo/.claude/skills/merge/SKILL.md
      x: &a {k: 1}
      <<: *a
      ---
      Body.
    repo/.claude/skills/tag/SKILL.md: |
      ---
      name: tag
      description: About repo/.claude/skills/tag/SKILL.md
      x: !foo bar
      ---
      Body.
    repo/.claude/skills/coretag/SKILL.md: |
      ---
      name: coretag
      description: About repo/.claude/skills/coretag/SKILL.md
      x: !!str 1
      ---
      Body.
    repo/.claude/skills/set/SKILL.md: |
      ---
      name: set
      description: About repo/.claude/skills/set/SKILL.md
      x: !!set {a}
      ---
      Body.
    repo/.claude/skills/mustache/SKILL.md: |
      ---
      name: mustache
      description: About repo/.claude/skills/mustache/SKILL.md
      x: {{a}}
      ---
      Body.
    repo/.claude/skills/complex/SKILL.md: |
      ---
      name: complex
      description: About repo/.claude/skills/complex/SKILL.md
      ? [a]
      : b
      ---
      Body.
    repo/.claude/skills/numkey/SKILL.md: |
      ---
      name: numkey
      description: About repo/.claude/skills/numkey/SKILL.md
      1: a
      ---
      Body.
    repo/.claude/skills/nullkey/SKILL.md: |
      ---
      name: nullkey
      description: About repo/.claude/skills/nullkey/SKILL.md
      ~: a
      ---
      Body.
    repo/.claude/skills/nested-dup/SKILL.md: |
      ---
      name: nested-dup
      description: About repo/.claude/skills/nested-dup/SKILL.md
      x:
        a: 1
        a: 2
      ---
      Body.
    repo/.claude/skills/meta-dup/SKILL.md: |
      ---
      name: meta-dup
      description: About repo/.claude/skills/meta-dup/SKILL.md
      metadata:
        a: 1
        a: 2
      ---
      Body.
    repo/.claude/skills/meta-twice/SKILL.md: |
      ---
      name: meta-twice
      description: About repo/.claude/skills/meta-twice/SKILL.md
      metadata: {}
      metadata: {}
      ---
      Body.
    repo/.claude/skills/meta-list/SKILL.md: |
      ---
      name: meta-list
      description: About repo/.claude/skills/meta-list/SKILL.md
      metadata: [a]
      ---
      Body.
    repo/.claude/skills/meta-json/SKILL.md: |
      ---
      name: meta-json
      description: About repo/.claude/skills/meta-json/SKILL.md
      metadata: {"a": {"b": 1}}
      ---
      Body.
    repo/.claude/skills/meta-json-lines/SKILL.md: |
      ---
      name: meta-json-lines
      description: About repo/.claude/skills/meta-json-lines/SKILL.md
      metadata:
        {
          "a": 1,
        }
      ---
      Body.
    repo/.claude/skills/meta-json-colon/SKILL.md: |
      ---
      name: meta-json-colon
      description: About repo/.claude/skills/meta-json-colon/SKILL.md
      metadata: {"a": 1}
      x: a: b
      ---
      Body.
    repo/.claude/skills/meta-empty/SKILL.md: |
      ---
      name: meta-empty
      description: About repo/.claude/skills/meta-empty/SKILL.md
      metadata: ""
      ---
      Body.
    repo/.claude/skills/meta-tilde/SKILL.md: |
      ---
      name: meta-tilde
      description: About repo/.claude/skills/meta-tilde/SKILL.md
      metadata: ~
      ---
      Body.
    repo/.claude/skills/short-map/SKILL.md: |
      ---
      name: short-map
      description: About repo/.claude/skills/short-map/SKILL.md
      metadata:
        short-description:
          a: b
      ---
      Body.
    repo/.claude/skills/short-long/SKILL.md: |
      ---
      name: short-long
      description: About repo/.claude/skills/short-long/SKILL.md
      metadata:
        short-description: ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
      ---
      Body.
    repo/.claude/skills/short-num/SKILL.md: |
      ---
      name: short-num
      description: About repo/.claude/skills/short-num/SKILL.md
      metadata:
        short-description: 1
      ---
      Body.
    repo/.claude/skills/tab-value/SKILL.md: "---\nname: tab-value\ndescription: About repo/.claude/skills/tab-value/SKILL.md\nx:\tb\n---\nBody.\n"
    repo/.claude/skills/tab-end/SKILL.md: "---\nname: tab-end\ndescription: About repo/.claude/skills/tab-end/SKILL.md\nx: b\t\n---\nBody.\n"
    repo/.claude/skills/tab-line/SKILL.md: "---\nname: tab-line\ndescription: About repo/.claude/skills/tab-line/SKILL.md\n\t\nx: b\n---\nBody.\n"
    repo/.claude/skills/tab-block/SKILL.md: "---\nname: tab-block\ndescription: About repo/.claude/skills/tab-block/SKILL.md\nx: |\n  a\n  \tb\n---\nBody.\n"
    repo/.claude/skills/tab-block2/SKILL.md: "---\nname: tab-block2\ndescription: About repo/.claude/skills/tab-block2/SKILL.md\nx: |\n\ta\n---\nBody.\n"
    repo/.claude/skills/tab-item/SKILL.md: "---\nname: tab-item\ndescription: About repo/.claude/skills/tab-item/SKILL.md\nx:\n  -\ta\n---\nBody.\n"
    repo/.claude/skills/control/SKILL.md: "---\nname: control\ndescription: About repo/.claude/skills/control/SKILL.md\nx: a\ab\n---\nBody.\n"
    repo/.claude/skills/del/SKILL.md: "---\nname: del\ndescription: About repo/.claude/skills/del/SKILL.md\nx: a\x7Fb\n---\nBody.\n"
    repo/.claude/skills/nel/SKILL.md: "---\nname: nel\ndescription: About repo/.claude/skills/nel/SKILL.md\nx: a\Nb\n---\nBody.\n"
    repo/.claude/skills/ls/SKILL.md: "---\nname: ls\ndescription: About repo/.claude/skills/ls/SKILL.md\nx: a\Lb\n---\nBody.\n"
    repo/.claude/skills/surrogate/SKILL.md: |
      ---
      name: surrogate
      description: About repo/.claude/skills/surrogate/SKILL.md
      x: "\ud83d\ude00"
      ---
      Body.
    repo/.claude/skills/bad-escape/SKILL.md: |
      ---
      name: bad-escape
      description: About repo/.claude/skills/bad-escape/SKILL.md
      x: "a\qb"
      ---
      Body.
    repo/.claude/skills/quote-wrap/SKILL.md: |
      ---
      name: quote-wrap
      description: About repo/.claude/skills/quote-wrap/SKILL.md
      x: "a
      b"
      ---
      Body.
    repo/.claude/skills/flow-wrap/SKILL.md: |
      ---
      name: flow-wrap
      description: About repo/.claude/skills/flow-wrap/SKILL.md
      x: [a,
      b]
      ---
      Body.
    repo/.claude/skills/flow-close/SKILL.md: |
      ---
      name: flow-close
      description: About repo/.claude/skills/flow-close/SKILL.md
      x: [
        a
      ]
      ---
      Body.
    repo/.claude/skills/percent/SKILL.md: |
      ---
      name: percent
      description: About repo/.claude/skills/percent/SKILL.md
      x: %a
      ---
      Body.
    repo/.claude/skills/pipe/SKILL.md: |
      ---
      name: pipe
      description: About repo/.claude/skills/pipe/SKILL.md
      x: | a
      ---
      Body.
    repo/.claude/skills/gt/SKILL.md: |
      ---
      name: gt
      description: About repo/.claude/skills/gt/SKILL.md
      x: > a
      ---
      Body.
    repo/.claude/skills/dash/SKILL.md: |
      ---
      name: dash
      description: About repo/.claude/skills/dash/SKILL.md
      x: - a
      ---
      Body.
    repo/.claude/skills/question/SKILL.md: |
      ---
      name: question
      description: About repo/.claude/skills/question/SKILL.md
      x: ? a
      ---
      Body.
    repo/.claude/skills/amp/SKILL.md: |
      ---
      name: amp
      description: About repo/.claude/skills/amp/SKILL.md
      x: &a b
      ---
      Body.
    repo/.claude/skills/bang/SKILL.md: |
      ---
      name: bang
      description: About repo/.claude/skills/bang/SKILL.md
      x: !a
      ---
      Body.
    repo/.claude/skills/star/SKILL.md: |
      ---
      name: star
      description: About repo/.claude/skills/star/SKILL.md
      x: *a
      ---
      Body.
    repo/.claude/skills/apostrophe/SKILL.md: |
      ---
      name: apostrophe
      description: About repo/.claude/skills/apostrophe/SKILL.md
      x: 'it's'
      ---
      Body.
    repo/.claude/skills/item-colon/SKILL.md: |
      ---
      name: item-colon
      description: About repo/.claude/skills/item-colon/SKILL.md
      x:
        - a: b: c
      ---
      Body.
    repo/.claude/skills/item-at/SKILL.md: |
      ---
      name: item-at
      description: About repo/.claude/skills/item-at/SKILL.md
      x:
        - @a
      ---
      Body.
    repo/.claude/skills/colon-comment/SKILL.md: |
      ---
      name: colon-comment
      description: About repo/.claude/skills/colon-comment/SKILL.md
      x: a: b # c
      ---
      Body.
    repo/.claude/skills/colon-wrap/SKILL.md: |
      ---
      name: colon-wrap
      description: About repo/.claude/skills/colon-wrap/SKILL.md
      x: a: b
        c
      ---
      Body.
    repo/.claude/skills/colon-quote/SKILL.md: |
      ---
      name: colon-quote
      description: About repo/.claude/skills/colon-quote/SKILL.md
      x: it's: b
      ---
      Body.
    repo/.claude/skills/quoted-colon/SKILL.md: |
      ---
      name: quoted-colon
      description: About repo/.claude/skills/quoted-colon/SKILL.md
      x: "a": b
      ---
      Body.
    repo/.claude/skills/no-space/SKILL.md: |
      ---
      name: no-space
      description: About repo/.claude/skills/no-space/SKILL.md
      x:b
      ---
      Body.
    repo/.claude/skills/doc-end/SKILL.md: |
      ---
      name: doc-end
      description: About repo/.claude/skills/doc-end/SKILL.md
      ...
      x: b
      ---
      Body.
    repo/.claude/skills/date/SKILL.md: |
      ---
      name: date
      description: About repo/.claude/skills/date/SKILL.md
      x: 2024-13-45
      ---
      Body.
    repo/.claude/skills/big/SKILL.md: |
      ---
      name: big
      description: About repo/.claude/skills/big/SKILL.md
      x: 99999999999999999999999
      ---
      Body.
    repo/.claude/skills/hash-tight/SKILL.md: |
      ---
      name: hash-tight
      description: About repo/.claude/skills/hash-tight/SKILL.md
      x: "a"#c
      ---
      Body.
    repo/.claude/skills/spaced-key/SKILL.md: |
      ---
      name: spaced-key
      description: About repo/.claude/skills/spaced-key/SKILL.md
      my key: a: b
      ---
      Body.
    repo/.claude/skills/block-colon/SKILL.md: |
      ---
      name: block-colon
      description: About repo/.claude/skills/block-colon/SKILL.md
      x: |
        a: b: c
      y: d: e
      ---
      Body.
    repo/.claude/skills/tab-colon/SKILL.md: "---\nname: tab-colon\ndescription: About repo/.claude/skills/tab-colon/SKILL.md\nx: a:\tb\n---\nBody.\n"
    repo/.claude/skills/comma/SKILL.md: |
      ---
      name: comma
      description: About repo/.claude/skills/comma/SKILL.md
      x: ,a
      ---
      Body.
    repo/.claude/skills/close/SKILL.md: |
      ---
      name: close
      description: About repo/.claude/skills/close/SKILL.md
      x: ]a
      ---
      Body.
    repo/.codex/skills/anchor/SKILL.md: |
      ---
      name: anchor
      description: About repo/.codex/skills/anchor/SKILL.md
      x: &a [1]
      y: *a
      ---
      Body.
    repo/.codex/skills/merge/SKILL.md: |
      ---
      name: merge
      description: About repo/.codex/skills/merge/SKILL.md
      x: &a {k: 1}
      <<: *a
      ---
      Body.
    repo/.codex/skills/tag/SKILL.md: |
      ---
      name: tag
      description: About repo/.codex/skills/tag/SKILL.md
      x: !foo bar
      ---
      Body.
    repo/.codex/skills/coretag/SKILL.md: |
      ---
      name: coretag
      description: About repo/.codex/skills/coretag/SKILL.md
      x: !!str 1
      ---
      Body.
    repo/.codex/skills/set/SKILL.md: |
      ---
      name: set
      description: About repo/.codex/skills/set/SKILL.md
      x: !!set {a}
      ---
      Body.
    repo/.codex/skills/mustache/SKILL.md: |
      ---
      name: mustache
      description: About repo/.codex/skills/mustache/SKILL.md
      x: {{a}}
      ---
      Body.
    repo/.codex/skills/complex/SKILL.md: |
      ---
      name: complex
      description: About repo/.codex/skills/complex/SKILL.md
      ? [a]
      : b
      ---
      Body.
    repo/.codex/skills/numkey/SKILL.md: |
      ---
      name: numkey
      description: About repo/.codex/skills/numkey/SKILL.md
      1: a
      ---
      Body.
    repo/.codex/skills/nullkey/SKILL.md: |
      ---
      name: nullkey
      description: About repo/.codex/skills/nullkey/SKILL.md
      ~: a
      ---
      Body.
    repo/.codex/skills/nested-dup/SKILL.md: |
      ---
      name: nested-dup
      description: About repo/.codex/skills/nested-dup/SKILL.md
      x:
        a: 1
        a: 2
      ---
      Body.
    repo/.codex/skills/meta-dup/SKILL.md: |
      ---
      name: meta-dup
      description: About repo/.codex/skills/meta-dup/SKILL.md
      metadata:
        a: 1
        a: 2
      ---
      Body.
    repo/.codex/skills/meta-twice/SKILL.md: |
      ---
      name: meta-twice
      description: About repo/.codex/skills/meta-twice/SKILL.md
      metadata: {}
      metadata: {}
      ---
      Body.
    repo/.codex/skills/meta-list/SKILL.md: |
      ---
      name: meta-list
      description: About repo/.codex/skills/meta-list/SKILL.md
      metadata: [a]
      ---
      Body.
    repo/.codex/skills/meta-json/SKILL.md: |
      ---
      name: meta-json
      description: About repo/.codex/skills/meta-json/SKILL.md
      metadata: {"a": {"b": 1}}
      ---
      Body.
    repo/.codex/skills/meta-json-lines/SKILL.md: |
      ---
      name: meta-json-lines
      description: About repo/.codex/skills/meta-json-lines/SKILL.md
      metadata:
        {
          "a": 1,
        }
      ---
      Body.
    repo/.codex/skills/meta-json-colon/SKILL.md: |
      ---
      name: meta-json-colon
      description: About repo/.codex/skills/meta-json-colon/SKILL.md
      metadata: {"a": 1}
      x: a: b
      ---
      Body.
    repo/.codex/skills/meta-empty/SKILL.md: |
      ---
      name: meta-empty
      description: About repo/.codex/skills/meta-empty/SKILL.md
      metadata: ""
      ---
      Body.
    repo/.codex/skills/meta-tilde/SKILL.md: |
      ---
      name: meta-tilde
      description: About repo/.codex/skills/meta-tilde/SKILL.md
      metadata: ~
      ---
      Body.
    repo/.codex/skills/short-map/SKILL.md: |
      ---
      name: short-map
      description: About repo/.codex/skills/short-map/SKILL.md
      metadata:
        short-description:
          a: b
      ---
      Body.
    repo/.codex/skills/short-long/SKILL.md: |
      ---
      name: short-long
      description: About repo/.codex/skills/short-long/SKILL.md
      metadata:
        short-description: ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
      ---
      Body.
    repo/.codex/skills/short-num/SKILL.md: |
      ---
      name: short-num
      description: About repo/.codex/skills/short-num/SKILL.md
      metadata:
        short-description: 1
      ---
      Body.
    repo/.codex/skills/tab-value/SKILL.md: "---\nname: tab-value\ndescription: About repo/.codex/skills/tab-value/SKILL.md\nx:\tb\n---\nBody.\n"
    repo/.codex/skills/tab-end/SKILL.md: "---\nname: tab-end\ndescription: About repo/.codex/skills/tab-end/SKILL.md\nx: b\t\n---\nBody.\n"
    repo/.codex/skills/tab-line/SKILL.md: "---\nname: tab-line\ndescription: About repo/.codex/skills/tab-line/SKILL.md\n\t\nx: b\n---\nBody.\n"
    repo/.codex/skills/tab-block/SKILL.md: "---\nname: tab-block\ndescription: About repo/.codex/skills/tab-block/SKILL.md\nx: |\n  a\n  \tb\n---\nBody.\n"
    repo/.codex/skills/tab-block2/SKILL.md: "---\nname: tab-block2\ndescription: About repo/.codex/skills/tab-block2/SKILL.md\nx: |\n\ta\n---\nBody.\n"
    repo/.codex/skills/tab-item/SKILL.md: "---\nname: tab-item\ndescription: About repo/.codex/skills/tab-item/SKILL.md\nx:\n  -\ta\n---\nBody.\n"
    repo/.codex/skills/control/SKILL.md: "---\nname: control\ndescription: About repo/.codex/skills/control/SKILL.md\nx: a\ab\n---\nBody.\n"
    repo/.codex/skills/del/SKILL.md: "---\nname: del\ndescription: About repo/.codex/skills/del/SKILL.md\nx: a\x7Fb\n---\nBody.\n"
    repo/.codex/skills/nel/SKILL.md: "---\nname: nel\ndescription: About repo/.codex/skills/nel/SKILL.md\nx: a\Nb\n---\nBody.\n"
    repo/.codex/skills/ls/SKILL.md: "---\nname: ls\ndescription: About repo/.codex/skills/ls/SKILL.md\nx: a\Lb\n---\nBody.\n"
    repo/.codex/skills/surrogate/SKILL.md: |
      ---
      name: surrogate
      description: About repo/.codex/skills/surrogate/SKILL.md
      x: "\ud83d\ude00"
      ---
      Body.
    repo/.codex/skills/bad-escape/SKILL.md: |
      ---
      name: bad-escape
      description: About repo/.codex/skills/bad-escape/SKILL.md
      x: "a\qb"
      ---
      Body.
    repo/.codex/skills/quote-wrap/SKILL.md: |
      ---
      name: quote-wrap
      description: About repo/.codex/skills/quote-wrap/SKILL.md
      x: "a
      b"
      ---
      Body.
    repo/.codex/skills/flow-wrap/SKILL.md: |
      ---
      name: flow-wrap
      description: About repo/.codex/skills/flow-wrap/SKILL.md
      x: [a,
      b]
      ---
      Body.
    repo/.codex/skills/flow-close/SKILL.md: |
      ---
      name: flow-close
      description: About repo/.codex/skills/flow-close/SKILL.md
      x: [
        a
      ]
      ---
      Body.
    repo/.codex/skills/percent/SKILL.md: |
      ---
      name: percent
      description: About repo/.codex/skills/percent/SKILL.md
      x: %a
      ---
      Body.
    repo/.codex/skills/pipe/SKILL.md: |
      ---
      name: pipe
      description: About repo/.codex/skills/pipe/SKILL.md
      x: | a
      ---
      Body.
    repo/.codex/skills/gt/SKILL.md: |
      ---
      name: gt
      description: About repo/.codex/skills/gt/SKILL.md
      x: > a
      ---
      Body.
    repo/.codex/skills/dash/SKILL.md: |
      ---
      name: dash
      description: About repo/.codex/skills/dash/SKILL.md
      x: - a
      ---
      Body.
    repo/.codex/skills/question/SKILL.md: |
      ---
      name: question
      description: About repo/.codex/skills/question/SKILL.md
      x: ? a
      ---
      Body.
    repo/.codex/skills/amp/SKILL.md: |
      ---
      name: amp
      description: About repo/.codex/skills/amp/SKILL.md
      x: &a b
      ---
      Body.
    repo/.codex/skills/bang/SKILL.md: |
      ---
      name: bang
      description: About repo/.codex/skills/bang/SKILL.md
      x: !a
      ---
      Body.
    repo/.codex/skills/star/SKILL.md: |
      ---
      name: star
      description: About repo/.codex/skills/star/SKILL.md
      x: *a
      ---
      Body.
    repo/.codex/skills/apostrophe/SKILL.md: |
      ---
      name: apostrophe
      description: About repo/.codex/skills/apostrophe/SKILL.md
      x: 'it's'
      ---
      Body.
    repo/.codex/skills/item-colon/SKILL.md: |
      ---
      name: item-colon
      description: About repo/.codex/skills/item-colon/SKILL.md
      x:
        - a: b: c
      ---
      Body.
    repo/.codex/skills/item-at/SKILL.md: |
      ---
      name: item-at
      description: About repo/.codex/skills/item-at/SKILL.md
      x:
        - @a
      ---
      Body.
    repo/.codex/skills/colon-comment/SKILL.md: |
      ---
      name: colon-comment
      description: About repo/.codex/skills/colon-comment/SKILL.md
      x: a: b # c
      ---
      Body.
    repo/.codex/skills/colon-wrap/SKILL.md: |
      ---
      name: colon-wrap
      description: About repo/.codex/skills/colon-wrap/SKILL.md
      x: a: b
        c
      ---
      Body.
    repo/.codex/skills/colon-quote/SKILL.md: |
      ---
      name: colon-quote
      description: About repo/.codex/skills/colon-quote/SKILL.md
      x: it's: b
      ---
      Body.
    repo/.codex/skills/quoted-colon/SKILL.md: |
      ---
      name: quoted-colon
      description: About repo/.codex/skills/quoted-colon/SKILL.md
      x: "a": b
      ---
      Body.
    repo/.codex/skills/no-space/SKILL.md: |
      ---
      name: no-space
      description: About repo/.codex/skills/no-space/SKILL.md
      x:b
      ---
      Body.
    repo/.codex/skills/doc-end/SKILL.md: |
      ---
      name: doc-end
      description: About repo/.codex/skills/doc-end/SKILL.md
      ...
      x: b
      ---
      Body.
    repo/.codex/skills/date/SKILL.md: |
      ---
      name: date
      description: About repo/.codex/skills/date/SKILL.md
      x: 2024-13-45
      ---
      Body.
    repo/.codex/skills/big/SKILL.md: |
      ---
      name: big
      description: About repo/.codex/skills/big/SKILL.md
      x: 99999999999999999999999
      ---
      Body.
    repo/.codex/skills/hash-tight/SKILL.md: |
      ---
      name: hash-tight
      description: About repo/.codex/skills/hash-tight/SKILL.md
      x: "a"#c
      ---
      Body.
    repo/.codex/skills/spaced-key/SKILL.md: |
      ---
      name: spaced-key
      description: About repo/.codex/skills/spaced-key/SKILL.md
      my key: a: b
      ---
      Body.
    repo/.codex/skills/block-colon/SKILL.md: |
      ---
      name: block-colon
      description: About repo/.codex/skills/block-colon/SKILL.md
      x: |
        a: b: c
      y: d: e
      ---
      Body.
    repo/.codex/skills/tab-colon/SKILL.md: "---\nname: tab-colon\ndescription: About repo/.codex/skills/tab-colon/SKILL.md\nx: a:\tb\n---\nBody.\n"
    repo/.codex/skills/comma/SKILL.md: |
      ---
      name: comma
      description: About repo/.codex/skills/comma/SKILL.md
      x: ,a
      ---
      Body.
    repo/.codex/skills/close/SKILL.md: |
      ---
      name: close
      description: About repo/.codex/skills/close/SKILL.md
      x: ]a
      ---
      Body.
  claude:
    skills:
      amp: [repo/.claude/skills/amp/SKILL.md]
      anchor: [repo/.claude/skills/anchor/SKILL.md]
      apostrophe: [repo/.claude/skills/apostrophe/SKILL.md]
      bad-escape: [repo/.claude/skills/bad-escape/SKILL.md]
      bang: [repo/.claude/skills/bang/SKILL.md]
      big: [repo/.claude/skills/big/SKILL.md]
      block-colon: [repo/.claude/skills/block-colon/SKILL.md]
      close: [repo/.claude/skills/close/SKILL.md]
      colon-comment: [repo/.claude/skills/colon-comment/SKILL.md]
      colon-quote: [repo/.claude/skills/colon-quote/SKILL.md]
      colon-wrap: [repo/.claude/skills/colon-wrap/SKILL.md]
      comma: [repo/.claude/skills/comma/SKILL.md]
      complex: [repo/.claude/skills/complex/SKILL.md]
      control: [repo/.claude/skills/control/SKILL.md]
      coretag: [repo/.claude/skills/coretag/SKILL.md]
      dash: [repo/.claude/skills/dash/SKILL.md]
      date: [repo/.claude/skills/date/SKILL.md]
      del: [repo/.claude/skills/del/SKILL.md]
      doc-end: [repo/.claude/skills/doc-end/SKILL.md]
      flow-close: [repo/.claude/skills/flow-close/SKILL.md]
      flow-wrap: [repo/.claude/skills/flow-wrap/SKILL.md]
      gt: [repo/.claude/skills/gt/SKILL.md]
      hash-tight: [repo/.claude/skills/hash-tight/SKILL.md]
      item-at: [repo/.claude/skills/item-at/SKILL.md]
      item-colon: [repo/.claude/skills/item-colon/SKILL.md]
      ls: [repo/.claude/skills/ls/SKILL.md]
      merge: [repo/.claude/skills/merge/SKILL.md]
      meta-dup: [repo/.claude/skills/meta-dup/SKILL.md]
      meta-empty: [repo/.claude/skills/meta-empty/SKILL.md]
      meta-json: [repo/.claude/skills/meta-json/SKILL.md]
      meta-json-colon: [repo/.claude/skills/meta-json-colon/SKILL.md]
      meta-json-lines: [repo/.claude/skills/meta-json-lines/SKILL.md]
      meta-list: [repo/.claude/skills/meta-list/SKILL.md]
      meta-tilde: [repo/.claude/skills/meta-tilde/SKILL.md]
      meta-twice: [repo/.claude/skills/meta-twice/SKILL.md]
      mustache: [repo/.claude/skills/mustache/SKILL.md]
      nel: [repo/.claude/skills/nel/SKILL.md]
      nested-dup: [repo/.claude/skills/nested-dup/SKILL.md]
      no-space: [repo/.claude/skills/no-space/SKILL.md]
      nullkey: [repo/.claude/skills/nullkey/SKILL.md]
      numkey: [repo/.claude/skills/numkey/SKILL.md]
      percent: [repo/.claude/skills/percent/SKILL.md]
      pipe: [repo/.claude/skills/pipe/SKILL.md]
      question: [repo/.claude/skills/question/SKILL.md]
      quote-wrap: [repo/.claude/skills/quote-wrap/SKILL.md]
      quoted-colon: [repo/.claude/skills/quoted-colon/SKILL.md]
      set: [repo/.claude/skills/set/SKILL.md]
      short-long: [repo/.claude/skills/short-long/SKILL.md]
      short-map: [repo/.claude/skills/short-map/SKILL.md]
      short-num: [repo/.claude/skills/short-num/SKILL.md]
      spaced-key: [repo/.claude/skills/spaced-key/SKILL.md]
      star: [repo/.claude/skills/star/SKILL.md]
      surrogate: [repo/.claude/skills/surrogate/SKILL.md]
      tab-block: [repo/.claude/skills/tab-block/SKILL.md]
      tab-block2: [repo/.claude/skills/tab-block2/SKILL.md]
      tab-colon: [repo/.claude/skills/tab-colon/SKILL.md]
      tab-end: [repo/.claude/skills/tab-end/SKILL.md]
      tab-item: [repo/.claude/skills/tab-item/SKILL.md]
      tab-line: [repo/.claude/skills/tab-line/SKILL.md]
      tab-value: [repo/.claude/skills/tab-value/SKILL.md]
      tag: [repo/.claude/skills/tag/SKILL.md]
  codex:
    skills:
      amp: [repo/.codex/skills/amp/SKILL.md]
      anchor: [repo/.codex/skills/anchor/SKILL.md]
      bang: [repo/.codex/skills/bang/SKILL.md]
      big: [repo/.codex/skills/big/SKILL.md]
      block-colon: [repo/.codex/skills/block-colon/SKILL.md]
      colon-comment: [repo/.codex/skills/colon-comment/SKILL.md]
      colon-quote: [repo/.codex/skills/colon-quote/SKILL.md]
      coretag: [repo/.codex/skills/coretag/SKILL.md]
      date: [repo/.codex/skills/date/SKILL.md]
      flow-close: [repo/.codex/skills/flow-close/SKILL.md]
      flow-wrap: [repo/.codex/skills/flow-wrap/SKILL.md]
      hash-tight: [repo/.codex/skills/hash-tight/SKILL.md]
      item-colon: [repo/.codex/skills/item-colon/SKILL.md]
      merge: [repo/.codex/skills/merge/SKILL.md]
      meta-dup: [repo/.codex/skills/meta-dup/SKILL.md]
      meta-json: [repo/.codex/skills/meta-json/SKILL.md]
      meta-json-lines: [repo/.codex/skills/meta-json-lines/SKILL.md]
      mustache: [repo/.codex/skills/mustache/SKILL.md]
      nested-dup: [repo/.codex/skills/nested-dup/SKILL.md]
      nullkey: [repo/.codex/skills/nullkey/SKILL.md]
      numkey: [repo/.codex/skills/numkey/SKILL.md]
      quote-wrap: [repo/.codex/skills/quote-wrap/SKILL.md]
      set: [repo/.codex/skills/set/SKILL.md]
      short-long: [repo/.codex/skills/short-long/SKILL.md]
      short-num: [repo/.codex/skills/short-num/SKILL.md]
      spaced-key: [repo/.codex/skills/spaced-key/SKILL.md]
      tab-block: [repo/.codex/skills/tab-block/SKILL.md]
      tab-colon: [repo/.codex/skills/tab-colon/SKILL.md]
      tab-end: [repo/.codex/skills/tab-end/SKILL.md]
      tab-value: [repo/.codex/skills/tab-value/SKILL.md]
      tag: [repo/.codex/skills/tag/SKILL.md]
  copilot:
    skills:
      amp: [repo/.claude/skills/amp/SKILL.md]
      anchor: [repo/.claude/skills/anchor/SKILL.md]
      bang: [repo/.claude/skills/bang/SKILL.md]
      complex: [repo/.claude/skills/complex/SKILL.md]
      coretag: [repo/.claude/skills/coretag/SKILL.md]
      date: [repo/.claude/skills/date/SKILL.md]
      flow-close: [repo/.claude/skills/flow-close/SKILL.md]
      flow-wrap: [repo/.claude/skills/flow-wrap/SKILL.md]
      hash-tight: [repo/.claude/skills/hash-tight/SKILL.md]
      merge: [repo/.claude/skills/merge/SKILL.md]
      meta-empty: [repo/.claude/skills/meta-empty/SKILL.md]
      meta-json: [repo/.claude/skills/meta-json/SKILL.md]
      meta-json-lines: [repo/.claude/skills/meta-json-lines/SKILL.md]
      meta-list: [repo/.claude/skills/meta-list/SKILL.md]
      meta-tilde: [repo/.claude/skills/meta-tilde/SKILL.md]
      mustache: [repo/.claude/skills/mustache/SKILL.md]
      nullkey: [repo/.claude/skills/nullkey/SKILL.md]
      numkey: [repo/.claude/skills/numkey/SKILL.md]
      quote-wrap: [repo/.claude/skills/quote-wrap/SKILL.md]
      set: [repo/.claude/skills/set/SKILL.md]
      short-long: [repo/.claude/skills/short-long/SKILL.md]
      short-map: [repo/.claude/skills/short-map/SKILL.md]
      short-num: [repo/.claude/skills/short-num/SKILL.md]
      tab-block: [repo/.claude/skills/tab-block/SKILL.md]
      tab-end: [repo/.claude/skills/tab-end/SKILL.md]
      tab-value: [repo/.claude/skills/tab-value/SKILL.md]
      tag: [repo/.claude/skills/tag/SKILL.md]

yaml-claude:
  files:
    repo/.claude/skills/anchor/SKILL.md: |
      ---
      name: anchor
      description: About repo/.claude/skills/anchor/SKILL.md
      disable-model-invocation: true
      x: &a [1]
      y: *a
      ---
      Body.
    repo/.claude/skills/merge/SKILL.md: |
      ---
      name: merge
      description: About repo/.claude/skills/merge/SKILL.md
      disable-model-invocation: true
      x: &a {k: 1}
      <<: *a
      ---
      Body.
    repo/.claude/skills/tag/SKILL.md: |
      ---
      name: tag
      description: About repo/.claude/skills/tag/SKILL.md
      disable-model-invocation: true
      x: !foo bar
      ---
      Body.
    repo/.claude/skills/coretag/SKILL.md: |
      ---
      name: coretag
      description: About repo/.claude/skills/coretag/SKILL.md
      disable-model-invocation: true
      x: !!str 1
      ---
      Body.
    repo/.claude/skills/set/SKILL.md: |
      ---
      name: set
      description: About repo/.claude/skills/set/SKILL.md
      disable-model-invocation: true
      x: !!set {a}
      ---
      Body.
    repo/.claude/skills/mustache/SKILL.md: |
      ---
      name: mustache
      description: About repo/.claude/skills/mustache/SKILL.md
      disable-model-invocation: true
      x: {{a}}
      ---
      Body.
    repo/.claude/skills/complex/SKILL.md: |
      ---
      name: complex
      description: About repo/.claude/skills/complex/SKILL.md
      disable-model-invocation: true
      ? [a]
      : b
      ---
      Body.
    repo/.claude/skills/numkey/SKILL.md: |
      ---
      name: numkey
      description: About repo/.claude/skills/numkey/SKILL.md
      disable-model-invocation: true
      1: a
      ---
      Body.
    repo/.claude/skills/nullkey/SKILL.md: |
      ---
      name: nullkey
      description: About repo/.claude/skills/nullkey/SKILL.md
      disable-model-invocation: true
      ~: a
      ---
      Body.
    repo/.claude/skills/nested-dup/SKILL.md: |
      ---
      name: nested-dup
      description: About repo/.claude/skills/nested-dup/SKILL.md
      disable-model-invocation: true
      x:
        a: 1
        a: 2
      ---
      Body.
    repo/.claude/skills/meta-dup/SKILL.md: |
      ---
      name: meta-dup
      description: About repo/.claude/skills/meta-dup/SKILL.md
      disable-model-invocation: true
      metadata:
        a: 1
        a: 2
      ---
      Body.
    repo/.claude/skills/meta-twice/SKILL.md: |
      ---
      name: meta-twice
      description: About repo/.claude/skills/meta-twice/SKILL.md
      disable-model-invocation: true
      metadata: {}
      metadata: {}
      ---
      Body.
    repo/.claude/skills/meta-list/SKILL.md: |
      ---
      name: meta-list
      description: About repo/.claude/skills/meta-list/SKILL.md
      disable-model-invocation: true
      metadata: [a]
      ---
      Body.
    repo/.claude/skills/meta-json/SKILL.md: |
      ---
      name: meta-json
      description: About repo/.claude/skills/meta-json/SKILL.md
      disable-model-invocation: true
      metadata: {"a": {"b": 1}}
      ---
      Body.
    repo/.claude/skills/meta-json-lines/SKILL.md: |
      ---
      name: meta-json-lines
      description: About repo/.claude/skills/meta-json-lines/SKILL.md
      disable-model-invocation: true
      metadata:
        {
          "a": 1,
        }
      ---
      Body.
    repo/.claude/skills/meta-json-colon/SKILL.md: |
      ---
      name: meta-json-colon
      description: About repo/.claude/skills/meta-json-colon/SKILL.md
      disable-model-invocation: true
      metadata: {"a": 1}
      x: a: b
      ---
      Body.
    repo/.claude/skills/meta-empty/SKILL.md: |
      ---
      name: meta-empty
      description: About repo/.claude/skills/meta-empty/SKILL.md
      disable-model-invocation: true
      metadata: ""
      ---
      Body.
    repo/.claude/skills/meta-tilde/SKILL.md: |
      ---
      name: meta-tilde
      description: About repo/.claude/skills/meta-tilde/SKILL.md
      disable-model-invocation: true
      metadata: ~
      ---
      Body.
    repo/.claude/skills/short-map/SKILL.md: |
      ---
      name: short-map
      description: About repo/.claude/skills/short-map/SKILL.md
      disable-model-invocation: true
      metadata:
        short-description:
          a: b
      ---
      Body.
    repo/.claude/skills/short-long/SKILL.md: |
      ---
      name: short-long
      description: About repo/.claude/skills/short-long/SKILL.md
      disable-model-invocation: true
      metadata:
        short-description: ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
      ---
      Body.
    repo/.claude/skills/short-num/SKILL.md: |
      ---
      name: short-num
      description: About repo/.claude/skills/short-num/SKILL.md
      disable-model-invocation: true
      metadata:
        short-description: 1
      ---
      Body.
    repo/.claude/skills/tab-value/SKILL.md: "---\nname: tab-value\ndescription: About repo/.claude/skills/tab-value/SKILL.md\ndisable-model-invocation: true\nx:\tb\n---\nBody.\n"
    repo/.claude/skills/tab-end/SKILL.md: "---\nname: tab-end\ndescription: About repo/.claude/skills/tab-end/SKILL.md\ndisable-model-invocation: true\nx: b\t\n---\nBody.\n"
    repo/.claude/skills/tab-line/SKILL.md: "---\nname: tab-line\ndescription: About repo/.claude/skills/tab-line/SKILL.md\ndisable-model-invocation: true\n\t\nx: b\n---\nBody.\n"
    repo/.claude/skills/tab-block/SKILL.md: "---\nname: tab-block\ndescription: About repo/.claude/skills/tab-block/SKILL.md\ndisable-model-invocation: true\nx: |\n  a\n  \tb\n---\nBody.\n"
    repo/.claude/skills/tab-block2/SKILL.md: "---\nname: tab-block2\ndescription: About repo/.claude/skills/tab-block2/SKILL.md\ndisable-model-invocation: true\nx: |\n\ta\n---\nBody.\n"
    repo/.claude/skills/tab-item/SKILL.md: "---\nname: tab-item\ndescription: About repo/.claude/skills/tab-item/SKILL.md\ndisable-model-invocation: true\nx:\n  -\ta\n---\nBody.\n"
    repo/.claude/skills/control/SKILL.md: "---\nname: control\ndescription: About repo/.claude/skills/control/SKILL.md\ndisable-model-invocation: true\nx: a\ab\n---\nBody.\n"
    repo/.claude/skills/del/SKILL.md: "---\nname: del\ndescription: About repo/.claude/skills/del/SKILL.md\ndisable-model-invocation: true\nx: a\x7Fb\n---\nBody.\n"
    repo/.claude/skills/nel/SKILL.md: "---\nname: nel\ndescription: About repo/.claude/skills/nel/SKILL.md\ndisable-model-invocation: true\nx: a\Nb\n---\nBody.\n"
    repo/.claude/skills/ls/SKILL.md: "---\nname: ls\ndescription: About repo/.claude/skills/ls/SKILL.md\ndisable-model-invocation: true\nx: a\Lb\n---\nBody.\n"
    repo/.claude/skills/surrogate/SKILL.md: |
      ---
      name: surrogate
      description: About repo/.claude/skills/surrogate/SKILL.md
      disable-model-invocation: true
      x: "\ud83d\ude00"
      ---
      Body.
    repo/.claude/skills/bad-escape/SKILL.md: |
      ---
      name: bad-escape
      description: About repo/.claude/skills/bad-escape/SKILL.md
      disable-model-invocation: true
      x: "a\qb"
      ---
      Body.
    repo/.claude/skills/quote-wrap/SKILL.md: |
      ---
      name: quote-wrap
      description: About repo/.claude/skills/quote-wrap/SKILL.md
      disable-model-invocation: true
      x: "a
      b"
      ---
      Body.
    repo/.claude/skills/flow-wrap/SKILL.md: |
      ---
      name: flow-wrap
      description: About repo/.claude/skills/flow-wrap/SKILL.md
      disable-model-invocation: true
      x: [a,
      b]
      ---
      Body.
    repo/.claude/skills/flow-close/SKILL.md: |
      ---
      name: flow-close
      description: About repo/.claude/skills/flow-close/SKILL.md
      disable-model-invocation: true
      x: [
        a
      ]
      ---
      Body.
    repo/.claude/skills/percent/SKILL.md: |
      ---
      name: percent
      description: About repo/.claude/skills/percent/SKILL.md
      disable-model-invocation: true
      x: %a
      ---
      Body.
    repo/.claude/skills/pipe/SKILL.md: |
      ---
      name: pipe
      description: About repo/.claude/skills/pipe/SKILL.md
      disable-model-invocation: true
      x: | a
      ---
      Body.
    repo/.claude/skills/gt/SKILL.md: |
      ---
      name: gt
      description: About repo/.claude/skills/gt/SKILL.md
      disable-model-invocation: true
      x: > a
      ---
      Body.
    repo/.claude/skills/dash/SKILL.md: |
      ---
      name: dash
      description: About repo/.claude/skills/dash/SKILL.md
      disable-model-invocation: true
      x: - a
      ---
      Body.
    repo/.claude/skills/question/SKILL.md: |
      ---
      name: question
      description: About repo/.claude/skills/question/SKILL.md
      disable-model-invocation: true
      x: ? a
      ---
      Body.
    repo/.claude/skills/amp/SKILL.md: |
      ---
      name: amp
      description: About repo/.claude/skills/amp/SKILL.md
      disable-model-invocation: true
      x: &a b
      ---
      Body.
    repo/.claude/skills/bang/SKILL.md: |
      ---
      name: bang
      description: About repo/.claude/skills/bang/SKILL.md
      disable-model-invocation: true
      x: !a
      ---
      Body.
    repo/.claude/skills/star/SKILL.md: |
      ---
      name: star
      description: About repo/.claude/skills/star/SKILL.md
      disable-model-invocation: true
      x: *a
      ---
      Body.
    repo/.claude/skills/apostrophe/SKILL.md: |
      ---
      name: apostrophe
      description: About repo/.claude/skills/apostrophe/SKILL.md
      disable-model-invocation: true
      x: 'it's'
      ---
      Body.
    repo/.claude/skills/item-colon/SKILL.md: |
      ---
      name: item-colon
      description: About repo/.claude/skills/item-colon/SKILL.md
      disable-model-invocation: true
      x:
        - a: b: c
      ---
      Body.
    repo/.claude/skills/item-at/SKILL.md: |
      ---
      name: item-at
      description: About repo/.claude/skills/item-at/SKILL.md
      disable-model-invocation: true
      x:
        - @a
      ---
      Body.
    repo/.claude/skills/colon-comment/SKILL.md: |
      ---
      name: colon-comment
      description: About repo/.claude/skills/colon-comment/SKILL.md
      disable-model-invocation: true
      x: a: b # c
      ---
      Body.
    repo/.claude/skills/colon-wrap/SKILL.md: |
      ---
      name: colon-wrap
      description: About repo/.claude/skills/colon-wrap/SKILL.md
      disable-model-invocation: true
      x: a: b
        c
      ---
      Body.
    repo/.claude/skills/colon-quote/SKILL.md: |
      ---
      name: colon-quote
      description: About repo/.claude/skills/colon-quote/SKILL.md
      disable-model-invocation: true
      x: it's: b
      ---
      Body.
    repo/.claude/skills/quoted-colon/SKILL.md: |
      ---
      name: quoted-colon
      description: About repo/.claude/skills/quoted-colon/SKILL.md
      disable-model-invocation: true
      x: "a": b
      ---
      Body.
    repo/.claude/skills/no-space/SKILL.md: |
      ---
      name: no-space
      description: About repo/.claude/skills/no-space/SKILL.md
      disable-model-invocation: true
      x:b
      ---
      Body.
    repo/.claude/skills/doc-end/SKILL.md: |
      ---
      name: doc-end
      description: About repo/.claude/skills/doc-end/SKILL.md
      disable-model-invocation: true
      ...
      x: b
      ---
      Body.
    repo/.claude/skills/date/SKILL.md: |
      ---
      name: date
      description: About repo/.claude/skills/date/SKILL.md
      disable-model-invocation: true
      x: 2024-13-45
      ---
      Body.
    repo/.claude/skills/big/SKILL.md: |
      ---
      name: big
      description: About repo/.claude/skills/big/SKILL.md
      disable-model-invocation: true
      x: 99999999999999999999999
      ---
      Body.
    repo/.claude/skills/hash-tight/SKILL.md: |
      ---
      name: hash-tight
      description: About repo/.claude/skills/hash-tight/SKILL.md
      disable-model-invocation: true
      x: "a"#c
      ---
      Body.
    repo/.claude/skills/spaced-key/SKILL.md: |
      ---
      name: spaced-key
      description: About repo/.claude/skills/spaced-key/SKILL.md
      disable-model-invocation: true
      my key: a: b
      ---
      Body.
    repo/.claude/skills/block-colon/SKILL.md: |
      ---
      name: block-colon
      description: About repo/.claude/skills/block-colon/SKILL.md
      disable-model-invocation: true
      x: |
        a: b: c
      y: d: e
      ---
      Body.
    repo/.claude/skills/tab-colon/SKILL.md: "---\nname: tab-colon\ndescription: About repo/.claude/skills/tab-colon/SKILL.md\ndisable-model-invocation: true\nx: a:\tb\n---\nBody.\n"
    repo/.claude/skills/comma/SKILL.md: |
      ---
      name: comma
      description: About repo/.claude/skills/comma/SKILL.md
      disable-model-invocation: true
      x: ,a
      ---
      Body.
    repo/.claude/skills/close/SKILL.md: |
      ---
      name: close
      description: About repo/.claude/skills/close/SKILL.md
      disable-model-invocation: true
      x: ]a
      ---
      Body.
  claude:
    skills:
      apostrophe: [repo/.claude/skills/apostrophe/SKILL.md]
      bad-escape: [repo/.claude/skills/bad-escape/SKILL.md]
      block-colon: [repo/.claude/skills/block-colon/SKILL.md]
      colon-wrap: [repo/.claude/skills/colon-wrap/SKILL.md]
      dash: [repo/.claude/skills/dash/SKILL.md]
      doc-end: [repo/.claude/skills/doc-end/SKILL.md]
      flow-wrap: [repo/.claude/skills/flow-wrap/SKILL.md]
      item-at: [repo/.claude/skills/item-at/SKILL.md]
      item-colon: [repo/.claude/skills/item-colon/SKILL.md]
      no-space: [repo/.claude/skills/no-space/SKILL.md]
      question: [repo/.claude/skills/question/SKILL.md]
      quote-wrap: [repo/.claude/skills/quote-wrap/SKILL.md]
      spaced-key: [repo/.claude/skills/spaced-key/SKILL.md]
      tab-block2: [repo/.claude/skills/tab-block2/SKILL.md]
      tab-colon: [repo/.claude/skills/tab-colon/SKILL.md]
  codex: {}
  copilot: {}

switches:
  files:
    repo/.claude/skills/v0-true/SKILL.md: |
      ---
      name: v0-true
      description: About repo/.claude/skills/v0-true/SKILL.md
      disable-model-invocation: True
      ---
      Body.
    repo/.claude/skills/v1-true/SKILL.md: |
      ---
      name: v1-true
      description: About repo/.claude/skills/v1-true/SKILL.md
      disable-model-invocation: TRUE
      ---
      Body.
    repo/.claude/skills/v2-on/SKILL.md: |
      ---
      name: v2-on
      description: About repo/.claude/skills/v2-on/SKILL.md
      disable-model-invocation: on
      ---
      Body.
    repo/.claude/skills/v3-yes/SKILL.md: |
      ---
      name: v3-yes
      description: About repo/.claude/skills/v3-yes/SKILL.md
      disable-model-invocation: Yes
      ---
      Body.
    repo/.claude/skills/v4-y/SKILL.md: |
      ---
      name: v4-y
      description: About repo/.claude/skills/v4-y/SKILL.md
      disable-model-invocation: y
      ---
      Body.
    repo/.claude/skills/v5-q1/SKILL.md: |
      ---
      name: v5-q1
      description: About repo/.claude/skills/v5-q1/SKILL.md
      disable-model-invocation: "1"
      ---
      Body.
    repo/.claude/skills/v6-two/SKILL.md: |
      ---
      name: v6-two
      description: About repo/.claude/skills/v6-two/SKILL.md
      disable-model-invocation: 2
      ---
      Body.
    repo/.claude/skills/v7-one0/SKILL.md: |
      ---
      name: v7-one0
      description: About repo/.claude/skills/v7-one0/SKILL.md
      disable-model-invocation: 1.0
      ---
      Body.
    repo/.claude/skills/v8-qyes/SKILL.md: |
      ---
      name: v8-qyes
      description: About repo/.claude/skills/v8-qyes/SKILL.md
      disable-model-invocation: "yes"
      ---
      Body.
    repo/.claude/skills/v9-qtrue/SKILL.md: |
      ---
      name: v9-qtrue
      description: About repo/.claude/skills/v9-qtrue/SKILL.md
      disable-model-invocation: "True"
      ---
      Body.
    repo/.claude/skills/v10-pad/SKILL.md: |
      ---
      name: v10-pad
      description: About repo/.claude/skills/v10-pad/SKILL.md
      disable-model-invocation: " true "
      ---
      Body.
    repo/.claude/skills/v11-list/SKILL.md: |
      ---
      name: v11-list
      description: About repo/.claude/skills/v11-list/SKILL.md
      disable-model-invocation: [true]
      ---
      Body.
    repo/.claude/skills/v12-no/SKILL.md: |
      ---
      name: v12-no
      description: About repo/.claude/skills/v12-no/SKILL.md
      disable-model-invocation: no
      ---
      Body.
    repo/.claude/skills/v13-zero/SKILL.md: |
      ---
      name: v13-zero
      description: About repo/.claude/skills/v13-zero/SKILL.md
      disable-model-invocation: 0
      ---
      Body.
    repo/.claude/skills/v14-qfalse/SKILL.md: |
      ---
      name: v14-qfalse
      description: About repo/.claude/skills/v14-qfalse/SKILL.md
      disable-model-invocation: "false"
      ---
      Body.
    repo/.claude/skills/v15-false/SKILL.md: |
      ---
      name: v15-false
      description: About repo/.claude/skills/v15-false/SKILL.md
      disable-model-invocation: False
      ---
      Body.
    repo/.claude/skills/v16-comment/SKILL.md: |
      ---
      name: v16-comment
      description: About repo/.claude/skills/v16-comment/SKILL.md
      disable-model-invocation: true # x
      ---
      Body.
    repo/.claude/skills/v17-tagged/SKILL.md: |
      ---
      name: v17-tagged
      description: About repo/.claude/skills/v17-tagged/SKILL.md
      disable-model-invocation: !!bool true
      ---
      Body.
    repo/.claude/skills/ui-null/SKILL.md: |
      ---
      name: ui-null
      description: About repo/.claude/skills/ui-null/SKILL.md
      user-invocable:
      ---
      Body.
    repo/.claude/skills/ui-no/SKILL.md: |
      ---
      name: ui-no
      description: About repo/.claude/skills/ui-no/SKILL.md
      user-invocable: no
      ---
      Body.
    repo/.claude/skills/both/SKILL.md: |
      ---
      name: both
      description: About repo/.claude/skills/both/SKILL.md
      user-invocable: false
      disable-model-invocation: true
      ---
      Body.
    repo/.claude/skills/under/SKILL.md: |
      ---
      name: under
      description: About repo/.claude/skills/under/SKILL.md
      disable_model_invocation: true
      ---
      Body.
    repo/.claude/skills/camel/SKILL.md: |
      ---
      name: camel
      description: About repo/.claude/skills/camel/SKILL.md
      disableModelInvocation: true
      ---
      Body.
    repo/.claude/skills/tools-nums/SKILL.md: |
      ---
      name: tools-nums
      description: About repo/.claude/skills/tools-nums/SKILL.md
      allowed-tools: [1]
      ---
      Body.
    repo/.claude/skills/tools-maps/SKILL.md: |
      ---
      name: tools-maps
      description: About repo/.claude/skills/tools-maps/SKILL.md
      allowed-tools:
        - a: b
      ---
      Body.
    repo/.claude/skills/tools-num/SKILL.md: |
      ---
      name: tools-num
      description: About repo/.claude/skills/tools-num/SKILL.md
      allowed-tools: 1
      ---
      Body.
    repo/.claude/skills/tools-empty/SKILL.md: |
      ---
      name: tools-empty
      description: About repo/.claude/skills/tools-empty/SKILL.md
      allowed-tools: []
      ---
      Body.
    repo/.claude/skills/tools-blank/SKILL.md: |
      ---
      name: tools-blank
      description: About repo/.claude/skills/tools-blank/SKILL.md
      allowed-tools: ""
      ---
      Body.
    repo/.claude/skills/hint-num/SKILL.md: |
      ---
      name: hint-num
      description: About repo/.claude/skills/hint-num/SKILL.md
      argument-hint: 1
      ---
      Body.
    repo/.claude/skills/hint-date/SKILL.md: |
      ---
      name: hint-date
      description: About repo/.claude/skills/hint-date/SKILL.md
      argument-hint: 2024-01-01
      ---
      Body.
    repo/.claude/skills/hint-bool/SKILL.md: |
      ---
      name: hint-bool
      description: About repo/.claude/skills/hint-bool/SKILL.md
      argument-hint: true
      ---
      Body.
    repo/.claude/skills/hint-angle/SKILL.md: |
      ---
      name: hint-angle
      description: About repo/.claude/skills/hint-angle/SKILL.md
      argument-hint: <a>
      ---
      Body.
    repo/.claude/skills/hint-long/SKILL.md: |
      ---
      name: hint-long
      description: About repo/.claude/skills/hint-long/SKILL.md
      argument-hint: hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
      ---
      Body.
    repo/.claude/skills/paths-empty/SKILL.md: |
      ---
      name: paths-empty
      description: About repo/.claude/skills/paths-empty/SKILL.md
      paths: []
      ---
      Body.
    repo/.claude/skills/paths-list/SKILL.md: |
      ---
      name: paths-list
      description: About repo/.claude/skills/paths-list/SKILL.md
      paths:
        - a
      ---
      Body.
    repo/.claude/skills/paths-star/SKILL.md: |
      ---
      name: paths-star
      description: About repo/.claude/skills/paths-star/SKILL.md
      paths: **/*.py
      ---
      Body.
    repo/.claude/skills/fork/SKILL.md: |
      ---
      name: fork
      description: About repo/.claude/skills/fork/SKILL.md
      context: fork
      agent: Explore
      ---
      Body.
    repo/.claude/skills/enabled/SKILL.md: |
      ---
      name: enabled
      description: About repo/.claude/skills/enabled/SKILL.md
      enabled: false
      ---
      Body.
    repo/.claude/skills/hidden/SKILL.md: |
      ---
      name: hidden
      description: About repo/.claude/skills/hidden/SKILL.md
      hidden: true
      ---
      Body.
    repo/.claude/skills/when/SKILL.md: |
      ---
      name: when
      description: About repo/.claude/skills/when/SKILL.md
      when_to_use: [a]
      ---
      Body.
    repo/.claude/skills/aliases/SKILL.md: |
      ---
      name: aliases
      description: About repo/.claude/skills/aliases/SKILL.md
      aliases: 1
      ---
      Body.
    repo/.claude/skills/dup-off/SKILL.md: |
      ---
      name: dup-off
      description: About repo/.claude/skills/dup-off/SKILL.md
      disable-model-invocation: false
      disable-model-invocation: true
      ---
      Body.
    repo/.claude/skills/dup-on/SKILL.md: |
      ---
      name: dup-on
      description: About repo/.claude/skills/dup-on/SKILL.md
      disable-model-invocation: true
      disable-model-invocation: false
      ---
      Body.
  claude:
    skills:
      aliases: [repo/.claude/skills/aliases/SKILL.md]
      camel: [repo/.claude/skills/camel/SKILL.md]
      dup-on: [repo/.claude/skills/dup-on/SKILL.md]
      enabled: [repo/.claude/skills/enabled/SKILL.md]
      fork: [repo/.claude/skills/fork/SKILL.md]
      hidden: [repo/.claude/skills/hidden/SKILL.md]
      hint-angle: [repo/.claude/skills/hint-angle/SKILL.md]
      hint-bool: [repo/.claude/skills/hint-bool/SKILL.md]
      hint-date: [repo/.claude/skills/hint-date/SKILL.md]
      hint-long: [repo/.claude/skills/hint-long/SKILL.md]
      hint-num: [repo/.claude/skills/hint-num/SKILL.md]
      paths-empty: [repo/.claude/skills/paths-empty/SKILL.md]
      tools-blank: [repo/.claude/skills/tools-blank/SKILL.md]
      tools-empty: [repo/.claude/skills/tools-empty/SKILL.md]
      tools-maps: [repo/.claude/skills/tools-maps/SKILL.md]
      tools-num: [repo/.claude/skills/tools-num/SKILL.md]
      tools-nums: [repo/.claude/skills/tools-nums/SKILL.md]
      ui-no: [repo/.claude/skills/ui-no/SKILL.md]
      ui-null: [repo/.claude/skills/ui-null/SKILL.md]
      under: [repo/.claude/skills/under/SKILL.md]
      v11-list: [repo/.claude/skills/v11-list/SKILL.md]
      v12-no: [repo/.claude/skills/v12-no/SKILL.md]
      v13-zero: [repo/.claude/skills/v13-zero/SKILL.md]
      v14-qfalse: [repo/.claude/skills/v14-qfalse/SKILL.md]
      v15-false: [repo/.claude/skills/v15-false/SKILL.md]
      v4-y: [repo/.claude/skills/v4-y/SKILL.md]
      v6-two: [repo/.claude/skills/v6-two/SKILL.md]
      when: [repo/.claude/skills/when/SKILL.md]
  codex: {}
  copilot:
    skills:
      aliases: [repo/.claude/skills/aliases/SKILL.md]
      camel: [repo/.claude/skills/camel/SKILL.md]
      enabled: [repo/.claude/skills/enabled/SKILL.md]
      fork: [repo/.claude/skills/fork/SKILL.md]
      hidden: [repo/.claude/skills/hidden/SKILL.md]
      hint-angle: [repo/.claude/skills/hint-angle/SKILL.md]
      hint-date: [repo/.claude/skills/hint-date/SKILL.md]
      hint-long: [repo/.claude/skills/hint-long/SKILL.md]
      paths-empty: [repo/.claude/skills/paths-empty/SKILL.md]
      paths-list: [repo/.claude/skills/paths-list/SKILL.md]
      tools-blank: [repo/.claude/skills/tools-blank/SKILL.md]
      tools-empty: [repo/.claude/skills/tools-empty/SKILL.md]
      under: [repo/.claude/skills/under/SKILL.md]
      v15-false: [repo/.claude/skills/v15-false/SKILL.md]
      when: [repo/.claude/skills/when/SKILL.md]

name-values:
  files:
    repo/.claude/skills/date/SKILL.md: |
      ---
      name: 2024-01-01
      description: About repo/.claude/skills/date/SKILL.md
      ---
      Body.
    repo/.claude/skills/float/SKILL.md: |
      ---
      name: 1.50
      description: About repo/.claude/skills/float/SKILL.md
      ---
      Body.
    repo/.claude/skills/hex/SKILL.md: |
      ---
      name: 0x1F
      description: About repo/.claude/skills/hex/SKILL.md
      ---
      Body.
    repo/.claude/skills/oct/SKILL.md: |
      ---
      name: 0o17
      description: About repo/.claude/skills/oct/SKILL.md
      ---
      Body.
    repo/.claude/skills/zeros/SKILL.md: |
      ---
      name: 007
      description: About repo/.claude/skills/zeros/SKILL.md
      ---
      Body.
    repo/.claude/skills/under/SKILL.md: |
      ---
      name: 1_000
      description: About repo/.claude/skills/under/SKILL.md
      ---
      Body.
    repo/.claude/skills/exp/SKILL.md: |
      ---
      name: 1e3
      description: About repo/.claude/skills/exp/SKILL.md
      ---
      Body.
    repo/.claude/skills/sexa/SKILL.md: |
      ---
      name: 1:30
      description: About repo/.claude/skills/sexa/SKILL.md
      ---
      Body.
    repo/.claude/skills/yes/SKILL.md: |
      ---
      name: yes
      description: About repo/.claude/skills/yes/SKILL.md
      ---
      Body.
    repo/.claude/skills/tilde/SKILL.md: |
      ---
      name: ~
      description: About repo/.claude/skills/tilde/SKILL.md
      ---
      Body.
    repo/.claude/skills/null/SKILL.md: |
      ---
      name: null
      description: About repo/.claude/skills/null/SKILL.md
      ---
      Body.
    repo/.claude/skills/qnull/SKILL.md: |
      ---
      name: "null"
      description: About repo/.claude/skills/qnull/SKILL.md
      ---
      Body.
    repo/.claude/skills/map/SKILL.md: |
      ---
      name: {a: b}
      description: About repo/.claude/skills/map/SKILL.md
      ---
      Body.
    repo/.claude/skills/tabbed/SKILL.md: |
      ---
      name: "a\tb"
      description: About repo/.claude/skills/tabbed/SKILL.md
      ---
      Body.
    repo/.claude/skills/lines/SKILL.md: |
      ---
      name: |
        two
        lines
      description: About repo/.claude/skills/lines/SKILL.md
      ---
      Body.
    repo/.claude/skills/folded/SKILL.md: |
      ---
      name: >
        folded
      description: About repo/.claude/skills/folded/SKILL.md
      ---
      Body.
    repo/.claude/skills/spaces/SKILL.md: |
      ---
      name: "  "
      description: About repo/.claude/skills/spaces/SKILL.md
      ---
      Body.
    repo/.claude/skills/nbsp/SKILL.md: "---\nname: a c\ndescription: About repo/.claude/skills/nbsp/SKILL.md\n---\nBody.\n"
    repo/.claude/skills/wide/SKILL.md: |
      ---
      name: éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé
      description: About repo/.claude/skills/wide/SKILL.md
      ---
      Body.
    repo/.claude/skills/colon/SKILL.md: |
      ---
      name: x: y
      description: About repo/.claude/skills/colon/SKILL.md
      ---
      Body.
    repo/.claude/skills/dots/SKILL.md: |
      ---
      name: a..b
      description: About repo/.claude/skills/dots/SKILL.md
      ---
      Body.
    repo/.claude/skills/inf/SKILL.md: |
      ---
      name: .inf
      description: About repo/.claude/skills/inf/SKILL.md
      ---
      Body.
    repo/.claude/skills/comment/SKILL.md: |
      ---
      name: named # c
      description: About repo/.claude/skills/comment/SKILL.md
      ---
      Body.
    repo/.claude/skills/version/SKILL.md: |
      ---
      name: 1.2.3
      description: About repo/.claude/skills/version/SKILL.md
      ---
      Body.
    repo/.claude/skills/sp64/SKILL.md: |
      ---
      name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa   bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
      description: About repo/.claude/skills/sp64/SKILL.md
      ---
      Body.
    repo/.claude/skills/bin/SKILL.md: |
      ---
      name: 0b11
      description: About repo/.claude/skills/bin/SKILL.md
      ---
      Body.
    repo/.claude/skills/_u/SKILL.md: |
      ---
      description: About repo/.claude/skills/_u/SKILL.md
      ---
      Body.
    repo/.claude/skills/é/SKILL.md: |
      ---
      description: About repo/.claude/skills/é/SKILL.md
      ---
      Body.
    repo/.claude/skills/fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff/SKILL.md: |
      ---
      description: About repo/.claude/skills/fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff/SKILL.md
      ---
      Body.
    repo/.claude/skills/a+b/SKILL.md: |
      ---
      description: About repo/.claude/skills/a+b/SKILL.md
      ---
      Body.
    repo/.claude/skills/a:b/SKILL.md: |
      ---
      description: About repo/.claude/skills/a:b/SKILL.md
      ---
      Body.
    repo/.claude/skills/a,b/SKILL.md: |
      ---
      description: About repo/.claude/skills/a,b/SKILL.md
      ---
      Body.
    repo/.claude/skills/a(b)/SKILL.md: |
      ---
      description: About repo/.claude/skills/a(b)/SKILL.md
      ---
      Body.
    repo/.claude/skills/a.b/SKILL.md: |
      ---
      description: About repo/.claude/skills/a.b/SKILL.md
      ---
      Body.
    repo/.claude/skills/list/SKILL.md: |
      ---
      - a
      ---
      Body.
    repo/.claude/skills/scalar/SKILL.md: |
      ---
      words
      ---
      Body.
    repo/.claude/skills/comment-only/SKILL.md: |
      ---
      # c
      ---
      Body.
    repo/.claude/skills/blank-only/SKILL.md: |
      ---

      ---
      Body.
    repo/.claude/skills/indented/SKILL.md: |
      ---
        name: indented
        description: About repo/.claude/skills/indented/SKILL.md
      ---
    repo/.claude/skills/json/SKILL.md: |
      ---
      {"name": "json", "description": "About repo/.claude/skills/json/SKILL.md"}
      ---
    repo/.claude/skills/caps/SKILL.md: |
      ---
      Name: x
      Description: About repo/.claude/skills/caps/SKILL.md
      ---
      Body.
    repo/.codex/skills/date/SKILL.md: |
      ---
      name: 2024-01-01
      description: About repo/.codex/skills/date/SKILL.md
      ---
      Body.
    repo/.codex/skills/float/SKILL.md: |
      ---
      name: 1.50
      description: About repo/.codex/skills/float/SKILL.md
      ---
      Body.
    repo/.codex/skills/hex/SKILL.md: |
      ---
      name: 0x1F
      description: About repo/.codex/skills/hex/SKILL.md
      ---
      Body.
    repo/.codex/skills/oct/SKILL.md: |
      ---
      name: 0o17
      description: About repo/.codex/skills/oct/SKILL.md
      ---
      Body.
    repo/.codex/skills/zeros/SKILL.md: |
      ---
      name: 007
      description: About repo/.codex/skills/zeros/SKILL.md
      ---
      Body.
    repo/.codex/skills/under/SKILL.md: |
      ---
      name: 1_000
      description: About repo/.codex/skills/under/SKILL.md
      ---
      Body.
    repo/.codex/skills/exp/SKILL.md: |
      ---
      name: 1e3
      description: About repo/.codex/skills/exp/SKILL.md
      ---
      Body.
    repo/.codex/skills/sexa/SKILL.md: |
      ---
      name: 1:30
      description: About repo/.codex/skills/sexa/SKILL.md
      ---
      Body.
    repo/.codex/skills/yes/SKILL.md: |
      ---
      name: yes
      description: About repo/.codex/skills/yes/SKILL.md
      ---
      Body.
    repo/.codex/skills/tilde/SKILL.md: |
      ---
      name: ~
      description: About repo/.codex/skills/tilde/SKILL.md
      ---
      Body.
    repo/.codex/skills/null/SKILL.md: |
      ---
      name: null
      description: About repo/.codex/skills/null/SKILL.md
      ---
      Body.
    repo/.codex/skills/qnull/SKILL.md: |
      ---
      name: "null"
      description: About repo/.codex/skills/qnull/SKILL.md
      ---
      Body.
    repo/.codex/skills/map/SKILL.md: |
      ---
      name: {a: b}
      description: About repo/.codex/skills/map/SKILL.md
      ---
      Body.
    repo/.codex/skills/tabbed/SKILL.md: |
      ---
      name: "a\tb"
      description: About repo/.codex/skills/tabbed/SKILL.md
      ---
      Body.
    repo/.codex/skills/lines/SKILL.md: |
      ---
      name: |
        two
        lines
      description: About repo/.codex/skills/lines/SKILL.md
      ---
      Body.
    repo/.codex/skills/folded/SKILL.md: |
      ---
      name: >
        folded
      description: About repo/.codex/skills/folded/SKILL.md
      ---
      Body.
    repo/.codex/skills/spaces/SKILL.md: |
      ---
      name: "  "
      description: About repo/.codex/skills/spaces/SKILL.md
      ---
      Body.
    repo/.codex/skills/nbsp/SKILL.md: "---\nname: a c\ndescription: About repo/.codex/skills/nbsp/SKILL.md\n---\nBody.\n"
    repo/.codex/skills/wide/SKILL.md: |
      ---
      name: éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé
      description: About repo/.codex/skills/wide/SKILL.md
      ---
      Body.
    repo/.codex/skills/colon/SKILL.md: |
      ---
      name: x: y
      description: About repo/.codex/skills/colon/SKILL.md
      ---
      Body.
    repo/.codex/skills/dots/SKILL.md: |
      ---
      name: a..b
      description: About repo/.codex/skills/dots/SKILL.md
      ---
      Body.
    repo/.codex/skills/inf/SKILL.md: |
      ---
      name: .inf
      description: About repo/.codex/skills/inf/SKILL.md
      ---
      Body.
    repo/.codex/skills/comment/SKILL.md: |
      ---
      name: named # c
      description: About repo/.codex/skills/comment/SKILL.md
      ---
      Body.
    repo/.codex/skills/version/SKILL.md: |
      ---
      name: 1.2.3
      description: About repo/.codex/skills/version/SKILL.md
      ---
      Body.
    repo/.codex/skills/sp64/SKILL.md: |
      ---
      name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa   bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
      description: About repo/.codex/skills/sp64/SKILL.md
      ---
      Body.
    repo/.codex/skills/bin/SKILL.md: |
      ---
      name: 0b11
      description: About repo/.codex/skills/bin/SKILL.md
      ---
      Body.
    repo/.codex/skills/_u/SKILL.md: |
      ---
      description: About repo/.codex/skills/_u/SKILL.md
      ---
      Body.
    repo/.codex/skills/é/SKILL.md: |
      ---
      description: About repo/.codex/skills/é/SKILL.md
      ---
      Body.
    repo/.codex/skills/fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff/SKILL.md: |
      ---
      description: About repo/.codex/skills/fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff/SKILL.md
      ---
      Body.
    repo/.codex/skills/a+b/SKILL.md: |
      ---
      description: About repo/.codex/skills/a+b/SKILL.md
      ---
      Body.
    repo/.codex/skills/a:b/SKILL.md: |
      ---
      description: About repo/.codex/skills/a:b/SKILL.md
      ---
      Body.
    repo/.codex/skills/a,b/SKILL.md: |
      ---
      description: About repo/.codex/skills/a,b/SKILL.md
      ---
      Body.
    repo/.codex/skills/a(b)/SKILL.md: |
      ---
      description: About repo/.codex/skills/a(b)/SKILL.md
      ---
      Body.
    repo/.codex/skills/a.b/SKILL.md: |
      ---
      description: About repo/.codex/skills/a.b/SKILL.md
      ---
      Body.
    repo/.codex/skills/list/SKILL.md: |
      ---
      - a
      ---
      Body.
    repo/.codex/skills/scalar/SKILL.md: |
      ---
      words
      ---
      Body.
    repo/.codex/skills/comment-only/SKILL.md: |
      ---
      # c
      ---
      Body.
    repo/.codex/skills/blank-only/SKILL.md: |
      ---

      ---
      Body.
    repo/.codex/skills/indented/SKILL.md: |
      ---
        name: indented
        description: About repo/.codex/skills/indented/SKILL.md
      ---
    repo/.codex/skills/json/SKILL.md: |
      ---
      {"name": "json", "description": "About repo/.codex/skills/json/SKILL.md"}
      ---
    repo/.codex/skills/caps/SKILL.md: |
      ---
      Name: x
      Description: About repo/.codex/skills/caps/SKILL.md
      ---
      Body.
  claude:
    skills:
      _u: [repo/.claude/skills/_u/SKILL.md]
      a(b): [repo/.claude/skills/a(b)/SKILL.md]
      a+b: [repo/.claude/skills/a+b/SKILL.md]
      a,b: ['repo/.claude/skills/a,b/SKILL.md']
      a.b: [repo/.claude/skills/a.b/SKILL.md]
      a:b: ['repo/.claude/skills/a:b/SKILL.md']
      bin: [repo/.claude/skills/bin/SKILL.md]
      blank-only: [repo/.claude/skills/blank-only/SKILL.md]
      caps: [repo/.claude/skills/caps/SKILL.md]
      colon: [repo/.claude/skills/colon/SKILL.md]
      comment: [repo/.claude/skills/comment/SKILL.md]
      comment-only: [repo/.claude/skills/comment-only/SKILL.md]
      date: [repo/.claude/skills/date/SKILL.md]
      dots: [repo/.claude/skills/dots/SKILL.md]
      exp: [repo/.claude/skills/exp/SKILL.md]
      fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff: [repo/.claude/skills/fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff/SKILL.md]
      float: [repo/.claude/skills/float/SKILL.md]
      folded: [repo/.claude/skills/folded/SKILL.md]
      hex: [repo/.claude/skills/hex/SKILL.md]
      indented: [repo/.claude/skills/indented/SKILL.md]
      inf: [repo/.claude/skills/inf/SKILL.md]
      json: [repo/.claude/skills/json/SKILL.md]
      lines: [repo/.claude/skills/lines/SKILL.md]
      list: [repo/.claude/skills/list/SKILL.md]
      map: [repo/.claude/skills/map/SKILL.md]
      nbsp: [repo/.claude/skills/nbsp/SKILL.md]
      'null': [repo/.claude/skills/null/SKILL.md]
      oct: [repo/.claude/skills/oct/SKILL.md]
      qnull: [repo/.claude/skills/qnull/SKILL.md]
      scalar: [repo/.claude/skills/scalar/SKILL.md]
      sexa: [repo/.claude/skills/sexa/SKILL.md]
      sp64: [repo/.claude/skills/sp64/SKILL.md]
      spaces: [repo/.claude/skills/spaces/SKILL.md]
      tabbed: [repo/.claude/skills/tabbed/SKILL.md]
      tilde: [repo/.claude/skills/tilde/SKILL.md]
      under: [repo/.claude/skills/under/SKILL.md]
      version: [repo/.claude/skills/version/SKILL.md]
      wide: [repo/.claude/skills/wide/SKILL.md]
      'yes': [repo/.claude/skills/yes/SKILL.md]
      zeros: [repo/.claude/skills/zeros/SKILL.md]
      é: [repo/.claude/skills/é/SKILL.md]
  codex:
    skills:
      '.inf': [repo/.codex/skills/inf/SKILL.md]
      '007': [repo/.codex/skills/zeros/SKILL.md]
      '0b11': [repo/.codex/skills/bin/SKILL.md]
      0o17: [repo/.codex/skills/oct/SKILL.md]
      '0x1F': [repo/.codex/skills/hex/SKILL.md]
      1.2.3: [repo/.codex/skills/version/SKILL.md]
      '1.50': [repo/.codex/skills/float/SKILL.md]
      '1:30': [repo/.codex/skills/sexa/SKILL.md]
      '1_000': [repo/.codex/skills/under/SKILL.md]
      1e3: [repo/.codex/skills/exp/SKILL.md]
      '2024-01-01': [repo/.codex/skills/date/SKILL.md]
      _u: [repo/.codex/skills/_u/SKILL.md]
      a b: [repo/.codex/skills/tabbed/SKILL.md]
      a c: [repo/.codex/skills/nbsp/SKILL.md]
      a(b): [repo/.codex/skills/a(b)/SKILL.md]
      a+b: [repo/.codex/skills/a+b/SKILL.md]
      a,b: ['repo/.codex/skills/a,b/SKILL.md']
      a..b: [repo/.codex/skills/dots/SKILL.md]
      a.b: [repo/.codex/skills/a.b/SKILL.md]
      a:b: ['repo/.codex/skills/a:b/SKILL.md']
      aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb: [repo/.codex/skills/sp64/SKILL.md]
      folded: [repo/.codex/skills/folded/SKILL.md]
      indented: [repo/.codex/skills/indented/SKILL.md]
      json: [repo/.codex/skills/json/SKILL.md]
      named: [repo/.codex/skills/comment/SKILL.md]
      'null': [repo/.codex/skills/null/SKILL.md, repo/.codex/skills/qnull/SKILL.md]
      spaces: [repo/.codex/skills/spaces/SKILL.md]
      tilde: [repo/.codex/skills/tilde/SKILL.md]
      two lines: [repo/.codex/skills/lines/SKILL.md]
      'x: y': [repo/.codex/skills/colon/SKILL.md]
      'yes': [repo/.codex/skills/yes/SKILL.md]
      '{a: b}': [repo/.codex/skills/map/SKILL.md]
      é: [repo/.codex/skills/é/SKILL.md]
      éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé: [repo/.codex/skills/wide/SKILL.md]
  copilot:
    skills:
      '007': [repo/.claude/skills/zeros/SKILL.md]
      1.2.3: [repo/.claude/skills/version/SKILL.md]
      '1:30': [repo/.claude/skills/sexa/SKILL.md]
      '1_000': [repo/.claude/skills/under/SKILL.md]
      '2024-01-01': [repo/.claude/skills/date/SKILL.md]
      a..b: [repo/.claude/skills/dots/SKILL.md]
      a.b: [repo/.claude/skills/a.b/SKILL.md]
      a:b: ['repo/.claude/skills/a:b/SKILL.md']
      blank-only: [repo/.claude/skills/blank-only/SKILL.md]
      caps: [repo/.claude/skills/caps/SKILL.md]
      comment-only: [repo/.claude/skills/comment-only/SKILL.md]
      folded: [repo/.claude/skills/folded/SKILL.md]
      indented: [repo/.claude/skills/indented/SKILL.md]
      json: [repo/.claude/skills/json/SKILL.md]
      list: [repo/.claude/skills/list/SKILL.md]
      named: [repo/.claude/skills/comment/SKILL.md]
      'null': [repo/.claude/skills/qnull/SKILL.md]
      scalar: [repo/.claude/skills/scalar/SKILL.md]
      'yes': [repo/.claude/skills/yes/SKILL.md]

description-values:
  files:
    repo/.claude/skills/date/SKILL.md: |
      ---
      name: date
      description: 2024-01-01
      ---
      Body.
    repo/.claude/skills/bool/SKILL.md: |
      ---
      name: bool
      description: true
      ---
      Body.
    repo/.claude/skills/tilde/SKILL.md: |
      ---
      name: tilde
      description: ~
      ---
      Body.
    repo/.claude/skills/null/SKILL.md: |
      ---
      name: null
      description: null
      ---
      Body.
    repo/.claude/skills/qnull/SKILL.md: |
      ---
      name: qnull
      description: "null"
      ---
      Body.
    repo/.claude/skills/blockmap/SKILL.md: "---\nname: blockmap\ndescription: \n  a: b\n---\nBody.\n"
    repo/.claude/skills/blocklist/SKILL.md: "---\nname: blocklist\ndescription: \n  - a\n---\nBody.\n"
    repo/.claude/skills/next-line/SKILL.md: "---\nname: next-line\ndescription: \n  About repo/.claude/skills/next-line/SKILL.md\n---\nBody.\n"
    repo/.claude/skills/wrapped/SKILL.md: |
      ---
      name: wrapped
      description: About repo/.claude/skills/wrapped/SKILL.md
        more
      ---
      Body.
    repo/.claude/skills/flow/SKILL.md: |
      ---
      name: flow
      description: {a}
      ---
      Body.
    repo/.claude/skills/emptylist/SKILL.md: |
      ---
      name: emptylist
      description: []
      ---
      Body.
    repo/.claude/skills/emptymap/SKILL.md: |
      ---
      name: emptymap
      description: {}
      ---
      Body.
    repo/.claude/skills/brackets/SKILL.md: |
      ---
      name: brackets
      description: [a] [b]
      ---
      Body.
    repo/.claude/skills/qlist/SKILL.md: |
      ---
      name: qlist
      description: ["a: b"]
      ---
      Body.
    repo/.claude/skills/block-empty/SKILL.md: |
      ---
      name: block-empty
      description: |
      ---
      Body.
    repo/.claude/skills/pad/SKILL.md: |
      ---
      name: pad
      description: "dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd  "
      ---
      Body.
    repo/.claude/skills/lit1025/SKILL.md: |
      ---
      name: lit1025
      description: |
        ddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd
      ---
      Body.
    repo/.claude/skills/gaps/SKILL.md: |
      ---
      name: gaps
      description: dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd                              eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee
      ---
      Body.
    repo/.claude/skills/colon-hash/SKILL.md: |
      ---
      name: colon-hash
      description: About repo/.claude/skills/colon-hash/SKILL.md # a: b
      ---
      Body.
    repo/.claude/skills/hash-only/SKILL.md: |
      ---
      name: hash-only
      description: #x
      ---
      Body.
    repo/.claude/skills/huge/SKILL.md: |
      ---
      name: huge
      description: hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
      ---
      Body.
    repo/.claude/skills/url/SKILL.md: |
      ---
      name: url
      description: About repo/.claude/skills/url/SKILL.md https://x.example/a
      ---
      Body.
    repo/.claude/skills/cjk/SKILL.md: |
      ---
      name: cjk
      description: About repo/.claude/skills/cjk/SKILL.md：使用
      ---
      Body.
    repo/.codex/skills/date/SKILL.md: |
      ---
      name: date
      description: 2024-01-01
      ---
      Body.
    repo/.codex/skills/bool/SKILL.md: |
      ---
      name: bool
      description: true
      ---
      Body.
    repo/.codex/skills/tilde/SKILL.md: |
      ---
      name: tilde
      description: ~
      ---
      Body.
    repo/.codex/skills/null/SKILL.md: |
      ---
      name: null
      description: null
      ---
      Body.
    repo/.codex/skills/qnull/SKILL.md: |
      ---
      name: qnull
      description: "null"
      ---
      Body.
    repo/.codex/skills/blockmap/SKILL.md: "---\nname: blockmap\ndescription: \n  a: b\n---\nBody.\n"
    repo/.codex/skills/blocklist/SKILL.md: "---\nname: blocklist\ndescription: \n  - a\n---\nBody.\n"
    repo/.codex/skills/next-line/SKILL.md: "---\nname: next-line\ndescription: \n  About repo/.codex/skills/next-line/SKILL.md\n---\nBody.\n"
    repo/.codex/skills/wrapped/SKILL.md: |
      ---
      name: wrapped
      description: About repo/.codex/skills/wrapped/SKILL.md
        more
      ---
      Body.
    repo/.codex/skills/flow/SKILL.md: |
      ---
      name: flow
      description: {a}
      ---
      Body.
    repo/.codex/skills/emptylist/SKILL.md: |
      ---
      name: emptylist
      description: []
      ---
      Body.
    repo/.codex/skills/emptymap/SKILL.md: |
      ---
      name: emptymap
      description: {}
      ---
      Body.
    repo/.codex/skills/brackets/SKILL.md: |
      ---
      name: brackets
      description: [a] [b]
      ---
      Body.
    repo/.codex/skills/qlist/SKILL.md: |
      ---
      name: qlist
      description: ["a: b"]
      ---
      Body.
    repo/.codex/skills/block-empty/SKILL.md: |
      ---
      name: block-empty
      description: |
      ---
      Body.
    repo/.codex/skills/pad/SKILL.md: |
      ---
      name: pad
      description: "dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd  "
      ---
      Body.
    repo/.codex/skills/lit1025/SKILL.md: |
      ---
      name: lit1025
      description: |
        ddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd
      ---
      Body.
    repo/.codex/skills/gaps/SKILL.md: |
      ---
      name: gaps
      description: dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd                              eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee
      ---
      Body.
    repo/.codex/skills/colon-hash/SKILL.md: |
      ---
      name: colon-hash
      description: About repo/.codex/skills/colon-hash/SKILL.md # a: b
      ---
      Body.
    repo/.codex/skills/hash-only/SKILL.md: |
      ---
      name: hash-only
      description: #x
      ---
      Body.
    repo/.codex/skills/huge/SKILL.md: |
      ---
      name: huge
      description: hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
      ---
      Body.
    repo/.codex/skills/url/SKILL.md: |
      ---
      name: url
      description: About repo/.codex/skills/url/SKILL.md https://x.example/a
      ---
      Body.
    repo/.codex/skills/cjk/SKILL.md: |
      ---
      name: cjk
      description: About repo/.codex/skills/cjk/SKILL.md：使用
      ---
      Body.
  claude:
    skills:
      block-empty: [repo/.claude/skills/block-empty/SKILL.md]
      blocklist: [repo/.claude/skills/blocklist/SKILL.md]
      blockmap: [repo/.claude/skills/blockmap/SKILL.md]
      bool: [repo/.claude/skills/bool/SKILL.md]
      brackets: [repo/.claude/skills/brackets/SKILL.md]
      cjk: [repo/.claude/skills/cjk/SKILL.md]
      colon-hash: [repo/.claude/skills/colon-hash/SKILL.md]
      date: [repo/.claude/skills/date/SKILL.md]
      emptylist: [repo/.claude/skills/emptylist/SKILL.md]
      emptymap: [repo/.claude/skills/emptymap/SKILL.md]
      flow: [repo/.claude/skills/flow/SKILL.md]
      gaps: [repo/.claude/skills/gaps/SKILL.md]
      hash-only: [repo/.claude/skills/hash-only/SKILL.md]
      huge: [repo/.claude/skills/huge/SKILL.md]
      lit1025: [repo/.claude/skills/lit1025/SKILL.md]
      next-line: [repo/.claude/skills/next-line/SKILL.md]
      'null': [repo/.claude/skills/null/SKILL.md]
      pad: [repo/.claude/skills/pad/SKILL.md]
      qlist: [repo/.claude/skills/qlist/SKILL.md]
      qnull: [repo/.claude/skills/qnull/SKILL.md]
      tilde: [repo/.claude/skills/tilde/SKILL.md]
      url: [repo/.claude/skills/url/SKILL.md]
      wrapped: [repo/.claude/skills/wrapped/SKILL.md]
  codex:
    skills:
      bool: [repo/.codex/skills/bool/SKILL.md]
      brackets: [repo/.codex/skills/brackets/SKILL.md]
      cjk: [repo/.codex/skills/cjk/SKILL.md]
      colon-hash: [repo/.codex/skills/colon-hash/SKILL.md]
      date: [repo/.codex/skills/date/SKILL.md]
      gaps: [repo/.codex/skills/gaps/SKILL.md]
      huge: [repo/.codex/skills/huge/SKILL.md]
      lit1025: [repo/.codex/skills/lit1025/SKILL.md]
      next-line: [repo/.codex/skills/next-line/SKILL.md]
      pad: [repo/.codex/skills/pad/SKILL.md]
      qlist: [repo/.codex/skills/qlist/SKILL.md]
      qnull: [repo/.codex/skills/qnull/SKILL.md]
      url: [repo/.codex/skills/url/SKILL.md]
      wrapped: [repo/.codex/skills/wrapped/SKILL.md]
  copilot:
    skills:
      block-empty: [repo/.claude/skills/block-empty/SKILL.md]
      cjk: [repo/.claude/skills/cjk/SKILL.md]
      colon-hash: [repo/.claude/skills/colon-hash/SKILL.md]
      date: [repo/.claude/skills/date/SKILL.md]
      next-line: [repo/.claude/skills/next-line/SKILL.md]
      qnull: [repo/.claude/skills/qnull/SKILL.md]
      url: [repo/.claude/skills/url/SKILL.md]
      wrapped: [repo/.claude/skills/wrapped/SKILL.md]

policies:
  files:
    repo/.agents/skills/text/SKILL.md: |
      ---
      name: text
      description: About repo/.agents/skills/text/SKILL.md
      ---
      Body.
    repo/.agents/skills/no/SKILL.md: |
      ---
      name: no
      description: About repo/.agents/skills/no/SKILL.md
      ---
      Body.
    repo/.agents/skills/caps/SKILL.md: |
      ---
      name: caps
      description: About repo/.agents/skills/caps/SKILL.md
      ---
      Body.
    repo/.agents/skills/flow/SKILL.md: |
      ---
      name: flow
      description: About repo/.agents/skills/flow/SKILL.md
      ---
      Body.
    repo/.agents/skills/top/SKILL.md: |
      ---
      name: top
      description: About repo/.agents/skills/top/SKILL.md
      ---
      Body.
    repo/.agents/skills/bad/SKILL.md: |
      ---
      name: bad
      description: About repo/.agents/skills/bad/SKILL.md
      ---
      Body.
    repo/.agents/skills/bad-interface/SKILL.md: |
      ---
      name: bad-interface
      description: About repo/.agents/skills/bad-interface/SKILL.md
      ---
      Body.
    repo/.agents/skills/bad-name/SKILL.md: |
      ---
      name: bad-name
      description: About repo/.agents/skills/bad-name/SKILL.md
      ---
      Body.
    repo/.agents/skills/full/SKILL.md: |
      ---
      name: full
      description: About repo/.agents/skills/full/SKILL.md
      ---
      Body.
    repo/.agents/skills/bom/SKILL.md: |
      ---
      name: bom
      description: About repo/.agents/skills/bom/SKILL.md
      ---
      Body.
    repo/.agents/skills/doc/SKILL.md: |
      ---
      name: doc
      description: About repo/.agents/skills/doc/SKILL.md
      ---
      Body.
    repo/.agents/skills/chatgpt/SKILL.md: |
      ---
      name: chatgpt
      description: About repo/.agents/skills/chatgpt/SKILL.md
      ---
      Body.
    repo/.agents/skills/codex/SKILL.md: |
      ---
      name: codex
      description: About repo/.agents/skills/codex/SKILL.md
      ---
      Body.
    repo/.agents/skills/both/SKILL.md: |
      ---
      name: both
      description: About repo/.agents/skills/both/SKILL.md
      ---
      Body.
    repo/.agents/skills/atlas/SKILL.md: |
      ---
      name: atlas
      description: About repo/.agents/skills/atlas/SKILL.md
      ---
      Body.
    repo/.agents/skills/odd/SKILL.md: |
      ---
      name: odd
      description: About repo/.agents/skills/odd/SKILL.md
      ---
      Body.
    repo/.agents/skills/empty/SKILL.md: |
      ---
      name: empty
      description: About repo/.agents/skills/empty/SKILL.md
      ---
      Body.
    repo/.agents/skills/deps/SKILL.md: |
      ---
      name: deps
      description: About repo/.agents/skills/deps/SKILL.md
      ---
      Body.
    repo/.agents/skills/yml/SKILL.md: |
      ---
      name: yml
      description: About repo/.agents/skills/yml/SKILL.md
      ---
      Body.
    repo/.agents/skills/linked/SKILL.md: |
      ---
      name: linked
      description: About repo/.agents/skills/linked/SKILL.md
      ---
      Body.
    repo/.agents/skills/upper/SKILL.md: |
      ---
      name: upper
      description: About repo/.agents/skills/upper/SKILL.md
      ---
      Body.
    repo/.agents/skills/text/agents/openai.yaml: |
      policy:
        allow_implicit_invocation: "false"
    repo/.agents/skills/no/agents/openai.yaml: |
      policy:
        allow_implicit_invocation: no
    repo/.agents/skills/caps/agents/openai.yaml: |
      policy:
        allow_implicit_invocation: False
    repo/.agents/skills/flow/agents/openai.yaml: "policy: {allow_implicit_invocation: false}\n"
    repo/.agents/skills/top/agents/openai.yaml: "allow_implicit_invocation: false\n"
    repo/.agents/skills/bad/agents/openai.yaml: |
      policy:
        allow_implicit_invocation: false
      x: a: b
    repo/.agents/skills/bad-interface/agents/openai.yaml: |
      interface: text
      policy:
        allow_implicit_invocation: false
    repo/.agents/skills/bad-name/agents/openai.yaml: |
      interface:
        display_name: [a]
      policy:
        allow_implicit_invocation: false
    repo/.agents/skills/full/agents/openai.yaml: |
      interface:
        display_name: A
        short_description: b
      policy:
        allow_implicit_invocation: false
    repo/.agents/skills/bom/agents/openai.yaml: "\uFEFFpolicy:\n  allow_implicit_invocation: false\n"
    repo/.agents/skills/doc/agents/openai.yaml: |
      ---
      policy:
        allow_implicit_invocation: false
    repo/.agents/skills/chatgpt/agents/openai.yaml: |
      policy:
        products: [chatgpt]
    repo/.agents/skills/codex/agents/openai.yaml: |
      policy:
        products: [codex]
    repo/.agents/skills/both/agents/openai.yaml: |
      policy:
        products: [CHATGPT, CODEX]
    repo/.agents/skills/atlas/agents/openai.yaml: |
      policy:
        products: [atlas]
    repo/.agents/skills/odd/agents/openai.yaml: |
      policy:
        products: [api]
        allow_implicit_invocation: false
    repo/.agents/skills/empty/agents/openai.yaml: ''
    repo/.agents/skills/deps/agents/openai.yaml: |
      dependencies: [a]
      policy:
        allow_implicit_invocation: false
    repo/.agents/skills/yml/agents/openai.yml: |
      policy:
        allow_implicit_invocation: false
    repo/.agents/skills/linked/agents/openai.yaml: {link: ../../../../off.yaml}
    repo/off.yaml: |
      policy:
        allow_implicit_invocation: false
    repo/.agents/skills/upper/agents/OpenAI.yaml: |
      policy:
        allow_implicit_invocation: false
  claude: {}
  codex:
    skills:
      bad: [repo/.agents/skills/bad/SKILL.md]
      bad-interface: [repo/.agents/skills/bad-interface/SKILL.md]
      bad-name: [repo/.agents/skills/bad-name/SKILL.md]
      both: [repo/.agents/skills/both/SKILL.md]
      codex: [repo/.agents/skills/codex/SKILL.md]
      deps: [repo/.agents/skills/deps/SKILL.md]
      empty: [repo/.agents/skills/empty/SKILL.md]
      'no': [repo/.agents/skills/no/SKILL.md]
      odd: [repo/.agents/skills/odd/SKILL.md]
      text: [repo/.agents/skills/text/SKILL.md]
      top: [repo/.agents/skills/top/SKILL.md]
      upper: [repo/.agents/skills/upper/SKILL.md]
      yml: [repo/.agents/skills/yml/SKILL.md]
  copilot:
    skills:
      atlas: [repo/.agents/skills/atlas/SKILL.md]
      bad: [repo/.agents/skills/bad/SKILL.md]
      bad-interface: [repo/.agents/skills/bad-interface/SKILL.md]
      bad-name: [repo/.agents/skills/bad-name/SKILL.md]
      bom: [repo/.agents/skills/bom/SKILL.md]
      both: [repo/.agents/skills/both/SKILL.md]
      caps: [repo/.agents/skills/caps/SKILL.md]
      chatgpt: [repo/.agents/skills/chatgpt/SKILL.md]
      codex: [repo/.agents/skills/codex/SKILL.md]
      deps: [repo/.agents/skills/deps/SKILL.md]
      doc: [repo/.agents/skills/doc/SKILL.md]
      empty: [repo/.agents/skills/empty/SKILL.md]
      flow: [repo/.agents/skills/flow/SKILL.md]
      full: [repo/.agents/skills/full/SKILL.md]
      linked: [repo/.agents/skills/linked/SKILL.md]
      'no': [repo/.agents/skills/no/SKILL.md]
      odd: [repo/.agents/skills/odd/SKILL.md]
      text: [repo/.agents/skills/text/SKILL.md]
      top: [repo/.agents/skills/top/SKILL.md]
      upper: [repo/.agents/skills/upper/SKILL.md]
      yml: [repo/.agents/skills/yml/SKILL.md]

plugins:
  files:
    repo/p/nameless/.claude-plugin/plugin.json: '{}'
    repo/p/nameless/s/s-nameless/SKILL.md: |
      ---
      name: s-nameless
      description: About repo/p/nameless/s/s-nameless/SKILL.md
      ---
      Body.
    repo/.agents/skills/nameless: {link: ../../p/nameless/s/s-nameless}
    repo/p/blank/.claude-plugin/plugin.json: '{"name": " "}'
    repo/p/blank/s/s-blank/SKILL.md: |
      ---
      name: s-blank
      description: About repo/p/blank/s/s-blank/SKILL.md
      ---
      Body.
    repo/.agents/skills/blank: {link: ../../p/blank/s/s-blank}
    repo/p/bad/.claude-plugin/plugin.json: '{'
    repo/p/bad/s/s-bad/SKILL.md: |
      ---
      name: s-bad
      description: About repo/p/bad/s/s-bad/SKILL.md
      ---
      Body.
    repo/.agents/skills/bad: {link: ../../p/bad/s/s-bad}
    repo/p/number/.claude-plugin/plugin.json: '{"name": 1}'
    repo/p/number/s/s-number/SKILL.md: |
      ---
      name: s-number
      description: About repo/p/number/s/s-number/SKILL.md
      ---
      Body.
    repo/.agents/skills/number: {link: ../../p/number/s/s-number}
    repo/p/spaced/.claude-plugin/plugin.json: '{"name": "My Kit"}'
    repo/p/spaced/s/s-spaced/SKILL.md: |
      ---
      name: s-spaced
      description: About repo/p/spaced/s/s-spaced/SKILL.md
      ---
      Body.
    repo/.agents/skills/spaced: {link: ../../p/spaced/s/s-spaced}
    repo/p/long/.claude-plugin/plugin.json: '{"name": "pppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp"}'
    repo/p/long/s/s-long/SKILL.md: |
      ---
      name: s-long
      description: About repo/p/long/s/s-long/SKILL.md
      ---
      Body.
    repo/.agents/skills/long: {link: ../../p/long/s/s-long}
    repo/p/list/.claude-plugin/plugin.json: '[]'
    repo/p/list/s/s-list/SKILL.md: |
      ---
      name: s-list
      description: About repo/p/list/s/s-list/SKILL.md
      ---
      Body.
    repo/.agents/skills/list: {link: ../../p/list/s/s-list}
    repo/p/typed/.claude-plugin/plugin.json: '{"name": "typed", "version": 1, "skills": 2}'
    repo/p/typed/s/s-typed/SKILL.md: |
      ---
      name: s-typed
      description: About repo/p/typed/s/s-typed/SKILL.md
      ---
      Body.
    repo/.agents/skills/typed: {link: ../../p/typed/s/s-typed}
    repo/p/bom/.claude-plugin/plugin.json: "\uFEFF{\"name\": \"b\"}"
    repo/p/bom/s/s-bom/SKILL.md: |
      ---
      name: s-bom
      description: About repo/p/bom/s/s-bom/SKILL.md
      ---
      Body.
    repo/.agents/skills/bom: {link: ../../p/bom/s/s-bom}
    repo/p/both/.claude-plugin/plugin.json: '{"name": "cl"}'
    repo/p/both/.codex-plugin/plugin.json: '{"name": "cx"}'
    repo/p/both/s/SKILL.md: |
      ---
      name: s
      description: About repo/p/both/s/SKILL.md
      ---
      Body.
    repo/.agents/skills/both: {link: ../../p/both/s}
    repo/.agents/skills/own/SKILL.md: |
      ---
      name: own
      description: About repo/.agents/skills/own/SKILL.md
      ---
      Body.
    repo/.agents/skills/own/.codex-plugin/plugin.json: '{"name": "self"}'
    repo/.agents/skills/group/.claude-plugin/plugin.json: '{"name": "grp"}'
    repo/.agents/skills/group/skills/member/SKILL.md: |
      ---
      name: member
      description: About repo/.agents/skills/group/skills/member/SKILL.md
      ---
      Body.
    repo/.agents/skills/cursor/.cursor-plugin/plugin.json: '{"name": "cur"}'
    repo/.agents/skills/cursor/c/SKILL.md: |
      ---
      name: c
      description: About repo/.agents/skills/cursor/c/SKILL.md
      ---
      Body.
    repo/.agents/skills/plain/plugin.json: '{"name": "pl"}'
    repo/.agents/skills/plain/pp/SKILL.md: |
      ---
      name: pp
      description: About repo/.agents/skills/plain/pp/SKILL.md
      ---
      Body.
    repo/.agents/skills/gh/.plugin/plugin.json: '{"name": "gh"}'
    repo/.agents/skills/gh/g/SKILL.md: |
      ---
      name: g
      description: About repo/.agents/skills/gh/g/SKILL.md
      ---
      Body.
  claude: {}
  codex:
    skills:
      My Kit:s-spaced: [repo/p/spaced/s/s-spaced/SKILL.md]
      blank:s-blank: [repo/p/blank/s/s-blank/SKILL.md]
      cur:c: [repo/.agents/skills/cursor/c/SKILL.md]
      cx:s: [repo/p/both/s/SKILL.md]
      g: [repo/.agents/skills/gh/g/SKILL.md]
      grp:member: [repo/.agents/skills/group/skills/member/SKILL.md]
      list:s-list: [repo/p/list/s/s-list/SKILL.md]
      nameless:s-nameless: [repo/p/nameless/s/s-nameless/SKILL.md]
      pp: [repo/.agents/skills/plain/pp/SKILL.md]
      pppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp:s-long: [repo/p/long/s/s-long/SKILL.md]
      s-bad: [repo/p/bad/s/s-bad/SKILL.md]
      s-bom: [repo/p/bom/s/s-bom/SKILL.md]
      s-number: [repo/p/number/s/s-number/SKILL.md]
      self:own: [repo/.agents/skills/own/SKILL.md]
      typed:s-typed: [repo/p/typed/s/s-typed/SKILL.md]
  copilot:
    skills:
      c: [repo/.agents/skills/cursor/c/SKILL.md]
      g: [repo/.agents/skills/gh/g/SKILL.md]
      member: [repo/.agents/skills/group/skills/member/SKILL.md]
      own: [repo/.agents/skills/own/SKILL.md]
      pp: [repo/.agents/skills/plain/pp/SKILL.md]
      s: [repo/p/both/s/SKILL.md]
      s-bad: [repo/p/bad/s/s-bad/SKILL.md]
      s-blank: [repo/p/blank/s/s-blank/SKILL.md]
      s-bom: [repo/p/bom/s/s-bom/SKILL.md]
      s-list: [repo/p/list/s/s-list/SKILL.md]
      s-long: [repo/p/long/s/s-long/SKILL.md]
      s-nameless: [repo/p/nameless/s/s-nameless/SKILL.md]
      s-number: [repo/p/number/s/s-number/SKILL.md]
      s-spaced: [repo/p/spaced/s/s-spaced/SKILL.md]
      s-typed: [repo/p/typed/s/s-typed/SKILL.md]

plugins-nested:
  files:
    repo/.claude-plugin/plugin.json: '{"name": "outer"}'
    repo/.agents/skills/a/SKILL.md: |
      ---
      name: a
      description: About repo/.agents/skills/a/SKILL.md
      ---
      Body.
    repo/.agents/skills/in/.codex-plugin/plugin.json: '{"name": "inner"}'
    repo/.agents/skills/in/b/SKILL.md: |
      ---
      name: b
      description: About repo/.agents/skills/in/b/SKILL.md
      ---
      Body.
    repo/.agents/skills/bad/.codex-plugin/plugin.json: '{'
    repo/.agents/skills/bad/c/SKILL.md: |
      ---
      name: c
      description: About repo/.agents/skills/bad/c/SKILL.md
      ---
      Body.
    repo/.agents/skills/out: {link: ../../../other/out}
    other/out/SKILL.md: |
      ---
      name: out
      description: About other/out/SKILL.md
      ---
      Body.
    repo/.agents/skills/l: {link: ../../lib/l}
    repo/lib/l/SKILL.md: |
      ---
      name: l
      description: About repo/lib/l/SKILL.md
      ---
      Body.
    repo/.agents/skills/nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn/SKILL.md: |
      ---
      name: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
      description: About repo/.agents/skills/nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn/SKILL.md
      ---
      Body.
  claude: {}
  codex:
    skills:
      inner:b: [repo/.agents/skills/in/b/SKILL.md]
      out: [other/out/SKILL.md]
      outer:a: [repo/.agents/skills/a/SKILL.md]
      outer:c: [repo/.agents/skills/bad/c/SKILL.md]
      outer:l: [repo/lib/l/SKILL.md]
      outer:nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn: [repo/.agents/skills/nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn/SKILL.md]
  copilot:
    skills:
      a: [repo/.agents/skills/a/SKILL.md]
      b: [repo/.agents/skills/in/b/SKILL.md]
      c: [repo/.agents/skills/bad/c/SKILL.md]
      l: [repo/lib/l/SKILL.md]
      nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn: [repo/.agents/skills/nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn/SKILL.md]
      out: [other/out/SKILL.md]

plugin-above-git:
  files:
    .codex-plugin/plugin.json: '{"name": "above"}'
    repo/.agents/skills/a/SKILL.md: |
      ---
      name: a
      description: About repo/.agents/skills/a/SKILL.md
      ---
      Body.
  claude: {}
  codex: {skills: {'above:a': [repo/.agents/skills/a/SKILL.md]}}
  copilot: {skills: {a: [repo/.agents/skills/a/SKILL.md]}}

order:
  files:
    repo/.github/skills/B1/SKILL.md: |
      ---
      name: case
      description: About repo/.github/skills/B1/SKILL.md
      ---
      Body.
    repo/.github/skills/a1/SKILL.md: |
      ---
      name: case
      description: About repo/.github/skills/a1/SKILL.md
      ---
      Body.
    repo/.github/skills/a2/x/SKILL.md: |
      ---
      name: deep
      description: About repo/.github/skills/a2/x/SKILL.md
      ---
      Body.
    repo/.github/skills/b2/SKILL.md: |
      ---
      name: deep
      description: About repo/.github/skills/b2/SKILL.md
      ---
      Body.
    repo/.github/skills/a3/x/SKILL.md: |
      ---
      name: dash
      description: About repo/.github/skills/a3/x/SKILL.md
      ---
      Body.
    repo/.github/skills/a3-b/SKILL.md: |
      ---
      name: dash
      description: About repo/.github/skills/a3-b/SKILL.md
      ---
      Body.
    repo/.github/skills/n10/SKILL.md: |
      ---
      name: num
      description: About repo/.github/skills/n10/SKILL.md
      ---
      Body.
    repo/.github/skills/n9/SKILL.md: |
      ---
      name: num
      description: About repo/.github/skills/n9/SKILL.md
      ---
      Body.
    repo/.github/skills/_z/SKILL.md: |
      ---
      name: under
      description: About repo/.github/skills/_z/SKILL.md
      ---
      Body.
    repo/.github/skills/a4/SKILL.md: |
      ---
      name: under
      description: About repo/.github/skills/a4/SKILL.md
      ---
      Body.
    repo/.github/skills/p/SKILL.md: |
      ---
      name: pre
      description: About repo/.github/skills/p/SKILL.md
      ---
      Body.
    repo/.github/skills/p-q/SKILL.md: |
      ---
      name: pre
      description: About repo/.github/skills/p-q/SKILL.md
      ---
      Body.
    repo/.github/skills/z5/SKILL.md: |
      ---
      name: shallow
      description: About repo/.github/skills/z5/SKILL.md
      ---
      Body.
    repo/.github/skills/a5/b/c/SKILL.md: |
      ---
      name: shallow
      description: About repo/.github/skills/a5/b/c/SKILL.md
      ---
      Body.
  claude: {}
  codex: {}
  copilot:
    skills:
      case: [repo/.github/skills/B1/SKILL.md]
      dash: [repo/.github/skills/a3-b/SKILL.md]
      deep: [repo/.github/skills/a2/x/SKILL.md]
      num: [repo/.github/skills/n10/SKILL.md]
      pre: [repo/.github/skills/p-q/SKILL.md]
      shallow: [repo/.github/skills/a5/b/c/SKILL.md]
      under: [repo/.github/skills/_z/SKILL.md]

below-bad:
  files:
    repo/.github/skills/bad/SKILL.md: "No header.\n"
    repo/.github/skills/bad/in-bad/SKILL.md: |
      ---
      name: in-bad
      description: About repo/.github/skills/bad/in-bad/SKILL.md
      ---
      Body.
    repo/.github/skills/broken/SKILL.md: {link: gone}
    repo/.github/skills/broken/in-broken/SKILL.md: |
      ---
      name: in-broken
      description: About repo/.github/skills/broken/in-broken/SKILL.md
      ---
      Body.
    repo/.github/skills/dir/SKILL.md/SKILL.md: |
      ---
      name: in-dir
      description: About repo/.github/skills/dir/SKILL.md/SKILL.md
      ---
      Body.
    repo/.github/skills/dir/other/SKILL.md: |
      ---
      name: other
      description: About repo/.github/skills/dir/other/SKILL.md
      ---
      Body.
    repo/.github/skills/lower/skill.md: x
    repo/.github/skills/lower/in-lower/SKILL.md: |
      ---
      name: in-lower
      description: About repo/.github/skills/lower/in-lower/SKILL.md
      ---
      Body.
    repo/.github/skills/to-dot: {link: ../../.lib/s}
    repo/.github/skills/.dot-link: {link: ../../lib/v}
    repo/.github/skills/a/b/c/d/e/f/g/h/i/j/k/l/deep/SKILL.md: |
      ---
      name: deep
      description: About repo/.github/skills/a/b/c/d/e/f/g/h/i/j/k/l/deep/SKILL.md
      ---
      Body.
    repo/.github/skills/g/h/i/far: {link: ../../../../../lib/w}
    repo/.github/skills/__pycache__/py/SKILL.md: |
      ---
      name: py
      description: About repo/.github/skills/__pycache__/py/SKILL.md
      ---
      Body.
    repo/.github/skills/dist/di/SKILL.md: |
      ---
      name: di
      description: About repo/.github/skills/dist/di/SKILL.md
      ---
      Body.
    repo/.codex/skills/bad/SKILL.md: "No header.\n"
    repo/.codex/skills/bad/in-bad/SKILL.md: |
      ---
      name: in-bad
      description: About repo/.codex/skills/bad/in-bad/SKILL.md
      ---
      Body.
    repo/.codex/skills/broken/SKILL.md: {link: gone}
    repo/.codex/skills/broken/in-broken/SKILL.md: |
      ---
      name: in-broken
      description: About repo/.codex/skills/broken/in-broken/SKILL.md
      ---
      Body.
    repo/.codex/skills/dir/SKILL.md/SKILL.md: |
      ---
      name: in-dir
      description: About repo/.codex/skills/dir/SKILL.md/SKILL.md
      ---
      Body.
    repo/.codex/skills/dir/other/SKILL.md: |
      ---
      name: other
      description: About repo/.codex/skills/dir/other/SKILL.md
      ---
      Body.
    repo/.codex/skills/lower/skill.md: x
    repo/.codex/skills/lower/in-lower/SKILL.md: |
      ---
      name: in-lower
      description: About repo/.codex/skills/lower/in-lower/SKILL.md
      ---
      Body.
    repo/.codex/skills/to-dot: {link: ../../.lib/s}
    repo/.codex/skills/.dot-link: {link: ../../lib/v}
    repo/.codex/skills/a/b/c/d/e/f/g/h/i/j/k/l/deep/SKILL.md: |
      ---
      name: deep
      description: About repo/.codex/skills/a/b/c/d/e/f/g/h/i/j/k/l/deep/SKILL.md
      ---
      Body.
    repo/.codex/skills/g/h/i/far: {link: ../../../../../lib/w}
    repo/.codex/skills/__pycache__/py/SKILL.md: |
      ---
      name: py
      description: About repo/.codex/skills/__pycache__/py/SKILL.md
      ---
      Body.
    repo/.codex/skills/dist/di/SKILL.md: |
      ---
      name: di
      description: About repo/.codex/skills/dist/di/SKILL.md
      ---
      Body.
    repo/.lib/s/SKILL.md: |
      ---
      name: s
      description: About repo/.lib/s/SKILL.md
      ---
      Body.
    repo/lib/v/SKILL.md: |
      ---
      name: v
      description: About repo/lib/v/SKILL.md
      ---
      Body.
    repo/lib/w/1/2/w3/SKILL.md: |
      ---
      name: w3
      description: About repo/lib/w/1/2/w3/SKILL.md
      ---
      Body.
    repo/lib/w/1/w2/SKILL.md: |
      ---
      name: w2
      description: About repo/lib/w/1/w2/SKILL.md
      ---
      Body.
  claude: {}
  codex:
    skills:
      di: [repo/.codex/skills/dist/di/SKILL.md]
      in-bad: [repo/.codex/skills/bad/in-bad/SKILL.md]
      in-broken: [repo/.codex/skills/broken/in-broken/SKILL.md]
      in-dir: [repo/.codex/skills/dir/SKILL.md/SKILL.md]
      in-lower: [repo/.codex/skills/lower/in-lower/SKILL.md]
      other: [repo/.codex/skills/dir/other/SKILL.md]
      py: [repo/.codex/skills/__pycache__/py/SKILL.md]
      s: [repo/.lib/s/SKILL.md]
      w2: [repo/lib/w/1/w2/SKILL.md]
  copilot:
    skills:
      deep: [repo/.github/skills/a/b/c/d/e/f/g/h/i/j/k/l/deep/SKILL.md]
      di: [repo/.github/skills/dist/di/SKILL.md]
      in-broken: [repo/.github/skills/broken/in-broken/SKILL.md]
      in-dir: [repo/.github/skills/dir/SKILL.md/SKILL.md]
      in-lower: [repo/.github/skills/lower/in-lower/SKILL.md]
      other: [repo/.github/skills/dir/other/SKILL.md]
      py: [repo/.github/skills/__pycache__/py/SKILL.md]
      s: [repo/.lib/s/SKILL.md]
      w2: [repo/lib/w/1/w2/SKILL.md]
      w3: [repo/lib/w/1/2/w3/SKILL.md]

top-nameless:
  files:
    repo/.github/skills/SKILL.md: |
      ---
      description: About repo/.github/skills/SKILL.md
      ---
      Body.
    repo/.codex/skills/SKILL.md: |
      ---
      description: About repo/.codex/skills/SKILL.md
      ---
      Body.
    repo/.agents/skills/SKILL.md: "No header.\n"
    repo/.agents/skills/in/SKILL.md: |
      ---
      name: in
      description: About repo/.agents/skills/in/SKILL.md
      ---
      Body.
    repo/.claude/skills: {link: ../lib/one}
    repo/lib/one/SKILL.md: |
      ---
      name: one
      description: About repo/lib/one/SKILL.md
      ---
      Body.
  claude: {}
  codex: {skills: {in: [repo/.agents/skills/in/SKILL.md], skills: [repo/.codex/skills/SKILL.md]}}
  copilot: {skills: {one: [repo/lib/one/SKILL.md], skills: [repo/.github/skills/SKILL.md]}}

aliases-chain:
  files:
    repo/.claude/skills/far/SKILL.md: |
      ---
      name: far
      description: About repo/.claude/skills/far/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/near: {link: ../../../.claude/skills/far}
    repo/.claude/skills/x/SKILL.md: |
      ---
      name: x
      description: About repo/.claude/skills/x/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/x/SKILL.md: |
      ---
      name: x
      description: About repo/a/.claude/skills/x/SKILL.md
      ---
      Body.
    repo/.claude/skills/y: {link: x}
    repo/.claude/skills/cond/SKILL.md: |
      ---
      name: cond
      description: About repo/.claude/skills/cond/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/cond/SKILL.md: |
      ---
      name: cond
      description: About repo/a/.claude/skills/cond/SKILL.md
      paths: a
      ---
      Body.
    repo/.claude/skills/f1/SKILL.md: {link: ../f2/SKILL.md}
    repo/.claude/skills/f2/SKILL.md: |
      ---
      description: About repo/.claude/skills/f2/SKILL.md
      ---
      Body.
    repo/.claude/skills/Case/SKILL.md: |
      ---
      name: Case
      description: About repo/.claude/skills/Case/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/case/SKILL.md: |
      ---
      name: case
      description: About repo/a/.claude/skills/case/SKILL.md
      ---
      Body.
    repo/.claude/skills/shown/SKILL.md: |
      ---
      name: shown
      description: About repo/.claude/skills/shown/SKILL.md
      ---
      Body.
    repo/a/.claude/skills/other/SKILL.md: |
      ---
      name: shown
      description: About repo/a/.claude/skills/other/SKILL.md
      ---
      Body.
    repo/.codex/skills/twin/SKILL.md: |
      ---
      name: twin
      description: About repo/.codex/skills/twin/SKILL.md
      ---
      Body.
    repo/a/.codex/skills/twin/SKILL.md: |
      ---
      name: twin
      description: About repo/a/.codex/skills/twin/SKILL.md
      ---
      Body.
    repo/a/.codex/skills/twin/agents/openai.yaml: |
      policy:
        allow_implicit_invocation: false
  start: repo/a
  claude:
    skills:
      Case: [repo/.claude/skills/Case/SKILL.md]
      case: [repo/a/.claude/skills/case/SKILL.md]
      cond: [repo/.claude/skills/cond/SKILL.md]
      f1: [repo/.claude/skills/f2/SKILL.md]
      near: [repo/.claude/skills/far/SKILL.md]
      other: [repo/a/.claude/skills/other/SKILL.md]
      shown: [repo/.claude/skills/shown/SKILL.md]
      x: [repo/a/.claude/skills/x/SKILL.md]
  codex: {skills: {twin: [repo/.codex/skills/twin/SKILL.md]}}
  copilot:
    skills:
      Case: [repo/.claude/skills/Case/SKILL.md]
      case: [repo/a/.claude/skills/case/SKILL.md]
      cond: [repo/a/.claude/skills/cond/SKILL.md]
      f1: [repo/.claude/skills/f2/SKILL.md]
      far: [repo/.claude/skills/far/SKILL.md]
      shown: [repo/a/.claude/skills/other/SKILL.md]
      x: [repo/a/.claude/skills/x/SKILL.md]

reserved:
  files:
    repo/.claude/skills/clear/SKILL.md: |
      ---
      name: clear
      description: About repo/.claude/skills/clear/SKILL.md
      ---
      Body.
    repo/.claude/skills/compact/SKILL.md: |
      ---
      name: compact
      description: About repo/.claude/skills/compact/SKILL.md
      ---
      Body.
    repo/.claude/skills/config/SKILL.md: |
      ---
      name: config
      description: About repo/.claude/skills/config/SKILL.md
      ---
      Body.
    repo/.claude/skills/loop/SKILL.md: |
      ---
      name: loop
      description: About repo/.claude/skills/loop/SKILL.md
      ---
      Body.
    repo/.claude/skills/debug/SKILL.md: |
      ---
      name: debug
      description: About repo/.claude/skills/debug/SKILL.md
      ---
      Body.
    repo/.claude/skills/plan/SKILL.md: |
      ---
      name: plan
      description: About repo/.claude/skills/plan/SKILL.md
      ---
      Body.
    repo/.claude/skills/synced/SKILL.md: |
      ---
      name: synced
      description: About repo/.claude/skills/synced/SKILL.md
      ---
      Body.
    repo/.claude/skills/anthropic-skills/SKILL.md: |
      ---
      name: anthropic-skills
      description: About repo/.claude/skills/anthropic-skills/SKILL.md
      ---
      Body.
    repo/.claude/skills/security-review/SKILL.md: |
      ---
      name: security-review
      description: About repo/.claude/skills/security-review/SKILL.md
      ---
      Body.
    repo/.claude/skills/commit/SKILL.md: |
      ---
      name: commit
      description: About repo/.claude/skills/commit/SKILL.md
      ---
      Body.
    repo/.claude/skills/verify/SKILL.md: |
      ---
      name: verify
      description: About repo/.claude/skills/verify/SKILL.md
      ---
      Body.
    repo/.claude/skills/run/SKILL.md: |
      ---
      name: run
      description: About repo/.claude/skills/run/SKILL.md
      ---
      Body.
    repo/.claude/skills/batch/SKILL.md: |
      ---
      name: batch
      description: About repo/.claude/skills/batch/SKILL.md
      ---
      Body.
    repo/.claude/skills/claude-api/SKILL.md: |
      ---
      name: claude-api
      description: About repo/.claude/skills/claude-api/SKILL.md
      ---
      Body.
    repo/.claude/skills/model/SKILL.md: |
      ---
      name: model
      description: About repo/.claude/skills/model/SKILL.md
      ---
      Body.
    repo/.claude/skills/agents/SKILL.md: |
      ---
      name: agents
      description: About repo/.claude/skills/agents/SKILL.md
      ---
      Body.
    repo/.claude/skills/skills/SKILL.md: |
      ---
      name: skills
      description: About repo/.claude/skills/skills/SKILL.md
      ---
      Body.
    repo/.claude/skills/mcp/SKILL.md: |
      ---
      name: mcp
      description: About repo/.claude/skills/mcp/SKILL.md
      ---
      Body.
    repo/.agents/skills/imagegen/SKILL.md: |
      ---
      name: imagegen
      description: About repo/.agents/skills/imagegen/SKILL.md
      ---
      Body.
    repo/.agents/skills/openai-docs/SKILL.md: |
      ---
      name: openai-docs
      description: About repo/.agents/skills/openai-docs/SKILL.md
      ---
      Body.
    repo/.agents/skills/skill-installer/SKILL.md: |
      ---
      name: skill-installer
      description: About repo/.agents/skills/skill-installer/SKILL.md
      ---
      Body.
    repo/.agents/skills/customize-cloud-agent/SKILL.md: |
      ---
      name: customize-cloud-agent
      description: About repo/.agents/skills/customize-cloud-agent/SKILL.md
      ---
      Body.
  claude:
    skills:
      agents: [repo/.claude/skills/agents/SKILL.md]
      batch: [repo/.claude/skills/batch/SKILL.md]
      clear: [repo/.claude/skills/clear/SKILL.md]
      commit: [repo/.claude/skills/commit/SKILL.md]
      compact: [repo/.claude/skills/compact/SKILL.md]
      config: [repo/.claude/skills/config/SKILL.md]
      debug: [repo/.claude/skills/debug/SKILL.md]
      loop: [repo/.claude/skills/loop/SKILL.md]
      mcp: [repo/.claude/skills/mcp/SKILL.md]
      model: [repo/.claude/skills/model/SKILL.md]
      plan: [repo/.claude/skills/plan/SKILL.md]
      run: [repo/.claude/skills/run/SKILL.md]
      security-review: [repo/.claude/skills/security-review/SKILL.md]
      skills: [repo/.claude/skills/skills/SKILL.md]
      verify: [repo/.claude/skills/verify/SKILL.md]
  codex:
    skills:
      customize-cloud-agent: [repo/.agents/skills/customize-cloud-agent/SKILL.md]
      imagegen: [repo/.agents/skills/imagegen/SKILL.md]
      openai-docs: [repo/.agents/skills/openai-docs/SKILL.md]
      skill-installer: [repo/.agents/skills/skill-installer/SKILL.md]
  copilot:
    skills:
      agents: [repo/.claude/skills/agents/SKILL.md]
      anthropic-skills: [repo/.claude/skills/anthropic-skills/SKILL.md]
      batch: [repo/.claude/skills/batch/SKILL.md]
      claude-api: [repo/.claude/skills/claude-api/SKILL.md]
      clear: [repo/.claude/skills/clear/SKILL.md]
      commit: [repo/.claude/skills/commit/SKILL.md]
      compact: [repo/.claude/skills/compact/SKILL.md]
      config: [repo/.claude/skills/config/SKILL.md]
      customize-cloud-agent: [repo/.agents/skills/customize-cloud-agent/SKILL.md]
      debug: [repo/.claude/skills/debug/SKILL.md]
      imagegen: [repo/.agents/skills/imagegen/SKILL.md]
      loop: [repo/.claude/skills/loop/SKILL.md]
      mcp: [repo/.claude/skills/mcp/SKILL.md]
      model: [repo/.claude/skills/model/SKILL.md]
      openai-docs: [repo/.agents/skills/openai-docs/SKILL.md]
      plan: [repo/.claude/skills/plan/SKILL.md]
      run: [repo/.claude/skills/run/SKILL.md]
      security-review: [repo/.claude/skills/security-review/SKILL.md]
      skill-installer: [repo/.agents/skills/skill-installer/SKILL.md]
      skills: [repo/.claude/skills/skills/SKILL.md]
      synced: [repo/.claude/skills/synced/SKILL.md]
      verify: [repo/.claude/skills/verify/SKILL.md]

reserved-more:
  files:
    repo/.claude/skills/Synced/SKILL.md: |
      ---
      name: Synced
      description: About repo/.claude/skills/Synced/SKILL.md
      ---
      Body.
    repo/.claude/skills/synced-x/SKILL.md: |
      ---
      name: synced-x
      description: About repo/.claude/skills/synced-x/SKILL.md
      ---
      Body.
    repo/.claude/skills/anthropic-skills:x/SKILL.md: |
      ---
      name: anthropic-skills:x
      description: About repo/.claude/skills/anthropic-skills:x/SKILL.md
      ---
      Body.
    repo/.claude/skills/anthropic-x/SKILL.md: |
      ---
      name: anthropic-x
      description: About repo/.claude/skills/anthropic-x/SKILL.md
      ---
      Body.
    repo/.claude/skills/anthropic/SKILL.md: |
      ---
      name: anthropic
      description: About repo/.claude/skills/anthropic/SKILL.md
      ---
      Body.
    repo/.claude/skills/claude/SKILL.md: |
      ---
      name: claude
      description: About repo/.claude/skills/claude/SKILL.md
      ---
      Body.
    repo/.claude/skills/claude-ai/SKILL.md: |
      ---
      name: claude-ai
      description: About repo/.claude/skills/claude-ai/SKILL.md
      ---
      Body.
    repo/.claude/skills/claude-code/SKILL.md: |
      ---
      name: claude-code
      description: About repo/.claude/skills/claude-code/SKILL.md
      ---
      Body.
    repo/.claude/skills/keybindings-help/SKILL.md: |
      ---
      name: keybindings-help
      description: About repo/.claude/skills/keybindings-help/SKILL.md
      ---
      Body.
    repo/.claude/skills/schedule/SKILL.md: |
      ---
      name: schedule
      description: About repo/.claude/skills/schedule/SKILL.md
      ---
      Body.
    repo/.claude/skills/mcp__a__b/SKILL.md: |
      ---
      name: mcp__a__b
      description: About repo/.claude/skills/mcp__a__b/SKILL.md
      ---
      Body.
    repo/.claude/skills/dataviz/SKILL.md: |
      ---
      name: dataviz
      description: About repo/.claude/skills/dataviz/SKILL.md
      ---
      Body.
  claude:
    skills:
      anthropic: [repo/.claude/skills/anthropic/SKILL.md]
      anthropic-x: [repo/.claude/skills/anthropic-x/SKILL.md]
      claude: [repo/.claude/skills/claude/SKILL.md]
      claude-ai: [repo/.claude/skills/claude-ai/SKILL.md]
      claude-code: [repo/.claude/skills/claude-code/SKILL.md]
      dataviz: [repo/.claude/skills/dataviz/SKILL.md]
      keybindings-help: [repo/.claude/skills/keybindings-help/SKILL.md]
      mcp__a__b: [repo/.claude/skills/mcp__a__b/SKILL.md]
      schedule: [repo/.claude/skills/schedule/SKILL.md]
      synced-x: [repo/.claude/skills/synced-x/SKILL.md]
  codex: {}
  copilot:
    skills:
      Synced: [repo/.claude/skills/Synced/SKILL.md]
      anthropic: [repo/.claude/skills/anthropic/SKILL.md]
      anthropic-skills:x: ['repo/.claude/skills/anthropic-skills:x/SKILL.md']
      anthropic-x: [repo/.claude/skills/anthropic-x/SKILL.md]
      claude: [repo/.claude/skills/claude/SKILL.md]
      claude-ai: [repo/.claude/skills/claude-ai/SKILL.md]
      claude-code: [repo/.claude/skills/claude-code/SKILL.md]
      dataviz: [repo/.claude/skills/dataviz/SKILL.md]
      keybindings-help: [repo/.claude/skills/keybindings-help/SKILL.md]
      mcp__a__b: [repo/.claude/skills/mcp__a__b/SKILL.md]
      schedule: [repo/.claude/skills/schedule/SKILL.md]
      synced-x: [repo/.claude/skills/synced-x/SKILL.md]

built-in-namesake:
  files:
    repo/.claude/skills/claude-api/SKILL.md: |
      ---
      name: claude-api
      description: About repo/.claude/skills/claude-api/SKILL.md
      ---
      Body.
  claude: {}
  codex: {}
  copilot: {skills: {claude-api: [repo/.claude/skills/claude-api/SKILL.md]}}

repairs:
  files:
    repo/.claude/skills/crlf/SKILL.md: "---\r\nname: crlf\r\ndescription: About repo/.claude/skills/crlf/SKILL.md\r\ndisable-model-invocation: true\r\nx: a: b\r\n---\r\nBody.\r\n"
    repo/.claude/skills/digit-key/SKILL.md: |
      ---
      name: digit-key
      description: About repo/.claude/skills/digit-key/SKILL.md
      disable-model-invocation: true
      x1: a: b
      ---
      Body.
    repo/.claude/skills/folded/SKILL.md: |
      ---
      name: folded
      description: About repo/.claude/skills/folded/SKILL.md
      disable-model-invocation: true
      x: >
        a
      y: [a] [b]
      ---
      Body.
    repo/.claude/skills/comment/SKILL.md: |
      ---
      name: comment
      description: About repo/.claude/skills/comment/SKILL.md
      disable-model-invocation: true # c
      x: a: b
      ---
      Body.
    repo/.claude/skills/dashes/SKILL.md: |
      ---
      name: dashes
      description: About repo/.claude/skills/dashes/SKILL.md
      x: a --- b
      disable-model-invocation: true
      ---
      Body.
    repo/.claude/skills/tabs/SKILL.md: "---\nname: tabs\ndescription: About repo/.claude/skills/tabs/SKILL.md\ndisable-model-invocation: true\nx:\n\ta: b\n---\nBody.\n"
    repo/.claude/skills/end-colon/SKILL.md: |
      ---
      name: end-colon
      description: About repo/.claude/skills/end-colon/SKILL.md
      disable-model-invocation: true
      x: a:
      ---
      Body.
    repo/.claude/skills/quotes/SKILL.md: |
      ---
      name: quotes
      description: About repo/.claude/skills/quotes/SKILL.md
      disable-model-invocation: true
      x: "a" b
      ---
      Body.
    repo/.claude/skills/merged/SKILL.md: |
      ---
      name: merged
      description: About repo/.claude/skills/merged/SKILL.md
      x: &a {disable-model-invocation: true}
      <<: *a
      ---
      Body.
    repo/.claude/skills/wrap-ok/SKILL.md: |
      ---
      name: wrap-ok
      description: About repo/.claude/skills/wrap-ok/SKILL.md
      disable-model-invocation: true
      x: "a
        b"
      ---
      Body.
    repo/.claude/skills/list-ok/SKILL.md: |
      ---
      name: list-ok
      description: About repo/.claude/skills/list-ok/SKILL.md
      paths: ["**"]
      x: a: b
      ---
      Body.
  claude:
    skills:
      comment: [repo/.claude/skills/comment/SKILL.md]
      dashes: [repo/.claude/skills/dashes/SKILL.md]
      digit-key: [repo/.claude/skills/digit-key/SKILL.md]
      end-colon: [repo/.claude/skills/end-colon/SKILL.md]
      folded: [repo/.claude/skills/folded/SKILL.md]
      list-ok: [repo/.claude/skills/list-ok/SKILL.md]
      quotes: [repo/.claude/skills/quotes/SKILL.md]
  codex: {}
  copilot: {skills: {merged: [repo/.claude/skills/merged/SKILL.md]}}

alias-order:
  files:
    repo/.claude/skills/Zb: {link: ../../lib/t0}
    repo/.claude/skills/ab: {link: ../../lib/t0}
    repo/.claude/skills/Ac: {link: ../../lib/t1}
    repo/.claude/skills/zc: {link: ../../lib/t1}
    repo/.claude/skills/d-x: {link: ../../lib/t2}
    repo/.claude/skills/d_x: {link: ../../lib/t2}
    repo/.claude/skills/e10: {link: ../../lib/t3}
    repo/.claude/skills/e9: {link: ../../lib/t3}
    repo/.claude/skills/f: {link: ../../lib/t4}
    repo/.claude/skills/f-g: {link: ../../lib/t4}
    repo/lib/t0/SKILL.md: |
      ---
      name: t0
      description: About repo/lib/t0/SKILL.md
      ---
      Body.
    repo/lib/t1/SKILL.md: |
      ---
      name: t1
      description: About repo/lib/t1/SKILL.md
      ---
      Body.
    repo/lib/t2/SKILL.md: |
      ---
      name: t2
      description: About repo/lib/t2/SKILL.md
      ---
      Body.
    repo/lib/t3/SKILL.md: |
      ---
      name: t3
      description: About repo/lib/t3/SKILL.md
      ---
      Body.
    repo/lib/t4/SKILL.md: |
      ---
      name: t4
      description: About repo/lib/t4/SKILL.md
      ---
      Body.
    repo/.claude/skills/a-off: {link: z-off}
    repo/.claude/skills/z-off/SKILL.md: |
      ---
      name: z-off
      description: About repo/.claude/skills/z-off/SKILL.md
      disable-model-invocation: true
      ---
      Body.
  claude:
    skills:
      Ac: [repo/lib/t1/SKILL.md]
      ab: [repo/lib/t0/SKILL.md]
      d_x: [repo/lib/t2/SKILL.md]
      e10: [repo/lib/t3/SKILL.md]
      f: [repo/lib/t4/SKILL.md]
  codex: {}
  copilot:
    skills:
      t0: [repo/lib/t0/SKILL.md]
      t1: [repo/lib/t1/SKILL.md]
      t2: [repo/lib/t2/SKILL.md]
      t3: [repo/lib/t3/SKILL.md]
      t4: [repo/lib/t4/SKILL.md]

aliases-across-folders:
  files:
    repo/lib/t/SKILL.md: |
      ---
      description: About repo/lib/t/SKILL.md
      ---
      Body.
    repo/.github/skills/gh: {link: ../../lib/t}
    repo/.agents/skills/ag: {link: ../../lib/t}
    repo/.claude/skills/cl: {link: ../../lib/t}
    repo/.codex/skills/cx: {link: ../../lib/t}
  claude: {skills: {cl: [repo/lib/t/SKILL.md]}}
  codex: {skills: {t: [repo/lib/t/SKILL.md]}}
  copilot: {skills: {gh: [repo/lib/t/SKILL.md]}}
