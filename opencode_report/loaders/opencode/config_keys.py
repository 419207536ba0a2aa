"""What each key of an OpenCode config can do, for V1 and V2 together."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum


class KeyImpact(StrEnum):
    """What setting a key can do, from the most harmful to the least. Only `NONE` is harmless."""

    PERMISSIONS = "permissions"
    RUNS_CODE = "runs_code"
    SENDS_DATA = "sends_data"
    UNKNOWN = "unknown"
    LOADING = "loading"
    NONE = "none"


_AGENT = "agent|agents|mode.*"
_COMMAND = "command|commands.*"
_PROVIDER = "provider|providers.*"
_MODEL = f"{_PROVIDER}.models.*"

# A pattern is a dotted key path without list indexes. `*` is any one name, and `a|b` is either name.
# A pattern also covers the keys below it, except under `NONE`: a key that a release adds is never harmless.
KEY_PATTERNS: dict[KeyImpact, tuple[str, ...]] = {
    KeyImpact.PERMISSIONS: (
        "permission|permissions|tools|policies|default_agent|subagent_depth",
        "reference|references",  # V1 opens their directories.
        f"{_AGENT}.permission|permissions|tools|mode|disable|disabled|name",
        f"{_COMMAND}.agent|subtask|subagent",
        "experimental.policies|primary_tools|subagent_depth|portable_shell_scanner|continue_loop_on_deny",
    ),
    KeyImpact.RUNS_CODE: (
        "shell|formatter|lsp|plugin|plugins|autoupdate|update",
        "mcp",
        "mcp.servers.*.command|environment|cwd|type",
        f"{_COMMAND}.template",  # It may hold a shell substitution.
        f"{_PROVIDER}.npm|package",
        f"{_MODEL}.package",
        f"{_MODEL}.provider.npm",
    ),
    KeyImpact.SENDS_DATA: (
        "model|small_model|enabled_providers|disabled_providers|share|autoshare|enterprise|server|websearch|warming",
        f"{_AGENT}.model|options|request",
        f"{_COMMAND}.model",
        f"{_PROVIDER}.api|id|canonical|env|options|settings|headers|body|whitelist|blacklist",
        f"{_MODEL}.id|modelID|options|settings|headers|body|variants",
        f"{_MODEL}.provider.api",
        "mcp.*.url|headers|oauth",
        "mcp.servers.*.url|headers|oauth",
        "experimental.openTelemetry|image_generate|artifacts",
    ),
    KeyImpact.LOADING: (
        "instructions|skills|compaction|tool_output|attachment|media|worktree",
        f"{_AGENT}.prompt|system|description|hidden|variant|steps|maxSteps",
        f"{_COMMAND}.description|variant",
        f"{_MODEL}.type|family|status|disabled|limit|capabilities|modalities|tool_call|attachment|compatibility",
        f"{_MODEL}.reasoning|reasoning_options|interleaved",
        f"{_PROVIDER}.compatibility",
        "experimental.batch_tool|todo|schedules|background_compaction",
    ),
    KeyImpact.NONE: (
        "$schema|username|timezone|logLevel|layout|snapshot|snapshots",
        "watcher.ignore",
        f"{_AGENT}.color|temperature|top_p",
        f"{_PROVIDER}.name",
        f"{_MODEL}.name|release_date|releaseDate|temperature|experimental",
        f"{_MODEL}.cost.input|output|cache_read|cache_write",
        f"{_MODEL}.cost.context_over_200k.input|output|cache_read|cache_write",
        f"{_MODEL}.cost.cache.read|write",
        f"{_MODEL}.cost.tier.type|size",
        "mcp.timeout.startup|catalog|execution",
        "mcp.*.timeout",
        "mcp.servers.*.timeout.startup|catalog|execution",
        "experimental.disable_paste_summary|mcp_timeout|media_blob|location_idle_timeout",
    ),
}

_PARSED_PATTERNS = [
    (impact, [frozenset(segment.split("|")) for segment in pattern.split(".")])
    for impact, patterns in KEY_PATTERNS.items()
    for pattern in patterns
]


def classify_config_key(key_path: Sequence[str | int]) -> KeyImpact:
    """Return the impact of the value at `key_path`, in which an int is a list index.

    The longest matching pattern decides. An object has the worst impact of the keys that it may hold, never `NONE`.
    """
    names = [name for name in key_path if isinstance(name, str)]
    depth, result, nested_impacts = 0, KeyImpact.UNKNOWN, set()
    for impact, segments in _PARSED_PATTERNS:
        if not all(name in segment or "*" in segment for name, segment in zip(names, segments, strict=False)):
            continue
        if len(segments) > len(names):
            nested_impacts.add(KeyImpact.UNKNOWN if impact is KeyImpact.NONE else impact)
        elif len(segments) > depth and (impact is not KeyImpact.NONE or len(segments) == len(names)):
            depth, result = len(segments), impact
    return result if depth else min(nested_impacts, key=list(KeyImpact).index, default=result)
