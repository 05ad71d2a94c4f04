"""OpenCode, over Chat Completions."""

import json
import re
import shutil

from ..errors import CannotRun
from ..machine import Machine
from ..stand_in import Json, ToolCall
from .base import (
    Call,
    Driver,
    Entry,
    after_last_answer,
    sort_lines,
    split_elements,
    starting_with,
)

DUPLICATE = re.compile(r'"duplicate skill name" name=(.*) existing=(.*) duplicate=(.*)')


class OpenCode(Driver):
    name = "opencode"
    index = re.compile(
        r"^Skills [^\n]*\n[^\n]*\n<available_skills>\n(?P<entries>.*)\n</available_skills>",
        re.DOTALL | re.MULTILINE,
    )

    def program(self) -> list[str]:
        return ["opencode"]

    def environment(self, machine: Machine) -> dict[str, str]:
        provider = {
            "npm": "@ai-sdk/openai-compatible",
            "options": {"baseURL": f"{machine.model.address}/v1"},
            "models": {"model": {}},
        }
        # Snapshots copy the repository before each turn, which only costs time.
        settings = {"provider": {"stand-in": provider}, "snapshot": False}
        return {
            "OPENCODE_CONFIG_CONTENT": json.dumps(settings),
            "OPENCODE_DISABLE_MODELS_FETCH": "1",
            "OPENCODE_DISABLE_AUTOUPDATE": "1",
            "OPENCODE_DISABLE_DEFAULT_PLUGINS": "1",
            "OPENCODE_DB": ":memory:",
            # The optimising compilers cost more than they save in so short a run.
            "BUN_JSC_useDFGJIT": "0",
            "PWD": str(machine.cwd),
        }

    def ask(self, machine: Machine, calls: list[Call]) -> tuple[Json, list[str | None]]:
        if calls and not shutil.which("rg"):
            raise CannotRun("OpenCode needs ripgrep to load a skill; install it")
        command = [*self.program(), "run", "--pure", "--title", "Trial"]
        command += ["--model", "stand-in/model", "--print-logs", "Hello"]
        script = [ToolCall("skill", {"name": call["skill"]}) for call in calls]
        first, *rest = machine.converse(command, self.environment(machine), script)
        return first, [_load(request) for request in rest]

    def split(self, entries: str) -> list[Entry]:
        return split_elements(entries)

    def is_built_in(self, entry: Entry, sent: str) -> bool:
        return "<location>&lt;built-in&gt;</location>" in entry.text

    def rivals(self, machine: Machine) -> dict[str, list[str]]:
        # It reads all files at once, and of one name keeps whichever it finishes last.
        found: dict[str, set[str]] = {}
        for logged in DUPLICATE.findall(machine.said()):
            name, *paths = (json.loads(x) if x.startswith('"') else x for x in logged)
            found.setdefault(name, set()).update(
                path for path in paths if path.startswith("/")
            )
        return {name: sorted(paths) for name, paths in found.items() if len(paths) > 1}

    def steady(self, load: str) -> str:
        return sort_lines(load, "<file>")


def _load(request: Json) -> str | None:
    """The load, without the two sentences of OpenCode's own above the list of files."""
    load = starting_with("<skill_content", after_last_answer(request))
    return load and re.sub(r"\n.*\n.*(?=\n\n<skill_files>\n)", "", load)
