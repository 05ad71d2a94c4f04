"""Runs many set-ups against one agent, and says how many agree."""

import json
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from . import answers, packages, report, stored, trial
from .compare import Difference, differences
from .errors import CannotRun
from .setups import Setup
from .shrink import Shrinker
from .stand_in import Json
from .trial import Job

FOUND = packages.REPOSITORY / "build/conformance"


@dataclass
class Effort:
    jobs: int
    # Seconds that shrinking may take for each difference, and for how many of them.
    shrink_seconds: float = 0
    shrink_most: int = 0


def check(
    job: Job, setup: Setup, case: Json | None = None
) -> tuple[list[Difference], float]:
    try:
        outcome = trial.run(job, setup)
    except CannotRun as error:
        return [Difference("cannot run", str(error))], 0
    stale = stored.staleness(case, setup, outcome) if case else []
    found = differences(job, setup, outcome) if job.compare else []
    return stale + found, outcome.seconds


def check_all(
    job: Job,
    setups: dict[str, Setup],
    effort: Effort,
    cases: dict[str, Json] | None = None,
) -> bool:
    """Whether all agree. `cases` holds the records of the set-ups that have one."""
    trial.prepare(job.agent)
    kinds: Counter[str] = Counter()
    seconds = 0.0
    with ThreadPoolExecutor(effort.jobs) as pool:
        results = pool.map(
            lambda name: check(job, setups[name], (cases or {}).get(name)), setups
        )
        for (name, setup), (found, took) in zip(setups.items(), results):
            seconds += took
            if not found:
                continue
            kinds[found[0].kind] += 1
            shrink = effort.shrink_seconds if kinds.total() <= effort.shrink_most else 0
            _explain(job, name, setup, found, shrink)
    agreed = len(setups) - kinds.total()
    summary = (
        f"{job.agent} {packages.version(job.agent)}: {agreed} of {len(setups)} agree"
    )
    summary += "".join(f"; {kind} {count}" for kind, count in kinds.most_common())
    print(f"{summary} ({seconds / max(len(setups), 1):.2f} s each)", flush=True)
    return not kinds


def record_all(job: Job, setups: list[Setup], jobs: int) -> None:
    """Only has the answers remembered. It says nothing of them, so a seed stays unseen."""

    def record(setup: Setup) -> bool:
        if job.recall and answers.find(job.agent, setup, job.entries_only):
            return True
        try:
            trial.run(job, setup)
        except CannotRun:
            return False
        return True

    trial.prepare(job.agent)
    start = time.monotonic()
    with ThreadPoolExecutor(jobs) as pool:
        kept = sum(pool.map(record, setups))
    print(
        f"{job.agent} {packages.version(job.agent)}: {kept} of {len(setups)} remembered"
        f" ({time.monotonic() - start:.0f} s)",
        flush=True,
    )


def _explain(
    job: Job, name: str, setup: Setup, found: list[Difference], shrink_seconds: float
) -> None:
    kind = found[0].kind
    shrink = shrink_seconds > 0 and kind not in ("no answer", "cannot run")

    def differs(candidate: Setup) -> bool:
        nonlocal found
        now = check(job, candidate)[0]
        if not now or now[0].kind != kind:
            return False
        found = now
        return True

    if shrink:
        setup = Shrinker(setup, differs, shrink_seconds).shrink()
    path = FOUND / job.agent / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(setup.to_json(), indent=1) + "\n")
    report.print_differences(f"{job.agent} {name}, saved as {path}", found)
    if shrink:
        report.print_setup(setup)
