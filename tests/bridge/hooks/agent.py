"""A coding agent's side of the hooks, with the payloads that its vendor documents."""

import json

from stillroom.bridge.hooks.answering import answer

RECIPE = """\
---
title: Pass stacklevel to warnings.warn
when: Deprecating a function
do: Pass `stacklevel`, so the warning names the caller's line.
checks:
  - each: call
    language: python
    where: {name: warnings.warn}
    require: {keywords: stacklevel}
    passes: warnings.warn("old", stacklevel=2)
    fails: warnings.warn("old")
---
"""

EVENTS = {
    "claude": ("SessionStart", "UserPromptSubmit", "PostToolUse", "Stop"),
    "codex": ("SessionStart", "UserPromptSubmit", "PostToolUse", "Stop"),
    "cursor": ("sessionStart", "beforeSubmitPrompt", "postToolUse", "stop"),
    "gemini": ("SessionStart", "BeforeAgent", "AfterTool", "AfterAgent"),
}


def warning(name):
    """A function that breaks the Recipe."""
    return f'\n\ndef {name}():\n    warnings.warn("{name}")\n'


def module(*names):
    return "import warnings\n" + "".join(map(warning, names))


def text_of(reply):
    reply = reply.get("hookSpecificOutput", reply)
    keys = ("additionalContext", "additional_context", "reason", "followup_message")
    return "".join(reply.get(key, "") for key in keys)


def named(reply):
    """The functions, made by `warning`, that a reply complains of."""
    places = [line for line in text_of(reply).splitlines() if ".py:" in line]
    return [place.split('"')[1] for place in places]


class Agent:
    def __init__(self, client, root, workspaces, session="abc123"):
        self.client, self.root, self.workspaces, self.session = client, root, workspaces, session
        self._start, self._prompt, self._edit, self._stop = EVENTS[client]

    def payload(self, event, **fields):
        common = {"session_id": self.session, "cwd": str(self.root), "transcript_path": None}
        own = {
            "claude": {**common, "permission_mode": "default"},
            "codex": {**common, "model": "a-model", "turn_id": "turn-1"},
            "gemini": {**common, "timestamp": "2026-01-01T00:00:00Z"},
            "cursor": {
                "conversation_id": self.session,
                "generation_id": "generation-1",
                "cursor_version": "3.20.0",
                "workspace_roots": [str(self.root)],
            },
        }
        return json.dumps({**own[self.client], "hook_event_name": event, **fields}).encode()

    def fire(self, event, *, through=None, **fields):
        payload = self.payload(event, **fields)
        reply = answer(through or self.client, self.root, payload, self.workspaces)
        return json.loads(reply) if reply else {}

    def start(self, source="startup"):
        return self.fire(self._start, source=source)

    def prompt(self, prompt):
        return self.fire(self._prompt, prompt=prompt)

    def used(self, tool, tool_input, **fields):
        return self.fire(self._edit, tool_name=tool, tool_input=tool_input, **fields)

    def touched(self, path):
        """The least that a client can say of an edit."""
        return self.fire(self._edit, tool_input={"file_path": str(self.root / path)})

    def write(self, path, content):
        file = self.root / path
        file.write_text(content)
        if self.client == "codex":
            lines = "".join(f"+{line}\n" for line in content.splitlines())
            patch = f"*** Begin Patch\n*** Add File: {path}\n{lines}*** End Patch\n"
            return self.used("apply_patch", {"command": patch}, tool_response="Success.")
        tool = "write_file" if self.client == "gemini" else "Write"
        return self.used(tool, {"file_path": str(file), "content": content})

    def stop(self, *, again=False):
        if self.client == "cursor":
            return self.fire(self._stop, status="completed", loop_count=int(again))
        return self.fire(self._stop, stop_hook_active=again)
