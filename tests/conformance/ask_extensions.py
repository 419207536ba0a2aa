"""Like ask_opencode.py, and as isolated, but asks which MCP servers and local plugins OpenCode ends up with."""

import time
import urllib.error
from pathlib import Path

import ask_opencode


class V1(ask_opencode.V1):
    def describe(self, reads):
        try:
            plugins = self.call("/config").get("plugin", [])
        except urllib.error.HTTPError:
            return {"starts": False}
        # Plugins are turned off here, so V1 only resolves their paths.
        specs = [plugin[0] if isinstance(plugin, list) else plugin for plugin in plugins]
        paths = [Path(spec.removeprefix("file://")) for spec in specs if spec.startswith("file://")]
        return {
            "servers": {name: state["status"] != "disabled" for name, state in self.call("/mcp").items()},
            "plugins": sorted(
                path.parent.name if path.stem == "index" else path.stem for path in paths if path.is_file()
            ),
        }


class V2(ask_opencode.V2):
    def describe(self, reads):
        self.send("hello")
        time.sleep(2)  # It loads plugins in the background.
        active = [plugin for plugin in self.call("/api/plugin")["data"] if plugin["state"]["status"] == "active"]
        return {
            "servers": {s["name"]: s["status"]["status"] != "disabled" for s in self.call("/api/mcp")["data"]},
            "plugins": sorted(Path(p["source"]["path"]).stem for p in active if p["source"]["type"] == "local"),
        }


if __name__ == "__main__":
    ask_opencode.V1, ask_opencode.V2 = V1, V2
    ask_opencode.main()
