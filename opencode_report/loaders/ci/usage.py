"""How the scripts and actions of one CI job install and run OpenCode."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from opencode_report import limits
from opencode_report.enums import Ecosystem, SourceKind
from opencode_report.errors import ReadFailure, UnreadableError
from opencode_report.parsers.command_sources.packages import CodeSource, parse_image_spec, parse_npm_spec
from opencode_report.parsers.jsonc import parse_jsonc
from opencode_report.parsers.shell_script import split_script
from opencode_report.utils.lazy_regex import compile_lazily

INLINE_CONFIG = "OPENCODE_CONFIG_CONTENT"
_PROGRAM = compile_lazily(r"(?:\S*/)?opencode2?(?:\.exe)?|\$\{?OPENCODE(?:_BIN|_BINARY|_CLI|_CMD|_PATH)?\}?")
_PACKAGE = compile_lazily(r"(opencode-ai|@opencode/cli)(?:@(.+))?")
_IMAGE = compile_lazily(r"(ghcr\.io/(?:anomalyco|sst)/opencode)(?:[:@](.+))?")
_INSTALLER = compile_lazily(r"(?:https?://)?opencode\.ai/(?:v2/)?install")
_RELEASE = compile_lazily(r"https://github\.com/(?:anomalyco|sst)/opencode/releases/(?:download/([^/]+)|latest)/.+")
_SYSTEM_PACKAGE = compile_lazily(r"(?:\S*[/:#])?opencode(?:@.+)?")
_PACKAGE_MANAGERS = frozenset({"brew", "mise", "nix", "choco", "scoop", "pacman", "paru"})
_INSTALL_VERBS = frozenset({"install", "i", "add", "use", "-S"})
_OFFICIAL_ACTIONS = ("anomalyco/opencode/github", "sst/opencode/github")
_WRAPPER_ACTIONS = compile_lazily(r"(?i)opencode(?!-report)|^ask-bonk/")
_OWN_INPUT = compile_lazily(r"(?i)opencode[_-](.+)")
_SERVERS = frozenset({"serve", "web", "acp"})  # Their clients choose the model and answer each `ask`.
_SESSIONS = _SERVERS | {"run", "github", "attach", "pr", "mini", "--prompt"}
_PRINTERS = frozenset({"echo", "printf", "grep", "git", "gh", "glab", "pkill", "pgrep"})
_AUTO_FLAGS = {
    f"--{name}{value}" for name in ("auto", "yolo", "dangerously-skip-permissions") for value in ("", "=true")
}
_EXACT_VERSION = compile_lazily(r"v?\d+\.\d+\.\d+[\w.-]*")
_ASSIGNMENT = compile_lazily(r"(\w+)\+?=(.*)", re.DOTALL)
_ARRAY = compile_lazily(r"\b(\w+)\+?=\(([^()]*)\)")
_VARIABLE = compile_lazily(r"\$\{\{\s*env\.(\w+)\s*\}\}|\$\{(\w+)\}|\$(\w+)")
_UNKNOWN_OPTIONS = compile_lazily(r"(?i)\$(?:[@*]|\{\w+\[[@*]\]\}|[\w{. ]*(?:args?|flags?|opts|options)[ }]*)")
_WRITES_CONFIG = compile_lazily(
    r"(?:>|\b(?:tee|cp|mv|ln) )[^\n>]{0,200}opencode\.json|\bOPENCODE_CONFIG(?:_DIR|_CONTENT)?="
)
# An inline config with only these keys runs no further code, and sends nothing to a further host.
_INERT_KEYS = frozenset(
    {"$schema", "model", "small_model", "agent", "agents", "default_agent", "permission", "permissions", "tools"}
    | {"share", "autoupdate", "snapshot", "instructions", "enabled_providers", "disabled_providers", "compaction"}
)


@dataclass
class StepCounter:
    """Bounds the work for one repository's CI jobs, which can repeat a file or a template many times."""

    count: int = 0

    def consume_steps(self, count: int) -> None:
        self.count += count
        if self.count > limits.CI_STEPS:
            cause = f"the repository's CI jobs take more than the limit of {limits.CI_STEPS:,} steps to expand"
            raise UnreadableError(cause, ReadFailure.CI_STEPS)


@dataclass
class Usage:
    """What a job does with OpenCode. A model, agent or version that depends on a variable stays as written."""

    counter: StepCounter = field(default_factory=StepCounter, compare=False)
    sources: list[CodeSource] = field(default_factory=list)
    downloads: list[CodeSource] = field(default_factory=list)  # Alone they are no use: a build may only bundle them.
    models: list[str] = field(default_factory=list)
    agents: list[str] = field(default_factory=list)
    approvals: list[bool | None] = field(default_factory=list)  # for each run, whether it approves every `ask`
    script_paths: list[str] = field(default_factory=list)  # the scripts of the repository that the job names
    has_unknown_settings: bool = False

    def __bool__(self) -> bool:
        return bool(self.sources or self.approvals)

    def list_sources(self) -> list[CodeSource]:
        """Return what the job installs, or else the program on its runner. The list is empty if it uses none."""
        installed = [CodeSource(SourceKind.PROGRAM, "opencode")] if self else []
        return list(dict.fromkeys(self.sources + self.downloads)) or installed

    @property
    def is_opaque(self) -> bool:
        """Whether the job may choose a model or further code in a way that was not read."""
        return self.has_unknown_settings or not self.approvals

    @property
    def auto_approve(self) -> bool | None:
        if any(self.approvals):
            return True
        return False if self.approvals and None not in self.approvals else None

    def add_action(self, reference: str, inputs: Mapping[str, str], variables: Mapping[str, str]) -> None:
        """Record the action, reusable workflow or component `reference`, if it installs or runs OpenCode."""
        name, _, version = reference.partition("@")
        own_inputs = {match[1].lower(): value for key, value in inputs.items() if (match := _OWN_INPUT.fullmatch(key))}
        if not (own_inputs or _WRAPPER_ACTIONS.search(name)) or not re.fullmatch(r"[\w./-]+", name):
            return
        is_commit = bool(re.fullmatch("[0-9a-f]{40}", version))
        ecosystem = None if "." in name.partition("/")[0] else Ecosystem.GITHUB
        self.sources.append(CodeSource(SourceKind.ACTION, name, version or None, is_commit, ecosystem))
        if "version" in own_inputs:
            self._add_release(SourceKind.PACKAGE, "opencode", own_inputs["version"])
        inputs = {**inputs, **own_inputs}
        is_official = name.lower() in _OFFICIAL_ACTIONS
        if is_official or inputs.get("model"):
            model, agent = (expand_variables(inputs.get(key, ""), variables) for key in ("model", "agent"))
            self._add_run([model], [agent], False if is_official else None, variables)

    def add_image(self, word: str) -> bool:
        """Record `word` and return True if it is OpenCode's container image."""
        if match := _IMAGE.fullmatch(word):
            unresolved = CodeSource(SourceKind.IMAGE, match[1], match[2], False, Ecosystem.DOCKER)
            self.sources.append(parse_image_spec(word) or unresolved)
        return bool(match)

    def add_script(self, script: str, variables: Mapping[str, str], depth: int = 0) -> None:
        """Record the commands in the shell `script` that install or run OpenCode."""
        text = f"{script}{list(variables.values())}"
        is_relevant = depth or "opencode" in text.lower()
        self.counter.consume_steps(len(text) // 100 + (len(script) if is_relevant else 1))
        if not is_relevant:
            return
        self.has_unknown_settings |= bool(_WRITES_CONFIG.search(script))
        commands = split_script(script)
        variables = _apply_assignments(commands, variables)
        arrays: dict[str, list[str]] = {}
        for name, items in _ARRAY.findall(script):
            arrays.setdefault(f"${{{name}[@]}}", []).extend(word for words in split_script(items) for word in words)
        commands = [list(_expand_words(words, arrays, variables)) for words in commands]
        self.counter.consume_steps(sum(len(word) for words in commands for word in words) // 10)
        if any(_INSTALLER.fullmatch(word) for words in commands for word in words):
            self._add_installer(commands, variables)
        for words in commands:
            if words and words[0] not in _PRINTERS:
                self._add_command(words, variables)
                for option, inner in pairwise(words):
                    if re.fullmatch("-[a-z]*c|eval", option) and " " in inner and depth < limits.CI_SHELL_DEPTH:
                        self.add_script(inner, variables, depth + 1)

    def _add_installer(self, commands: list[list[str]], variables: Mapping[str, str]) -> None:
        shells = (words for words in commands if {"bash", "sh"}.intersection(words))
        versions = [value for words in shells for value in _list_option_values(words, "--version", "-v")]
        self._add_release(SourceKind.HOST, "opencode.ai", versions[0] if versions else variables.get("VERSION", ""))

    def _add_release(self, kind: SourceKind, name: str, version: str) -> None:
        self.sources.append(CodeSource(kind, name, version or None, bool(_EXACT_VERSION.fullmatch(version))))

    def _add_command(self, words: list[str], variables: Mapping[str, str]) -> None:
        for index, word in enumerate(words):
            if release := _RELEASE.fullmatch(word):
                version = release[1] or ""
                is_exact = bool(_EXACT_VERSION.fullmatch(version))
                self.downloads.append(CodeSource(SourceKind.HOST, "github.com", version or None, is_exact))
            elif word.startswith("$") and words[index + 1 :][:1] == ["run"] and _AUTO_FLAGS.intersection(words):
                self.has_unknown_settings = True  # The variable is probably OpenCode, since it takes that option.
            elif package := _PACKAGE.fullmatch(word):
                unresolved = CodeSource(SourceKind.PACKAGE, package[1], package[2], False, Ecosystem.NPM)
                if _INSTALL_VERBS.intersection(words[:index]) or _SESSIONS.intersection(words[index:]):
                    self.sources.append(unresolved if "$" in word else parse_npm_spec(word) or unresolved)
            elif _SYSTEM_PACKAGE.fullmatch(word) and words[0] in _PACKAGE_MANAGERS and _INSTALL_VERBS & {*words}:
                self._add_release(SourceKind.PACKAGE, "opencode", word.partition("@")[2])
            elif not (self.add_image(word) or _PROGRAM.fullmatch(word) or re.fullmatch(r"\S+#opencode", word)):
                continue
            if _SESSIONS.intersection(arguments := words[index + 1 :]):
                self._add_arguments(arguments, variables)
            return

    def _add_arguments(self, arguments: list[str], variables: Mapping[str, str]) -> None:
        subcommand = next(word for word in arguments if word in _SESSIONS)
        is_unknown = subcommand in _SERVERS or any(map(_UNKNOWN_OPTIONS.fullmatch, arguments))
        self.has_unknown_settings |= is_unknown
        models = _list_option_values(arguments, "--model", "-m")
        if subcommand == "github":
            models = [variables.get("MODEL", "$MODEL")]
        approves = bool(_AUTO_FLAGS.intersection(arguments)) or (None if is_unknown else False)
        self._add_run(models, _list_option_values(arguments, "--agent"), approves, variables)

    def _add_run(
        self, models: list[str], agents: list[str], approves: bool | None, variables: Mapping[str, str]
    ) -> None:
        config = parse_inline_config(variables.get(INLINE_CONFIG) or "{}")
        has_config_file = any(variables.get(name) for name in ("OPENCODE_CONFIG", "OPENCODE_CONFIG_DIR"))
        self.has_unknown_settings |= has_config_file or config is None or not _INERT_KEYS.issuperset(config)
        self.models += filter(None, [*models, *_iter_config_models(config)])
        self.agents += filter(None, agents if any(agents) else [str((config or {}).get("default_agent", ""))])
        self.approvals.append(approves)


def parse_inline_config(text: str) -> dict[str, Any] | None:
    """Return the config in `text`, or None if it is not a JSON object."""
    try:
        config = parse_jsonc(text)
    except (ValueError, UnreadableError):
        return None
    return config if isinstance(config, dict) else None


def _iter_config_models(value: Any) -> Iterator[str]:
    for key, item in value.items() if isinstance(value, dict) else ():
        if key in ("model", "small_model"):
            yield item if isinstance(item, str) else "$(...)"
        elif key not in ("provider", "providers", "permission"):
            yield from _iter_config_models(item)


def expand_variables(text: str, variables: Mapping[str, str]) -> str:
    """Return `text` with each `$NAME` and `${{ env.NAME }}` replaced by its value in `variables`, within limits."""

    def get_value(match: re.Match[str]) -> str:
        value = variables.get(match[1] or match[2] or match[3], match[0])
        return value if len(value) <= limits.CI_VARIABLE_CHARACTERS else match[0]

    for _ in range(2):  # A step's variable often only passes on a variable of the workflow.
        text = _VARIABLE.sub(get_value, text) if len(text) <= limits.CI_VARIABLE_CHARACTERS else text
    return text


def _apply_assignments(commands: list[list[str]], variables: Mapping[str, str]) -> dict[str, str]:
    """Return `variables` with those that `commands` assign. One with two different values is left out."""
    values = {name: {value} for name, value in variables.items()}
    for words in commands:
        for match in filter(None, map(_ASSIGNMENT.fullmatch, words)):
            values.setdefault(match[1], set()).add(match[2])
    return {name: choices.pop() for name, choices in values.items() if len(choices) == 1}


def _expand_words(words: list[str], arrays: Mapping[str, list[str]], variables: Mapping[str, str]) -> Iterator[str]:
    for word in words:
        for item in arrays.get(word, [word])[: limits.CI_ARRAY_ITEMS]:
            expanded = expand_variables(item, variables)
            yield from expanded.split() if expanded != item and expanded.startswith("-") else [expanded]


def _list_option_values(words: list[str], *options: str) -> list[str]:
    separate = [value for option, value in pairwise(words) if option in options]
    return separate + [word.partition("=")[2] for word in words if "=" in word and word.partition("=")[0] in options]
