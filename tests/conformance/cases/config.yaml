comments-in-json:
  files:
    repo/opencode.json: |-
      {
       /* one */ "instructions": ["a.md"], // two
       "username": "https://x//y",
      }
    repo/a.md: "Text of repo/a.md\n"
  v1: {instructions: [repo/a.md]}
  v2: {instructions: [repo/a.md]}

bom-and-crlf:
  files:
    repo/opencode.json: "\uFEFF{\r\n\"instructions\": [\"a.md\"]\r\n}\r\n"
    repo/a.md: "Text of repo/a.md\n"
  v1: {instructions: [repo/a.md]}
  v2: {instructions: [repo/a.md]}

empty-file:
  files:
    repo/opencode.json: ''
    repo/a.md: "Text of repo/a.md\n"
  v1: {}
  v2: {}

only-spaces:
  files:
    repo/opencode.json: " \n"
    repo/a.md: "Text of repo/a.md\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

missing-comma:
  files:
    repo/opencode.json: '{"instructions": ["a.md"] "username": "x"}'
    repo/a.md: "Text of repo/a.md\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

single-quotes:
  files:
    repo/opencode.json: '{''instructions'': [''a.md'']}'
    repo/a.md: "Text of repo/a.md\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

unquoted-key:
  files:
    repo/opencode.json: '{instructions: ["a.md"]}'
    repo/a.md: "Text of repo/a.md\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

unknown-key:
  files:
    repo/opencode.json: '{"instructions": ["a.md"], "rules": ["x"]}'
    repo/a.md: "Text of repo/a.md\n"
  v1: {instructions: [repo/a.md]}
  v2: {instructions: [repo/a.md]}

duplicate-key:
  files:
    repo/opencode.json: '{"instructions": ["gone.md"], "instructions": ["a.md"]}'
    repo/a.md: "Text of repo/a.md\n"
  v1: {instructions: [repo/a.md]}
  v2: {instructions: [repo/a.md]}

v2-permissions:
  files:
    repo/opencode.json: '{"permissions": []}'
    repo/a.md: "Text of repo/a.md\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

invalid-permission:
  files:
    repo/opencode.json: '{"permission": {"bash": "never"}}'
    repo/a.md: "Text of repo/a.md\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

invalid-mcp:
  files:
    repo/opencode.json: '{"mcp": {"docs": {"command": "docs-server"}}}'
    repo/a.md: "Text of repo/a.md\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

invalid-model-type:
  files:
    repo/opencode.json: '{"model": 4}'
    repo/a.md: "Text of repo/a.md\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

missing-file-reference:
  files:
    repo/opencode.json: '{"agent": {"a": {"prompt": "{file:./gone.txt}"}}}'
    repo/a.md: "Text of repo/a.md\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {agents: {a: {mode: primary, description: null, permissions: [], prompt: ''}}}

file-reference-in-comment:
  files:
    repo/opencode.json: |-
      {
       // "prompt": "{file:./gone.txt}"
       "instructions": ["a.md"]
      }
    repo/a.md: "Text of repo/a.md\n"
  v1: {instructions: [repo/a.md]}
  v2: {instructions: [repo/a.md]}

env-reference:
  env: {RULES: a.md}
  files:
    repo/opencode.json: '{"instructions": ["{env:RULES}", "{env:UNSET}b.md"]}'
    repo/a.md: "Text of repo/a.md\n"
    repo/b.md: "Text of repo/b.md\n"
  v1: {instructions: [repo/a.md, repo/b.md]}
  v2: {instructions: [repo/a.md, repo/b.md]}

other-file-names:
  files:
    repo/.opencode.json: '{"instructions": ["a.md"]}'
    repo/.opencode/config.json: '{"instructions": ["a.md"]}'
    repo/a.md: "Text of repo/a.md\n"
  v1: {}
  v2: {}

config-variable:
  env: {OPENCODE_CONFIG: '{root}/extra.json'}
  files:
    extra.json: '{"instructions": ["a.md"]}'
    repo/a.md: "Text of repo/a.md\n"
  v1: {instructions: [repo/a.md]}
  v2: {instructions: [repo/a.md]}

broken-global:
  files:
    home/.config/opencode/opencode.json: '{'
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
  v1: {starts: false, blocked_by: home/.config/opencode/opencode.json}
  v2: {instructions: [repo/AGENTS.md]}

only-comments:
  files:
    repo/opencode.json: "// nothing yet\n"
    repo/a.md: "Text of repo/a.md\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

not-an-object:
  files:
    repo/opencode.json: '[]'
    repo/AGENTS.md: "Text.\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {instructions: [repo/AGENTS.md]}

broken-link:
  files:
    repo/opencode.json: {link: gone}
    repo/AGENTS.md: "Text.\n"
  v1: {instructions: [repo/AGENTS.md]}
  v2: {instructions: [repo/AGENTS.md]}

dot-opencode-is-a-file:
  files:
    repo/.opencode: "Text.\n"
    repo/AGENTS.md: "Text.\n"
  v1: {starts: false}
  v2: {instructions: [repo/AGENTS.md]}

bom-only:
  files: {repo/opencode.json: "\uFEFF"}
  v1: {}
  v2: {}

utf-16:
  files: {repo/opencode.json: {text: '{}', encoding: utf-16}}
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

lone-comma:
  files: {repo/opencode.json: '{"instructions": [,]}'}
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

unclosed-comment:
  files:
    repo/opencode.json: '{"instructions": ["a.md"]} /* note'
    repo/a.md: "Text.\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

tab-in-string:
  files:
    repo/opencode.json: "{\"instructions\": [\"a.md\"], \"username\": \"a\tb\"}"
    repo/a.md: "Text.\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

no-break-space:
  files:
    repo/opencode.json: "{ \"instructions\": [\"a.md\"]}"
    repo/a.md: "Text.\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

null-values:
  files:
    repo/opencode.json: '{"instructions": ["a.md"], "model": null}'
    repo/a.md: "Text.\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {instructions: [repo/a.md]}

unknown-default-agent:
  files: {repo/opencode.json: '{"default_agent": "nobody"}'}
  v1: {}
  v2: {}

bare-variable:
  env: {N: '3', 'OFF': 'true', MODE: subagent}
  files: {repo/opencode.json: '{"agent": {"a": {"steps": {env:N}, "disable": {env:OFF}}, "b": {"mode": "{env:MODE}"}}}'}
  v1: {agents: {b: {mode: subagent, description: null, prompt: null, permission: {}}}}
  v2: {agents: {b: {mode: subagent, description: null, permissions: [], prompt: null}}}

bare-variable-unset:
  files: {repo/opencode.json: '{"agent": {"a": {"steps": {env:N}}}}'}
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

variable-of-wrong-value:
  env: {MODE: agent}
  files: {repo/opencode.json: '{"agent": {"a": {"mode": "{env:MODE}"}, "b": {"prompt": "B."}}}'}
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {agents: {b: {mode: primary, description: null, permissions: [], prompt: B.}}}

variable-with-quote:
  env: {NAME: a"b}
  files:
    repo/opencode.json: '{"username": "{env:NAME}", "instructions": ["a.md"]}'
    repo/a.md: "Text.\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {instructions: [repo/a.md]}

file-reference-in-block-comment:
  files:
    repo/opencode.json: '{ /* {file:gone.txt} */ "instructions": ["a.md"]}'
    repo/a.md: "Text.\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {instructions: [repo/a.md]}

file-reference-to-home:
  files:
    repo/.opencode/opencode.json: '{"agent": {"a": {"prompt": "{file:~/p.txt} and {file:../q.txt}"}}}'
    home/p.txt: |2
       One "two"
      {env:X}
    repo/q.txt: "Three.\n"
  v1:
    agents:
      a:
        mode: all
        description: null
        prompt: "One \"two\"\n{env:X} and Three."
        permission: {}
  v2:
    agents:
      a:
        mode: primary
        description: null
        permissions: []
        prompt: "One \"two\"\n{env:X} and Three."

mcp-forms:
  files:
    repo/opencode.json: '{"mcp": {"a": {"enabled": false}, "b": {"type": "stdio", "enabled": false}, "servers": {"c": {"type": "local", "command": ["x"], "disabled": true}}}}'
  v1: {}
  v2: {}

mcp-command-as-text:
  files: {repo/opencode.json: '{"mcp": {"a": {"type": "local", "command": "x"}}}'}
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

mcp-environment-number:
  files: {repo/opencode.json: '{"mcp": {"a": {"type": "local", "command": ["x"], "environment": {"PORT": 1}}}}'}
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

share-misspelt:
  files: {repo/opencode.json: '{"share": true}'}
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

plugin-as-text:
  files: {repo/opencode.json: '{"plugin": "x"}'}
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

lsp-without-command:
  files: {repo/opencode.json: '{"lsp": {"typescript": {"enabled": false}}}'}
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2: {}

old-ui-keys:
  files: {repo/opencode.json: '{"theme": 4, "keybinds": [], "tui": null}'}
  v1: {}
  v2: {}

one-bad-rule:
  files:
    repo/opencode.json: '{"permission": {"bash": {"*": "deny", "ls": "yes"}, "edit": "ask"}, "permissions": [{"action": "read"}]}'
    repo/.opencode/agents/a.md: "Text.\n"
  v1: {starts: false, blocked_by: repo/opencode.json}
  v2:
    agents:
      a:
        mode: primary
        description: null
        permissions:
        - {action: shell, resource: '*', effect: deny}
        - {action: edit, resource: '*', effect: ask}
        prompt: Text.
