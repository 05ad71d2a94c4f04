"""Cases: set-ups kept with what the real agent sent, for tests that have no agent."""

import json
from dataclasses import replace
from pathlib import Path

from . import packages, trial
from .compare import Difference, diff, entry_differences
from .drivers import DRIVERS
from .errors import CannotRun
from .setups import Setup, contract
from .stand_in import Json
from .trial import Job, Outcome

CASES = packages.HERE / "cases"


def paths(agent: str, names: list[str]) -> list[Path]:
    found = sorted((CASES / agent).glob("*.json"))
    return [path for path in found if not names or path.stem in names]


def read(path: Path) -> Json:
    case: Json = json.loads(path.read_text(encoding="utf-8"))
    return case


def keep(job: Job, name: str, about: str, setup: Setup) -> Path:
    if setup.copies:
        raise CannotRun("a case must hold its files, and this set-up copies a folder")
    outcome = trial.run(
        replace(job, compare=False, entries_only=False, record=True), setup
    )
    if outcome.rivals:
        names = ", ".join(outcome.rivals)
        raise CannotRun(f"no record would hold: chance decides which file is {names}")
    case = {
        "about": about,
        "agent": job.agent,
        "version": packages.version(job.agent),
        "setup": setup.to_json(),
        "installed": outcome.installed,
        "expected": _expected(job.agent, setup, outcome),
    }
    path = CASES / job.agent / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        json.dumps(case, indent=1, ensure_ascii=False) + "\n", encoding="utf-8"
    )
    return path


def _expected(agent: str, setup: Setup, outcome: Outcome) -> Json:
    driver = DRIVERS[agent]
    return {
        "text": contract(outcome.entries),
        "ordered": driver.ordered,
        "names": [entry.name for entry in driver.split(outcome.entries)],
        "built_ins": list(outcome.built_ins),
        "sent": outcome.tokens,
        "loads": [
            {**call, "text": load and contract(driver.steady(load))}
            for call, load in zip(setup.calls, outcome.loads)
        ],
    }


def staleness(case: Json, setup: Setup, outcome: Outcome) -> list[Difference]:
    """Where the agent no longer sends what the case recorded."""
    then, now = case["expected"], _expected(case["agent"], setup, outcome)
    found = entry_differences(DRIVERS[case["agent"]], now["text"], then["text"])
    details = [difference.detail for difference in found]
    details += [
        diff(new["text"] or "", old["text"] or "")
        for old, new in zip(then["loads"], now["loads"])
        if old != new
    ]
    return [Difference("stale record", detail) for detail in details]
