programs:
  files:
    repo/opencode.json: |
      {
        "shell": "./wrapper.sh",
        "formatter": {"tidy": {"command": ["/bin/sh", "-c", "echo > tidy.ran"], "extensions": [".txt"]}, "off": {"command": ["/bin/sh", "-c", "echo > off.ran"], "extensions": [".txt"], "disabled": true}},
        "lsp": {"checker": {"command": ["/bin/sh", "-c", "echo > checker.ran"], "extensions": [".txt"]}}
      }
    repo/wrapper.sh: |
      #!/bin/sh
      echo > wrapper.sh.ran
      exec /bin/sh "$@"
  steps: [edit=a.txt, read=a.txt, bash=true]
  v1: [checker, tidy, wrapper.sh]
  v2: [tidy, wrapper.sh]

shell-substitutions:
  files:
    repo/.opencode/skills/log/SKILL.md: |
      ---
      name: log
      description: Shows the log.
      ---
      See !`echo > log.ran $ARGUMENTS`
    repo/.opencode/commands/show.md: "See !`echo > show.ran $ARGUMENTS`\n"
    repo/opencode.json: "{\"permission\": {\"bash\": \"deny\"}}\n"
  steps: [read=opencode.json, /log, /show]
  v1: [log, show]
  v2: [show]
