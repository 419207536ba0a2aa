"""What the settings require, forbid and name: `[require]`, `[forbid]` and `[conventions]`."""

from collections.abc import Iterator

from opencode_report.analysis.permissions import find_deciding_rule
from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import DEFINITION_KINDS, READ_STATUSES, Decision, Kind, RuleFamily, Scope, Severity, Status
from opencode_report.loaders.opencode.definitions.agents import BUILT_IN_AGENTS
from opencode_report.messages import Message, join_with_conjunction, public
from opencode_report.parsers import front_matter
from opencode_report.parsers.headings import iter_headings, normalize_heading
from opencode_report.permissions.policy import ToolCall
from opencode_report.rules.builders import report_definition, select_intact_definitions
from opencode_report.rules.catalog import install_required_item
from opencode_report.rules.examples import build_skill
from opencode_report.rules.rule import Priority, rule
from opencode_report.settings import Settings
from opencode_report.storage.schema.definitions import SkillRow
from opencode_report.utils.patterns import compile_regex, matches_name

ORDER = 1000
_DEPLOY = {".opencode/skills/deploy/SKILL.md": build_skill("deploy")}
_REQUIRE = {"opencode-report.toml": '[require]\nskills = ["deploy"]\n'}
_SECTIONS = {"opencode-report.toml": '[require]\nsections = ["Testing"]\n'}


@rule(
    id="required-missing",
    severity=Severity.ERROR,
    title="A required skill, agent or command is missing",
    family=RuleFamily.POLICY,
    advice="Add it to the `.opencode` directory at the repository's root.",
    fires=_REQUIRE,
    quiet=_REQUIRE | _DEPLOY,
    fixers=[install_required_item],
)
def check_required_items(repo: Analysis, settings: Settings) -> Iterator[Diagnostic]:
    """People cannot use something that the settings require, under `[require]`, at the root of every repository. A
    skill counts only if it has a body and the model is told about it, because otherwise it is never followed. A
    built-in agent counts if it is named exactly and not disabled. A built-in skill or command never counts."""
    if not repo.coverage:  # A home directory has no root.
        return
    required = ((kind, pattern) for kind in DEFINITION_KINDS for pattern in getattr(settings.require, kind.table))
    for kind, pattern in required:
        named = [row for row in repo.get_rows(kind.table) if matches_name(row.name, pattern)]
        is_disabled = any(row.status == Status.DISABLED for row in named)
        if kind == Kind.AGENT and pattern in BUILT_IN_AGENTS and not is_disabled:
            continue
        cause = f"{kind.table}:{pattern}"
        at_root = [row for row in named if row.status in READ_STATUSES and row.folder == "."]
        if not at_root:
            message = Message(
                "The required {kind} `{pattern}` does not load at the repository's root.", kind=kind, pattern=pattern
            )
            rejected = next((row.file for row in named if row.status == Status.REJECTED), None)
            fix = Message("Correct `{path}`, which OpenCode rejects.", path=public(rejected)) if rejected else None
            yield Diagnostic(".", None, message, cause=cause, advice=fix, data=(kind, pattern))
        elif kind == Kind.SKILL:
            loaded = [row for row in at_root if row.status == Status.LOADED] or at_root
            faults = [_explain_unusable_skill(row, repo) for row in loaded]
            if faults[0] and all(faults):
                reason, fix = faults[0]
                message = Message(
                    "The required skill `{name}` loads, but {reason}.", name=public(loaded[0].name), reason=reason
                )
                yield Diagnostic(loaded[0].file, None, message, cause=cause, advice=fix, data=(kind, pattern))


def _explain_unusable_skill(row: SkillRow, repo: Analysis) -> tuple[Message, Message] | None:
    """Return why the model cannot use the loaded skill in `row`, as a clause, and the advice. None if it can."""
    if not front_matter.parse_document((row.text or b"").decode()).body.strip():
        return Message("it has no body"), Message("Write its instructions below the front matter.")
    if not (row.description or "").strip():
        return Message("it has no description to tell the model when to use it"), Message(
            "Add a `description` to its front matter."
        )
    for agent in (agent for agent in repo.real_permissions if agent.is_default and agent.folder == "."):
        decider = find_deciding_rule(agent, ToolCall("skill", row.name))
        if decider.effect == Decision.DENY:
            reason = Message("a permission rule hides it from the default agent, `{name}`", name=public(agent.agent))
            fix = Message(
                "Allow the skill `{name}` after the rule in `{path}` that denies it.",
                name=public(row.name),
                path=public(decider.path or agent.path),
            )
            return reason, fix
    if not row.advertised:
        return Message("the model is not told about it"), Message(
            "Remove the front matter key or the permission rule that hides it."
        )
    return None


@rule(
    id="section-missing",
    severity=Severity.ERROR,
    title="A required section is missing from the instructions",
    family=RuleFamily.POLICY,
    advice="Add the section to AGENTS.md.",
    fires=_SECTIONS | {"AGENTS.md": "# Style\nUse tabs.\n"},
    quiet=_SECTIONS | {"AGENTS.md": "# Style\nUse tabs.\n\n## Testing\nRun the tests before each commit.\n"},
)
def check_required_sections(repo: Analysis, settings: Settings) -> Iterator[Diagnostic]:
    """The agent starts without a section that the settings require under `[require] sections`.
    Only the files that OpenCode sends when it starts at the root count."""
    if not (settings.require.sections and repo.coverage):
        return
    sent = [row for row in repo.instructions if (row.status, row.folder, row.scope) == (Status.LOADED, ".", Scope.REPO)]
    written = [heading.lower() for row in sent for heading in iter_headings(row.text or b"")]
    titles = {*written, *map(normalize_heading, written)}
    missing = [name for name in settings.require.sections if not any(matches_name(t, name.lower()) for t in titles)]
    path = sent[0].file if sent else "."
    names = join_with_conjunction(Message("`{name}`", name=name) for name in missing)
    summary = Message("The instructions at the root lack the required sections {names}.", names=names)
    for name in missing:
        message = Message("The instructions at the root lack the required section `{name}`.", name=name)
        fix = Message(
            "Add each missing section to `{path}`, under a heading that matches it.",
            path=public(path if sent else "AGENTS.md"),
        )
        yield Diagnostic(path, None, message, summary, advice=fix, item=name)


@rule(
    id="forbidden",
    severity=Severity.ERROR,
    priority=Priority.SECURITY_RISK,
    title="A forbidden skill, agent or command is defined",
    family=RuleFamily.POLICY,
    advice="Remove it from the repository.",
    fires={"opencode-report.toml": '[forbid]\nskills = ["dep*"]\n', **_DEPLOY},
    quiet={"opencode-report.toml": '[forbid]\nskills = ["legacy-*"]\n', **_DEPLOY},
)
def check_forbidden_items(repo: Analysis, settings: Settings) -> Iterator[Diagnostic]:
    """People can use a skill, agent or command that the settings forbid under `[forbid]`."""
    for kind in DEFINITION_KINDS:
        for pattern in getattr(settings.forbid, kind.table):
            for row in repo.get_rows(kind.table):
                if row.status in READ_STATUSES and matches_name(row.name, pattern):
                    arguments = {"kind": kind, "name": public(row.name), "table": public(kind.table)}
                    yield report_definition(
                        row,
                        Message("The {kind} `{name}` is forbidden by `forbid.{table}` in the settings.", **arguments),
                        Message("{{n}} {table} are forbidden by `forbid.{table}`.", **arguments),
                    )


@rule(
    id="team-convention",
    severity=Severity.WARNING,
    title="A name breaks the team's convention",
    family=RuleFamily.POLICY,
    advice="Rename it so that the whole name matches the regular expression.",
    fires={"opencode-report.toml": '[conventions]\nskill = "acme-.+"\n', **_DEPLOY},
    quiet={"opencode-report.toml": '[conventions]\nskill = "[a-z]+"\n', **_DEPLOY},
)
def check_team_convention(repo: Analysis, settings: Settings) -> Iterator[Diagnostic]:
    """The settings give, under `[conventions]`, a regular expression for the names of skills, agents or commands."""
    for kind in DEFINITION_KINDS:
        if pattern := getattr(settings.conventions, kind):
            fits = compile_regex(pattern)
            for row in select_intact_definitions(repo, repo.get_rows(kind.table)):
                if not fits(row.name) and not row.overrides_builtin:
                    arguments = {"kind": row.kind, "name": public(row.name), "pattern": pattern}
                    yield report_definition(
                        row,
                        Message("The {kind} name `{name}` does not match the convention `{pattern}`.", **arguments),
                        Message("{{n}} {kind} names do not match the convention `{pattern}`.", **arguments),
                    )
