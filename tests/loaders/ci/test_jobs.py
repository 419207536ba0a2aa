"""Which CI jobs run OpenCode, and what their rows say."""

import json
from pathlib import Path

import pytest
import yaml

import opencode_report as ocr
from opencode_report.analysis.layout import Exclusions
from opencode_report.analysis.recorder import RowRecorder
from opencode_report.analysis.workflows import record_workflows
from opencode_report.vfs.disk import DiskTree
from tests.helpers import commit_files, get_column_values, write_files

WORKFLOW = ".github/workflows/agent.yml"
ACTION = "anomalyco/opencode/github"
COMMIT = "0123456789abcdef0123456789abcdef01234567"
RELEASE = "https://github.com/anomalyco/opencode/releases/download/v1.2.3/opencode-linux-x64.tar.gz"
LIST_COLUMNS = ("models", "agents", "triggers", "write_permissions")


def build_workflow(*steps, top_level=None, **job):
    """Return a workflow with one job. A step that is a string is a script."""
    job["steps"] = [{"run": step} if isinstance(step, str) else step for step in steps]
    return {WORKFLOW: yaml.safe_dump({"on": "issues", **(top_level or {}), "jobs": {"agent": job}}, sort_keys=False)}


def record_files(files):
    recorder = RowRecorder(Exclusions([]))
    record_workflows(recorder, DiskTree(write_files(Path("repo").absolute(), files)).root, Exclusions([]))
    return recorder.tables


def assert_columns(files, **expected):
    (row,) = record_files(files).extensions
    actual = {column: getattr(row, column) for column in expected}
    actual |= {column: json.loads(actual[column] or "null") for column in LIST_COLUMNS if column in actual}
    assert actual == expected


def test_official_action():
    step = {"uses": f"{ACTION}@{COMMIT}", "with": {"model": "${{ env.MODEL }}", "agent": "review"}}
    top_level = {"on": {"issue_comment": None, "push": None}, "env": {"MODEL": "acme/big"}, "permissions": "write-all"}
    assert_columns(
        build_workflow(step, top_level=top_level, permissions={"contents": "read", "issues": "write"}),
        name="agent.yml:agent",
        source=ACTION,
        version=COMMIT,
        pinned=True,
        opaque=False,
        models=["acme/big"],
        agents=["review"],
        triggers=["issue_comment", "push"],
        write_permissions=["issues"],
        auto_approve=False,
    )


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("opencode run -m a/b --agent=qa hi", {"models": ["a/b"], "agents": ["qa"], "auto_approve": False}),
        ("timeout 5m ~/.opencode/bin/opencode run \\\n  --yolo hi", {"auto_approve": True, "opaque": False}),
        ('out="$(cat x | opencode run --auto "it\'s")"', {"auto_approve": True}),
        ("opencode run 'use --auto -m x/y'", {"auto_approve": False, "models": []}),
        ("cat <<EOF\nit's opencode run --auto\nEOF\nopencode run hi", {"auto_approve": False}),
        ("bash -c 'opencode run --dangerously-skip-permissions'", {"auto_approve": True}),
        (
            'M=a/b\nargs=(--model "$M")\nargs+=(--auto)\nopencode run "${args[@]}"',
            {"models": ["a/b"], "auto_approve": True},
        ),
        ('M=a/b\n[ "$X" ] && M=c/d\nopencode run -m "$M"', {"models": ["$M"]}),
        ("opencode run -m ${{ secrets.MODEL }} hi", {"models": ["${{ secrets.MODEL }}"]}),
        ("opencode run $EXTRA_ARGS hi", {"auto_approve": None, "opaque": True}),
        ("MODEL=a/b opencode github run", {"models": ["a/b"]}),
        ("bash -c '\"$1\" run --auto hi' _ opencode", {"auto_approve": True, "opaque": True}),
        (f"curl -LO {RELEASE}\nopencode run hi", {"source": "github.com", "version": "v1.2.3", "pinned": True}),
        ("opencode serve --port 4096 &", {"auto_approve": None, "opaque": True}),
        ("echo '{}' > ~/.config/opencode/opencode.json\nopencode run hi", {"opaque": True}),
        ("npx -y opencode-ai@1.2.3 run hi", {"source": "opencode-ai", "pinned": True, "opaque": False}),
        ("npm i -g @opencode/cli\nnpm test", {"source": "@opencode/cli", "pinned": False, "opaque": True}),
        ("curl https://opencode.ai/install | bash -s -- -v 1.2.3", {"version": "1.2.3", "pinned": True}),
        ("curl https://opencode.ai/install | bash", {"source": "opencode.ai", "pinned": False}),
        ("docker run --rm ghcr.io/anomalyco/opencode:1.2.3 run hi", {"source_kind": "image", "pinned": True}),
    ],
)
def test_script(script, expected):
    assert_columns(build_workflow(script), **expected)


@pytest.mark.parametrize(
    "step",
    [
        "echo opencode run",
        "# opencode run\nls",
        "opencode-report check",
        "mkdir -p ~/.config/opencode && npm run build",
        f"curl -LO {RELEASE}",
        "npm view opencode-ai version",
        {"uses": "acme/opencode-report@v3"},
    ],
)
def test_mention_is_not_a_job(step):
    assert record_files(build_workflow(step)).extensions == []


@pytest.mark.parametrize(("config", "is_opaque"), [({"permission": "allow"}, False), ({"mcp": {}}, True)])
def test_inline_config(config, is_opaque):
    environment = {
        "OPENCODE_CONFIG_CONTENT": json.dumps({"agent": {"qa": {"model": "a/b"}}, "default_agent": "qa"} | config)
    }
    assert_columns(build_workflow("opencode run hi", env=environment), models=["a/b"], agents=["qa"], opaque=is_opaque)


def test_named_shell_script_is_read():
    files = build_workflow("npm i -g opencode-ai\n./ci/review.sh") | {"ci/review.sh": "opencode run -m a/b --auto\n"}
    assert_columns(files, models=["a/b"], auto_approve=True, opaque=False)


def test_local_action_gets_the_inputs_of_its_caller():
    action = "runs:\n  steps:\n    - run: opencode run -m ${{ inputs.model }}\n    - uses: ./.github/actions/other\n"
    files = build_workflow({"uses": "./.github/actions/ai", "with": {"model": "a/b"}})
    assert_columns(files | {".github/actions/ai/action.yml": action}, models=["a/b"], path=WORKFLOW)


def test_reusable_workflow_is_listed_at_its_caller():
    called = "on:\n  workflow_call:\n    inputs:\n      model: {default: a/b}\n"
    called += "jobs:\n  run:\n    steps:\n      - run: opencode run -m ${{ inputs.model }}\n"
    files = build_workflow(uses="./.github/workflows/ai.yml") | {".github/workflows/ai.yml": called}
    assert_columns(files, models=["a/b"], triggers=["issues"], write_permissions=None)


def test_recursive_action_is_opaque():
    action = "runs:\n  steps:\n    - run: opencode run hi\n" + "    - uses: ./ai\n" * 3
    assert_columns(build_workflow({"uses": "./ai"}) | {"ai/action.yml": action}, opaque=True)


def test_gitlab_job_inherits_from_templates():
    template = "spec:\n  inputs: {}\n---\n.ai:\n  extends: .ai\n  script:\n    - !reference [.run, script]\n"
    template += ".run:\n  script: opencode run -m $MODEL --auto\n"
    pipeline = """
include: [{local: "/ci/*.yml"}]
variables: {MODEL: a/b}
default: {before_script: [npm i -g opencode-ai@1.2.3]}
review:
  extends: .ai
  variables: {MODEL: {value: c/d}}
  rules: [{if: '$CI_PIPELINE_SOURCE == "merge_request_event"'}, {when: never}]
test: {before_script: [], script: [make]}
"""
    assert_columns(
        {".gitlab-ci.yml": pipeline, "ci/ai.yml": template},
        name=".gitlab-ci.yml:review",
        line=5,
        pinned=True,
        models=["c/d"],
        triggers=["merge_request_event"],
        auto_approve=True,
    )


def test_gitlab_component():
    pipeline = "include:\n  - component: $CI_SERVER_FQDN/acme/ci/opencode@2\n    inputs: {message: hi}\n"
    assert_columns({".gitlab-ci.yml": pipeline}, source="acme/ci/opencode", version="2", pinned=False, opaque=True)


def test_repeated_component_has_distinct_names():
    pipeline = "include:\n" + "  - component: example.com/acme/opencode@2\n" * 2
    assert len({row.name for row in record_files({".gitlab-ci.yml": pipeline}).extensions}) == 2


@pytest.mark.parametrize(("text", "fault_count"), [("a: [", 0), ("a: " + "[" * 100 + "]" * 100, 1)])
def test_unparsable_file_is_opaque_only_if_it_mentions_opencode(text, fault_count):
    tables = record_files({WORKFLOW: f"# opencode\n{text}", ".github/workflows/other.yml": text})
    assert [(row.path, row.opaque) for row in tables.extensions] == [(WORKFLOW, True)]
    assert len(tables.faults) == fault_count


def test_oversized_file_is_a_fault():
    assert [fault.path for fault in record_files({WORKFLOW: "#" * 5_000_000}).faults] == [WORKFLOW]


@pytest.mark.parametrize(
    "value", ["null", "[[opencode], {a: b}]", "opencode", "{steps: {a: b}, env: [a], needs: [[a]]}"]
)
def test_wrong_types_are_tolerated(value):
    text = f"# opencode\non: {value}\ninclude: {value}\nvariables: {value}\njobs: {{a: {value}}}\nb: {value}\n"
    assert record_files({WORKFLOW: text, ".gitlab-ci.yml": text}).extensions == []


@pytest.mark.parametrize(
    ("allow", "step", "job", "expected"),
    [
        ('models = ["acme/*"]', "opencode run -m acme/big", {}, None),
        ('models = ["acme/*"]', "opencode run -m other/big", {}, "names the model `other/big`"),
        ('models = ["acme/*"]', "opencode run -m other/big", {"if": False}, None),
        ('models = ["*"]', "opencode run -m ${{ vars.M }}", {}, "gets its model from `${{ vars.M }}`"),
        ("mcp = []", "opencode serve", {}, "cannot be checked"),
        ('workflows = ["anomalyco/*"]', {"uses": f"{ACTION}@latest"}, {}, None),
        ("workflows = []", {"uses": f"{ACTION}@latest"}, {}, f"uses the action `{ACTION}`"),
        ("workflows = []", "opencode run hi", {}, "uses the program `opencode`"),
    ],
)
def test_allow_lists(allow, step, job, expected):
    files = build_workflow(step, **job) | {"opencode-report.toml": f"[allow]\n{allow}\n"}
    result = ocr.check(commit_files(Path("repo"), files), config="repo/opencode-report.toml", jobs=1)
    findings = result.findings.query("rule == 'not-allowed'")
    assert [expected in message for message in get_column_values(findings, "message")] == [True] * bool(expected)


@pytest.mark.parametrize(
    "files",
    [build_workflow("bash ci/review.sh"), {".gitlab-ci.yml": "agent:\n  script: [$CI_PROJECT_DIR/ci/review.sh]\n"}],
)
def test_job_that_names_opencode_only_in_its_script(files):
    assert_columns(files | {"ci/review.sh": "opencode run --auto -m acme/big Hi\n"}, models=["acme/big"])


def test_job_that_names_opencode_only_in_nested_action():
    steps = {"a": "uses: ./b", "b": "uses: ./c", "c": "run: opencode run -m acme/big Hi"}
    actions = {f"{name}/action.yml": f"runs:\n  steps:\n  - {step}\n" for name, step in steps.items()}
    assert_columns(build_workflow({"uses": "./a"}) | actions, models=["acme/big"])


@pytest.mark.parametrize("script", ["opencode run -m $MODEL Hi", "opencode serve"])
def test_compliance_of_undecidable_job_is_unknown(tmp_path, script):
    write_files(tmp_path, {"standard.toml": '[allow]\nmodels = ["acme/*"]\n'})
    fleet = ocr.scan(commit_files(tmp_path / "repo", build_workflow(script)), config=tmp_path / "standard.toml")
    assert get_column_values(fleet.compliance, "requirement", "status") == [("allow.models", "unknown")]
