"""The providers whose host or package a config sets. Prompts and source code go to that host, through that package."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from opencode_report.enums import ExtensionKind, SourceKind
from opencode_report.loaders.opencode.config import Config
from opencode_report.loaders.opencode.extensions.extension import Extension, merge_entries
from opencode_report.parsers.command_sources.command_lines import UNKNOWN, CommandSources
from opencode_report.parsers.command_sources.packages import CodeSource, parse_host, parse_npm_spec
from opencode_report.parsers.validation import UNRESOLVED_VARIABLE
from opencode_report.utils.lazy_regex import compile_lazily

# Each provider package has its own options, such as `baseURL`, `endpoint` and `enterpriseUrl`.
_URL_KEY = compile_lazily(r"api|.*(?:url|endpoint)", re.IGNORECASE)
_PACKAGE_KEYS = ("npm", "package")
_REQUEST_KEYS = ("headers", "body")
_OBJECT_KEYS = ("options", "settings", "models", "provider", "variants")
_SUBPATH = compile_lazily(r"^(@[\w.-]+/[\w.-]+)/[\w./-]+$")
# OpenCode ships these, so it downloads nothing unless the entry names a version.
_BUNDLED_PACKAGE = compile_lazily(
    r"@ai-sdk/(?:alibaba|amazon-bedrock|anthropic|azure|cerebras|cohere|deepinfra|gateway|github-copilot|google"
    r"|google-vertex|groq|mistral|openai|openai-compatible|perplexity|togetherai|vercel|xai)"
    r"|@opencode/ai|@openrouter/ai-sdk-provider|gitlab-ai-provider|venice-ai-sdk-provider"
)


def iter_providers(configs: list[Config], *keys: str) -> Iterator[Extension]:
    """Yield each provider under `keys` that names a host or a package. Its hosts are its first sources."""
    for name, (config, key, settings) in merge_entries(configs, *keys).items():
        launch = UNKNOWN if isinstance(settings, str) else CommandSources.from_sources(*_iter_sources(settings))
        if launch.sources or launch.is_opaque:
            sources = sorted(dict.fromkeys(launch.sources), key=lambda source: source.kind != SourceKind.HOST)
            launch = launch._replace(sources=tuple(sources))
            yield Extension(ExtensionKind.PROVIDER, name, config.node, launch, config.get_line(key))


def _iter_sources(value: Any, key: str = "", parent_key: str = "") -> Iterator[CodeSource | None]:
    """Yield the hosts and packages in `value`, at any depth. None is one that cannot be determined."""
    is_model = parent_key == "models"  # Its key is a name, which means nothing here.
    if isinstance(value, dict) and (is_model or key not in _REQUEST_KEYS):
        for child_key, child in value.items():
            yield from _iter_sources(child, child_key, "" if is_model else key)
    elif isinstance(value, list):
        for item in value:
            yield from _iter_sources(item, key)
    elif not isinstance(value, str) or not value:
        return
    elif is_model or key in _OBJECT_KEYS:
        yield from [None] if UNRESOLVED_VARIABLE.search(value) else []
    elif key in _PACKAGE_KEYS:
        yield _parse_package(value)
    elif key == "resourceName":  # Azure derives its host from this option.
        yield parse_host(f"https://{value}.openai.azure.com")
    elif _URL_KEY.fullmatch(key):
        yield parse_host(value if "://" in value else f"https://{value}")


def _parse_package(spec: str) -> CodeSource | None:
    if UNRESOLVED_VARIABLE.search(spec):
        return None
    source = parse_npm_spec(_SUBPATH.sub(r"\1", spec.removeprefix("aisdk:")))
    is_bundled = source and not source.version and _BUNDLED_PACKAGE.fullmatch(source.name)
    return source._replace(is_pinned=None) if source and is_bundled else source
