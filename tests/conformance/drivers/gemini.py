"""Gemini CLI, over the Gemini API as Vertex AI serves it."""

import re
from pathlib import Path

from .. import packages
from ..machine import Machine
from ..stand_in import Json, ToolCall
from .base import Call, Driver, Entry, split_elements, starting_with

# Built-in entries hold the package's path. Counted at this one, they cost the same everywhere.
USUAL_MODULES = "/usr/local/lib/node_modules"

CONFLICT = re.compile(r'Skill conflict[^"]*"(.*)" from "(.*)" is [^"]* from "(.*)"')


class Gemini(Driver):
    name = "gemini"
    index = re.compile(
        r"^# [^\n]*Skills\n\n[^\n]*\n\n<available_skills>\n(?P<entries>.*)\n</available_skills>",
        re.DOTALL | re.MULTILINE,
    )
    # Within a folder, the order is that in which its reads happen to finish.
    ordered = False

    def program(self) -> list[str]:
        return ["gemini"]

    def environment(self, machine: Machine) -> dict[str, str]:
        return {
            # The one way to name a server that needs nothing in the settings files.
            "GOOGLE_GENAI_USE_VERTEXAI": "true",
            "GOOGLE_VERTEX_BASE_URL": machine.model.address,
            "GOOGLE_API_KEY": "stand-in",
            "GEMINI_CLI_TRUST_WORKSPACE": "true",
            "GEMINI_CLI_NO_RELAUNCH": "true",
            "NODE_COMPILE_CACHE": str(packages.cache(self.name)),
        }

    def ask(self, machine: Machine, calls: list[Call]) -> tuple[Json, list[str | None]]:
        # A named model spares the request that would choose one.
        command = [
            *self.program(),
            "--model",
            "gemini-2.5-pro",
            "--yolo",
            "-p",
            "Hello",
        ]
        script = [ToolCall("activate_skill", {"name": call["skill"]}) for call in calls]
        first, *rest = machine.converse(command, self.environment(machine), script)
        return first, [_load(request) for request in rest]

    def find_index(self, request: Json) -> tuple[str, str]:
        modules = str(packages.folder(self.name) / "node_modules")
        sent, entries = super().find_index(request)
        return sent.replace(modules, USUAL_MODULES), entries.replace(
            modules, USUAL_MODULES
        )

    def split(self, entries: str) -> list[Entry]:
        return split_elements(entries)

    def is_built_in(self, entry: Entry, sent: str) -> bool:
        return f"<location>{USUAL_MODULES}/" in entry.text

    def rivals(self, machine: Machine) -> dict[str, list[str]]:
        # Between skills folders the winner is fixed. Within one, it follows the order.
        found: dict[str, list[str]] = {}
        for name, *files in CONFLICT.findall(machine.said()):
            winner, loser = (Path(file).parent for file in files)
            if winner.parent in (loser, loser.parent) or winner == loser.parent:
                found[name] = sorted({*found.get(name, []), *files})
            else:
                found.pop(name, None)
        return found


def _load(request: Json) -> str | None:
    """The load, without the sentence of Gemini CLI's own above the tree of files."""
    load = starting_with("<activated_skill", request["contents"][-1])
    return load and re.sub(r"(?<=<available_resources>\n    ).*\n\n", "", load)
