none:
  files:
    repo/a.txt: "Text of repo/a.txt\n"
  v1: {}
  v2: {}

chain:
  start: repo/a/b
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/a/AGENTS.md: "Text of repo/a/AGENTS.md\n"
    repo/a/b/AGENTS.md: "Text of repo/a/b/AGENTS.md\n"
    repo/c/AGENTS.md: "Text of repo/c/AGENTS.md\n"
  v1: {instructions: [repo/a/b/AGENTS.md, repo/a/AGENTS.md, repo/AGENTS.md]}
  v2: {instructions: [repo/a/b/AGENTS.md, repo/a/AGENTS.md, repo/AGENTS.md]}

agents-hides-claude:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
  v1: {instructions: [repo/AGENTS.md]}
  v2: {instructions: [repo/AGENTS.md]}

nested-agents-hides-root-claude:
  start: repo/a
  files:
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
    repo/a/AGENTS.md: "Text of repo/a/AGENTS.md\n"
  v1: {instructions: [repo/a/AGENTS.md]}
  v2: {instructions: [repo/a/AGENTS.md]}

claude-chain:
  start: repo/a
  files:
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
    repo/a/CLAUDE.md: "Text of repo/a/CLAUDE.md\n"
    repo/b/AGENTS.md: "Text of repo/b/AGENTS.md\n"
  v1: {instructions: [repo/a/CLAUDE.md, repo/CLAUDE.md]}
  v2: {}

context-fallback:
  files:
    repo/CONTEXT.md: "Text of repo/CONTEXT.md\n"
  v1: {instructions: [repo/CONTEXT.md]}
  v2: {}

claude-hides-context:
  files:
    repo/CONTEXT.md: "Text of repo/CONTEXT.md\n"
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
  v1: {instructions: [repo/CLAUDE.md]}
  v2: {}

stops-at-git-root:
  start: ws/services/api/src
  git: [ws/services/api]
  files:
    ws/AGENTS.md: "Text of ws/AGENTS.md\n"
    ws/services/AGENTS.md: "Text of ws/services/AGENTS.md\n"
    ws/services/api/src/x.txt: "Text of ws/services/api/src/x.txt\n"
  v1: {}
  v2: {}

nested-repo-stops:
  start: repo/inner
  git: [repo, repo/inner]
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/inner/x.txt: "Text of repo/inner/x.txt\n"
  v1: {}
  v2: {}

no-git-climbs-on:
  start: ws/app
  git: []
  files:
    ws/AGENTS.md: "Text of ws/AGENTS.md\n"
    ws/app/AGENTS.md: "Text of ws/app/AGENTS.md\n"
  v1: {instructions: [ws/app/AGENTS.md, ws/AGENTS.md]}
  v2: {instructions: [ws/app/AGENTS.md]}

empty-agents-still-hides-claude:
  files:
    repo/AGENTS.md: ''
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
  v1: {}
  v2: {instructions: [repo/AGENTS.md]}

folder-named-agents-hides-claude:
  files:
    repo/AGENTS.md/x.txt: "Text of repo/AGENTS.md/x.txt\n"
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
  v1: {}
  v2: {}

broken-link-falls-back:
  files:
    repo/AGENTS.md: {link: docs/gone.md}
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
  v1: {instructions: [repo/CLAUDE.md]}
  v2: {}

link-to-claude:
  files:
    repo/AGENTS.md: {link: CLAUDE.md}
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
  v1: {instructions: [repo/CLAUDE.md]}
  v2: {instructions: [repo/CLAUDE.md]}

link-saved-as-text:
  files:
    repo/AGENTS.md: CLAUDE.md
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
  v1: {instructions: [repo/AGENTS.md]}
  v2: {instructions: [repo/AGENTS.md]}

at-import-not-followed:
  files:
    repo/AGENTS.md: "@CLAUDE.md\n"
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
  v1: {instructions: [repo/AGENTS.md]}
  v2: {instructions: [repo/AGENTS.md]}

wrong-spelling:
  files:
    repo/agents.md: "Text of repo/agents.md\n"
    repo/AGENT.md: "Text of repo/AGENT.md\n"
    repo/Claude.md: "Text of repo/Claude.md\n"
    repo/AGENTS.local.md: "Text of repo/AGENTS.local.md\n"
    repo/AGENTS.override.md: "Text of repo/AGENTS.override.md\n"
  v1: {}
  v2: {}

inside-dot-folders:
  files:
    repo/.opencode/AGENTS.md: "Text of repo/.opencode/AGENTS.md\n"
    repo/.claude/CLAUDE.md: "Text of repo/.claude/CLAUDE.md\n"
    repo/.github/AGENTS.md: "Text of repo/.github/AGENTS.md\n"
  v1: {}
  v2: {}

git-ignored-still-loads:
  files:
    repo/.gitignore: "AGENTS.md\n"
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {instructions: [repo/AGENTS.md]}
  v2: {instructions: [repo/AGENTS.md]}

global-first:
  files:
    home/.config/opencode/AGENTS.md: "Text of home/.config/opencode/AGENTS.md\n"
    home/.claude/CLAUDE.md: "Text of home/.claude/CLAUDE.md\n"
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {instructions: [home/.config/opencode/AGENTS.md, repo/AGENTS.md]}
  v2: {instructions: [home/.config/opencode/AGENTS.md, repo/AGENTS.md]}

global-claude:
  files:
    home/.claude/CLAUDE.md: "Text of home/.claude/CLAUDE.md\n"
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {instructions: [home/.claude/CLAUDE.md, repo/AGENTS.md]}
  v2: {instructions: [repo/AGENTS.md]}

global-in-dot-opencode-ignored:
  files:
    home/.opencode/AGENTS.md: "Text of home/.opencode/AGENTS.md\n"
    home/.agents/AGENTS.md: "Text of home/.agents/AGENTS.md\n"
    home/AGENTS.md: "Text of home/AGENTS.md\n"
    repo/x.txt: "Text of repo/x.txt\n"
  v1: {}
  v2: {}

config-dir-replaces-global:
  env: {OPENCODE_CONFIG_DIR: '{root}/cfg'}
  files:
    home/.config/opencode/AGENTS.md: "Text of home/.config/opencode/AGENTS.md\n"
    cfg/AGENTS.md: "Text of cfg/AGENTS.md\n"
    repo/x.txt: "Text of repo/x.txt\n"
  v1: {instructions: [cfg/AGENTS.md]}
  v2: {instructions: [cfg/AGENTS.md]}

config-dir-without-agents:
  env: {OPENCODE_CONFIG_DIR: '{root}/cfg'}
  files:
    home/.config/opencode/AGENTS.md: "Text of home/.config/opencode/AGENTS.md\n"
    home/.claude/CLAUDE.md: "Text of home/.claude/CLAUDE.md\n"
    cfg/x.txt: "Text of cfg/x.txt\n"
    repo/x.txt: "Text of repo/x.txt\n"
  v1: {instructions: [home/.claude/CLAUDE.md]}
  v2: {}

xdg-config-home:
  env: {XDG_CONFIG_HOME: '{root}/xdg'}
  files:
    home/.config/opencode/AGENTS.md: "Text of home/.config/opencode/AGENTS.md\n"
    xdg/opencode/AGENTS.md: "Text of xdg/opencode/AGENTS.md\n"
    repo/x.txt: "Text of repo/x.txt\n"
  v1: {instructions: [xdg/opencode/AGENTS.md]}
  v2: {instructions: [xdg/opencode/AGENTS.md]}

disable-claude-prompt:
  env: {OPENCODE_DISABLE_CLAUDE_CODE_PROMPT: '1'}
  files:
    home/.claude/CLAUDE.md: "Text of home/.claude/CLAUDE.md\n"
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
    repo/CONTEXT.md: "Text of repo/CONTEXT.md\n"
  v1: {instructions: [repo/CONTEXT.md]}
  v2: {}

disable-claude-code:
  env: {OPENCODE_DISABLE_CLAUDE_CODE: 'true'}
  files:
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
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
  v1: {skills: {b: {path: repo/.agents/skills/b/SKILL.md, description: Does one thing., advertised: true}}}
  v2: {skills: {b: {path: repo/.agents/skills/b/SKILL.md, description: Does one thing., advertised: true}}}

disable-project-config:
  env: {OPENCODE_DISABLE_PROJECT_CONFIG: '1'}
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/.opencode/skills/a/SKILL.md: |
      ---
      name: a
      description: Does one thing.
      ---
      Steps. repo/.opencode/skills/a/SKILL.md
    repo/.agents/skills/b/SKILL.md: |
      ---
      name: b
      description: Does one thing.
      ---
      Steps. repo/.agents/skills/b/SKILL.md
    repo/.opencode/agents/c.md: "Text of repo/.opencode/agents/c.md\n"
    home/.config/opencode/AGENTS.md: "Text of home/.config/opencode/AGENTS.md\n"
  v1:
    instructions: [home/.config/opencode/AGENTS.md]
    skills: {b: {path: repo/.agents/skills/b/SKILL.md, description: Does one thing., advertised: true}}
  v2: {instructions: [home/.config/opencode/AGENTS.md]}

on-read-every-level:
  read: [repo/a/b/c/x.txt, repo/y.txt, repo/a/b/AGENTS.md]
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/a/AGENTS.md: "Text of repo/a/AGENTS.md\n"
    repo/a/b/AGENTS.md: "Text of repo/a/b/AGENTS.md\n"
    repo/a/b/c/x.txt: "Text of repo/a/b/c/x.txt\n"
    repo/y.txt: "Text of repo/y.txt\n"
  v1:
    instructions: [repo/AGENTS.md]
    on_read: {repo/a/b/c/x.txt: [repo/a/b/AGENTS.md, repo/a/AGENTS.md], repo/y.txt: [], repo/a/b/AGENTS.md: [repo/a/AGENTS.md]}
  v2:
    instructions: [repo/AGENTS.md]
    on_read: {repo/a/b/c/x.txt: [repo/a/b/AGENTS.md, repo/a/AGENTS.md], repo/y.txt: [], repo/a/b/AGENTS.md: [repo/a/AGENTS.md]}

on-read-first-type-per-folder:
  read: [repo/a/b/c/x.txt]
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/a/CLAUDE.md: "Text of repo/a/CLAUDE.md\n"
    repo/a/b/AGENTS.md: "Text of repo/a/b/AGENTS.md\n"
    repo/a/b/CLAUDE.md: "Text of repo/a/b/CLAUDE.md\n"
    repo/a/b/c/CONTEXT.md: "Text of repo/a/b/c/CONTEXT.md\n"
    repo/a/b/c/x.txt: "Text of repo/a/b/c/x.txt\n"
  v1: {instructions: [repo/AGENTS.md], on_read: {repo/a/b/c/x.txt: [repo/a/b/c/CONTEXT.md, repo/a/b/AGENTS.md, repo/a/CLAUDE.md]}}
  v2: {instructions: [repo/AGENTS.md], on_read: {repo/a/b/c/x.txt: [repo/a/b/AGENTS.md]}}

on-read-without-root-file:
  read: [repo/a/x.txt, repo/b/x.txt]
  files:
    repo/a/AGENTS.md: "Text of repo/a/AGENTS.md\n"
    repo/a/x.txt: "Text of repo/a/x.txt\n"
    repo/b/x.txt: "Text of repo/b/x.txt\n"
  v1: {on_read: {repo/a/x.txt: [repo/a/AGENTS.md], repo/b/x.txt: []}}
  v2: {on_read: {repo/a/x.txt: [repo/a/AGENTS.md], repo/b/x.txt: []}}

on-read-outside-cwd:
  start: repo/a
  read: [repo/b/x.txt]
  files:
    repo/a/y.txt: "Text of repo/a/y.txt\n"
    repo/b/AGENTS.md: "Text of repo/b/AGENTS.md\n"
    repo/b/x.txt: "Text of repo/b/x.txt\n"
  v1: {on_read: {repo/b/x.txt: []}}
  v2: {on_read: {repo/b/x.txt: [repo/b/AGENTS.md]}}

on-read-empty-file-hides-claude:
  read: [repo/a/x.txt]
  files:
    repo/a/AGENTS.md: ''
    repo/a/CLAUDE.md: "Text of repo/a/CLAUDE.md\n"
    repo/a/x.txt: "Text of repo/a/x.txt\n"
  v1: {on_read: {repo/a/x.txt: []}}
  v2: {on_read: {repo/a/x.txt: [repo/a/AGENTS.md]}}

on-read-crosses-into-nested-repo:
  git: [repo, repo/inner]
  read: [repo/inner/x.txt]
  files:
    repo/inner/AGENTS.md: "Text of repo/inner/AGENTS.md\n"
    repo/inner/x.txt: "Text of repo/inner/x.txt\n"
  v1: {on_read: {repo/inner/x.txt: [repo/inner/AGENTS.md]}}
  v2: {on_read: {repo/inner/x.txt: [repo/inner/AGENTS.md]}}

key-paths-and-globs:
  files:
    repo/opencode.json: '{"instructions": ["CONTRIBUTING.md", "docs/*.md", "gone.md"]}'
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CONTRIBUTING.md: "Text of repo/CONTRIBUTING.md\n"
    repo/docs/a.md: "Text of repo/docs/a.md\n"
    repo/docs/deep/b.md: "Text of repo/docs/deep/b.md\n"
  v1: {instructions: [repo/AGENTS.md, repo/CONTRIBUTING.md, repo/docs/a.md]}
  v2: {instructions: [repo/AGENTS.md, repo/CONTRIBUTING.md, repo/docs/a.md]}

key-globstar-braces-dots:
  files:
    repo/opencode.json: '{"instructions": ["**/rules/*.{md,mdc}"]}'
    repo/.cursor/rules/a.mdc: "Text of repo/.cursor/rules/a.mdc\n"
    repo/p/rules/b.md: "Text of repo/p/rules/b.md\n"
    repo/p/rules/c.txt: "Text of repo/p/rules/c.txt\n"
  v1: {instructions: {any_order: [repo/.cursor/rules/a.mdc, repo/p/rules/b.md]}}
  v2: {instructions: {any_order: [repo/.cursor/rules/a.mdc, repo/p/rules/b.md]}}

key-matched-at-every-level:
  start: repo/a
  files:
    repo/opencode.json: '{"instructions": ["STYLE.md"]}'
    repo/STYLE.md: "Text of repo/STYLE.md\n"
    repo/a/STYLE.md: "Text of repo/a/STYLE.md\n"
  v1: {instructions: [repo/a/STYLE.md, repo/STYLE.md]}
  v2: {instructions: [repo/STYLE.md, repo/a/STYLE.md]}

key-not-relative-to-its-file:
  files:
    repo/.opencode/opencode.json: '{"instructions": ["./rules.md", "../up.md"]}'
    repo/.opencode/rules.md: "Text of repo/.opencode/rules.md\n"
    repo/up.md: "Text of repo/up.md\n"
  v1: {}
  v2: {}

key-reaches-above-git-root:
  start: ws/app
  git: [ws/app]
  files:
    ws/AGENTS.md: "Text of ws/AGENTS.md\n"
    ws/app/opencode.json: '{"instructions": ["../AGENTS.md"]}'
  v1: {instructions: [ws/AGENTS.md]}
  v2: {instructions: [ws/AGENTS.md]}

key-lists-are-joined:
  files:
    home/.config/opencode/opencode.json: '{"instructions": ["~/mine.md"]}'
    home/mine.md: "Text of home/mine.md\n"
    repo/opencode.json: '{"instructions": ["a.md"]}'
    repo/.opencode/opencode.jsonc: |-
      {
       // note
       "instructions": ["b.md", "AGENTS.md",],
      }
    repo/a.md: "Text of repo/a.md\n"
    repo/b.md: "Text of repo/b.md\n"
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {instructions: [repo/AGENTS.md, home/mine.md, repo/a.md, repo/b.md]}
  v2: {instructions: [repo/AGENTS.md, home/mine.md, repo/a.md, repo/b.md]}

key-names-a-folder:
  files:
    repo/opencode.json: '{"instructions": ["docs", "docs/"]}'
    repo/docs/a.md: "Text of repo/docs/a.md\n"
  v1: {}
  v2: {}

key-revives-claude:
  files:
    repo/opencode.json: '{"instructions": ["CLAUDE.md"]}'
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: "Text of repo/CLAUDE.md\n"
  v1: {instructions: [repo/AGENTS.md, repo/CLAUDE.md]}
  v2: {instructions: [repo/AGENTS.md, repo/CLAUDE.md]}

key-file-is-not-injected-again:
  read: [repo/packages/a/x.txt]
  files:
    repo/opencode.json: '{"instructions": ["packages/*/AGENTS.md"]}'
    repo/packages/a/AGENTS.md: "Text of repo/packages/a/AGENTS.md\n"
    repo/packages/a/x.txt: "Text of repo/packages/a/x.txt\n"
  v1: {instructions: [repo/packages/a/AGENTS.md], on_read: {repo/packages/a/x.txt: []}}
  v2: {instructions: [repo/packages/a/AGENTS.md], on_read: {repo/packages/a/x.txt: [repo/packages/a/AGENTS.md]}}

key-as-search-options:
  files:
    repo/opencode.json: '{"instructions": {"searchBoundary": "filesystem-root", "fileTypes": ["AGENTS.md"]}}'
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {instructions: [repo/AGENTS.md]}

key-as-string:
  files:
    repo/opencode.json: '{"instructions": "a.md"}'
    repo/a.md: "Text of repo/a.md\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

repo-under-home:
  start: home/src/app
  git: [home/src/app]
  files:
    home/AGENTS.md: "Text of home/AGENTS.md\n"
    home/src/AGENTS.md: "Text of home/src/AGENTS.md\n"
    home/src/app/AGENTS.md: "Text of home/src/app/AGENTS.md\n"
    home/src/app/CLAUDE.md: "Text of home/src/app/CLAUDE.md\n"
    AGENTS.md: "Text of AGENTS.md\n"
  v1: {instructions: [home/src/app/AGENTS.md]}
  v2: {instructions: [home/src/app/AGENTS.md, home/src/AGENTS.md, home/AGENTS.md]}

key-link-to-loaded-file:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/CLAUDE.md: {link: AGENTS.md}
    repo/opencode.json: '{"instructions": ["CLAUDE.md"]}'
  v1: {instructions: [repo/AGENTS.md, repo/AGENTS.md]}
  v2: {instructions: [repo/AGENTS.md]}

key-with-one-bad-item:
  files:
    repo/opencode.json: '{"instructions": ["a.md", 3]}'
    repo/a.md: "Text of repo/a.md\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {instructions: [repo/a.md]}

on-read-sibling-with-same-prefix:
  start: repo/api
  read: [repo/api-client/y.txt]
  files:
    repo/api/x.txt: "Text.\n"
    repo/api-client/AGENTS.md: "Text.\n"
    repo/api-client/y.txt: "Text.\n"
  v1: {on_read: {repo/api-client/y.txt: [repo/api-client/AGENTS.md]}}
  v2: {on_read: {repo/api-client/y.txt: [repo/api-client/AGENTS.md]}}

on-read-through-linked-folder:
  read: [repo/a/link/x.txt]
  files:
    repo/real/AGENTS.md: "Text.\n"
    repo/real/deep/x.txt: "Text.\n"
    repo/a/AGENTS.md: "Text.\n"
    repo/a/link: {link: ../real/deep}
  v1: {on_read: {repo/a/link/x.txt: [repo/a/AGENTS.md]}}
  v2: {on_read: {repo/a/link/x.txt: [repo/real/AGENTS.md]}}

on-read-link-to-root-file:
  read: [repo/a/x.txt]
  files:
    repo/AGENTS.md: "Text.\n"
    repo/a/AGENTS.md: {link: ../AGENTS.md}
    repo/a/x.txt: "Text.\n"
  v1: {instructions: [repo/AGENTS.md], on_read: {repo/a/x.txt: [repo/AGENTS.md]}}
  v2: {instructions: [repo/AGENTS.md], on_read: {repo/a/x.txt: []}}

on-read-in-dot-opencode:
  read: [repo/.opencode/x.txt]
  files:
    repo/.opencode/AGENTS.md: "Text.\n"
    repo/.opencode/x.txt: "Text.\n"
  v1: {on_read: {repo/.opencode/x.txt: [repo/.opencode/AGENTS.md]}}
  v2: {on_read: {repo/.opencode/x.txt: [repo/.opencode/AGENTS.md]}}

on-read-without-git:
  start: ws
  git: []
  read: [ws/a/x.txt]
  files:
    ws/AGENTS.md: "Text.\n"
    ws/a/AGENTS.md: "Text.\n"
    ws/a/x.txt: "Text.\n"
  v1: {instructions: [ws/AGENTS.md], on_read: {ws/a/x.txt: [ws/a/AGENTS.md]}}
  v2: {instructions: [ws/AGENTS.md], on_read: {ws/a/x.txt: [ws/a/AGENTS.md]}}

only-spaces-or-bom:
  start: repo/a
  files:
    repo/AGENTS.md: " \n"
    repo/a/AGENTS.md: "\uFEFF"
  v1: {instructions: [repo/AGENTS.md]}
  v2: {instructions: [repo/a/AGENTS.md, repo/AGENTS.md]}

chain-link-to-parent:
  start: repo/a
  files:
    repo/AGENTS.md: "Text.\n"
    repo/a/AGENTS.md: {link: ../AGENTS.md}
  v1: {instructions: [repo/AGENTS.md, repo/AGENTS.md]}
  v2: {instructions: [repo/AGENTS.md]}

global-linked-from-repo:
  files:
    home/.config/opencode/AGENTS.md: "Text.\n"
    repo/AGENTS.md: {link: ../home/.config/opencode/AGENTS.md}
  v1: {instructions: [home/.config/opencode/AGENTS.md, home/.config/opencode/AGENTS.md]}
  v2: {instructions: [home/.config/opencode/AGENTS.md]}

empty-global-hides-claude:
  files:
    home/.config/opencode/AGENTS.md: ''
    home/.claude/CLAUDE.md: "Text.\n"
    repo/x: "Text.\n"
  v1: {}
  v2: {instructions: [home/.config/opencode/AGENTS.md]}

start-in-home:
  start: home
  git: []
  files:
    home/AGENTS.md: "Text.\n"
    repo/AGENTS.md: "Text.\n"
  v1: {instructions: [home/AGENTS.md]}
  v2: {instructions: [home/AGENTS.md]}

home-inside-git:
  start: home/a
  git: [.]
  files:
    ws/AGENTS.md: "Text.\n"
    home/a/AGENTS.md: "Text.\n"
    home/AGENTS.md: "Text.\n"
  v1: {instructions: [home/a/AGENTS.md, home/AGENTS.md]}
  v2: {instructions: [home/a/AGENTS.md, home/AGENTS.md]}

global-lists-replace:
  files:
    home/.config/opencode/opencode.json: '{"instructions": ["a.md"]}'
    home/.config/opencode/opencode.jsonc: '{"instructions": ["b.md"]}'
    repo/a.md: "Text.\n"
    repo/b.md: "Text.\n"
  v1: {instructions: [repo/b.md]}
  v2: {instructions: [repo/a.md, repo/b.md]}

global-config-json:
  files:
    home/.config/opencode/config.json: '{"instructions": ["a.md"], "agent": {"g": {"prompt": "G."}}}'
    repo/a.md: "Text.\n"
  v1: {instructions: [repo/a.md], agents: {g: {mode: all, description: null, prompt: G., permission: {}}}}
  v2: {}

key-extglob-and-class:
  files:
    repo/opencode.json: '{"instructions": ["docs/@(a|z).md", "docs/[b-b].md", "docs/?c.md"]}'
    repo/docs/a.md: "Text.\n"
    repo/docs/b.md: "Text.\n"
    repo/docs/cc.md: "Text.\n"
    repo/docs/d.md: "Text.\n"
  v1: {instructions: [repo/docs/a.md, repo/docs/b.md, repo/docs/cc.md]}
  v2: {instructions: [repo/docs/a.md, repo/docs/b.md, repo/docs/cc.md]}

key-globstar-and-links:
  files:
    repo/opencode.json: '{"instructions": ["**/one.md", "docs/**/two.md"]}'
    repo/real/one.md: "Text.\n"
    repo/other/two.md: "Text.\n"
    repo/docs/link: {link: ../other}
    repo/docs/real: {link: ../real}
  v1: {instructions: [repo/real/one.md, repo/other/two.md]}
  v2: {instructions: [repo/real/one.md, repo/other/two.md]}

key-trailing-globstar:
  files:
    repo/opencode.json: '{"instructions": ["docs/**"]}'
    repo/docs/deep/a.md: "Text.\n"
  v1: {instructions: [repo/docs/deep/a.md]}
  v2: {instructions: [repo/docs/deep/a.md]}

key-dots-and-slashes:
  files:
    repo/opencode.json: '{"instructions": ["./a.md", "gone/../b.md", "docs//c.md", ""]}'
    repo/a.md: "Text.\n"
    repo/b.md: "Text.\n"
    repo/docs/c.md: "Text.\n"
  v1: {instructions: [repo/a.md, repo/b.md, repo/docs/c.md]}
  v2: {instructions: [repo/a.md, repo/b.md, repo/docs/c.md]}

key-home-glob:
  files:
    repo/opencode.json: '{"instructions": ["~/rules/*.md", "~/*/deep.md"]}'
    home/rules/a.md: "Text.\n"
    home/rules/.b.md: "Text.\n"
    home/x/deep.md: "Text.\n"
  v1: {instructions: [home/rules/a.md]}
  v2: {instructions: [home/rules/.b.md, home/rules/a.md, home/x/deep.md]}

key-enters-node-modules:
  files:
    repo/opencode.json: '{"instructions": ["**/RULES.md"]}'
    repo/.gitignore: "node_modules\n"
    repo/node_modules/p/RULES.md: "Text.\n"
  v1: {instructions: [repo/node_modules/p/RULES.md]}
  v2: {instructions: [repo/node_modules/p/RULES.md]}

key-backslash-and-negation:
  files:
    repo/opencode.json: '{"instructions": ["docs\\a.md", "!docs/b.md"]}'
    repo/docs/a.md: "Text.\n"
    repo/docs/b.md: "Text.\n"
  v1: {}
  v2: {}

key-without-project-config:
  env: {OPENCODE_DISABLE_PROJECT_CONFIG: '1'}
  files:
    home/.config/opencode/opencode.json: '{"instructions": ["a.md"]}'
    home/.config/opencode/a.md: "Text.\n"
    repo/a.md: "Text.\n"
  v1: {instructions: [home/.config/opencode/a.md]}
  v2: {instructions: [home/.config/opencode/a.md]}

key-without-git:
  start: ws/app
  git: []
  files:
    ws/a.md: "Text.\n"
    ws/app/a.md: "Text.\n"
    ws/app/opencode.json: '{"instructions": ["a.md"]}'
  v1: {instructions: [ws/app/a.md, ws/a.md]}
  v2: {instructions: [ws/app/a.md]}

flag-spelt-yes:
  env: {OPENCODE_DISABLE_CLAUDE_CODE: 'yes'}
  files:
    repo/CLAUDE.md: "Text.\n"
    repo/.claude/skills/a/SKILL.md: |
      ---
      name: a
      description: Does it.
      ---
      Text.
  v1: {}
  v2: {skills: {a: {path: repo/.claude/skills/a/SKILL.md, description: Does it., advertised: true}}}

flag-in-capitals:
  env: {OPENCODE_DISABLE_CLAUDE_CODE: 'TRUE'}
  files:
    repo/CLAUDE.md: "Text.\n"
    repo/.claude/skills/a/SKILL.md: |
      ---
      name: a
      description: Does it.
      ---
      Text.
  v1: {starts: false}
  v2: {}
