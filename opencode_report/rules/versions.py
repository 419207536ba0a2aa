"""What a repository that is written for V2 loses on V1."""

from collections.abc import Iterator

from opencode_report.analysis.result import Analysis
from opencode_report.compare.setups import compare_definitions
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import BREAKING_DIFFERENCES, DifferenceKind, RuleFamily, Severity, Version
from opencode_report.loaders.opencode.loader import LoadedConfiguration, load_configuration
from opencode_report.loaders.opencode.profiles import V1
from opencode_report.loaders.opencode.version_detection import V2Evidence
from opencode_report.messages import Message, join_messages, join_with_conjunction, public
from opencode_report.rules.rule import rule
from opencode_report.settings import Settings
from opencode_report.utils.grouping import group_by

ORDER = 150
_NAMED_LOSSES = frozenset(BREAKING_DIFFERENCES) - {DifferenceKind.ERROR}
_V2_CONFIG = {"opencode.json": '{"permissions": [{"action": "shell", "resource": "*", "effect": "ask"}]}\n'}


@rule(
    id="needs-v2",
    severity=Severity.WARNING,
    title="The repository is written for V2, and loses something on V1",
    family=RuleFamily.LOADING,
    versions=[Version.V2],
    advice='If everyone who works on it uses V2, set `opencode = "v2"` in the settings, or in an `[[override]]` for '
    "this repository. To see and repair what V1 loses, use `--opencode v1`.",
    fires=_V2_CONFIG,
    quiet=_V2_CONFIG | {"opencode-report.toml": 'opencode = "v2"\n'},
)
def check_needs_v2(repo: Analysis, settings: Settings) -> Iterator[Diagnostic]:
    """The repository is judged under V2, because it uses syntax that only V2 has. Anyone who opens it with V1 gets
    less than its files say, and no other finding shows that."""
    if (evidence := settings.detected_evidence) and repo.loaded.setups:
        message = Message(
            "This repository is judged under V2, because {evidence}. {loss}.",
            evidence=evidence.describe(),
            loss=_describe_loss(repo.loaded.setups[0], evidence),
        )
        yield Diagnostic(evidence.path, evidence.line, message)


def _describe_loss(setup: LoadedConfiguration, evidence: V2Evidence) -> Message:
    on_v1 = load_configuration(setup.start, V1)
    if on_v1.can_start is False:
        return Message("OpenCode V1 does not start in it")
    losses = (found for found in compare_definitions(setup, on_v1) if found.change in _NAMED_LOSSES)
    groups = group_by(losses, lambda loss: (loss.change == DifferenceKind.UNRESTRICTED, loss.kind))
    parts = []
    for (is_restriction, kind), group in groups.items():
        names = list(dict.fromkeys(public(f"`{loss.name}`") for loss in group))
        noun = public(f"{'restrictions of ' if is_restriction else ''}the {kind}{'s' if len(names) > 1 else ''}")
        parts.append(Message("{noun} {names}", noun=noun, names=join_with_conjunction(names, max_count=3)))
    if not parts:
        return Message("OpenCode V1 does not support `{marker}`", marker=public(evidence.marker))
    return Message("OpenCode V1 loses {parts}", parts=join_messages("; ", parts))
