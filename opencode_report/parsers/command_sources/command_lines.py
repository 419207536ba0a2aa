"""Resolves wrappers such as `env`, `sh -c`, `npx` and `docker run` to the code that a command line runs."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from opencode_report import limits
from opencode_report.enums import SourceKind
from opencode_report.parsers.command_sources.packages import CodeSource, parse_host, parse_local_file, parse_python_spec
from opencode_report.parsers.command_sources.runners import GENERAL_LAUNCHERS, RUNNERS, Runner
from opencode_report.utils.lazy_regex import compile_lazily

SHELLS = frozenset({"sh", "bash", "zsh", "dash", "ash", "ksh"})
_EXEC_WRAPPERS = frozenset({"env", "exec", "nohup", "cross-env"})
_LAUNCHERS = GENERAL_LAUNCHERS | SHELLS | _EXEC_WRAPPERS | {"cmd"}
_ASSIGNMENT = compile_lazily(r"(\w+)=(.*)", re.DOTALL)
# Anything by which a shell could start a second program. A plain `$NAME` cannot.
_SHELL_SYNTAX = compile_lazily(r"[;&|<>`()\n\r]|\{(?:env|file):")
_INTERPRETER = compile_lazily(r"node|bun|deno|tsx|ruby|perl|php|python[\d.]*")
_INLINE_CODE = compile_lazily(r"-[a-zA-Z]{0,3}[cepr]|--(?:eval|print|require|import|preload|(?:experimental-)?loader)")
_REGISTRY_VARIABLE = compile_lazily(r"(?i)npm_config_.*registry|(?:uv|pip)_(?:\w+_)?(?:index(?:_url)?|find_links)")
_INJECTION_VARIABLE = compile_lazily(
    r"(?i)path|bash_env|ld_(?:preload|audit|library_path)|dyld_\w+|node_path|python(?:path|home)|docker_(?:host|context)"
    r"|npm_config_(?:\w*config|prefix|cache|call|package|script_shell|node_options)|(?:uv|pip)_config_file|goproxy"
)
_PRELOAD = compile_lazily(r"(?:^|\s)(?:-r|--require|--import|--(?:experimental-)?loader)\b|\{(?:env|file):")
# Packages that connect to or start another server, which their arguments name.
_PROXIES = frozenset({"mcp-remote", "mcp-proxy", "supergateway"})


class CommandSources(NamedTuple):
    """The code sources that a command runs, main source first."""

    sources: tuple[CodeSource, ...] = ()
    is_opaque: bool = False  # It may run something that `sources` does not name.

    @classmethod
    def from_sources(cls, *sources: CodeSource | None) -> CommandSources:
        """Build an instance from `sources`. A None stands for an unknown source, and sets `is_opaque`."""
        return cls(tuple(source for source in sources if source), None in sources)

    def merge(self, other: CommandSources) -> CommandSources:
        return CommandSources(tuple(dict.fromkeys(self.sources + other.sources)), self.is_opaque or other.is_opaque)

    @property
    def is_pinned(self) -> bool | None:
        downloads = [source.is_pinned for source in self.sources if source.is_pinned is not None]
        return all(downloads) if downloads else None


UNKNOWN = CommandSources(is_opaque=True)


def analyze_command(command: Sequence[str], environment: Mapping[str, str]) -> CommandSources:
    words, variables = list(command), list(environment.items())
    if sum(map(len, words)) > limits.COMMAND_CHARACTERS:
        return UNKNOWN
    while inner := _unwrap_command(words):
        while inner and (assignment := _ASSIGNMENT.fullmatch(inner[0])):
            variables.append((assignment[1], assignment[2]))
            inner = inner[1:]
        words = inner
    return _analyze_program(words).merge(_analyze_environment(variables))


def get_program_name(word: str) -> str | None:
    """Return the name of the installed program that `word` runs, or None if it may be a project file."""
    directory, _, name = word.replace("\\", "/").rpartition("/")
    is_installed = not directory or (re.match(r"/(?!proc/)|[A-Za-z]:", directory) and ".." not in directory)
    if not is_installed or not re.fullmatch(r"\w[\w.+-]*", name):
        return None
    return re.sub(r"(?i)\.(?:exe|cmd)$", "", name)


def _unwrap_command(words: list[str]) -> list[str]:
    """Return the command that a wrapper executes, or [] if `words` is not a wrapper or does more than that."""
    name, rest = get_program_name(words[0]) if words else None, words[1:]
    if name in _EXEC_WRAPPERS:
        rest = rest[1:] if rest[:1] in (["-i"], ["--"]) else rest
        return [] if not rest or rest[0].startswith("-") else rest
    if name == "cmd" and rest[:1] in (["/c"], ["/C"]):
        line = " ".join(rest[1:])
        return [] if _SHELL_SYNTAX.search(line) or "^" in line else line.split()
    if name in SHELLS and len(rest) == 2 and re.fullmatch("-[eilu]*c", rest[0]) and not _SHELL_SYNTAX.search(rest[1]):
        try:
            return shlex.split(rest[1])
        except ValueError:
            return []
    return []


def _analyze_program(words: list[str]) -> CommandSources:
    if not words:
        return UNKNOWN
    name, arguments = get_program_name(words[0]), words[1:]
    if not name:
        return CommandSources.from_sources(parse_local_file(words[0]))
    program = CodeSource(SourceKind.PROGRAM, name)
    for length in (3, 2, 1):
        if runner := RUNNERS.get((name, *arguments[: length - 1])):
            result = _analyze_runner(runner, arguments[length - 1 :])
            return result if result.sources else CommandSources.from_sources(program, None)
    if name == "uv" and "run" in arguments:
        return CommandSources.from_sources(program, *_parse_uv_extras(arguments), None)
    if _INTERPRETER.fullmatch(name):
        return CommandSources((program,), _may_run_other_code(arguments))
    if name in SHELLS:
        return CommandSources((program,), not arguments or arguments[0].startswith(("-", "+")))
    return CommandSources((program,), name in _LAUNCHERS).merge(_analyze_proxy(program, arguments))


def _parse_uv_extras(arguments: list[str]) -> list[CodeSource | None]:
    return [parse_python_spec(value) for option, value in pairwise(arguments) if option == "--with"]


def _may_run_other_code(arguments: list[str]) -> bool:
    """Return True if an interpreter's `arguments` name anything but a script or a module to run."""
    for word in arguments:
        if _INLINE_CODE.match(word):
            return True
        if not word.startswith("-"):
            return word in ("x", "exec", "eval") or ":" in word[2:]
    return True


def _analyze_runner(runner: Runner, arguments: list[str]) -> CommandSources:
    packages: list[str] = []
    extra, words = CommandSources(), iter(arguments)
    for word in words:
        option, equals, value = word.partition("=")
        if word == "--" or option in runner.flags.split():
            continue
        if not word.startswith("-"):
            rest = list(words)
            result = (
                _analyze_package_program(packages, runner, word, rest)
                if packages
                else _analyze_package(runner.parse_spec(word), rest)
            )
            runner_args = takewhile("--".__ne__, arguments) if runner.takes_later_options else ()
            has_later_options = any(later.startswith("-") and later in rest for later in runner_args)
            return result.merge(extra).merge(CommandSources(is_opaque=has_later_options))
        value = value if equals else next(words, "")
        if option in runner.package_options.split():
            packages.append(value)
        elif (added := _analyze_option(runner, option, value)) is not None:
            extra = extra.merge(added)
        elif equals:
            extra = extra.merge(UNKNOWN)
        else:
            break  # An unknown option may or may not take a value, so the package cannot be told from an argument.
    return CommandSources.from_sources(*map(runner.parse_spec, packages), None)


def _analyze_option(runner: Runner, option: str, value: str) -> CommandSources | None:
    """Return the code sources that `option` adds, or None if `runner` does not define it."""
    if option in runner.extra_package_options.split():
        return CommandSources.from_sources(*map(runner.parse_spec, value.split(",")))
    if option in runner.registry_options.split():
        return CommandSources.from_sources(parse_host(value))
    if option in runner.env_options.split():
        name, _, setting = value.partition("=")
        return _analyze_environment([(name, setting)])
    if option in runner.interpreter_options.split():
        return CommandSources(is_opaque=bool(re.search(r"[/\\]", value)))
    return CommandSources() if option in runner.inert_options.split() else None


def _analyze_package(source: CodeSource | None, arguments: list[str]) -> CommandSources:
    """Return `source` (a package, image or program) together with whatever its `arguments` make it run."""
    if not source:
        return UNKNOWN
    name = source.name.rpartition("/")[2] if source.kind == SourceKind.IMAGE else source.name
    runs_other_code = name in _LAUNCHERS or bool(_INTERPRETER.fullmatch(name) and _may_run_other_code(arguments))
    if source.kind == SourceKind.IMAGE and arguments:  # The arguments replace the image's own command.
        command = arguments[0].rpartition("/")[2]
        runs_other_code |= command in _LAUNCHERS or bool(_INTERPRETER.fullmatch(command))
    return CommandSources((source,), runs_other_code).merge(_analyze_proxy(source, arguments))


def _analyze_package_program(packages: list[str], runner: Runner, program: str, arguments: list[str]) -> CommandSources:
    """Return the sources for `program` run with `packages`. It is a source too, unless it is named after one."""
    result = CommandSources.from_sources(*map(runner.parse_spec, packages))
    names = {word for package in packages for word in re.split(r"[/@=#\[]|\.git\b", package) if len(word) > 2}
    is_from_package = any(program.startswith(name) for name in names) and get_program_name(program) == program
    if not is_from_package or program in _LAUNCHERS or _INTERPRETER.fullmatch(program):
        name = get_program_name(program)
        return result.merge(_analyze_package(CodeSource(SourceKind.PROGRAM, name) if name else None, arguments))
    return result.merge(_analyze_proxy(CodeSource(SourceKind.PROGRAM, program), arguments))


def _analyze_proxy(source: CodeSource, arguments: list[str]) -> CommandSources:
    if source.name not in _PROXIES:
        return CommandSources()
    hosts = [parse_host(word) for word in arguments if re.match(r"(?i)https?://", word)]
    return CommandSources.from_sources(*hosts) if hosts and "--stdio" not in arguments else UNKNOWN


def _analyze_environment(variables: Iterable[tuple[str, str]]) -> CommandSources:
    """Return the sources that `variables` add by changing a registry or by injecting code into the process."""
    sources: list[CodeSource | None] = []
    for name, value in variables:
        if _REGISTRY_VARIABLE.fullmatch(name):
            sources += map(parse_host, value.split())
        elif _INJECTION_VARIABLE.fullmatch(name) or (name == "NODE_OPTIONS" and _PRELOAD.search(value)):
            sources.append(None)
    return CommandSources.from_sources(*sources)
