selector-removes-instructions:
  files:
    repo/opencode.json: "{\"plugins\": [\"-opencode.config.instruction\"], \"instructions\": [\"listed.md\"]}\n"
    repo/AGENTS.md: "Text.\n"
    repo/listed.md: "Text.\n"
    home/.config/opencode/AGENTS.md: "Text.\n"
    repo/api/AGENTS.md: "Text.\n"
    repo/api/a.txt: "Text.\n"
  read: [repo/api/a.txt]
  v1:
    instructions: [home/.config/opencode/AGENTS.md, repo/AGENTS.md, repo/listed.md]
    on_read: {repo/api/a.txt: [repo/api/AGENTS.md]}
  v2: {on_read: {repo/api/a.txt: [repo/api/AGENTS.md]}}

selector-removes-own-skills:
  files:
    repo/opencode.json: "{\"plugins\": [\"-opencode.config.skill\", \"-opencode.config.command\"]}\n"
    repo/.opencode/skills/own/SKILL.md: |
      ---
      name: own
      description: Does own.
      ---
      Text.
    repo/.agents/skills/shared/SKILL.md: |
      ---
      name: shared
      description: Does shared.
      ---
      Text.
    repo/.opencode/commands/log.md: "Text.\n"
  v1:
    skills:
      shared: {path: repo/.agents/skills/shared/SKILL.md, description: Does shared., advertised: true}
      own: {path: repo/.opencode/skills/own/SKILL.md, description: Does own., advertised: true}
    commands: {log: {source: command, description: null, template: Text.}}
  v2: {skills: {shared: {path: repo/.agents/skills/shared/SKILL.md, description: Does shared., advertised: true}}}

selector-removes-shared-skills:
  files:
    repo/opencode.json: "{\"plugins\": [\"-opencode.config.compatibility\", \"-opencode.config.s*\"]}\n"
    repo/.opencode/skills/own/SKILL.md: |
      ---
      name: own
      description: Does own.
      ---
      Text.
    repo/.agents/skills/shared/SKILL.md: |
      ---
      name: shared
      description: Does shared.
      ---
      Text.
  v1:
    skills:
      shared: {path: repo/.agents/skills/shared/SKILL.md, description: Does shared., advertised: true}
      own: {path: repo/.opencode/skills/own/SKILL.md, description: Does own., advertised: true}
  v2: {skills: {own: {path: repo/.opencode/skills/own/SKILL.md, description: Does own., advertised: true}}}

policies-remove-skills:
  files:
    repo/opencode.json: |
      {
        "policies": [
          {"action": "skill.use", "resource": "a*", "effect": "deny"},
          {"action": "skill.use", "resource": "ab", "effect": "allow"},
          {"action": "integration.use", "resource": "skill:b", "effect": "deny"},
          {"action": "integration.use", "resource": "c*", "effect": "deny"}
        ]
      }
    repo/.opencode/skills/a/SKILL.md: |
      ---
      name: a
      description: Does a.
      ---
      Text.
    repo/.opencode/skills/ab/SKILL.md: |
      ---
      name: ab
      description: Does ab.
      ---
      Text.
    repo/.opencode/skills/b/SKILL.md: |
      ---
      name: b
      description: Does b.
      ---
      Text.
    repo/.opencode/skills/c/SKILL.md: |
      ---
      name: c
      description: Does c.
      ---
      Text.
  v1:
    skills:
      ab: {path: repo/.opencode/skills/ab/SKILL.md, description: Does ab., advertised: true}
      c: {path: repo/.opencode/skills/c/SKILL.md, description: Does c., advertised: true}
      b: {path: repo/.opencode/skills/b/SKILL.md, description: Does b., advertised: true}
      a: {path: repo/.opencode/skills/a/SKILL.md, description: Does a., advertised: true}
  v2:
    skills:
      ab: {path: repo/.opencode/skills/ab/SKILL.md, description: Does ab., advertised: true}
      c: {path: repo/.opencode/skills/c/SKILL.md, description: Does c., advertised: true}

experimental-policies:
  files:
    repo/opencode.json: |
      {
        "experimental": {"policies": [{"action": "skill.use", "resource": "a", "effect": "deny"}, {"action": "skill.use", "resource": "b", "effect": "deny"}]},
        "policies": [{"action": "skill.use", "resource": "b", "effect": "allow"}]
      }
    repo/.opencode/skills/a/SKILL.md: |
      ---
      name: a
      description: Does a.
      ---
      Text.
    repo/.opencode/skills/b/SKILL.md: |
      ---
      name: b
      description: Does b.
      ---
      Text.
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {skills: {b: {path: repo/.opencode/skills/b/SKILL.md, description: Does b., advertised: true}}}
