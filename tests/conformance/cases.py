"""Small file trees, each with the answers that the real OpenCode gave. README.md describes the format."""

import json
import os
import subprocess
from pathlib import Path

import yaml

DIRECTORY = Path(__file__).with_name("cases")
VERSIONS = ("v1", "v2")
BUILT_IN = "<built-in>"
BUILT_IN_ITEMS = yaml.safe_load(Path(__file__).with_name("stock.yaml").read_text("utf-8"))
KINDS = ("skills", "agents", "commands")
_PATH_KEYS = ("instructions", "on_read", "blocked_by", "path")


def read_cases(file):
    return yaml.load(file.read_text("utf-8"), yaml.CSafeLoader)


def build_tree(case, root):
    for directory in ("home", case.get("start", "repo"), *case.get("git", ["repo"])):
        (root / directory).mkdir(parents=True, exist_ok=True)
    for name, content in case["files"].items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            (root / name).write_bytes(content.encode())
        elif "link" in content:
            (root / name).symlink_to(content["link"])
        else:
            (root / name).write_bytes(content["text"].encode(content["encoding"]))
    for directory in case.get("git", ["repo"]):
        subprocess.run(["git", "init", "-q", "--template=", root / directory], check=True)


def get_env(case, root):
    return {name: value.replace("{root}", str(root)) for name, value in case.get("env", {}).items()}


def normalize_paths(answer, root):
    """Return `answer` with real paths relative to `root`, so that two paths to one file compare equal."""

    def resolve(value, is_path):
        if isinstance(value, dict):
            return {key: resolve(inner, is_path or key in _PATH_KEYS) for key, inner in value.items()}
        if isinstance(value, list):
            return [resolve(inner, is_path) for inner in value]
        return os.path.relpath(os.path.realpath(root / value), root) if is_path and value else value

    return resolve(json.loads(json.dumps(answer).replace(f"{root}/", "")), False)


def expand_expectation(short, version):
    """Return the expectation `short` with every default that the short form omits."""
    if short.get("starts") is False:
        return short | ({"blocked_by": {"includes": short["blocked_by"]}} if "blocked_by" in short else {})
    full = {"starts": True, "instructions": [], "on_read": {}, **short}
    for kind in KINDS:
        implied = dict(BUILT_IN_ITEMS[version][kind])
        if kind == "commands" and version == "v1":
            implied = {name: {"source": "skill"} for name in full["skills"]} | implied
        full[kind] = {name: facts for name, facts in (implied | short.get(kind, {})).items() if facts is not None}
    return full


def shorten_expectation(full, version):
    if not full["starts"]:
        return full | ({"blocked_by": full["blocked_by"]["includes"]} if "blocked_by" in full else {})
    short = {key: full[key] for key in ("instructions", "on_read") if full[key]}
    for kind in KINDS:
        implied = expand_expectation(short, version)[kind]
        named = {name: full[kind].get(name) for name in {**full[kind], **implied}}
        if different := {name: facts for name, facts in named.items() if facts != implied.get(name)}:
            short[kind] = different
    return short


def iter_differences(expected, actual, key_path=()):
    if isinstance(expected, dict) and "any_of" in expected:
        if all(any(iter_differences(option, actual)) for option in expected["any_of"]):
            yield key_path, expected, actual
    elif isinstance(expected, dict) and "any_order" in expected:
        yield from iter_differences(sorted(expected["any_order"]), sorted(actual), key_path)
    elif isinstance(expected, dict) and "includes" in expected:
        yield from [] if expected["includes"] in actual else [(key_path, expected, actual)]
    elif isinstance(expected, dict) and isinstance(actual, dict):
        allows_extra_keys = not key_path or (len(key_path) == 2 and key_path[0] in KINDS)
        for key in expected if allows_extra_keys else {**expected, **actual}:
            yield from iter_differences(expected.get(key, "(nothing)"), actual.get(key, "(nothing)"), (*key_path, key))
    elif expected != actual:
        yield key_path, expected, actual


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True

    def represent_str(self, text):
        is_plain_text = text.replace("\n", "").isprintable()
        style = '"' if not is_plain_text else "|" if text.count("\n") > 1 else '"' if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def represent_mapping(self, tag, mapping, flow_style=None):
        is_small = len(repr(mapping)) < 140 and "\\n" not in repr(mapping) and "'files'" not in repr(mapping)
        return super().represent_mapping(tag, mapping, is_small)


_Dumper.add_representer(str, _Dumper.represent_str)


def write_cases(file, cases):
    options = {"sort_keys": False, "allow_unicode": True, "width": 200, "default_flow_style": None}
    file.write_text(
        "\n".join(yaml.dump({name: case}, Dumper=_Dumper, **options) for name, case in cases.items()), "utf-8"
    )
