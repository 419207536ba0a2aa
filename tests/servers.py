"""Servers on loopback: git's own HTTP backend, and a forge that pages and throttles as the real ones document."""

import base64
import gzip
import json
import os
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit


class ForgeServer(ThreadingHTTPServer):
    """Serves the repositories under `root`, and paginates `listing` with two records per page."""

    request_queue_size = 64

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.root, self.url = root, f"http://127.0.0.1:{self.server_port}"
        self.token = None
        self.has_filters = True
        self.git_settings = []  # more `key=value` settings for the server's git
        self.supports_protocol_2 = True
        self.may_fetch = True  # whether the token may do more than list
        self.token_owner = None
        self.token_scopes = "repo"
        self.listing = {}  # API path -> records
        self.queued_responses = []  # (status, headers) to answer the next requests with; None lets one through
        self.requests = []  # (path, Authorization)
        self.bytes_sent = 0

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


def _extract_password(authorization):
    """Return the password in `authorization`. As on GitHub, a token may be sent as the user name instead."""
    scheme, _, value = authorization.partition(" ")
    if scheme != "Basic":
        return value
    user, _, password = base64.b64decode(value).decode().partition(":")
    return password or user


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        forge, url = self.server, urlsplit(self.path)
        authorization = self.headers.get("Authorization", "")
        forge.requests.append((self.path, authorization))
        password = _extract_password(authorization)
        if response := forge.queued_responses and forge.queued_responses.pop(0):
            self.respond(*response)
        elif forge.token and password != forge.token:
            self.respond(401, {"WWW-Authenticate": 'Basic realm="git"'})
        elif url.path == "/api/v3/user" and forge.token_owner:
            self.respond(200, {"X-OAuth-Scopes": forge.token_scopes}, json.dumps({"login": forge.token_owner}).encode())
        elif url.path.startswith("/api/"):
            self.list_repositories(url)
        elif not forge.may_fetch:
            self.respond(403, {})
        else:
            self.run_git(url)

    do_POST = do_GET

    def list_repositories(self, url):
        records = self.server.listing.get(url.path)
        if records is None:
            return self.respond(404, {})
        page = int(parse_qs(url.query).get("page", [1])[0])
        headers = (
            {"Link": f'<{self.server.url}{url.path}?page={page + 1}>; rel="next"'} if len(records) > 2 * page else {}
        )
        return self.respond(200, headers, json.dumps(records[2 * page - 2 : 2 * page]).encode())

    def run_git(self, url):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        env = os.environ | {
            "GIT_PROJECT_ROOT": str(self.server.root),
            "GIT_HTTP_EXPORT_ALL": "1",
            "GIT_PROTOCOL": self.headers.get("Git-Protocol", "") if self.server.supports_protocol_2 else "",
            "PATH_INFO": url.path,
            "QUERY_STRING": url.query,
            "REQUEST_METHOD": self.command,
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
        }
        body = gzip.decompress(body) if self.headers.get("Content-Encoding") == "gzip" else body
        settings = [f"uploadpack.allowFilter={self.server.has_filters}", *self.server.git_settings]
        command = ["git", *(word for setting in settings for word in ("-c", setting)), "http-backend"]
        head, _, out = subprocess.run(command, input=body, env=env, capture_output=True).stdout.partition(b"\r\n\r\n")
        headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
        self.respond(int(headers.pop("Status", "200")[:3]), headers, out)

    def respond(self, status, headers, body=b""):
        self.server.bytes_sent += len(body)
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
