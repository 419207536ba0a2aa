"""The tables of code that OpenCode runs or connects to."""

from typing import Annotated as Col

from opencode_report.enums import Ecosystem, ExtensionKind, RunState, Scope, SourceKind
from opencode_report.storage.schema.base import FACET, SCOPE_DOC, SEARCH, Row, Team


class ExtensionRow(Row, kw_only=True):
    """One row per piece of code that runs, and per provider that receives code. Arguments are never stored."""

    kind: Col[
        ExtensionKind,
        "mcp, plugin, tool, script, formatter, lsp, shell, provider, or workflow (a CI job that runs OpenCode).",
        FACET,
    ]
    name: Col[str, "What OpenCode calls it. For a script, the skill's name and the path inside its directory.", SEARCH]
    path: Col[str, "The config that declares it, or else its own file."]
    source: Col[str | None, "The package, image, program, host or file name. Empty if unknown.", SEARCH] = None
    source_kind: Col[SourceKind | None, "package, image, program, host, file or action.", FACET] = None
    version: Col[str | None, "The version, range, tag, digest or commit that it asks for."] = None
    pinned: Col[
        bool | None, "Whether all that it downloads has an exact version. Empty if it downloads nothing.", FACET
    ] = None
    enabled: Col[bool, "Whether it is turned on, for OpenCode started in `folder`.", FACET] = True
    other_sources: Col[str, "Other packages, registries and hosts that it uses, as a JSON list of `kind:name`."] = "[]"
    opaque: Col[bool, "Whether it may run something that its sources do not name, as a shell pipeline does."] = False
    line: Col[int | None, "The line of its entry in the config."] = None
    scope: Col[Scope, SCOPE_DOC] = Scope.REPO
    folder: Col[str, "The outermost directory from which OpenCode sees it this way."] = "."
    team: Team = None
    content_hash: Col[str, "A hash that changes when its config entry or its file does."] = ""
    models: Col[str | None, "For a workflow, the models that it names, as a JSON list. `[]` means the default."] = None
    agents: Col[str | None, "For a workflow, the agents that it names, as a JSON list. `[]` means the default."] = None
    triggers: Col[str | None, "For a workflow, the events that start it, as a JSON list."] = None
    write_permissions: Col[
        str | None,
        "For a workflow, the scopes that its token may write, as a JSON list. Empty if the forge's settings decide.",
    ] = None
    auto_approve: Col[bool | None, "For a workflow, whether it approves every `ask`. Empty if unknown."] = None


class ComponentRow(Row, kw_only=True):
    """One row per package, image, action, program, host or file that an extension names, also if it does not run."""

    source: Col[str | None, "The package, image, action, program, host or file name. Empty if unknown."] = None
    source_kind: Col[SourceKind | None, "package, image, program, host, file or action.", FACET] = None
    ecosystem: Col[Ecosystem | None, "npm, jsr, pypi, golang, docker or github.", FACET] = None
    version: Col[str | None, "The version, range, tag, digest or commit that is asked for."] = None
    pinned: Col[bool | None, "Whether `version` is exact. Empty if nothing is downloaded.", FACET] = None
    state: Col[
        RunState,
        "running, disabled, skipped (OpenCode does not use the entry) or blocked (OpenCode does not start).",
        FACET,
    ]
    opaque: Col[bool, "Whether the extension may also run something that no row names.", FACET] = False
    kind: Col[ExtensionKind, "The extension's kind, as in `extensions`.", FACET]
    name: Col[str, "The extension's name."]
    path: Col[str, "The file that declares the extension, or else its own file."]
    line: Col[int | None, "The line of the extension's entry."] = None
    folder: Col[str, "The outermost directory from which OpenCode sees it this way."] = "."
    team: Team = None
