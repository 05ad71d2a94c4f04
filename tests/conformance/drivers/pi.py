"""Pi, over Chat Completions."""

import json
import re

from .. import packages
from ..machine import Machine
from ..seal import ROOT
from ..stand_in import Json
from .base import Call, Driver, Entry, split_elements, starting_with


class Pi(Driver):
    name = "pi"
    index = re.compile(
        r"^<skills>\n.*?<available_skills>\n(?P<entries>.*)\n</available_skills>\n</skills>",
        re.DOTALL | re.MULTILINE,
    )

    def program(self) -> list[str]:
        return ["pi"]

    def environment(self, machine: Machine) -> dict[str, str]:
        return {"PI_OFFLINE": "1", "NODE_COMPILE_CACHE": str(packages.cache(self.name))}

    def ask(self, machine: Machine, calls: list[Call]) -> tuple[Json, list[str | None]]:
        self._name_provider(machine)
        # Only a user's `/skill:name` takes arguments, so each call is a conversation.
        prompts = [f"/skill:{call['skill']} {call['arguments']}" for call in calls]
        command = [*self.program(), "--approve", "--no-session"]
        command += ["--model", "stand-in/model", "-p"]
        requests = [
            machine.converse([*command, prompt], self.environment(machine), [])[0]
            for prompt in prompts or ["Hello"]
        ]
        loads = [
            starting_with("<skill name=", turn["messages"][-1]) for turn in requests
        ]
        return requests[0], loads[: len(calls)]

    def _name_provider(self, machine: Machine) -> None:
        home = machine.env.get("PI_CODING_AGENT_DIR") or "~/.pi/agent"
        folder = machine.cwd / re.sub("^~", f"{ROOT}/home", home)
        provider = {
            "baseUrl": f"{machine.model.address}/v1",
            "api": "openai-completions",
            "apiKey": "stand-in",
            "models": [{"id": "model", "contextWindow": 1_000_000}],
        }
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "models.json").write_text(
            json.dumps({"providers": {"stand-in": provider}})
        )

    def split(self, entries: str) -> list[Entry]:
        return split_elements(entries)

    def is_built_in(self, entry: Entry, sent: str) -> bool:
        return f"<location>{packages.folder(self.name)}/" in entry.text
