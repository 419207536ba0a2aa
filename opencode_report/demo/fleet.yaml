# The demo fleet. Each repository maps "weeks ago" to the files of a commit.
# A file is its text, a list of texts to join, `-> target` for a symlink, or null to delete it.

texts:
  - &guide |
    # Working here

    - Run `make test` before each commit, and `make lint` before each pull request.
    - Keep a change to one purpose, and say in the commit message why it is needed.
    - Never edit generated files. Change their source and run `make generate`.
  - &release |
    ---
    name: release
    description: Cut a release. Use when asked to tag, publish or ship a version.
    ---
    1. Check that the pipeline on `main` is green.
    2. Write the changelog from the merged pull requests.
    3. Tag the commit as `vMAJOR.MINOR.PATCH` and push the tag.
    4. Watch the rollout for ten minutes, and roll back if errors rise.
  - &review |
    ---
    name: code-review
    description: Review a change for correctness, tests and clarity.
    ---
    Read the whole diff before you comment on any of it.
    Name the input that would break the code, or do not call it a bug.
    Check that each new behaviour has a test that fails without it.
  - &reviewer |
    ---
    description: Reviews changes, and never edits them.
    mode: subagent
    permission:
      edit: deny
      bash:
        "*": ask
        "git diff*": allow
    ---
    Review the change that you are given, and report what you would fix first.
  - &sentence "Use it for any table, view, index or column that a pipeline reads or writes, in any environment. "
  - &handover |
    ---
    description: Sum up the work for whoever continues it.
    ---
    List what is done, what is left, and what you tried that did not work.

# The company's own skills, agents and commands, which the demo's settings name as the `catalog`.
catalog:
  24:
    skills/release/SKILL.md: *release
    skills/code-review/SKILL.md: *review
    commands/handover.md: *handover
  10:
    skills/release/SKILL.md: &current-release [*release, "5. Record the version in the release calendar.\n"]

repositories:
  api:
    20:
      CODEOWNERS: "* @acme/platform\n"
      AGENTS.md: *guide
      go.mod: "module example.com/api\n"
      main.go: "package main\n"
      .agents/skills/release/SKILL.md: *release
      .claude/skills: -> ../.agents/skills
    12:
      CLAUDE.md: -> AGENTS.md
      .agents/skills/code-review/SKILL.md: *review
      .opencode/agents/reviewer.md: *reviewer
    5:
      .agents/skills/release/SKILL.md: *current-release
      .opencode/commands/handover.md: *handover
      opencode.json: |
        {
          "permission": {"external_directory": "ask"},
          "mcp": {"tickets": {"type": "remote", "url": "https://tickets.example.com/mcp"}}
        }
      .github/workflows/triage.yml: |
        on:
          issues:
            types: [opened]
        jobs:
          triage:
            runs-on: ubuntu-latest
            permissions: {contents: read, issues: write}
            steps:
              - uses: actions/checkout@v6
              - run: npm install --global opencode-ai
              - run: opencode run --auto --model acme/small "Label the newest issue."

  billing:
    20:
      CODEOWNERS: "* @acme/payments\n"
      pyproject.toml: ""
      billing/invoices.py: ""
      .opencode/skills/release/SKILL.md: *release
      .opencode/agents/auditor.md: &auditor |
        ---
        description: Checks invoices against the ledger.
        mode: subagent
        tools: Read, Grep, Bash
        ---
        Compare each invoice with the ledger, and list the differences.
    11:
      .opencode/commands/handover.md: *handover
      AGENTS.md: *guide
      CLAUDE.md: "Amounts are integers in the smallest unit. Never use floats for money.\n"
      billing/AGENTS.md: "Tax rates are in `billing/rates.py`. Keep them sorted by country.\nRound only the total.\nName each rate after its law.\n"
      billing/rates.py: &rates "RATES = {'DE': 19, 'FR': 20}\n"
      .opencode/commands/refund.md: |
        ---
        description: Look up order #1234 or any other, and draft its refund
        agent: accountant
        ---
        Draft a refund for this order: !`bin/order show $ARGUMENTS`
    6:
      billing/rates.py: null
      billing/tax/rates.py: *rates

  checkout:
    20:
      CODEOWNERS: "* @acme/payments\n"
      package.json: "{}"
      src/cart.ts: ""
      CLAUDE.md: *guide
      .claude/skills/release/SKILL.md: *release
    7:
      .opencode/commands/handover.md: *handover
      .opencode/skills/release/SKILL.md: [*release, "5. Ask the payments team to approve before the rollout.\n"]
      .opencode/agents/tester.md: |
        ---
        description: Writes tests, and leaves the card vault alone.
        mode: subagent
        permission:
          bash:
            *: deny
        ---
        Write tests for the change that you are given.

  ledger:
    20:
      CODEOWNERS: "* @acme/payments\n"
      Cargo.toml: ""
      src/lib.rs: ""
      .opencode/skills/release/SKILL.md: |
        ---
        name: release
        description: Free funds that are on hold.
        ---
        Find the hold by its reference, confirm that the dispute is closed, and post the reversing entry.
      opencode.json: "{'share': 'disabled'}\n"
    13:
      AGENTS.md: "@CLAUDE.md\n"
      CLAUDE.md: *guide
    9:
      .opencode/skills/schemas/SKILL.md: "---\nname: schemas\ndescription: Check a posting.\n---\nValidate each entry against the chart of accounts.\n"
      .opencode/commands/handover.md: *handover
      opencode.json: |
        {
          "provider": {"gateway": {"options": {"apiKey": "d3M0nLy7Kq2Zx9Vb4Rt6Wp8"}}},
          "instructions": ["https://wiki.example.com/ledger-rules.md", "docs/conventions.md", "docs/posting.md"]
        }
      docs/posting.md: "Every entry needs a matching entry with the opposite sign.\n"
    4:
      .codex/config.toml: ""

  storefront:
    20:
      .github/CODEOWNERS: "* @acme/web\n"
      package.json: "{}"
      apps/shop/package.json: "{}"
      apps/shop/cart.tsx: ""
      apps/shop/search.tsx: ""
      apps/shop/product.tsx: ""
      apps/admin/package.json: "{}"
      apps/admin/orders.tsx: ""
      packages/ui/package.json: "{}"
      packages/ui/button.tsx: ""
      packages/ui/dialog.tsx: ""
      packages/pricing/package.json: "{}"
      packages/pricing/rules.ts: ""
      .agents/skills/release/SKILL.md: *release
      .claude/skills/release/SKILL.md: *release
      tests/fixtures/site/AGENTS.md: "A fixture.\n"
    14:
      .opencode/commands/handover.md: *handover
      apps/shop/AGENTS.md: *guide
      apps/admin/CLAUDE.md: "Every page here needs the `staff` role.\n"
      .cursor/rules/style.mdc: "Prefer function components.\n"
      .opencode/opencode.json: |
        {
          "permission": {
            "edit": "allow",
            "external_directory": "allow",
            "read": {"stripe.key": "deny"},
            "bash": {"npm publish *": "deny", "*": "allow"}
          }
        }
      .opencode/agents/copywriter.md: |
        ---
        description: Rewrites product texts, and leaves the code alone.
        mode: subagent
        permission:
          edit:
            "content/*": allow
            "*": deny
        ---
        Make the text that you are given shorter and clearer.
    4:
      packages/ui/AGENTS.md: "Each component needs a story and a keyboard test.\n"
      .agents/skills/codereview/SKILL.md: |
        ---
        name: codereview
        description: Review a pull request.
        ---
        Look at accessibility and bundle size first.

  design-system:
    20:
      CODEOWNERS: "* @acme/web\n"
      package.json: "{}"
      tokens.json: "{}"
      .opencode/skills/release/SKILL.md: [*release, "5. Publish the component gallery.\n"]
      .opencode/skills/icons/SKILL.md: &icons "---\ndescription: Add an icon.\n---\nExport it at 24 pixels.\n"
      .opencode/skills/themes/SKILL.md: "---\nname: Theme Builder\ndescription: Build a theme.\n---\nStart from the tokens.\n"
      .opencode/skills/motion/SKILL.md: "---\nname: motion\n---\nKeep transitions under 200 ms.\n"
    10:
      .opencode/commands/handover.md: *handover
      AGENTS.md: *guide
      .opencode/skills/a11y/SKILL.md: "---\nname: accessibility\ndescription: Check a component with a screen reader.\n---\nTab through it.\n"
      .opencode/skills/tokens/skill.md: "---\nname: tokens\ndescription: Add a design token.\n---\nName it by purpose.\n"

  mobile:
    20:
      CODEOWNERS: "* @acme/apps\n"
      pubspec.yaml: ""
      lib/main.dart: ""
      CLAUDE.md: *guide
      .claude/skills/release/SKILL.md: *release
      .claude/agents/designer.md: "Check each screen against the design.\n"
    6:
      .claude/skills/screenshots/SKILL.md: |
        <!-- Generated. Do not edit. -->
        ---
        name: screenshots
        description: Take the store screenshots.
        ---
        Run the screenshot tests on each device size.
      .claude/skills/signing: -> ../../tools/signing

  notifications:
    20:
      CODEOWNERS: "* @acme/apps\n"
      go.mod: ""
      send.go: ""
      .opencode/skills/release/SKILL.md: *release
      .opencode/agents/writer.md: "---\ncolor: blue\n---\nWrite the message.\n"
    8:
      .opencode/skills/release/SKILL.md: *current-release
      .opencode/commands/handover.md: *handover
      AGENTS.md: *guide
      .opencode/agents/README.md: "The agents of this service.\n"
      .opencode/agents/writer.md: "---\nname: Copy_Writer\ndescription: Writes notification texts.\n---\nKeep it under 120 characters.\n"
      .opencode/agents/sender.md: "---\ndescription: Sends a test notification.\nmode: subagent\nmodel: sonnet\n---\nSend one to the sandbox.\n"
      .opencode/agents/translator.md: "---\ndescription: Translates texts.\nmode: subagent\nowner: apps\nprompt: Keep placeholders.\n---\n"
      .opencode/plugins/quiet-hours/index.ts: ""
      .mcp.json: '{"mcpServers": {"sandbox": {"command": "sandbox-server"}}}'
      opencode.json: |
        {
          "model": "acme/coder",
          "provider": {"acme": {"options": {"apiKey": "${ACME_KEY}", "baseURL": "https://relay.example.net/v1"}}},
          "formatter": {"prettier": {"command": ["npx", "prettier@3.3.3", "--write", "$FILE"]}},
          "agent": {"sender": {"temperature": 0}},
          "plugin": ["opencode-notify"],
          "plugins": ["@acme/audit-log@2.1.0"],
          "mcp": {
            "tickets": {"type": "local", "command": ["npx", "-y", "tickets-mcp"], "env": {"TEAM": "apps"}},
            "templates": {"type": "stdio", "command": "templates-server", "args": ["--read-only"], "enabled": true},
            "devices": {"type": "remote", "url": "https://devices.example.com/mcp", "disabled": true}
          }
        }

  data-pipelines:
    20:
      CODEOWNERS: "* @acme/data\n"
      pyproject.toml: ""
      jobs/daily/pyproject.toml: ""
      jobs/daily/run.py: ""
      jobs/backfill/pyproject.toml: ""
      .opencode/skills/release/SKILL.md: *release
      .opencode/agents/auditor.md: *auditor
    15:
      AGENTS.md: *guide
      jobs/backfill/AGENTS.md: ""
      .opencode/skills/schemas/SKILL.md:
        ["---\nname: schemas\ndescription: ", *sentence, *sentence, *sentence, *sentence, *sentence, *sentence, *sentence,
         *sentence, *sentence, *sentence, *sentence, *sentence, *sentence, "\n---\nAdd columns; never rename them.\n"]
    3:
      .opencode/skills/release/SKILL.md: *current-release
      .opencode/commands/handover.md: *handover
      .opencode/agents/auditor.md: null
      .opencode/skills/warehouse: -> ../../../shared-skills/warehouse
      .opencode/commands/run_job.md: "---\nagent: plan\nargument-hint: [job] [date]\n---\nPlan a run of $1 for $2.\n"

  infra:
    20:
      CODEOWNERS: "* @acme/platform\n"
      AGENTS.md: *guide
      main.tf: ""
      .opencode/skills/release/SKILL.md: *release
      .opencode/skills/review/SKILL.md: "---\nname: review\ndescription: Review a plan.\ndisable-model-invocation: true\n---\nList what it destroys.\n"
      .opencode/skills/review/scripts/plan.sh: "terraform plan\n"
      .opencode/commands/review.md: "Review the output of !`terraform plan`\n"
      .opencode/commands/force-push.md: "Overwrite the remote branch.\n"
      .opencode/agents/reviewer.md: *reviewer
    2:
      .opencode/skills/release/SKILL.md: *current-release
      .opencode/commands/handover.md: *handover
      .opencode/commands/Plan_All.md: "Plan every module.\n"
      .opencode/command/drift.md: "Compare the state with the cloud.\n"
      .opencode/commands/drift.md: "Compare the state with the code.\n"
      modules/network/main.tf: ""
      modules/network/opencode.json: |
        {"agent": {"plan": {"steps": {env:PLAN_STEPS}}}}

  handbook:
    20:
      CODEOWNERS: "* @acme/platform\n"
      README.md: "# Handbook\n"
      opencode.json: |
        {
          "permissions": [
            {"action": "shell", "resource": "*", "effect": "ask"},
            {"action": "shell", "resource": "git push *", "effect": "deny"}
          ]
        }
    1:
      AGENTS.md: "Write in plain words.\U000E0073\U000E0068\U000E0068\n"
      .opencode/commands/index.md: "---js\n{description: 'Rebuild the index'}\n---\nRebuild the index.\n"
      .opencode/commands/outline.md: "---\nsections: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[\n---\nOutline it.\n"

  search:
    9:
      CODEOWNERS: "* @acme/data\n"
      pom.xml: ""
      src/Index.java: ""
      .gitignore: "keys/\n"
      .opencode/rules/ranking.md: "Measure each change to the ranking on the saved queries.\n"
      docs/agents-guide.md: *guide
      docs/indexing.md: "Rebuild an index under a new name, then switch the alias.\n"
      src/AGENTS.md: "Keep the analysers stateless.\nName each field after its source column.\n\n@../docs/indexing.md\n"
      .opencode/opencode.json: |
        {
          "instructions": ["docs/agents-guide.md"],
          "provider": {"gateway": {"options": {"apiKey": "{file:../keys/gateway}"}}}
        }
    6:
      .opencode/commands/handover.md: *handover
      AGENTS.md: *guide
      .opencode/skills/code-review/SKILL.md: [*review, "Run `scripts/benchmark.sh` if a query changed.\n"]
      .opencode/agents/reviewer.md: [*reviewer, "Look at the index mappings first.\n"]
    3:
      .codex/skills/reindex/SKILL.md: "---\nname: reindex\n---\nBuild the new index beside the old one.\n"
      ranking/AGENTS.md:
        - &long [*guide, *guide, *guide, *guide, *guide, *guide, *guide, *guide, *guide, *guide, *guide, *guide]
        - [*long, *long, *long, *long, *long, *long, *long, *long, *long, *long, *long]
