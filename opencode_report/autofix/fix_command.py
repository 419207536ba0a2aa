"""How outputs tell people that `fix` can repair a finding."""

from __future__ import annotations

import shlex

from msgspec.structs import replace

from opencode_report.enums import Applicability, Severity
from opencode_report.settings import AUTO, Settings

SIDE_EFFECT = "Another of the fixes repairs this too."
CONFIG_PLACEHOLDER = "FILE"  # It stands for the settings file, whose path differs between machines.


def format_config_argument(config: str | None) -> str:
    """Return the `--config` argument that gives `fix` the same catalogue and rules as the check."""
    return f" --config {shlex.quote(config)}" if config else ""


def format_fix_options(settings: Settings, has_own_settings: bool) -> str | None:
    """Return the options that give `fix` the same `settings`. It finds a repository's own settings file by itself."""
    from_file = replace(settings, opencode=AUTO, search_boundary=None, file_types=None, home=None, ref=None)
    options = {
        "--opencode": None if settings.opencode == AUTO else settings.opencode,
        "--search-boundary": settings.search_boundary,
        "--file-types": ",".join(settings.file_types or ()),
        "--config": None if has_own_settings or from_file == Settings() else CONFIG_PLACEHOLDER,
    }
    return " ".join(f"{option} {value}" for option, value in options.items() if value) or None


def format_fix_command(fixable: Applicability, config: str | None, severity: Severity) -> str:
    """Return the command that repairs a finding of `severity`."""
    options = {" --unsafe": fixable == Applicability.UNSAFE, " --notes": severity == Severity.NOTE}
    return "opencode-report fix --write" + "".join(filter(options.get, options)) + format_config_argument(config)


def append_fix_command(
    advice: str, fixable: Applicability | None, has_config: bool = False, severity: Severity = Severity.WARNING
) -> str:
    """Return `advice` with the fix command. It has no local path, because another machine may show it."""
    config = CONFIG_PLACEHOLDER if has_config else None
    return f"{advice} `{format_fix_command(fixable, config, severity)}` does this." if fixable else advice
