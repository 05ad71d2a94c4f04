"""The sealed process: lays a set-up, then asks skillctl and the real agent."""

import json
import sys
from dataclasses import asdict

from . import answers, changes, leftovers, races, seal
from .drivers import DRIVERS
from .errors import CannotRun
from .machine import Machine
from .ours import TOKENIZERS, Skillctl
from .setups import Setup, expand, lay
from .trial import Job, Outcome


def work(job: Job, setup: Setup) -> Outcome:
    seal.furnish()
    lay(setup)
    machine = Machine(job.agent, setup)
    skillctl = Skillctl(job.skillctl, job.agent, machine)
    outcome = Outcome()

    before = leftovers.snapshot() if job.record else {}
    # A copied folder's content is not in the set-up, so no key would cover it.
    recall, remember = (x and not setup.copies for x in (job.recall, job.remember))
    known = answers.find(job.agent, setup, job.entries_only) if recall else None
    installed: changes.State = {}
    if known:
        outcome = Outcome(**known.said)
        changes.repeat(known.installed)
    elif setup.commands:
        laid = changes.snapshot() if remember else {}
        outcome.refusals = install(job.agent, machine, setup)
        installed = changes.since(laid) if remember else {}
    if job.fit:
        outcome.fit = skillctl.installed("fit", *job.fit)
    if job.record:
        outcome.installed = leftovers.since(before).to_json()

    calls = [] if job.entries_only else setup.calls
    # skillctl goes first, to see the machine as a stored case will show it.
    if job.compare:
        outcome.index = skillctl.installed("index", "--built-ins")
        outcome.shown = [skillctl.load(outcome.index, call) for call in calls]
        if not job.entries_only:
            outcome.cost = skillctl.installed("cost", "--allow-empty")
    if known:
        changes.repeat(known.started or {})
    else:
        unstarted = changes.snapshot() if remember and not calls else None
        ask_agent(job.agent, machine, calls, outcome)
        if remember:
            said = {name: getattr(outcome, name) for name in answers.SAID}
            started = None if unstarted is None else changes.since(unstarted)
            answer = answers.Answer(said, installed, started)
            answers.keep(job.agent, setup, job.entries_only, answer)
    races.concede(DRIVERS[job.agent], outcome)
    # A first start unpacks built-in skills into the home. Calls are counted there too,
    # which may rightly change the index.
    if job.compare and (known.started if known else not calls):
        outcome.index_afterwards = skillctl.installed("index", "--built-ins")

    tokenizers = TOKENIZERS if job.record else [outcome.cost.get("tokenizer")]
    outcome.tokens = {
        name: skillctl.tokens(outcome.sent, name) for name in tokenizers if name
    }
    return outcome


def install(agent: str, machine: Machine, setup: Setup) -> list[str]:
    """Runs the agent's own commands. One that it refuses is part of the set-up too."""
    driver = DRIVERS[agent]
    refusals = []
    for arguments in setup.commands:
        command = [*driver.program(), *map(expand, arguments)]
        done = machine.run(command, driver.environment(machine))
        if done.returncode != 0:
            said = " ".join((done.stdout + done.stderr).split())[-400:]
            refusals.append(f"{' '.join(arguments)}: {said}")
    return refusals


def ask_agent(
    agent: str, machine: Machine, calls: list[dict[str, str]], outcome: Outcome
) -> None:
    driver = DRIVERS[agent]
    request, outcome.loads = driver.ask(machine, calls)
    outcome.sent, entries = driver.find_index(request)
    own = []
    for entry in driver.split(entries):
        if driver.is_built_in(entry, outcome.sent):
            outcome.built_ins[entry.name] = entry.text
        else:
            own.append(entry)
    outcome.entries = driver.join(own)
    outcome.rivals = driver.rivals(machine)


if __name__ == "__main__":
    order = json.load(sys.stdin)
    try:
        json.dump(
            asdict(work(Job(**order["job"]), Setup(**order["setup"]))), sys.stdout
        )
    except CannotRun as error:
        sys.exit(str(error))
