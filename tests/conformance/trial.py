"""What one run of a set-up is asked to do, and what it finds."""

import json
import subprocess
import sys
import time
from dataclasses import asdict, dataclass, field

from . import packages, seal
from .errors import CannotRun
from .setups import Setup
from .stand_in import Json


@dataclass
class Job:
    agent: str
    skillctl: str
    # Whether to ask skillctl at all, and whether for more than the entries.
    compare: bool = True
    entries_only: bool = False
    # Whether to note what the install commands left, and count with every tokenizer.
    record: bool = False
    # Options of `skillctl fit`, to run it before anything is asked.
    fit: list[str] = field(default_factory=list)
    # Whether to take the agent's answer from an earlier run, and to keep a new one.
    recall: bool = False
    remember: bool = False


@dataclass
class Outcome:
    # From the real agent.
    sent: str = ""
    entries: str = ""
    built_ins: dict[str, str] = field(default_factory=dict)
    tokens: dict[str, int] = field(default_factory=dict)
    loads: list[str | None] = field(default_factory=list)
    rivals: dict[str, list[str]] = field(default_factory=dict)
    refusals: list[str] = field(default_factory=list)
    installed: Json = field(default_factory=dict)
    # From skillctl: its JSON, or {"failure": why}.
    index: Json = field(default_factory=dict)
    index_afterwards: Json = field(default_factory=dict)
    cost: Json = field(default_factory=dict)
    shown: list[Json] = field(default_factory=list)
    fit: Json = field(default_factory=dict)
    seconds: float = 0


def run(job: Job, setup: Setup) -> Outcome:
    """Runs the job in a sealed process of its own."""
    start = time.monotonic()
    try:
        done = subprocess.run(
            [*seal.unshare(), sys.executable, "-PS", "-m", "conformance.worker"],
            input=json.dumps({"job": asdict(job), "setup": setup.to_json()}),
            capture_output=True,
            text=True,
            check=False,
        )
    except OSError as error:
        raise CannotRun(f"cannot make namespaces: {error}") from error
    if done.returncode != 0:
        raise CannotRun(f"{job.agent}: {done.stderr.strip()}")
    outcome = Outcome(**json.loads(done.stdout))
    outcome.seconds = time.monotonic() - start
    return outcome


def prepare(agent: str) -> None:
    """Installs the agent, and starts it once alone so that it can fill its caches."""
    packages.install(agent)
    path = packages.built_ins(agent)
    if not path.exists():
        outcome = run(Job(agent, "", compare=False), Setup())
        path.write_text(json.dumps(outcome.built_ins))
