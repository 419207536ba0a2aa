# What each version has in an empty repository. A case lists only what differs from this.
v1:
  skills: {customize-opencode: {path: <built-in>}}
  agents: &agents {build: {}, plan: {}, general: {}, explore: {}, compaction: {}, title: {}, summary: {}}
  commands: {init: {source: built-in}, review: {source: built-in}}
v2:
  skills: {opencode: {path: <built-in>}, report: {path: <built-in>}, browser: {path: <built-in>}}
  agents: *agents
  commands: {init: {source: built-in}, review: {source: built-in}, goal: {source: built-in}}
