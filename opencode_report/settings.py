"""The keys of `opencode-report.toml`, and the effective settings of one repository."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import UTC, date, datetime
from functools import cached_property
from typing import Annotated, Any

import msgspec
from msgspec import Struct

from opencode_report.enums import Severity, Tool, Version
from opencode_report.loaders.opencode.profiles import PROFILES, Profile, select_profile
from opencode_report.loaders.opencode.version_detection import V2Evidence
from opencode_report.utils.patterns import DEFAULT_EXCLUDE, matches_name
from opencode_report.utils.suggestions import validate_choice

AUTO = "auto"


class Suppression(Struct, frozen=True):
    reason: str = ""
    rule: str = "*"
    repo: str = "*"
    path: str = "*"
    team: str = "*"
    expires: date | None = None

    @property
    def is_expired(self) -> bool:
        return self.expires is not None and self.expires < datetime.now(UTC).date()


class RepoFacts(Struct, frozen=True):
    """The facts about one repository that select its settings."""

    name: str = ""
    team: str | None = None
    labels: dict[str, str] = {}  # The columns of the repository list.
    v2_evidence: V2Evidence | None = None

    def with_labels(self, name: str, labels: Mapping[str, str]) -> RepoFacts:
        """Return a copy with `name` and `labels`. The `team` label wins over the team from CODEOWNERS."""
        return RepoFacts(name, labels.get("team", self.team), dict(labels), self.v2_evidence)

    def matches(self, column: str, pattern: str) -> bool:
        """Return True if `pattern` matches the value of `column`, in any case. A missing value is an empty one."""
        value = {**self.labels, "repo": self.name, "team": self.team}.get(column) or ""
        return matches_name(value.lower(), pattern.lower())


class Override(Struct, frozen=True):
    """An `[[override]]`. It applies to a repository that matches one pattern of each of `selectors`."""

    selectors: dict[str, tuple[str, ...]]
    values: dict[str, Any]  # Its other keys, as parsed from TOML and validated.

    def matches(self, repo: RepoFacts) -> bool:
        return all(any(repo.matches(key, pattern) for pattern in patterns) for key, patterns in self.selectors.items())

    def apply(self, settings: Settings) -> Settings:
        """Return `settings` with `values`. A section keeps the keys that `values` does not set."""
        changes = dict(self.values)
        for key, value in self.values.items():
            if isinstance(value, dict):
                section = getattr(settings, key)
                changes[key] = msgspec.convert(msgspec.to_builtins(section) | value, type(section))
        return msgspec.structs.replace(settings, **changes)


class Conventions(Struct, frozen=True):
    skill: str | None = None
    agent: str | None = None
    command: str | None = None


class DefinitionNames(Struct, frozen=True):
    skills: tuple[str, ...] = ()
    agents: tuple[str, ...] = ()
    commands: tuple[str, ...] = ()


class Required(DefinitionNames, frozen=True):
    sections: tuple[str, ...] = ()


class Allowed(Struct, frozen=True):
    """Allowlists. None allows everything, and an empty list allows nothing."""

    models: tuple[str, ...] | None = None
    mcp: tuple[str, ...] | None = None
    plugins: tuple[str, ...] | None = None
    programs: tuple[str, ...] | None = None
    providers: tuple[str, ...] | None = None
    workflows: tuple[str, ...] | None = None


class Forbidden(DefinitionNames, frozen=True):
    actions: tuple[str, ...] = ()


class Query(Struct, frozen=True):
    """A user-defined rule. Each row that its SQL returns is a finding."""

    id: str
    sql: str
    severity: str = "warning"
    title: str = ""
    why: str = "The settings define this rule as a `[[query]]`."
    fix: str = "Change the repository so that it meets this rule of the settings."


class Forges(Struct, frozen=True):
    github_url: str | None = None
    gitlab_url: str | None = None
    include: tuple[str, ...] = ()
    skip: tuple[str, ...] = ()
    archived: bool = False
    forks: bool = False


class ManagedConfig(Struct, frozen=True):
    """The file that `managed` names. `attach_managed_text` sets `text`."""

    path: str
    text: str = ""


class Settings(Struct, frozen=True, dict=True):
    """Every key of the settings file, with its default. The classes above are its sections."""

    opencode: str = AUTO
    search_boundary: str | None = None
    file_types: tuple[str, ...] | None = None
    fail_on: str = "error"
    token_budget: Annotated[int, msgspec.Meta(gt=0)] = 20_000
    exclude: tuple[str, ...] = DEFAULT_EXCLUDE
    extend_exclude: tuple[str, ...] = ()
    tools: tuple[Tool, ...] | None = None
    rules: dict[str, str] = {}
    conventions: Conventions = Conventions()
    catalog: str | None = None
    managed: ManagedConfig | None = None
    require: Required = Required()
    forbid: Forbidden = Forbidden()
    allow: Allowed = Allowed()
    suppress: tuple[Suppression, ...] = ()
    query: tuple[Query, ...] = ()
    sources: tuple[str, ...] = ()
    home: str | None = None
    ref: str | None = None
    forges: Forges = Forges()
    override: tuple[Override, ...] = ()
    repo: RepoFacts = RepoFacts()  # Not a key of the file: `resolve` sets it.

    @property
    def is_version_declared(self) -> bool:
        return self.opencode != AUTO

    @property
    def detected_evidence(self) -> V2Evidence | None:
        """The evidence that makes `auto` mean V2, or None if the version is V1 or declared."""
        return None if self.is_version_declared else self.repo.v2_evidence

    @property
    def profile_name(self) -> str:
        if self.is_version_declared:
            return self.opencode
        return (Version.V2 if self.repo.v2_evidence else Version.V1).value

    @cached_property
    def profile(self) -> Profile:
        return select_profile(self.profile_name, self.search_boundary, self.file_types)

    @property
    def selector_columns(self) -> list[str]:
        """The columns of a repository list, `team` included, by which an override or a suppression selects."""
        columns = [column for entry in self.override for column in entry.selectors if column != "repo"]
        return list(dict.fromkeys(columns + ["team" for entry in self.suppress if entry.team != "*"]))

    def resolve(self, repo: RepoFacts) -> Settings:
        """Return the effective settings of `repo`, with the matching overrides applied in order."""
        settings = msgspec.structs.replace(self, repo=repo, override=())
        for entry in self.override:
            settings = entry.apply(settings) if entry.matches(repo) else settings
        has_file_types = PROFILES[settings.profile_name].has_fallback_instructions
        return settings if has_file_types else msgspec.structs.replace(settings, file_types=None)

    def list_variants(self) -> list[Settings]:
        """Return these settings, followed by the result of applying each override alone."""
        return [self, *(entry.apply(self) for entry in self.override)]

    @property
    def managed_text(self) -> str | None:
        return self.managed.text if self.managed else None

    @property
    def exclusion_patterns(self) -> tuple[str, ...]:
        return self.exclude + self.extend_exclude

    def with_overrides(self, **options: Any) -> Settings:
        """Return a validated copy in which each of `options` that is not None replaces the setting of that name."""
        overrides = {key: value for key, value in options.items() if value is not None}
        overrides["override"] = tuple(
            Override(entry.selectors, {key: value for key, value in entry.values.items() if key not in overrides})
            for entry in self.override
        )
        settings = msgspec.structs.replace(self, **overrides)
        validate_choice(settings.opencode, (AUTO, *PROFILES), "OpenCode version")
        validate_choice(settings.fail_on, (*Severity, "never"), "severity")
        return msgspec.structs.replace(settings, file_types=settings.profile.search.file_types)

    def strip_policy(self) -> Settings:
        """Return a copy with only the input and version settings, and none that could hide a finding."""
        return Settings(self.opencode, self.search_boundary, self.file_types, home=self.home, ref=self.ref)
