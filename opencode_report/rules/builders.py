"""Helpers that turn rows and faults into diagnostics."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from opencode_report.advice import get_advice
from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import READ_STATUSES
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.messages import Message, format_sentence, public
from opencode_report.parsers import front_matter
from opencode_report.storage.schema.definitions import DefinitionRow


def select_faults(repo: Analysis, effect: LoadOutcome) -> Iterator[Fault]:
    return (fault for fault in repo.faults if fault.effect == effect)


def report_fault(fault: Fault, message: str, summary: str) -> Diagnostic[Fault]:
    """Return a diagnostic at the location of `fault`. Faults with the same kind and code become one finding."""
    return Diagnostic(
        fault.path,
        fault.line,
        message,
        summary,
        cause=f"{fault.kind}:{fault.code}",
        advice=get_advice(fault),
        entry=fault.entry,
        faults=(fault,),
        parts=_list_parts(fault),
        data=fault,
    )


def _list_parts(fault: Fault) -> tuple[str, ...]:
    """Return the keys that distinguish `fault` from others of its kind in the same file, if any."""
    if not (fault.parts or fault.written or fault.entry):
        return ()
    return tuple(f"{fault.entry}:{part}" for part in fault.parts or [fault.written])


def report_consequence(fault: Fault, one: str, many: str) -> Diagnostic[Fault]:
    """A diagnostic whose message is a consequence, then "because", then the fault's cause.

    `one` and `many` state the consequence for one file and for several. They are public, and may contain `{kind}`.
    """
    noun = fault.kind.noun
    subject = f"the {noun} `{fault.entry}`" if fault.entry else f"this {noun}"
    one = public(one.replace("this {kind}", subject).replace("{kind}", noun))
    many = public(many.replace("{kind}", noun))
    message = Message("{one} because {cause}.", one=one, cause=fault.cause)
    return report_fault(fault, message, Message("{many}, the first because {cause}.", many=many, cause=fault.cause))


def report_cause(fault: Fault, summary: str) -> Diagnostic[Fault]:
    """Return a diagnostic whose message is the fault's cause. `summary`, about several faults, is public."""
    clause = fault.cause
    if fault.entry:
        clause = Message("in the {kind} `{entry}`, {cause}", kind=fault.kind, entry=public(fault.entry), cause=clause)
    summary = Message("{summary} For example, {clause}.", summary=public(summary), clause=clause)
    return report_fault(fault, format_sentence(clause), summary)


def report_reference(fault: Fault, summary: str, cause: str = "") -> Diagnostic[Fault]:
    """Return `report_cause` for a fault about a path, which distinguishes it from the others in its file."""
    return report_cause(fault, summary).replace(cause=cause, item=fault.written or "")


def report_definition(row: DefinitionRow, message: str, summary: str) -> Diagnostic:
    """Return a diagnostic for the skill, agent or command in `row`."""
    entry = _get_entry_name(row)
    return Diagnostic(row.file, row.line, message, summary, row.kind, item=entry, repo=row.repo, entry=entry)


def _get_entry_name(row: DefinitionRow) -> str:
    return row.path_name if row.inline else ""


def find_text_line(row: DefinitionRow, text: str) -> int:
    """Return the number of the first line that contains `text` in the file of `row`."""
    return row.line if row.inline else (row.text or b"").partition(text.encode())[0].count(b"\n") + 1


def find_key_line(row: DefinitionRow, key: str) -> int:
    """Return the line number of the top-level `key` in the front matter of `row`."""
    return row.line if row.inline else front_matter.parse_document((row.text or b"").decode()).get_key_line((key,))


def select_intact_definitions(repo: Analysis, rows: Iterable[DefinitionRow]) -> list[DefinitionRow]:
    """Return the `rows` that OpenCode reads as intended. Each of the others has its own finding."""
    faulty = {(f.path, f.entry) for f in repo.faults if f.effect in (LoadOutcome.NO_SETTINGS, LoadOutcome.UNRESTRICTED)}
    return [row for row in rows if row.status in READ_STATUSES and (row.file, _get_entry_name(row)) not in faulty]
