"""Plugins and custom tools that do not load, and extensions that run code which nobody has reviewed."""

from collections.abc import Iterator

from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import ExtensionKind, Kind, RuleFamily, Severity, SourceKind
from opencode_report.faults import LoadOutcome
from opencode_report.loaders.opencode.names import CONFIG_NAMES
from opencode_report.messages import Message, format_sentence, join_with_conjunction, public
from opencode_report.rules.builders import report_cause, select_faults
from opencode_report.rules.examples import build_mcp_config
from opencode_report.rules.rule import rule
from opencode_report.settings import Settings
from opencode_report.storage.schema.extensions import ExtensionRow
from opencode_report.vfs.tree import DIRECTORY, FILE

ORDER = 200
_NOUNS = {ExtensionKind.MCP: "MCP server", ExtensionKind.LSP: "language server", ExtensionKind.WORKFLOW: "CI job"}
_PLUGIN = "export const Notify = async () => ({})\n"


def format_extension(row: ExtensionRow) -> Message:
    return public(f"the {_NOUNS.get(row.kind, row.kind)} `{row.name}`")


@rule(
    id="plugin-not-loaded",
    severity=Severity.WARNING,
    title="A plugin or custom tool does not load",
    family=RuleFamily.LOADING,
    advice="Correct the entry as the finding says.",
    fires={"opencode.json": '{"plugins": ["opencode-notify@1.2.0"]}\n'},
    quiet={"opencode.json": '{"plugin": ["opencode-notify@1.2.0"]}\n'},
)
def check_plugin_not_loaded(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """OpenCode starts without it, so the hooks, guards and tools that it adds are missing."""
    for fault in select_faults(repo, LoadOutcome.PLUGIN_LOST):
        yield report_cause(fault, "{n} plugins or custom tools do not load.")


@check_plugin_not_loaded.fixer
def prefix_plugin_path(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """Without `./`, OpenCode takes a plugin's path for a package."""
    config = state.get_node(diagnostic.path)
    if config.name not in CONFIG_NAMES or not (editor := state.open_editor(diagnostic.path)).is_valid:
        return
    entries, corrected = editor.get(("plugin",)), []
    if not isinstance(entries, list):
        return
    # For `--for v2`, a file would not load.
    kinds = (DIRECTORY,) if diagnostic.cause == Kind.PLUGIN else (FILE, DIRECTORY)
    for index, entry in enumerate(entries):
        is_bare = isinstance(entry, str) and "/" in entry and not entry.startswith(("./", "../", "/"))
        path = ("plugin", str(index))
        if is_bare and config.directory.join(entry).kind in kinds and diagnostic.line in (None, editor.get_line(path)):
            editor.set(path, f"./{entry}")
            corrected.append(Message("`./{path}`", path=public(entry)))
    if corrected:
        yield Fix([editor.to_edit()], Message("Write {paths}.", paths=join_with_conjunction(corrected)))


@rule(
    id="plugin-not-found",
    severity=Severity.NOTE,
    title="A plugin or custom tool is where OpenCode does not look",
    family=RuleFamily.LOADING,
    advice="Put a `.ts` or `.js` file directly in `.opencode/plugins` or `.opencode/tools`.",
    fires={".opencode/plugins/notify/index.js": _PLUGIN},
    quiet={".opencode/plugins/notify.js": _PLUGIN},
)
def check_plugin_not_found(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """V1 does not search subdirectories, and neither version takes `~/` in a plugin entry for the home directory."""
    for fault in select_faults(repo, LoadOutcome.UNDISCOVERED):
        yield report_cause(fault, "OpenCode does not find {n} plugins or custom tools.")


@rule(
    id="unpinned-extension",
    severity=Severity.NOTE,
    title="An extension is not pinned",
    family=RuleFamily.RISK,
    advice="Name an exact version.",
    fires=build_mcp_config("npx", "-y", "@acme/notes"),
    quiet=build_mcp_config("npx", "-y", "@acme/notes@1.4.2"),
)
def check_unpinned_extension(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """Whoever can publish that package can run code on every developer's machine, with no commit and no review."""
    # A path without `./` is taken for a GitHub repository, and has a finding of its own.
    misconfigured = {(fault.path, fault.line) for fault in select_faults(repo, LoadOutcome.PLUGIN_LOST)}
    for row in repo.extensions:
        is_intended = row.source_kind != SourceKind.HOST or (row.path, row.line) not in misconfigured
        if row.enabled and row.pinned is False and is_intended and row.kind != ExtensionKind.WORKFLOW:
            clause = Message(
                "{extension} downloads and runs {source} with no exact version",
                extension=format_extension(row),
                source=public(_describe_source(row)),
            )
            summary = Message("{{n}} extensions are not pinned. For example, {clause}.", clause=clause)
            advice, item = public(_advise_pin(row)), f"{row.kind}:{row.name}"
            yield Diagnostic(row.path, row.line, format_sentence(clause), summary, advice=advice, item=item)


def _describe_source(row: ExtensionRow) -> str:
    if "package:" in row.other_sources:
        return "a package"
    if row.source_kind == SourceKind.HOST:
        return f"code from `{row.source}`"
    return "its package" if row.source == row.name else f"`{row.source}`"


def _advise_pin(row: ExtensionRow) -> str:
    if "package:" in row.other_sources:
        return "Name an exact version of each package."
    if row.source_kind == SourceKind.IMAGE:
        return f"Name a digest, as in `{row.source}@sha256:DIGEST`, or a full version tag."
    may_be_python = row.kind not in (ExtensionKind.PLUGIN, ExtensionKind.PROVIDER) and "/" not in (row.source or "")
    if row.source_kind == SourceKind.HOST:
        advice, for_python = "End the URL with a full commit hash: `#COMMIT`", "`@COMMIT`"
    else:
        advice, for_python = f"Name an exact version: `{row.source}@X.Y.Z`", "`==X.Y.Z`"
    return f"{advice}, or {for_python} for Python." if may_be_python else f"{advice}."
