# .github/workflows/audit.yml in one private repository of the organisation.
# Set the variable OPENCODE_REPORT_SOURCE to git+URL@TAG of your copy of opencode-report,
# and the secret AUDIT_TOKEN to a token that may read the contents of every repository.
# The database carries the history from night to night, as an asset of this repository's release `history`.
# It holds the text of the scanned files with secrets masked, and whoever can read this repository can download it.
name: OpenCode audit
on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
concurrency: opencode-audit
permissions:
  contents: read
jobs:
  audit:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install "$SOURCE"
        env:
          SOURCE: ${{ vars.OPENCODE_REPORT_SOURCE }}
      - name: Restore the database
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if [ "$(gh api "repos/$GH_REPO" --jq .private)" != true ]; then
            echo "::error::Run this workflow in a private repository. Its releases hold the scanned text."
            exit 1
          fi
          tags=$(gh release list --limit 1000 --json tagName --jq '.[].tagName')
          grep -qx history <<< "$tags" || gh release create history --prerelease --notes "The audit's database."
          newest=$(gh release view history --json assets --jq '.assets | max_by(.createdAt) | .name // ""')
          [ -z "$newest" ] || gh release download history --pattern "$newest" --output audit.db
      - name: Scan
        env:
          GITHUB_TOKEN: ${{ secrets.AUDIT_TOKEN }}
          # 32 or more random characters. With it, history also records a change to a masked value.
          OPENCODE_REPORT_HASH_KEY: ${{ secrets.AUDIT_HASH_KEY }}
        run: |
          : "${GITHUB_TOKEN:?Set the secret AUDIT_TOKEN.}"
          past=()
          [ -f audit.db ] || past=(--since "$(date -d '6 months ago' +%F)")
          # Status 3 means that some repository could not be read. The report names it.
          opencode-report scan "github:$GITHUB_REPOSITORY_OWNER" --db audit.db "${past[@]}" || [ $? = 3 ]
          python - <<'END'
          import opencode_report as ocr

          unreadable = ocr.load("audit.db").repos.error.notna()
          if unreadable.mean() > 0.5:
              raise SystemExit(f"Could not read {unreadable.sum()} of {len(unreadable)} repositories.")
          END
      # One asset for each weekday, so that a failed upload cannot lose the history.
      - name: Keep the database
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          asset="audit-$(date +%a).db"
          cp audit.db "$asset"
          gh release upload history "$asset" --clobber
      - run: opencode-report publish audit.db -o site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site/static/report
  publish:
    # Pages are public unless your plan lets you restrict them. Check that, then set this variable to true.
    if: vars.PUBLISH_TO_PAGES == 'true'
    needs: audit
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v5
