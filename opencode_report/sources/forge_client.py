"""HTTP requests to a forge's API: certificates, proxies, retries and rate limits."""

from __future__ import annotations

import logging
import os
import socket
import ssl
import threading
import time
from contextlib import ExitStack, suppress
from typing import Any

import httpx
import socksio
import truststore

from opencode_report.errors import RepositoryError, UsageError
from opencode_report.sources.cache import ensure_cache_directory
from opencode_report.vfs.git import Git

_MAX_ATTEMPTS = 5
_MAX_WAIT_SECONDS = 900
_TIMEOUT_SECONDS = 30
_log = logging.getLogger(__name__)


class ForgeClient:
    """Sends the token to the origin of `api` and nowhere else. `site` names the forge in messages."""

    def __init__(self, site: str, api: str, token: str) -> None:
        self._site, self._origin = site, get_url_origin(api)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        certificates = _create_ssl_context(site)
        try:
            self._client = httpx.Client(headers=headers, timeout=_TIMEOUT_SECONDS, verify=certificates)
        except (ValueError, httpx.InvalidURL):
            raise UsageError(
                "The proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY cannot be used. "
                "Give a URL that starts with http://, https://, socks5:// or socks5h://."
            ) from None

    def close(self) -> None:
        self._client.close()

    def get(self, url: str) -> httpx.Response:
        """Return the response after redirects, retries and rate limits.

        It may be a client error, such as 403 or 404.
        """
        for attempt in range(_MAX_ATTEMPTS):
            if get_url_origin(url) != self._origin:
                raise UsageError(f"{self._site} pointed to another host, which is not sent the token. Check the URL.")
            wait = 0.25 * 2.0**attempt
            try:
                response = self._send_request(url)
            except (httpx.RequestError, socksio.ProtocolError) as error:
                self._raise_if_untrusted(error)
                cause = type(error).__name__ if isinstance(error, httpx.RequestError) else "SOCKS5 handshake failed"
                problem = f"cannot be reached ({cause})"
            else:
                if response.next_request:
                    url, problem = str(response.next_request.url), "keeps redirecting"
                    continue
                if (required := _get_rate_limit_delay(response, attempt)) is not None:
                    problem, wait = "is limiting the rate of requests", required
                elif response.is_server_error:
                    problem = f"answered {response.status_code}"
                else:
                    return response
            if attempt < _MAX_ATTEMPTS - 1:
                self._wait_before_retry(problem, wait)
        raise UsageError(f"{self._site} {problem}, after {_MAX_ATTEMPTS} tries. Check the address, or try later.")

    def _send_request(self, url: str) -> httpx.Response:
        """Send one GET request. httpx applies no timeout to a SOCKS5 handshake, so a timer closes that socket."""

        def trace_connection(event: str, info: dict[str, Any]) -> None:
            if event == "socks.setup_socks5_connection.started":
                timer = threading.Timer(
                    _TIMEOUT_SECONDS, info["stream"].get_extra_info("socket").shutdown, [socket.SHUT_RDWR]
                )
                timer.start()
                handshake.callback(timer.join)
                handshake.callback(timer.cancel)
            else:
                handshake.close()

        with ExitStack() as handshake:
            return self._client.get(url, extensions={"trace": trace_connection})

    def _wait_before_retry(self, problem: str, seconds: float) -> None:
        if seconds > _MAX_WAIT_SECONDS:
            raise UsageError(f"{self._site} {problem} for {seconds / 60:.0f} more minutes. Use a token, or try later.")
        _log.warning("%s %s. Trying again in %g s.", self._site, problem, round(seconds, 1))
        time.sleep(seconds)

    def _raise_if_untrusted(self, error: BaseException | None) -> None:
        while error and not isinstance(error, ssl.SSLCertVerificationError):
            error = error.__cause__ or error.__context__
        if error:
            raise UsageError(
                f"The TLS certificate of {self._site} is not trusted. Add its certificate authority to the system's "
                "store, or run: git config --global http.sslCAInfo FILE"
            ) from None


def get_url_origin(url: str) -> str:
    parsed = httpx.URL(url)
    return f"{parsed.scheme}://{parsed.netloc.decode()}"


def _create_ssl_context(site: str) -> ssl.SSLContext:
    """Return a context that trusts the system's certificate authorities and those that git trusts for `site`."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    file = (
        os.environ.get("GIT_SSL_CAINFO")
        or _read_git_path_setting("http.sslCAInfo", site)
        or os.environ.get("SSL_CERT_FILE")
    )
    directory = os.environ.get("GIT_SSL_CAPATH") or _read_git_path_setting("http.sslCAPath", site)
    if file or directory:
        try:
            context.load_verify_locations(file or None, directory)
        except OSError as error:
            raise UsageError(f"Cannot read the certificates in {file or directory}: {error.strerror}.") from None
    return context


def _read_git_path_setting(key: str, site: str) -> str | None:
    """Return git's setting `key` for `site`. It is read outside any repository, whose config is untrusted."""
    with suppress(RepositoryError):
        git = Git(ensure_cache_directory())
        return git.run("config", "--type=path", "--get-urlmatch", key, site, ok_status=1).strip() or None
    return None


def _get_rate_limit_delay(response: httpx.Response, attempt: int) -> float | None:
    """Return the seconds that a rate limit requires, or None if `response` reports no rate limit."""
    headers = response.headers
    if response.status_code not in (403, 429):
        return None
    if headers.get("retry-after", "").isdigit():
        return float(headers["retry-after"])
    if headers.get("x-ratelimit-remaining") == "0" and headers.get("x-ratelimit-reset", "").isdigit():
        return max(int(headers["x-ratelimit-reset"]) - time.time(), 0) + 1
    is_throttled = response.status_code == 429 or "rate limit" in response.text.lower()
    return min(60 * 2.0**attempt, _MAX_WAIT_SECONDS) if is_throttled else None
