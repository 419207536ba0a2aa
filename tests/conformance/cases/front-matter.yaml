crlf:
  files:
    repo/.opencode/skills/s/SKILL.md: "---\r\nname: s\r\ndescription: Plain.\r\n---\r\nText of repo/.opencode/skills/s/SKILL.md\r\n"
    repo/.opencode/agents/a.md: "---\r\nmode: subagent\r\npermission:\r\n  bash: deny\r\ndescription: Plain.\r\n---\r\nText of repo/.opencode/agents/a.md\r\n"
    repo/.opencode/commands/c.md: "---\r\nagent: plan\r\ndescription: Plain.\r\n---\r\nText of repo/.opencode/commands/c.md\r\n"
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents: {a: {mode: subagent, description: Plain., prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}}
    commands: {c: {source: command, description: Plain., template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents:
      a:
        mode: subagent
        description: Plain.
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: Plain.}}

bom:
  files:
    repo/.opencode/skills/s/SKILL.md: "\uFEFF---\nname: s\ndescription: Plain.\n---\nText of repo/.opencode/skills/s/SKILL.md\n"
    repo/.opencode/agents/a.md: "\uFEFF---\nmode: subagent\npermission:\n  bash: deny\ndescription: Plain.\n---\nText of repo/.opencode/agents/a.md\n"
    repo/.opencode/commands/c.md: "\uFEFF---\nagent: plan\ndescription: Plain.\n---\nText of repo/.opencode/commands/c.md\n"
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents: {a: {mode: subagent, description: Plain., prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}}
    commands: {c: {source: command, description: Plain., template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents:
      a:
        mode: subagent
        description: Plain.
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: Plain.}}

blank-line-first:
  files:
    repo/.opencode/skills/s/SKILL.md: |2

      ---
      name: s
      description: Plain.
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |2

      ---
      mode: subagent
      permission:
        bash: deny
      description: Plain.
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |2

      ---
      agent: plan
      description: Plain.
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          mode: subagent
          permission:
            bash: deny
          description: Plain.
          ---
          Text of repo/.opencode/agents/a.md
        permission: {}
    commands:
      c:
        source: command
        description: null
        template: |-
          ---
          agent: plan
          description: Plain.
          ---
          Text of repo/.opencode/commands/c.md
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: null, advertised: false}}
    agents:
      a:
        mode: primary
        description: null
        permissions: []
        prompt: |-
          ---
          mode: subagent
          permission:
            bash: deny
          description: Plain.
          ---
          Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: null}}

title-first:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      # Title
      ---
      name: s
      description: Plain.
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      # Title
      ---
      mode: subagent
      permission:
        bash: deny
      description: Plain.
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      # Title
      ---
      agent: plan
      description: Plain.
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          # Title
          ---
          mode: subagent
          permission:
            bash: deny
          description: Plain.
          ---
          Text of repo/.opencode/agents/a.md
        permission: {}
    commands:
      c:
        source: command
        description: null
        template: |-
          # Title
          ---
          agent: plan
          description: Plain.
          ---
          Text of repo/.opencode/commands/c.md
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: null, advertised: false}}
    agents:
      a:
        mode: primary
        description: null
        permissions: []
        prompt: |-
          # Title
          ---
          mode: subagent
          permission:
            bash: deny
          description: Plain.
          ---
          Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: null}}

spaces-after-fence:
  files:
    repo/.opencode/skills/s/SKILL.md: "--- \nname: s\ndescription: Plain.\n--- \nText of repo/.opencode/skills/s/SKILL.md\n"
    repo/.opencode/agents/a.md: "--- \nmode: subagent\npermission:\n  bash: deny\ndescription: Plain.\n--- \nText of repo/.opencode/agents/a.md\n"
    repo/.opencode/commands/c.md: "--- \nagent: plan\ndescription: Plain.\n--- \nText of repo/.opencode/commands/c.md\n"
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents: {a: {mode: subagent, description: Plain., prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}}
    commands: {c: {source: command, description: Plain., template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents:
      a:
        mode: subagent
        description: Plain.
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: Plain.}}

four-dashes:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ----
      name: s
      description: Plain.
      ----
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ----
      mode: subagent
      permission:
        bash: deny
      description: Plain.
      ----
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ----
      agent: plan
      description: Plain.
      ----
      Text of repo/.opencode/commands/c.md
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ----
          mode: subagent
          permission:
            bash: deny
          description: Plain.
          ----
          Text of repo/.opencode/agents/a.md
        permission: {}
    commands:
      c:
        source: command
        description: null
        template: |-
          ----
          agent: plan
          description: Plain.
          ----
          Text of repo/.opencode/commands/c.md
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: null, advertised: false}}
    agents:
      a:
        mode: primary
        description: null
        permissions: []
        prompt: |-
          ----
          mode: subagent
          permission:
            bash: deny
          description: Plain.
          ----
          Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: null}}

yaml-tag-on-fence:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---yaml
      name: s
      description: Plain.
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---yaml
      mode: subagent
      permission:
        bash: deny
      description: Plain.
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---yaml
      agent: plan
      description: Plain.
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents: {a: {mode: subagent, description: Plain., prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}}
    commands: {c: {source: command, description: Plain., template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents:
      a:
        mode: subagent
        description: Plain.
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: Plain.}}

toml:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      +++
      name = "s"
      +++
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      +++
      name = "s"
      +++
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      +++
      name = "s"
      +++
      Text of repo/.opencode/commands/c.md
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          +++
          name = "s"
          +++
          Text of repo/.opencode/agents/a.md
        permission: {}
    commands:
      c:
        source: command
        description: null
        template: |-
          +++
          name = "s"
          +++
          Text of repo/.opencode/commands/c.md
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: null, advertised: false}}
    agents:
      a:
        mode: primary
        description: null
        permissions: []
        prompt: |-
          +++
          name = "s"
          +++
          Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: null}}

never-closed:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: Plain.
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: Plain.
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: Plain.
      Text of repo/.opencode/commands/c.md
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          mode: subagent
          permission:
            bash: deny
          description: Plain.
          Text of repo/.opencode/agents/a.md
        permission: {}
    commands:
      c:
        source: command
        description: null
        template: |-
          ---
          agent: plan
          description: Plain.
          Text of repo/.opencode/commands/c.md
  v2: {}

unquoted-colon:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: Use when: deploying
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: Use when: deploying
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: Use when: deploying
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: 'Use when: deploying', advertised: true}}
    agents:
      a: {mode: subagent, description: 'Use when: deploying', prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}
    commands: {c: {source: command, description: 'Use when: deploying', template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: 'Use when: deploying', advertised: true}}
    agents:
      a:
        mode: subagent
        description: 'Use when: deploying'
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: 'Use when: deploying'}}

unquoted-colon-crlf:
  files:
    repo/.opencode/skills/s/SKILL.md: "---\r\nname: s\r\ndescription: Use when: deploying\r\n---\r\nText of repo/.opencode/skills/s/SKILL.md\r\n"
    repo/.opencode/agents/a.md: "---\r\nmode: subagent\r\npermission:\r\n  bash: deny\r\ndescription: Use when: deploying\r\n---\r\nText of repo/.opencode/agents/a.md\r\n"
    repo/.opencode/commands/c.md: "---\r\nagent: plan\r\ndescription: Use when: deploying\r\n---\r\nText of repo/.opencode/commands/c.md\r\n"
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: 'Use when: deploying', advertised: true}}
    agents:
      a: {mode: subagent, description: 'Use when: deploying', prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}
    commands: {c: {source: command, description: 'Use when: deploying', template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: 'Use when: deploying', advertised: true}}
    agents:
      a:
        mode: subagent
        description: 'Use when: deploying'
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: 'Use when: deploying'}}

unquoted-colon-bom:
  files:
    repo/.opencode/skills/s/SKILL.md: "\uFEFF---\nname: s\ndescription: Use when: deploying\n---\nText of repo/.opencode/skills/s/SKILL.md\n"
    repo/.opencode/agents/a.md: "\uFEFF---\nmode: subagent\npermission:\n  bash: deny\ndescription: Use when: deploying\n---\nText of repo/.opencode/agents/a.md\n"
    repo/.opencode/commands/c.md: "\uFEFF---\nagent: plan\ndescription: Use when: deploying\n---\nText of repo/.opencode/commands/c.md\n"
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          mode: subagent
          permission:
            bash: deny
          description: Use when: deploying
          ---
          Text of repo/.opencode/agents/a.md
        permission: {}
    commands:
      c:
        source: command
        description: null
        template: |-
          ---
          agent: plan
          description: Use when: deploying
          ---
          Text of repo/.opencode/commands/c.md
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: 'Use when: deploying', advertised: true}}
    agents:
      a:
        mode: subagent
        description: 'Use when: deploying'
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: 'Use when: deploying'}}

unquoted-colon-in-hyphen-key:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: Plain.
      when-to-use: Try: this
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: Plain.
      when-to-use: Try: this
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: Plain.
      when-to-use: Try: this
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          mode: subagent
          permission:
            bash: deny
          description: Plain.
          when-to-use: Try: this
          ---
          Text of repo/.opencode/agents/a.md
        permission: {}
    commands:
      c:
        source: command
        description: null
        template: |-
          ---
          agent: plan
          description: Plain.
          when-to-use: Try: this
          ---
          Text of repo/.opencode/commands/c.md
  v2: {}

unquoted-colon-wrapped:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: First line
        then: second line
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: First line
        then: second line
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: First line
        then: second line
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          mode: subagent
          permission:
            bash: deny
          description: First line
            then: second line
          ---
          Text of repo/.opencode/agents/a.md
        permission: {}
    commands:
      c:
        source: command
        description: null
        template: |-
          ---
          agent: plan
          description: First line
            then: second line
          ---
          Text of repo/.opencode/commands/c.md
  v2: {}

colon-repair-changes-other-values:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: Use when: deploying
      metadata: {team: web}
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: Use when: deploying
      metadata: {team: web}
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: Use when: deploying
      metadata: {team: web}
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: 'Use when: deploying', advertised: true}}
    agents:
      a: {mode: subagent, description: 'Use when: deploying', prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}
    commands: {c: {source: command, description: 'Use when: deploying', template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: 'Use when: deploying', advertised: true}}
    agents:
      a:
        mode: subagent
        description: 'Use when: deploying'
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: 'Use when: deploying'}}

unclosed-quote:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: "Plain.
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: "Plain.
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: "Plain.
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          mode: subagent
          permission:
            bash: deny
          description: "Plain.
          ---
          Text of repo/.opencode/agents/a.md
        permission: {}
    commands:
      c:
        source: command
        description: null
        template: |-
          ---
          agent: plan
          description: "Plain.
          ---
          Text of repo/.opencode/commands/c.md
  v2: {}

duplicate-key:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: First.
      description: Second.
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: First.
      description: Second.
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: First.
      description: Second.
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          mode: subagent
          permission:
            bash: deny
          description: First.
          description: Second.
          ---
          Text of repo/.opencode/agents/a.md
        permission: {}
    commands:
      c:
        source: command
        description: null
        template: |-
          ---
          agent: plan
          description: First.
          description: Second.
          ---
          Text of repo/.opencode/commands/c.md
  v2: {}

tab-indent:
  files:
    repo/.opencode/skills/s/SKILL.md: "---\nname: s\ndescription: Plain.\nmetadata:\n\tteam: web\n---\nText of repo/.opencode/skills/s/SKILL.md\n"
    repo/.opencode/agents/a.md: "---\nmode: subagent\npermission:\n  bash: deny\ndescription: Plain.\nmetadata:\n\tteam: web\n---\nText of repo/.opencode/agents/a.md\n"
    repo/.opencode/commands/c.md: "---\nagent: plan\ndescription: Plain.\nmetadata:\n\tteam: web\n---\nText of repo/.opencode/commands/c.md\n"
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents: {a: {mode: subagent, description: Plain., prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}}
    commands: {c: {source: command, description: Plain., template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents:
      a:
        mode: subagent
        description: Plain.
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: Plain.}}

tab-after-colon:
  files:
    repo/.opencode/skills/s/SKILL.md: "---\nname: s\ndescription:\tPlain.\n---\nText of repo/.opencode/skills/s/SKILL.md\n"
    repo/.opencode/agents/a.md: "---\nmode: subagent\npermission:\n  bash: deny\ndescription:\tPlain.\n---\nText of repo/.opencode/agents/a.md\n"
    repo/.opencode/commands/c.md: "---\nagent: plan\ndescription:\tPlain.\n---\nText of repo/.opencode/commands/c.md\n"
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents: {a: {mode: subagent, description: Plain., prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}}
    commands: {c: {source: command, description: Plain., template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents:
      a:
        mode: subagent
        description: Plain.
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: Plain.}}

two-bracket-hint:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: Plain.
      argument-hint: [file] [level]
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: Plain.
      argument-hint: [file] [level]
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: Plain.
      argument-hint: [file] [level]
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          mode: subagent
          permission:
            bash: deny
          description: Plain.
          argument-hint: [file] [level]
          ---
          Text of repo/.opencode/agents/a.md
        permission: {}
    commands:
      c:
        source: command
        description: null
        template: |-
          ---
          agent: plan
          description: Plain.
          argument-hint: [file] [level]
          ---
          Text of repo/.opencode/commands/c.md
  v2: {}

starts-with-backtick:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: `make` helper
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: `make` helper
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: `make` helper
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          mode: subagent
          permission:
            bash: deny
          description: `make` helper
          ---
          Text of repo/.opencode/agents/a.md
        permission: {}
    commands:
      c:
        source: command
        description: null
        template: |-
          ---
          agent: plan
          description: `make` helper
          ---
          Text of repo/.opencode/commands/c.md
  v2: {}

starts-with-star:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: *Bold* helper
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: *Bold* helper
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: *Bold* helper
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          mode: subagent
          permission:
            bash: deny
          description: *Bold* helper
          ---
          Text of repo/.opencode/agents/a.md
        permission: {}
    commands:
      c:
        source: command
        description: null
        template: |-
          ---
          agent: plan
          description: *Bold* helper
          ---
          Text of repo/.opencode/commands/c.md
  v2: {}

hash-cuts-value:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: Fix issue #12 quickly
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: Fix issue #12 quickly
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: Fix issue #12 quickly
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Fix issue, advertised: true}}
    agents: {a: {mode: subagent, description: Fix issue, prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}}
    commands: {c: {source: command, description: Fix issue, template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Fix issue, advertised: true}}
    agents:
      a:
        mode: subagent
        description: Fix issue
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: Fix issue}}

folded-and-literal:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: >
        One
        two.
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: >
        One
        two.
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: >
        One
        two.
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    skills:
      s:
        path: repo/.opencode/skills/s/SKILL.md
        description: "One two.\n"
        advertised: true
    agents:
      a:
        mode: subagent
        description: "One two.\n"
        prompt: Text of repo/.opencode/agents/a.md
        permission: {bash: deny}
    commands:
      c:
        source: command
        description: "One two.\n"
        template: Text of repo/.opencode/commands/c.md
  v2:
    skills:
      s:
        path: repo/.opencode/skills/s/SKILL.md
        description: "One two.\n"
        advertised: true
    agents:
      a:
        mode: subagent
        description: "One two.\n"
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands:
      c:
        source: command
        description: "One two.\n"

description-is-list:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: [fix, build]
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: [fix, build]
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: [fix, build]
      ---
      Text of repo/.opencode/commands/c.md
  v1: {starts: false, blocked_by: repo/.opencode/commands/c.md}
  v2: {}

description-is-date:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: 2026-01-31
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: 2026-01-31
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: 2026-01-31
      ---
      Text of repo/.opencode/commands/c.md
  v1: {starts: false, blocked_by: repo/.opencode/commands/c.md}
  v2: {}

description-yes:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: yes
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: yes
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: yes
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: 'yes', advertised: true}}
    agents: {a: {mode: subagent, description: 'yes', prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}}
    commands: {c: {source: command, description: 'yes', template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: 'yes', advertised: true}}
    agents:
      a:
        mode: subagent
        description: 'yes'
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: 'yes'}}

description-equals:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: =
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: =
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: =
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: '=', advertised: true}}
    agents: {a: {mode: subagent, description: '=', prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}}
    commands: {c: {source: command, description: '=', template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: '=', advertised: true}}
    agents:
      a:
        mode: subagent
        description: '='
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: '='}}

bad-escape:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: "Use C:\work\docs"
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: "Use C:\work\docs"
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: "Use C:\work\docs"
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          mode: subagent
          permission:
            bash: deny
          description: "Use C:\work\docs"
          ---
          Text of repo/.opencode/agents/a.md
        permission: {}
    commands:
      c:
        source: command
        description: null
        template: |-
          ---
          agent: plan
          description: "Use C:\work\docs"
          ---
          Text of repo/.opencode/commands/c.md
  v2: {}

surrogate-escape:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: "Ship \ud83d\ude80"
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: "Ship \ud83d\ude80"
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: "Ship \ud83d\ude80"
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Ship 🚀, advertised: true}}
    agents: {a: {mode: subagent, description: Ship 🚀, prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}}
    commands: {c: {source: command, description: Ship 🚀, template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Ship 🚀, advertised: true}}
    agents:
      a:
        mode: subagent
        description: Ship 🚀
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: Ship 🚀}}

emoji-and-cjk:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: 部署 🚀 déjà
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: 部署 🚀 déjà
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: 部署 🚀 déjà
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: 部署 🚀 déjà, advertised: true}}
    agents: {a: {mode: subagent, description: 部署 🚀 déjà, prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}}
    commands: {c: {source: command, description: 部署 🚀 déjà, template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: 部署 🚀 déjà, advertised: true}}
    agents:
      a:
        mode: subagent
        description: 部署 🚀 déjà
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: 部署 🚀 déjà}}

anchors-and-merge:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      base: &b {description: Shared.}
      <<: *b
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      base: &b {description: Shared.}
      <<: *b
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      base: &b {description: Shared.}
      <<: *b
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Shared., advertised: true}}
    agents: {a: {mode: subagent, description: Shared., prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}}
    commands: {c: {source: command, description: Shared., template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Shared., advertised: true}}
    agents:
      a:
        mode: subagent
        description: Shared.
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: Shared.}}

keys-named-content-and-handler:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: Plain.
      content: x
      handler: y
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: Plain.
      content: x
      handler: y
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: Plain.
      content: x
      handler: y
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents: {a: {mode: subagent, description: Plain., prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}}
    commands: {c: {source: command, description: Plain., template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents:
      a:
        mode: subagent
        description: Plain.
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: Plain.}}

rule-in-body:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: Plain.
      ---
      One
      ---
      Two
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: Plain.
      ---
      One
      ---
      Two
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: Plain.
      ---
      One
      ---
      Two
      Text of repo/.opencode/commands/c.md
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents:
      a:
        mode: subagent
        description: Plain.
        prompt: |-
          One
          ---
          Two
          Text of repo/.opencode/agents/a.md
        permission: {bash: deny}
    commands:
      c:
        source: command
        description: Plain.
        template: |-
          One
          ---
          Two
          Text of repo/.opencode/commands/c.md
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents:
      a:
        mode: subagent
        description: Plain.
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: |-
          One
          ---
          Two
          Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: Plain.}}

only-comments:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      # nothing
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      # nothing
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      # nothing
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    agents: {a: {mode: all, description: null, prompt: Text of repo/.opencode/agents/a.md, permission: {}}}
    commands: {c: {source: command, description: null, template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: null, advertised: false}}
    agents: {a: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/agents/a.md}}
    commands: {c: {source: command, description: null}}

a-list:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      - one
      - two
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      - one
      - two
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      - one
      - two
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    agents: {a: {mode: all, description: null, prompt: Text of repo/.opencode/agents/a.md, permission: {}}}
    commands: {c: {source: command, description: null, template: Text of repo/.opencode/commands/c.md}}
  v2:
    agents: {a: {mode: primary, description: null, permissions: [], prompt: Text of repo/.opencode/agents/a.md}}
    commands: {c: {source: command, description: null}}

name-types:
  files:
    repo/.opencode/skills/a/SKILL.md: |
      ---
      name: on
      description: Does one thing.
      ---
      Steps.
    repo/.opencode/skills/b/SKILL.md: |
      ---
      name: no
      description: Does one thing.
      ---
      Steps.
    repo/.opencode/skills/c/SKILL.md: |
      ---
      name: 404
      description: Does one thing.
      ---
      Steps.
    repo/.opencode/skills/d/SKILL.md: |
      ---
      name: true
      description: Does one thing.
      ---
      Steps.
    repo/.opencode/skills/e/SKILL.md: |
      ---
      name: 1.0
      description: Does one thing.
      ---
      Steps.
    repo/.opencode/skills/f/SKILL.md: |
      ---
      name: null
      description: Does one thing.
      ---
      Steps.
    repo/.opencode/skills/g/SKILL.md: |
      ---
      name: '007'
      description: Does one thing.
      ---
      Steps.
    repo/.opencode/skills/h/SKILL.md: |
      ---
      name: 2026-01-31
      description: Does one thing.
      ---
      Steps.
    repo/.opencode/skills/i/SKILL.md: |
      ---
      name: 1e3
      description: Does one thing.
      ---
      Steps.
    repo/.opencode/skills/j/SKILL.md: |
      ---
      name: 0o17
      description: Does one thing.
      ---
      Steps.
    repo/.opencode/skills/k/SKILL.md: |
      ---
      name: 1_000
      description: Does one thing.
      ---
      Steps.
    repo/.opencode/skills/l/SKILL.md: |
      ---
      name: 12:30
      description: Does one thing.
      ---
      Steps.
  v1:
    skills:
      'on': {path: repo/.opencode/skills/a/SKILL.md, description: Does one thing., advertised: true}
      '007': {path: repo/.opencode/skills/g/SKILL.md, description: Does one thing., advertised: true}
      'no': {path: repo/.opencode/skills/b/SKILL.md, description: Does one thing., advertised: true}
      0o17: {path: repo/.opencode/skills/j/SKILL.md, description: Does one thing., advertised: true}
  v2:
    skills:
      a: {path: repo/.opencode/skills/a/SKILL.md, description: Does one thing., advertised: true}
      b: {path: repo/.opencode/skills/b/SKILL.md, description: Does one thing., advertised: true}
      g: {path: repo/.opencode/skills/g/SKILL.md, description: Does one thing., advertised: true}
      j: {path: repo/.opencode/skills/j/SKILL.md, description: Does one thing., advertised: true}

latin-1:
  files:
    repo/.opencode/skills/s/SKILL.md:
      text: |
        ---
        name: s
        description: Déjà vu.
        ---
        Steps.
      encoding: latin-1
    repo/AGENTS.md:
      text: "Déjà vu.\n"
      encoding: latin-1
  v1:
    instructions: [repo/AGENTS.md]
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: D�j� vu., advertised: true}}
  v2:
    instructions: [repo/AGENTS.md]
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: D�j� vu., advertised: true}}

utf-16:
  files:
    repo/.opencode/skills/s/SKILL.md:
      text: |
        ---
        name: s
        description: Does one thing.
        ---
        Steps.
      encoding: utf-16
  v1: {}
  v2: {skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: null, advertised: false}}}

repaired-header-twice:
  files:
    repo/.claude/skills/x/SKILL.md: |
      ---
      name: x
      description: Use when: deploying
      ---
      Steps.
    repo/.opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Use when: deploying
      ---
      Steps.
  v1:
    skills:
      x:
        path: {any_of: [repo/.opencode/skills/x/SKILL.md, repo/.claude/skills/x/SKILL.md]}
        description: 'Use when: deploying'
        advertised: true
  v2: {skills: {x: {path: repo/.opencode/skills/x/SKILL.md, description: 'Use when: deploying', advertised: true}}}

repair-then-still-broken:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: Use for: tests
      extra:
        a: 1
       - b
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: Use for: tests
      extra:
        a: 1
       - b
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: Use for: tests
      extra:
        a: 1
       - b
      ---
      Text of repo/.opencode/commands/c.md
  v1: {}
  v2: {}

template-placeholder:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: Plain.
      extra: {{MODEL}}
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: Plain.
      extra: {{MODEL}}
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: Plain.
      extra: {{MODEL}}
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents: {a: {mode: subagent, description: Plain., prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}}
    commands: {c: {source: command, description: Plain., template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents:
      a:
        mode: subagent
        description: Plain.
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: Plain.}}

impossible-date:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: Plain.
      updated: 2026-13-45
      ---
      Text of repo/.opencode/skills/s/SKILL.md
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      permission:
        bash: deny
      description: Plain.
      updated: 2026-13-45
      ---
      Text of repo/.opencode/agents/a.md
    repo/.opencode/commands/c.md: |
      ---
      agent: plan
      description: Plain.
      updated: 2026-13-45
      ---
      Text of repo/.opencode/commands/c.md
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents: {a: {mode: subagent, description: Plain., prompt: Text of repo/.opencode/agents/a.md, permission: {bash: deny}}}
    commands: {c: {source: command, description: Plain., template: Text of repo/.opencode/commands/c.md}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: Plain., advertised: true}}
    agents:
      a:
        mode: subagent
        description: Plain.
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Text of repo/.opencode/agents/a.md
    commands: {c: {source: command, description: Plain.}}

unclosed-quote-crlf:
  files:
    repo/.opencode/agents/a.md: "---\r\nmode: subagent\r\ndescription: \"Plain.\r\n---\r\nText.\r\n"
    repo/.opencode/commands/c.md: "---\r\nagent: plan\r\ndescription: \"Plain.\r\n---\r\nText.\r\n"
  v1: {}
  v2: {}

repaired-agent-twice:
  files:
    home/.config/opencode/agents/a.md: |
      ---
      description: Use when: reviewing
      mode: subagent
      permission:
        bash: deny
      ---
      Review.
    repo/.opencode/agents/b.md: |
      ---
      description: Use when: reviewing
      mode: subagent
      permission:
        bash: deny
      ---
      Review.
  v1:
    agents:
      a: {mode: subagent, description: 'Use when: reviewing', prompt: Review., permission: {bash: deny}}
      b:
        mode: all
        description: null
        prompt: |-
          ---
          description: Use when: reviewing
          mode: subagent
          permission:
            bash: deny
          ---
          Review.
        permission: {}
  v2:
    agents:
      a:
        mode: subagent
        description: 'Use when: reviewing'
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Review.
      b:
        mode: subagent
        description: 'Use when: reviewing'
        permissions:
        - {action: shell, resource: '*', effect: deny}
        prompt: Review.

json-fence:
  files:
    repo/.opencode/agents/a.md: |
      ---json
      {"mode": "subagent"}
      ---
      Text.
    repo/.opencode/skills/s/SKILL.md: |
      ---JSON
      {"name": "s"}
      ---
      Text.
  v1: {agents: {a: {mode: subagent, description: null, prompt: Text., permission: {}}}}
  v2: {agents: {a: {mode: subagent, description: null, permissions: [], prompt: Text.}}}

text-after-fence:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      --- # header
      name: s
      description: A.
      ---
      Text.
    repo/.opencode/agents/a.md: |
      --- # header
      mode: subagent
      description: A.
      ---
      Text.
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          --- # header
          mode: subagent
          description: A.
          ---
          Text.
        permission: {}
  v2: {}

closed-by-longer-rule:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: A.
      -----
      Text.
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      description: A.
      -----
      Text.
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: A., advertised: true}}
    agents:
      a:
        mode: subagent
        description: A.
        prompt: "--\nText."
        permission: {}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: A., advertised: true}}
    agents:
      a:
        mode: subagent
        description: A.
        permissions: []
        prompt: "--\nText."

never-closed-but-valid:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: A.
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      description: A.
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: A., advertised: true}}
    agents: {a: {mode: subagent, description: A., prompt: '', permission: {}}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: A., advertised: true}}
    agents: {a: {mode: subagent, description: A., permissions: [], prompt: ''}}

closed-by-dots:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: A.
      ...
      Text.
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      description: A.
      ...
      Text.
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          mode: subagent
          description: A.
          ...
          Text.
        permission: {}
  v2: {}

tab-indented-permission:
  files:
    repo/.opencode/skills/s/SKILL.md: "---\nname: s\ndescription: A.\npermission:\n\tbash: deny\n---\nText.\n"
    repo/.opencode/agents/a.md: "---\nmode: subagent\ndescription: A.\npermission:\n\tbash: deny\n---\nText.\n"
  v1: {starts: false, blocked_by: repo/.opencode/agents/a.md}
  v2: {skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: A., advertised: true}}}

repair-takes-next-line:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: Use when: one
        and two
      ---
      Text.
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      description: Use when: one
        and two
      ---
      Text.
  v1:
    skills:
      s:
        path: repo/.opencode/skills/s/SKILL.md
        description: "Use when: one\nand two"
        advertised: true
    agents:
      a:
        mode: subagent
        description: "Use when: one\nand two"
        prompt: Text.
        permission: {}
  v2:
    skills:
      s:
        path: repo/.opencode/skills/s/SKILL.md
        description: "Use when: one\nand two"
        advertised: true
    agents:
      a:
        mode: subagent
        description: "Use when: one\nand two"
        permissions: []
        prompt: Text.

value-ends-in-colon:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: Use for:
      ---
      Text.
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      description: Use for:
      ---
      Text.
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: 'Use for:', advertised: true}}
    agents: {a: {mode: subagent, description: 'Use for:', prompt: Text., permission: {}}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: 'Use for:', advertised: true}}
    agents: {a: {mode: subagent, description: 'Use for:', permissions: [], prompt: Text.}}

text-after-quote:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: "One" and two
      ---
      Text.
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      description: "One" and two
      ---
      Text.
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          mode: subagent
          description: "One" and two
          ---
          Text.
        permission: {}
  v2: {}

unknown-tag:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: !important one
      ---
      Text.
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      description: !important one
      ---
      Text.
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          mode: subagent
          description: !important one
          ---
          Text.
        permission: {}
  v2: {}

string-tag:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: !!str 12
      ---
      Text.
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      description: !!str 12
      ---
      Text.
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: '12', advertised: true}}
    agents: {a: {mode: subagent, description: '12', prompt: Text., permission: {}}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: '12', advertised: true}}
    agents: {a: {mode: subagent, description: '12', permissions: [], prompt: Text.}}

line-separator:
  files:
    repo/.opencode/skills/s/SKILL.md: "---\nname: s\ndescription: One\Ltwo\Nthree\n---\nText.\n"
    repo/.opencode/agents/a.md: "---\nmode: subagent\ndescription: One\Ltwo\Nthree\n---\nText.\n"
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: "One\Ltwo\Nthree", advertised: true}}
    agents: {a: {mode: subagent, description: "One\Ltwo\Nthree", prompt: Text., permission: {}}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: "One\Ltwo\Nthree", advertised: true}}
    agents: {a: {mode: subagent, description: "One\Ltwo\Nthree", permissions: [], prompt: Text.}}

control-character:
  files:
    repo/.opencode/skills/s/SKILL.md: "---\nname: s\ndescription: One\etwo\n---\nText.\n"
    repo/.opencode/agents/a.md: "---\nmode: subagent\ndescription: One\etwo\n---\nText.\n"
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: "---\nmode: subagent\ndescription: One\etwo\n---\nText."
        permission: {}
  v2: {}

nested-duplicate-key:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: A.
      metadata:
        a: 1
        a: 2
      ---
      Text.
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      description: A.
      metadata:
        a: 1
        a: 2
      ---
      Text.
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          mode: subagent
          description: A.
          metadata:
            a: 1
            a: 2
          ---
          Text.
        permission: {}
  v2: {}

anchor-like-value:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: &more text
      ---
      Text.
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      description: &more text
      ---
      Text.
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: text, advertised: true}}
    agents: {a: {mode: subagent, description: text, prompt: Text., permission: {}}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: text, advertised: true}}
    agents: {a: {mode: subagent, description: text, permissions: [], prompt: Text.}}

at-sign:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: @team helper
      ---
      Text.
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      description: @team helper
      ---
      Text.
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          mode: subagent
          description: @team helper
          ---
          Text.
        permission: {}
  v2: {}

flow-with-url:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: A.
      links: [https://example.com/a?b=1, c:d]
      ---
      Text.
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      description: A.
      links: [https://example.com/a?b=1, c:d]
      ---
      Text.
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: A., advertised: true}}
    agents: {a: {mode: subagent, description: A., prompt: Text., permission: {}}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: A., advertised: true}}
    agents: {a: {mode: subagent, description: A., permissions: [], prompt: Text.}}

block-with-tab:
  files:
    repo/.opencode/skills/s/SKILL.md: "---\nname: s\ndescription: |\n  One\n  \ttwo\n---\nText.\n"
    repo/.opencode/agents/a.md: "---\nmode: subagent\ndescription: |\n  One\n  \ttwo\n---\nText.\n"
  v1:
    skills:
      s:
        path: repo/.opencode/skills/s/SKILL.md
        description: "One\n\ttwo\n"
        advertised: true
    agents:
      a:
        mode: subagent
        description: "One\n\ttwo\n"
        prompt: Text.
        permission: {}
  v2:
    skills:
      s:
        path: repo/.opencode/skills/s/SKILL.md
        description: "One\n\ttwo\n"
        advertised: true
    agents:
      a:
        mode: subagent
        description: "One\n\ttwo\n"
        permissions: []
        prompt: Text.

quoted-over-lines:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ---
      name: s
      description: "One
      two"
      ---
      Text.
    repo/.opencode/agents/a.md: |
      ---
      mode: subagent
      description: "One
      two"
      ---
      Text.
  v1:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: One two, advertised: true}}
    agents: {a: {mode: subagent, description: One two, prompt: Text., permission: {}}}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: One two, advertised: true}}
    agents: {a: {mode: subagent, description: One two, permissions: [], prompt: Text.}}

formatter-damage:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      ______

      ## name: s description: A.

      Text.
    repo/.opencode/commands/c.md: |
      ______

      ## description: A.

      Text.
  v1:
    commands:
      c:
        source: command
        description: null
        template: |-
          ______

          ## description: A.

          Text.
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: null, advertised: false}}
    commands: {c: {source: command, description: null}}

banner-comment:
  files:
    repo/.opencode/skills/s/SKILL.md: |
      <!-- Generated. -->
      ---
      name: s
      description: Does it.
      ---
      Text.
    repo/.opencode/agents/a.md: |
      <!-- Generated. -->
      ---
      permission:
        bash: deny
      ---
      Text.
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          <!-- Generated. -->
          ---
          permission:
            bash: deny
          ---
          Text.
        permission: {}
  v2:
    skills: {s: {path: repo/.opencode/skills/s/SKILL.md, description: null, advertised: false}}
    agents:
      a:
        mode: primary
        description: null
        permissions: []
        prompt: |-
          <!-- Generated. -->
          ---
          permission:
            bash: deny
          ---
          Text.

crlf-in-body:
  files:
    repo/.opencode/agents/a.md: "---\r\nmode: subagent\r\n---\r\nOne\r\nTwo\r\n"
  v1:
    agents:
      a:
        mode: subagent
        description: null
        prompt: "One\r\nTwo"
        permission: {}
  v2:
    agents:
      a:
        mode: subagent
        description: null
        permissions: []
        prompt: "One\r\nTwo"

only-a-word:
  files:
    repo/.opencode/agents/a.md: |
      ---
      hello
      ---
      Text.
    repo/.opencode/skills/s/SKILL.md: |
      ---
      hello
      ---
      Text.
    repo/.opencode/commands/c.md: |
      ---
      42
      ---
      Text.
  v1:
    agents: {a: {mode: all, description: null, prompt: Text., permission: {}}}
    commands: {c: {source: command, description: null, template: Text.}}
  v2:
    agents: {a: {mode: primary, description: null, permissions: [], prompt: Text.}}
    commands: {c: {source: command, description: null}}

dropped-text-twice:
  files:
    repo/.opencode/commands/c.md: |
      ---
      description: Use for: a
      x:
        a: 1
       - b
      ---
      Text.
    repo/.opencode/agents/a.md: |
      ---
      description: Use for: a
      x:
        a: 1
       - b
      ---
      Text.
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: |-
          ---
          description: Use for: a
          x:
            a: 1
           - b
          ---
          Text.
        permission: {}
  v2: {}

repaired-command-then-skill:
  files:
    repo/.opencode/commands/c.md: |
      ---
      name: x
      description: Use when: a
      ---
      Text.
    repo/.opencode/skills/x/SKILL.md: |
      ---
      name: x
      description: Use when: a
      ---
      Text.
  v1: {commands: {x: {source: command, description: 'Use when: a', template: Text.}}}
  v2:
    skills: {x: {path: repo/.opencode/skills/x/SKILL.md, description: 'Use when: a', advertised: true}}
    commands: {c: {source: command, description: 'Use when: a'}}
