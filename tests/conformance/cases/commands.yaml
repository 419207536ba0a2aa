every-location:
  files:
    repo/.opencode/commands/a.md: "Text of repo/.opencode/commands/a.md\n"
    repo/.opencode/command/b.md: "Text of repo/.opencode/command/b.md\n"
    repo/.opencode/commands/team/review.md: |
      ---
      description: Team review.
      agent: plan
      subtask: true
      ---
      Text of repo/.opencode/commands/team/review.md
    home/.config/opencode/commands/c.md: "Text of home/.config/opencode/commands/c.md\n"
    home/.config/opencode/command/d.md: "Text of home/.config/opencode/command/d.md\n"
    repo/.opencode/commands/spec.plan.md: "Text of repo/.opencode/commands/spec.plan.md\n"
    repo/.opencode/commands/two words.md: "Text of repo/.opencode/commands/two words.md\n"
    repo/.claude/commands/e.md: "Text of repo/.claude/commands/e.md\n"
  v1:
    commands:
      d: {source: command, description: null, template: Text of home/.config/opencode/command/d.md}
      c: {source: command, description: null, template: Text of home/.config/opencode/commands/c.md}
      b: {source: command, description: null, template: Text of repo/.opencode/command/b.md}
      spec.plan: {source: command, description: null, template: Text of repo/.opencode/commands/spec.plan.md}
      a: {source: command, description: null, template: Text of repo/.opencode/commands/a.md}
      two words: {source: command, description: null, template: Text of repo/.opencode/commands/two words.md}
      team/review: {source: command, description: Team review., template: Text of repo/.opencode/commands/team/review.md}
  v2:
    commands:
      d: {source: command, description: null}
      c: {source: command, description: null}
      b: {source: command, description: null}
      a: {source: command, description: null}
      spec.plan: {source: command, description: null}
      team/review: {source: command, description: Team review.}
      two words: {source: command, description: null}

overrides-built-in:
  files:
    repo/.opencode/commands/init.md: "Text of repo/.opencode/commands/init.md\n"
    repo/.opencode/commands/review.md: "Text of repo/.opencode/commands/review.md\n"
  v1:
    commands:
      init: {source: command, description: null, template: Text of repo/.opencode/commands/init.md}
      review: {source: command, description: null, template: Text of repo/.opencode/commands/review.md}
  v2: {commands: {init: {source: command, description: null}, review: {source: command, description: null}}}

name-key-renames:
  files:
    repo/.opencode/commands/file.md: |
      ---
      name: ship
      ---
      Text of repo/.opencode/commands/file.md
    repo/.opencode/commands/other.md: |
      ---
      name: 404
      ---
      Text of repo/.opencode/commands/other.md
  v1:
    commands:
      '404': {source: command, description: null, template: Text of repo/.opencode/commands/other.md}
      ship: {source: command, description: null, template: Text of repo/.opencode/commands/file.md}
  v2: {commands: {file: {source: command, description: null}, other: {source: command, description: null}}}

definitions-merge:
  files:
    home/.config/opencode/commands/a.md: |
      ---
      description: From home.
      ---
      Text of home/.config/opencode/commands/a.md
    repo/.opencode/commands/a.md: "Text of repo/.opencode/commands/a.md\n"
  v1: {commands: {a: {source: command, description: From home., template: Text of repo/.opencode/commands/a.md}}}
  v2: {commands: {a: {source: command, description: null}}}

outer-over-inner:
  start: repo/sub
  files:
    repo/.opencode/commands/a.md: "Text of repo/.opencode/commands/a.md\n"
    repo/sub/.opencode/commands/a.md: "Text of repo/sub/.opencode/commands/a.md\n"
  v1: {commands: {a: {source: command, description: null, template: Text of repo/.opencode/commands/a.md}}}
  v2: {commands: {a: {source: command, description: null}}}

file-over-config:
  files:
    repo/opencode.json: '{"command": {"a": {"template": "Config."}, "b": {"template": "Config b."}}}'
    repo/.opencode/commands/a.md: "Text of repo/.opencode/commands/a.md\n"
  v1:
    commands:
      a: {source: command, description: null, template: Text of repo/.opencode/commands/a.md}
      b: {source: command, description: null, template: Config b.}
  v2: {commands: {a: {source: command, description: null}, b: {source: command, description: null}}}

template-syntax:
  files:
    repo/.opencode/commands/a.md: |
      ---
      agent: nobody
      allowed-tools: Bash(git:*)
      ---
      Use $1, $2 and $ARGUMENTS with @README.md after !`git status`.
  v1:
    commands: {a: {source: command, description: null, template: 'Use $1, $2 and $ARGUMENTS with @README.md after !`git status`.'}}
  v2: {commands: {a: {source: command, description: null}}}

invalid-subtask:
  files:
    repo/.opencode/commands/a.md: |
      ---
      subtask: yes
      ---
      Text of repo/.opencode/commands/a.md
  v1: {starts: false, blocked_by: repo/.opencode/commands/a.md}
  v2: {}

invalid-empty-description:
  files:
    repo/.opencode/commands/a.md: |
      ---
      description:
      ---
      Text of repo/.opencode/commands/a.md
  v1: {starts: false, blocked_by: repo/.opencode/commands/a.md}
  v2: {}

invalid-config-without-template:
  files: {repo/opencode.json: '{"command": {"a": {"description": "No template."}}}'}
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

empty-and-native-keys:
  files:
    repo/.opencode/commands/a.md: ''
    repo/.opencode/commands/b.md: |
      ---
      subagent: maybe
      ---
      Text.
    repo/.opencode/commands/c.md: |
      ---
      model: p/m#high
      template: 4
      ---
      Text.
  v1:
    commands:
      c: {source: command, description: null, template: Text.}
      a: {source: command, description: null, template: ''}
      b: {source: command, description: null, template: Text.}
  v2: {commands: {a: {source: command, description: null}, c: {source: command, description: null}}}

entry-without-provider:
  files:
    repo/opencode.json: '{"command": {"a": {"template": "A.", "model": "sonnet"}}, "commands": {"b": {"template": "B.", "model": "sonnet"}}}'
  v1: {commands: {a: {source: command, description: null, template: A.}}}
  v2: {commands: {a: {source: command, description: null}}}
