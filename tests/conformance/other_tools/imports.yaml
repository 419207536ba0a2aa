depth:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @d/1.md
    repo/d/1.md: |
      Text of repo/d/1.md
      @2.md
    repo/d/2.md: |
      Text of repo/d/2.md
      @3.md
    repo/d/3.md: |
      Text of repo/d/3.md
      @4.md
    repo/d/4.md: |
      Text of repo/d/4.md
      @5.md
    repo/d/5.md: |
      Text of repo/d/5.md
      @6.md
    repo/d/6.md: |
      Text of repo/d/6.md
      @7.md
    repo/d/7.md: |
      Text of repo/d/7.md
      @8.md
    repo/d/8.md: |
      Text of repo/d/8.md
      @9.md
    repo/d/9.md: |
      Text of repo/d/9.md
      @10.md
    repo/d/10.md: |
      Text of repo/d/10.md
      @11.md
    repo/d/11.md: |
      Text of repo/d/11.md
      @12.md
    repo/d/12.md: |
      Text of repo/d/12.md
      @13.md
  claude: {instructions: [repo/CLAUDE.md, repo/d/1.md, repo/d/2.md, repo/d/3.md, repo/d/4.md]}
  codex: {}
  copilot:
    instructions: [repo/CLAUDE.md, repo/d/1.md, repo/d/2.md, repo/d/3.md, repo/d/4.md, repo/d/5.md, repo/d/6.md, repo/d/7.md, repo/d/8.md]

forms:
  files:
    repo/d/line.md: "Text of repo/d/line.md\n"
    repo/d/dot.md: "Text of repo/d/dot.md\n"
    repo/d/inline.md: "Text of repo/d/inline.md\n"
    repo/d/stop.md: "Text of repo/d/stop.md\n"
    repo/d/comma.md: "Text of repo/d/comma.md\n"
    repo/d/parens.md: "Text of repo/d/parens.md\n"
    repo/d/list.md: "Text of repo/d/list.md\n"
    repo/d/bold.md: "Text of repo/d/bold.md\n"
    repo/d/span.md: "Text of repo/d/span.md\n"
    repo/d/span-spaced.md: "Text of repo/d/span-spaced.md\n"
    repo/d/fence.md: "Text of repo/d/fence.md\n"
    repo/d/tildes.md: "Text of repo/d/tildes.md\n"
    repo/d/indented.md: "Text of repo/d/indented.md\n"
    repo/d/comment.md: "Text of repo/d/comment.md\n"
    repo/d/quote.md: "Text of repo/d/quote.md\n"
    repo/d/heading.md: "Text of repo/d/heading.md\n"
    repo/d/mail.md: "Text of repo/d/mail.md\n"
    repo/d/fragment.md: "Text of repo/d/fragment.md\n"
    repo/d/link.md: "Text of repo/d/link.md\n"
    repo/d/link-text.md: "Text of repo/d/link-text.md\n"
    repo/d/quoted.md: "Text of repo/d/quoted.md\n"
    repo/d/colon.md: "Text of repo/d/colon.md\n"
    repo/d/table.md: "Text of repo/d/table.md\n"
    repo/CLAUDE.md: |+
      Text of repo/CLAUDE.md

      Form line

      @d/line.md

      Form dot

      @./d/dot.md

      Form inline

      See @d/inline.md for more.

      Form stop

      See @d/stop.md.

      Form comma

      See @d/comma.md, then go.

      Form parens

      (@d/parens.md)

      Form list

      - @d/list.md

      Form bold

      **@d/bold.md**

      Form span

      `@d/span.md`

      Form span-spaced

      `see @d/span-spaced.md here`

      Form fence

      ```
      @d/fence.md
      ```

      Form tildes

      ~~~
      @d/tildes.md
      ~~~

      Form indented

          @d/indented.md

      Form comment

      <!-- @d/comment.md -->

      Form quote

      > @d/quote.md

      Form heading

      # @d/heading.md

      Form mail

      me@d/mail.md

      Form fragment

      @d/fragment.md#part

      Form link

      [guide](d/link.md)

      Form link-text

      [@d/link-text.md](x)

      Form quoted

      "@d/quoted.md"

      Form colon

      Read:@d/colon.md

      Form table

      | a |
      |---|
      | @d/table.md |

  claude:
    instructions: [repo/CLAUDE.md, repo/d/bold.md, repo/d/comma.md, repo/d/dot.md, repo/d/fragment.md, repo/d/heading.md, repo/d/inline.md, repo/d/line.md, repo/d/link-text.md, repo/d/list.md, repo/d/quote.md,
      repo/d/stop.md, repo/d/table.md]
  codex: {}
  copilot:
    instructions: [repo/CLAUDE.md, repo/d/colon.md, repo/d/comma.md, repo/d/comment.md, repo/d/dot.md, repo/d/heading.md, repo/d/indented.md, repo/d/inline.md, repo/d/line.md, repo/d/list.md, repo/d/parens.md,
      repo/d/quote.md, repo/d/quoted.md, repo/d/stop.md, repo/d/table.md]

targets:
  files:
    repo/d/a.txt: "Text of repo/d/a.txt\n"
    repo/d/b.json: "Text of repo/d/b.json\n"
    repo/d/c.py: "Text of repo/d/c.py\n"
    repo/d/Makefile: "Text of repo/d/Makefile\n"
    repo/d/e.png: "Text of repo/d/e.png\n"
    repo/d/f.mdc: "Text of repo/d/f.mdc\n"
    repo/d/dir/x.md: "Text of repo/d/dir/x.md\n"
    other/out.md: "Text of other/out.md\n"
    repo/.hidden/h.md: "Text of repo/.hidden/h.md\n"
    repo/d/real.md: "Text of repo/d/real.md\n"
    repo/root.md: "Text of repo/root.md\n"
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @gone.md
      @d/a.txt
      @d/b.json
      @d/c.py
      @d/Makefile
      @d/e.png
      @d/f.mdc
      @d/dir
      @d/*.md
      @../other/out.md
      @.hidden/h.md
      @d/link.md
      @d/empty.md
      @/root.md
      @d/loop.md
      @d/with\_x
      @d/scoped.md
      @d/two\ words.md
    repo/d/two words.md: "Text of repo/d/two words.md\n"
    repo/d/link.md: {link: real.md}
    repo/d/empty.md: ''
    repo/d/loop.md: |
      Text of repo/d/loop.md
      @../CLAUDE.md
      @loop.md
      @root.md
    repo/d/scoped.md: |
      ---
      paths: "*.py"
      ---
      Text of repo/d/scoped.md
  claude:
    instructions: [repo/.hidden/h.md, repo/CLAUDE.md, repo/d/Makefile, repo/d/a.txt, repo/d/b.json, repo/d/c.py, repo/d/loop.md, repo/d/real.md, repo/d/scoped.md, repo/d/two words.md]
  codex: {}
  copilot:
    instructions: [repo/.hidden/h.md, repo/CLAUDE.md, repo/d/Makefile, repo/d/a.txt, repo/d/b.json, repo/d/c.py, repo/d/e.png, repo/d/f.mdc, repo/d/loop.md, repo/d/real.md, repo/d/scoped.md]

from-each-file:
  files:
    repo/d/agents.md: "Text of repo/d/agents.md\n"
    repo/d/gemini.md: "Text of repo/d/gemini.md\n"
    repo/d/copilot.md: "Text of repo/d/copilot.md\n"
    repo/d/rule.md: "Text of repo/d/rule.md\n"
    repo/d/scoped.md: "Text of repo/d/scoped.md\n"
    repo/d/github.md: "Text of repo/d/github.md\n"
    repo/AGENTS.md: |
      Text of repo/AGENTS.md
      @d/agents.md
    repo/GEMINI.md: |
      Text of repo/GEMINI.md
      @d/gemini.md
    repo/.github/copilot-instructions.md: |
      Text of repo/.github/copilot-instructions.md
      @../d/copilot.md
    repo/.claude/rules/r.md: |
      Text of repo/.claude/rules/r.md
      @../../d/rule.md
    repo/.claude/rules/s.md: |
      ---
      paths: "*.py"
      ---
      Text of repo/.claude/rules/s.md
      @../../d/scoped.md
    repo/.github/instructions/i.instructions.md: |
      Text of repo/.github/instructions/i.instructions.md
      @../../d/github.md
  claude: {instructions: [repo/.claude/rules/r.md, repo/AGENTS.md, repo/d/agents.md, repo/d/rule.md, repo/d/scoped.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot:
    instructions: [repo/.claude/rules/r.md, repo/.github/copilot-instructions.md, repo/.github/instructions/i.instructions.md, repo/AGENTS.md, repo/GEMINI.md, repo/d/agents.md, repo/d/copilot.md]

from-dot-claude:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/d/local.md: "Text of repo/d/local.md\n"
    repo/d/up.md: "Text of repo/d/up.md\n"
    repo/d/rooted.md: "Text of repo/d/rooted.md\n"
    repo/.claude/CLAUDE.md: |
      Text of repo/.claude/CLAUDE.md
      @../d/up.md
      @d/rooted.md
      @AGENTS.md
    repo/CLAUDE.local.md: |
      Text of repo/CLAUDE.local.md
      @d/local.md
  claude: {instructions: [repo/.claude/CLAUDE.md, repo/CLAUDE.local.md, repo/d/local.md, repo/d/up.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md]}

from-subfolder:
  files:
    repo/AGENTS.md: "Text of repo/AGENTS.md\n"
    repo/a/in.md: "Text of repo/a/in.md\n"
    repo/d/up.md: "Text of repo/d/up.md\n"
    repo/a/own.md: "Text of repo/a/own.md\n"
    repo/CLAUDE.md: |
      @AGENTS.md
      @a/in.md
    repo/a/CLAUDE.md: |
      Text of repo/a/CLAUDE.md
      @../d/up.md
      @own.md
  start: repo/a
  claude: {instructions: [repo/CLAUDE.md, repo/a/CLAUDE.md, repo/a/in.md, repo/a/own.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/CLAUDE.md, repo/a/CLAUDE.md, repo/a/in.md, repo/a/own.md, repo/d/up.md]}

agents-from-subfolder:
  files:
    repo/a/in.md: "Text of repo/a/in.md\n"
    repo/d/up.md: "Text of repo/d/up.md\n"
    repo/AGENTS.md: |
      Text of repo/AGENTS.md
      @d/up.md
      @a/in.md
  start: repo/a
  claude: {instructions: [repo/AGENTS.md, repo/a/in.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/AGENTS.md, repo/a/in.md, repo/d/up.md]}

ends:
  files:
    repo/d/paren.md: "Text of repo/d/paren.md\n"
    repo/d/semicolon.md: "Text of repo/d/semicolon.md\n"
    repo/d/colon.md: "Text of repo/d/colon.md\n"
    repo/d/bang.md: "Text of repo/d/bang.md\n"
    repo/d/ask.md: "Text of repo/d/ask.md\n"
    repo/d/dots.md: "Text of repo/d/dots.md\n"
    repo/d/quote.md: "Text of repo/d/quote.md\n"
    repo/d/owner.md: "Text of repo/d/owner.md\n"
    repo/d/bracket.md: "Text of repo/d/bracket.md\n"
    repo/d/star.md: "Text of repo/d/star.md\n"
    repo/d/angle.md: "Text of repo/d/angle.md\n"
    repo/d/html.md: "Text of repo/d/html.md\n"
    repo/d/double.md: "Text of repo/d/double.md\n"
    repo/d/listed-fence.md: "Text of repo/d/listed-fence.md\n"
    repo/d/slash.md: "Text of repo/d/slash.md\n"
    repo/d/dash.md: "Text of repo/d/dash.md\n"
    repo/d/after-code.md: "Text of repo/d/after-code.md\n"
    repo/d/header.md: "Text of repo/d/header.md\n"
    repo/d/x.yaml: "Text of repo/d/x.yaml\n"
    repo/d/x.toml: "Text of repo/d/x.toml\n"
    repo/d/x.ts: "Text of repo/d/x.ts\n"
    repo/d/x.sh: "Text of repo/d/x.sh\n"
    repo/d/x.rst: "Text of repo/d/x.rst\n"
    repo/d/x.mdx: "Text of repo/d/x.mdx\n"
    repo/d/x.unknown: "Text of repo/d/x.unknown\n"
    repo/CLAUDE.md: |
      ---
      see: see @d/header.md
      ---
      Text of repo/CLAUDE.md

      Form paren

      (see @d/paren.md)

      Form semicolon

      @d/semicolon.md; go

      Form colon

      @d/colon.md: go

      Form bang

      @d/bang.md!

      Form ask

      @d/ask.md?

      Form dots

      @d/dots.md...

      Form quote

      see @d/quote.md"

      Form owner

      @d/owner.md's

      Form bracket

      [see @d/bracket.md]

      Form star

      *see @d/star.md*

      Form angle

      <@d/angle.md>

      Form html

      <div>
      @d/html.md
      </div>

      Form double

      `` @d/double.md ``

      Form listed-fence

      - x

        ```
        @d/listed-fence.md
        ```

      Form slash

      x/@d/slash.md

      Form dash

      x-@d/dash.md

      Form after-code

      `x`@d/after-code.md

      @d/x.yaml
      @d/x.toml
      @d/x.ts
      @d/x.sh
      @d/x.rst
      @d/x.mdx
      @d/x.unknown
  claude:
    instructions: [repo/CLAUDE.md, repo/d/after-code.md, repo/d/ask.md, repo/d/bang.md, repo/d/bracket.md, repo/d/colon.md, repo/d/dots.md, repo/d/paren.md, repo/d/semicolon.md, repo/d/star.md, repo/d/x.rst,
      repo/d/x.sh, repo/d/x.toml, repo/d/x.ts, repo/d/x.yaml]
  codex: {}
  copilot:
    instructions: [repo/CLAUDE.md, repo/d/after-code.md, repo/d/angle.md, repo/d/ask.md, repo/d/bang.md, repo/d/bracket.md, repo/d/colon.md, repo/d/dots.md, repo/d/header.md, repo/d/html.md, repo/d/owner.md,
      repo/d/paren.md, repo/d/quote.md, repo/d/semicolon.md, repo/d/slash.md, repo/d/x.mdx, repo/d/x.rst, repo/d/x.sh, repo/d/x.toml, repo/d/x.ts, repo/d/x.unknown, repo/d/x.yaml]

many:
  files:
    repo/a/01.md: "Text of repo/a/01.md\n"
    repo/a/02.md: "Text of repo/a/02.md\n"
    repo/a/03.md: "Text of repo/a/03.md\n"
    repo/a/04.md: "Text of repo/a/04.md\n"
    repo/a/05.md: "Text of repo/a/05.md\n"
    repo/a/06.md: "Text of repo/a/06.md\n"
    repo/a/07.md: "Text of repo/a/07.md\n"
    repo/a/08.md: "Text of repo/a/08.md\n"
    repo/a/09.md: "Text of repo/a/09.md\n"
    repo/a/10.md: "Text of repo/a/10.md\n"
    repo/a/11.md: "Text of repo/a/11.md\n"
    repo/a/12.md: "Text of repo/a/12.md\n"
    repo/a/13.md: "Text of repo/a/13.md\n"
    repo/a/14.md: "Text of repo/a/14.md\n"
    repo/a/15.md: "Text of repo/a/15.md\n"
    repo/a/16.md: "Text of repo/a/16.md\n"
    repo/a/17.md: "Text of repo/a/17.md\n"
    repo/a/18.md: "Text of repo/a/18.md\n"
    repo/a/19.md: "Text of repo/a/19.md\n"
    repo/a/20.md: "Text of repo/a/20.md\n"
    repo/a/21.md: "Text of repo/a/21.md\n"
    repo/a/22.md: "Text of repo/a/22.md\n"
    repo/a/23.md: "Text of repo/a/23.md\n"
    repo/a/24.md: "Text of repo/a/24.md\n"
    repo/a/25.md: "Text of repo/a/25.md\n"
    repo/a/26.md: "Text of repo/a/26.md\n"
    repo/a/27.md: "Text of repo/a/27.md\n"
    repo/a/28.md: "Text of repo/a/28.md\n"
    repo/a/29.md: "Text of repo/a/29.md\n"
    repo/a/30.md: "Text of repo/a/30.md\n"
    repo/a/31.md: "Text of repo/a/31.md\n"
    repo/a/32.md: "Text of repo/a/32.md\n"
    repo/a/33.md: "Text of repo/a/33.md\n"
    repo/a/34.md: "Text of repo/a/34.md\n"
    repo/a/35.md: "Text of repo/a/35.md\n"
    repo/a/36.md: "Text of repo/a/36.md\n"
    repo/a/37.md: "Text of repo/a/37.md\n"
    repo/a/38.md: "Text of repo/a/38.md\n"
    repo/a/39.md: "Text of repo/a/39.md\n"
    repo/a/40.md: "Text of repo/a/40.md\n"
    repo/a/41.md: "Text of repo/a/41.md\n"
    repo/a/42.md: "Text of repo/a/42.md\n"
    repo/a/43.md: "Text of repo/a/43.md\n"
    repo/a/44.md: "Text of repo/a/44.md\n"
    repo/a/45.md: "Text of repo/a/45.md\n"
    repo/a/46.md: "Text of repo/a/46.md\n"
    repo/a/47.md: "Text of repo/a/47.md\n"
    repo/a/48.md: "Text of repo/a/48.md\n"
    repo/a/49.md: "Text of repo/a/49.md\n"
    repo/a/50.md: "Text of repo/a/50.md\n"
    repo/a/51.md: "Text of repo/a/51.md\n"
    repo/a/52.md: "Text of repo/a/52.md\n"
    repo/a/53.md: "Text of repo/a/53.md\n"
    repo/a/54.md: "Text of repo/a/54.md\n"
    repo/a/55.md: "Text of repo/a/55.md\n"
    repo/a/56.md: "Text of repo/a/56.md\n"
    repo/a/57.md: "Text of repo/a/57.md\n"
    repo/a/58.md: "Text of repo/a/58.md\n"
    repo/a/59.md: "Text of repo/a/59.md\n"
    repo/a/60.md: "Text of repo/a/60.md\n"
    repo/a/61.md: "Text of repo/a/61.md\n"
    repo/a/62.md: "Text of repo/a/62.md\n"
    repo/a/63.md: "Text of repo/a/63.md\n"
    repo/a/64.md: "Text of repo/a/64.md\n"
    repo/a/65.md: "Text of repo/a/65.md\n"
    repo/a/66.md: "Text of repo/a/66.md\n"
    repo/a/67.md: "Text of repo/a/67.md\n"
    repo/a/68.md: "Text of repo/a/68.md\n"
    repo/a/69.md: "Text of repo/a/69.md\n"
    repo/a/70.md: "Text of repo/a/70.md\n"
    repo/a/late.md: "Text of repo/a/late.md\n"
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @a/01.md
      @a/02.md
      @a/03.md
      @a/04.md
      @a/05.md
      @a/06.md
      @a/07.md
      @a/08.md
      @a/09.md
      @a/10.md
      @a/11.md
      @a/12.md
      @a/13.md
      @a/14.md
      @a/15.md
      @a/16.md
      @a/17.md
      @a/18.md
      @a/19.md
      @a/20.md
      @a/21.md
      @a/22.md
      @a/23.md
      @a/24.md
      @a/25.md
      @a/26.md
      @a/27.md
      @a/28.md
      @a/29.md
      @a/30.md
      @a/31.md
      @a/32.md
      @a/33.md
      @a/34.md
      @a/35.md
      @a/36.md
      @a/37.md
      @a/38.md
      @a/39.md
      @a/40.md
      @a/41.md
      @a/42.md
      @a/43.md
      @a/44.md
      @a/45.md
      @a/46.md
      @a/47.md
      @a/48.md
      @a/49.md
      @a/50.md
      @a/51.md
      @a/52.md
      @a/53.md
      @a/54.md
      @a/55.md
      @a/56.md
      @a/57.md
      @a/58.md
      @a/59.md
      @a/60.md
      @a/61.md
      @a/62.md
      @a/63.md
      @a/64.md
      @a/65.md
      @a/66.md
      @a/67.md
      @a/68.md
      @a/69.md
      @a/70.md
    repo/a/AGENTS.md: |
      Text of repo/a/AGENTS.md
      @late.md
  start: repo/a
  claude:
    instructions: [repo/CLAUDE.md, repo/a/01.md, repo/a/02.md, repo/a/03.md, repo/a/04.md, repo/a/05.md, repo/a/06.md, repo/a/07.md, repo/a/08.md, repo/a/09.md, repo/a/10.md, repo/a/11.md, repo/a/12.md,
      repo/a/13.md, repo/a/14.md, repo/a/15.md, repo/a/16.md, repo/a/17.md, repo/a/18.md, repo/a/19.md, repo/a/20.md, repo/a/21.md, repo/a/22.md, repo/a/23.md, repo/a/24.md, repo/a/25.md, repo/a/26.md,
      repo/a/27.md, repo/a/28.md, repo/a/29.md, repo/a/30.md, repo/a/31.md, repo/a/32.md, repo/a/33.md, repo/a/34.md, repo/a/35.md, repo/a/36.md, repo/a/37.md, repo/a/38.md, repo/a/39.md, repo/a/40.md,
      repo/a/41.md, repo/a/42.md, repo/a/43.md, repo/a/44.md, repo/a/45.md, repo/a/46.md, repo/a/47.md, repo/a/48.md, repo/a/49.md, repo/a/50.md, repo/a/51.md, repo/a/52.md, repo/a/53.md, repo/a/54.md,
      repo/a/55.md, repo/a/56.md, repo/a/57.md, repo/a/58.md, repo/a/59.md, repo/a/60.md, repo/a/61.md, repo/a/62.md, repo/a/63.md, repo/a/64.md, repo/a/65.md, repo/a/66.md, repo/a/67.md, repo/a/68.md,
      repo/a/69.md, repo/a/70.md]
  codex: {instructions: [repo/a/AGENTS.md]}
  copilot:
    instructions: [repo/CLAUDE.md, repo/a/01.md, repo/a/02.md, repo/a/03.md, repo/a/04.md, repo/a/05.md, repo/a/06.md, repo/a/07.md, repo/a/08.md, repo/a/09.md, repo/a/10.md, repo/a/11.md, repo/a/12.md,
      repo/a/13.md, repo/a/14.md, repo/a/15.md, repo/a/16.md, repo/a/17.md, repo/a/18.md, repo/a/19.md, repo/a/20.md, repo/a/21.md, repo/a/22.md, repo/a/23.md, repo/a/24.md, repo/a/25.md, repo/a/26.md,
      repo/a/27.md, repo/a/28.md, repo/a/29.md, repo/a/30.md, repo/a/31.md, repo/a/32.md, repo/a/33.md, repo/a/34.md, repo/a/35.md, repo/a/36.md, repo/a/37.md, repo/a/38.md, repo/a/39.md, repo/a/40.md,
      repo/a/41.md, repo/a/42.md, repo/a/43.md, repo/a/44.md, repo/a/45.md, repo/a/46.md, repo/a/47.md, repo/a/48.md, repo/a/49.md, repo/a/50.md, repo/a/51.md, repo/a/52.md, repo/a/53.md, repo/a/54.md,
      repo/a/55.md, repo/a/56.md, repo/a/57.md, repo/a/58.md, repo/a/59.md, repo/a/60.md, repo/a/61.md, repo/a/62.md, repo/a/63.md, repo/a/64.md, repo/a/AGENTS.md, repo/a/late.md]

syntax-1:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @f/italic.md
      @f/under.md
      @f/dunder.md
      @f/strike.md
      @f/bold-mid.md
      @f/bold-end.md
      @f/bold-before.md
      @f/bold-touch.md
      @f/ital-mid.md
      @f/link-mid.md
      @f/link-target.md
      @f/link-title.md
      @f/image.md
      @f/refdef.md
      @f/after-link.md
      @f/numbered.md
      @f/task.md
      @f/nested-list.md
      @f/list-para.md
      @f/list-code.md
      @f/lazy-indent.md
      @f/tab.md
      @f/tab-mid.md
      @f/nbsp.md
      @f/digit.md
      @f/underscore.md
      @f/dot.md
      @f/accent.md
      @f/cjk.md
      @f/double.md
    repo/f/italic.md: |
      Text of repo/f/italic.md

      *@t-italic.md*
    repo/f/t-italic.md: "Text of repo/f/t-italic.md\n"
    repo/f/under.md: |
      Text of repo/f/under.md

      _@t-under.md_
    repo/f/t-under.md: "Text of repo/f/t-under.md\n"
    repo/f/dunder.md: |
      Text of repo/f/dunder.md

      __@t-dunder.md__
    repo/f/t-dunder.md: "Text of repo/f/t-dunder.md\n"
    repo/f/strike.md: |
      Text of repo/f/strike.md

      ~~@t-strike.md~~
    repo/f/t-strike.md: "Text of repo/f/t-strike.md\n"
    repo/f/bold-mid.md: |
      Text of repo/f/bold-mid.md

      **see @t-bold-mid.md now**
    repo/f/t-bold-mid.md: "Text of repo/f/t-bold-mid.md\n"
    repo/f/bold-end.md: |
      Text of repo/f/bold-end.md

      **see @t-bold-end.md**
    repo/f/t-bold-end.md: "Text of repo/f/t-bold-end.md\n"
    repo/f/bold-before.md: |
      Text of repo/f/bold-before.md

      **Read:** @t-bold-before.md
    repo/f/t-bold-before.md: "Text of repo/f/t-bold-before.md\n"
    repo/f/bold-touch.md: |
      Text of repo/f/bold-touch.md

      **Read**@t-bold-touch.md
    repo/f/t-bold-touch.md: "Text of repo/f/t-bold-touch.md\n"
    repo/f/ital-mid.md: |
      Text of repo/f/ital-mid.md

      *see @t-ital-mid.md now*
    repo/f/t-ital-mid.md: "Text of repo/f/t-ital-mid.md\n"
    repo/f/link-mid.md: |
      Text of repo/f/link-mid.md

      [see @t-link-mid.md now](x)
    repo/f/t-link-mid.md: "Text of repo/f/t-link-mid.md\n"
    repo/f/link-target.md: |
      Text of repo/f/link-target.md

      [x](@t-link-target.md)
    repo/f/t-link-target.md: "Text of repo/f/t-link-target.md\n"
    repo/f/link-title.md: |
      Text of repo/f/link-title.md

      [x](y "see @t-link-title.md now")
    repo/f/t-link-title.md: "Text of repo/f/t-link-title.md\n"
    repo/f/image.md: |
      Text of repo/f/image.md

      ![see @t-image.md now](x)
    repo/f/t-image.md: "Text of repo/f/t-image.md\n"
    repo/f/refdef.md: |
      Text of repo/f/refdef.md

      [x]: @t-refdef.md
    repo/f/t-refdef.md: "Text of repo/f/t-refdef.md\n"
    repo/f/after-link.md: |
      Text of repo/f/after-link.md

      [x](y)@t-after-link.md
    repo/f/t-after-link.md: "Text of repo/f/t-after-link.md\n"
    repo/f/numbered.md: |
      Text of repo/f/numbered.md

      1. @t-numbered.md
    repo/f/t-numbered.md: "Text of repo/f/t-numbered.md\n"
    repo/f/task.md: |
      Text of repo/f/task.md

      - [ ] @t-task.md
    repo/f/t-task.md: "Text of repo/f/t-task.md\n"
    repo/f/nested-list.md: |
      Text of repo/f/nested-list.md

      - a
          - @t-nested-list.md
    repo/f/t-nested-list.md: "Text of repo/f/t-nested-list.md\n"
    repo/f/list-para.md: |
      Text of repo/f/list-para.md

      - a

          @t-list-para.md
    repo/f/t-list-para.md: "Text of repo/f/t-list-para.md\n"
    repo/f/list-code.md: |
      Text of repo/f/list-code.md

      - a

            @t-list-code.md
    repo/f/t-list-code.md: "Text of repo/f/t-list-code.md\n"
    repo/f/lazy-indent.md: |
      Text of repo/f/lazy-indent.md

      text
          @t-lazy-indent.md
    repo/f/t-lazy-indent.md: "Text of repo/f/t-lazy-indent.md\n"
    repo/f/tab.md: "Text of repo/f/tab.md\n\n\t@t-tab.md\n"
    repo/f/t-tab.md: "Text of repo/f/t-tab.md\n"
    repo/f/tab-mid.md: "Text of repo/f/tab-mid.md\n\na\t@t-tab-mid.md\n"
    repo/f/t-tab-mid.md: "Text of repo/f/t-tab-mid.md\n"
    repo/f/nbsp.md: "Text of repo/f/nbsp.md\n\na @t-nbsp.md\n"
    repo/f/t-nbsp.md: "Text of repo/f/t-nbsp.md\n"
    repo/f/digit.md: |
      Text of repo/f/digit.md

      1@t-digit.md
    repo/f/t-digit.md: "Text of repo/f/t-digit.md\n"
    repo/f/underscore.md: |
      Text of repo/f/underscore.md

      a_@t-underscore.md
    repo/f/t-underscore.md: "Text of repo/f/t-underscore.md\n"
    repo/f/dot.md: |
      Text of repo/f/dot.md

      a.@t-dot.md
    repo/f/t-dot.md: "Text of repo/f/t-dot.md\n"
    repo/f/accent.md: |
      Text of repo/f/accent.md

      é@t-accent.md
    repo/f/t-accent.md: "Text of repo/f/t-accent.md\n"
    repo/f/cjk.md: |
      Text of repo/f/cjk.md

      见@t-cjk.md
    repo/f/t-cjk.md: "Text of repo/f/t-cjk.md\n"
    repo/f/double.md: |
      Text of repo/f/double.md

      @@t-double.md
    repo/f/t-double.md: "Text of repo/f/t-double.md\n"
  claude:
    instructions: [repo/CLAUDE.md, repo/f/accent.md, repo/f/after-link.md, repo/f/bold-before.md, repo/f/bold-end.md, repo/f/bold-mid.md, repo/f/bold-touch.md, repo/f/cjk.md, repo/f/digit.md, repo/f/dot.md,
      repo/f/double.md, repo/f/dunder.md, repo/f/image.md, repo/f/ital-mid.md, repo/f/italic.md, repo/f/lazy-indent.md, repo/f/link-mid.md, repo/f/link-target.md, repo/f/link-title.md, repo/f/list-code.md,
      repo/f/list-para.md, repo/f/nbsp.md, repo/f/nested-list.md, repo/f/numbered.md, repo/f/refdef.md, repo/f/strike.md, repo/f/t-after-link.md, repo/f/t-bold-before.md, repo/f/t-bold-end.md, repo/f/t-bold-mid.md,
      repo/f/t-bold-touch.md, repo/f/t-dunder.md, repo/f/t-ital-mid.md, repo/f/t-italic.md, repo/f/t-lazy-indent.md, repo/f/t-link-mid.md, repo/f/t-list-para.md, repo/f/t-nbsp.md, repo/f/t-nested-list.md,
      repo/f/t-numbered.md, repo/f/t-tab-mid.md, repo/f/t-task.md, repo/f/t-under.md, repo/f/tab-mid.md, repo/f/tab.md, repo/f/task.md, repo/f/under.md, repo/f/underscore.md]
  codex: {}
  copilot:
    instructions: [repo/CLAUDE.md, repo/f/accent.md, repo/f/after-link.md, repo/f/bold-before.md, repo/f/bold-end.md, repo/f/bold-mid.md, repo/f/bold-touch.md, repo/f/cjk.md, repo/f/digit.md, repo/f/dot.md,
      repo/f/double.md, repo/f/dunder.md, repo/f/image.md, repo/f/ital-mid.md, repo/f/italic.md, repo/f/lazy-indent.md, repo/f/link-mid.md, repo/f/link-target.md, repo/f/link-title.md, repo/f/list-code.md,
      repo/f/list-para.md, repo/f/nbsp.md, repo/f/nested-list.md, repo/f/numbered.md, repo/f/refdef.md, repo/f/strike.md, repo/f/t-accent.md, repo/f/t-after-link.md, repo/f/t-bold-before.md, repo/f/t-bold-mid.md,
      repo/f/t-bold-touch.md, repo/f/t-cjk.md, repo/f/t-double.md, repo/f/t-image.md, repo/f/t-ital-mid.md, repo/f/t-lazy-indent.md, repo/f/t-link-mid.md, repo/f/t-link-target.md, repo/f/t-link-title.md,
      repo/f/t-list-code.md, repo/f/t-list-para.md, repo/f/t-nbsp.md, repo/f/t-nested-list.md, repo/f/t-numbered.md, repo/f/t-refdef.md, repo/f/t-tab-mid.md, repo/f/t-tab.md, repo/f/t-task.md, repo/f/tab-mid.md,
      repo/f/tab.md, repo/f/task.md, repo/f/under.md, repo/f/underscore.md]

syntax-2:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @f/escaped.md
      @f/plus.md
      @f/equals.md
      @f/comma.md
      @f/brace.md
      @f/single.md
      @f/pipe.md
      @f/tight-table.md
      @f/table-head.md
      @f/gt.md
      @f/inline-html.md
      @f/br.md
      @f/after-comment.md
      @f/below-comment.md
      @f/inline-comment.md
      @f/long-comment.md
      @f/open-comment.md
      @f/html-gap.md
      @f/custom-tag.md
      @f/tag-in-para.md
      @f/div-in-para.md
      @f/pre.md
      @f/inline-code-tag.md
      @f/open-fence.md
      @f/long-fence.md
      @f/after-long.md
      @f/mixed-fence.md
      @f/info-close.md
      @f/quote-fence.md
      @f/item-fence.md
    repo/f/escaped.md: |
      Text of repo/f/escaped.md

      \@t-escaped.md
    repo/f/t-escaped.md: "Text of repo/f/t-escaped.md\n"
    repo/f/plus.md: |
      Text of repo/f/plus.md

      a+@t-plus.md
    repo/f/t-plus.md: "Text of repo/f/t-plus.md\n"
    repo/f/equals.md: |
      Text of repo/f/equals.md

      a=@t-equals.md
    repo/f/t-equals.md: "Text of repo/f/t-equals.md\n"
    repo/f/comma.md: |
      Text of repo/f/comma.md

      a,@t-comma.md
    repo/f/t-comma.md: "Text of repo/f/t-comma.md\n"
    repo/f/brace.md: |
      Text of repo/f/brace.md

      {@t-brace.md}
    repo/f/t-brace.md: "Text of repo/f/t-brace.md\n"
    repo/f/single.md: |
      Text of repo/f/single.md

      '@t-single.md'
    repo/f/t-single.md: "Text of repo/f/t-single.md\n"
    repo/f/pipe.md: |
      Text of repo/f/pipe.md

      a|@t-pipe.md|b
    repo/f/t-pipe.md: "Text of repo/f/t-pipe.md\n"
    repo/f/tight-table.md: |
      Text of repo/f/tight-table.md

      |a|b|
      |-|-|
      |@t-tight-table.md|x|
    repo/f/t-tight-table.md: "Text of repo/f/t-tight-table.md\n"
    repo/f/table-head.md: |
      Text of repo/f/table-head.md

      | @t-table-head.md |
      |---|
      | x |
    repo/f/t-table-head.md: "Text of repo/f/t-table-head.md\n"
    repo/f/gt.md: |
      Text of repo/f/gt.md

      >@t-gt.md
    repo/f/t-gt.md: "Text of repo/f/t-gt.md\n"
    repo/f/inline-html.md: |
      Text of repo/f/inline-html.md

      a <b>@t-inline-html.md</b>
    repo/f/t-inline-html.md: "Text of repo/f/t-inline-html.md\n"
    repo/f/br.md: |
      Text of repo/f/br.md

      a<br>@t-br.md
    repo/f/t-br.md: "Text of repo/f/t-br.md\n"
    repo/f/after-comment.md: |
      Text of repo/f/after-comment.md

      <!-- c --> @t-after-comment.md
    repo/f/t-after-comment.md: "Text of repo/f/t-after-comment.md\n"
    repo/f/below-comment.md: |
      Text of repo/f/below-comment.md

      <!-- c -->
      @t-below-comment.md
    repo/f/t-below-comment.md: "Text of repo/f/t-below-comment.md\n"
    repo/f/inline-comment.md: |
      Text of repo/f/inline-comment.md

      a <!-- @t-inline-comment.md --> b
    repo/f/t-inline-comment.md: "Text of repo/f/t-inline-comment.md\n"
    repo/f/long-comment.md: |
      Text of repo/f/long-comment.md

      <!--

      @t-long-comment.md

      -->
    repo/f/t-long-comment.md: "Text of repo/f/t-long-comment.md\n"
    repo/f/open-comment.md: |
      Text of repo/f/open-comment.md

      <!-- x

      @t-open-comment.md
    repo/f/t-open-comment.md: "Text of repo/f/t-open-comment.md\n"
    repo/f/html-gap.md: |
      Text of repo/f/html-gap.md

      <details>

      @t-html-gap.md

      </details>
    repo/f/t-html-gap.md: "Text of repo/f/t-html-gap.md\n"
    repo/f/custom-tag.md: |
      Text of repo/f/custom-tag.md

      <rules>
      @t-custom-tag.md
      </rules>
    repo/f/t-custom-tag.md: "Text of repo/f/t-custom-tag.md\n"
    repo/f/tag-in-para.md: |
      Text of repo/f/tag-in-para.md

      text
      <rules>
      @t-tag-in-para.md
      </rules>
    repo/f/t-tag-in-para.md: "Text of repo/f/t-tag-in-para.md\n"
    repo/f/div-in-para.md: |
      Text of repo/f/div-in-para.md

      text
      <div>
      @t-div-in-para.md
      </div>
    repo/f/t-div-in-para.md: "Text of repo/f/t-div-in-para.md\n"
    repo/f/pre.md: |
      Text of repo/f/pre.md

      <pre>

      @t-pre.md

      </pre>
    repo/f/t-pre.md: "Text of repo/f/t-pre.md\n"
    repo/f/inline-code-tag.md: |
      Text of repo/f/inline-code-tag.md

      a <code> @t-inline-code-tag.md </code>
    repo/f/t-inline-code-tag.md: "Text of repo/f/t-inline-code-tag.md\n"
    repo/f/open-fence.md: |
      Text of repo/f/open-fence.md

      ```
      @t-open-fence.md
    repo/f/t-open-fence.md: "Text of repo/f/t-open-fence.md\n"
    repo/f/long-fence.md: |
      Text of repo/f/long-fence.md

      ````
      ```
      @t-long-fence.md
      ```
      ````
    repo/f/t-long-fence.md: "Text of repo/f/t-long-fence.md\n"
    repo/f/after-long.md: |
      Text of repo/f/after-long.md

      ````
      ```
      ````
      @t-after-long.md
    repo/f/t-after-long.md: "Text of repo/f/t-after-long.md\n"
    repo/f/mixed-fence.md: |
      Text of repo/f/mixed-fence.md

      ```
      ~~~
      @t-mixed-fence.md
      ```
    repo/f/t-mixed-fence.md: "Text of repo/f/t-mixed-fence.md\n"
    repo/f/info-close.md: |
      Text of repo/f/info-close.md

      ```
      ```js
      @t-info-close.md
      ```
    repo/f/t-info-close.md: "Text of repo/f/t-info-close.md\n"
    repo/f/quote-fence.md: |
      Text of repo/f/quote-fence.md

      > ```
      > @t-quote-fence.md
      > ```
    repo/f/t-quote-fence.md: "Text of repo/f/t-quote-fence.md\n"
    repo/f/item-fence.md: |
      Text of repo/f/item-fence.md

      - ```
        @t-item-fence.md
        ```
    repo/f/t-item-fence.md: "Text of repo/f/t-item-fence.md\n"
  claude:
    instructions: [repo/CLAUDE.md, repo/f/after-comment.md, repo/f/after-long.md, repo/f/below-comment.md, repo/f/br.md, repo/f/brace.md, repo/f/comma.md, repo/f/custom-tag.md, repo/f/div-in-para.md, repo/f/equals.md,
      repo/f/escaped.md, repo/f/gt.md, repo/f/html-gap.md, repo/f/info-close.md, repo/f/inline-code-tag.md, repo/f/inline-comment.md, repo/f/inline-html.md, repo/f/item-fence.md, repo/f/long-comment.md,
      repo/f/long-fence.md, repo/f/mixed-fence.md, repo/f/open-comment.md, repo/f/open-fence.md, repo/f/pipe.md, repo/f/plus.md, repo/f/pre.md, repo/f/quote-fence.md, repo/f/single.md, repo/f/t-after-comment.md,
      repo/f/t-after-long.md, repo/f/t-below-comment.md, repo/f/t-br.md, repo/f/t-gt.md, repo/f/t-html-gap.md, repo/f/t-inline-code-tag.md, repo/f/t-inline-html.md, repo/f/t-table-head.md, repo/f/t-tag-in-para.md,
      repo/f/table-head.md, repo/f/tag-in-para.md, repo/f/tight-table.md]
  codex: {}
  copilot:
    instructions: [repo/CLAUDE.md, repo/f/after-comment.md, repo/f/after-long.md, repo/f/below-comment.md, repo/f/br.md, repo/f/brace.md, repo/f/comma.md, repo/f/custom-tag.md, repo/f/div-in-para.md, repo/f/equals.md,
      repo/f/escaped.md, repo/f/gt.md, repo/f/html-gap.md, repo/f/info-close.md, repo/f/inline-code-tag.md, repo/f/inline-comment.md, repo/f/inline-html.md, repo/f/item-fence.md, repo/f/long-comment.md,
      repo/f/long-fence.md, repo/f/mixed-fence.md, repo/f/open-comment.md, repo/f/open-fence.md, repo/f/pipe.md, repo/f/plus.md, repo/f/pre.md, repo/f/quote-fence.md, repo/f/single.md, repo/f/t-after-comment.md,
      repo/f/t-below-comment.md, repo/f/t-br.md, repo/f/t-brace.md, repo/f/t-comma.md, repo/f/t-custom-tag.md, repo/f/t-div-in-para.md, repo/f/t-equals.md, repo/f/t-escaped.md, repo/f/t-gt.md, repo/f/t-html-gap.md,
      repo/f/t-info-close.md, repo/f/t-inline-code-tag.md, repo/f/t-inline-comment.md, repo/f/t-inline-html.md, repo/f/t-item-fence.md, repo/f/t-long-comment.md, repo/f/t-long-fence.md, repo/f/t-open-comment.md,
      repo/f/t-pre.md, repo/f/t-quote-fence.md, repo/f/t-single.md, repo/f/t-table-head.md, repo/f/t-tag-in-para.md, repo/f/table-head.md, repo/f/tag-in-para.md, repo/f/tight-table.md]

syntax-3:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @f/deep-fence.md
      @f/one-line-fence.md
      @f/open-span.md
      @f/two-line-span.md
      @f/span-two-paras.md
      @f/between-spans.md
      @f/uneven-span.md
      @f/uneven2.md
      @f/escaped-tick.md
      @f/setext.md
      @f/end-brace.md
      @f/end-gt.md
      @f/end-star.md
      @f/end-tick.md
      @f/end-mixed.md
      @f/end-cjk.md
      @f/end-cjk-comma.md
      @f/end-dash.md
      @f/end-comma-word.md
      @f/end-paren-word.md
      @f/end-line.md
      @f/end-slash.md
      @f/end-query.md
      @f/end-backslash.md
      @f/end-hash.md
      @f/end-dot-hash.md
      @f/end-semi-word.md
      @f/end-lt.md
      @f/end-quote-dot.md
      @f/end-under.md
    repo/f/deep-fence.md: |
      Text of repo/f/deep-fence.md

          ```
      @t-deep-fence.md
          ```
    repo/f/t-deep-fence.md: "Text of repo/f/t-deep-fence.md\n"
    repo/f/one-line-fence.md: |
      Text of repo/f/one-line-fence.md

      ```x```
      @t-one-line-fence.md
    repo/f/t-one-line-fence.md: "Text of repo/f/t-one-line-fence.md\n"
    repo/f/open-span.md: |
      Text of repo/f/open-span.md

      a ` @t-open-span.md
    repo/f/t-open-span.md: "Text of repo/f/t-open-span.md\n"
    repo/f/two-line-span.md: |
      Text of repo/f/two-line-span.md

      a `b
      @t-two-line-span.md c` d
    repo/f/t-two-line-span.md: "Text of repo/f/t-two-line-span.md\n"
    repo/f/span-two-paras.md: |
      Text of repo/f/span-two-paras.md

      a `b

      @t-span-two-paras.md c` d
    repo/f/t-span-two-paras.md: "Text of repo/f/t-span-two-paras.md\n"
    repo/f/between-spans.md: |
      Text of repo/f/between-spans.md

      `a` @t-between-spans.md `b`
    repo/f/t-between-spans.md: "Text of repo/f/t-between-spans.md\n"
    repo/f/uneven-span.md: |
      Text of repo/f/uneven-span.md

      ``a ` @t-uneven-span.md b``
    repo/f/t-uneven-span.md: "Text of repo/f/t-uneven-span.md\n"
    repo/f/uneven2.md: |
      Text of repo/f/uneven2.md

      `a`` @t-uneven2.md b
    repo/f/t-uneven2.md: "Text of repo/f/t-uneven2.md\n"
    repo/f/escaped-tick.md: |
      Text of repo/f/escaped-tick.md

      \` @t-escaped-tick.md \`
    repo/f/t-escaped-tick.md: "Text of repo/f/t-escaped-tick.md\n"
    repo/f/setext.md: |
      Text of repo/f/setext.md

      @t-setext.md
      ===
    repo/f/t-setext.md: "Text of repo/f/t-setext.md\n"
    repo/f/end-brace.md: |
      Text of repo/f/end-brace.md

      @t-end-brace.md}
    repo/f/t-end-brace.md: "Text of repo/f/t-end-brace.md\n"
    repo/f/end-gt.md: |
      Text of repo/f/end-gt.md

      @t-end-gt.md>
    repo/f/t-end-gt.md: "Text of repo/f/t-end-gt.md\n"
    repo/f/end-star.md: |
      Text of repo/f/end-star.md

      @t-end-star.md*
    repo/f/t-end-star.md: "Text of repo/f/t-end-star.md\n"
    repo/f/end-tick.md: |
      Text of repo/f/end-tick.md

      @t-end-tick.md`x`
    repo/f/t-end-tick.md: "Text of repo/f/t-end-tick.md\n"
    repo/f/end-mixed.md: |
      Text of repo/f/end-mixed.md

      @t-end-mixed.md).
    repo/f/t-end-mixed.md: "Text of repo/f/t-end-mixed.md\n"
    repo/f/end-cjk.md: |
      Text of repo/f/end-cjk.md

      @t-end-cjk.md。
    repo/f/t-end-cjk.md: "Text of repo/f/t-end-cjk.md\n"
    repo/f/end-cjk-comma.md: |
      Text of repo/f/end-cjk-comma.md

      @t-end-cjk-comma.md，然后
    repo/f/t-end-cjk-comma.md: "Text of repo/f/t-end-cjk-comma.md\n"
    repo/f/end-dash.md: |
      Text of repo/f/end-dash.md

      @t-end-dash.md—go
    repo/f/t-end-dash.md: "Text of repo/f/t-end-dash.md\n"
    repo/f/end-comma-word.md: |
      Text of repo/f/end-comma-word.md

      @t-end-comma-word.md,go
    repo/f/t-end-comma-word.md: "Text of repo/f/t-end-comma-word.md\n"
    repo/f/end-paren-word.md: |
      Text of repo/f/end-paren-word.md

      @t-end-paren-word.md(go)
    repo/f/t-end-paren-word.md: "Text of repo/f/t-end-paren-word.md\n"
    repo/f/end-line.md: |
      Text of repo/f/end-line.md

      @t-end-line.md:12
    repo/f/t-end-line.md: "Text of repo/f/t-end-line.md\n"
    repo/f/end-slash.md: |
      Text of repo/f/end-slash.md

      @t-end-slash.md/
    repo/f/t-end-slash.md: "Text of repo/f/t-end-slash.md\n"
    repo/f/end-query.md: |
      Text of repo/f/end-query.md

      @t-end-query.md?x
    repo/f/t-end-query.md: "Text of repo/f/t-end-query.md\n"
    repo/f/end-backslash.md: |
      Text of repo/f/end-backslash.md

      @t-end-backslash.md\
      next
    repo/f/t-end-backslash.md: "Text of repo/f/t-end-backslash.md\n"
    repo/f/end-hash.md: |
      Text of repo/f/end-hash.md

      @t-end-hash.md#
    repo/f/t-end-hash.md: "Text of repo/f/t-end-hash.md\n"
    repo/f/end-dot-hash.md: |
      Text of repo/f/end-dot-hash.md

      @t-end-dot-hash.md#a.
    repo/f/t-end-dot-hash.md: "Text of repo/f/t-end-dot-hash.md\n"
    repo/f/end-semi-word.md: |
      Text of repo/f/end-semi-word.md

      @t-end-semi-word.md;x
    repo/f/t-end-semi-word.md: "Text of repo/f/t-end-semi-word.md\n"
    repo/f/end-lt.md: |
      Text of repo/f/end-lt.md

      @t-end-lt.md<br>
    repo/f/t-end-lt.md: "Text of repo/f/t-end-lt.md\n"
    repo/f/end-quote-dot.md: |
      Text of repo/f/end-quote-dot.md

      @t-end-quote-dot.md".
    repo/f/t-end-quote-dot.md: "Text of repo/f/t-end-quote-dot.md\n"
    repo/f/end-under.md: |
      Text of repo/f/end-under.md

      @t-end-under.md_
    repo/f/t-end-under.md: "Text of repo/f/t-end-under.md\n"
  claude:
    instructions: [repo/CLAUDE.md, repo/f/between-spans.md, repo/f/deep-fence.md, repo/f/end-backslash.md, repo/f/end-brace.md, repo/f/end-cjk-comma.md, repo/f/end-cjk.md, repo/f/end-comma-word.md, repo/f/end-dash.md,
      repo/f/end-dot-hash.md, repo/f/end-gt.md, repo/f/end-hash.md, repo/f/end-line.md, repo/f/end-lt.md, repo/f/end-mixed.md, repo/f/end-paren-word.md, repo/f/end-query.md, repo/f/end-quote-dot.md, repo/f/end-semi-word.md,
      repo/f/end-slash.md, repo/f/end-star.md, repo/f/end-tick.md, repo/f/end-under.md, repo/f/escaped-tick.md, repo/f/one-line-fence.md, repo/f/open-span.md, repo/f/setext.md, repo/f/span-two-paras.md,
      repo/f/t-between-spans.md, repo/f/t-deep-fence.md, repo/f/t-end-backslash.md, repo/f/t-end-brace.md, repo/f/t-end-dot-hash.md, repo/f/t-end-hash.md, repo/f/t-end-lt.md, repo/f/t-end-mixed.md, repo/f/t-end-slash.md,
      repo/f/t-end-tick.md, repo/f/t-escaped-tick.md, repo/f/t-one-line-fence.md, repo/f/t-open-span.md, repo/f/t-setext.md, repo/f/t-span-two-paras.md, repo/f/t-uneven2.md, repo/f/two-line-span.md, repo/f/uneven-span.md,
      repo/f/uneven2.md]
  codex: {}
  copilot:
    instructions: [repo/CLAUDE.md, repo/f/between-spans.md, repo/f/deep-fence.md, repo/f/end-backslash.md, repo/f/end-brace.md, repo/f/end-cjk-comma.md, repo/f/end-cjk.md, repo/f/end-comma-word.md, repo/f/end-dash.md,
      repo/f/end-dot-hash.md, repo/f/end-gt.md, repo/f/end-hash.md, repo/f/end-line.md, repo/f/end-lt.md, repo/f/end-mixed.md, repo/f/end-paren-word.md, repo/f/end-query.md, repo/f/end-quote-dot.md, repo/f/end-semi-word.md,
      repo/f/end-slash.md, repo/f/end-star.md, repo/f/end-tick.md, repo/f/end-under.md, repo/f/escaped-tick.md, repo/f/one-line-fence.md, repo/f/open-span.md, repo/f/setext.md, repo/f/span-two-paras.md,
      repo/f/t-between-spans.md, repo/f/t-end-brace.md, repo/f/t-end-gt.md, repo/f/t-end-lt.md, repo/f/t-end-mixed.md, repo/f/t-end-quote-dot.md, repo/f/t-end-tick.md, repo/f/t-setext.md, repo/f/t-span-two-paras.md,
      repo/f/t-two-line-span.md, repo/f/two-line-span.md, repo/f/uneven-span.md, repo/f/uneven2.md]

syntax-4:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @f/space.md
      @f/dotslash.md
      @f/updown.md
      @f/missing-up.md
      @f/slashes.md
      @f/quoted-path.md
      @f/angle-path.md
      @f/crlf.md
      @f/crlf-fence.md
      @f/bold-italic.md
      @f/url.md
      @f/heading-close.md
      @f/star-open.md
      @f/lone-star.md
      @f/lone-bracket.md
      @f/bracket.md
      @f/entity.md
      @f/list-html.md
      @f/list-comment.md
      @f/list-span.md
      @f/list-bold.md
      @f/list-paren.md
      @f/list-then-fence.md
      @f/ordered-fence.md
      @f/after-heading-indent.md
      @f/tag-attr.md
      @f/colon-bold.md
      @f/second.md
      @f/dollar.md
      @f/hash.md
    repo/f/space.md: |
      Text of repo/f/space.md

      @ t-space.md
    repo/f/t-space.md: "Text of repo/f/t-space.md\n"
    repo/f/dotslash.md: |
      Text of repo/f/dotslash.md

      @././t-dotslash.md
    repo/f/t-dotslash.md: "Text of repo/f/t-dotslash.md\n"
    repo/f/updown.md: |
      Text of repo/f/updown.md

      @../f/t-updown.md
    repo/f/t-updown.md: "Text of repo/f/t-updown.md\n"
    repo/f/missing-up.md: |
      Text of repo/f/missing-up.md

      @gone/../t-missing-up.md
    repo/f/t-missing-up.md: "Text of repo/f/t-missing-up.md\n"
    repo/f/slashes.md: |
      Text of repo/f/slashes.md

      @.//t-slashes.md
    repo/f/t-slashes.md: "Text of repo/f/t-slashes.md\n"
    repo/f/quoted-path.md: |
      Text of repo/f/quoted-path.md

      @"t-quoted-path.md"
    repo/f/t-quoted-path.md: "Text of repo/f/t-quoted-path.md\n"
    repo/f/angle-path.md: |
      Text of repo/f/angle-path.md

      @<t-angle-path.md>
    repo/f/t-angle-path.md: "Text of repo/f/t-angle-path.md\n"
    repo/f/crlf.md: "Text of repo/f/crlf.md\n\na\r\n@t-crlf.md\r\nb\n"
    repo/f/t-crlf.md: "Text of repo/f/t-crlf.md\n"
    repo/f/crlf-fence.md: "Text of repo/f/crlf-fence.md\n\n```\r\nx\r\n```\r\n@t-crlf-fence.md\n"
    repo/f/t-crlf-fence.md: "Text of repo/f/t-crlf-fence.md\n"
    repo/f/bold-italic.md: |
      Text of repo/f/bold-italic.md

      ***@t-bold-italic.md***
    repo/f/t-bold-italic.md: "Text of repo/f/t-bold-italic.md\n"
    repo/f/url.md: |
      Text of repo/f/url.md

      https://x.example/@t-url.md
    repo/f/t-url.md: "Text of repo/f/t-url.md\n"
    repo/f/heading-close.md: |
      Text of repo/f/heading-close.md

      ## @t-heading-close.md ##
    repo/f/t-heading-close.md: "Text of repo/f/t-heading-close.md\n"
    repo/f/star-open.md: |
      Text of repo/f/star-open.md

      * @t-star-open.md
    repo/f/t-star-open.md: "Text of repo/f/t-star-open.md\n"
    repo/f/lone-star.md: |
      Text of repo/f/lone-star.md

      a *@t-lone-star.md
    repo/f/t-lone-star.md: "Text of repo/f/t-lone-star.md\n"
    repo/f/lone-bracket.md: |
      Text of repo/f/lone-bracket.md

      a [@t-lone-bracket.md
    repo/f/t-lone-bracket.md: "Text of repo/f/t-lone-bracket.md\n"
    repo/f/bracket.md: |
      Text of repo/f/bracket.md

      [@t-bracket.md]
    repo/f/t-bracket.md: "Text of repo/f/t-bracket.md\n"
    repo/f/entity.md: |
      Text of repo/f/entity.md

      &amp;@t-entity.md
    repo/f/t-entity.md: "Text of repo/f/t-entity.md\n"
    repo/f/list-html.md: |
      Text of repo/f/list-html.md

      - <div>
        @t-list-html.md
        </div>
    repo/f/t-list-html.md: "Text of repo/f/t-list-html.md\n"
    repo/f/list-comment.md: |
      Text of repo/f/list-comment.md

      - a <!-- @t-list-comment.md -->
    repo/f/t-list-comment.md: "Text of repo/f/t-list-comment.md\n"
    repo/f/list-span.md: |
      Text of repo/f/list-span.md

      - a `x @t-list-span.md y`
    repo/f/t-list-span.md: "Text of repo/f/t-list-span.md\n"
    repo/f/list-bold.md: |
      Text of repo/f/list-bold.md

      - **@t-list-bold.md**
    repo/f/t-list-bold.md: "Text of repo/f/t-list-bold.md\n"
    repo/f/list-paren.md: |
      Text of repo/f/list-paren.md

      - (see @t-list-paren.md)
    repo/f/t-list-paren.md: "Text of repo/f/t-list-paren.md\n"
    repo/f/list-then-fence.md: |
      Text of repo/f/list-then-fence.md

      - a
      ```
      @t-list-then-fence.md
      ```
    repo/f/t-list-then-fence.md: "Text of repo/f/t-list-then-fence.md\n"
    repo/f/ordered-fence.md: |
      Text of repo/f/ordered-fence.md

      1. a
         ```
         @t-ordered-fence.md
         ```
    repo/f/t-ordered-fence.md: "Text of repo/f/t-ordered-fence.md\n"
    repo/f/after-heading-indent.md: |
      Text of repo/f/after-heading-indent.md

      # h
          @t-after-heading-indent.md
    repo/f/t-after-heading-indent.md: "Text of repo/f/t-after-heading-indent.md\n"
    repo/f/tag-attr.md: |
      Text of repo/f/tag-attr.md

      a <a title="x @t-tag-attr.md y">
    repo/f/t-tag-attr.md: "Text of repo/f/t-tag-attr.md\n"
    repo/f/colon-bold.md: |
      Text of repo/f/colon-bold.md

      **a**:@t-colon-bold.md
    repo/f/t-colon-bold.md: "Text of repo/f/t-colon-bold.md\n"
    repo/f/second.md: |
      Text of repo/f/second.md

      @gone.md,@t-second.md
    repo/f/t-second.md: "Text of repo/f/t-second.md\n"
    repo/f/dollar.md: |
      Text of repo/f/dollar.md

      $@t-dollar.md
    repo/f/t-dollar.md: "Text of repo/f/t-dollar.md\n"
    repo/f/hash.md: |
      Text of repo/f/hash.md

      #@t-hash.md
    repo/f/t-hash.md: "Text of repo/f/t-hash.md\n"
  claude:
    instructions: [repo/CLAUDE.md, repo/f/after-heading-indent.md, repo/f/angle-path.md, repo/f/bold-italic.md, repo/f/bracket.md, repo/f/colon-bold.md, repo/f/crlf-fence.md, repo/f/crlf.md, repo/f/dollar.md,
      repo/f/dotslash.md, repo/f/entity.md, repo/f/hash.md, repo/f/heading-close.md, repo/f/list-bold.md, repo/f/list-comment.md, repo/f/list-html.md, repo/f/list-paren.md, repo/f/list-span.md, repo/f/list-then-fence.md,
      repo/f/lone-bracket.md, repo/f/lone-star.md, repo/f/missing-up.md, repo/f/ordered-fence.md, repo/f/quoted-path.md, repo/f/second.md, repo/f/slashes.md, repo/f/space.md, repo/f/star-open.md, repo/f/t-bold-italic.md,
      repo/f/t-crlf-fence.md, repo/f/t-crlf.md, repo/f/t-dotslash.md, repo/f/t-heading-close.md, repo/f/t-list-bold.md, repo/f/t-list-comment.md, repo/f/t-list-paren.md, repo/f/t-list-span.md, repo/f/t-missing-up.md,
      repo/f/t-slashes.md, repo/f/t-star-open.md, repo/f/t-updown.md, repo/f/tag-attr.md, repo/f/updown.md, repo/f/url.md]
  codex: {}
  copilot:
    instructions: [repo/CLAUDE.md, repo/f/after-heading-indent.md, repo/f/angle-path.md, repo/f/bold-italic.md, repo/f/bracket.md, repo/f/colon-bold.md, repo/f/crlf-fence.md, repo/f/crlf.md, repo/f/dollar.md,
      repo/f/dotslash.md, repo/f/entity.md, repo/f/hash.md, repo/f/heading-close.md, repo/f/list-bold.md, repo/f/list-comment.md, repo/f/list-html.md, repo/f/list-paren.md, repo/f/list-span.md, repo/f/list-then-fence.md,
      repo/f/lone-bracket.md, repo/f/lone-star.md, repo/f/missing-up.md, repo/f/ordered-fence.md, repo/f/quoted-path.md, repo/f/second.md, repo/f/slashes.md, repo/f/space.md, repo/f/star-open.md, repo/f/t-after-heading-indent.md,
      repo/f/t-bracket.md, repo/f/t-colon-bold.md, repo/f/t-crlf-fence.md, repo/f/t-crlf.md, repo/f/t-dollar.md, repo/f/t-dotslash.md, repo/f/t-entity.md, repo/f/t-hash.md, repo/f/t-heading-close.md, repo/f/t-list-comment.md,
      repo/f/t-list-html.md, repo/f/t-list-paren.md, repo/f/t-lone-bracket.md, repo/f/t-lone-star.md, repo/f/t-second.md, repo/f/t-slashes.md, repo/f/t-star-open.md, repo/f/t-tag-attr.md, repo/f/t-updown.md,
      repo/f/t-url.md, repo/f/tag-attr.md, repo/f/updown.md, repo/f/url.md]

extensions-1:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @d/0.md
      @d/1.txt
      @d/2.text
      @d/3.markdown
      @d/4.mdown
      @d/5.mkd
      @d/6.json
      @d/7.jsonc
      @d/8.json5
      @d/9.jsonl
      @d/10.ndjson
      @d/11.yaml
      @d/12.yml
      @d/13.toml
      @d/14.xml
      @d/15.csv
      @d/16.tsv
      @d/17.html
      @d/18.htm
      @d/19.css
      @d/20.scss
      @d/21.sass
      @d/22.less
      @d/23.js
      @d/24.jsx
      @d/25.ts
      @d/26.tsx
      @d/27.mjs
      @d/28.cjs
      @d/29.mts
      @d/30.cts
      @d/31.py
      @d/32.pyi
      @d/33.pyw
      @d/34.ipynb
      @d/35.rb
      @d/36.erb
      @d/37.rake
      @d/38.gemspec
      @d/39.go
      @d/40.mod
      @d/41.sum
      @d/42.rs
      @d/43.java
      @d/44.kt
      @d/45.kts
      @d/46.scala
      @d/47.groovy
      @d/48.c
      @d/49.cpp
      @d/50.cc
      @d/51.cxx
      @d/52.h
      @d/53.hpp
      @d/54.hxx
      @d/55.cs
      @d/56.csproj
      @d/57.fs
      @d/58.vb
      @d/59.swift
    repo/d/0.md: "Text of repo/d/0.md\n"
    repo/d/1.txt: "Text of repo/d/1.txt\n"
    repo/d/2.text: "Text of repo/d/2.text\n"
    repo/d/3.markdown: "Text of repo/d/3.markdown\n"
    repo/d/4.mdown: "Text of repo/d/4.mdown\n"
    repo/d/5.mkd: "Text of repo/d/5.mkd\n"
    repo/d/6.json: "Text of repo/d/6.json\n"
    repo/d/7.jsonc: "Text of repo/d/7.jsonc\n"
    repo/d/8.json5: "Text of repo/d/8.json5\n"
    repo/d/9.jsonl: "Text of repo/d/9.jsonl\n"
    repo/d/10.ndjson: "Text of repo/d/10.ndjson\n"
    repo/d/11.yaml: "Text of repo/d/11.yaml\n"
    repo/d/12.yml: "Text of repo/d/12.yml\n"
    repo/d/13.toml: "Text of repo/d/13.toml\n"
    repo/d/14.xml: "Text of repo/d/14.xml\n"
    repo/d/15.csv: "Text of repo/d/15.csv\n"
    repo/d/16.tsv: "Text of repo/d/16.tsv\n"
    repo/d/17.html: "Text of repo/d/17.html\n"
    repo/d/18.htm: "Text of repo/d/18.htm\n"
    repo/d/19.css: "Text of repo/d/19.css\n"
    repo/d/20.scss: "Text of repo/d/20.scss\n"
    repo/d/21.sass: "Text of repo/d/21.sass\n"
    repo/d/22.less: "Text of repo/d/22.less\n"
    repo/d/23.js: "Text of repo/d/23.js\n"
    repo/d/24.jsx: "Text of repo/d/24.jsx\n"
    repo/d/25.ts: "Text of repo/d/25.ts\n"
    repo/d/26.tsx: "Text of repo/d/26.tsx\n"
    repo/d/27.mjs: "Text of repo/d/27.mjs\n"
    repo/d/28.cjs: "Text of repo/d/28.cjs\n"
    repo/d/29.mts: "Text of repo/d/29.mts\n"
    repo/d/30.cts: "Text of repo/d/30.cts\n"
    repo/d/31.py: "Text of repo/d/31.py\n"
    repo/d/32.pyi: "Text of repo/d/32.pyi\n"
    repo/d/33.pyw: "Text of repo/d/33.pyw\n"
    repo/d/34.ipynb: "Text of repo/d/34.ipynb\n"
    repo/d/35.rb: "Text of repo/d/35.rb\n"
    repo/d/36.erb: "Text of repo/d/36.erb\n"
    repo/d/37.rake: "Text of repo/d/37.rake\n"
    repo/d/38.gemspec: "Text of repo/d/38.gemspec\n"
    repo/d/39.go: "Text of repo/d/39.go\n"
    repo/d/40.mod: "Text of repo/d/40.mod\n"
    repo/d/41.sum: "Text of repo/d/41.sum\n"
    repo/d/42.rs: "Text of repo/d/42.rs\n"
    repo/d/43.java: "Text of repo/d/43.java\n"
    repo/d/44.kt: "Text of repo/d/44.kt\n"
    repo/d/45.kts: "Text of repo/d/45.kts\n"
    repo/d/46.scala: "Text of repo/d/46.scala\n"
    repo/d/47.groovy: "Text of repo/d/47.groovy\n"
    repo/d/48.c: "Text of repo/d/48.c\n"
    repo/d/49.cpp: "Text of repo/d/49.cpp\n"
    repo/d/50.cc: "Text of repo/d/50.cc\n"
    repo/d/51.cxx: "Text of repo/d/51.cxx\n"
    repo/d/52.h: "Text of repo/d/52.h\n"
    repo/d/53.hpp: "Text of repo/d/53.hpp\n"
    repo/d/54.hxx: "Text of repo/d/54.hxx\n"
    repo/d/55.cs: "Text of repo/d/55.cs\n"
    repo/d/56.csproj: "Text of repo/d/56.csproj\n"
    repo/d/57.fs: "Text of repo/d/57.fs\n"
    repo/d/58.vb: "Text of repo/d/58.vb\n"
    repo/d/59.swift: "Text of repo/d/59.swift\n"
  claude:
    instructions: [repo/CLAUDE.md, repo/d/0.md, repo/d/1.txt, repo/d/11.yaml, repo/d/12.yml, repo/d/13.toml, repo/d/14.xml, repo/d/15.csv, repo/d/17.html, repo/d/18.htm, repo/d/19.css, repo/d/2.text, repo/d/20.scss,
      repo/d/21.sass, repo/d/22.less, repo/d/23.js, repo/d/24.jsx, repo/d/25.ts, repo/d/26.tsx, repo/d/27.mjs, repo/d/28.cjs, repo/d/29.mts, repo/d/30.cts, repo/d/31.py, repo/d/32.pyi, repo/d/33.pyw, repo/d/35.rb,
      repo/d/36.erb, repo/d/37.rake, repo/d/39.go, repo/d/42.rs, repo/d/43.java, repo/d/44.kt, repo/d/45.kts, repo/d/46.scala, repo/d/48.c, repo/d/49.cpp, repo/d/50.cc, repo/d/51.cxx, repo/d/52.h, repo/d/53.hpp,
      repo/d/54.hxx, repo/d/55.cs, repo/d/59.swift, repo/d/6.json]
  codex: {}
  copilot:
    instructions: [repo/CLAUDE.md, repo/d/0.md, repo/d/1.txt, repo/d/10.ndjson, repo/d/11.yaml, repo/d/12.yml, repo/d/13.toml, repo/d/14.xml, repo/d/15.csv, repo/d/16.tsv, repo/d/17.html, repo/d/18.htm,
      repo/d/19.css, repo/d/2.text, repo/d/20.scss, repo/d/21.sass, repo/d/22.less, repo/d/23.js, repo/d/24.jsx, repo/d/25.ts, repo/d/26.tsx, repo/d/27.mjs, repo/d/28.cjs, repo/d/29.mts, repo/d/3.markdown,
      repo/d/30.cts, repo/d/31.py, repo/d/32.pyi, repo/d/33.pyw, repo/d/34.ipynb, repo/d/35.rb, repo/d/36.erb, repo/d/37.rake, repo/d/38.gemspec, repo/d/39.go, repo/d/4.mdown, repo/d/40.mod, repo/d/41.sum,
      repo/d/42.rs, repo/d/43.java, repo/d/44.kt, repo/d/45.kts, repo/d/46.scala, repo/d/47.groovy, repo/d/48.c, repo/d/49.cpp, repo/d/5.mkd, repo/d/50.cc, repo/d/51.cxx, repo/d/52.h, repo/d/53.hpp, repo/d/54.hxx,
      repo/d/55.cs, repo/d/56.csproj, repo/d/57.fs, repo/d/58.vb, repo/d/59.swift, repo/d/6.json, repo/d/7.jsonc, repo/d/8.json5, repo/d/9.jsonl]

extensions-2:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @d/0.m
      @d/1.mm
      @d/2.sh
      @d/3.bash
      @d/4.zsh
      @d/5.fish
      @d/6.ps1
      @d/7.psm1
      @d/8.bat
      @d/9.cmd
      @d/10.env
      @d/11.ini
      @d/12.cfg
      @d/13.conf
      @d/14.config
      @d/15.properties
      @d/16.sql
      @d/17.graphql
      @d/18.gql
      @d/19.proto
      @d/20.prisma
      @d/21.vue
      @d/22.svelte
      @d/23.astro
      @d/24.ejs
      @d/25.hbs
      @d/26.pug
      @d/27.jade
      @d/28.njk
      @d/29.j2
      @d/30.jinja
      @d/31.liquid
      @d/32.php
      @d/33.pl
      @d/34.pm
      @d/35.lua
      @d/36.r
      @d/37.R
      @d/38.dart
      @d/39.ex
      @d/40.exs
      @d/41.erl
      @d/42.hrl
      @d/43.clj
      @d/44.cljs
      @d/45.cljc
      @d/46.edn
      @d/47.hs
      @d/48.lhs
      @d/49.elm
      @d/50.ml
      @d/51.mli
      @d/52.f
      @d/53.f90
      @d/54.f95
      @d/55.for
      @d/56.cmake
      @d/57.make
      @d/58.makefile
      @d/59.mk
    repo/d/0.m: "Text of repo/d/0.m\n"
    repo/d/1.mm: "Text of repo/d/1.mm\n"
    repo/d/2.sh: "Text of repo/d/2.sh\n"
    repo/d/3.bash: "Text of repo/d/3.bash\n"
    repo/d/4.zsh: "Text of repo/d/4.zsh\n"
    repo/d/5.fish: "Text of repo/d/5.fish\n"
    repo/d/6.ps1: "Text of repo/d/6.ps1\n"
    repo/d/7.psm1: "Text of repo/d/7.psm1\n"
    repo/d/8.bat: "Text of repo/d/8.bat\n"
    repo/d/9.cmd: "Text of repo/d/9.cmd\n"
    repo/d/10.env: "Text of repo/d/10.env\n"
    repo/d/11.ini: "Text of repo/d/11.ini\n"
    repo/d/12.cfg: "Text of repo/d/12.cfg\n"
    repo/d/13.conf: "Text of repo/d/13.conf\n"
    repo/d/14.config: "Text of repo/d/14.config\n"
    repo/d/15.properties: "Text of repo/d/15.properties\n"
    repo/d/16.sql: "Text of repo/d/16.sql\n"
    repo/d/17.graphql: "Text of repo/d/17.graphql\n"
    repo/d/18.gql: "Text of repo/d/18.gql\n"
    repo/d/19.proto: "Text of repo/d/19.proto\n"
    repo/d/20.prisma: "Text of repo/d/20.prisma\n"
    repo/d/21.vue: "Text of repo/d/21.vue\n"
    repo/d/22.svelte: "Text of repo/d/22.svelte\n"
    repo/d/23.astro: "Text of repo/d/23.astro\n"
    repo/d/24.ejs: "Text of repo/d/24.ejs\n"
    repo/d/25.hbs: "Text of repo/d/25.hbs\n"
    repo/d/26.pug: "Text of repo/d/26.pug\n"
    repo/d/27.jade: "Text of repo/d/27.jade\n"
    repo/d/28.njk: "Text of repo/d/28.njk\n"
    repo/d/29.j2: "Text of repo/d/29.j2\n"
    repo/d/30.jinja: "Text of repo/d/30.jinja\n"
    repo/d/31.liquid: "Text of repo/d/31.liquid\n"
    repo/d/32.php: "Text of repo/d/32.php\n"
    repo/d/33.pl: "Text of repo/d/33.pl\n"
    repo/d/34.pm: "Text of repo/d/34.pm\n"
    repo/d/35.lua: "Text of repo/d/35.lua\n"
    repo/d/36.r: "Text of repo/d/36.r\n"
    repo/d/37.R: "Text of repo/d/37.R\n"
    repo/d/38.dart: "Text of repo/d/38.dart\n"
    repo/d/39.ex: "Text of repo/d/39.ex\n"
    repo/d/40.exs: "Text of repo/d/40.exs\n"
    repo/d/41.erl: "Text of repo/d/41.erl\n"
    repo/d/42.hrl: "Text of repo/d/42.hrl\n"
    repo/d/43.clj: "Text of repo/d/43.clj\n"
    repo/d/44.cljs: "Text of repo/d/44.cljs\n"
    repo/d/45.cljc: "Text of repo/d/45.cljc\n"
    repo/d/46.edn: "Text of repo/d/46.edn\n"
    repo/d/47.hs: "Text of repo/d/47.hs\n"
    repo/d/48.lhs: "Text of repo/d/48.lhs\n"
    repo/d/49.elm: "Text of repo/d/49.elm\n"
    repo/d/50.ml: "Text of repo/d/50.ml\n"
    repo/d/51.mli: "Text of repo/d/51.mli\n"
    repo/d/52.f: "Text of repo/d/52.f\n"
    repo/d/53.f90: "Text of repo/d/53.f90\n"
    repo/d/54.f95: "Text of repo/d/54.f95\n"
    repo/d/55.for: "Text of repo/d/55.for\n"
    repo/d/56.cmake: "Text of repo/d/56.cmake\n"
    repo/d/57.make: "Text of repo/d/57.make\n"
    repo/d/58.makefile: "Text of repo/d/58.makefile\n"
    repo/d/59.mk: "Text of repo/d/59.mk\n"
  claude:
    instructions: [repo/CLAUDE.md, repo/d/10.env, repo/d/11.ini, repo/d/12.cfg, repo/d/13.conf, repo/d/14.config, repo/d/15.properties, repo/d/16.sql, repo/d/17.graphql, repo/d/18.gql, repo/d/19.proto,
      repo/d/2.sh, repo/d/21.vue, repo/d/22.svelte, repo/d/23.astro, repo/d/24.ejs, repo/d/25.hbs, repo/d/26.pug, repo/d/27.jade, repo/d/3.bash, repo/d/32.php, repo/d/33.pl, repo/d/34.pm, repo/d/35.lua,
      repo/d/36.r, repo/d/37.R, repo/d/38.dart, repo/d/39.ex, repo/d/4.zsh, repo/d/40.exs, repo/d/41.erl, repo/d/42.hrl, repo/d/43.clj, repo/d/44.cljs, repo/d/45.cljc, repo/d/46.edn, repo/d/47.hs, repo/d/48.lhs,
      repo/d/49.elm, repo/d/5.fish, repo/d/50.ml, repo/d/51.mli, repo/d/52.f, repo/d/53.f90, repo/d/54.f95, repo/d/55.for, repo/d/56.cmake, repo/d/57.make, repo/d/58.makefile, repo/d/6.ps1, repo/d/8.bat,
      repo/d/9.cmd]
  codex: {}
  copilot:
    instructions: [repo/CLAUDE.md, repo/d/0.m, repo/d/1.mm, repo/d/10.env, repo/d/11.ini, repo/d/12.cfg, repo/d/13.conf, repo/d/14.config, repo/d/15.properties, repo/d/16.sql, repo/d/17.graphql, repo/d/18.gql,
      repo/d/19.proto, repo/d/2.sh, repo/d/20.prisma, repo/d/21.vue, repo/d/22.svelte, repo/d/23.astro, repo/d/24.ejs, repo/d/25.hbs, repo/d/26.pug, repo/d/27.jade, repo/d/28.njk, repo/d/29.j2, repo/d/3.bash,
      repo/d/30.jinja, repo/d/31.liquid, repo/d/32.php, repo/d/33.pl, repo/d/34.pm, repo/d/35.lua, repo/d/36.r, repo/d/37.R, repo/d/38.dart, repo/d/39.ex, repo/d/4.zsh, repo/d/40.exs, repo/d/41.erl, repo/d/42.hrl,
      repo/d/43.clj, repo/d/44.cljs, repo/d/45.cljc, repo/d/46.edn, repo/d/47.hs, repo/d/48.lhs, repo/d/49.elm, repo/d/5.fish, repo/d/50.ml, repo/d/51.mli, repo/d/52.f, repo/d/53.f90, repo/d/54.f95, repo/d/55.for,
      repo/d/56.cmake, repo/d/57.make, repo/d/58.makefile, repo/d/59.mk, repo/d/6.ps1, repo/d/7.psm1, repo/d/8.bat, repo/d/9.cmd]

extensions-3:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @d/0.gradle
      @d/1.sbt
      @d/2.rst
      @d/3.adoc
      @d/4.asciidoc
      @d/5.org
      @d/6.tex
      @d/7.latex
      @d/8.lock
      @d/9.log
      @d/10.diff
      @d/11.patch
      @d/12.tf
      @d/13.hcl
      @d/14.tfvars
      @d/15.nix
      @d/16.zig
      @d/17.nim
      @d/18.jl
      @d/19.sol
      @d/20.svg
      @d/21.pdf
      @d/22.MD
      @d/23.Md
      @d/24.TXT
      @d/25.example
      @d/26.sample
      @d/27.template
      @d/28.tmpl
      @d/29.tpl
      @d/30.dockerfile
      @d/31.mmd
      @d/32.mermaid
      @d/33.puml
      @d/34.plist
      @d/35.http
      @d/36.feature
      @d/37.v1
      @d/38.1
      @d/39.local
      @d/40.prompt
      @d/41.rules
      @d/42.bak
      @d/43.in
      @d/44.qmd
      @d/45.rmd
      @d/46.gd
      @d/47.vim
      @d/48.el
      @d/49.lisp
      @d/50.asm
      @d/51.s
      @d/52.cu
      @d/53.wgsl
      @d/54.glsl
      @d/55.bzl
      @d/56.cue
      @d/57.rego
      @d/58.dot
      @d/59.xsd
    repo/d/0.gradle: "Text of repo/d/0.gradle\n"
    repo/d/1.sbt: "Text of repo/d/1.sbt\n"
    repo/d/2.rst: "Text of repo/d/2.rst\n"
    repo/d/3.adoc: "Text of repo/d/3.adoc\n"
    repo/d/4.asciidoc: "Text of repo/d/4.asciidoc\n"
    repo/d/5.org: "Text of repo/d/5.org\n"
    repo/d/6.tex: "Text of repo/d/6.tex\n"
    repo/d/7.latex: "Text of repo/d/7.latex\n"
    repo/d/8.lock: "Text of repo/d/8.lock\n"
    repo/d/9.log: "Text of repo/d/9.log\n"
    repo/d/10.diff: "Text of repo/d/10.diff\n"
    repo/d/11.patch: "Text of repo/d/11.patch\n"
    repo/d/12.tf: "Text of repo/d/12.tf\n"
    repo/d/13.hcl: "Text of repo/d/13.hcl\n"
    repo/d/14.tfvars: "Text of repo/d/14.tfvars\n"
    repo/d/15.nix: "Text of repo/d/15.nix\n"
    repo/d/16.zig: "Text of repo/d/16.zig\n"
    repo/d/17.nim: "Text of repo/d/17.nim\n"
    repo/d/18.jl: "Text of repo/d/18.jl\n"
    repo/d/19.sol: "Text of repo/d/19.sol\n"
    repo/d/20.svg: "Text of repo/d/20.svg\n"
    repo/d/21.pdf: "Text of repo/d/21.pdf\n"
    repo/d/22.MD: "Text of repo/d/22.MD\n"
    repo/d/23.Md: "Text of repo/d/23.Md\n"
    repo/d/24.TXT: "Text of repo/d/24.TXT\n"
    repo/d/25.example: "Text of repo/d/25.example\n"
    repo/d/26.sample: "Text of repo/d/26.sample\n"
    repo/d/27.template: "Text of repo/d/27.template\n"
    repo/d/28.tmpl: "Text of repo/d/28.tmpl\n"
    repo/d/29.tpl: "Text of repo/d/29.tpl\n"
    repo/d/30.dockerfile: "Text of repo/d/30.dockerfile\n"
    repo/d/31.mmd: "Text of repo/d/31.mmd\n"
    repo/d/32.mermaid: "Text of repo/d/32.mermaid\n"
    repo/d/33.puml: "Text of repo/d/33.puml\n"
    repo/d/34.plist: "Text of repo/d/34.plist\n"
    repo/d/35.http: "Text of repo/d/35.http\n"
    repo/d/36.feature: "Text of repo/d/36.feature\n"
    repo/d/37.v1: "Text of repo/d/37.v1\n"
    repo/d/38.1: "Text of repo/d/38.1\n"
    repo/d/39.local: "Text of repo/d/39.local\n"
    repo/d/40.prompt: "Text of repo/d/40.prompt\n"
    repo/d/41.rules: "Text of repo/d/41.rules\n"
    repo/d/42.bak: "Text of repo/d/42.bak\n"
    repo/d/43.in: "Text of repo/d/43.in\n"
    repo/d/44.qmd: "Text of repo/d/44.qmd\n"
    repo/d/45.rmd: "Text of repo/d/45.rmd\n"
    repo/d/46.gd: "Text of repo/d/46.gd\n"
    repo/d/47.vim: "Text of repo/d/47.vim\n"
    repo/d/48.el: "Text of repo/d/48.el\n"
    repo/d/49.lisp: "Text of repo/d/49.lisp\n"
    repo/d/50.asm: "Text of repo/d/50.asm\n"
    repo/d/51.s: "Text of repo/d/51.s\n"
    repo/d/52.cu: "Text of repo/d/52.cu\n"
    repo/d/53.wgsl: "Text of repo/d/53.wgsl\n"
    repo/d/54.glsl: "Text of repo/d/54.glsl\n"
    repo/d/55.bzl: "Text of repo/d/55.bzl\n"
    repo/d/56.cue: "Text of repo/d/56.cue\n"
    repo/d/57.rego: "Text of repo/d/57.rego\n"
    repo/d/58.dot: "Text of repo/d/58.dot\n"
    repo/d/59.xsd: "Text of repo/d/59.xsd\n"
  claude:
    instructions: [repo/CLAUDE.md, repo/d/0.gradle, repo/d/1.sbt, repo/d/10.diff, repo/d/11.patch, repo/d/2.rst, repo/d/22.MD, repo/d/23.Md, repo/d/24.TXT, repo/d/3.adoc, repo/d/4.asciidoc, repo/d/5.org,
      repo/d/6.tex, repo/d/7.latex, repo/d/8.lock, repo/d/9.log]
  codex: {}
  copilot:
    instructions: [repo/CLAUDE.md, repo/d/0.gradle, repo/d/1.sbt, repo/d/10.diff, repo/d/11.patch, repo/d/12.tf, repo/d/13.hcl, repo/d/14.tfvars, repo/d/15.nix, repo/d/16.zig, repo/d/17.nim, repo/d/18.jl,
      repo/d/19.sol, repo/d/2.rst, repo/d/20.svg, repo/d/21.pdf, repo/d/22.MD, repo/d/23.Md, repo/d/24.TXT, repo/d/25.example, repo/d/26.sample, repo/d/27.template, repo/d/28.tmpl, repo/d/29.tpl, repo/d/3.adoc,
      repo/d/30.dockerfile, repo/d/31.mmd, repo/d/32.mermaid, repo/d/33.puml, repo/d/34.plist, repo/d/35.http, repo/d/36.feature, repo/d/37.v1, repo/d/38.1, repo/d/39.local, repo/d/4.asciidoc, repo/d/40.prompt,
      repo/d/41.rules, repo/d/42.bak, repo/d/43.in, repo/d/44.qmd, repo/d/45.rmd, repo/d/46.gd, repo/d/47.vim, repo/d/48.el, repo/d/49.lisp, repo/d/5.org, repo/d/50.asm, repo/d/51.s, repo/d/52.cu, repo/d/53.wgsl,
      repo/d/54.glsl, repo/d/55.bzl, repo/d/56.cue, repo/d/57.rego, repo/d/58.dot, repo/d/59.xsd, repo/d/6.tex, repo/d/7.latex, repo/d/8.lock, repo/d/9.log]

extensions-4:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @d/0.xaml
      @d/1.razor
      @d/2.cshtml
      @d/3.twig
      @d/4.styl
      @d/5.coffee
    repo/d/0.xaml: "Text of repo/d/0.xaml\n"
    repo/d/1.razor: "Text of repo/d/1.razor\n"
    repo/d/2.cshtml: "Text of repo/d/2.cshtml\n"
    repo/d/3.twig: "Text of repo/d/3.twig\n"
    repo/d/4.styl: "Text of repo/d/4.styl\n"
    repo/d/5.coffee: "Text of repo/d/5.coffee\n"
  claude: {instructions: [repo/CLAUDE.md]}
  codex: {}
  copilot:
    instructions: [repo/CLAUDE.md, repo/d/0.xaml, repo/d/1.razor, repo/d/2.cshtml, repo/d/3.twig, repo/d/4.styl, repo/d/5.coffee]

names:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md

      @.env

      @.cursorrules

      @.env.example

      @README

      @_x.md

      @-x.md

      @1.md

      @é.md

      @文档.md

      @d/文档.md

      @d/é.md

      @(g)/x.md

      @d/(g)/x.md

      @d/[id].md

      @d/a+b.md

      @d/a@b.md

      @d/a,b.md

      @d/a_b_c.md

      @d/__init__.py

      @d/_a_.md

      @d/a%20b.md

      @d/a'b.md

      @d/a#b.md

      @d/a&b.md

      @d/a=b.md

      @d/a~b.md

      @d/$x.md

      @~x.md

      @+x.md

      @node_modules/p/x.md

      @d/end.

      @d/a:b.md

      @d/a!b.md

      @@s/p.md
    repo/.env: "Text of repo/.env\n"
    repo/.cursorrules: "Text of repo/.cursorrules\n"
    repo/.env.example: "Text of repo/.env.example\n"
    repo/README: "Text of repo/README\n"
    repo/_x.md: "Text of repo/_x.md\n"
    repo/-x.md: "Text of repo/-x.md\n"
    repo/1.md: "Text of repo/1.md\n"
    repo/é.md: "Text of repo/é.md\n"
    repo/文档.md: "Text of repo/文档.md\n"
    repo/d/文档.md: "Text of repo/d/文档.md\n"
    repo/d/é.md: "Text of repo/d/é.md\n"
    repo/(g)/x.md: "Text of repo/(g)/x.md\n"
    repo/d/(g)/x.md: "Text of repo/d/(g)/x.md\n"
    repo/d/[id].md: "Text of repo/d/[id].md\n"
    repo/d/a+b.md: "Text of repo/d/a+b.md\n"
    repo/d/a@b.md: "Text of repo/d/a@b.md\n"
    repo/d/a,b.md: "Text of repo/d/a,b.md\n"
    repo/d/a_b_c.md: "Text of repo/d/a_b_c.md\n"
    repo/d/__init__.py: "Text of repo/d/__init__.py\n"
    repo/d/_a_.md: "Text of repo/d/_a_.md\n"
    repo/d/a%20b.md: "Text of repo/d/a%20b.md\n"
    repo/d/a'b.md: "Text of repo/d/a'b.md\n"
    repo/d/a#b.md: "Text of repo/d/a#b.md\n"
    repo/d/a&b.md: "Text of repo/d/a&b.md\n"
    repo/d/a=b.md: "Text of repo/d/a=b.md\n"
    repo/d/a~b.md: "Text of repo/d/a~b.md\n"
    repo/d/$x.md: "Text of repo/d/$x.md\n"
    repo/~x.md: "Text of repo/~x.md\n"
    repo/+x.md: "Text of repo/+x.md\n"
    repo/node_modules/p/x.md: "Text of repo/node_modules/p/x.md\n"
    repo/d/end.: "Text of repo/d/end.\n"
    repo/d/a:b.md: "Text of repo/d/a:b.md\n"
    repo/d/a!b.md: "Text of repo/d/a!b.md\n"
    repo/@s/p.md: "Text of repo/@s/p.md\n"
  claude:
    instructions: [repo/-x.md, repo/.cursorrules, repo/.env, repo/1.md, repo/CLAUDE.md, repo/README, repo/_x.md, repo/d/$x.md, repo/d/(g)/x.md, 'repo/d/[id].md', repo/d/a!b.md, repo/d/a%20b.md, repo/d/a&b.md,
      repo/d/a'b.md, repo/d/a+b.md, 'repo/d/a,b.md', 'repo/d/a:b.md', repo/d/a=b.md, repo/d/a@b.md, repo/d/a_b_c.md, repo/d/a~b.md, repo/d/é.md, repo/d/文档.md, repo/node_modules/p/x.md]
  codex: {}
  copilot:
    instructions: [repo/(g)/x.md, repo/+x.md, repo/-x.md, repo/.cursorrules, repo/.env, repo/.env.example, repo/1.md, repo/@s/p.md, repo/CLAUDE.md, repo/_x.md, repo/d/$x.md, repo/d/(g)/x.md, 'repo/d/[id].md',
      repo/d/__init__.py, repo/d/_a_.md, repo/d/a!b.md, repo/d/a#b.md, repo/d/a%20b.md, repo/d/a&b.md, repo/d/a+b.md, 'repo/d/a,b.md', 'repo/d/a:b.md', repo/d/a=b.md, repo/d/a@b.md, repo/d/a_b_c.md, repo/d/a~b.md,
      repo/d/é.md, repo/d/文档.md, repo/node_modules/p/x.md, repo/~x.md, repo/é.md, repo/文档.md]

diamond:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @a1.md
      @a4.md
      @a8.md
    repo/a1.md: |
      Text of repo/a1.md
      @a2.md
    repo/a2.md: |
      Text of repo/a2.md
      @a3.md
    repo/a3.md: |
      Text of repo/a3.md
      @a4.md
    repo/a4.md: |
      Text of repo/a4.md
      @a5.md
    repo/a5.md: |
      Text of repo/a5.md
      @a6.md
    repo/a6.md: |
      Text of repo/a6.md
      @a7.md
    repo/a7.md: |
      Text of repo/a7.md
      @a8.md
    repo/a8.md: |
      Text of repo/a8.md
      @a9.md
    repo/a9.md: |
      Text of repo/a9.md
      @a10.md
    repo/a10.md: |
      Text of repo/a10.md
      @a11.md
    repo/a11.md: |
      Text of repo/a11.md
      @a12.md
    repo/a12.md: |
      Text of repo/a12.md
      @a13.md
    repo/a13.md: |
      Text of repo/a13.md
      @a14.md
  claude:
    instructions: [repo/CLAUDE.md, repo/a1.md, repo/a10.md, repo/a11.md, repo/a2.md, repo/a3.md, repo/a4.md, repo/a8.md, repo/a9.md]
  codex: {}
  copilot:
    instructions: [repo/CLAUDE.md, repo/a1.md, repo/a2.md, repo/a3.md, repo/a4.md, repo/a5.md, repo/a6.md, repo/a7.md, repo/a8.md]

diamond-short-first:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @a4.md
      @a1.md
    repo/a1.md: |
      Text of repo/a1.md
      @a2.md
    repo/a2.md: |
      Text of repo/a2.md
      @a3.md
    repo/a3.md: |
      Text of repo/a3.md
      @a4.md
    repo/a4.md: |
      Text of repo/a4.md
      @a5.md
    repo/a5.md: |
      Text of repo/a5.md
      @a6.md
    repo/a6.md: |
      Text of repo/a6.md
      @a7.md
    repo/a7.md: |
      Text of repo/a7.md
      @a8.md
    repo/a8.md: |
      Text of repo/a8.md
      @a9.md
    repo/a9.md: |
      Text of repo/a9.md
      @a10.md
    repo/a10.md: |
      Text of repo/a10.md
      @a11.md
    repo/a11.md: |
      Text of repo/a11.md
      @a12.md
    repo/a12.md: |
      Text of repo/a12.md
      @a13.md
    repo/a13.md: |
      Text of repo/a13.md
      @a14.md
  claude: {instructions: [repo/CLAUDE.md, repo/a1.md, repo/a2.md, repo/a3.md, repo/a4.md, repo/a5.md, repo/a6.md, repo/a7.md]}
  codex: {}
  copilot:
    instructions: [repo/CLAUDE.md, repo/a1.md, repo/a10.md, repo/a11.md, repo/a2.md, repo/a3.md, repo/a4.md, repo/a5.md, repo/a6.md, repo/a7.md, repo/a8.md, repo/a9.md]

seen-before-load:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @a1.md
    repo/a1.md: |
      Text of repo/a1.md
      @a2.md
    repo/a2.md: |
      Text of repo/a2.md
      @a3.md
    repo/a3.md: |
      Text of repo/a3.md
      @CLAUDE.local.md
    repo/CLAUDE.local.md: |
      Text of repo/CLAUDE.local.md
      @b1.md
    repo/b1.md: "Text of repo/b1.md\n"
  claude: {instructions: [repo/CLAUDE.local.md, repo/CLAUDE.md, repo/a1.md, repo/a2.md, repo/a3.md]}
  codex: {}
  copilot: {instructions: [repo/CLAUDE.local.md, repo/CLAUDE.md, repo/a1.md, repo/a2.md, repo/a3.md, repo/b1.md]}

count-repeats:
  files:
    repo/AGENTS.md: |
      Text of repo/AGENTS.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @same.md
      @gone0.md
      @gone1.md
      @gone2.md
      @gone3.md
      @gone4.md
      @gone5.md
      @gone6.md
      @gone7.md
      @gone8.md
      @gone9.md
      @n0.md
      @n1.md
      @n2.md
      @n3.md
      @n4.md
      @n5.md
      @n6.md
      @n7.md
      @n8.md
      @n9.md
      @n10.md
      @n11.md
      @n12.md
      @n13.md
      @n14.md
      @n15.md
      @n16.md
      @n17.md
      @n18.md
      @n19.md
      @n20.md
      @n21.md
      @n22.md
      @n23.md
      @n24.md
      @n25.md
      @n26.md
      @n27.md
      @n28.md
      @n29.md
      @n30.md
      @n31.md
      @n32.md
      @n33.md
      @n34.md
      @n35.md
      @n36.md
      @n37.md
      @n38.md
      @n39.md
      @n40.md
      @n41.md
      @n42.md
      @n43.md
      @n44.md
      @n45.md
      @n46.md
      @n47.md
      @n48.md
      @n49.md
      @n50.md
      @n51.md
      @n52.md
      @n53.md
      @n54.md
      @n55.md
      @n56.md
      @n57.md
      @n58.md
      @n59.md
      @n60.md
      @n61.md
      @n62.md
      @n63.md
      @n64.md
      @n65.md
    repo/same.md: "Text of repo/same.md\n"
    repo/n0.md: "Text of repo/n0.md\n"
    repo/n1.md: "Text of repo/n1.md\n"
    repo/n2.md: "Text of repo/n2.md\n"
    repo/n3.md: "Text of repo/n3.md\n"
    repo/n4.md: "Text of repo/n4.md\n"
    repo/n5.md: "Text of repo/n5.md\n"
    repo/n6.md: "Text of repo/n6.md\n"
    repo/n7.md: "Text of repo/n7.md\n"
    repo/n8.md: "Text of repo/n8.md\n"
    repo/n9.md: "Text of repo/n9.md\n"
    repo/n10.md: "Text of repo/n10.md\n"
    repo/n11.md: "Text of repo/n11.md\n"
    repo/n12.md: "Text of repo/n12.md\n"
    repo/n13.md: "Text of repo/n13.md\n"
    repo/n14.md: "Text of repo/n14.md\n"
    repo/n15.md: "Text of repo/n15.md\n"
    repo/n16.md: "Text of repo/n16.md\n"
    repo/n17.md: "Text of repo/n17.md\n"
    repo/n18.md: "Text of repo/n18.md\n"
    repo/n19.md: "Text of repo/n19.md\n"
    repo/n20.md: "Text of repo/n20.md\n"
    repo/n21.md: "Text of repo/n21.md\n"
    repo/n22.md: "Text of repo/n22.md\n"
    repo/n23.md: "Text of repo/n23.md\n"
    repo/n24.md: "Text of repo/n24.md\n"
    repo/n25.md: "Text of repo/n25.md\n"
    repo/n26.md: "Text of repo/n26.md\n"
    repo/n27.md: "Text of repo/n27.md\n"
    repo/n28.md: "Text of repo/n28.md\n"
    repo/n29.md: "Text of repo/n29.md\n"
    repo/n30.md: "Text of repo/n30.md\n"
    repo/n31.md: "Text of repo/n31.md\n"
    repo/n32.md: "Text of repo/n32.md\n"
    repo/n33.md: "Text of repo/n33.md\n"
    repo/n34.md: "Text of repo/n34.md\n"
    repo/n35.md: "Text of repo/n35.md\n"
    repo/n36.md: "Text of repo/n36.md\n"
    repo/n37.md: "Text of repo/n37.md\n"
    repo/n38.md: "Text of repo/n38.md\n"
    repo/n39.md: "Text of repo/n39.md\n"
    repo/n40.md: "Text of repo/n40.md\n"
    repo/n41.md: "Text of repo/n41.md\n"
    repo/n42.md: "Text of repo/n42.md\n"
    repo/n43.md: "Text of repo/n43.md\n"
    repo/n44.md: "Text of repo/n44.md\n"
    repo/n45.md: "Text of repo/n45.md\n"
    repo/n46.md: "Text of repo/n46.md\n"
    repo/n47.md: "Text of repo/n47.md\n"
    repo/n48.md: "Text of repo/n48.md\n"
    repo/n49.md: "Text of repo/n49.md\n"
    repo/n50.md: "Text of repo/n50.md\n"
    repo/n51.md: "Text of repo/n51.md\n"
    repo/n52.md: "Text of repo/n52.md\n"
    repo/n53.md: "Text of repo/n53.md\n"
    repo/n54.md: "Text of repo/n54.md\n"
    repo/n55.md: "Text of repo/n55.md\n"
    repo/n56.md: "Text of repo/n56.md\n"
    repo/n57.md: "Text of repo/n57.md\n"
    repo/n58.md: "Text of repo/n58.md\n"
    repo/n59.md: "Text of repo/n59.md\n"
    repo/n60.md: "Text of repo/n60.md\n"
    repo/n61.md: "Text of repo/n61.md\n"
    repo/n62.md: "Text of repo/n62.md\n"
    repo/n63.md: "Text of repo/n63.md\n"
    repo/n64.md: "Text of repo/n64.md\n"
    repo/n65.md: "Text of repo/n65.md\n"
  claude:
    instructions: [repo/AGENTS.md, repo/n0.md, repo/n1.md, repo/n10.md, repo/n11.md, repo/n12.md, repo/n13.md, repo/n14.md, repo/n15.md, repo/n16.md, repo/n17.md, repo/n18.md, repo/n19.md, repo/n2.md, repo/n20.md,
      repo/n21.md, repo/n22.md, repo/n23.md, repo/n24.md, repo/n25.md, repo/n26.md, repo/n27.md, repo/n28.md, repo/n29.md, repo/n3.md, repo/n30.md, repo/n31.md, repo/n32.md, repo/n33.md, repo/n34.md, repo/n35.md,
      repo/n36.md, repo/n37.md, repo/n38.md, repo/n39.md, repo/n4.md, repo/n40.md, repo/n41.md, repo/n42.md, repo/n43.md, repo/n44.md, repo/n45.md, repo/n46.md, repo/n47.md, repo/n48.md, repo/n49.md, repo/n5.md,
      repo/n50.md, repo/n51.md, repo/n52.md, repo/n53.md, repo/n54.md, repo/n55.md, repo/n56.md, repo/n57.md, repo/n58.md, repo/n59.md, repo/n6.md, repo/n60.md, repo/n61.md, repo/n62.md, repo/n63.md, repo/n64.md,
      repo/n65.md, repo/n7.md, repo/n8.md, repo/n9.md, repo/same.md]
  codex: {instructions: [repo/AGENTS.md]}
  copilot:
    instructions: [repo/AGENTS.md, repo/n0.md, repo/n1.md, repo/n10.md, repo/n11.md, repo/n12.md, repo/n13.md, repo/n14.md, repo/n15.md, repo/n16.md, repo/n17.md, repo/n18.md, repo/n19.md, repo/n2.md, repo/n20.md,
      repo/n21.md, repo/n22.md, repo/n23.md, repo/n24.md, repo/n25.md, repo/n26.md, repo/n27.md, repo/n28.md, repo/n29.md, repo/n3.md, repo/n30.md, repo/n31.md, repo/n32.md, repo/n33.md, repo/n34.md, repo/n35.md,
      repo/n36.md, repo/n37.md, repo/n38.md, repo/n39.md, repo/n4.md, repo/n40.md, repo/n41.md, repo/n42.md, repo/n43.md, repo/n44.md, repo/n45.md, repo/n46.md, repo/n47.md, repo/n48.md, repo/n49.md, repo/n5.md,
      repo/n50.md, repo/n51.md, repo/n52.md, repo/n53.md, repo/n54.md, repo/n55.md, repo/n56.md, repo/n57.md, repo/n58.md, repo/n59.md, repo/n6.md, repo/n60.md, repo/n61.md, repo/n62.md, repo/n7.md, repo/n8.md,
      repo/n9.md, repo/same.md]

count-files:
  files:
    repo/AGENTS.md: |
      Text of repo/AGENTS.md
      @a0.md
      @a1.md
      @a2.md
      @a3.md
      @a4.md
      @a5.md
      @a6.md
      @a7.md
      @a8.md
      @a9.md
      @a10.md
      @a11.md
      @a12.md
      @a13.md
      @a14.md
      @a15.md
      @a16.md
      @a17.md
      @a18.md
      @a19.md
      @a20.md
      @a21.md
      @a22.md
      @a23.md
      @a24.md
      @a25.md
      @a26.md
      @a27.md
      @a28.md
      @a29.md
      @a30.md
      @a31.md
      @a32.md
      @a33.md
      @a34.md
      @a35.md
      @a36.md
      @a37.md
      @a38.md
      @a39.md
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @c0.md
      @c1.md
      @c2.md
      @c3.md
      @c4.md
      @c5.md
      @c6.md
      @c7.md
      @c8.md
      @c9.md
      @c10.md
      @c11.md
      @c12.md
      @c13.md
      @c14.md
      @c15.md
      @c16.md
      @c17.md
      @c18.md
      @c19.md
      @c20.md
      @c21.md
      @c22.md
      @c23.md
      @c24.md
      @c25.md
      @c26.md
      @c27.md
      @c28.md
      @c29.md
      @c30.md
      @c31.md
      @c32.md
      @c33.md
      @c34.md
      @c35.md
      @c36.md
      @c37.md
      @c38.md
      @c39.md
    repo/.github/copilot-instructions.md: |
      Text of repo/.github/copilot-instructions.md
      @../g0.md
      @../g1.md
      @../g2.md
      @../g3.md
      @../g4.md
      @../g5.md
      @../g6.md
      @../g7.md
      @../g8.md
      @../g9.md
      @../g10.md
      @../g11.md
      @../g12.md
      @../g13.md
      @../g14.md
      @../g15.md
      @../g16.md
      @../g17.md
      @../g18.md
      @../g19.md
      @../g20.md
      @../g21.md
      @../g22.md
      @../g23.md
      @../g24.md
      @../g25.md
      @../g26.md
      @../g27.md
      @../g28.md
      @../g29.md
      @../g30.md
      @../g31.md
      @../g32.md
      @../g33.md
      @../g34.md
      @../g35.md
      @../g36.md
      @../g37.md
      @../g38.md
      @../g39.md
    repo/a0.md: "Text of repo/a0.md\n"
    repo/a1.md: "Text of repo/a1.md\n"
    repo/a2.md: "Text of repo/a2.md\n"
    repo/a3.md: "Text of repo/a3.md\n"
    repo/a4.md: "Text of repo/a4.md\n"
    repo/a5.md: "Text of repo/a5.md\n"
    repo/a6.md: "Text of repo/a6.md\n"
    repo/a7.md: "Text of repo/a7.md\n"
    repo/a8.md: "Text of repo/a8.md\n"
    repo/a9.md: "Text of repo/a9.md\n"
    repo/a10.md: "Text of repo/a10.md\n"
    repo/a11.md: "Text of repo/a11.md\n"
    repo/a12.md: "Text of repo/a12.md\n"
    repo/a13.md: "Text of repo/a13.md\n"
    repo/a14.md: "Text of repo/a14.md\n"
    repo/a15.md: "Text of repo/a15.md\n"
    repo/a16.md: "Text of repo/a16.md\n"
    repo/a17.md: "Text of repo/a17.md\n"
    repo/a18.md: "Text of repo/a18.md\n"
    repo/a19.md: "Text of repo/a19.md\n"
    repo/a20.md: "Text of repo/a20.md\n"
    repo/a21.md: "Text of repo/a21.md\n"
    repo/a22.md: "Text of repo/a22.md\n"
    repo/a23.md: "Text of repo/a23.md\n"
    repo/a24.md: "Text of repo/a24.md\n"
    repo/a25.md: "Text of repo/a25.md\n"
    repo/a26.md: "Text of repo/a26.md\n"
    repo/a27.md: "Text of repo/a27.md\n"
    repo/a28.md: "Text of repo/a28.md\n"
    repo/a29.md: "Text of repo/a29.md\n"
    repo/a30.md: "Text of repo/a30.md\n"
    repo/a31.md: "Text of repo/a31.md\n"
    repo/a32.md: "Text of repo/a32.md\n"
    repo/a33.md: "Text of repo/a33.md\n"
    repo/a34.md: "Text of repo/a34.md\n"
    repo/a35.md: "Text of repo/a35.md\n"
    repo/a36.md: "Text of repo/a36.md\n"
    repo/a37.md: "Text of repo/a37.md\n"
    repo/a38.md: "Text of repo/a38.md\n"
    repo/a39.md: "Text of repo/a39.md\n"
    repo/c0.md: "Text of repo/c0.md\n"
    repo/c1.md: "Text of repo/c1.md\n"
    repo/c2.md: "Text of repo/c2.md\n"
    repo/c3.md: "Text of repo/c3.md\n"
    repo/c4.md: "Text of repo/c4.md\n"
    repo/c5.md: "Text of repo/c5.md\n"
    repo/c6.md: "Text of repo/c6.md\n"
    repo/c7.md: "Text of repo/c7.md\n"
    repo/c8.md: "Text of repo/c8.md\n"
    repo/c9.md: "Text of repo/c9.md\n"
    repo/c10.md: "Text of repo/c10.md\n"
    repo/c11.md: "Text of repo/c11.md\n"
    repo/c12.md: "Text of repo/c12.md\n"
    repo/c13.md: "Text of repo/c13.md\n"
    repo/c14.md: "Text of repo/c14.md\n"
    repo/c15.md: "Text of repo/c15.md\n"
    repo/c16.md: "Text of repo/c16.md\n"
    repo/c17.md: "Text of repo/c17.md\n"
    repo/c18.md: "Text of repo/c18.md\n"
    repo/c19.md: "Text of repo/c19.md\n"
    repo/c20.md: "Text of repo/c20.md\n"
    repo/c21.md: "Text of repo/c21.md\n"
    repo/c22.md: "Text of repo/c22.md\n"
    repo/c23.md: "Text of repo/c23.md\n"
    repo/c24.md: "Text of repo/c24.md\n"
    repo/c25.md: "Text of repo/c25.md\n"
    repo/c26.md: "Text of repo/c26.md\n"
    repo/c27.md: "Text of repo/c27.md\n"
    repo/c28.md: "Text of repo/c28.md\n"
    repo/c29.md: "Text of repo/c29.md\n"
    repo/c30.md: "Text of repo/c30.md\n"
    repo/c31.md: "Text of repo/c31.md\n"
    repo/c32.md: "Text of repo/c32.md\n"
    repo/c33.md: "Text of repo/c33.md\n"
    repo/c34.md: "Text of repo/c34.md\n"
    repo/c35.md: "Text of repo/c35.md\n"
    repo/c36.md: "Text of repo/c36.md\n"
    repo/c37.md: "Text of repo/c37.md\n"
    repo/c38.md: "Text of repo/c38.md\n"
    repo/c39.md: "Text of repo/c39.md\n"
    repo/g0.md: "Text of repo/g0.md\n"
    repo/g1.md: "Text of repo/g1.md\n"
    repo/g2.md: "Text of repo/g2.md\n"
    repo/g3.md: "Text of repo/g3.md\n"
    repo/g4.md: "Text of repo/g4.md\n"
    repo/g5.md: "Text of repo/g5.md\n"
    repo/g6.md: "Text of repo/g6.md\n"
    repo/g7.md: "Text of repo/g7.md\n"
    repo/g8.md: "Text of repo/g8.md\n"
    repo/g9.md: "Text of repo/g9.md\n"
    repo/g10.md: "Text of repo/g10.md\n"
    repo/g11.md: "Text of repo/g11.md\n"
    repo/g12.md: "Text of repo/g12.md\n"
    repo/g13.md: "Text of repo/g13.md\n"
    repo/g14.md: "Text of repo/g14.md\n"
    repo/g15.md: "Text of repo/g15.md\n"
    repo/g16.md: "Text of repo/g16.md\n"
    repo/g17.md: "Text of repo/g17.md\n"
    repo/g18.md: "Text of repo/g18.md\n"
    repo/g19.md: "Text of repo/g19.md\n"
    repo/g20.md: "Text of repo/g20.md\n"
    repo/g21.md: "Text of repo/g21.md\n"
    repo/g22.md: "Text of repo/g22.md\n"
    repo/g23.md: "Text of repo/g23.md\n"
    repo/g24.md: "Text of repo/g24.md\n"
    repo/g25.md: "Text of repo/g25.md\n"
    repo/g26.md: "Text of repo/g26.md\n"
    repo/g27.md: "Text of repo/g27.md\n"
    repo/g28.md: "Text of repo/g28.md\n"
    repo/g29.md: "Text of repo/g29.md\n"
    repo/g30.md: "Text of repo/g30.md\n"
    repo/g31.md: "Text of repo/g31.md\n"
    repo/g32.md: "Text of repo/g32.md\n"
    repo/g33.md: "Text of repo/g33.md\n"
    repo/g34.md: "Text of repo/g34.md\n"
    repo/g35.md: "Text of repo/g35.md\n"
    repo/g36.md: "Text of repo/g36.md\n"
    repo/g37.md: "Text of repo/g37.md\n"
    repo/g38.md: "Text of repo/g38.md\n"
    repo/g39.md: "Text of repo/g39.md\n"
  claude:
    instructions: [repo/CLAUDE.md, repo/c0.md, repo/c1.md, repo/c10.md, repo/c11.md, repo/c12.md, repo/c13.md, repo/c14.md, repo/c15.md, repo/c16.md, repo/c17.md, repo/c18.md, repo/c19.md, repo/c2.md, repo/c20.md,
      repo/c21.md, repo/c22.md, repo/c23.md, repo/c24.md, repo/c25.md, repo/c26.md, repo/c27.md, repo/c28.md, repo/c29.md, repo/c3.md, repo/c30.md, repo/c31.md, repo/c32.md, repo/c33.md, repo/c34.md, repo/c35.md,
      repo/c36.md, repo/c37.md, repo/c38.md, repo/c39.md, repo/c4.md, repo/c5.md, repo/c6.md, repo/c7.md, repo/c8.md, repo/c9.md]
  codex: {instructions: [repo/AGENTS.md]}
  copilot:
    instructions: [repo/.github/copilot-instructions.md, repo/AGENTS.md, repo/CLAUDE.md, repo/a0.md, repo/a1.md, repo/a10.md, repo/a11.md, repo/a12.md, repo/a13.md, repo/a14.md, repo/a15.md, repo/a16.md,
      repo/a17.md, repo/a18.md, repo/a19.md, repo/a2.md, repo/a20.md, repo/a21.md, repo/a22.md, repo/a23.md, repo/a24.md, repo/a25.md, repo/a26.md, repo/a27.md, repo/a28.md, repo/a29.md, repo/a3.md, repo/a30.md,
      repo/a31.md, repo/a32.md, repo/a33.md, repo/a34.md, repo/a35.md, repo/a36.md, repo/a37.md, repo/a38.md, repo/a39.md, repo/a4.md, repo/a5.md, repo/a6.md, repo/a7.md, repo/a8.md, repo/a9.md, repo/c0.md,
      repo/c1.md, repo/c10.md, repo/c11.md, repo/c12.md, repo/c13.md, repo/c14.md, repo/c15.md, repo/c16.md, repo/c17.md, repo/c18.md, repo/c19.md, repo/c2.md, repo/c20.md, repo/c21.md, repo/c22.md, repo/c23.md,
      repo/c24.md, repo/c25.md, repo/c26.md, repo/c27.md, repo/c28.md, repo/c29.md, repo/c3.md, repo/c30.md, repo/c31.md, repo/c32.md, repo/c33.md, repo/c34.md, repo/c35.md, repo/c36.md, repo/c37.md, repo/c38.md,
      repo/c39.md, repo/c4.md, repo/c5.md, repo/c6.md, repo/c7.md, repo/c8.md, repo/c9.md, repo/g0.md, repo/g1.md, repo/g10.md, repo/g11.md, repo/g12.md, repo/g13.md, repo/g14.md, repo/g15.md, repo/g16.md,
      repo/g17.md, repo/g18.md, repo/g19.md, repo/g2.md, repo/g20.md, repo/g21.md, repo/g22.md, repo/g23.md, repo/g24.md, repo/g25.md, repo/g26.md, repo/g27.md, repo/g28.md, repo/g29.md, repo/g3.md, repo/g30.md,
      repo/g31.md, repo/g32.md, repo/g33.md, repo/g34.md, repo/g35.md, repo/g36.md, repo/g37.md, repo/g38.md, repo/g39.md, repo/g4.md, repo/g5.md, repo/g6.md, repo/g7.md, repo/g8.md, repo/g9.md]

count-nested:
  files:
    repo/AGENTS.md: |
      Text of repo/AGENTS.md
      @x.md
      @y.md
      @z.md
    repo/x.md: |
      Text of repo/x.md
      @a0.md
      @a1.md
      @a2.md
      @a3.md
      @a4.md
      @a5.md
      @a6.md
      @a7.md
      @a8.md
      @a9.md
      @a10.md
      @a11.md
      @a12.md
      @a13.md
      @a14.md
      @a15.md
      @a16.md
      @a17.md
      @a18.md
      @a19.md
      @a20.md
      @a21.md
      @a22.md
      @a23.md
      @a24.md
      @a25.md
      @a26.md
      @a27.md
      @a28.md
      @a29.md
      @a30.md
      @a31.md
      @a32.md
      @a33.md
      @a34.md
      @a35.md
      @a36.md
      @a37.md
      @a38.md
      @a39.md
    repo/y.md: |
      Text of repo/y.md
      @c0.md
      @c1.md
      @c2.md
      @c3.md
      @c4.md
      @c5.md
      @c6.md
      @c7.md
      @c8.md
      @c9.md
      @c10.md
      @c11.md
      @c12.md
      @c13.md
      @c14.md
      @c15.md
      @c16.md
      @c17.md
      @c18.md
      @c19.md
      @c20.md
      @c21.md
      @c22.md
      @c23.md
      @c24.md
      @c25.md
      @c26.md
      @c27.md
      @c28.md
      @c29.md
      @c30.md
      @c31.md
      @c32.md
      @c33.md
      @c34.md
      @c35.md
      @c36.md
      @c37.md
      @c38.md
      @c39.md
    repo/z.md: "Text of repo/z.md\n"
    repo/a0.md: "Text of repo/a0.md\n"
    repo/a1.md: "Text of repo/a1.md\n"
    repo/a2.md: "Text of repo/a2.md\n"
    repo/a3.md: "Text of repo/a3.md\n"
    repo/a4.md: "Text of repo/a4.md\n"
    repo/a5.md: "Text of repo/a5.md\n"
    repo/a6.md: "Text of repo/a6.md\n"
    repo/a7.md: "Text of repo/a7.md\n"
    repo/a8.md: "Text of repo/a8.md\n"
    repo/a9.md: "Text of repo/a9.md\n"
    repo/a10.md: "Text of repo/a10.md\n"
    repo/a11.md: "Text of repo/a11.md\n"
    repo/a12.md: "Text of repo/a12.md\n"
    repo/a13.md: "Text of repo/a13.md\n"
    repo/a14.md: "Text of repo/a14.md\n"
    repo/a15.md: "Text of repo/a15.md\n"
    repo/a16.md: "Text of repo/a16.md\n"
    repo/a17.md: "Text of repo/a17.md\n"
    repo/a18.md: "Text of repo/a18.md\n"
    repo/a19.md: "Text of repo/a19.md\n"
    repo/a20.md: "Text of repo/a20.md\n"
    repo/a21.md: "Text of repo/a21.md\n"
    repo/a22.md: "Text of repo/a22.md\n"
    repo/a23.md: "Text of repo/a23.md\n"
    repo/a24.md: "Text of repo/a24.md\n"
    repo/a25.md: "Text of repo/a25.md\n"
    repo/a26.md: "Text of repo/a26.md\n"
    repo/a27.md: "Text of repo/a27.md\n"
    repo/a28.md: "Text of repo/a28.md\n"
    repo/a29.md: "Text of repo/a29.md\n"
    repo/a30.md: "Text of repo/a30.md\n"
    repo/a31.md: "Text of repo/a31.md\n"
    repo/a32.md: "Text of repo/a32.md\n"
    repo/a33.md: "Text of repo/a33.md\n"
    repo/a34.md: "Text of repo/a34.md\n"
    repo/a35.md: "Text of repo/a35.md\n"
    repo/a36.md: "Text of repo/a36.md\n"
    repo/a37.md: "Text of repo/a37.md\n"
    repo/a38.md: "Text of repo/a38.md\n"
    repo/a39.md: "Text of repo/a39.md\n"
    repo/c0.md: "Text of repo/c0.md\n"
    repo/c1.md: "Text of repo/c1.md\n"
    repo/c2.md: "Text of repo/c2.md\n"
    repo/c3.md: "Text of repo/c3.md\n"
    repo/c4.md: "Text of repo/c4.md\n"
    repo/c5.md: "Text of repo/c5.md\n"
    repo/c6.md: "Text of repo/c6.md\n"
    repo/c7.md: "Text of repo/c7.md\n"
    repo/c8.md: "Text of repo/c8.md\n"
    repo/c9.md: "Text of repo/c9.md\n"
    repo/c10.md: "Text of repo/c10.md\n"
    repo/c11.md: "Text of repo/c11.md\n"
    repo/c12.md: "Text of repo/c12.md\n"
    repo/c13.md: "Text of repo/c13.md\n"
    repo/c14.md: "Text of repo/c14.md\n"
    repo/c15.md: "Text of repo/c15.md\n"
    repo/c16.md: "Text of repo/c16.md\n"
    repo/c17.md: "Text of repo/c17.md\n"
    repo/c18.md: "Text of repo/c18.md\n"
    repo/c19.md: "Text of repo/c19.md\n"
    repo/c20.md: "Text of repo/c20.md\n"
    repo/c21.md: "Text of repo/c21.md\n"
    repo/c22.md: "Text of repo/c22.md\n"
    repo/c23.md: "Text of repo/c23.md\n"
    repo/c24.md: "Text of repo/c24.md\n"
    repo/c25.md: "Text of repo/c25.md\n"
    repo/c26.md: "Text of repo/c26.md\n"
    repo/c27.md: "Text of repo/c27.md\n"
    repo/c28.md: "Text of repo/c28.md\n"
    repo/c29.md: "Text of repo/c29.md\n"
    repo/c30.md: "Text of repo/c30.md\n"
    repo/c31.md: "Text of repo/c31.md\n"
    repo/c32.md: "Text of repo/c32.md\n"
    repo/c33.md: "Text of repo/c33.md\n"
    repo/c34.md: "Text of repo/c34.md\n"
    repo/c35.md: "Text of repo/c35.md\n"
    repo/c36.md: "Text of repo/c36.md\n"
    repo/c37.md: "Text of repo/c37.md\n"
    repo/c38.md: "Text of repo/c38.md\n"
    repo/c39.md: "Text of repo/c39.md\n"
  claude:
    instructions: [repo/AGENTS.md, repo/a0.md, repo/a1.md, repo/a10.md, repo/a11.md, repo/a12.md, repo/a13.md, repo/a14.md, repo/a15.md, repo/a16.md, repo/a17.md, repo/a18.md, repo/a19.md, repo/a2.md, repo/a20.md,
      repo/a21.md, repo/a22.md, repo/a23.md, repo/a24.md, repo/a25.md, repo/a26.md, repo/a27.md, repo/a28.md, repo/a29.md, repo/a3.md, repo/a30.md, repo/a31.md, repo/a32.md, repo/a33.md, repo/a34.md, repo/a35.md,
      repo/a36.md, repo/a37.md, repo/a38.md, repo/a39.md, repo/a4.md, repo/a5.md, repo/a6.md, repo/a7.md, repo/a8.md, repo/a9.md, repo/c0.md, repo/c1.md, repo/c10.md, repo/c11.md, repo/c12.md, repo/c13.md,
      repo/c14.md, repo/c15.md, repo/c16.md, repo/c17.md, repo/c18.md, repo/c19.md, repo/c2.md, repo/c20.md, repo/c21.md, repo/c22.md, repo/c23.md, repo/c24.md, repo/c25.md, repo/c26.md, repo/c27.md, repo/c28.md,
      repo/c29.md, repo/c3.md, repo/c30.md, repo/c31.md, repo/c32.md, repo/c33.md, repo/c34.md, repo/c35.md, repo/c36.md, repo/c37.md, repo/c38.md, repo/c39.md, repo/c4.md, repo/c5.md, repo/c6.md, repo/c7.md,
      repo/c8.md, repo/c9.md, repo/x.md, repo/y.md, repo/z.md]
  codex: {instructions: [repo/AGENTS.md]}
  copilot:
    instructions: [repo/AGENTS.md, repo/a0.md, repo/a1.md, repo/a10.md, repo/a11.md, repo/a12.md, repo/a13.md, repo/a14.md, repo/a15.md, repo/a16.md, repo/a17.md, repo/a18.md, repo/a19.md, repo/a2.md, repo/a20.md,
      repo/a21.md, repo/a22.md, repo/a23.md, repo/a24.md, repo/a25.md, repo/a26.md, repo/a27.md, repo/a28.md, repo/a29.md, repo/a3.md, repo/a30.md, repo/a31.md, repo/a32.md, repo/a33.md, repo/a34.md, repo/a35.md,
      repo/a36.md, repo/a37.md, repo/a38.md, repo/a39.md, repo/a4.md, repo/a5.md, repo/a6.md, repo/a7.md, repo/a8.md, repo/a9.md, repo/c0.md, repo/c1.md, repo/c10.md, repo/c11.md, repo/c12.md, repo/c13.md,
      repo/c14.md, repo/c15.md, repo/c16.md, repo/c17.md, repo/c18.md, repo/c19.md, repo/c2.md, repo/c20.md, repo/c21.md, repo/c3.md, repo/c4.md, repo/c5.md, repo/c6.md, repo/c7.md, repo/c8.md, repo/c9.md,
      repo/x.md, repo/y.md]

links:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @out.md
      @in.md
      @dir/x.md
      @odd.mdc
      @plain.md
      @outdir/y.md
      @dir/../up.md
    repo/out.md: {link: ../other/o.md}
    other/o.md: "Text of other/o.md\n"
    other/y.md: "Text of other/y.md\n"
    repo/outdir: {link: ../other}
    repo/in.md: {link: d/real.md}
    repo/d/real.md: |
      Text of repo/d/real.md
      @near.md
    repo/d/near.md: "Text of repo/d/near.md\n"
    repo/near.md: "Text of repo/near.md\n"
    repo/dir: {link: d/e}
    repo/d/e/x.md: |
      Text of repo/d/e/x.md
      @../side.md
    repo/d/side.md: "Text of repo/d/side.md\n"
    repo/side.md: "Text of repo/side.md\n"
    repo/odd.mdc: {link: d/t.md}
    repo/d/t.md: "Text of repo/d/t.md\n"
    repo/plain.md: {link: d/u.mdc}
    repo/d/u.mdc: "Text of repo/d/u.mdc\n"
    repo/up.md: "Text of repo/up.md\n"
    repo/d/up.md: "Text of repo/d/up.md\n"
  claude: {instructions: [repo/CLAUDE.md, repo/d/e/x.md, repo/d/near.md, repo/d/real.md, repo/d/side.md, repo/d/u.mdc, repo/up.md]}
  codex: {}
  copilot:
    instructions: [repo/CLAUDE.md, repo/d/e/x.md, repo/d/near.md, repo/d/real.md, repo/d/side.md, repo/d/t.md, repo/d/u.mdc, repo/d/up.md]

links-subfolder:
  files:
    repo/a/CLAUDE.md: |
      Text of repo/a/CLAUDE.md
      @up.md
      @../down.md
      @../ab/x.md
    repo/a/up.md: {link: ../u.md}
    repo/u.md: "Text of repo/u.md\n"
    repo/down.md: {link: a/d.md}
    repo/a/d.md: "Text of repo/a/d.md\n"
    repo/ab/x.md: "Text of repo/ab/x.md\n"
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @mid.md
    repo/mid.md: |
      Text of repo/mid.md
      @a/in.md
    repo/a/in.md: "Text of repo/a/in.md\n"
  start: repo/a
  claude: {instructions: [repo/CLAUDE.md, repo/a/CLAUDE.md]}
  codex: {}
  copilot: {instructions: [repo/CLAUDE.md, repo/a/CLAUDE.md, repo/a/d.md, repo/a/in.md, repo/ab/x.md, repo/mid.md, repo/u.md]}

no-git:
  files:
    repo/a/CLAUDE.md: |
      Text of repo/a/CLAUDE.md
      @../up.md
      @in.md
    repo/up.md: "Text of repo/up.md\n"
    repo/a/in.md: "Text of repo/a/in.md\n"
  start: repo/a
  git: []
  claude: {instructions: [repo/a/CLAUDE.md, repo/a/in.md]}
  codex: {}
  copilot: {instructions: [repo/a/CLAUDE.md, repo/a/in.md]}

rules:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @.claude/rules/scoped.md
      @GEMINI.md
      @h.md
      @c.md
    repo/GEMINI.md: |
      Text of repo/GEMINI.md
      @g.md
    repo/g.md: "Text of repo/g.md\n"
    repo/h.md: |
      ---
      a: Text of repo/h.md
      ---
    repo/c.md: |
      <!-- Text of repo/c.md
       --> @k.md
    repo/k.md: "Text of repo/k.md\n"
    repo/.claude/rules/scoped.md: |
      ---
      paths: src/**
      ---
      Text of repo/.claude/rules/scoped.md
    repo/.claude/rules/r.md: |
      Text of repo/.claude/rules/r.md
      @../../s.md
      @../../t.md
    repo/s.md: |
      ---
      paths: src/**
      ---
      Text of repo/s.md
      @u.md
    repo/u.md: "Text of repo/u.md\n"
    repo/t.md: "Text of repo/t.md\n"
  claude:
    instructions: [repo/.claude/rules/r.md, repo/.claude/rules/scoped.md, repo/CLAUDE.md, repo/GEMINI.md, repo/c.md, repo/g.md, repo/k.md, repo/t.md, repo/u.md]
  codex: {}
  copilot:
    instructions: [repo/.claude/rules/r.md, repo/.claude/rules/scoped.md, repo/CLAUDE.md, repo/GEMINI.md, repo/c.md, repo/g.md, repo/h.md, repo/k.md]

headers:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @a.txt
      @b.yaml
      @c.txt
      @d.py
      @l.md
      @n.md
    repo/a.txt: |
      Text of repo/a.txt
      @a2.md
    repo/a2.md: "Text of repo/a2.md\n"
    repo/b.yaml: |
      ---
      k: Text of repo/b.yaml
      ---
    repo/c.txt: |
      <!-- Text of repo/c.txt
       -->
    repo/d.py: |
      # Text of repo/d.py
      @d2.md
    repo/d2.md: "Text of repo/d2.md\n"
    repo/l.md:
      text: "Text of l café\n"
      encoding: latin-1
    repo/n.md: "Text of repo/n.md\n\0 nul\n"
  claude: {instructions: [repo/CLAUDE.md, repo/a.txt, repo/a2.md, repo/d.py, repo/d2.md, repo/l.md, repo/n.md]}
  codex: {}
  copilot: {instructions: [repo/CLAUDE.md, repo/a.txt, repo/a2.md, repo/b.yaml, repo/c.txt, repo/d.py, repo/d2.md, repo/n.md]}

twins:
  files:
    repo/AGENTS.md: |
      Same.
      @x.md
    repo/.github/copilot-instructions.md: |
      Same.
      @x.md
    repo/x.md: "Text of repo/x.md\n"
    repo/.github/x.md: "Text of repo/.github/x.md\n"
    repo/a/AGENTS.md: |
      Same.
      @x.md
    repo/a/x.md: "Text of repo/a/x.md\n"
  start: repo/a
  claude: {instructions: [repo/AGENTS.md, repo/a/AGENTS.md, repo/a/x.md]}
  codex: {instructions: [repo/AGENTS.md, repo/a/AGENTS.md]}
  copilot:
    instructions: [repo/.github/copilot-instructions.md, repo/.github/x.md, repo/AGENTS.md, repo/a/AGENTS.md, repo/a/x.md, repo/x.md]

fallback:
  files:
    repo/AGENTS.md: |
      Text of repo/AGENTS.md
      @CLAUDE.md
      @AGENTS.override.md
    repo/CLAUDE.md: "@gone.md\n"
    repo/.github/copilot-instructions.md: |
      Text of repo/.github/copilot-instructions.md
      @d/r.md
      @D.md
    repo/d/r.md: "Text of repo/d/r.md\n"
    repo/.github/d.md: "Text of repo/.github/d.md\n"
  claude: {instructions: [repo/CLAUDE.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot: {instructions: [repo/.github/copilot-instructions.md, repo/AGENTS.md, repo/CLAUDE.md]}

syntax-more-1:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @f/loose-span.md
      @f/loose-span2.md
      @f/tight-span.md
      @f/tight-nested.md
      @f/tight-nested-parent.md
      @f/item-quote.md
      @f/item-heading.md
      @f/percent.md
      @f/ordered-span.md
      @f/tight-title.md
      @f/tilde-in.md
      @f/span-then.md
      @f/end-paren2.md
      @f/end-dq.md
      @f/ideographic.md
      @f/end-nbsp.md
      @f/end-bracket-dot.md
      @f/autolink.md
      @f/comment-html.md
      @f/comment-two.md
      @f/html-comment.md
      @f/ref-link.md
      @f/ital-end.md
      @f/table-code.md
      @f/end-apos.md
      @f/end-ellipsis.md
      @f/end-pct.md
      @f/quote-code.md
      @f/end-bs.md
      @f/bold-colon.md
    repo/f/loose-span.md: |
      Text of repo/f/loose-span.md

      - a `x @t-loose-span.md y`

      - b
    repo/f/t-loose-span.md: "Text of repo/f/t-loose-span.md\n"
    repo/f/loose-span2.md: |
      Text of repo/f/loose-span2.md

      - a

        b `x @t-loose-span2.md y`
    repo/f/t-loose-span2.md: "Text of repo/f/t-loose-span2.md\n"
    repo/f/tight-span.md: |
      Text of repo/f/tight-span.md

      - `@t-tight-span.md`
    repo/f/t-tight-span.md: "Text of repo/f/t-tight-span.md\n"
    repo/f/tight-nested.md: |
      Text of repo/f/tight-nested.md

      - a
        - b `x @t-tight-nested.md y`
    repo/f/t-tight-nested.md: "Text of repo/f/t-tight-nested.md\n"
    repo/f/tight-nested-parent.md: |
      Text of repo/f/tight-nested-parent.md

      - b `x @t-tight-nested-parent.md y`
        - c
    repo/f/t-tight-nested-parent.md: "Text of repo/f/t-tight-nested-parent.md\n"
    repo/f/item-quote.md: |
      Text of repo/f/item-quote.md

      - > a `x @t-item-quote.md y`
    repo/f/t-item-quote.md: "Text of repo/f/t-item-quote.md\n"
    repo/f/item-heading.md: |
      Text of repo/f/item-heading.md

      - # a `x @t-item-heading.md y`
    repo/f/t-item-heading.md: "Text of repo/f/t-item-heading.md\n"
    repo/f/percent.md: |
      Text of repo/f/percent.md

      a%@t-percent.md
    repo/f/t-percent.md: "Text of repo/f/t-percent.md\n"
    repo/f/ordered-span.md: |
      Text of repo/f/ordered-span.md

      1. a `x @t-ordered-span.md y`
    repo/f/t-ordered-span.md: "Text of repo/f/t-ordered-span.md\n"
    repo/f/tight-title.md: |
      Text of repo/f/tight-title.md

      - [x](y "see @t-tight-title.md now")
    repo/f/t-tight-title.md: "Text of repo/f/t-tight-title.md\n"
    repo/f/tilde-in.md: |
      Text of repo/f/tilde-in.md

      ~~~
      ```
      ~~~
      @t-tilde-in.md
    repo/f/t-tilde-in.md: "Text of repo/f/t-tilde-in.md\n"
    repo/f/span-then.md: |
      Text of repo/f/span-then.md

      `a` ` b
      @t-span-then.md
    repo/f/t-span-then.md: "Text of repo/f/t-span-then.md\n"
    repo/f/end-paren2.md: |
      Text of repo/f/end-paren2.md

      @t-end-paren2.md))
    repo/f/t-end-paren2.md: "Text of repo/f/t-end-paren2.md\n"
    repo/f/end-dq.md: |
      Text of repo/f/end-dq.md

      @t-end-dq.md"x
    repo/f/t-end-dq.md: "Text of repo/f/t-end-dq.md\n"
    repo/f/ideographic.md: "Text of repo/f/ideographic.md\n\n@t-ideographic.md　x\n"
    repo/f/t-ideographic.md: "Text of repo/f/t-ideographic.md\n"
    repo/f/end-nbsp.md: "Text of repo/f/end-nbsp.md\n\n@t-end-nbsp.md x\n"
    repo/f/t-end-nbsp.md: "Text of repo/f/t-end-nbsp.md\n"
    repo/f/end-bracket-dot.md: |
      Text of repo/f/end-bracket-dot.md

      @t-end-bracket-dot.md].
    repo/f/t-end-bracket-dot.md: "Text of repo/f/t-end-bracket-dot.md\n"
    repo/f/autolink.md: |
      Text of repo/f/autolink.md

      <https://x.example>@t-autolink.md
    repo/f/t-autolink.md: "Text of repo/f/t-autolink.md\n"
    repo/f/comment-html.md: |
      Text of repo/f/comment-html.md

      <!-- c --><div> @t-comment-html.md
    repo/f/t-comment-html.md: "Text of repo/f/t-comment-html.md\n"
    repo/f/comment-two.md: |
      Text of repo/f/comment-two.md

      <!-- a --> x <!-- @t-comment-two.md -->
    repo/f/t-comment-two.md: "Text of repo/f/t-comment-two.md\n"
    repo/f/html-comment.md: |
      Text of repo/f/html-comment.md

      <div><!-- c --> @t-html-comment.md</div>
    repo/f/t-html-comment.md: "Text of repo/f/t-html-comment.md\n"
    repo/f/ref-link.md: |
      Text of repo/f/ref-link.md

      [@t-ref-link.md][r]

      [r]: x
    repo/f/t-ref-link.md: "Text of repo/f/t-ref-link.md\n"
    repo/f/ital-end.md: |
      Text of repo/f/ital-end.md

      _see @t-ital-end.md_
    repo/f/t-ital-end.md: "Text of repo/f/t-ital-end.md\n"
    repo/f/table-code.md: |
      Text of repo/f/table-code.md

      | a |
      |---|
      | `x @t-table-code.md y` |
    repo/f/t-table-code.md: "Text of repo/f/t-table-code.md\n"
    repo/f/end-apos.md: |
      Text of repo/f/end-apos.md

      @t-end-apos.md'
    repo/f/t-end-apos.md: "Text of repo/f/t-end-apos.md\n"
    repo/f/end-ellipsis.md: |
      Text of repo/f/end-ellipsis.md

      @t-end-ellipsis.md…
    repo/f/t-end-ellipsis.md: "Text of repo/f/t-end-ellipsis.md\n"
    repo/f/end-pct.md: |
      Text of repo/f/end-pct.md

      @t-end-pct.md%
    repo/f/t-end-pct.md: "Text of repo/f/t-end-pct.md\n"
    repo/f/quote-code.md: |
      Text of repo/f/quote-code.md

      >     @t-quote-code.md
    repo/f/t-quote-code.md: "Text of repo/f/t-quote-code.md\n"
    repo/f/end-bs.md: |
      Text of repo/f/end-bs.md

      @t-end-bs.md\
    repo/f/t-end-bs.md: "Text of repo/f/t-end-bs.md\n"
    repo/f/bold-colon.md: |
      Text of repo/f/bold-colon.md

      **@t-bold-colon.md:**
    repo/f/t-bold-colon.md: "Text of repo/f/t-bold-colon.md\n"
  claude:
    instructions: [repo/CLAUDE.md, repo/f/autolink.md, repo/f/bold-colon.md, repo/f/comment-html.md, repo/f/comment-two.md, repo/f/end-apos.md, repo/f/end-bracket-dot.md, repo/f/end-bs.md, repo/f/end-dq.md,
      repo/f/end-ellipsis.md, repo/f/end-nbsp.md, repo/f/end-paren2.md, repo/f/end-pct.md, repo/f/html-comment.md, repo/f/ideographic.md, repo/f/ital-end.md, repo/f/item-heading.md, repo/f/item-quote.md,
      repo/f/loose-span.md, repo/f/loose-span2.md, repo/f/ordered-span.md, repo/f/percent.md, repo/f/quote-code.md, repo/f/ref-link.md, repo/f/span-then.md, repo/f/t-autolink.md, repo/f/t-bold-colon.md,
      repo/f/t-comment-html.md, repo/f/t-end-bracket-dot.md, repo/f/t-end-bs.md, repo/f/t-end-nbsp.md, repo/f/t-end-paren2.md, repo/f/t-ideographic.md, repo/f/t-ital-end.md, repo/f/t-loose-span.md, repo/f/t-loose-span2.md,
      repo/f/t-ordered-span.md, repo/f/t-ref-link.md, repo/f/t-span-then.md, repo/f/t-tight-nested-parent.md, repo/f/t-tight-nested.md, repo/f/t-tight-title.md, repo/f/t-tilde-in.md, repo/f/table-code.md,
      repo/f/tight-nested-parent.md, repo/f/tight-nested.md, repo/f/tight-span.md, repo/f/tight-title.md, repo/f/tilde-in.md]
  codex: {}
  copilot:
    instructions: [repo/CLAUDE.md, repo/f/autolink.md, repo/f/bold-colon.md, repo/f/comment-html.md, repo/f/comment-two.md, repo/f/end-apos.md, repo/f/end-bracket-dot.md, repo/f/end-bs.md, repo/f/end-dq.md,
      repo/f/end-ellipsis.md, repo/f/end-nbsp.md, repo/f/end-paren2.md, repo/f/end-pct.md, repo/f/html-comment.md, repo/f/ideographic.md, repo/f/ital-end.md, repo/f/item-heading.md, repo/f/item-quote.md,
      repo/f/loose-span.md, repo/f/loose-span2.md, repo/f/ordered-span.md, repo/f/percent.md, repo/f/quote-code.md, repo/f/ref-link.md, repo/f/span-then.md, repo/f/t-autolink.md, repo/f/t-comment-html.md,
      repo/f/t-comment-two.md, repo/f/t-end-apos.md, repo/f/t-end-bracket-dot.md, repo/f/t-end-dq.md, repo/f/t-end-nbsp.md, repo/f/t-end-paren2.md, repo/f/t-html-comment.md, repo/f/t-ideographic.md, repo/f/t-quote-code.md,
      repo/f/t-span-then.md, repo/f/t-tight-title.md, repo/f/t-tilde-in.md, repo/f/table-code.md, repo/f/tight-nested-parent.md, repo/f/tight-nested.md, repo/f/tight-span.md, repo/f/tight-title.md, repo/f/tilde-in.md]

bare-names:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @README
      @./LICENSE
      @Makefile.
      @d/x
      @d/a"b.md
      @d/(a)
      @d/b.md.
      @d/c.
      @d/e;
      @d\f.md
      @d/g\h.md
      @d/i*j.md
      @d/k|l.md
    repo/README: "Text of repo/README\n"
    repo/LICENSE: "Text of repo/LICENSE\n"
    repo/Makefile: "Text of repo/Makefile\n"
    repo/d/x: "Text of repo/d/x\n"
    repo/d/a"b.md: "Text of repo/d/a\"b.md\n"
    repo/d/(a): "Text of repo/d/(a)\n"
    repo/d/b.md: "Text of repo/d/b.md\n"
    repo/d/b.md.: "Text of repo/d/b.md.\n"
    repo/d/c.: "Text of repo/d/c.\n"
    repo/d/c: "Text of repo/d/c\n"
    repo/d/e;: "Text of repo/d/e;\n"
    repo/d/e: "Text of repo/d/e\n"
    repo/d/f.md: "Text of repo/d/f.md\n"
    repo/d/g\h.md: "Text of repo/d/g\\h.md\n"
    repo/d/i*j.md: "Text of repo/d/i*j.md\n"
    repo/d/k|l.md: "Text of repo/d/k|l.md\n"
  claude:
    instructions: [repo/CLAUDE.md, repo/LICENSE, repo/README, repo/d/(a), repo/d/a"b.md, repo/d/b.md, repo/d/i*j.md, repo/d/k|l.md, repo/d/x]
  codex: {}
  copilot:
    instructions: [repo/CLAUDE.md, repo/LICENSE, repo/d/b.md, repo/d/c, repo/d/e, repo/d/g\h.md, repo/d/i*j.md, repo/d/k|l.md, repo/d/x]

seen-across-files:
  files:
    repo/AGENTS.md: |
      Text of repo/AGENTS.md
      @a1.md
      @CLAUDE.md
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @a8.md
    repo/a1.md: |
      Text of repo/a1.md
      @a2.md
    repo/a2.md: |
      Text of repo/a2.md
      @a3.md
    repo/a3.md: |
      Text of repo/a3.md
      @a4.md
    repo/a4.md: |
      Text of repo/a4.md
      @a5.md
    repo/a5.md: |
      Text of repo/a5.md
      @a6.md
    repo/a6.md: |
      Text of repo/a6.md
      @a7.md
    repo/a7.md: |
      Text of repo/a7.md
      @a8.md
    repo/a8.md: |
      Text of repo/a8.md
      @a9.md
    repo/a9.md: |
      Text of repo/a9.md
      @a10.md
    repo/a10.md: |
      Text of repo/a10.md
      @a11.md
    repo/a11.md: |
      Text of repo/a11.md
      @a12.md
    repo/a12.md: |
      Text of repo/a12.md
      @a13.md
    repo/a13.md: |
      Text of repo/a13.md
      @a14.md
    repo/a14.md: |
      Text of repo/a14.md
      @a15.md
    repo/a15.md: |
      Text of repo/a15.md
      @a16.md
    repo/a16.md: |
      Text of repo/a16.md
      @a17.md
    repo/a17.md: |
      Text of repo/a17.md
      @a18.md
    repo/a18.md: |
      Text of repo/a18.md
      @a19.md
  claude: {instructions: [repo/CLAUDE.md, repo/a10.md, repo/a11.md, repo/a8.md, repo/a9.md]}
  codex: {instructions: [repo/AGENTS.md]}
  copilot:
    instructions: [repo/AGENTS.md, repo/CLAUDE.md, repo/a1.md, repo/a10.md, repo/a11.md, repo/a12.md, repo/a13.md, repo/a14.md, repo/a15.md, repo/a2.md, repo/a3.md, repo/a4.md, repo/a5.md, repo/a6.md, repo/a7.md,
      repo/a8.md, repo/a9.md]

too-deep-then-near:
  files:
    repo/CLAUDE.md: |
      Text of repo/CLAUDE.md
      @a1.md
      @a9.md
      @a5.md
    repo/a1.md: |
      Text of repo/a1.md
      @a2.md
    repo/a2.md: |
      Text of repo/a2.md
      @a3.md
    repo/a3.md: |
      Text of repo/a3.md
      @a4.md
    repo/a4.md: |
      Text of repo/a4.md
      @a5.md
    repo/a5.md: |
      Text of repo/a5.md
      @a6.md
    repo/a6.md: |
      Text of repo/a6.md
      @a7.md
    repo/a7.md: |
      Text of repo/a7.md
      @a8.md
    repo/a8.md: |
      Text of repo/a8.md
      @a9.md
    repo/a9.md: |
      Text of repo/a9.md
      @a10.md
    repo/a10.md: |
      Text of repo/a10.md
      @a11.md
    repo/a11.md: |
      Text of repo/a11.md
      @a12.md
  claude:
    instructions: [repo/CLAUDE.md, repo/a1.md, repo/a10.md, repo/a11.md, repo/a2.md, repo/a3.md, repo/a4.md, repo/a5.md, repo/a6.md, repo/a7.md, repo/a8.md, repo/a9.md]
  codex: {}
  copilot:
    instructions: [repo/CLAUDE.md, repo/a1.md, repo/a10.md, repo/a11.md, repo/a2.md, repo/a3.md, repo/a4.md, repo/a5.md, repo/a6.md, repo/a7.md, repo/a8.md, repo/a9.md]

from-rule-link:
  files:
    repo/.claude/rules/r.md: {link: ../../docs/r.md}
    repo/docs/r.md: |
      Text of repo/docs/r.md
      @n.md
    repo/docs/n.md: "Text of repo/docs/n.md\n"
    repo/.claude/rules/n.md: |
      ---
      paths: a
      ---
      Text of repo/.claude/rules/n.md
    repo/.claude/rules/a.md: |
      Text of repo/.claude/rules/a.md
      @z.md
    repo/.claude/rules/z.md: |
      ---
      paths: a
      ---
      Text of repo/.claude/rules/z.md
  claude: {instructions: [repo/.claude/rules/a.md, repo/docs/n.md, repo/docs/r.md]}
  codex: {}
  copilot: {instructions: [repo/.claude/rules/a.md, repo/docs/r.md]}
