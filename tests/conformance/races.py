"""Allows for an agent that leaves to chance which of two skills gets a name."""

import html
import re
from pathlib import Path

from .drivers.base import Driver
from .trial import Outcome


def concede(driver: Driver, outcome: Outcome) -> None:
    """Where skillctl chose another of the rivals, takes its entry for the agent's."""
    if not outcome.rivals or "text" not in outcome.index:
        return
    entries = driver.split(outcome.entries)
    ours = driver.split(outcome.index["text"])
    for name, files in outcome.rivals.items():
        real = next((entry for entry in entries if entry.name == name), None)
        mine = next((entry for entry in ours if entry.name == name), None)
        real_file, our_file = (
            entry and _location(entry.text) for entry in (real, mine)
        )
        if real_file == our_file:
            continue
        # A winner without a description leaves the name out of the index.
        if not (real and mine) and all(map(_is_described, files)):
            continue
        if mine and our_file not in files:
            continue
        place = entries.index(real) if real else ours.index(mine) if mine else 0
        entries[place : place + bool(real)] = [mine] if mine else []
        if real:
            outcome.sent = outcome.sent.replace(real.text, mine.text if mine else "")
        elif mine:
            outcome.sent += f"\n{mine.text}"
    outcome.entries = driver.join(entries)


def _location(entry: str) -> str:
    return html.unescape(entry.rpartition("<location>")[2].partition("</location>")[0])


def _is_described(file: str) -> bool:
    return bool(
        re.search(
            r"^description:", Path(file).read_text(errors="replace"), re.MULTILINE
        )
    )
