"""Runs programs on a laid set-up, from inside the seal."""

import contextlib
import os
import shutil
import signal
import subprocess
import time
from functools import cached_property
from pathlib import Path

from . import packages
from .errors import CannotRun
from .seal import ROOT
from .setups import Setup, expand
from .stand_in import Json, StandIn, ToolCall

TIMEOUT = 90
LOG = ROOT / "tmp/agent.log"


class Machine:
    def __init__(self, agent: str, setup: Setup) -> None:
        self.cwd = ROOT / setup.cwd
        path = [packages.programs(agent), packages.programs("node")]
        path += [
            Path(found).parent for found in map(shutil.which, ["git", "rg"]) if found
        ]
        self.env = {
            "HOME": f"{ROOT}/home",
            "TMPDIR": f"{ROOT}/tmp",
            "LANG": "C.UTF-8",
            "PATH": ":".join([*map(str, path), "/usr/bin", "/bin"]),
            **{name: expand(value) for name, value in setup.env.items()},
        }

    @cached_property
    def model(self) -> StandIn:
        return StandIn()

    def run(
        self, command: list[str], env: dict[str, str] | None = None, stdin: str = ""
    ) -> subprocess.CompletedProcess[str]:
        try:
            return subprocess.run(
                command,
                cwd=self.cwd,
                env={**self.env, **(env or {})},
                input=stdin,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=TIMEOUT,
                check=False,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise CannotRun(str(error)) from error

    def converse(
        self, command: list[str], env: dict[str, str], script: list[ToolCall]
    ) -> list[Json]:
        """The requests that the agent sends: one, and one more for each scripted call."""
        self.model.begin(script)
        with LOG.open("wb") as output:
            agent = subprocess.Popen(
                command,
                cwd=self.cwd,
                env={**self.env, **env},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        deadline = time.monotonic() + TIMEOUT
        while not self.model.finished.wait(0.02):
            if agent.poll() is not None or time.monotonic() > deadline:
                break
        # Some agents take seconds to leave, and the last request is all that we need.
        with contextlib.suppress(ProcessLookupError):
            os.killpg(agent.pid, signal.SIGKILL)
        agent.wait()
        if not self.model.finished.is_set():
            said = self.said()[-1500:]
            raise CannotRun(f"the agent did not finish its requests. It said:\n{said}")
        return self.model.turns

    def said(self) -> str:
        """What the agent printed during the last conversation."""
        return LOG.read_text(errors="replace")
