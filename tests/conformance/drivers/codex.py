"""Codex, over the Responses API."""

import re

from .. import packages
from ..errors import CannotRun
from ..machine import Machine
from ..stand_in import Json
from .base import Call, Driver, Entry, split_lines, starting_with


class Codex(Driver):
    name = "codex"
    index = re.compile(
        r"<skills_instructions>.*?### Available skills\n?(?P<entries>.*?)"
        r"(?:\n### .*?)?\n?</skills_instructions>",
        re.DOTALL,
    )

    def program(self) -> list[str]:
        # The package's script only finds this program and starts it.
        modules = packages.folder(self.name) / "node_modules"
        for path in modules.glob("@openai/codex-*/vendor/*/bin/codex"):
            return [str(path)]
        raise CannotRun(f"no codex program under {modules}")

    def environment(self, machine: Machine) -> dict[str, str]:
        return {}

    def ask(self, machine: Machine, calls: list[Call]) -> tuple[Json, list[str | None]]:
        # A skill loads when the user names it, so each call is a conversation of its own.
        prompts = [f"${call['skill']} {call.get('arguments', '')}" for call in calls]
        requests = [self._request(machine, prompt) for prompt in prompts or ["Hello"]]
        return requests[0], [_load(request) for request in requests[: len(calls)]]

    def _request(self, machine: Machine, prompt: str) -> Json:
        address = machine.model.address
        provider = f'{{name="stand-in",base_url="{address}/v1",wire_api="responses"}}'
        command = [*self.program(), "exec", "--skip-git-repo-check", "--ephemeral"]
        command += ["-c", "model_provider=stand-in"]
        command += ["-c", f"model_providers.stand-in={provider}", prompt]
        return machine.converse(command, {}, [])[0]

    def split(self, entries: str) -> list[Entry]:
        return split_lines(entries)

    def is_built_in(self, entry: Entry, sent: str) -> bool:
        path = entry.text.rpartition("(file: ")[2]
        alias, _, rest = path.partition("/")
        if root := re.search(rf"^- `{re.escape(alias)}` = `(.*)`$", sent, re.MULTILINE):
            path = f"{root[1]}/{rest}"
        # The path is resolved, so a linked skills folder has another name in it.
        return "/.system/" in path


def _load(request: Json) -> str | None:
    """The file, without the element that names it."""
    message = starting_with("<skill>\n", request["input"])
    if message is None:
        return None
    return message.partition("</path>\n")[2].removesuffix("\n</skill>")
