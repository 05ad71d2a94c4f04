"""The command line."""

import argparse
import json
import os
import sys
from dataclasses import replace
from pathlib import Path

from . import facts, packages, repositories, setups, stored, switches, trial
from .checking import Effort, check_all, record_all
from .drivers import DRIVERS
from .errors import CannotRun
from .generators import generate
from .setups import Setup
from .trial import Job

Options = argparse.Namespace
QUICK_SEED = 1
QUICK_COUNT = 10


def job_for(agent: str, options: Options) -> Job:
    program = options.skillctl.resolve()
    if not os.access(program, os.X_OK):
        raise CannotRun(f"there is no {program}; build it, or give --skillctl")
    trial.prepare(agent)
    return Job(agent, str(program), entries_only=options.entries_only)


def remembering(job: Job, options: Options) -> Job:
    return replace(job, recall=not options.fresh, remember=True)


def agents(options: Options) -> list[str]:
    return list(options.agent or DRIVERS)


def one_agent(options: Options) -> str:
    """The agent that is named, or else the one whose folder the set-up is in."""
    names = options.agent or [options.setup.resolve().parent.name]
    if len(names) != 1 or names[0] not in DRIVERS:
        raise CannotRun("name one agent with --agent")
    return str(names[0])


def install(options: Options) -> bool:
    for agent in agents(options):
        trial.prepare(agent)
        print(agent, packages.version(agent), packages.folder(agent))
    return True


def cases(options: Options) -> bool:
    results = []
    for agent in agents(options):
        kept = {
            path.stem: stored.read(path) for path in stored.paths(agent, options.names)
        }
        if not kept:
            continue
        job = replace(job_for(agent, options), compare=not options.records_only)
        laid = {name: Setup(**case["setup"]) for name, case in kept.items()}
        if options.record:
            for name, case in kept.items():
                kept[name] = stored.read(
                    stored.keep(job, name, case["about"], laid[name])
                )
        results.append(check_all(job, laid, Effort(options.jobs), kept))
    if not results:
        raise CannotRun("there is no such case")
    return all(results)


def generated(options: Options) -> bool:
    seconds = 0 if options.no_shrink else options.shrink_seconds
    effort = Effort(options.jobs, seconds, options.shrink_most)
    numbers = range(options.first, options.first + options.count)
    results = []
    for agent in agents(options):
        made = {
            f"{options.seed}-{n}": generate(agent, options.seed, n) for n in numbers
        }
        if options.record_only:
            job = Job(agent, "", compare=False, entries_only=options.entries_only)
            record_all(remembering(job, options), list(made.values()), options.jobs)
        else:
            job = remembering(job_for(agent, options), options)
            results.append(check_all(job, made, effort))
    return all(results)


def quick(options: Options) -> bool:
    results = []
    for agent in agents(options):
        made = {
            f"{QUICK_SEED}-{n}": generate(agent, QUICK_SEED, n)
            for n in range(QUICK_COUNT)
        }
        results.append(check_all(job_for(agent, options), made, Effort(options.jobs)))
    return all(results)


def repository(options: Options) -> bool:
    job = job_for("claude-code", options)
    results = [repositories.check(job, path, options.most) for path in options.paths]
    return all(results)


def check_switches(options: Options) -> bool:
    chosen = [one for one in switches.TRIALS if one.agent in agents(options)]
    results = [switches.check(job_for(one.agent, options), one) for one in chosen]
    return all(results)


def check(options: Options) -> bool:
    seconds = 0 if options.no_shrink else options.shrink_seconds
    named = {f"{options.setup.stem}-checked": setups.read(options.setup)}
    job = remembering(job_for(one_agent(options), options), options)
    return check_all(job, named, Effort(1, seconds, 1))


def show(options: Options) -> bool:
    agent = one_agent(options)
    trial.prepare(agent)
    setup = setups.read(options.setup)
    outcome = trial.run(Job(agent, "", compare=False), setup)
    for refusal in outcome.refusals:
        print(f"refused: {refusal}")
    print(outcome.sent if options.whole else outcome.entries)
    print(f"built in: {', '.join(outcome.built_ins) or 'none'}")
    for call, load in zip(setup.calls, outcome.loads):
        print(f"call {call['skill']} {call.get('arguments', '')}\n{load or 'refused'}")
    return True


def keep(options: Options) -> bool:
    job = job_for(one_agent(options), options)
    print(stored.keep(job, options.name, options.about, setups.read(options.setup)))
    return True


def print_facts(options: Options) -> bool:
    setup = setups.read(options.setup) if options.setup else facts.one_skill()
    jobs = [
        replace(job_for(agent, options), compare=False) for agent in agents(options)
    ]
    print(json.dumps([facts.facts(job, setup) for job in jobs], indent=1))
    return True


def parser() -> argparse.ArgumentParser:
    common = argparse.ArgumentParser(add_help=False)
    add = common.add_argument
    add(
        "--agent",
        action="append",
        choices=DRIVERS,
        help="may be repeated (default: all)",
    )
    add("--skillctl", type=Path, default=packages.REPOSITORY / "build/bin/skillctl")
    add("--entries-only", action="store_true", help="compare neither tokens nor loads")
    add("--jobs", type=int, default=2, help="set-ups to run at once")
    shrinking = argparse.ArgumentParser(add_help=False)
    add = shrinking.add_argument
    add("--fresh", action="store_true", help="use no remembered answer of the agent")
    add("--no-shrink", action="store_true")
    add("--shrink-seconds", type=float, default=45, help="for each difference")

    top = argparse.ArgumentParser(
        prog="scripts/conformance",
        description="Hold skillctl against the real agents.",
        epilog=f"{packages.STORE_VARIABLE} moves the agents from build/agents. "
        "Exit codes: 0 all agree, 1 a difference, 2 could not run.",
    )
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, action: object, purpose: str, *more: argparse.ArgumentParser
    ) -> argparse.ArgumentParser:
        made = commands.add_parser(name, help=purpose, parents=[common, *more])
        made.set_defaults(action=action)
        return made

    command("install", install, "install the pinned agents")
    command("quick", quick, "run a small seeded share, as CI does")
    add = command("cases", cases, "run the stored cases").add_argument
    add("names", nargs="*", metavar="NAME")
    add("--record", action="store_true", help="record them anew first")
    add("--records-only", action="store_true", help="check the records, not skillctl")
    add = command(
        "generated", generated, "run generated set-ups", shrinking
    ).add_argument
    add("--seed", type=int, default=0)
    add("--count", type=int, default=50)
    add("--first", type=int, default=0, help="the number of the first set-up")
    add("--record-only", action="store_true", help="only remember the agent's answers")
    add("--shrink-most", type=int, default=5, help="how many differences to shrink")
    add = command(
        "repository", repository, "install real plugins in Claude Code"
    ).add_argument
    add("paths", nargs="+", type=Path, metavar="PATH")
    add("--most", type=int, default=100, help="plugins to install from each")
    command("switches", check_switches, "show that the agents obey what `fit` writes")
    add = command("check", check, "compare on one set-up", shrinking).add_argument
    add("setup", type=Path)
    add = command("show", show, "print what the real agent sends").add_argument
    add("setup", type=Path)
    add("--whole", action="store_true", help="with its wrapper and built-in skills")
    add = command("keep", keep, "store a set-up as a case").add_argument
    add("setup", type=Path)
    add("name")
    add("--about", required=True, help="what the case shows, in a sentence")
    add = command(
        "facts", print_facts, "measure wrappers and built-in skills"
    ).add_argument
    add(
        "setup",
        type=Path,
        nargs="?",
        help="one that changes them, such as by its model",
    )
    return top


def main() -> int:
    options = parser().parse_args()
    try:
        return 0 if options.action(options) else 1
    except CannotRun as error:
        print(f"conformance: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
