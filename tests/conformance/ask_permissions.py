"""Make the real OpenCode call tools, and print whether each call ran, asked or was refused.

    ask_permissions.py FOLDER [OPTIONS] < {"AGENT": ["TOOL=ARGUMENT"]}

It runs as isolated as ask_opencode.py, whose options these are. A call that is allowed really
runs, so use scratch trees and harmless commands. Every request for approval is granted once.
"""

import json
import sys
import threading

import ask_opencode
from ask_opencode import Model

_MODEL = {"providerID": "probe", "modelID": "model", "id": "model"}
_DENIAL_MESSAGES = (
    *("prevents you from using", "Permission denied", "denied:", "outside the Plan directory"),
    "permission.rejected",  # the type of V2's error, also when a policy statement refuses the call
)


def build_tool_call(question, offered):
    """Return the tool call for `question` in the spelling of the `offered` tools, or None if none fits."""
    tool, _, argument = question.partition("=")
    path = {"filePath": argument, "path": argument}
    names, arguments = {
        "bash": (("bash", "shell"), {"command": argument, "description": "probe"}),
        "edit": (("write",), path | {"content": "probe\n"}),
        "read": (("read",), path),
        "skill": (("skill",), {"name": argument, "id": argument}),
        "task": (
            ("task", "subagent"),
            {"subagent_type": argument, "agent": argument, "prompt": "hello", "description": "probe"},
        ),
    }.get(tool, ((tool,), {}))  # Any other name is an MCP tool's.
    return next(({"name": name, "arguments": json.dumps(arguments)} for name in names if name in offered), None)


class Caller(Model):
    """Answers "call TOOL=ARGUMENT" with that call, and keeps the result."""

    result = None

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        messages, delta = request["messages"], {"content": "ok"}
        parts = [m["content"] if isinstance(m["content"], list) else [{"text": m["content"]}] for m in messages]
        texts = [str(part.get("text")) for message in parts for part in message]
        question = next((text[5:].split("\n")[0] for text in texts if text.startswith("call ")), None)
        results = [str(message["content"]) for message in messages if message["role"] == "tool"]
        if question and results:
            Caller.result = results[-1]
        elif question:
            offered = sorted(tool["function"]["name"] for tool in request.get("tools", ()))
            if call := build_tool_call(question, offered):
                delta = {"tool_calls": [{"index": 0, "id": "1", "type": "function", "function": call}]}
            else:
                Caller.result = "Permission denied: the tool is not offered"
        finish = "tool_calls" if "tool_calls" in delta else "stop"
        chunk = {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        self.wfile.write(f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode())


class PermissionProbe:
    """Mixed into each version's server, to make the calls that standard input lists."""

    def describe(self, _reads):
        questions = json.load(sys.stdin)
        may = {agent: {q: self.probe_decision(agent, q) for q in asked} for agent, asked in questions.items()}
        return {"may": may, "rules": self.list_rules()}

    def probe_decision(self, agent, question):
        Caller.result, asked = None, []
        chat = self.open(agent)
        turn = threading.Thread(target=self.send_prompt, args=(chat, agent, f"call {question}"))
        turn.start()
        while turn.is_alive():
            asked += self.accept_requests(chat)
            turn.join(0.05)
        if Caller.result is None:
            raise RuntimeError(f"{agent} gave no answer to {question}")
        if any(words in Caller.result for words in _DENIAL_MESSAGES):
            return "deny"
        return "ask" if asked else "allow"


class V1(PermissionProbe, ask_opencode.V1):
    def open(self, _agent):
        return self.call("/session", {"title": "probe"})["id"]

    def send_prompt(self, chat, agent, text):
        self.call(
            f"/session/{chat}/message", {"agent": agent, "model": _MODEL, "parts": [{"type": "text", "text": text}]}
        )

    def accept_requests(self, _chat):
        requests = self.call("/permission")
        for request in requests:
            self.call(f"/permission/{request['id']}/reply", {"reply": "once"})
        return requests

    def list_rules(self):
        return {
            a["name"]: [[r["permission"], r["pattern"], r["action"]] for r in a["permission"]]
            for a in self.call("/agent")
        }


class V2(PermissionProbe, ask_opencode.V2):
    def open(self, agent):
        return self.call("/api/session", {"title": "probe", "agent": agent, "model": _MODEL})["data"]["id"]

    def send_prompt(self, chat, _agent, text):
        self.call(f"/api/session/{chat}/prompt", {"text": text})
        self.call(f"/api/experimental/session/{chat}/wait", {})

    def accept_requests(self, chat):
        requests = self.call(f"/api/session/{chat}/permission")["data"]
        for request in requests:
            self.call(f"/api/session/{chat}/permission/{request['id']}/reply", {"decision": "once"})
        return requests

    def list_rules(self):
        return {
            a["id"]: [[r["action"], r["resource"], r["effect"]] for r in a["permissions"]]
            for a in self.call("/api/agent")["data"]
        }


if __name__ == "__main__":
    ask_opencode.Model, ask_opencode.V1, ask_opencode.V2 = Caller, V1, V2
    ask_opencode.main()
