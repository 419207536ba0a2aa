"""Like ask_opencode.py, and as isolated, but prints the keys of the config schema that OpenCode's server describes."""

import ask_opencode


def iter_leaves(schema, definitions, key_path=()):
    """Yield the dotted key path and the JSON Schema of each leaf. `*` is any name, and `[]` is a list item."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    other_keys = schema.get("additionalProperties")
    # A name with the same object schema as any other, such as `agent.plan`, is no key of its own.
    children = [(name, child) for name, child in schema.get("properties", {}).items() if child != other_keys]
    children += [("*", other_keys)] if isinstance(other_keys, dict) else []
    children += [
        ("[]", item) for item in (*schema.get("prefixItems", ()), schema.get("items")) if isinstance(item, dict)
    ]
    alternatives = [option for keyword in ("anyOf", "oneOf", "allOf") for option in schema.get(keyword, ())]
    for option in alternatives:
        yield from iter_leaves(option, definitions, key_path)
    for name, child in children:
        yield from iter_leaves(child, definitions, (*key_path, name))
    if not children and not alternatives:
        yield ".".join(key_path), schema


def list_keys(document, root_name):
    """Return the JSON types and the enum values of each leaf of the schema `root_name` in an OpenAPI document."""
    definitions = document["components"]["schemas"]
    keys = {}
    for key, leaf in iter_leaves(definitions[root_name], definitions):
        field, items = ("values", leaf["enum"]) if "enum" in leaf else ("types", [leaf.get("type", "any")])
        known_items = keys.setdefault(key, {}).setdefault(field, [])
        known_items += [item for item in items if item not in known_items]
    return dict(sorted(keys.items()))


class V1(ask_opencode.V1):
    def describe(self, _reads):
        return {"keys": list_keys(self.call("/doc"), "Config")}


class V2(ask_opencode.V2):
    def describe(self, _reads):
        self.send("hello")  # It lists its plugins only after they have loaded.
        return {
            "keys": list_keys(self.call("/openapi.json"), "Config.InfoEncoded"),
            "built_in_plugins": sorted(plugin["id"] for plugin in self.call("/api/plugin")["data"]),
        }


if __name__ == "__main__":
    ask_opencode.V1, ask_opencode.V2 = V1, V2
    ask_opencode.main()
