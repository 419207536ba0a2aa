"""Package runners such as `npx`, and the options that each accepts before the package name."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from opencode_report.parsers.command_sources.packages import (
    CodeSource,
    parse_deno_spec,
    parse_go_spec,
    parse_image_spec,
    parse_npm_spec,
    parse_python_spec,
)


class Runner(NamedTuple):
    """A runner's known options. Each string is a space-separated list, and any other option is unknown."""

    parse_spec: Callable[[str], CodeSource | None]
    flags: str = ""  # take no value
    inert_options: str = ""  # take a value that does not affect what runs
    package_options: str = ""  # name the package, so that the first argument is only a program in it
    extra_package_options: str = ""  # name a further package
    registry_options: str = ""  # name the server to download from
    env_options: str = ""  # set an environment variable
    interpreter_options: str = ""  # take a version, or else the path of a program to run
    takes_later_options: bool = False  # Options after the package are still its own, up to `--`.


_NPX = Runner(
    parse_npm_spec,
    flags="-y --yes --no --no-install -q --quiet -s --silent --prefer-online --prefer-offline --offline "
    "--ignore-scripts --ignore-existing --bun -b --verbose",
    inert_options="--loglevel --reporter",
    package_options="-p --package",
    registry_options="--registry",
)
_UVX = Runner(
    parse_python_spec,
    flags="-q --quiet -v --verbose -n --no-cache --refresh --isolated --offline --native-tls --no-progress "
    "--no-config -U --upgrade --reinstall",
    interpreter_options="-p --python",
    inert_options="--prerelease --refresh-package --exclude-newer --color --link-mode",
    package_options="--from --spec",
    extra_package_options="-w --with",
    registry_options="-i --index --index-url --default-index --extra-index-url -f --find-links",
)
_DOCKER = Runner(
    parse_image_spec,
    flags="-i -t -d -q -it -ti --rm --interactive --tty --detach --init --read-only --privileged --quiet",
    inert_options="-v --volume --mount --name --network --net -p --publish -w --workdir -u --user --platform --pull "
    "--add-host --cap-add --cap-drop --security-opt -m --memory --cpus -l --label -h --hostname --tmpfs --shm-size "
    "--gpus --dns --device --userns --ipc --pids-limit --log-driver --env-file",
    env_options="-e --env",
)
_DENO = Runner(
    parse_deno_spec,
    flags="-A --allow-all -N --allow-net -R --allow-read -W --allow-write -E --allow-env -S --allow-sys "
    "--allow-run --allow-ffi -q --quiet --no-check --no-lock",
)

RUNNERS: dict[tuple[str, ...], Runner] = {
    **dict.fromkeys([("npx",), ("bunx",), ("pnpx",), ("bun", "x"), ("pnpm", "dlx"), ("yarn", "dlx")], _NPX),
    **dict.fromkeys([("npm", "exec"), ("npm", "x")], _NPX._replace(takes_later_options=True)),
    **dict.fromkeys([("uvx",), ("uv", "tool", "run"), ("pipx", "run")], _UVX),
    **dict.fromkeys([("docker", "run"), ("docker", "container", "run"), ("podman", "run")], _DOCKER),
    ("deno", "run"): _DENO,
    ("go", "run"): Runner(parse_go_spec),
}

# These execute their arguments, so their own name does not identify the code. `RUNNERS` has the supported forms.
GENERAL_LAUNCHERS = frozenset(
    {
        *(words[0] for words in RUNNERS),
        *("sudo", "doas", "xargs", "timeout", "nice", "stdbuf", "setsid", "time", "busybox", "eval", "source", "start"),
        *("ssh", "wsl", "powershell", "pwsh", "fish", "kubectl", "nerdctl", "docker-compose", "nix", "nix-shell"),
        *("mise", "asdf", "direnv", "dotenv", "dotenvx", "op", "doppler", "volta", "fnm", "corepack", "conda"),
    }
)
