"""The jobs of GitHub workflows, with the local actions and reusable workflows that they call."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from opencode_report import limits
from opencode_report.loaders.ci.job import (
    YAML_SUFFIXES,
    Job,
    as_list,
    as_mapping,
    parse_mapping,
    restrict_names,
    select_strings,
)
from opencode_report.loaders.ci.named_files import add_named_files, may_run_opencode
from opencode_report.loaders.ci.usage import StepCounter, Usage, expand_variables
from opencode_report.loaders.files import read_content
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import FILE, Node

_LOCAL_USE = compile_lazily(rb"""uses: *["']?\./([\w./-]*)""")
_INPUT = compile_lazily(r"\$\{\{\s*inputs\.([\w-]+)\s*\}\}")
_USE_STEPS = 10
_EVENTS = (
    "branch_protection_rule check_run check_suite create delete deployment deployment_status discussion "
    "discussion_comment fork gollum issue_comment issues label merge_group milestone page_build public pull_request "
    "pull_request_review pull_request_review_comment pull_request_target push registry_package release "
    "repository_dispatch schedule status watch workflow_call workflow_dispatch workflow_run"
)
_SCOPES = (
    "actions artifact-metadata attestations checks contents deployments discussions id-token issues models packages "
    "pages pull-requests repository-projects security-events statuses"
)


def list_workflow_files(root: Node) -> list[Node]:
    directory = root.get_descendant(".github/workflows")
    return [directory.get_child(name) for name in sorted(directory.list_entries()) if name.endswith(YAML_SUFFIXES)]


def list_called_files(file: Node, counter: StepCounter) -> list[Node]:
    """Return `file` and the local actions and workflows that it calls, recursively, up to one past the limit."""
    files = [file]
    for caller in files:  # The list grows during the loop.
        paths = caller.memoize(_list_local_uses)
        counter.consume_steps(_USE_STEPS * len(paths))
        for path in paths:
            called = _find_called_file(file.tree.root, path)
            if called and len(files) <= limits.PIPELINE_FILES and called not in files:
                files.append(called)
    return files


def _list_local_uses(file: Node) -> list[str]:
    return [path.decode() for path in dict.fromkeys(_LOCAL_USE.findall(read_content(file) or b""))]


def _find_called_file(root: Node, path: str) -> Node | None:
    target = root.join(path)
    candidates = (target, *(target.get_child(f"action{suffix}") for suffix in YAML_SUFFIXES))
    return next((node for node in candidates if node.kind == FILE), None)


def iter_github_jobs(file: Node, counter: StepCounter) -> Iterator[Job]:
    """Yield the jobs of the workflow `file` that use OpenCode."""
    workflow, lines = parse_mapping(file)
    shared = {key: value for key, value in workflow.items() if key not in ("jobs", "name", "run-name")}
    jobs = as_mapping(workflow.get("jobs"))
    for key, value in jobs.items():
        job, reader = as_mapping(value), _JobReader(file.tree.root, counter)
        reader.add_job(job, select_strings(workflow.get("env")), {})
        # Another job can gate this one, or supply its prompt.
        needed = {name: jobs.get(name) for name in as_list(job.get("needs")) if isinstance(name, str)}
        definition = {"workflow": shared, **job, "needed jobs": needed, "called files": reader.called}
        add_named_files(definition, file.tree.root, reader.usage, reader.variables)
        if reader.usage:
            counter.consume_steps(len(str(shared)) // 10)
            yield Job(
                file.path,
                key,
                lines.get(("jobs", key)),
                reader.usage,
                definition,
                restrict_names(as_list(workflow.get("on")), _EVENTS),
                _list_write_permissions(job.get("permissions", workflow.get("permissions"))),
                is_enabled=not re.fullmatch(r"false|\$\{\{ *false *\}\}", str(job.get("if"))),
            )


def _list_write_permissions(permissions: Any) -> list[str] | None:
    if isinstance(permissions, dict):
        return sorted(restrict_names([scope for scope, level in permissions.items() if level == "write"], _SCOPES))
    return ["all"] if permissions == "write-all" else [] if permissions == "read-all" else None


class _JobReader:
    """Collects the usage of one job, through the local files that it calls."""

    def __init__(self, root: Node, counter: StepCounter) -> None:
        self.usage = Usage(counter)
        self.called: dict[str, Any] = {}
        self.variables: dict[str, str] = {}  # those of all steps, for the scripts that the job names
        self._root = root
        self._call_count = 0

    def add_job(self, job: dict[str, Any], variables: dict[str, str], inputs: Mapping[str, str]) -> None:
        variables = variables | _resolve_values(job.get("env"), inputs, variables)
        container = job.get("container")
        self.usage.add_image(str(as_mapping(container).get("image", container)))
        for step in [job] if "uses" in job else as_list(job.get("steps")):
            self._add_step(as_mapping(step), variables, inputs)

    def _add_step(self, step: dict[str, Any], variables: dict[str, str], inputs: Mapping[str, str]) -> None:
        variables = variables | _resolve_values(step.get("env"), inputs, variables)
        self.variables |= variables
        fields, arguments = _resolve_values(step, inputs, {}), _resolve_values(step.get("with"), inputs, variables)
        reference = fields.get("uses", "")
        if reference.startswith("docker://"):
            fields["run"] = f"{reference.removeprefix('docker://')} {arguments.get('args', '')}"
        elif reference.startswith("./"):
            self._add_called_file(reference, arguments, variables)
        else:
            self.usage.add_action(reference, arguments, variables)
        for script in (fields.get("run"), arguments.get("run"), arguments.get("command")):
            self.usage.add_script(script or "", variables)

    def _add_called_file(self, path: str, arguments: dict[str, str], variables: dict[str, str]) -> None:
        file = _find_called_file(self._root, path)
        if not file or not any(map(may_run_opencode, list_called_files(file, self.usage.counter))):
            return
        self._call_count += 1
        if self._call_count > limits.CI_FILES:
            self.usage.has_unknown_settings = True
            return
        self.called[file.path] = content = file.memoize(parse_mapping)[0]
        declared = as_mapping(as_mapping(content.get("on")).get("workflow_call")) or content
        defaults = {
            name: as_mapping(entry).get("default", "") for name, entry in as_mapping(declared.get("inputs")).items()
        }
        inputs = select_strings(defaults) | arguments
        self.add_job(as_mapping(content.get("runs")), variables, inputs)
        for job in as_mapping(content.get("jobs")).values():
            self.add_job(as_mapping(job), _resolve_values(content.get("env"), inputs, {}), inputs)


def _resolve_values(mapping: Any, inputs: Mapping[str, str], variables: Mapping[str, str]) -> dict[str, str]:
    """Return the strings of `mapping`, with the caller's `inputs` and the outer `variables` filled in."""

    def get_input(match: re.Match[str]) -> str:
        value = inputs.get(match[1], match[0])
        return value if len(value) <= limits.CI_VARIABLE_CHARACTERS else match[0]

    return {
        key: expand_variables(_INPUT.sub(get_input, text), variables) for key, text in select_strings(mapping).items()
    }
