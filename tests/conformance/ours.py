"""Asks skillctl, on the same machine and in the same environment as the agent."""

import json

from .machine import Machine
from .stand_in import Json

TOKENIZERS = ("claude-5", "claude-3", "o200k")


class Skillctl:
    def __init__(self, program: str, agent: str, machine: Machine) -> None:
        self.program = program
        self.agent = agent
        self.machine = machine

    def installed(self, command: str, *options: str) -> Json:
        where = str(self.machine.cwd)
        return self._json(
            [command, "--installed", where, "--agent", self.agent, *options]
        )

    def load(self, index: Json, call: dict[str, str]) -> Json:
        # Going by name also holds us to the agent's choice among skills of one name.
        paths = [
            s["path"] for s in index.get("skills", []) if s["name"] == call["skill"]
        ]
        if not paths:
            return {"failure": f"index names no skill {call['skill']}"}
        arguments = (
            [f"--arguments={call['arguments']}"] if call.get("arguments") else []
        )
        return self._json(["show", paths[0], "--agent", self.agent, *arguments])

    def tokens(self, text: str, tokenizer: str) -> int:
        return int(self._json(["tokens", "-", "--tokenizer", tokenizer], text)["total"])

    def _json(self, arguments: list[str], stdin: str = "") -> Json:
        command = [self.program, *arguments, "--format", "json"]
        done = self.machine.run(command, stdin=stdin)
        try:
            answer: Json = json.loads(done.stdout)
        except ValueError:
            said = done.stderr.strip().partition("\n")[0]
            return {"failure": f"{arguments[0]} exits {done.returncode}: {said}"}
        return answer
