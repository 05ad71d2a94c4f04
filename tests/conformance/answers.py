"""Remembers what a real agent did with a set-up, so that a rerun needs only skillctl."""

import hashlib
import json
import os
from dataclasses import dataclass, replace
from pathlib import Path

from . import packages
from .setups import Setup
from .stand_in import Json

# The fields of an Outcome that are the agent's, before any race is conceded.
SAID = ("sent", "entries", "built_ins", "loads", "rivals", "refusals")


@dataclass
class Answer:
    said: Json
    # What the install commands changed.
    installed: dict[str, str]
    # What the first start changed. None after calls, which are counted in the home.
    started: dict[str, str] | None


def find(agent: str, setup: Setup, entries_only: bool) -> Answer | None:
    # An answer with loads has the entries too.
    for without_calls in [True, False] if entries_only else [False]:
        try:
            return Answer(**json.loads(_path(agent, setup, without_calls).read_bytes()))
        except (OSError, ValueError, TypeError):
            continue
    return None


def keep(agent: str, setup: Setup, entries_only: bool, answer: Answer) -> None:
    data = json.dumps(vars(answer)).encode()
    write_atomically(_path(agent, setup, entries_only), data)


def content(digest: str) -> Path:
    """A file that an agent left. Most are the same in every run, so answers share them."""
    return packages.store() / "answers/files" / digest


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Every sealed process has the id 1, so that cannot tell writers apart.
    draft = path.with_name(f".{os.urandom(8).hex()}")
    draft.write_bytes(data)
    draft.replace(path)


def _path(agent: str, setup: Setup, without_calls: bool) -> Path:
    asked = replace(setup, calls=[]) if without_calls else setup
    # The keys stay unsorted: the order of laying is the order of a folder's listing.
    digest = hashlib.sha256(json.dumps(asked.to_json()).encode()).hexdigest()
    return packages.store() / "answers" / packages.folder(agent).name / f"{digest}.json"
