"""Claude Code, over the Messages API."""

import json
import re
from functools import cached_property
from pathlib import Path

from .. import packages
from ..machine import Machine
from ..stand_in import Json, ToolCall
from .base import Call, Driver, Entry, after_last_answer, split_lines


class ClaudeCode(Driver):
    name = "claude-code"
    index = re.compile(
        r"^[^\n]* Skill tool:\n\n(?P<entries>- .*?)(?=\n\n|\n</system-reminder>|\Z)",
        re.DOTALL | re.MULTILINE,
    )

    def program(self) -> list[str]:
        return ["claude"]

    def environment(self, machine: Machine) -> dict[str, str]:
        return {
            "ANTHROPIC_BASE_URL": machine.model.address,
            "ANTHROPIC_API_KEY": "stand-in",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        }

    def ask(self, machine: Machine, calls: list[Call]) -> tuple[Json, list[str | None]]:
        _trust_working_folder(machine)
        command = [*self.program(), "-p", "Hello", "--no-session-persistence"]
        command += ["--permission-mode", "dontAsk", "--allowedTools", "Skill"]
        # A real plugin's hooks would run its programs, and add nothing to the index.
        command += ["--settings", '{"disableAllHooks": true}', "--strict-mcp-config"]
        script = [ToolCall("Skill", _input(call)) for call in calls]
        first, *rest = machine.converse(command, self.environment(machine), script)
        return first, [_load(request) for request in rest]

    def split(self, entries: str) -> list[Entry]:
        return split_lines(entries)

    def is_built_in(self, entry: Entry, sent: str) -> bool:
        # A user's skill may take a built-in one's name, so the name alone does not tell.
        if self._on_empty_machine is None:
            return True
        known = self._on_empty_machine.get(entry.name)
        if known is None:
            return False
        if entry.text == f"- {entry.name}":
            return self._stands_among_built_ins(entry, sent)
        return known.startswith(entry.text.removesuffix("…")[: len(entry.name) + 24])

    def _stands_among_built_ins(self, entry: Entry, sent: str) -> bool:
        """Built-in entries come last and in a fixed order, which tells a bare one."""
        order = list(self._on_empty_machine or {})
        names = [other.name for other in split_lines(sent.partition("\n\n")[2])]
        tail = names[names.index(entry.name) :]
        return tail == [name for name in order if name in tail]

    @cached_property
    def _on_empty_machine(self) -> dict[str, str] | None:
        """The built-in entries, or None during the run that finds them."""
        path = packages.built_ins(self.name)
        return json.loads(path.read_text()) if path.exists() else None


def _trust_working_folder(machine: Machine) -> None:
    """Answers the first start's question. A plugin in the project's skills needs that."""
    path = Path(
        machine.env.get("CLAUDE_CONFIG_DIR") or machine.env["HOME"], ".claude.json"
    )
    state = json.loads(path.read_text()) if path.exists() else {}
    for folder in (machine.cwd, *machine.cwd.parents[:-2]):
        project = state.setdefault("projects", {}).setdefault(str(folder), {})
        project["hasTrustDialogAccepted"] = True
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(state))


def _input(call: Call) -> Json:
    arguments = {"args": call["arguments"]} if call.get("arguments") else {}
    return {"skill": call["skill"], **arguments}


def _load(request: Json) -> str | None:
    blocks = [
        block
        for message in after_last_answer(request)
        if message["role"] == "user"
        for block in message["content"]
    ]
    if any(block.get("is_error") for block in blocks):
        return None
    texts = [block["text"] for block in blocks if block["type"] == "text"]
    return next(
        (text for text in texts if not text.startswith("<system-reminder>")), None
    )
