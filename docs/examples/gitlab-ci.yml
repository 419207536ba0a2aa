# A job for .gitlab-ci.yml in each repository.
# Replace URL and TAG with those of your copy of opencode-report.
opencode:
  image: python:3.13
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    # GitLab shows what is new in a merge request by comparing its report with that of the target branch.
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  variables:
    GIT_DEPTH: "0"
  before_script:
    - pip install --quiet "git+URL@TAG"
  script:
    - rm -f gl-code-quality-report.json  # The change may have put a symlink there.
    - opencode-report check --format gitlab --fail-on never > gl-code-quality-report.json
    - |
      if [ -n "$CI_MERGE_REQUEST_TARGET_BRANCH_NAME" ]; then
        base="origin/$CI_MERGE_REQUEST_TARGET_BRANCH_NAME"
        git fetch --quiet origin "+refs/heads/$CI_MERGE_REQUEST_TARGET_BRANCH_NAME:refs/remotes/$base"
        opencode-report diff "$base"
        opencode-report check --base "$base" --require-commits
      fi
  artifacts:
    reports:
      codequality: gl-code-quality-report.json
