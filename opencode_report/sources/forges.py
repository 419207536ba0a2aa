"""Lists the repositories of a GitHub organisation, a GitLab group or a user."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import quote

import httpx
import msgspec

from opencode_report import limits
from opencode_report.errors import UsageError
from opencode_report.settings import Forges
from opencode_report.sources.credentials import Login, find_token_variable, read_token
from opencode_report.sources.forge_client import ForgeClient, get_url_origin
from opencode_report.sources.targets import Target, TargetKind
from opencode_report.sources.urls import parse_network_url, parse_url
from opencode_report.utils.hashing import compute_fingerprint
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.utils.patterns import matches_name

_MAX_PAGES = 2000
_NAME = r"\w[\w.-]*"
_OWNER_PATTERNS = {"github": _NAME, "gitlab": f"{_NAME}(/{_NAME})*"}
_HOSTED_GITHUB = compile_lazily(r"https://(?:api\.)?(github\.com|[\w-]+\.ghe\.com)")


class Forge(NamedTuple):
    """The API endpoints, field names and token variables for listing one owner's repositories."""

    site: str
    api: str
    token_variables: tuple[str, ...]  # in order of precedence
    default_variable: str
    git_user: str
    fetch_scope: str
    group_route: str
    user_route: str
    url_key: str
    fork_key: str
    own_route: str | None = None  # for the token's owner, if `user_route` leaves private repositories out

    @property
    def token(self) -> str:
        return read_token(self.token_variables)

    @property
    def variable(self) -> str:
        """The environment variable to name in a message."""
        return find_token_variable(self.token_variables) or self.default_variable

    @property
    def login(self) -> Login | None:
        if not self.token:
            return None
        return Login(get_url_origin(self.site), self.git_user, self.token, self.token_variables, self.fetch_scope)


class Account(NamedTuple):
    """What decides which repositories a token sees. It stays the same when the token is renewed."""

    name: str
    scopes: str


def list_forge_repositories(source: str, settings: Forges) -> list[Target]:
    """Return the complete listing of `source`, or raise. A partial one would make the rest look removed."""
    forge, owner = _create_forge(source, settings), source.partition(":")[2]
    if not forge.token.isascii() or not forge.token.isprintable():
        raise UsageError(f"The token in {forge.variable} contains characters that no token has. Copy it again.")
    try:
        with closing(ForgeClient(forge.site, forge.api, forge.token)) as client:
            fetch_account = cache(lambda: _fetch_account(client, forge))
            records = list(_fetch_records(client, forge, owner, fetch_account))
            viewer = compute_fingerprint(forge.site) if forge.token else ""
            with suppress(UsageError, ValueError, AttributeError):  # The listing is complete all the same.
                viewer = viewer and compute_fingerprint(forge.site, *fetch_account())
        return list({target.location: target for target in _iter_targets(records, forge, settings, viewer)}.values())
    except (ValueError, AttributeError, TypeError, httpx.InvalidURL):
        raise UsageError(f"{forge.site} did not answer with a list of repositories. Check the address.") from None


def _iter_targets(records: list[dict[str, Any]], forge: Forge, settings: Forges, viewer: str) -> Iterator[Target]:
    for record in records:
        url = parse_network_url(str(record.get(forge.url_key)))
        if not url:
            raise UsageError(f"{forge.site} listed a repository without a usable URL.")
        if _is_selected(record, url.name, forge, settings):
            forge_id = compute_fingerprint(forge.site, record["id"]) if "id" in record else ""
            yield Target(TargetKind.REMOTE, url.plain, url.name, login=forge.login, forge_id=forge_id, viewer=viewer)


def get_listing_conditions(source: str, settings: Forges) -> list[str]:
    """Return what changes the listing of `source` from the default: another host, or the lack of a token."""
    forge = _create_forge(source, settings)
    conditions = [] if forge.site in ("https://github.com", "https://gitlab.com") else [forge.site]
    return conditions if forge.token else [*conditions, "public only"]


def _create_forge(source: str, settings: Forges) -> Forge:
    kind, _, owner = source.partition(":")
    if not re.fullmatch(_OWNER_PATTERNS[kind], owner):
        raise UsageError(f"Write {kind}:NAME, with the name of an organisation, a group or a user.")
    return _create_github_forge(owner, settings) if kind == "github" else _create_gitlab_forge(owner, settings)


def _create_github_forge(owner: str, settings: Forges) -> Forge:
    # GitHub Actions always sets GITHUB_API_URL, so a GH_HOST that somebody chose comes first.
    address = _resolve_address(settings.github_url, ("GH_HOST", "GITHUB_API_URL"), "github.com").removesuffix("/api/v3")
    variables: tuple[str, ...] = ("GH_TOKEN", "GITHUB_TOKEN")
    if hosted := _HOSTED_GITHUB.fullmatch(address):
        site, api = f"https://{hosted[1]}", f"https://api.{hosted[1]}"
    else:
        site, api = address, f"{address}/api/v3"
        variables = ("GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN", *variables)
    return Forge(
        site=site,
        api=api,
        token_variables=variables,
        default_variable="GITHUB_TOKEN",
        git_user="x-access-token",
        fetch_scope="read access to Contents, or the `repo` scope if it is a classic token",
        group_route=f"/orgs/{owner}/repos?per_page=100",
        user_route=f"/users/{owner}/repos?per_page=100",
        own_route="/user/repos?affiliation=owner&per_page=100",
        url_key="clone_url",
        fork_key="fork",
    )


def _create_gitlab_forge(group: str, settings: Forges) -> Forge:
    site = _resolve_address(settings.gitlab_url, ("GITLAB_HOST", "CI_SERVER_URL"), "gitlab.com").removesuffix("/api/v4")
    path = quote(group, safe="")
    # Ordered by id, so that a project created during the listing does not shift the pages.
    query = "per_page=100&order_by=id&sort=asc"
    return Forge(
        site=site,
        api=f"{site}/api/v4",
        token_variables=("GITLAB_TOKEN", "GITLAB_ACCESS_TOKEN"),
        default_variable="GITLAB_TOKEN",
        git_user="oauth2",
        fetch_scope="the `read_repository` scope, and at least the Reporter role",
        group_route=f"/groups/{path}/projects?include_subgroups=true&with_shared=false&{query}",
        user_route=f"/users/{path}/projects?{query}",
        url_key="http_url_to_repo",
        fork_key="forked_from_project",
    )


def _resolve_address(configured: str | None, variables: tuple[str, ...], default: str) -> str:
    """Return the first address that is set, as a URL without credentials."""
    address = next(filter(None, [configured, *map(os.environ.get, variables)]), default)
    try:
        return parse_url(address if "://" in address else f"https://{address}").plain.rstrip("/")
    except UsageError:
        raise UsageError(f"The forge's address is not a URL. Check the settings, {' and '.join(variables)}.") from None


def _is_selected(record: dict[str, Any], name: str, forge: Forge, settings: Forges) -> bool:
    if record.get("archived") and not settings.archived:
        return False
    if record.get(forge.fork_key) and not settings.forks:
        return False
    if settings.include and not _matches_any(name, settings.include):
        return False
    return not _matches_any(name, settings.skip)


def _matches_any(name: str, patterns: tuple[str, ...]) -> bool:
    """Return True if `name` matches one of `patterns`, with or without its owner. Forges ignore case."""
    forms = (name.lower(), name.lower().rpartition("/")[2])
    return any(matches_name(form, pattern.lower()) for form in forms for pattern in patterns)


def _fetch_records(
    client: ForgeClient, forge: Forge, owner: str, fetch_account: Callable[[], Account]
) -> Iterator[dict[str, Any]]:
    response = client.get(forge.api + forge.group_route)
    if response.status_code == httpx.codes.NOT_FOUND:
        own_route = forge.own_route if forge.token and fetch_account().name == owner.lower() else None
        response = client.get(forge.api + (own_route or forge.user_route))
    for _ in range(_MAX_PAGES):
        if not response.is_success:
            raise UsageError(_describe_refusal(response, forge))
        yield from msgspec.json.decode(response.content, type=list[dict[str, Any]])
        if "next" not in response.links:
            return
        response = client.get(str(response.url.join(response.links["next"]["url"])))
    raise UsageError(f"The listing did not end within the limit of {_MAX_PAGES:,} pages.")


def _describe_refusal(response: httpx.Response, forge: Forge) -> str:
    """Return the status, the forge's own explanation, and the remedy: for SAML, the URL that authorizes the token."""
    explanation = ""
    with suppress(ValueError, AttributeError):
        explanation = " ".join(response.json().get("message", "").split())[: limits.SERVER_MESSAGE_CHARACTERS]
    reason = response.reason_phrase
    status = f"{reason}: {explanation.rstrip('.')}" if explanation and not explanation.endswith(reason) else reason
    advice = f"Check the name, and that {forge.variable} holds a token that may read it."
    if sso_url := re.search(r"url=([^;\s]+)", response.headers.get("x-github-sso", "")):
        advice = f"Authorize the token in {forge.variable} at {sso_url[1]}"
    message = f"{forge.site} answered {response.status_code} {status}. {advice}"
    return message.replace(forge.token, "…") if forge.token else message


def _fetch_account(client: ForgeClient, forge: Forge) -> Account:
    """Return the token's account. The name is empty for a GitHub App, which has no user and is refused."""
    response = client.get(f"{forge.api}/user")
    user = response.json() if response.is_success else {}
    name = str(user.get("login") or user.get("username") or "").lower()
    return Account(name, response.headers.get("x-oauth-scopes", ""))
