"""Rules about the text of the prompt: what is missing from it, or is in it twice."""

from collections import Counter
from collections.abc import Iterator

from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import Kind, RuleFamily, Severity, UnreadReason
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.files import read_markdown, read_normalized
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.messages import Message, public
from opencode_report.parsers.references import Markup, ReferenceSyntax
from opencode_report.rules.builders import report_reference, select_faults
from opencode_report.rules.rule import RuleScope, rule
from opencode_report.settings import Settings
from opencode_report.utils.patterns import matches_path
from opencode_report.vfs.tree import FILE, Node

ORDER = 700
_ADVICE = "Run the tests before each commit.\n"
_RULES = {"AGENTS.md": _ADVICE, ".opencode/rules/style.md": "Use tabs.\n"}
_IMPORTING = {"AGENTS.md": f"{_ADVICE}Keep functions short.\n\n@docs/style.md\n", "docs/style.md": "Use tabs.\n"}
_DOCUMENT_SUFFIXES = (".md", ".mdc", ".mdx", ".markdown", ".txt", ".rst")
_WITH_KEY = '{"provider": {"acme": {"options": {"apiKey": "{KEY}"}}}}\n'


@rule(
    id="unread-instructions",
    severity=Severity.NOTE,
    title="Instructions are in a place that OpenCode does not read",
    family=RuleFamily.COVERAGE,
    advice="List the file under `instructions` in opencode.json.",
    fires=_RULES,
    quiet={**_RULES, "opencode.json": '{"instructions": [".opencode/rules/*.md"]}\n'},
)
def check_unread_instructions(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """OpenCode has no rules directory, and it does not read `.opencode/AGENTS.md`. The model never sees these files."""
    # `entry-matches-nothing` reports the files that an entry with a wrong path was meant to load.
    intended = [path for fault in select_faults(repo, LoadOutcome.NO_MATCH) if (path := fault.replacement)]
    for row in repo.unread:
        is_second_agents_file = row.cause == UnreadReason.PLACE_TAKEN and f"/{row.path}".endswith(
            "/.opencode/AGENTS.md"
        )
        is_unread = row.cause == UnreadReason.RULES_FOLDER or is_second_agents_file
        if is_unread and not any(matches_path(row.path, f"**/{pattern}") for pattern in intended):
            message = Message("This file is not in the prompt. {reason}", reason=row.reason)
            summary = Message("{{n}} files are not in the prompt. {reason}", reason=row.reason)
            yield Diagnostic(row.path, None, message, summary, cause=str(row.cause), advice=row.fix)


@rule(
    id="import-not-followed",
    severity=Severity.NOTE,
    title="OpenCode does not follow an `@` import",
    family=RuleFamily.COVERAGE,
    advice="List the imported file under `instructions` in opencode.json.",
    fires=_IMPORTING,
    quiet={**_IMPORTING, "opencode.json": '{"instructions": ["docs/style.md"]}\n'},
)
def check_import_not_followed(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """Claude Code replaces `@path` with that file's text, but OpenCode does not. The model sees only the path, and
    may or may not read the file.
    """
    # `pointer-only` reports an AGENTS.md that holds nothing else.
    pointers = {row.file for row in repo.instructions if row.points_to and row.name == "AGENTS.md"}
    for file, setup in repo.loaded.instructions:
        for fault in _find_imports(file, setup) if file.real.display_path not in pointers else ():
            fault = fault.locate(LoadOutcome.NOT_IMPORTED, file, Kind.INSTRUCTION)
            yield report_reference(fault, "OpenCode does not follow {n} imports.")


def _find_imports(file: Node, setup: LoadedConfiguration) -> Iterator[Fault]:
    """Yield a fault for each `@path` in `file` that names a document whose text does not reach the model."""
    text, root = read_markdown(file), setup.start.git_root or setup.start.directory
    for mention in text.find_references(ReferenceSyntax.MENTION):
        target = file.directory.join(mention.target)
        if target.kind != FILE or not target.name.endswith(_DOCUMENT_SUFFIXES) or target.real is file.real:
            continue
        passage = text.get_context(mention)
        if passage.markup == Markup.PROSE and not _is_sent(target, setup):
            cause = Message(
                "OpenCode treats `@{mention}` as plain text, so `{path}` is not in the prompt",
                mention=mention.target,
                path=public(target.display_path),
            )
            path = target.get_path_from(root) if target.is_within(root) else target.display_path
            advice = Message("List `{path}` under `instructions` in opencode.json.", path=public(path))
            yield Fault("import", cause, passage.line, written=mention.target, advice=advice)


def _is_sent(file: Node, setup: LoadedConfiguration) -> bool:
    return (
        file in setup.listed_files
        or file.real in setup.listed_files
        or any(file.real is other.real for other in setup.find_named_instructions())
    )


@rule(
    id="sent-twice",
    severity=Severity.WARNING,
    title="The same instructions are sent twice",
    family=RuleFamily.COVERAGE,
    scope=RuleScope.SETUP,
    advice="Remove the entry from `instructions`.",
    fires={"AGENTS.md": _ADVICE, "CLAUDE.md": _ADVICE, "opencode.json": '{"instructions": ["CLAUDE.md"]}\n'},
    quiet={"AGENTS.md": _ADVICE, "opencode.json": '{"instructions": ["AGENTS.md"]}\n'},
)
def check_duplicate_instructions(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic]:
    """OpenCode does not compare texts, and V1 does not notice a symlink either. Every request pays for both copies."""
    files_per_entry = Counter(setup.listed_files.values())
    first_by_text: dict[bytes, Node] = {}
    for file in setup.list_instructions() if setup.listed_files else ():
        text = read_normalized(file)
        first = first_by_text.setdefault(text, file)
        if text and first is not file and (entry := setup.listed_files.get(file)):
            cause = Message(
                "`{path}` in `instructions` has the same text as `{first}`, so the model gets it twice",
                path=public(file.display_path),
                first=public(first.display_path),
            )
            action = public("Narrow the pattern" if files_per_entry[entry] > 1 else "Remove the entry")
            advice = Message("{action} `{entry}`.", action=action, entry=entry.raw_value)
            fault = Fault("sent-twice", cause, entry.line, advice=advice).locate(
                LoadOutcome.SENT_TWICE, entry.config.node
            )
            yield report_reference(fault, "{n} files repeat a text that is in the prompt already.")


@rule(
    id="needs-local-file",
    severity=Severity.NOTE,
    title="A config needs a git-ignored file",
    family=RuleFamily.LOADING,
    advice="Tell developers to create the file, for example in the README.",
    fires={"opencode.json": _WITH_KEY.replace("{KEY}", "{file:keys/acme}"), ".gitignore": "keys/\n"},
    quiet={"opencode.json": _WITH_KEY.replace("{KEY}", "{env:ACME_KEY}")},
)
def check_local_file(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """A fresh clone does not have the file, so each developer must create it. If a `{file:}` reference names it, V1
    does not start until they do.
    """
    for fault in select_faults(repo, LoadOutcome.LOCAL_FILE):
        yield report_reference(fault, "{n} settings need a file that each developer creates.")
