claude:
  files:
    repo/.claude/rules/plain.md: "Text of repo/.claude/rules/plain.md\n"
    repo/.claude/rules/deep/er/nested.md: "Text of repo/.claude/rules/deep/er/nested.md\n"
    repo/.claude/rules/.hidden.md: "Text of repo/.claude/rules/.hidden.md\n"
    repo/.claude/rules/.dot/in.md: "Text of repo/.claude/rules/.dot/in.md\n"
    repo/.claude/rules/text.txt: "Text of repo/.claude/rules/text.txt\n"
    repo/.claude/rules/cursor.mdc: "Text of repo/.claude/rules/cursor.mdc\n"
    repo/.claude/rules/upper.MD: "Text of repo/.claude/rules/upper.MD\n"
    repo/.claude/rules/list.md: |
      ---
      paths:
        - "src/**/*.py"
      ---
      Text of repo/.claude/rules/list.md
    repo/.claude/rules/string.md: |
      ---
      paths: src/**
      ---
      Text of repo/.claude/rules/string.md
    repo/.claude/rules/all.md: |
      ---
      paths: "**"
      ---
      Text of repo/.claude/rules/all.md
    repo/.claude/rules/all-list.md: |
      ---
      paths: ["**"]
      ---
      Text of repo/.claude/rules/all-list.md
    repo/.claude/rules/all-files.md: |
      ---
      paths: "**/*"
      ---
      Text of repo/.claude/rules/all-files.md
    repo/.claude/rules/mixed.md: |
      ---
      paths: ["**", "src/*.py"]
      ---
      Text of repo/.claude/rules/mixed.md
    repo/.claude/rules/no-paths.md: |
      ---
      paths: []
      ---
      Text of repo/.claude/rules/no-paths.md
    repo/.claude/rules/null.md: |
      ---
      paths:
      ---
      Text of repo/.claude/rules/null.md
    repo/.claude/rules/described.md: |
      ---
      description: A rule
      ---
      Text of repo/.claude/rules/described.md
    repo/.claude/rules/globs.md: |
      ---
      globs: "*.py"
      ---
      Text of repo/.claude/rules/globs.md
    repo/.claude/rules/apply-to.md: |
      ---
      applyTo: "*.py"
      ---
      Text of repo/.claude/rules/apply-to.md
    repo/.claude/rules/unquoted.md: |
      ---
      paths: **/*.py
      ---
      Text of repo/.claude/rules/unquoted.md
    repo/.claude/rules/broken.md: |
      ---
      paths: [src
      x: : y
      ---
      Text of repo/.claude/rules/broken.md
    repo/src/a.py: ''
  claude:
    instructions: [repo/.claude/rules/.dot/in.md, repo/.claude/rules/.hidden.md, repo/.claude/rules/all-list.md, repo/.claude/rules/all.md, repo/.claude/rules/apply-to.md, repo/.claude/rules/deep/er/nested.md,
      repo/.claude/rules/described.md, repo/.claude/rules/globs.md, repo/.claude/rules/no-paths.md, repo/.claude/rules/null.md, repo/.claude/rules/plain.md]
  codex: {}
  copilot:
    instructions: [repo/.claude/rules/all-files.md, repo/.claude/rules/all-list.md, repo/.claude/rules/all.md, repo/.claude/rules/deep/er/nested.md, repo/.claude/rules/described.md, repo/.claude/rules/globs.md,
      repo/.claude/rules/no-paths.md, repo/.claude/rules/null.md, repo/.claude/rules/plain.md, repo/.claude/rules/upper.MD]

copilot:
  files:
    repo/.github/instructions/plain.instructions.md: "Text of repo/.github/instructions/plain.instructions.md\n"
    repo/.github/instructions/deep/nested.instructions.md: "Text of repo/.github/instructions/deep/nested.instructions.md\n"
    repo/.github/instructions/no-suffix.md: "Text of repo/.github/instructions/no-suffix.md\n"
    repo/.github/root.instructions.md: "Text of repo/.github/root.instructions.md\n"
    repo/.github/instructions/.hidden.instructions.md: "Text of repo/.github/instructions/.hidden.instructions.md\n"
    repo/.github/instructions/python.instructions.md: |
      ---
      applyTo: "**/*.py"
      ---
      Text of repo/.github/instructions/python.instructions.md
    repo/.github/instructions/all.instructions.md: |
      ---
      applyTo: "**"
      ---
      Text of repo/.github/instructions/all.instructions.md
    repo/.github/instructions/all-files.instructions.md: |
      ---
      applyTo: "**/*"
      ---
      Text of repo/.github/instructions/all-files.instructions.md
    repo/.github/instructions/star.instructions.md: |
      ---
      applyTo: "*"
      ---
      Text of repo/.github/instructions/star.instructions.md
    repo/.github/instructions/mixed.instructions.md: |
      ---
      applyTo: "**, src/*.py"
      ---
      Text of repo/.github/instructions/mixed.instructions.md
    repo/.github/instructions/list.instructions.md: |
      ---
      applyTo: ["**"]
      ---
      Text of repo/.github/instructions/list.instructions.md
    repo/.github/instructions/blank.instructions.md: |
      ---
      applyTo: ""
      ---
      Text of repo/.github/instructions/blank.instructions.md
    repo/.github/instructions/described.instructions.md: |
      ---
      description: A rule
      ---
      Text of repo/.github/instructions/described.instructions.md
    repo/.github/instructions/described-all.instructions.md: |
      ---
      description: A rule
      applyTo: "**"
      ---
      Text of repo/.github/instructions/described-all.instructions.md
    repo/.github/instructions/paths.instructions.md: |
      ---
      paths: "*.py"
      ---
      Text of repo/.github/instructions/paths.instructions.md
    repo/.github/instructions/unquoted.instructions.md: |
      ---
      applyTo: **/*.py
      ---
      Text of repo/.github/instructions/unquoted.instructions.md
    repo/.github/instructions/unquoted-all.instructions.md: |
      ---
      applyTo: **
      ---
      Text of repo/.github/instructions/unquoted-all.instructions.md
    repo/.github/instructions/not-review.instructions.md: |
      ---
      excludeAgent: code-review
      ---
      Text of repo/.github/instructions/not-review.instructions.md
    repo/.github/instructions/not-coding.instructions.md: |
      ---
      excludeAgent: coding-agent
      ---
      Text of repo/.github/instructions/not-coding.instructions.md
    repo/src/a.py: ''
  claude: {}
  codex: {}
  copilot:
    instructions: [repo/.github/instructions/all-files.instructions.md, repo/.github/instructions/all.instructions.md, repo/.github/instructions/blank.instructions.md, repo/.github/instructions/deep/nested.instructions.md,
      repo/.github/instructions/described-all.instructions.md, repo/.github/instructions/described.instructions.md, repo/.github/instructions/list.instructions.md, repo/.github/instructions/not-review.instructions.md,
      repo/.github/instructions/plain.instructions.md, repo/.github/instructions/star.instructions.md, repo/.github/instructions/unquoted-all.instructions.md]

links:
  files:
    repo/docs/one.md: "Text of repo/docs/one.md\n"
    repo/docs/more/two.md: "Text of repo/docs/more/two.md\n"
    repo/docs/three.md: "Text of repo/docs/three.md\n"
    repo/docs/gh/four.instructions.md: "Text of repo/docs/gh/four.instructions.md\n"
    repo/docs/five.md: "Text of repo/docs/five.md\n"
    repo/.claude/rules/one.md: {link: ../../docs/one.md}
    repo/.claude/rules/more: {link: ../../docs/more}
    repo/.github/instructions/three.instructions.md: {link: ../../docs/three.md}
    repo/.github/instructions/gh: {link: ../../docs/gh}
    repo/.github/copilot-instructions.md: {link: ../docs/five.md}
    repo/.claude/rules/broken.md: {link: gone.md}
  claude: {instructions: [repo/docs/more/two.md, repo/docs/one.md]}
  codex: {}
  copilot: {instructions: [repo/docs/five.md, repo/docs/one.md, repo/docs/three.md]}

linked-roots:
  files:
    repo/docs/rules/one.md: "Text of repo/docs/rules/one.md\n"
    repo/docs/gh/two.instructions.md: "Text of repo/docs/gh/two.instructions.md\n"
    repo/.claude/rules: {link: ../docs/rules}
    repo/.github/instructions: {link: ../docs/gh}
  claude: {instructions: [repo/docs/rules/one.md]}
  codex: {}
  copilot: {instructions: [repo/docs/gh/two.instructions.md, repo/docs/rules/one.md]}

headers:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/.claude/AGENTS.md: "Text of repo/.claude/AGENTS.md\n"
    repo/CLAUDE.md: |
      ---
      paths: "*.py"
      ---
      Text of repo/CLAUDE.md
    repo/.claude/rules/star.md: |
      ---
      paths: "*"
      ---
      Text of repo/.claude/rules/star.md
    repo/.claude/rules/commas.md: |
      ---
      paths: "**, **"
      ---
      Text of repo/.claude/rules/commas.md
    repo/.claude/rules/both-keys.md: |
      ---
      paths: "*.py"
      applyTo: "**"
      ---
      Text of repo/.claude/rules/both-keys.md
    repo/.claude/rules/both-keys-2.md: |
      ---
      paths: "**"
      applyTo: "*.py"
      ---
      Text of repo/.claude/rules/both-keys-2.md
    repo/.claude/rules/two-wild.md: |
      ---
      paths: ["**", "**/*"]
      ---
      Text of repo/.claude/rules/two-wild.md
    repo/.claude/rules/cloud.md: |
      ---
      excludeAgent: cloud-agent
      ---
      Text of repo/.claude/rules/cloud.md
    repo/.claude/rules/agents.md: |
      ---
      excludeAgent: [code-review, coding-agent]
      ---
      Text of repo/.claude/rules/agents.md
    repo/.claude/rules/number.md: |
      ---
      paths: 1
      ---
      Text of repo/.claude/rules/number.md
    repo/.claude/rules/colon.md: |
      ---
      description: Use when: asked
      paths: "*.py"
      ---
      Text of repo/.claude/rules/colon.md
    repo/.claude/rules/stray.md: |
      ---
      paths: "*.py"
      just words
      ---
      Text of repo/.claude/rules/stray.md
    repo/.claude/rules/always.md: |
      ---
      alwaysApply: false
      ---
      Text of repo/.claude/rules/always.md
    repo/.claude/rules/inner-null.md: |
      ---
      paths:
        - **/*.py
      ---
      Text of repo/.claude/rules/inner-null.md
    repo/.claude/rules/comment-above.md: |
      <!-- Note -->
      ---
      paths: "*.py"
      ---
      Text of repo/.claude/rules/comment-above.md
  claude:
    instructions: [repo/.claude/rules/agents.md, repo/.claude/rules/always.md, repo/.claude/rules/both-keys-2.md, repo/.claude/rules/cloud.md, repo/.claude/rules/commas.md, repo/.claude/rules/comment-above.md,
      repo/.claude/rules/inner-null.md, repo/.claude/rules/number.md, repo/.claude/rules/stray.md, repo/CLAUDE.md]
  codex: {instructions: [repo/AGENTS.md]}
  copilot:
    instructions: [repo/.claude/rules/always.md, repo/.claude/rules/both-keys.md, repo/.claude/rules/commas.md, repo/.claude/rules/comment-above.md, repo/.claude/rules/inner-null.md, repo/.claude/rules/number.md,
      repo/.claude/rules/star.md, repo/.claude/rules/two-wild.md, repo/AGENTS.md, repo/CLAUDE.md]

is-agents:
  files:
    repo/AGENTS.md: |
      Text of repo/AGENTS.md
      @x.md
    repo/x.md: "Text of repo/x.md\n"
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
    repo/.claude/rules/agents.md: {link: ../../AGENTS.md}
  claude: {instructions: [repo/AGENTS.md, repo/CLAUDE.md, repo/x.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md, repo/x.md]}

linked-from-subfolder:
  files:
    repo/.claude/rules: {link: ../docs/rules}
    repo/docs/rules/one.md: "Text of repo/docs/rules/one.md\n"
    repo/a/.claude: {link: ../ai}
    repo/ai/rules/two.md: "Text of repo/ai/rules/two.md\n"
    repo/ai/CLAUDE.md: "Text of repo/ai/CLAUDE.md\n"
    repo/a/b/.claude/rules/in.md: {link: ../../x.md}
    repo/a/b/x.md: "Text of repo/a/b/x.md\n"
    repo/a/b/.claude/rules/dir: {link: ../../../../more}
    repo/more/m.md: "Text of repo/more/m.md\n"
  start: repo/a/b
  claude: {instructions: [repo/a/b/x.md, repo/ai/CLAUDE.md]}
  codex: {}
  copilot: {instructions: [repo/a/b/x.md, repo/ai/CLAUDE.md, repo/docs/rules/one.md]}

linked-sibling:
  files:
    repo/.claude/rules/a.md: {link: b.txt}
    repo/.claude/rules/b.txt: "Text of repo/.claude/rules/b.txt\n"
    repo/.claude/rules/down.md: {link: ../../a/d.md}
    repo/a/d.md: "Text of repo/a/d.md\n"
    repo/.claude/rules/loop: {link: .}
    repo/.claude/rules/z.md: "Text of repo/.claude/rules/z.md\n"
    repo/.claude/rules/node_modules/n.md: "Text of repo/.claude/rules/node_modules/n.md\n"
    repo/.github/instructions/node_modules/n.instructions.md: "Text of repo/.github/instructions/node_modules/n.instructions.md\n"
    repo/.github/instructions/a/b/c/d/e/f/g/h/i/j/k/l/deep.instructions.md: "Text of repo/.github/instructions/a/b/c/d/e/f/g/h/i/j/k/l/deep.instructions.md\n"
    repo/.github/instructions/instructions.md: "Text of repo/.github/instructions/instructions.md\n"
    repo/.claude/rules/x.md/y.md: "Text of repo/.claude/rules/x.md/y.md\n"
  start: repo/a
  claude: {instructions: [repo/.claude/rules/node_modules/n.md, repo/.claude/rules/x.md/y.md, repo/.claude/rules/z.md, repo/a/d.md]}
  codex: {}
  copilot:
    instructions: [repo/.claude/rules/b.txt, repo/.claude/rules/node_modules/n.md, repo/.claude/rules/x.md/y.md, repo/.claude/rules/z.md, repo/.github/instructions/a/b/c/d/e/f/g/h/i/j/k/l/deep.instructions.md,
      repo/.github/instructions/node_modules/n.instructions.md, repo/a/d.md]

linked-outside:
  files:
    repo/.claude/rules: {link: ../../other/r}
    other/r/one.md: "Text of other/r/one.md\n"
    repo/.github/instructions: {link: ../../other/g}
    other/g/two.instructions.md: "Text of other/g/two.instructions.md\n"
    repo/.github/copilot-instructions.md: {link: ../../other/c.md}
    other/c.md: |
      Text of other/c.md
      @n.md
    repo/.github/n.md: "Text of repo/.github/n.md\n"
  claude: {}
  codex: {}
  copilot: {instructions: [other/c.md, other/g/two.instructions.md, other/r/one.md, repo/.github/n.md]}

headers-more:
  files:
    repo/.claude/rules/slash.md: |
      ---
      paths: "**/**"
      ---
      Text of repo/.claude/rules/slash.md
    repo/.claude/rules/trail.md: |
      ---
      paths: src/**/**
      ---
      Text of repo/.claude/rules/trail.md
    repo/.claude/rules/root.md: |
      ---
      paths: /**
      ---
      Text of repo/.claude/rules/root.md
    repo/.claude/rules/dot.md: |
      ---
      paths: ./**
      ---
      Text of repo/.claude/rules/dot.md
    repo/.claude/rules/empty.md: |
      ---
      paths: ""
      ---
      Text of repo/.claude/rules/empty.md
    repo/.claude/rules/empties.md: |
      ---
      paths: ["", "**"]
      ---
      Text of repo/.claude/rules/empties.md
    repo/.claude/rules/braces.md: |
      ---
      paths: "{**,**}"
      ---
      Text of repo/.claude/rules/braces.md
    repo/.claude/rules/bool.md: |
      ---
      paths: true
      ---
      Text of repo/.claude/rules/bool.md
    repo/.claude/rules/map.md: |
      ---
      paths:
        a: b
      ---
      Text of repo/.claude/rules/map.md
    repo/.claude/rules/numlist.md: |
      ---
      paths: [1]
      ---
      Text of repo/.claude/rules/numlist.md
    repo/.claude/rules/nested.md: |
      ---
      paths: [[a]]
      ---
      Text of repo/.claude/rules/nested.md
    repo/.claude/rules/mixnum.md: |
      ---
      paths: [1, a]
      ---
      Text of repo/.claude/rules/mixnum.md
    repo/.claude/rules/listcomma.md: |
      ---
      paths: ["**, **"]
      ---
      Text of repo/.claude/rules/listcomma.md
    repo/.claude/rules/space.md: |
      ---
      paths: " ** "
      ---
      Text of repo/.claude/rules/space.md
    repo/.claude/rules/bare.md: |
      ---
      paths: **
      ---
      Text of repo/.claude/rules/bare.md
    repo/.claude/rules/barestar.md: |
      ---
      paths: *
      ---
      Text of repo/.claude/rules/barestar.md
    repo/.claude/rules/comment.md: |
      ---
      paths: "**" # all
      ---
      Text of repo/.claude/rules/comment.md
    repo/.claude/rules/comment2.md: |
      ---
      paths: ** # all
      ---
      Text of repo/.claude/rules/comment2.md
    repo/.claude/rules/twice.md: |
      ---
      paths: a
      paths: "**"
      ---
      Text of repo/.claude/rules/twice.md
    repo/.claude/rules/twice2.md: |
      ---
      paths: "**"
      paths: a
      ---
      Text of repo/.claude/rules/twice2.md
    repo/.claude/rules/indented.md: |
      ---
      meta:
        paths: a
      ---
      Text of repo/.claude/rules/indented.md
    repo/.claude/rules/caps.md: |
      ---
      Paths: a
      ---
      Text of repo/.claude/rules/caps.md
    repo/.claude/rules/applycaps.md: |
      ---
      applyto: a
      ---
      Text of repo/.claude/rules/applycaps.md
    repo/.claude/rules/applynull.md: |
      ---
      applyTo:
      paths: a
      ---
      Text of repo/.claude/rules/applynull.md
    repo/.claude/rules/applyblank.md: |
      ---
      applyTo: ""
      paths: a
      ---
      Text of repo/.claude/rules/applyblank.md
    repo/.claude/rules/applylist.md: |
      ---
      applyTo:
        - a
      ---
      Text of repo/.claude/rules/applylist.md
    repo/.claude/rules/applyempty.md: |
      ---
      applyTo: []
      paths: a
      ---
      Text of repo/.claude/rules/applyempty.md
    repo/.claude/rules/applynum.md: |
      ---
      applyTo: 1
      ---
      Text of repo/.claude/rules/applynum.md
    repo/.claude/rules/single.md: |
      ---
      applyTo: '**'
      ---
      Text of repo/.claude/rules/single.md
    repo/.claude/rules/dotstar.md: |
      ---
      applyTo: "**/*.*"
      ---
      Text of repo/.claude/rules/dotstar.md
    repo/.claude/rules/badlist.md: |
      ---
      paths:
        - "a"
      words
      ---
      Text of repo/.claude/rules/badlist.md
    repo/.claude/rules/badlist2.md: |
      ---
      description: a: b
      paths:
        - "a"
      ---
      Text of repo/.claude/rules/badlist2.md
    repo/.claude/rules/badflow.md: |
      ---
      paths: [**/*.py]
      ---
      Text of repo/.claude/rules/badflow.md
    repo/.claude/rules/badflow2.md: |
      ---
      paths: [**]
      ---
      Text of repo/.claude/rules/badflow2.md
    repo/.claude/rules/badflow3.md: |
      ---
      description: a: b
      paths: ["**"]
      ---
      Text of repo/.claude/rules/badflow3.md
    repo/.claude/rules/tabs.md: "---\npaths:\n\t- a\n---\nText of repo/.claude/rules/tabs.md\n"
    repo/.claude/rules/quotedkey.md: |
      ---
      "paths": a
      ---
      Text of repo/.claude/rules/quotedkey.md
    repo/.claude/rules/excomma.md: |
      ---
      excludeAgent: code-review, coding-agent
      ---
      Text of repo/.claude/rules/excomma.md
    repo/.claude/rules/excaps.md: |
      ---
      excludeAgent: Coding-Agent
      ---
      Text of repo/.claude/rules/excaps.md
    repo/.claude/rules/exbad.md: |
      ---
      excludeAgent: coding-agent
      words
      ---
      Text of repo/.claude/rules/exbad.md
    repo/.claude/rules/exlist.md: |
      ---
      excludeAgent:
        - cloud-agent
      ---
      Text of repo/.claude/rules/exlist.md
    repo/.claude/rules/exs.md: |
      ---
      excludeAgents: coding-agent
      ---
      Text of repo/.claude/rules/exs.md
    repo/.claude/rules/dashes.md: |
      ---
      description: a --- b
      paths: a
      ---
      Text of repo/.claude/rules/dashes.md
    repo/.claude/rules/block.md: |
      ---
      paths: |
        a
        b
      ---
      Text of repo/.claude/rules/block.md
    repo/.claude/rules/badindent.md: |
      ---
      words
      x:
        applyTo: a
      ---
      Text of repo/.claude/rules/badindent.md
    repo/.claude/rules/twoq.md: |
      ---
      paths: "a", "b"
      ---
      Text of repo/.claude/rules/twoq.md
    repo/.claude/rules/twoq2.md: |
      ---
      applyTo: "**", "**"
      ---
      Text of repo/.claude/rules/twoq2.md
    repo/.claude/rules/unq.md: |
      ---
      paths:
        - src/**/*.py
        - *.md
      ---
      Text of repo/.claude/rules/unq.md
    repo/.claude/rules/unq2.md: |
      ---
      paths:
        - src/*.{a,b}
      ---
      Text of repo/.claude/rules/unq2.md
  claude:
    instructions: [repo/.claude/rules/applycaps.md, repo/.claude/rules/applylist.md, repo/.claude/rules/applynum.md, repo/.claude/rules/badflow3.md, repo/.claude/rules/badindent.md, repo/.claude/rules/badlist.md,
      repo/.claude/rules/bare.md, repo/.claude/rules/bool.md, repo/.claude/rules/braces.md, repo/.claude/rules/caps.md, repo/.claude/rules/comment.md, repo/.claude/rules/dashes.md, repo/.claude/rules/dotstar.md,
      repo/.claude/rules/empties.md, repo/.claude/rules/empty.md, repo/.claude/rules/exbad.md, repo/.claude/rules/excaps.md, repo/.claude/rules/excomma.md, repo/.claude/rules/exlist.md, repo/.claude/rules/exs.md,
      repo/.claude/rules/indented.md, repo/.claude/rules/listcomma.md, repo/.claude/rules/map.md, repo/.claude/rules/numlist.md, repo/.claude/rules/root.md, repo/.claude/rules/single.md, repo/.claude/rules/slash.md,
      repo/.claude/rules/space.md, repo/.claude/rules/twice.md, repo/.claude/rules/twoq.md, repo/.claude/rules/twoq2.md, repo/.claude/rules/unq.md]
  codex: {}
  copilot:
    instructions: [repo/.claude/rules/applyblank.md, repo/.claude/rules/applycaps.md, repo/.claude/rules/applyempty.md, repo/.claude/rules/applynull.md, repo/.claude/rules/applynum.md, repo/.claude/rules/badindent.md,
      repo/.claude/rules/badlist.md, repo/.claude/rules/badlist2.md, repo/.claude/rules/bare.md, repo/.claude/rules/barestar.md, repo/.claude/rules/bool.md, repo/.claude/rules/caps.md, repo/.claude/rules/comment.md,
      repo/.claude/rules/comment2.md, repo/.claude/rules/empty.md, repo/.claude/rules/exbad.md, repo/.claude/rules/excaps.md, repo/.claude/rules/excomma.md, repo/.claude/rules/exs.md, repo/.claude/rules/indented.md,
      repo/.claude/rules/map.md, repo/.claude/rules/nested.md, repo/.claude/rules/numlist.md, repo/.claude/rules/single.md, repo/.claude/rules/space.md, repo/.claude/rules/tabs.md, repo/.claude/rules/twice2.md,
      repo/.claude/rules/unq.md]

fences:
  files:
    repo/.claude/rules/space.md: "--- \npaths: a\n--- \nText of repo/.claude/rules/space.md\n"
    repo/.claude/rules/long-close.md: |
      ---
      paths: a
      ----
      Text of repo/.claude/rules/long-close.md
    repo/.claude/rules/long-open.md: |
      ----
      paths: a
      ---
      Text of repo/.claude/rules/long-open.md
    repo/.claude/rules/text-close.md: |
      ---
      paths: a
      --- x
      Text of repo/.claude/rules/text-close.md
    repo/.claude/rules/yaml.md: |
      ---yaml
      paths: a
      ---
      Text of repo/.claude/rules/yaml.md
    repo/.claude/rules/dots.md: |
      ---
      paths: a
      ...
      Text of repo/.claude/rules/dots.md
    repo/.claude/rules/indent-open.md: |2
       ---
      paths: a
      ---
      Text of repo/.claude/rules/indent-open.md
    repo/.claude/rules/indent-close.md: |
      ---
      paths: a
       ---
      Text of repo/.claude/rules/indent-close.md
    repo/.claude/rules/blank-above.md: |2

      ---
      paths: a
      ---
      Text of repo/.claude/rules/blank-above.md
    repo/.claude/rules/blank-in.md: |
      ---

      paths: a

      ---
      Text of repo/.claude/rules/blank-in.md
    repo/.claude/rules/unclosed.md: |
      ---
      paths: a
      Text of repo/.claude/rules/unclosed.md
    repo/.claude/rules/tab.md: "---\t\npaths: a\n---\t\nText of repo/.claude/rules/tab.md\n"
    repo/.claude/rules/glued.md: |
      ---
      paths: a---
      Text of repo/.claude/rules/glued.md
    repo/.claude/rules/cr.md: "---\rpaths: a\r---\rText of repo/.claude/rules/cr.md\n"
    repo/.claude/rules/two-boms.md: "\uFEFF\uFEFF---\npaths: a\n---\nText of repo/.claude/rules/two-boms.md\n"
  claude:
    instructions: [repo/.claude/rules/blank-above.md, repo/.claude/rules/cr.md, repo/.claude/rules/dots.md, repo/.claude/rules/indent-open.md, repo/.claude/rules/long-open.md, repo/.claude/rules/two-boms.md,
      repo/.claude/rules/unclosed.md, repo/.claude/rules/yaml.md]
  codex: {}
  copilot:
    instructions: [repo/.claude/rules/blank-above.md, repo/.claude/rules/cr.md, repo/.claude/rules/dots.md, repo/.claude/rules/glued.md, repo/.claude/rules/indent-close.md, repo/.claude/rules/indent-open.md,
      repo/.claude/rules/long-open.md, repo/.claude/rules/two-boms.md, repo/.claude/rules/unclosed.md, repo/.claude/rules/yaml.md]
