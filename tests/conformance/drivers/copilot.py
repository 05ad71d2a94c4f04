"""GitHub Copilot CLI, offline with a provider of one's own, over Chat Completions."""

import re

from .. import packages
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

BUILT_INS = ("customize-cloud-agent", "github-pr-media")


class Copilot(Driver):
    name = "copilot"
    index = re.compile(
        r"^<available_skills>\n(?P<entries>.*)\n</available_skills>",
        re.DOTALL | re.MULTILINE,
    )
    # Over budget, a last line names the rest after this label.
    label = "Additional skills available (invoke by name): "

    def program(self) -> list[str]:
        # The package's script only finds this program and starts it.
        modules = packages.folder(self.name) / "node_modules"
        for path in modules.glob("@github/copilot-*/copilot"):
            return [str(path)]
        raise CannotRun(f"no copilot program under {modules}")

    def environment(self, machine: Machine) -> dict[str, str]:
        return {
            "COPILOT_OFFLINE": "true",
            "COPILOT_PROVIDER_BASE_URL": f"{machine.model.address}/v1",
            "COPILOT_MODEL": "claude-sonnet-4.5",
            # It unpacks itself on the first start, which takes seconds.
            "COPILOT_PKG_CACHE_HOME": str(packages.cache(self.name)),
        }

    def ask(self, machine: Machine, calls: list[Call]) -> tuple[Json, list[str | None]]:
        command = [
            *self.program(),
            "-p",
            "Hello",
            "--trust-folder",
            "--allow-all-tools",
        ]
        script = [ToolCall("skill", {"skill": call["skill"]}) for call in calls]
        first, *rest = machine.converse(command, self.environment(machine), script)
        loads = [
            starting_with("<skill-context", after_last_answer(turn)) for turn in rest
        ]
        return first, loads

    def split(self, entries: str) -> list[Entry]:
        described, _, rest = entries.partition(self.label)
        names = rest.split(", ") if rest else []
        return split_elements(described.removesuffix("\n")) + [
            Entry(n, n) for n in names
        ]

    def join(self, entries: list[Entry]) -> str:
        lines = [entry.text for entry in entries if entry.text != entry.name]
        if names := [entry.name for entry in entries if entry.text == entry.name]:
            lines.append(self.label + ", ".join(names))
        return "\n".join(lines)

    def is_built_in(self, entry: Entry, sent: str) -> bool:
        if entry.text != entry.name:
            return "<location>builtin</location>" in entry.text
        if entry.name not in BUILT_INS:
            return False
        # A bare name has no location, but the built-in ones stand together and in order,
        # after all other skills and before the commands.
        after = sent.rpartition(entry.name)[2].split("\n")[0].split(", ")[1:]
        later = BUILT_INS[BUILT_INS.index(entry.name) + 1 :]
        others = [name for name in after if name in BUILT_INS]
        return others == after[: len(others)] and set(others) <= set(later)

    def steady(self, load: str) -> str:
        return sort_lines(load, "  - /")
