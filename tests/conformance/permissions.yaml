stock:
  files: {repo/.env: x, repo/.env.example: x, repo/svc/.env.local: x, repo/a.txt: x, home/shelf/a.txt: x}
  calls:
    build: [bash=git status, edit=b.txt, read=.env, read=.env.example, read=svc/.env.local, 'read={root}/home/shelf/a.txt', 'edit={root}/home/shelf/b.txt', task=general]
    plan: [bash=git status, edit=b.txt, edit=.opencode/plans/p.md, 'edit={root}/home/.opencode/plan/p.md', task=general, task=explore]
    explore: [bash=git status, edit=b.txt, read=.env, 'read={root}/home/shelf/a.txt']
    general: [bash=git status, edit=b.txt]
  rules_of: [build, plan, general, explore, compaction, title, summary]
  v1:
    may:
      build:
        bash=git status: allow
        edit=b.txt: allow
        read=.env: ask
        read=.env.example: allow
        read=svc/.env.local: ask
        read={root}/home/shelf/a.txt: ask
        edit={root}/home/shelf/b.txt: ask
        task=general: allow
      plan:
        bash=git status: allow
        edit=b.txt: deny
        edit=.opencode/plans/p.md: allow
        edit={root}/home/.opencode/plan/p.md: deny
        task=general: deny
        task=explore: allow
      explore: {bash=git status: allow, edit=b.txt: deny, read=.env: allow, 'read={root}/home/shelf/a.txt': ask}
      general: {bash=git status: allow, edit=b.txt: allow}
    rules:
      build: ['* * allow', doom_loop * ask, external_directory * ask, question * deny, plan_enter * deny, plan_exit * deny, read * allow, read *.env ask, read *.env.* ask, read *.env.example allow, question
          * allow, plan_enter * allow]
      plan: ['* * allow', doom_loop * ask, external_directory * ask, question * deny, plan_enter * deny, plan_exit * deny, read * allow, read *.env ask, read *.env.* ask, read *.env.example allow, question
          * allow, plan_exit * allow, task general deny, edit * deny, edit .opencode/plans/*.md allow]
      general: ['* * allow', doom_loop * ask, external_directory * ask, question * deny, plan_enter * deny, plan_exit * deny, read * allow, read *.env ask, read *.env.* ask, read *.env.example allow, todowrite
          * deny]
      explore: ['* * allow', doom_loop * ask, external_directory * ask, question * deny, plan_enter * deny, plan_exit * deny, read * allow, read *.env ask, read *.env.* ask, read *.env.example allow, '*
          * deny', grep * allow, glob * allow, list * allow, bash * allow, webfetch * allow, websearch * allow, read * allow, external_directory * ask]
      compaction: ['* * allow', doom_loop * ask, external_directory * ask, question * deny, plan_enter * deny, plan_exit * deny, read * allow, read *.env ask, read *.env.* ask, read *.env.example allow,
        '* * deny']
      title: ['* * allow', doom_loop * ask, external_directory * ask, question * deny, plan_enter * deny, plan_exit * deny, read * allow, read *.env ask, read *.env.* ask, read *.env.example allow, '* *
          deny']
      summary: ['* * allow', doom_loop * ask, external_directory * ask, question * deny, plan_enter * deny, plan_exit * deny, read * allow, read *.env ask, read *.env.* ask, read *.env.example allow, '*
          * deny']
  v2:
    may:
      build:
        bash=git status: allow
        edit=b.txt: allow
        read=.env: ask
        read=.env.example: allow
        read=svc/.env.local: ask
        read={root}/home/shelf/a.txt: allow
        edit={root}/home/shelf/b.txt: allow
        task=general: allow
      plan:
        bash=git status: allow
        edit=b.txt: deny
        edit=.opencode/plans/p.md: deny
        edit={root}/home/.opencode/plan/p.md: allow
        task=general: allow
        task=explore: allow
      explore: {bash=git status: allow, edit=b.txt: deny, read=.env: ask, 'read={root}/home/shelf/a.txt': allow}
      general: {bash=git status: allow, edit=b.txt: allow}
    rules:
      build: ['* * allow', read *.env ask, read *.env.* ask, read *.env.example allow, question * allow, browser * deny, skill browser deny]
      plan: ['* * allow', read *.env ask, read *.env.* ask, read *.env.example allow, question * allow, edit * deny, edit ~/.opencode/plan/* allow, browser * deny, skill browser deny]
      general: ['* * allow', read *.env ask, read *.env.* ask, read *.env.example allow, question * deny, subagent * deny, browser * deny, skill browser deny]
      explore: ['* * allow', read *.env ask, read *.env.* ask, read *.env.example allow, '* * deny', shell * allow, grep * allow, glob * allow, webfetch * allow, websearch * allow, read * allow, read *.env
          ask, read *.env.* ask, read *.env.example allow, subagent * deny, external_directory * allow, browser * deny, skill browser deny]
      compaction: ['* * allow', read *.env ask, read *.env.* ask, read *.env.example allow, browser * deny, skill browser deny]
      title: ['* * allow', read *.env ask, read *.env.* ask, read *.env.example allow, '* * deny', browser * deny, skill browser deny]
      summary: ['* * allow', read *.env ask, read *.env.* ask, read *.env.example allow, '* * deny', browser * deny, skill browser deny]

shell:
  files:
    repo/opencode.json: "{\"permission\": {\"bash\": {\"*\": \"ask\", \"echo *\": \"allow\", \"git status\": \"allow\", \"git log*\": \"allow\", \"git tag *\": \"deny\", \"git branch:*\": \"deny\", \"git\
      \ ?iff\": \"deny\", \"echo [ab]\": \"deny\", \"echo a/b\": \"deny\", \"echo * | git *\": \"deny\", \"echo one && echo two\": \"deny\", \"echo * > *\": \"deny\", \"cd *\": \"deny\", \"GIT show\": \"\
      deny\"}}}\n"
  calls:
    build: [bash=echo, bash=echo hi, bash=echoes, bash=git status, bash=git status -s, bash=git logs, bash=git tag, bash=git branch -a, bash=git diff, bash=echo a, 'bash=echo [ab]', bash=echo a\b, bash=echo
        hi | git status, bash=echo one && echo two, bash=echo hi && git tag, bash=echo hi; git show, bash=echo $(git tag), bash=echo "$(git tag)", bash=echo `git tag`, bash=echo '$(git tag)', bash=echo
        'a && git tag', bash=echo hi > out.txt, bash=git status 2>&1, bash=cd . && git status, bash=cd ., bash=A=1 git tag, bash=(git tag), bash=if git status; then git tag; fi, bash=for a in b; do echo
        hi; done, 'bash=echo hi # ; git tag', bash=git  tag, bash=echo hi & git tag, bash=export A=1, bash=A=1, bash=git status && echo hi > out.txt, bash=! git tag, 'bash={ git tag; }', bash=git status
        && git status 2>&1, bash=git status | echo hi > out.txt, bash=git status; echo hi > out.txt, bash=echo hi > out.txt && git status, bash=git status && echo hi > out.txt && git status]
  v1:
    may:
      build:
        bash=echo: allow
        bash=echo hi: allow
        bash=echoes: ask
        bash=git status: allow
        bash=git status -s: ask
        bash=git logs: allow
        bash=git tag: deny
        bash=git branch -a: ask
        bash=git diff: deny
        bash=echo a: allow
        bash=echo [ab]: deny
        bash=echo a\b: deny
        bash=echo hi | git status: allow
        bash=echo one && echo two: allow
        bash=echo hi && git tag: deny
        bash=echo hi; git show: ask
        bash=echo $(git tag): deny
        bash=echo "$(git tag)": deny
        bash=echo `git tag`: deny
        bash=echo '$(git tag)': allow
        bash=echo 'a && git tag': allow
        bash=echo hi > out.txt: deny
        bash=git status 2>&1: ask
        bash=cd . && git status: allow
        bash=cd .: allow
        bash=A=1 git tag: ask
        bash=(git tag): deny
        bash=if git status; then git tag; fi: deny
        bash=for a in b; do echo hi; done: allow
        'bash=echo hi # ; git tag': allow
        bash=git  tag: ask
        bash=echo hi & git tag: deny
        bash=export A=1: allow
        bash=A=1: allow
        bash=git status && echo hi > out.txt: allow
        bash=! git tag: deny
        bash={ git tag; }: deny
        bash=git status && git status 2>&1: allow
        bash=git status | echo hi > out.txt: allow
        bash=git status; echo hi > out.txt: deny
        bash=echo hi > out.txt && git status: deny
        bash=git status && echo hi > out.txt && git status: allow
    rules: {}
  v2:
    may:
      build:
        bash=echo: allow
        bash=echo hi: allow
        bash=echoes: ask
        bash=git status: allow
        bash=git status -s: ask
        bash=git logs: allow
        bash=git tag: deny
        bash=git branch -a: ask
        bash=git diff: deny
        bash=echo a: allow
        bash=echo [ab]: deny
        bash=echo a\b: deny
        bash=echo hi | git status: allow
        bash=echo one && echo two: allow
        bash=echo hi && git tag: deny
        bash=echo hi; git show: ask
        bash=echo $(git tag): deny
        bash=echo "$(git tag)": deny
        bash=echo `git tag`: deny
        bash=echo '$(git tag)': allow
        bash=echo 'a && git tag': allow
        bash=echo hi > out.txt: deny
        bash=git status 2>&1: ask
        bash=cd . && git status: allow
        bash=cd .: allow
        bash=A=1 git tag: ask
        bash=(git tag): deny
        bash=if git status; then git tag; fi: deny
        bash=for a in b; do echo hi; done: allow
        'bash=echo hi # ; git tag': allow
        bash=git  tag: ask
        bash=echo hi & git tag: deny
        bash=export A=1: allow
        bash=A=1: allow
        bash=git status && echo hi > out.txt: deny
        bash=! git tag: deny
        bash={ git tag; }: deny
        bash=git status && git status 2>&1: ask
        bash=git status | echo hi > out.txt: deny
        bash=git status; echo hi > out.txt: deny
        bash=echo hi > out.txt && git status: deny
        bash=git status && echo hi > out.txt && git status: deny
    rules: {}

paths:
  files:
    repo/opencode.json: |
      {"permission": {"external_directory": {"~/shelf/**": "allow", "~/attic/*": "allow", "$HOME/vault/*": "deny"},
        "edit": {"~/shelf/**": "deny", "./dot/*": "deny", "/rooted/*": "deny", "docs/": "deny", "lib": "deny", "**/*.lock": "deny", "*.{a,b}": "deny", "../*attic/*": "deny"},
        "read": {"private.txt": "deny", "~/shelf/a.txt": "deny", "../home/shelf/b.txt": "deny"}}}
    repo/private.txt: x
    repo/svc/private.txt: x
    home/shelf/a.txt: x
    home/shelf/b.txt: x
    home/vault/a.txt: x
  calls:
    build: ['edit={root}/home/shelf/c.txt', 'read={root}/home/shelf/a.txt', 'read={root}/home/shelf/b.txt', 'read={root}/home/vault/a.txt', edit=dot/a, edit=./dot/a, edit=rooted/a, edit=docs/a, edit=lib/a,
      edit=a.lock, edit=svc/a.lock, edit=x.a, read=private.txt, read=./private.txt, read=svc/private.txt, 'read={root}/repo/private.txt', 'edit={root}/home/attic/a.txt']
  v1:
    may:
      build:
        edit={root}/home/shelf/c.txt: allow
        read={root}/home/shelf/a.txt: allow
        read={root}/home/shelf/b.txt: deny
        read={root}/home/vault/a.txt: deny
        edit=dot/a: allow
        edit=./dot/a: allow
        edit=rooted/a: allow
        edit=docs/a: allow
        edit=lib/a: allow
        edit=a.lock: allow
        edit=svc/a.lock: deny
        edit=x.a: allow
        read=private.txt: deny
        read=./private.txt: deny
        read=svc/private.txt: allow
        read={root}/repo/private.txt: deny
        edit={root}/home/attic/a.txt: deny
    rules: {}
  v2:
    may:
      build:
        edit={root}/home/shelf/c.txt: deny
        read={root}/home/shelf/a.txt: deny
        read={root}/home/shelf/b.txt: allow
        read={root}/home/vault/a.txt: deny
        edit=dot/a: allow
        edit=./dot/a: allow
        edit=rooted/a: allow
        edit=docs/a: allow
        edit=lib/a: allow
        edit=a.lock: allow
        edit=svc/a.lock: deny
        edit=x.a: allow
        read=private.txt: deny
        read=./private.txt: deny
        read=svc/private.txt: allow
        read={root}/repo/private.txt: deny
        edit={root}/home/attic/a.txt: allow
    rules: {}

subfolder:
  start: repo/svc
  files:
    repo/opencode.json: "{\"permission\": {\"read\": {\"private.txt\": \"deny\", \"svc/other.txt\": \"deny\"}}}\n"
    repo/private.txt: x
    repo/svc/private.txt: x
    repo/svc/other.txt: x
  calls: {build: [read=private.txt, read=../private.txt, read=other.txt]}
  v1: {may: {build: {read=private.txt: allow, read=../private.txt: deny, read=other.txt: deny}}, rules: {}}
  v2: {may: {build: {read=private.txt: deny, read=../private.txt: allow, read=other.txt: allow}}, rules: {}}

no-git:
  git: []
  files:
    repo/opencode.json: "{\"permission\": {\"read\": {\"private.txt\": \"deny\", \"*/other.txt\": \"deny\"}}}\n"
    repo/private.txt: x
    repo/other.txt: x
  calls: {build: [read=private.txt, read=other.txt]}
  v1: {may: {build: {read=private.txt: allow, read=other.txt: deny}}, rules: {}}
  v2: {may: {build: {read=private.txt: deny, read=other.txt: allow}}, rules: {}}

names:
  files:
    repo/.opencode/agents/write.md: |
      ---
      permission: {write: deny}
      ---
      x
    repo/.opencode/agents/patch.md: |
      ---
      permission: {patch: deny, apply_patch: deny, multiedit: deny}
      ---
      x
    repo/.opencode/agents/shell.md: |
      ---
      permission: {shell: deny, subagent: deny}
      ---
      x
    repo/.opencode/agents/capital.md: |
      ---
      permission: {Bash: deny, Edit: deny}
      ---
      x
    repo/.opencode/agents/switch.md: |
      ---
      tools: {write: false, edit: true, bash: false}
      ---
      x
    repo/.opencode/agents/switch-last.md: |
      ---
      tools: {edit: true, write: false}
      ---
      x
    repo/.opencode/agents/switch-patch.md: |
      ---
      tools: {apply_patch: false}
      ---
      x
    repo/.opencode/agents/both.md: |
      ---
      tools: {bash: false, write: false}
      permission: {'*': allow, bash: {'git status': allow}}
      ---
      x
    repo/.opencode/agents/star-last.md: |
      ---
      permission: {bash: deny, edit: deny, '*': allow}
      ---
      x
    repo/.opencode/agents/write-after.md: |
      ---
      permission: {edit: deny, write: allow}
      ---
      x
    repo/.opencode/agents/wild.md: |
      ---
      permission: {'ba*': deny, 'e?it': ask, '7': deny}
      ---
      x
    repo/.opencode/agents/bare.md: |
      ---
      permission: deny
      ---
      x
    repo/.opencode/agents/native.md: |
      ---
      permissions: [{action: bash, resource: '*', effect: deny}, {action: write, resource: '*', effect: deny}, {action: task, resource: '*', effect: deny}]
      ---
      x
    repo/.opencode/agents/native-ok.md: |
      ---
      permissions: [{action: shell, resource: '*', effect: deny}, {action: edit, resource: '*', effect: ask}]
      ---
      x
  calls:
    write: [bash=git status, edit=a.txt]
    patch: [bash=git status, edit=a.txt]
    shell: [bash=git status, task=explore]
    capital: [bash=git status, edit=a.txt]
    switch: [bash=git status, edit=a.txt]
    switch-last: [bash=git status, edit=a.txt]
    switch-patch: [bash=git status, edit=a.txt]
    both: [bash=git status, bash=git log, edit=a.txt]
    star-last: [bash=git status, edit=a.txt]
    write-after: [bash=git status, edit=a.txt]
    wild: [bash=git status, edit=a.txt]
    bare: [bash=git status, edit=a.txt]
    native: [bash=git status, edit=a.txt, task=explore]
    native-ok: [bash=git status, edit=a.txt]
  rules_of: [both, wild, switch]
  v1:
    may:
      write: {bash=git status: allow, edit=a.txt: allow}
      patch: {bash=git status: allow, edit=a.txt: allow}
      shell: {bash=git status: allow, task=explore: allow}
      capital: {bash=git status: allow, edit=a.txt: allow}
      switch: {bash=git status: deny, edit=a.txt: allow}
      switch-last: {bash=git status: allow, edit=a.txt: deny}
      switch-patch: {bash=git status: allow, edit=a.txt: allow}
      both: {bash=git status: allow, bash=git log: allow, edit=a.txt: allow}
      star-last: {bash=git status: allow, edit=a.txt: allow}
      write-after: {bash=git status: allow, edit=a.txt: deny}
      wild: {bash=git status: deny, edit=a.txt: ask}
      bare: {bash=git status: deny, edit=a.txt: deny}
      native: {bash=git status: allow, edit=a.txt: allow, task=explore: allow}
      native-ok: {bash=git status: allow, edit=a.txt: allow}
    rules:
      both: ['* * allow', doom_loop * ask, external_directory * ask, question * deny, plan_enter * deny, plan_exit * deny, read * allow, read *.env ask, read *.env.* ask, read *.env.example allow, bash
          git status allow, edit * deny, '* * allow']
      wild: ['* * allow', doom_loop * ask, external_directory * ask, question * deny, plan_enter * deny, plan_exit * deny, read * allow, read *.env ask, read *.env.* ask, read *.env.example allow, 7 * deny,
        ba* * deny, 'e?it * ask']
      switch: ['* * allow', doom_loop * ask, external_directory * ask, question * deny, plan_enter * deny, plan_exit * deny, read * allow, read *.env ask, read *.env.* ask, read *.env.example allow, edit
          * allow, bash * deny]
  v2:
    may:
      write: {bash=git status: allow, edit=a.txt: deny}
      patch: {bash=git status: allow, edit=a.txt: deny}
      shell: {bash=git status: deny, task=explore: deny}
      capital: {bash=git status: allow, edit=a.txt: allow}
      switch: {bash=git status: deny, edit=a.txt: allow}
      switch-last: {bash=git status: allow, edit=a.txt: deny}
      switch-patch: {bash=git status: allow, edit=a.txt: deny}
      both: {bash=git status: allow, bash=git log: allow, edit=a.txt: allow}
      star-last: {bash=git status: allow, edit=a.txt: allow}
      write-after: {bash=git status: allow, edit=a.txt: allow}
      wild: {bash=git status: allow, edit=a.txt: ask}
      bare: {bash=git status: deny, edit=a.txt: deny}
      native: {bash=git status: allow, edit=a.txt: allow, task=explore: allow}
      native-ok: {bash=git status: deny, edit=a.txt: ask}
    rules:
      both: ['* * allow', read *.env ask, read *.env.* ask, read *.env.example allow, shell git status allow, edit * deny, '* * allow', browser * deny, skill browser deny]
      wild: ['* * allow', read *.env ask, read *.env.* ask, read *.env.example allow, 7 * deny, ba* * deny, 'e?it * ask', browser * deny, skill browser deny]
      switch: ['* * allow', read *.env ask, read *.env.* ask, read *.env.example allow, edit * allow, shell * deny, browser * deny, skill browser deny]

layers:
  files:
    home/.config/opencode/opencode.json: "{\"permission\": {\"bash\": {\"git tag *\": \"deny\", \"git log\": \"deny\"}, \"glob\": \"deny\"}, \"agent\": {\"helper\": {\"permission\": {\"bash\": {\"git diff\"\
      : \"deny\"}}}}}\n"
    repo/opencode.json: |
      {"tools": {"write": false, "edit": true, "glob": true}, "permission": {"edit": "allow", "bash": {"*": "ask", "git log": "allow"}},
       "agent": {"helper": {"permission": {"bash": {"git status": "allow"}, "read": "deny"}}, "explore": {"tools": {"bash": false}}},
       "mode": {"moded": {"permission": {"edit": "deny"}}}}
    repo/.opencode/opencode.json: "{\"permission\": {\"read\": {\"a.txt\": \"deny\"}}}\n"
    repo/.opencode/agents/helper.md: |
      ---
      permission:
        read: {b.txt: ask}
        bash: {'*': allow}
      ---
      x
    repo/a.txt: x
    repo/b.txt: x
    repo/c.txt: x
  calls:
    build: [bash=git tag, bash=git log, read=a.txt]
    plan: [edit=d.txt]
    explore: [edit=d.txt, bash=git log]
    helper: [bash=git diff, bash=git tag, read=a.txt, read=b.txt, read=c.txt]
    moded: [edit=d.txt]
  rules_of: [helper, explore]
  v1:
    may:
      build: {bash=git tag: ask, bash=git log: ask, read=a.txt: deny}
      plan: {edit=d.txt: allow}
      explore: {edit=d.txt: allow, bash=git log: deny}
      helper: {bash=git diff: allow, bash=git tag: allow, read=a.txt: deny, read=b.txt: ask, read=c.txt: allow}
      moded: {edit=d.txt: deny}
    rules:
      helper: ['* * allow', doom_loop * ask, external_directory * ask, question * deny, plan_enter * deny, plan_exit * deny, read * allow, read *.env ask, read *.env.* ask, read *.env.example allow, edit
          * allow, glob * deny, bash git tag * deny, bash git log allow, bash * ask, read a.txt deny, bash git diff deny, bash git status allow, bash * allow, read b.txt ask]
      explore: ['* * allow', doom_loop * ask, external_directory * ask, question * deny, plan_enter * deny, plan_exit * deny, read * allow, read *.env ask, read *.env.* ask, read *.env.example allow, '*
          * deny', grep * allow, glob * allow, list * allow, bash * allow, webfetch * allow, websearch * allow, read * allow, external_directory * ask, edit * allow, glob * deny, bash git tag * deny, bash
          git log allow, bash * ask, read a.txt deny, bash * deny]
  v2:
    may:
      build: {bash=git tag: ask, bash=git log: allow, read=a.txt: deny}
      plan: {edit=d.txt: allow}
      explore: {edit=d.txt: allow, bash=git log: deny}
      helper: {bash=git diff: allow, bash=git tag: allow, read=a.txt: deny, read=b.txt: ask, read=c.txt: deny}
      moded: {edit=d.txt: deny}
    rules:
      helper: ['* * allow', read *.env ask, read *.env.* ask, read *.env.example allow, shell git tag * deny, shell git log deny, glob * deny, edit * deny, edit * allow, glob * allow, edit * allow, shell
          * ask, shell git log allow, read a.txt deny, shell git diff deny, shell git status allow, read * deny, read b.txt ask, shell * allow, browser * deny, skill browser deny]
      explore: ['* * allow', read *.env ask, read *.env.* ask, read *.env.example allow, '* * deny', shell * allow, grep * allow, glob * allow, webfetch * allow, websearch * allow, read * allow, read *.env
          ask, read *.env.* ask, read *.env.example allow, subagent * deny, external_directory * allow, shell git tag * deny, shell git log deny, glob * deny, edit * deny, edit * allow, glob * allow, edit
          * allow, shell * ask, shell git log allow, read a.txt deny, shell * deny, browser * deny, skill browser deny]

top-level-forms:
  env: {OPENCODE_PERMISSION: '{"glob": "deny", "bash": {"git diff": "allow"}}'}
  files:
    repo/opencode.json: "{\"tools\": {\"bash\": false, \"write\": false, \"edit\": true, \"patch\": false, \"skill\": false}, \"permission\": {\"*\": \"ask\", \"bash\": {\"git log\": \"allow\", \"12\":\
      \ \"deny\"}}}\n"
    repo/.opencode/opencode.json: "{\"permission\": \"allow\"}\n"
    repo/.opencode/agents/plan.md: |
      ---
      name: planner
      ---
      x
  calls: {build: [bash=git diff, bash=git log, bash=git tag, edit=a.txt]}
  rules_of: [build]
  v1:
    may: {build: {bash=git diff: allow, bash=git log: allow, bash=git tag: allow, edit=a.txt: allow}}
    rules:
      build: ['* * allow', doom_loop * ask, external_directory * ask, question * deny, plan_enter * deny, plan_exit * deny, read * allow, read *.env ask, read *.env.* ask, read *.env.example allow, question
          * allow, plan_enter * allow, bash 12 deny, bash git log allow, bash git diff allow, edit * deny, skill * deny, '* * allow', glob * deny]
  v2:
    may: {build: {bash=git diff: allow, bash=git log: allow, bash=git tag: allow, edit=a.txt: allow}}
    rules:
      build: ['* * allow', read *.env ask, read *.env.* ask, read *.env.example allow, question * allow, shell * deny, edit * deny, edit * allow, edit * deny, skill * deny, '* * ask', shell 12 deny, shell
          git log allow, '* * allow', browser * deny, skill browser deny]

skills:
  files:
    repo/opencode.json: "{\"permission\": {\"skill\": {\"*\": \"deny\", \"ti*\": \"allow\"}, \"task\": {\"explore\": \"deny\"}}}\n"
    repo/.opencode/skills/tidy/SKILL.md: |
      ---
      name: tidy
      description: d
      ---
      x
    repo/.opencode/skills/ship/SKILL.md: |
      ---
      name: ship
      description: d
      ---
      x
  calls: {build: [skill=tidy, skill=ship, task=explore, task=general]}
  v1: {may: {build: {skill=tidy: allow, skill=ship: deny, task=explore: deny, task=general: allow}}, rules: {}}
  v2: {may: {build: {skill=tidy: allow, skill=ship: deny, task=explore: deny, task=general: allow}}, rules: {}}

managed-rules:
  files:
    etc/opencode/opencode.json: "{\"permission\": {\"bash\": {\"git tag *\": \"deny\", \"git log *\": \"deny\"}, \"edit\": \"deny\"}, \"agent\": {\"pinned\": {\"permission\": {\"bash\": {\"git tag *\":\
      \ \"deny\"}}}}}\n"
    repo/opencode.json: "{\"permission\": {\"bash\": {\"git tag *\": \"ask\", \"*\": \"allow\"}, \"edit\": {\"*.md\": \"allow\"}}}\n"
    repo/.opencode/agents/free.md: |
      ---
      mode: primary
      permission:
        bash: allow
      ---
      Text.
    repo/.opencode/agents/pinned.md: |
      ---
      mode: primary
      permission:
        bash:
          '*': allow
      ---
      Text.
  calls: {build: [bash=git tag, bash=git log, edit=a.md], free: [bash=git log], pinned: [bash=git tag, bash=git log]}
  v1:
    may:
      build: {bash=git tag: allow, bash=git log: deny, edit=a.md: deny}
      free: {bash=git log: allow}
      pinned: {bash=git tag: deny, bash=git log: allow}
    rules: {}
  v2:
    may:
      build: {bash=git tag: deny, bash=git log: deny, edit=a.md: deny}
      free: {bash=git log: allow}
      pinned: {bash=git tag: deny, bash=git log: allow}
    rules: {}

managed-key-before-wildcard-tool:
  files:
    etc/opencode/opencode.json: "{\"permission\": {\"bash\": {\"git tag *\": \"deny\"}, \"*sh*\": {\"git log *\": \"deny\"}}}\n"
    repo/opencode.json: "{\"permission\": {\"bash\": \"ask\", \"*\": \"allow\"}}\n"
  calls: {build: [bash=git tag, bash=git log]}
  v1: {may: {build: {bash=git tag: allow, bash=git log: deny}}, rules: {}}
  v2: {may: {build: {bash=git tag: deny, bash=git log: deny}}, rules: {}}

managed-policies:
  files:
    etc/opencode/opencode.json: "{\"policies\": [{\"action\": \"tool.use\", \"resource\": \"shell:git tag *\", \"effect\": \"deny\"}]}\n"
    repo/opencode.json: "{\"plugins\": [\"-opencode.config.policy\"], \"policies\": [{\"action\": \"tool.use\", \"resource\": \"*\", \"effect\": \"allow\"}], \"agent\": {\"build\": {\"permission\": {\"\
      bash\": \"allow\"}}}}\n"
  calls: {build: [bash=git tag, bash=git log]}
  v1: {may: {build: {bash=git tag: allow, bash=git log: allow}}, rules: {}}
  v2: {may: {build: {bash=git tag: deny, bash=git log: allow}}, rules: {}}

map-replaces-global-action:
  files:
    home/.config/opencode/opencode.json: "{\"permission\": {\"bash\": \"ask\"}}\n"
    repo/opencode.json: "{\"permission\": {\"bash\": {\"git tag *\": \"deny\"}}}\n"
  calls: {build: [bash=git tag, bash=git log]}
  v1: {may: {build: {bash=git tag: deny, bash=git log: allow}}, rules: {}}
  v2: {may: {build: {bash=git tag: deny, bash=git log: ask}}, rules: {}}

wildcard-key-keeps-global-action:
  files:
    home/.config/opencode/opencode.json: "{\"permission\": {\"bash\": \"ask\", \"edit\": \"ask\"}}\n"
    repo/opencode.json: "{\"permission\": {\"*sh*\": {\"git tag *\": \"deny\"}, \"edit*\": {\"*.pem\": \"deny\"}}}\n"
  calls:
    build: [bash=git tag, bash=git log, edit=a.pem, edit=a.md, bash=CI=1 git tag, bash=git  tag, bash=git tag>/dev/null, bash=sh -c 'git tag', bash=export A=1; git tag, bash=(git tag)]
  v1:
    may:
      build:
        bash=git tag: deny
        bash=git log: ask
        edit=a.pem: deny
        edit=a.md: ask
        bash=CI=1 git tag: ask
        bash=git  tag: ask
        bash=git tag>/dev/null: ask
        bash=sh -c 'git tag': ask
        bash=export A=1; git tag: deny
        bash=(git tag): deny
    rules: {}
  v2:
    may:
      build:
        bash=git tag: deny
        bash=git log: ask
        edit=a.pem: deny
        edit=a.md: ask
        bash=CI=1 git tag: ask
        bash=git  tag: ask
        bash=git tag>/dev/null: ask
        bash=sh -c 'git tag': ask
        bash=export A=1; git tag: deny
        bash=(git tag): deny
    rules: {}

policies-deny:
  files:
    repo/opencode.json: |
      {
        "permission": {"bash": {"echo asked *": "ask"}},
        "agent": {"free": {"permission": {"bash": "allow"}}},
        "policies": [
          {"action": "tool.use", "resource": "shell:echo no *", "effect": "deny"},
          {"action": "tool.use", "resource": "bash:echo legacy", "effect": "deny"},
          {"action": "tool.use", "resource": "*private*", "effect": "deny"},
          {"action": "tool.use", "resource": "read:docs/*", "effect": "deny"},
          {"action": "tool.use", "resource": "subagent:explore", "effect": "deny"},
          {"action": "tool.use", "resource": "shell:echo asked *", "effect": "allow"}
        ]
      }
    repo/docs/a.md: "Text.\n"
    repo/private.md: "Text.\n"
  calls:
    build: [bash=echo no, bash=echo yes && echo no 1, bash=echo legacy, bash=echo asked, bash=echo private, read=private.md, read=docs/a.md, edit=docs/b.md, task=explore]
    free: [bash=echo no 1, bash=echo yes]
  v1:
    may:
      build:
        bash=echo no: allow
        bash=echo yes && echo no 1: allow
        bash=echo legacy: allow
        bash=echo asked: ask
        bash=echo private: allow
        read=private.md: allow
        read=docs/a.md: allow
        edit=docs/b.md: allow
        task=explore: allow
      free: {bash=echo no 1: allow, bash=echo yes: allow}
    rules: {}
  v2:
    may:
      build:
        bash=echo no: deny
        bash=echo yes && echo no 1: deny
        bash=echo legacy: allow
        bash=echo asked: ask
        bash=echo private: deny
        read=private.md: deny
        read=docs/a.md: deny
        edit=docs/b.md: allow
        task=explore: deny
      free: {bash=echo no 1: deny, bash=echo yes: allow}
    rules: {}

policies-exceptions:
  files:
    repo/opencode.json: |
      {
        "permission": {"bash": {"echo asked *": "ask", "echo no *": "deny"}},
        "policies": [
          {"action": "tool.use", "resource": "shell:*", "effect": "deny"},
          {"action": "tool.use", "resource": "shell:echo *", "effect": "allow"},
          {"action": "tool.use", "resource": "shell:echo late", "effect": "deny"}
        ]
      }
  calls: {build: [bash=true, bash=echo yes, bash=echo asked, bash=echo no, bash=echo late, edit=a.md]}
  v1:
    may:
      build:
        bash=true: allow
        bash=echo yes: allow
        bash=echo asked: ask
        bash=echo no: deny
        bash=echo late: allow
        edit=a.md: allow
    rules: {}
  v2:
    may:
      build:
        bash=true: deny
        bash=echo yes: allow
        bash=echo asked: ask
        bash=echo no: deny
        bash=echo late: deny
        edit=a.md: allow
    rules: {}

policies-outer-config-wins:
  files:
    home/.config/opencode/opencode.json: |
      {
        "policies": [
          {"action": "tool.use", "resource": "shell:echo a", "effect": "deny"},
          {"action": "tool.use", "resource": "shell:echo b", "effect": "allow"}
        ]
      }
    repo/opencode.json: |
      {
        "policies": [
          {"action": "tool.use", "resource": "shell:echo a", "effect": "allow"},
          {"action": "tool.use", "resource": "shell:echo b", "effect": "deny"},
          {"action": "tool.use", "resource": "shell:echo c", "effect": "deny"},
          {"action": "tool.use", "resource": "shell:echo g", "effect": "ask"}
        ]
      }
    repo/.opencode/opencode.json: |
      {
        "policies": [
          {"action": "tool.use", "resource": "shell:echo c", "effect": "allow"},
          {"action": "tool.use", "resource": "shell:echo d", "effect": "deny"}
        ]
      }
  calls: {build: [bash=echo a, bash=echo b, bash=echo c, bash=echo d, bash=echo g]}
  v1:
    may: {build: {bash=echo a: allow, bash=echo b: allow, bash=echo c: allow, bash=echo d: allow, bash=echo g: allow}}
    rules: {}
  v2:
    may: {build: {bash=echo a: deny, bash=echo b: allow, bash=echo c: deny, bash=echo d: deny, bash=echo g: allow}}
    rules: {}

selector-removes-rules:
  files:
    repo/opencode.json: |
      {
        "permission": {"bash": "deny"},
        "plugins": ["-opencode.config.agent"],
        "policies": [{"action": "tool.use", "resource": "shell:echo no", "effect": "deny"}]
      }
  calls: {build: [bash=echo yes, bash=echo no], plan: [edit=a.md]}
  rules_of: [build]
  v1:
    may: {build: {bash=echo yes: deny, bash=echo no: deny}, plan: {edit=a.md: deny}}
    rules:
      build: ['* * allow', doom_loop * ask, external_directory * ask, question * deny, plan_enter * deny, plan_exit * deny, read * allow, read *.env ask, read *.env.* ask, read *.env.example allow, question
          * allow, plan_enter * allow, bash * deny]
  v2:
    may: {build: {bash=echo yes: allow, bash=echo no: deny}, plan: {edit=a.md: deny}}
    rules:
      build: ['* * allow', read *.env ask, read *.env.* ask, read *.env.example allow, question * allow, browser * deny, skill browser deny]

selector-wildcard:
  files:
    repo/opencode.json: |
      {
        "permission": {"bash": {"echo *": "deny"}},
        "plugins": ["-opencode.config.*", "opencode.config.provider"],
        "policies": [{"action": "tool.use", "resource": "shell:echo no", "effect": "deny"}]
      }
  calls: {build: [bash=echo yes, bash=echo no]}
  v1: {may: {build: {bash=echo yes: deny, bash=echo no: deny}}, rules: {}}
  v2: {may: {build: {bash=echo yes: allow, bash=echo no: deny}}, rules: {}}

selector-restored:
  files:
    repo/opencode.json: "{\"permission\": {\"bash\": \"deny\"}, \"plugins\": [\"-opencode.config.agent\"]}\n"
    repo/.opencode/opencode.json: "{\"plugins\": [\"opencode.config.*\"]}\n"
  calls: {build: [bash=echo yes]}
  v1: {may: {build: {bash=echo yes: deny}}, rules: {}}
  v2: {may: {build: {bash=echo yes: deny}}, rules: {}}

selector-removes-tool:
  files:
    repo/opencode.json: "{\"plugins\": [\"-opencode.tool.shell\", \"-opencode.tool.read\"]}\n"
    repo/a.md: "Text.\n"
  calls: {build: [bash=echo yes, read=a.md, edit=b.md]}
  v1: {may: {build: {bash=echo yes: allow, read=a.md: allow, edit=b.md: allow}}, rules: {}}
  v2: {may: {build: {bash=echo yes: deny, read=a.md: deny, edit=b.md: allow}}, rules: {}}

selector-removes-plan-rules:
  files:
    repo/opencode.json: "{\"plugins\": [\"-opencode.plan\"], \"agent\": {\"plan\": {\"description\": \"Plans.\"}}}\n"
  calls: {plan: [edit=a.md]}
  v1: {may: {plan: {edit=a.md: deny}}, rules: {}}
  v2: {may: {plan: {edit=a.md: allow}}, rules: {}}

selector-removes-built-in-agents:
  files:
    repo/opencode.json: "{\"plugins\": [\"-opencode.agent\"], \"agent\": {\"explore\": {\"description\": \"Explores.\"}}}\n"
    repo/.env: "A=1\n"
  calls: {explore: [edit=a.md, read=.env]}
  rules_of: [explore]
  v1:
    may: {explore: {edit=a.md: deny, read=.env: allow}}
    rules:
      explore: ['* * allow', doom_loop * ask, external_directory * ask, question * deny, plan_enter * deny, plan_exit * deny, read * allow, read *.env ask, read *.env.* ask, read *.env.example allow, '*
          * deny', grep * allow, glob * allow, list * allow, bash * allow, webfetch * allow, websearch * allow, read * allow, external_directory * ask]
  v2:
    may: {explore: {edit=a.md: allow, read=.env: ask}}
    rules: {explore: ['* * allow', read *.env ask, read *.env.* ask, read *.env.example allow, browser * deny, skill browser deny]}

references-open-directories:
  files:
    repo/opencode.json: "{\"references\": {\"notes\": {\"path\": \"~/notes\"}, \"sibling\": \"../sibling\", \"not valid\": \"../other\"}}\n"
    repo/.opencode/opencode.json: "{\"reference\": {\"legacy\": \"../../legacy\"}}\n"
    home/notes/a.md: "Text.\n"
    home/a.md: "Text.\n"
    sibling/a.md: "Text.\n"
    other/a.md: "Text.\n"
    legacy/a.md: "Text.\n"
  calls:
    build: ['read={root}/home/notes/a.md', 'edit={root}/home/notes/b.md', 'read={root}/home/a.md', read=../sibling/a.md, read=../other/a.md, read=../legacy/a.md]
    explore: [read=../sibling/a.md]
  v1:
    may:
      build:
        read={root}/home/notes/a.md: allow
        edit={root}/home/notes/b.md: allow
        read={root}/home/a.md: ask
        read=../sibling/a.md: allow
        read=../other/a.md: ask
        read=../legacy/a.md: allow
      explore: {read=../sibling/a.md: allow}
    rules: {}
  v2:
    may:
      build:
        read={root}/home/notes/a.md: allow
        edit={root}/home/notes/b.md: allow
        read={root}/home/a.md: allow
        read=../sibling/a.md: allow
        read=../other/a.md: allow
        read=../legacy/a.md: allow
      explore: {read=../sibling/a.md: allow}
    rules: {}

references-lose-to-rules:
  files:
    repo/opencode.json: "{\"references\": {\"sibling\": \"../sibling\"}, \"permission\": {\"external_directory\": \"deny\"}}\n"
    sibling/a.md: "Text.\n"
  calls: {build: [read=../sibling/a.md]}
  v1: {may: {build: {read=../sibling/a.md: deny}}, rules: {}}
  v2: {may: {build: {read=../sibling/a.md: deny}}, rules: {}}

policies-do-not-expand-home:
  files:
    repo/opencode.json: "{\"policies\": [{\"action\": \"tool.use\", \"resource\": \"read:~/*\", \"effect\": \"deny\"}]}\n"
    home/a.md: "Text.\n"
  calls: {build: ['read={root}/home/a.md']}
  v1: {may: {build: {'read={root}/home/a.md': ask}}, rules: {}}
  v2: {may: {build: {'read={root}/home/a.md': allow}}, rules: {}}

mcp-names-are-sanitized:
  files:
    repo/server.sh: |
      while read -r line; do
        id=${line##*\"id\":}; id=${id%%[!0-9]*}
        case $line in
          *'"initialize"'*) result='{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"db","version":"1"}}' ;;
          *tools/list*) result='{"tools":[{"name":"query","inputSchema":{"type":"object"}},{"name":"drop","inputSchema":{"type":"object"}}]}' ;;
          *tools/call*) result='{"content":[{"type":"text","text":"done"}]}' ;;
          *) continue ;;
        esac
        printf '{"jsonrpc":"2.0","id":%s,"result":%s}\n' "$id" "$result"
      done
    repo/opencode.json: |
      {
        "mcp": {"servers": {"acme.db": {"type": "local", "command": ["/bin/sh", "server.sh"], "codemode": false, "protocol": "legacy"}}},
        "permission": {"acme.db_*": "deny", "acme_db_drop": "deny"}
      }
  calls: {build: [bash=true, acme_db_drop, acme_db_query]}
  v1: {may: {build: {bash=true: allow, acme_db_drop: deny, acme_db_query: allow}}, rules: {}}
  v2: {may: {build: {bash=true: allow, acme_db_drop: deny, acme_db_query: allow}}, rules: {}}
