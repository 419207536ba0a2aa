server-entries:
  files:
    repo/opencode.json: |
      {"mcp": {
        "plain": {"type": "local", "command": ["absent-server"]},
        "env": {"type": "local", "command": ["absent-server"], "env": {"DIR": "docs"}},
        "args": {"type": "local", "command": ["absent-server"], "args": ["x"]},
        "off": {"type": "local", "command": ["absent-server"], "enabled": false},
        "disabled": {"type": "local", "command": ["absent-server"], "disabled": true},
        "not-disabled": {"type": "local", "command": ["absent-server"], "disabled": false},
        "enabled-and-disabled": {"type": "local", "command": ["absent-server"], "enabled": true, "disabled": true},
        "off-not-disabled": {"type": "local", "command": ["absent-server"], "enabled": false, "disabled": false},
        "disable": {"type": "local", "command": ["absent-server"], "disable": true},
        "stdio-on": {"type": "stdio", "command": ["absent-server"], "enabled": true},
        "stdio-off": {"type": "stdio", "command": ["absent-server"], "enabled": false},
        "no-type-on": {"command": ["absent-server"], "enabled": true},
        "text-on": {"type": "local", "command": "absent-server", "enabled": true},
        "number-on": {"type": "local", "command": ["absent-server"], "environment": {"A": 1}, "enabled": true},
        "null-on": {"type": "local", "command": ["absent-server"], "environment": null, "enabled": true},
        "timeout-map": {"type": "local", "command": ["absent-server"], "timeout": {"startup": 9000}},
        "timeout-text-on": {"type": "local", "command": ["absent-server"], "timeout": "9", "enabled": true},
        "disabled-timeout": {"type": "local", "command": ["absent-server"], "disabled": true, "timeout": 9000},
        "codemode-text": {"type": "local", "command": ["absent-server"], "codemode": "no"},
        "extra": {"type": "local", "command": ["absent-server"], "autoApprove": []},
        "switch": {"enabled": true},
        "remote-off": {"type": "remote", "url": "unused", "enabled": false},
        "oauth-true": {"type": "remote", "url": "unused", "oauth": true, "enabled": false},
        "oauth-number": {"type": "remote", "url": "unused", "oauth": {"clientId": 1}, "enabled": false}
      }}
  v1:
    servers:
      plain: true
      env: true
      args: true
      'off': false
      disabled: false
      not-disabled: true
      enabled-and-disabled: true
      off-not-disabled: false
      disable: true
      timeout-map: true
      disabled-timeout: true
      codemode-text: true
      extra: true
      remote-off: false
    plugins: []
  v2:
    servers:
      args: true
      disable: true
      disabled: true
      disabled-timeout: true
      enabled-and-disabled: true
      env: true
      extra: true
      not-disabled: true
      'off': false
      off-not-disabled: false
      plain: true
      remote-off: false
    plugins: []

native-server-entries:
  files:
    repo/opencode.json: |
      {"mcp": {
        "twice": {"type": "local", "command": ["absent-server"], "enabled": false},
        "servers": {
          "plain": {"type": "local", "command": ["absent-server"]},
          "off": {"type": "local", "command": ["absent-server"], "enabled": false},
          "disabled": {"type": "local", "command": ["absent-server"], "disabled": true},
          "stdio": {"type": "stdio", "command": ["absent-server"]},
          "timeout": {"type": "local", "command": ["absent-server"], "timeout": 9000},
          "timeout-on": {"type": "local", "command": ["absent-server"], "timeout": 9000, "enabled": true},
          "timeout-map-on": {"type": "local", "command": ["absent-server"], "timeout": {"startup": 9000}, "enabled": true},
          "both": {"type": "local", "command": ["absent-server"], "enabled": true, "disabled": true},
          "twice": {"type": "local", "command": ["absent-server"]},
          "switch": {"enabled": false}
        }
      }}
  v1: {servers: {twice: false, plain: true, 'off': false, disabled: false, timeout-on: true, both: true}, plugins: []}
  v2:
    servers: {both: false, disabled: false, 'off': true, plain: true, timeout: true, timeout-map-on: true, timeout-on: true, twice: true}
    plugins: []

servers-in-two-configs:
  files:
    repo/opencode.json: |
      {"mcp": {
        "switched-off": {"type": "local", "command": ["absent-server"]},
        "switched-on": {"type": "local", "command": ["absent-server"], "enabled": false},
        "stays-off": {"type": "local", "command": ["absent-server"], "enabled": false},
        "broken-over": {"type": "local", "command": ["absent-server"]},
        "broken-off": {"type": "local", "command": ["absent-server"]}
      }}
    repo/.opencode/opencode.json: |
      {"mcp": {
        "switched-off": {"enabled": false},
        "switched-on": {"enabled": true},
        "stays-off": {"type": "local", "command": ["absent-server"]},
        "broken-over": {"type": "stdio", "command": ["absent-server"], "enabled": true},
        "broken-off": {"type": "stdio", "command": ["absent-server"], "enabled": false}
      }}
  v1: {servers: {switched-off: false, switched-on: true, stays-off: false, broken-over: true, broken-off: false}, plugins: []}
  v2: {servers: {broken-off: true, broken-over: true, stays-off: true, switched-off: true, switched-on: false}, plugins: []}

servers-of-other-tools:
  files:
    repo/opencode.json: |
      {"mcp": {

      },
      "mcpServers": {"a": {"type": "local", "command": ["absent-server"]}},
      "servers": {"b": {"type": "local", "command": ["absent-server"]}}}
    repo/.mcp.json: "{\"mcpServers\": {\"notes\": {\"command\": \"absent-server\"}}}\n"
    repo/mcp.json: "{\"mcpServers\": {\"notes\": {\"command\": \"absent-server\"}}}\n"
    repo/.opencode/mcp.json: |
      {"mcp": {
        "c": {"type": "local", "command": ["absent-server"]}
      }}
  v1: {servers: {}, plugins: []}
  v2: {servers: {}, plugins: []}

invalid-server:
  files:
    repo/opencode.json: |
      {"mcp": {
        "plain": {"type": "local", "command": ["absent-server"]},
        "stdio": {"type": "stdio", "command": ["absent-server"]}
      }}
  v1: {starts: false}
  v2: {servers: {plain: true}, plugins: []}

timeout-for-all-servers:
  files:
    repo/opencode.json: |
      {"mcp": {
        "plain": {"type": "local", "command": ["absent-server"]},
        "timeout": 9000
      }}
  v1: {starts: false}
  v2: {servers: {plain: true}, plugins: []}

nested-foreign-section:
  files:
    repo/opencode.json: |
      {"mcp": {
        "mcpServers": {"notes": {"type": "local", "command": ["absent-server"]}}
      }}
  v1: {starts: false}
  v2: {servers: {}, plugins: []}

discovered-plugins:
  files:
    repo/.opencode/plugins/flat.js: "export default {id: \"0\", setup() {}}\n"
    repo/.opencode/plugin/single.ts: "export default {id: \"1\", setup() {}}\n"
    repo/.opencode/plugins/module.mjs: "export default {id: \"2\", setup() {}}\n"
    repo/.opencode/plugins/sub/index.js: "export default {id: \"3\", setup() {}}\n"
    repo/.opencode/plugins/subm/index.mjs: "export default {id: \"4\", setup() {}}\n"
    repo/.opencode/plugins/srv/server.ts: "export default {id: \"5\", setup() {}}\n"
    repo/.opencode/plugins/lib/util.js: "export default {id: \"6\", setup() {}}\n"
    repo/.opencode/plugins/exported/package.json: '{"name": "exported", "exports": "./main.js"}'
    repo/.opencode/plugins/exported/main.js: "export default {id: \"e\", setup() {}}\n"
    repo/.opencode/plugins/main-only/package.json: '{"name": "main-only", "main": "main.js"}'
    repo/.opencode/plugins/main-only/main.js: "export default {id: \"m\", setup() {}}\n"
  v1: {servers: {}, plugins: [flat, single]}
  v2: {servers: {}, plugins: [exported, flat, single, srv, sub, subm]}

listed-plugins:
  files:
    repo/opencode.json: |
      {
       "plugin": [
        "./kit/file.js",
        "./kit/folder",
        "./kit/empty",
        "./kit/gone.js",
        [
         "./kit/pair",
         {}
        ],
        "./.opencode/plugins/flat.js"
       ],
       "plugins": [
        "./kit/native",
        {
         "package": "./kit/record"
        }
       ]
      }
    repo/.opencode/opencode.json: "{\"plugin\": [\"./.opencode/extra/doubled\", \"./extra/near\"]}\n"
    repo/kit/empty/notes.txt: ''
    repo/kit/file.js: "export default {id: \"0\", setup() {}}\n"
    repo/kit/folder/index.js: "export default {id: \"1\", setup() {}}\n"
    repo/kit/pair/index.ts: "export default {id: \"2\", setup() {}}\n"
    repo/kit/native/index.js: "export default {id: \"3\", setup() {}}\n"
    repo/kit/record/server.js: "export default {id: \"4\", setup() {}}\n"
    repo/.opencode/plugins/flat.js: "export default {id: \"5\", setup() {}}\n"
    repo/.opencode/extra/doubled/index.js: "export default {id: \"6\", setup() {}}\n"
    repo/.opencode/extra/near/index.mjs: "export default {id: \"7\", setup() {}}\n"
  v1: {servers: {}, plugins: [file, flat, folder, near, pair]}
  v2: {servers: {}, plugins: [flat, folder, native, near, pair, record]}

policies-remove-servers:
  files:
    repo/opencode.json: |
      {
        "mcp": {"a": {"type": "local", "command": ["absent-server"]}, "b": {"type": "local", "command": ["absent-server"]}, "c": {"type": "local", "command": ["absent-server"]}},
        "policies": [{"action": "mcp.use", "resource": "a", "effect": "deny"}, {"action": "integration.use", "resource": "mcp:b", "effect": "deny"}]
      }
  v1: {servers: {a: true, b: true, c: true}, plugins: []}
  v2: {servers: {c: true}, plugins: []}

selector-removes-servers:
  files:
    repo/opencode.json: "{\"mcp\": {\"a\": {\"type\": \"local\", \"command\": [\"absent-server\"]}}, \"plugins\": [\"-opencode.config.mcp\"]}\n"
  v1: {servers: {a: true}, plugins: []}
  v2: {servers: {}, plugins: []}

plugin-exports:
  files:
    repo/.opencode/plugins/named.ts: "export const Guard = async () => ({})\n"
    repo/.opencode/plugins/function.ts: "export default async function () { return {} }\n"
    repo/.opencode/plugins/server.ts: "export default {id: 'server', server: async () => ({})}\n"
    repo/.opencode/plugins/setup.ts: "export default {id: 'setup', setup() {}}\n"
    repo/.opencode/plugins/both.ts: |
      const plugin = {id: 'both', server: async () => ({}), setup() {}}
      export {plugin as default}
    repo/.opencode/plugins/forwarded.ts: "export {default} from '../lib/forwarded.ts'\n"
    repo/.opencode/lib/forwarded.ts: "export default {id: 'forwarded', setup() {}}\n"
  v1: {servers: {}, plugins: [both, forwarded, function, named, server, setup]}
  v2: {servers: {}, plugins: [both, forwarded, setup]}
