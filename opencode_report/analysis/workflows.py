"""The rows of the CI jobs that run OpenCode."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from opencode_report.analysis.components import build_component_rows
from opencode_report.analysis.layout import Exclusions
from opencode_report.analysis.recorder import RowRecorder
from opencode_report.analysis.rows import build_extension_row
from opencode_report.enums import ExtensionKind, Kind, RunState
from opencode_report.loaders.ci.job import DERIVED_KEYS, Job
from opencode_report.loaders.ci.loader import load_ci_jobs
from opencode_report.loaders.ci.usage import INLINE_CONFIG, parse_inline_config
from opencode_report.loaders.files import create_unreadable_fault
from opencode_report.loaders.opencode.config_masking import mask_config_value
from opencode_report.loaders.opencode.extensions.extension import Extension
from opencode_report.parsers.command_sources.command_lines import CommandSources
from opencode_report.parsers.secrets.masking import MASK, mask_values
from opencode_report.storage.json_cells import to_json
from opencode_report.utils.hashing import compute_fingerprint, join_digests
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import Node

# A name, or a reference to one variable. Anything else may be prompt text, which must not be published.
_PUBLIC_VALUE = compile_lazily(r"[\w./:@#^~+-]{1,100}|\$\{\{ *[\w.-]{1,80} *\}\}|\$\w{1,80}|\$\{\w{1,80}\}")
UNKNOWN_VALUE = "${…}"


def record_workflows(recorder: RowRecorder, root: Node, exclusions: Exclusions) -> None:
    """Add a row of `extensions` for each job under `root`, with its components and the faults of its file."""
    jobs, read_errors = load_ci_jobs(root)
    faults = [create_unreadable_fault(root.get_descendant(p), Kind.CONFIG, error) for p, error in read_errors.items()]
    recorder.add_faults(faults, ".")
    definitions = root.tree.stages.memoize(_format_definitions, lambda: _format_definitions(root))
    for job, definition in zip(jobs, definitions, strict=True):
        if exclusions.match_path(job.path):
            continue
        usage = job.usage
        sources = (
            source._replace(version=source.version and _redact(source.version)) for source in usage.list_sources()
        )
        launch = CommandSources(tuple(dict.fromkeys(sources)), usage.is_opaque)
        node = root.get_descendant(job.path)
        extension = Extension(ExtensionKind.WORKFLOW, job.name, node, launch, job.line, job.is_enabled)
        row = build_extension_row(extension, ".")
        row.models, row.agents = (to_json([*dict.fromkeys(map(_redact, v))]) for v in (usage.models, usage.agents))
        row.triggers, row.auto_approve = to_json(job.triggers), usage.auto_approve
        row.write_permissions = None if job.write_permissions is None else to_json(job.write_permissions)
        facts = row.models, row.agents, row.auto_approve, row.opaque  # A script that the job names can change these.
        forms = (definition, json.dumps(job.definition))
        row.content_hash = join_digests(*(compute_fingerprint(form, *facts) for form in forms))
        recorder.tables.extensions.append(row)
        state = RunState.RUNNING if job.is_enabled else RunState.DISABLED
        recorder.tables.components += build_component_rows(extension, state, ".")


def _format_definitions(root: Node) -> list[str]:
    return list(map(format_definition, load_ci_jobs(root).jobs))


def _redact(value: str) -> str:
    return value if _PUBLIC_VALUE.fullmatch(value) else UNKNOWN_VALUE


def format_definition(job: Job) -> str:
    """Return the definition of `job` as `key.path: value` lines, with its secrets masked."""
    definition = {key: value for key, value in job.definition.items() if value or key not in DERIVED_KEYS}
    return "\n".join(_iter_lines(mask_values(_mask_configs(definition, "")), ""))


def _mask_configs(value: Any, key: str) -> Any:
    """Return `value` with the credential fields of each inline or named config masked."""
    if isinstance(value, dict):
        return {name: _mask_configs(item, key if name == "value" else name) for name, item in value.items()}
    if isinstance(value, list):
        return [_mask_configs(item, key) for item in value]
    if key == INLINE_CONFIG or key.endswith((".json", ".jsonc")):
        config = parse_inline_config(value)
        return mask_config_value(config) if config is not None else value if value.startswith("$") else MASK
    return value


def _iter_lines(value: Any, prefix: str) -> Iterator[str]:
    """Yield one line for each line of each leaf. A step is keyed by its name, so inserting one changes no other."""
    if isinstance(value, dict) and value:
        for key, item in value.items():
            yield from _iter_lines(item, f"{prefix}.{key}" if prefix else key)
    elif isinstance(value, list) and value:
        for item in value:
            label = isinstance(item, dict) and (item.get("id") or item.get("name"))
            yield from _iter_lines(item, f"{prefix}[{str(label)[:40]}]" if label else prefix)
    else:
        yield from (f"{prefix}: {line}" for line in str(value).splitlines() or [""] if line or not value)
