"""The jobs of a GitLab pipeline, after its local includes, `extends`, `default` and `!reference` are applied."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from typing import Any

from opencode_report import limits
from opencode_report.errors import UnreadableError
from opencode_report.loaders.ci.job import Job, as_list, as_mapping, parse_mapping, restrict_names
from opencode_report.loaders.ci.named_files import add_named_files
from opencode_report.loaders.ci.usage import StepCounter, Usage, expand_variables
from opencode_report.loaders.files import read_content
from opencode_report.parsers.yaml_values import merge_recursively
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.search import find_glob_matches
from opencode_report.vfs.tree import FILE, Node

PIPELINE_FILE = ".gitlab-ci.yml"
_INCLUDED_PATH = compile_lazily(rb"""(?:local: *|include: *|- +|[\[,] *)["']?/?([\w.*][\w./*-]*\.ya?ml)\b""")
_GLOB_STEPS = 10_000
_SCRIPT_KEYS = ("before_script", "script", "after_script")
_KEYWORDS = frozenset({"default", "include", "stages", "variables", "workflow", "image", "services", "cache"})
_PIPELINE_SOURCE = compile_lazily(r"""\$CI_PIPELINE_SOURCE *== *["'](\w+)|\$CI_(MERGE_REQUEST)_""")
_SOURCES = (
    "any api chat external external_pull_request_event merge_request_event parent_pipeline pipeline push schedule "
    "trigger web webide"
)
_ONLY_SOURCES = {
    **dict.fromkeys(("merge_requests", "MERGE_REQUEST"), "merge_request_event"),
    **dict.fromkeys(("pushes", "branches", "tags"), "push"),
    **{f"{name}s": name for name in ("schedule", "trigger", "pipeline")},
}


def list_pipeline_files(first: Node, counter: StepCounter) -> list[Node]:
    """Return the pipeline's file `first` and the local YAML files that its bytes name, up to one past the limit."""
    files, root = [first], first.tree.root
    for file in files:  # The list grows during the loop.
        for path in dict.fromkeys(_INCLUDED_PATH.findall(read_content(file) or b"")):
            counter.consume_steps(_GLOB_STEPS if b"*" in path else 10)
            found = (node for node in _expand_include(root, path.decode()) if node.kind == FILE and node not in files)
            files += list(found)[: limits.PIPELINE_FILES + 1 - len(files)]
    return files


def _expand_include(root: Node, pattern: str) -> list[Node]:
    """Return the files that `pattern` may match. One that is past the limits on globs matches none."""
    with suppress(UnreadableError):
        return find_glob_matches(root, re.sub(r"\*\*(?!/)", "**/*", pattern))
    return []


def iter_gitlab_jobs(files: list[Node], counter: StepCounter) -> Iterator[Job]:
    """Yield the jobs and components that use OpenCode. `files` is the result of `list_pipeline_files`."""
    pipeline: dict[str, Any] = {}
    locations: dict[str, tuple[str, int | None]] = {}
    for file in reversed(files):  # A file overrides those that it includes.
        content, lines = parse_mapping(file)
        pipeline = merge_recursively(pipeline, content)
        locations |= {key: (file.path, lines.get((key,))) for key in content}
        yield from _iter_components(file, content, lines.get(("include",)), counter)
    defaults = {key: pipeline[key] for key in ("image", *_SCRIPT_KEYS) if key in pipeline}
    defaults |= as_mapping(pipeline.get("default")) | {"variables": pipeline.get("variables", {})}
    for key, value in pipeline.items():
        if key in _KEYWORDS or key.startswith(".") or not isinstance(value, dict):
            continue
        templates = _list_templates(value, pipeline)
        counter.consume_steps(sum(len(str(template)) for template in templates) // 50)
        job = reduce(merge_recursively, reversed(templates), defaults)
        job |= {name: _flatten_list(job[name], pipeline, counter) for name in (*_SCRIPT_KEYS, "rules") if name in job}
        variables = {name: str(as_mapping(v).get("value", v)) for name, v in as_mapping(job["variables"]).items()}
        usage, image = Usage(counter), job.get("image")
        usage.add_image(expand_variables(str(as_mapping(image).get("name", image)), variables))
        script = "\n".join(str(line) for name in _SCRIPT_KEYS for line in job.get(name, ()))
        usage.add_script(script, variables)
        definition = {"workflow": pipeline.get("workflow", {}), **job}
        add_named_files(definition, files[0].tree.root, usage, variables)
        if usage:
            triggers = _list_triggers(job) or _list_triggers(as_mapping(pipeline.get("workflow")))
            yield Job(locations[key][0], key, locations[key][1], usage, definition, triggers or ["any"])


def _iter_components(file: Node, content: dict[str, Any], line: int | None, counter: StepCounter) -> Iterator[Job]:
    includes, counts = content.get("include"), Counter[str]()
    for include in map(as_mapping, includes if isinstance(includes, list) else [includes]):
        usage, inputs = Usage(counter), {key: str(value) for key, value in as_mapping(include.get("inputs")).items()}
        reference = re.sub(r"^\$\{?CI_SERVER_(?:FQDN|HOST)\}?/", "", str(include.get("component", "")))
        usage.add_action(reference, inputs, {})
        usage.sources = [source._replace(ecosystem=None) for source in usage.sources]
        if usage:
            definition = {"workflow": content.get("workflow", {}), "variables": content.get("variables", {}), **include}
            add_named_files(definition, file.tree.root, usage, {})
            counts[name := usage.sources[0].name.rpartition("/")[2]] += 1
            key = f"{name} component" + (f" {counts[name]}" if counts[name] > 1 else "")
            yield Job(file.path, key, line, usage, definition, _list_triggers(include) or ["any"])


def _list_templates(job: dict[str, Any], pipeline: dict[str, Any]) -> list[dict[str, Any]]:
    """Return `job` and the jobs that it extends, from the highest precedence to the lowest."""
    templates: list[dict[str, Any]] = []
    pending = [job]
    while pending and len(templates) < limits.CI_FILES:
        templates.append(current := pending.pop())
        pending += (as_mapping(pipeline.get(str(name))) for name in as_list(current.get("extends")))
    return templates


def _flatten_list(value: Any, pipeline: dict[str, Any], counter: StepCounter) -> list[Any]:
    """Return the items of the nested lists in `value`. The parser leaves `!reference [job, key]` as a plain list."""
    items, pending = [], [value]
    for _ in range(limits.ALIAS_VALUES):
        if not pending:
            break
        item = pending.pop()
        counter.consume_steps(1 + len(str(item)) // 50)
        if not isinstance(item, list):
            items.append(item)
        elif len(item) > 1 and str(item[1]) in as_mapping(pipeline.get(str(item[0]))):
            pending.append(reduce(lambda parent, key: as_mapping(parent).get(str(key), ""), item, pipeline))
        else:
            pending += reversed(item)
    return items


def _list_triggers(job: dict[str, Any]) -> list[str]:
    """Return the pipeline sources that the `rules` or `only` of `job` name, and `any` for a rule that names none."""
    only = job.get("only")
    names = [str(name) for name in as_list(as_mapping(only).get("refs", only))]
    for rule in map(as_mapping, as_list(job.get("rules"))):
        if rule.get("when") != "never":
            names += [name or other for name, other in _PIPELINE_SOURCE.findall(str(rule.get("if")))] or ["any"]
    return restrict_names([_ONLY_SOURCES.get(name, name) for name in names], _SOURCES)
