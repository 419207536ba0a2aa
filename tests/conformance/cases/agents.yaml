every-location:
  files:
    repo/.opencode/agents/a.md: "Text of repo/.opencode/agents/a.md\n"
    repo/.opencode/agent/b.md: "Text of repo/.opencode/agent/b.md\n"
    repo/.opencode/agents/team/reviewer.md: |
      ---
      description: Reviews.
      mode: subagent
      ---
      Text of repo/.opencode/agents/team/reviewer.md
    home/.config/opencode/agents/c.md: "Text of home/.config/opencode/agents/c.md\n"
    home/.config/opencode/agent/d.md: "Text of home/.config/opencode/agent/d.md\n"
    home/.opencode/agents/e.md: "Text of home/.opencode/agents/e.md\n"
    repo/.opencode/agents/.drafts/f.md: "Text of repo/.opencode/agents/.drafts/f.md\n"
    repo/.opencode/agents/README.md: "Text of repo/.opencode/agents/README.md\n"
    repo/.opencode/agents/g.agent.md: "Text of repo/.opencode/agents/g.agent.md\n"
    repo/.opencode/agents/empty.md: ''
  v1:
    agents:
      .drafts/f: {mode: all, description: null, prompt: Text of repo/.opencode/agents/.drafts/f.md, permission: {}}
      README: {mode: all, description: null, prompt: Text of repo/.opencode/agents/README.md, permission: {}}
      a: {mode: all, description: null, prompt: Text of repo/.opencode/agents/a.md, permission: {}}
      b: {mode: all, description: null, prompt: Text of repo/.opencode/agent/b.md, permission: {}}
      c: {mode: all, description: null, prompt: Text of home/.config/opencode/agents/c.md, permission: {}}
      d: {mode: all, description: null, prompt: Text of home/.config/opencode/agent/d.md, permission: {}}
      e: {mode: all, description: null, prompt: Text of home/.opencode/agents/e.md, permission: {}}
      empty: {mode: all, description: null, prompt: '', permission: {}}
      g.agent: {mode: all, description: null, prompt: Text of repo/.opencode/agents/g.agent.md, permission: {}}
      team/reviewer: {mode: subagent, description: Reviews., prompt: Text of repo/.opencode/agents/team/reviewer.md, permission: {}}
  v2:
    agents:
      d: {mode: primary, description: null, permissions: [], prompt: Text of home/.config/opencode/agent/d.md}
      c: {mode: primary, description: null, permissions: [], prompt: Text of home/.config/opencode/agents/c.md}
      b: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/agent/b.md}
      .drafts/f: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/agents/.drafts/f.md}
      README: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/agents/README.md}
      a: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/agents/a.md}
      g.agent: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/agents/g.agent.md}
      team/reviewer: {mode: subagent, description: Reviews., permissions: [], prompt: Text of repo/.opencode/agents/team/reviewer.md}

not-locations:
  files:
    repo/.claude/agents/a.md: "Text of repo/.claude/agents/a.md\n"
    repo/.agents/b.md: "Text of repo/.agents/b.md\n"
    repo/.agents/agents/c.md: "Text of repo/.agents/agents/c.md\n"
    repo/.opencode/agents/d.MD: "Text of repo/.opencode/agents/d.MD\n"
    repo/.opencode/agents/e.yaml: "Text of repo/.opencode/agents/e.yaml\n"
    repo/.opencode/subagents/f.md: "Text of repo/.opencode/subagents/f.md\n"
    repo/sub/.opencode/agents/g.md: "Text of repo/sub/.opencode/agents/g.md\n"
  v1: {}
  v2: {}

modes:
  files:
    repo/.opencode/mode/a.md: "Text of repo/.opencode/mode/a.md\n"
    repo/.opencode/modes/b.md: |
      ---
      mode: subagent
      ---
      Text of repo/.opencode/modes/b.md
    repo/.opencode/modes/deep/c.md: "Text of repo/.opencode/modes/deep/c.md\n"
    repo/.opencode/modes/d.md: |
      ---
      color: red
      ---
      Text of repo/.opencode/modes/d.md
  v1:
    agents:
      a: {mode: primary, description: null, prompt: Text of repo/.opencode/mode/a.md, permission: {}}
      b: {mode: primary, description: null, prompt: Text of repo/.opencode/modes/b.md, permission: {}}
  v2:
    agents:
      a: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/mode/a.md}
      b: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/modes/b.md}
      d: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/modes/d.md}

mode-over-agent:
  files:
    repo/.opencode/agents/a.md: |
      ---
      description: From agents.
      mode: subagent
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/modes/a.md: "Text of repo/.opencode/modes/a.md\n"
  v1: {agents: {a: {mode: primary, description: From agents., prompt: Text of repo/.opencode/modes/a.md, permission: {}}}}
  v2: {agents: {a: {mode: primary, description: From agents., permissions: [], prompt: Text of repo/.opencode/modes/a.md}}}

name-key-renames:
  files:
    repo/.opencode/agents/file.md: |
      ---
      name: Code Reviewer
      ---
      Text of repo/.opencode/agents/file.md
  v1: {agents: {Code Reviewer: {mode: all, description: null, prompt: Text of repo/.opencode/agents/file.md, permission: {}}}}
  v2: {agents: {file: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/agents/file.md}}}

definitions-merge:
  files:
    home/.config/opencode/agents/a.md: |
      ---
      description: From home.
      mode: subagent
      permission:
        bash: deny
      ---
      Text of home/.config/opencode/agents/a.md
    repo/.opencode/agents/a.md: |
      ---
      permission:
        edit: ask
      ---
      Text of repo/.opencode/agents/a.md
  v1:
    agents:
      a:
        mode: subagent
        description: From home.
        prompt: Text of repo/.opencode/agents/a.md
        permission: {edit: ask, bash: deny}
  v2:
    agents:
      a:
        mode: subagent
        description: From home.
        permissions:
        - {action: shell, resource: '*', effect: deny}
        - {action: edit, resource: '*', effect: ask}
        prompt: Text of repo/.opencode/agents/a.md

outer-over-inner:
  start: repo/sub
  files:
    repo/.opencode/agents/a.md: "Text of repo/.opencode/agents/a.md\n"
    repo/sub/.opencode/agents/a.md: |
      ---
      description: Inner.
      ---
      Text of repo/sub/.opencode/agents/a.md
  v1: {agents: {a: {mode: all, description: Inner., prompt: Text of repo/.opencode/agents/a.md, permission: {}}}}
  v2: {agents: {a: {mode: primary, description: Inner., permissions: [], prompt: Text of repo/sub/.opencode/agents/a.md}}}

home-dot-opencode-over-repo:
  files:
    repo/.opencode/agents/a.md: "Text of repo/.opencode/agents/a.md\n"
    home/.opencode/agents/a.md: "Text of home/.opencode/agents/a.md\n"
  v1: {agents: {a: {mode: all, description: null, prompt: Text of home/.opencode/agents/a.md, permission: {}}}}
  v2: {agents: {a: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/agents/a.md}}}

singular-vs-plural:
  files:
    repo/.opencode/agents/a.md: |
      ---
      description: Plural.
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/agent/a.md: |
      ---
      mode: subagent
      ---
      Text of repo/.opencode/agent/a.md
  v1: {agents: {a: {prompt: {any_of: [Text of repo/.opencode/agents/a.md, Text of repo/.opencode/agent/a.md]}}}}
  v2: {agents: {a: {mode: subagent, description: Plural., permissions: [], prompt: Text of repo/.opencode/agents/a.md}}}

file-over-config:
  files:
    repo/opencode.json: '{"agent": {"a": {"description": "From config.", "prompt": "Config prompt.", "mode": "subagent"}, "b": {"prompt": "{file:./b.txt}"}}}'
    repo/b.txt: "Text of repo/b.txt\n"
    repo/.opencode/agents/a.md: "Text of repo/.opencode/agents/a.md\n"
  v1:
    agents:
      a: {mode: subagent, description: From config., prompt: Text of repo/.opencode/agents/a.md, permission: {}}
      b: {mode: all, description: null, prompt: Text of repo/b.txt, permission: {}}
  v2:
    agents:
      a: {mode: subagent, description: From config., permissions: [], prompt: Text of repo/.opencode/agents/a.md}
      b: {mode: primary, description: null, permissions: [], prompt: Text of repo/b.txt}

inner-config-over-outer:
  start: repo/sub
  files: {repo/opencode.json: '{"agent": {"a": {"prompt": "Outer."}}}', repo/sub/opencode.json: '{"agent": {"a": {"prompt": "Inner."}}}'}
  v1: {agents: {a: {mode: all, description: null, prompt: Inner., permission: {}}}}
  v2: {agents: {a: {mode: primary, description: null, permissions: [], prompt: Inner.}}}

jsonc-over-json:
  files: {repo/opencode.json: '{"agent": {"a": {"prompt": "Json."}}}', repo/opencode.jsonc: '{"agent": {"a": {"prompt": "Jsonc."}}}'}
  v1: {agents: {a: {mode: all, description: null, prompt: Jsonc., permission: {}}}}
  v2: {agents: {a: {mode: primary, description: null, permissions: [], prompt: Jsonc.}}}

plural-config-keys:
  files: {repo/opencode.json: '{"agents": {"a": {"system": "V2 prompt.", "mode": "subagent"}}, "commands": {"c": {"template": "V2 template."}}}'}
  v1:
    agents: {a: {mode: subagent, description: null, prompt: V2 prompt., permission: {}}}
    commands: {c: {source: command, description: null, template: V2 template.}}
  v2:
    agents: {a: {mode: subagent, description: null, permissions: [], prompt: V2 prompt.}}
    commands: {c: {source: command, description: null}}

config-mode-key:
  files: {repo/opencode.json: '{"mode": {"a": {"prompt": "Mode prompt."}}}'}
  v1: {agents: {a: {mode: primary, description: null, prompt: Mode prompt., permission: {}}}}
  v2: {agents: {a: {mode: primary, description: null, permissions: [], prompt: Mode prompt.}}}

overrides-built-in:
  files:
    repo/.opencode/agents/plan.md: |
      ---
      description: Our plan.
      ---
      Text of repo/.opencode/agents/plan.md
    repo/.opencode/agents/explore.md: |
      ---
      description: Ours.
      ---
      Text of repo/.opencode/agents/explore.md
  v1:
    agents:
      explore: {description: Ours., prompt: Text of repo/.opencode/agents/explore.md}
      plan: {description: Our plan., prompt: Text of repo/.opencode/agents/plan.md}
  v2:
    agents:
      explore: {description: Ours., prompt: Text of repo/.opencode/agents/explore.md}
      plan: {description: Our plan., prompt: Text of repo/.opencode/agents/plan.md}

disabled:
  files:
    repo/.opencode/agents/a.md: |
      ---
      disable: true
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/agents/b.md: "Text of repo/.opencode/agents/b.md\n"
    repo/opencode.json: '{"agent": {"b": {"disable": true}, "general": {"disable": true}}}'
  v1: {agents: {general: null}}
  v2:
    agents: {b: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/agents/b.md}, general: null}

tools-map:
  files:
    repo/.opencode/agents/a.md: |
      ---
      tools:
        write: false
        bash: true
      permission:
        bash: ask
      ---
      Text of repo/.opencode/agents/a.md
  v1:
    agents: {a: {mode: all, description: null, prompt: Text of repo/.opencode/agents/a.md, permission: {edit: deny, bash: ask}}}
  v2:
    agents:
      a:
        mode: primary
        description: null
        permissions:
        - {action: edit, resource: '*', effect: deny}
        - {action: shell, resource: '*', effect: ask}
        prompt: Text of repo/.opencode/agents/a.md

permission-shapes:
  files:
    repo/.opencode/agents/a.md: |
      ---
      permission: allow
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/agents/b.md: |
      ---
      permission:
        bash:
          "*": ask
          "git *": allow
      ---
      Text of repo/.opencode/agents/b.md
  v1:
    agents:
      a: {mode: all, description: null, prompt: Text of repo/.opencode/agents/a.md, permission: {'*': allow}}
      b:
        mode: all
        description: null
        prompt: Text of repo/.opencode/agents/b.md
        permission: {bash: {'*': ask, git *: allow}}
  v2:
    agents:
      a:
        mode: primary
        description: null
        permissions:
        - {action: '*', resource: '*', effect: allow}
        prompt: Text of repo/.opencode/agents/a.md
      b:
        mode: primary
        description: null
        permissions:
        - {action: shell, resource: '*', effect: ask}
        - {action: shell, resource: git *, effect: allow}
        prompt: Text of repo/.opencode/agents/b.md

permissions-plural-ignored:
  files:
    repo/.opencode/agents/a.md: |
      ---
      permissions:
        bash: deny
      ---
      Text of repo/.opencode/agents/a.md
  v1: {agents: {a: {mode: all, description: null, prompt: Text of repo/.opencode/agents/a.md, permission: {}}}}
  v2: {}

unquoted-star-drops-permissions:
  files:
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        edit: deny
        bash:
          *: deny
      ---
      Text of repo/.opencode/agents/a.md
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          mode: subagent
          permission:
            edit: deny
            bash:
              *: deny
          ---
          Text of repo/.opencode/agents/a.md
        permission: {}
  v2: {}

accepted-values:
  files:
    repo/.opencode/agents/a.md: |
      ---
      color: "#00FF7f"
      model: sonnet
      temperature: 1
      steps: 5
      hidden: true
      anything: [1]
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/agents/b.md: |
      ---
      color: accent
      ---
      Text of repo/.opencode/agents/b.md
  v1:
    agents:
      a: {mode: all, description: null, prompt: Text of repo/.opencode/agents/a.md, permission: {}}
      b: {mode: all, description: null, prompt: Text of repo/.opencode/agents/b.md, permission: {}}
  v2:
    agents:
      a: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/agents/a.md}
      b: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/agents/b.md}

invalid-tools-string:
  files:
    repo/.opencode/agents/a.md: |
      ---
      tools: Read, Grep
      ---
      Text of repo/.opencode/agents/a.md
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {starts: false, blocked_by: repo/.opencode/agents/a.md}
  v2: {instructions: [repo/AGENTS.md]}

invalid-tools-list:
  files:
    repo/.opencode/agents/a.md: |
      ---
      tools:
        - read
      ---
      Text of repo/.opencode/agents/a.md
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {starts: false, blocked_by: repo/.opencode/agents/a.md}
  v2: {instructions: [repo/AGENTS.md]}

invalid-tools-yes:
  files:
    repo/.opencode/agents/a.md: |
      ---
      tools:
        bash: yes
      ---
      Text of repo/.opencode/agents/a.md
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {starts: false, blocked_by: repo/.opencode/agents/a.md}
  v2: {instructions: [repo/AGENTS.md]}

invalid-color-name:
  files:
    repo/.opencode/agents/a.md: |
      ---
      color: blue
      ---
      Text of repo/.opencode/agents/a.md
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {starts: false, blocked_by: repo/.opencode/agents/a.md}
  v2:
    instructions: [repo/AGENTS.md]
    agents: {a: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/agents/a.md}}

invalid-color-unquoted-hex:
  files:
    repo/.opencode/agents/a.md: |
      ---
      color: #FF0000
      ---
      Text of repo/.opencode/agents/a.md
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {starts: false, blocked_by: repo/.opencode/agents/a.md}
  v2:
    instructions: [repo/AGENTS.md]
    agents: {a: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/agents/a.md}}

invalid-mode-unknown:
  files:
    repo/.opencode/agents/a.md: |
      ---
      mode: agent
      ---
      Text of repo/.opencode/agents/a.md
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {starts: false, blocked_by: repo/.opencode/agents/a.md}
  v2: {instructions: [repo/AGENTS.md]}

invalid-temperature-string:
  files:
    repo/.opencode/agents/a.md: |
      ---
      temperature: "0.2"
      ---
      Text of repo/.opencode/agents/a.md
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {starts: false, blocked_by: repo/.opencode/agents/a.md}
  v2: {instructions: [repo/AGENTS.md]}

invalid-permission-boolean:
  files:
    repo/.opencode/agents/a.md: |
      ---
      permission:
        edit: false
      ---
      Text of repo/.opencode/agents/a.md
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {starts: false, blocked_by: repo/.opencode/agents/a.md}
  v2: {instructions: [repo/AGENTS.md]}

invalid-webfetch-patterns:
  files:
    repo/.opencode/agents/a.md: |
      ---
      permission:
        webfetch:
          "*": deny
      ---
      Text of repo/.opencode/agents/a.md
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {starts: false, blocked_by: repo/.opencode/agents/a.md}
  v2:
    instructions: [repo/AGENTS.md]
    agents:
      a:
        mode: primary
        description: null
        permissions:
        - {action: webfetch, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md

invalid-model-empty:
  files:
    repo/.opencode/agents/a.md: |
      ---
      model:
      ---
      Text of repo/.opencode/agents/a.md
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {starts: false, blocked_by: repo/.opencode/agents/a.md}
  v2: {instructions: [repo/AGENTS.md]}

invalid-off-the-chain:
  files:
    repo/sub/.opencode/agents/a.md: |
      ---
      color: blue
      ---
      Text of repo/sub/.opencode/agents/a.md
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {instructions: [repo/AGENTS.md]}
  v2: {instructions: [repo/AGENTS.md]}

invalid-in-home:
  files:
    home/.config/opencode/agents/a.md: |
      ---
      color: blue
      ---
      Text of home/.config/opencode/agents/a.md
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {starts: false, blocked_by: home/.config/opencode/agents/a.md}
  v2:
    instructions: [repo/AGENTS.md]
    agents: {a: {mode: primary, description: null, permissions: [], prompt: Text of home/.config/opencode/agents/a.md}}

linked-to-claude-agents:
  files:
    repo/.claude/agents/a.md: |
      ---
      name: a
      tools: Read, Grep
      ---
      Text of repo/.claude/agents/a.md
    repo/.opencode/agents: {link: ../.claude/agents}
  v1: {starts: false, blocked_by: repo/.claude/agents/a.md}
  v2: {}

broken-link:
  files:
    repo/.opencode/agents/a.md: {link: ../../gone.md}
    repo/.opencode/agents/b.md: "Text of repo/.opencode/agents/b.md\n"
  v1: {agents: {b: {mode: all, description: null, prompt: Text of repo/.opencode/agents/b.md, permission: {}}}}
  v2: {agents: {b: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/agents/b.md}}}

above-git-root:
  start: ws/app
  git: [ws/app]
  files:
    ws/.opencode/agents/a.md: "Text of ws/.opencode/agents/a.md\n"
    ws/.opencode/commands/c.md: "Text of ws/.opencode/commands/c.md\n"
    ws/opencode.json: '{"agent": {"b": {"prompt": "Above."}}}'
    ws/app/f.txt: "Text of ws/app/f.txt\n"
  v1: {}
  v2:
    agents:
      b: {mode: primary, description: null, permissions: [], prompt: Above.}
      a: {mode: primary, description: null, permissions: [], prompt: Text of ws/.opencode/agents/a.md}
    commands: {c: {source: command, description: null}}

v2-permissions-list:
  files:
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permissions:
        - {action: shell, resource: "*", effect: deny}
      ---
      Text of repo/.opencode/agents/a.md
  v1: {agents: {a: {mode: subagent, description: null, prompt: Text of repo/.opencode/agents/a.md, permission: {}}}}
  v2:
    agents:
      a:
        mode: subagent
        description: null
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md

v2-key-hides-v1-permission:
  files:
    repo/.opencode/agents/a.md: |
      ---
      disabled: false
      permission:
        bash: deny
      ---
      Text of repo/.opencode/agents/a.md
  v1: {agents: {a: {mode: all, description: null, prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}}}
  v2: {agents: {a: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/agents/a.md}}}

v2-disabled:
  files:
    repo/.opencode/agents/a.md: |
      ---
      disabled: true
      ---
      Text of repo/.opencode/agents/a.md
  v1: {agents: {a: {mode: all, description: null, prompt: Text of repo/.opencode/agents/a.md, permission: {}}}}
  v2: {}

model-without-provider:
  files:
    repo/.opencode/agents/a.md: |
      ---
      model: sonnet
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/agents/b.md: |
      ---
      name: b
      model: sonnet
      ---
      Text of repo/.opencode/agents/b.md
    repo/.opencode/commands/c.md: |
      ---
      model: sonnet
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    agents:
      a: {mode: all, description: null, prompt: Text of repo/.opencode/agents/a.md, permission: {}}
      b: {mode: all, description: null, prompt: Text of repo/.opencode/agents/b.md, permission: {}}
    commands: {c: {source: command, description: null, template: Text of repo/.opencode/commands/c.md}}
  v2: {agents: {b: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/agents/b.md}}}

config-permission-applies:
  files:
    repo/opencode.json: '{"permission": {"bash": "ask"}, "tools": {"write": false}}'
    repo/.opencode/agents/a.md: |
      ---
      permission:
        edit: allow
      ---
      Text of repo/.opencode/agents/a.md
  v1: {agents: {a: {mode: all, description: null, prompt: Text of repo/.opencode/agents/a.md, permission: {edit: allow}}}}
  v2:
    agents:
      a:
        mode: primary
        description: null
        permissions:
        - {action: edit, resource: '*', effect: deny}
        - {action: shell, resource: '*', effect: ask}
        - {action: edit, resource: '*', effect: allow}
        prompt: Text of repo/.opencode/agents/a.md

inline-name-key:
  files: {repo/opencode.json: '{"agent": {"a": {"name": "Alias", "prompt": "A."}}}'}
  v1: {agents: {Alias: {mode: all, description: null, prompt: A., permission: {}}}}
  v2: {agents: {a: {mode: primary, description: null, permissions: [], prompt: A.}}}

name-is-empty:
  files:
    repo/.opencode/agents/a.md: |
      ---
      name:
      mode: subagent
      ---
      Text.
    repo/.opencode/commands/c.md: |
      ---
      name:
      ---
      Text.
  v1:
    agents: {'null': {mode: subagent, description: null, prompt: Text., permission: {}}}
    commands: {'null': {source: command, description: null, template: Text.}}
  v2:
    agents: {a: {mode: subagent, description: null, permissions: [], prompt: Text.}}
    commands: {c: {source: command, description: null}}

renamed-onto-built-in:
  files:
    repo/.opencode/agents/a.md: |
      ---
      name: plan
      description: Ours.
      ---
      Text.
  v1: {agents: {plan: {description: Ours., prompt: Text.}}}
  v2: {agents: {a: {mode: primary, description: Ours., permissions: [], prompt: Text.}}}

enabled-again:
  files:
    repo/opencode.json: '{"agent": {"a": {"disable": true, "description": "Old."}, "plan": {"disable": true}}}'
    repo/.opencode/agents/a.md: |
      ---
      disable: false
      ---
      Text.
    repo/.opencode/agents/plan.md: "Text.\n"
  v1: {agents: {a: {mode: all, description: Old., prompt: Text., permission: {}}, plan: null}}
  v2:
    agents: {a: {mode: primary, description: null, permissions: [], prompt: Text.}, plan: {description: null, prompt: Text.}}

permission-maps-merge:
  files:
    repo/opencode.json: '{"agent": {"a": {"permission": {"bash": {"*": "deny", "ls": "allow"}, "edit": "ask"}}}}'
    repo/.opencode/agents/a.md: |
      ---
      permission:
        bash:
          "git *": ask
      tools:
        patch: false
        task: false
      ---
      Text.
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: Text.
        permission: {edit: deny, bash: {'*': deny, ls: allow, git *: ask}, task: deny}
  v2:
    agents:
      a:
        mode: primary
        description: null
        permissions:
        - {action: shell, resource: '*', effect: deny}
        - {action: shell, resource: ls, effect: allow}
        - {action: edit, resource: '*', effect: ask}
        - {action: edit, resource: '*', effect: deny}
        - {action: subagent, resource: '*', effect: deny}
        - {action: shell, resource: git *, effect: ask}
        prompt: Text.

write-after-edit:
  files:
    repo/.opencode/agents/a.md: |
      ---
      permission:
        edit: deny
        write: allow
        apply_patch: ask
      ---
      Text.
  v1:
    agents: {a: {mode: all, description: null, prompt: Text., permission: {edit: deny, write: allow, apply_patch: ask}}}
  v2:
    agents:
      a:
        mode: primary
        description: null
        permissions:
        - {action: edit, resource: '*', effect: deny}
        - {action: edit, resource: '*', effect: allow}
        - {action: edit, resource: '*', effect: ask}
        prompt: Text.

native-entry-with-classic-keys:
  files:
    repo/opencode.json: '{"agents": {"a": {"system": "A.", "permission": {"bash": "deny"}}, "b": {"color": "red"}, "c": {"disabled": true}, "d": {"model": {"providerID": "p", "model": "m"}}}}'
  v1:
    agents:
      a: {mode: all, description: null, prompt: A., permission: {}}
      d: {mode: all, description: null, prompt: null, permission: {}}
  v2:
    agents:
      a: {mode: primary, description: null, permissions: [], prompt: A.}
      b: {mode: primary, description: null, permissions: [], prompt: null}
      d: {mode: primary, description: null, permissions: [], prompt: null}

classic-and-native-entry:
  files:
    repo/opencode.json: '{"agent": {"a": {"prompt": "Classic.", "description": "C."}}, "agents": {"a": {"system": "Native."}}, "command": {"c": {"template": "C.", "description": "Classic."}}, "commands":
      {"c": {"template": "N.", "description": "Native."}}}'
  v1:
    agents: {a: {mode: all, description: C., prompt: Classic., permission: {}}}
    commands: {c: {source: command, description: Classic., template: C.}}
  v2:
    agents: {a: {mode: primary, description: null, permissions: [], prompt: Native.}}
    commands: {c: {source: command, description: Native.}}

permissions-in-classic-entry:
  files: {repo/opencode.json: '{"agent": {"a": {"prompt": "A.", "permissions": [{"action": "shell", "resource": "*", "effect": "deny"}]}}}'}
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {agents: {a: {mode: primary, description: null, permissions: [], prompt: A.}}}

config-mode-beats-file:
  files:
    repo/opencode.json: '{"mode": {"a": {"prompt": "Mode."}}}'
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      ---
      Text.
  v1: {agents: {a: {mode: primary, description: null, prompt: Mode., permission: {}}}}
  v2: {agents: {a: {mode: subagent, description: null, permissions: [], prompt: Text.}}}

colour-with-classic-key:
  files:
    repo/.opencode/agents/a.md: |
      ---
      temperature: 0.1
      color: accent
      ---
      Text.
    repo/.opencode/modes/b.md: |
      ---
      temperature: 0.1
      color: blue
      ---
      Text.
  v1: {agents: {a: {mode: all, description: null, prompt: Text., permission: {}}}}
  v2: {agents: {a: {mode: primary, description: null, permissions: [], prompt: Text.}}}

number-forms:
  files:
    repo/.opencode/agents/a.md: |
      ---
      steps: 5.0
      temperature: .5
      top_p: 1e-1
      maxSteps: 0x10
      ---
      Text.
  v1: {agents: {a: {mode: all, description: null, prompt: Text., permission: {}}}}
  v2: {agents: {a: {mode: primary, description: null, permissions: [], prompt: Text.}}}

steps-zero:
  files:
    repo/.opencode/agents/a.md: |
      ---
      steps: 0
      ---
      Text.
  v1: {starts: false, blocked_by: repo/.opencode/agents/a.md}
  v2: {}

options-not-a-map:
  files:
    repo/.opencode/agents/a.md: |
      ---
      options: [1]
      ---
      Text.
  v1: {starts: false, blocked_by: repo/.opencode/agents/a.md}
  v2: {}

placeholder-model:
  files:
    repo/.opencode/agents/a.md: |
      ---
      model: {{MODEL}}
      ---
      Text.
  v1: {starts: false, blocked_by: repo/.opencode/agents/a.md}
  v2: {}

home-in-patterns:
  files:
    repo/.opencode/agents/a.md: |
      ---
      permission:
        read:
          "~/.ssh/*": deny
        bash:
          "~/x": deny
      ---
      Text.
  v1:
    agents: {a: {mode: all, description: null, prompt: Text., permission: {read: {~/.ssh/*: deny}, bash: {~/x: deny}}}}
  v2:
    agents:
      a:
        mode: primary
        description: null
        permissions:
        - {action: read, resource: home/.ssh/*, effect: deny}
        - {action: shell, resource: ~/x, effect: deny}
        prompt: Text.

variant-and-prompt-keys:
  files:
    repo/.opencode/agents/a.md: |
      ---
      variant: 3
      ---
      Text.
    repo/.opencode/agents/b.md: |
      ---
      prompt: 3
      model: p/m
      variant: high
      ---
      Text.
  v1: {starts: false, blocked_by: repo/.opencode/agents/a.md}
  v2:
    agents:
      a: {mode: primary, description: null, permissions: [], prompt: Text.}
      b: {mode: primary, description: null, permissions: [], prompt: Text.}

folder-named-md-and-links:
  files:
    repo/.opencode/agents/x.md/a.md: "Text.\n"
    repo/team/b.md: "Text.\n"
    repo/.opencode/agents/team: {link: ../../team}
    repo/.opencode/agents/.md: "Text.\n"
  v1:
    agents:
      .md: {mode: all, description: null, prompt: Text., permission: {}}
      team/b: {mode: all, description: null, prompt: Text., permission: {}}
      x.md/a: {mode: all, description: null, prompt: Text., permission: {}}
  v2:
    agents:
      ? ''
      : {mode: primary, description: null, permissions: [], prompt: Text.}
      team/b: {mode: primary, description: null, permissions: [], prompt: Text.}
      x.md/a: {mode: primary, description: null, permissions: [], prompt: Text.}

only-header-keeps-prompt:
  files:
    repo/opencode.json: '{"agent": {"a": {"prompt": "Config."}}}'
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      ---
  v1: {agents: {a: {mode: subagent, description: null, prompt: '', permission: {}}}}
  v2: {agents: {a: {mode: subagent, description: null, permissions: [], prompt: ''}}}

numeric-pattern-order:
  files:
    repo/.opencode/agents/a.md: |
      ---
      permission:
        bash:
          "*": deny
          "7": allow
      ---
      Text.
  v1: {agents: {a: {mode: all, description: null, prompt: Text., permission: {bash: {'7': allow, '*': deny}}}}}
  v2:
    agents:
      a:
        mode: primary
        description: null
        permissions:
        - {action: shell, resource: '7', effect: allow}
        - {action: shell, resource: '*', effect: deny}
        prompt: Text.

dot-opencode-config-near-and-far:
  start: repo/s
  files:
    repo/.opencode/opencode.json: '{"agent": {"a": {"prompt": "Far."}}}'
    repo/s/.opencode/opencode.json: '{"agent": {"a": {"prompt": "Near."}}}'
    repo/s/opencode.json: '{"agent": {"a": {"prompt": "Plain."}}}'
  v1: {agents: {a: {mode: all, description: null, prompt: Far., permission: {}}}}
  v2: {agents: {a: {mode: primary, description: null, permissions: [], prompt: Near.}}}
