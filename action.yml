name: opencode-report
description: Summarises what a pull request changes for the coding agent, and fails it if it brings new errors.
inputs:
  base:
    description: >-
      The revision to compare with. By default, the branch that the pull request or merge queue targets.
      On other events there is none, and every finding counts.
    default: ""
  config:
    description: The settings file. By default, the repository's opencode-report.toml as it is on the base.
    default: ""
  fail-on:
    description: "The mildest severity that fails: error, warning, note or never. By default, what the settings say."
    default: ""
runs:
  using: composite
  # No expression stands inside a script. A branch's name may hold shell syntax, so values arrive as variables.
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        update-environment: false
    - name: Install opencode-report
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      # Without -I, Python would import a venv.py or pip.py from the pull request.
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/opencode-report"
        "$RUNNER_TEMP/opencode-report/bin/python" -I -m pip install --quiet "$GITHUB_ACTION_PATH"
    - name: Review the change
      shell: bash
      env:
        BASE: ${{ inputs.base || github.event.merge_group.base_sha }}
        CONFIG: ${{ inputs.config }}
        FAIL_ON: ${{ inputs.fail-on }}
        PULL_REQUEST_HEAD: ${{ github.event.pull_request.head.sha }}
      run: |
        program="$RUNNER_TEMP/opencode-report/bin/opencode-report"
        base="${BASE:-${GITHUB_BASE_REF:+origin/$GITHUB_BASE_REF}}"
        if [ "$GITHUB_EVENT_NAME" = pull_request_target ] &&
          ! git merge-base --is-ancestor "$PULL_REQUEST_HEAD" HEAD 2>/dev/null; then
          message='On `pull_request_target`, the checkout lacks the pull request, so nothing was checked.'
          message="$message Trigger the workflow with \`on: pull_request\`. This action needs no token or secret."
          echo "::error title=opencode-report::$message"
          echo "$message" >> "$GITHUB_STEP_SUMMARY"
          exit 2
        fi
        files="$(mktemp "$RUNNER_TEMP/files.XXXXXX")"
        status=0
        "$program" check --format github --summary="$files" ${base:+"--base=$base" --require-commits} \
          ${CONFIG:+"--config=$CONFIG"} ${FAIL_ON:+"--fail-on=$FAIL_ON"} || status=$?
        # After status 2, "Nothing changes" could be the result of comparing the base with itself.
        if [ -n "$base" ] && [ "$status" -ne 2 ]; then
          "$program" diff --format markdown ${CONFIG:+"--config=$CONFIG"} -- "$base" >> "$GITHUB_STEP_SUMMARY" || status=$?
        fi
        cat "$files" >> "$GITHUB_STEP_SUMMARY"
        exit "$status"
