"""Each version's schemas for agents, commands, skills and configs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from opencode_report.loaders.opencode.names import BOUNDARIES, INSTRUCTION_NAMES
from opencode_report.parsers.validation import (
    BOOLEAN,
    NON_NEGATIVE_INT,
    NUMBER,
    POSITIVE_INT,
    STRING,
    STRING_LIST,
    Schema,
    define_enum,
    define_list,
    define_map,
    define_pattern,
    define_record,
    define_union,
)

ACTION = define_enum("allow", "ask", "deny")
MODE = define_enum("primary", "subagent", "all")
HEX_COLOR = define_pattern('a quoted `"#rrggbb"`', "#[0-9a-fA-F]{6}")
THEME_COLOR = define_enum("primary", "secondary", "accent", "success", "warning", "error", "info")
TOOLS = define_map(BOOLEAN, "a map from tool to `true` or `false`")
STRING_MAP = define_map(STRING)
# V1 does not start if the permission for one of these tools is a map of patterns.
TOOLS_WITHOUT_PATTERNS = ("todowrite", "question", "webfetch", "websearch", "doom_loop")


def _define_permission(*without_patterns: str) -> Schema:
    rule = define_union(ACTION, define_map(ACTION, "a map from pattern to one of those"))
    return define_union(
        ACTION, define_map(rule, "a map from tool to one of those", **dict.fromkeys(without_patterns, ACTION))
    )


def _define_classic_agent(permission: Schema) -> Schema:
    return define_record(
        **dict.fromkeys(("model", "variant", "prompt", "description"), STRING),
        **dict.fromkeys(("temperature", "top_p"), NUMBER),
        **dict.fromkeys(("steps", "maxSteps"), POSITIVE_INT),
        **dict.fromkeys(("disable", "hidden"), BOOLEAN),
        mode=MODE,
        color=Schema('a quoted `"#rrggbb"` or a theme colour', define_union(HEX_COLOR, THEME_COLOR).accepts),
        options=define_record(),
        tools=TOOLS,
        permission=permission,
    )


# Throughout this package, "classic" means V1's keys, such as `agent` and `permission`, and "native" means V2's, such as
# `agents` and `permissions`. Each version reads some of the other's keys.
V1_PERMISSION = _define_permission(*TOOLS_WITHOUT_PATTERNS)
# A `name` of another type passes V1's own check, but then it cannot list its agents.
V1_AGENT = define_record(
    **_define_classic_agent(V1_PERMISSION).fields,
    name=Schema("text", lambda name: name is None or STRING.accepts(name)),
)
V2_CLASSIC_AGENT = _define_classic_agent(_define_permission("question", "websearch", "doom_loop"))
CLASSIC_COMMAND = define_record(
    "template", template=STRING, description=STRING, agent=STRING, model=STRING, variant=STRING, subtask=BOOLEAN
)

_MODEL_NAME = define_pattern("`provider/model`", "[^/#]+/[^#]+(#[^#]+)?")
_MODEL_PARTS = define_record("providerID", "model", providerID=STRING, model=STRING)
NATIVE_MODEL = define_union(_MODEL_NAME, _MODEL_PARTS)._replace(expected=_MODEL_NAME.expected)
NATIVE_RULE = define_record("action", "resource", "effect", action=STRING, resource=STRING, effect=ACTION)
NATIVE_RULES = define_list(NATIVE_RULE, "a list of rules with `action`, `resource` and `effect`")
NATIVE_AGENT = define_record(
    model=NATIVE_MODEL,
    request=define_record(headers=STRING_MAP, body=define_record()),
    system=STRING,
    description=STRING,
    mode=MODE,
    hidden=BOOLEAN,
    steps=POSITIVE_INT,
    disabled=BOOLEAN,
    permissions=NATIVE_RULES,
)
V1_NATIVE_AGENT = define_record(**NATIVE_AGENT.fields, color=HEX_COLOR)
NATIVE_COMMAND = define_record(
    "template", template=STRING, description=STRING, agent=STRING, model=NATIVE_MODEL, subtask=BOOLEAN, subagent=BOOLEAN
)

V1_SKILL = define_record("name", name=STRING, description=STRING)
V2_SKILL = define_record(name=STRING, description=STRING)
SKILL_SOURCES = define_union(STRING_LIST, define_map(None, "a map with `paths`", paths=STRING_LIST, urls=STRING_LIST))


def _select_lsp_schema(value: dict[str, Any]) -> Schema:
    return (
        define_record()
        if value.get("disabled") is True
        else define_record("command", command=STRING_LIST, extensions=STRING_LIST, env=STRING_MAP)
    )


def _get_reference_shape(value: dict[str, Any]) -> Schema:
    details = {"description": STRING, "hidden": BOOLEAN}
    remote = define_record("repository", repository=STRING, branch=STRING, **details)
    is_local = "path" in value and remote.validate(value)
    return define_record("path", path=STRING, **details) if is_local else remote


_REFERENCES = define_map(define_union(STRING, define_record()._replace(select_variant=_get_reference_shape)))
_PRICES = define_record("input", "output", **dict.fromkeys(("input", "output", "cache_read", "cache_write"), NUMBER))
_MODALITIES = define_list(define_enum("text", "audio", "image", "video", "pdf"))
_PROVIDER_MODEL = define_record(
    **dict.fromkeys(("id", "name", "family", "release_date"), STRING),
    **dict.fromkeys(("attachment", "reasoning", "temperature", "tool_call", "experimental"), BOOLEAN),
    reasoning_options=define_list(define_record("type")),
    interleaved=define_union(BOOLEAN, define_union(STRING, define_record("field", field=STRING))),
    cost=define_record(*_PRICES.required, **_PRICES.fields, context_over_200k=_PRICES),
    limit=define_record("context", "output", context=NUMBER, input=NUMBER, output=NUMBER),
    modalities=define_record(input=_MODALITIES, output=_MODALITIES),
    status=define_enum("alpha", "beta", "deprecated", "active"),
    provider=define_record(npm=STRING, api=STRING),
    options=define_record(),
    headers=STRING_MAP,
    variants=define_map(define_record(disabled=BOOLEAN)),
)
_POLICY = define_record(
    "action",
    "effect",
    "resource",
    action=define_enum("provider.use"),
    effect=define_enum("allow", "deny"),
    resource=STRING,
)
POLICY_STATEMENT = _POLICY._replace(
    fields={
        **_POLICY.fields,
        "action": define_enum(
            "tool.use", "mcp.use", "skill.use", "plugin.use", "provider.use", "integration.use", "integration.connect"
        ),
    }
)
_PROVIDER = define_record(
    **dict.fromkeys(("api", "name", "id", "npm"), STRING),
    **dict.fromkeys(("env", "whitelist", "blacklist"), STRING_LIST),
    options=define_record(
        **dict.fromkeys(("apiKey", "baseURL", "enterpriseUrl"), STRING),
        **dict.fromkeys(("timeout", "headerTimeout", "chunkTimeout"), define_union(POSITIVE_INT, define_enum(False))),
        setCacheKey=BOOLEAN,
    ),
    models=define_map(_PROVIDER_MODEL),
)
_FORMATTER = define_record(disabled=BOOLEAN, command=STRING_LIST, extensions=STRING_LIST, environment=STRING_MAP)

V1_CONFIG = define_record(
    **dict.fromkeys(("$schema", "shell", "small_model", "default_agent", "username"), STRING),
    **dict.fromkeys(("disabled_providers", "enabled_providers", "instructions"), STRING_LIST),
    **dict.fromkeys(("snapshot", "autoshare"), BOOLEAN),
    **dict.fromkeys(("reference", "references"), _REFERENCES),
    attachment=define_record(
        image=define_record(
            auto_resize=BOOLEAN, max_width=POSITIVE_INT, max_height=POSITIVE_INT, max_base64_bytes=POSITIVE_INT
        )
    ),
    enterprise=define_record(url=STRING),
    experimental=define_record(
        **dict.fromkeys(("disable_paste_summary", "batch_tool", "openTelemetry", "continue_loop_on_deny"), BOOLEAN),
        primary_tools=STRING_LIST,
        mcp_timeout=POSITIVE_INT,
        policies=define_list(_POLICY),
    ),
    model=define_union(STRING, _MODEL_PARTS)._replace(expected="text"),
    agent=define_map(V1_AGENT),
    mode=define_map(V1_AGENT),
    command=define_map(CLASSIC_COMMAND),
    skills=SKILL_SOURCES,
    permission=V1_PERMISSION,
    tools=TOOLS,
    mcp=define_record(),  # `mcp/servers.py` checks each entry separately.
    plugin=define_list(
        define_union(STRING, Schema("a pair of name and options", lambda v: isinstance(v, list) and len(v) == 2))
    ),
    provider=define_map(_PROVIDER),
    formatter=define_union(BOOLEAN, define_map(_FORMATTER)),
    lsp=define_union(BOOLEAN, define_map(define_record()._replace(select_variant=_select_lsp_schema))),
    logLevel=define_enum("DEBUG", "INFO", "WARN", "ERROR"),
    share=define_enum("manual", "auto", "disabled"),
    autoupdate=define_enum(True, False, "notify"),
    layout=define_enum("auto", "stretch"),
    subagent_depth=NON_NEGATIVE_INT,
    server=define_record(port=POSITIVE_INT, hostname=STRING, mdns=BOOLEAN, mdnsDomain=STRING, cors=STRING_LIST),
    watcher=define_record(ignore=STRING_LIST),
    tool_output=define_record(max_lines=POSITIVE_INT, max_bytes=POSITIVE_INT),
    compaction=define_record(
        auto=BOOLEAN,
        prune=BOOLEAN,
        tail_turns=NON_NEGATIVE_INT,
        preserve_recent_tokens=NON_NEGATIVE_INT,
        reserved=NON_NEGATIVE_INT,
    ),
)

_SEARCH = define_map(
    Schema("left out: the keys are `searchBoundary` and `fileTypes`", lambda _: False),
    "a map with `searchBoundary` and `fileTypes`",
    searchBoundary=define_enum(*BOUNDARIES),
    fileTypes=define_list(define_enum(*INSTRUCTION_NAMES)),
)
PROPOSAL_CONFIG = define_record(**{**V1_CONFIG.fields, "instructions": define_union(STRING_LIST, _SEARCH)})

# Agents and commands are left out: V2 checks each entry separately.
V2_CONFIG = define_record(
    **dict.fromkeys(("agent", "agents", "mode", "command", "commands"), define_record()),
    instructions=STRING_LIST,
    skills=SKILL_SOURCES,
    default_agent=STRING,
    model=NATIVE_MODEL,
    permission=_define_permission(),
    permissions=NATIVE_RULES,
    policies=define_list(POLICY_STATEMENT, "a list of statements with `action`, `resource` and `effect`"),
    tools=TOOLS,
    mcp=V1_CONFIG.fields["mcp"],
)


def _collect_keys(shapes: Iterable[Schema]) -> Iterator[str]:
    for shape in shapes:
        yield from shape.fields
        yield from _collect_keys([*shape.fields.values(), *filter(None, [shape.item_schema])])


CONFIG_KEYS = (*V1_CONFIG.fields, *V2_CONFIG.fields, "providers", "plugins", "snapshots", "theme", "keybinds", "tui")
KNOWN_KEYS = frozenset(_collect_keys([V1_CONFIG, V2_CONFIG, V1_AGENT, NATIVE_AGENT, CLASSIC_COMMAND, V2_SKILL]))
