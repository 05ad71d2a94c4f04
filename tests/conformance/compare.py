"""Where skillctl's answers differ from what the real agent sent."""

import difflib
from collections import Counter
from dataclasses import dataclass

from .drivers import DRIVERS
from .drivers.base import Driver
from .setups import Setup, contract
from .stand_in import Json
from .trial import Job, Outcome

TOLERANCE = 0.02


@dataclass
class Difference:
    # `no answer`, `skills`, `text`, `order`, `afterwards`, `sent` or `load`.
    kind: str
    detail: str


def differences(job: Job, setup: Setup, outcome: Outcome) -> list[Difference]:
    """The gravest comes first."""
    driver = DRIVERS[job.agent]
    if "text" not in outcome.index:
        return [Difference("no answer", _failure(outcome.index))]
    found = entry_differences(driver, outcome.entries, outcome.index["text"])
    later = (outcome.index | outcome.index_afterwards)["text"]
    if later != outcome.index["text"]:
        detail = "our index changed once the agent had run\n"
        found.append(Difference("afterwards", detail + diff(outcome.entries, later)))
    if job.entries_only:
        return found
    for call, real, ours in zip(setup.calls, outcome.loads, outcome.shown):
        # `show` also prints skills that the model may not call.
        if real is None:
            continue
        title = f"{call['skill']} {call.get('arguments', '')}"
        if "text" not in ours:
            found.append(Difference("load", f"{title}: {_failure(ours)}"))
        elif driver.steady(real) != driver.steady(ours["text"]):
            found.append(Difference("load", f"{title}\n{diff(real, ours['text'])}"))
    return found + _sent_differences(outcome)


def entry_differences(driver: Driver, real: str, ours: str) -> list[Difference]:
    if real == ours:
        return []
    theirs, mine = driver.split(real), driver.split(ours)
    if not driver.ordered:
        real, ours = (
            driver.join(sorted(x, key=lambda e: e.text)) for x in (theirs, mine)
        )
    real_names = Counter(entry.name for entry in theirs)
    our_names = Counter(entry.name for entry in mine)
    if real_names != our_names:
        missing, extra = list(real_names - our_names), list(our_names - real_names)
        detail = f"only real: {missing[:12]}; only ours: {extra[:12]}\n"
        return [Difference("skills", detail + diff(real, ours))]
    if sorted(entry.text for entry in theirs) != sorted(entry.text for entry in mine):
        return [Difference("text", diff(real, ours))]
    return [Difference("order", diff(real, ours))] if driver.ordered else []


def _sent_differences(outcome: Outcome) -> list[Difference]:
    if "tokenizer" not in outcome.cost:
        return [Difference("sent", _failure(outcome.cost))]
    real = outcome.tokens[outcome.cost["tokenizer"]]
    ours = outcome.cost.get("sent")
    if ours is not None and abs(ours - real) <= TOLERANCE * real:
        return []
    built_ins = ", ".join(outcome.built_ins) or "none"
    return [
        Difference("sent", f"real {real} tokens, ours {ours}; built in: {built_ins}")
    ]


def _failure(answer: Json) -> str:
    return str(answer.get("failure") or answer)


def diff(real: str, ours: str, most: int = 30) -> str:
    lines = list(
        difflib.unified_diff(
            contract(real).split("\n"),
            contract(ours).split("\n"),
            "real",
            "ours",
            lineterm="",
            n=1,
        )
    )
    shown = [readable(line) for line in lines[:most]]
    if len(lines) > most:
        shown.append(f"… {len(lines) - most} more lines")
    return "\n".join(shown)


def readable(line: str) -> str:
    """Shows invisible characters, and both ends of a long line."""
    if len(line) > 200:
        line = f"{line[:120]}[… {len(line) - 180} more …]{line[-60:]}"
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)
