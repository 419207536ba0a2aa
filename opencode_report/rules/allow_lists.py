"""The models and extensions that the settings allow under `[allow]`."""

import json
from collections.abc import Iterator, Sequence

from opencode_report.analysis.result import Analysis, ModelUse
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import ExtensionKind, Kind, RuleFamily, Severity, SourceKind, Status
from opencode_report.messages import Message, format_sentence, join_with_conjunction, public
from opencode_report.parsers.validation import UNRESOLVED_VARIABLE
from opencode_report.rules.examples import build_mcp_config
from opencode_report.rules.extensions import format_extension
from opencode_report.rules.rule import Priority, rule
from opencode_report.settings import Allowed, Settings
from opencode_report.storage.schema.extensions import ExtensionRow
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.utils.patterns import matches_name
from opencode_report.utils.text_format import truncate_text

ORDER = 1300
_ALLOW = {"opencode-report.toml": '[allow]\nmcp = ["@acme/*"]\n'}
_HOST_PATTERN = compile_lazily(r"localhost|[^@/]*[.:][^@/]*")


@rule(
    id="not-allowed",
    severity=Severity.ERROR,
    priority=Priority.SECURITY_RISK,
    title="A model or extension is not allowed",
    family=RuleFamily.POLICY,
    advice="Use one that `[allow]` lists, or have it added there.",
    fires=_ALLOW | build_mcp_config("sh", "-c", "npx -y other-notes"),
    quiet=_ALLOW | build_mcp_config("npx", "-y", "@acme/notes@1.4.2"),
)
def check_allow_lists(repo: Analysis, settings: Settings) -> Iterator[Diagnostic]:
    """Code or prompts reach a model or extension that the settings do not approve under `[allow]`. What cannot be
    judged is not allowed either."""
    allow = settings.allow
    if allow.models is not None:
        yield from _check_models(repo.models, allow.models)
    yield from _check_workflows(repo.extensions, allow)
    for kind, key, patterns in (
        (ExtensionKind.MCP, "mcp", allow.mcp),
        (ExtensionKind.PLUGIN, "plugins", allow.plugins),
        (ExtensionKind.FORMATTER, "programs", allow.programs),
        (ExtensionKind.LSP, "programs", allow.programs),
        (ExtensionKind.SHELL, "programs", allow.programs),
        (ExtensionKind.PROVIDER, "providers", allow.providers),
        (ExtensionKind.WORKFLOW, "workflows", allow.workflows),
    ):
        if patterns is not None:
            yield from _check_extensions(
                [row for row in repo.extensions if row.kind == kind and row.enabled], key, patterns
            )
    if any(
        patterns is not None for patterns in (allow.models, allow.mcp, allow.plugins, allow.programs, allow.providers)
    ):
        for config in repo.configs:
            if config.status == Status.IGNORED:
                message = Message("This config could not be read, so it cannot be checked against `[allow]`.")
                advice = Message("Make it a readable file in the repository.")
                yield Diagnostic(config.path, None, message, cause="config", advice=advice, is_undecided=True)


def _check_models(uses: list[ModelUse], patterns: Sequence[str]) -> Iterator[Diagnostic]:
    for use in uses:
        owner = public(f"`{use.owner}`" if use.kind == Kind.CONFIG else f"The {use.kind} `{use.owner}`")
        model = use.model.partition("#")[0]  # V2 writes the variant after it.
        if is_undecided := bool(UNRESOLVED_VARIABLE.search(use.model)):
            message = Message(
                "{owner} gets its model from a variable or a file, so `allow.models` cannot be checked.", owner=owner
            )
            advice = Message("Replace the `{{env:}}` or `{{file:}}` reference with the model's name.")
        elif any(matches_name(model, pattern) for pattern in patterns):
            continue
        else:
            name = public(truncate_text(model, 80))
            message = Message(
                "{owner} names the model `{name}`, which `allow.models` does not list.", owner=owner, name=name
            )
            choices = join_with_conjunction(
                (Message("`{pattern}`", pattern=pattern) for pattern in patterns), conjunction="or"
            )
            advice = Message("Use a model that matches {choices}, or remove the key.", choices=choices)
            advice = advice if patterns else Message("Remove the key.")
        summary = Message("{{n}} settings name a model that is not allowed. The first: {message}", message=message)
        item = f"{use.kind}:{use.owner}:{model}"
        yield Diagnostic(use.path, use.line, message, summary, "models", advice, item=item, is_undecided=is_undecided)


def _check_extensions(rows: list[ExtensionRow], key: str, patterns: Sequence[str]) -> Iterator[Diagnostic]:
    for row in rows:
        sources = [f"{row.source_kind}:{row.source}"] if row.source else []
        sources += json.loads(row.other_sources)
        refused = [source for source in sources if not any(_matches_source(source, pattern) for pattern in patterns)]
        names = {"extension": format_extension(row), "key": public(key)}
        if row.opaque:
            clause = Message(
                "{extension} cannot be checked against `allow.{key}`: its entry does not show what runs", **names
            )
            advice = Message(
                "Name the package, image, program or URL directly, with no script, variable or unusual option."
            )
        elif refused:
            pairs = (source.partition(":") for source in refused)
            used = join_with_conjunction(public(f"the {kind} `{name}`") for kind, _, name in pairs)
            entries = join_with_conjunction(public(f"`{source}`") for source in refused)
            clause = Message("{extension} uses {used}, which `allow.{key}` does not list", used=used, **names)
            advice = Message("Remove it, or have {entries} added to `allow.{key}`.", entries=entries, **names)
        else:
            continue
        # The source is part of the cause, so that a baseline does not cover another source under the same name.
        cause = f"{key}:{row.name}:{sources}"
        yield Diagnostic(
            row.path, row.line, format_sentence(clause), cause=cause, advice=advice, is_undecided=row.opaque
        )


def _matches_source(source: str, pattern: str) -> bool:
    """Return whether `pattern` matches `source`, a `kind:name`. Without a kind, it matches the kinds that it resembles.

    Anybody can publish a package called `mcp.example.com`, or commit a file called like an allowed program.
    """
    kind, _, name = source.partition(":")
    pattern_kind, colon, rest = pattern.partition(":")
    if colon and pattern_kind in list(SourceKind):
        is_right_kind, pattern = kind == pattern_kind, rest
    elif _HOST_PATTERN.fullmatch(pattern):
        is_right_kind = kind == SourceKind.HOST
    else:
        is_right_kind = pattern == "*" or kind not in (SourceKind.HOST, SourceKind.FILE)
    return is_right_kind and matches_name(name, pattern.lower() if kind == SourceKind.HOST else pattern)


def _check_workflows(rows: list[ExtensionRow], allow: Allowed) -> Iterator[Diagnostic]:
    """Yield a diagnostic for each enabled job that is opaque, or that has a model which `allow.models` may not list."""
    for row in rows:
        if row.kind != ExtensionKind.WORKFLOW or not row.enabled:
            continue
        job = public(row.name)
        if row.opaque and allow != Allowed() and allow.workflows is None:  # `allow.workflows` reports it otherwise.
            message = Message(
                "The CI job `{job}` cannot be checked against `[allow]`: it does not show how it runs OpenCode.",
                job=job,
            )
            advice = Message(
                "Call `opencode run` or OpenCode's action in the job itself, and keep its settings in `opencode.json`."
            )
            yield Diagnostic(row.path, row.line, message, cause=f"workflow:{job}", advice=advice, is_undecided=True)
        for model in json.loads(row.models or "[]") if allow.models is not None else ():
            if is_undecided := "$" in model:
                message = Message(
                    "The CI job `{job}` gets its model from `{model}`, so `allow.models` cannot be checked.",
                    job=job,
                    model=public(model),
                )
                advice = Message("Write the model's name in the job.")
            elif any(matches_name(model.partition("#")[0], pattern) for pattern in allow.models or ()):
                continue
            else:
                message = Message(
                    "The CI job `{job}` names the model `{model}`, which `allow.models` does not list.",
                    job=job,
                    model=public(model),
                )
                advice = Message("Use a model that `allow.models` lists, or have this one added there.")
            cause = f"workflow:{job}:{model}"
            yield Diagnostic(row.path, row.line, message, cause=cause, advice=advice, is_undecided=is_undecided)
