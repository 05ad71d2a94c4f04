"""Set-ups that have the real Claude Code install a real plugin repository."""

import json
from pathlib import Path

from . import report, trial
from .compare import differences
from .drivers import DRIVERS
from .errors import CannotRun
from .setups import Setup
from .stand_in import Json
from .trial import Job


def check(job: Job, repository: Path, most: int) -> bool:
    setup = installing(repository, most)
    outcome = trial.run(job, setup)
    for refusal in outcome.refusals:
        print(f"refused: {refusal}")
    plugins = len(setup.commands) - 1 - len(outcome.refusals)
    if plugins <= 0:
        raise CannotRun(f"Claude Code installed nothing from {repository}")
    entries = len(DRIVERS[job.agent].split(outcome.entries))
    title = f"{repository}: {plugins} plugins, {entries} entries"
    for tokens in outcome.tokens.values():
        title += f", {tokens} tokens sent, ours {outcome.cost.get('sent')}"
    if found := differences(job, setup, outcome):
        report.print_differences(title, found)
    else:
        print(f"agrees {title}", flush=True)
    return not found


def installing(repository: Path, most: int) -> Setup:
    """Installs the plugins that the repository itself holds, up to `most` of them."""
    setup = Setup(repositories=["project"])
    listing = repository / ".claude-plugin/marketplace.json"
    if listing.exists():
        market = _read(listing)
        setup.copies["market"] = str(repository.resolve())
    else:
        # A lone plugin can only be installed from a marketplace.
        name = _read(repository / ".claude-plugin/plugin.json")["name"]
        plugin = {"name": name, "source": "./plugin"}
        market = {"name": "local", "owner": {"name": "Local"}, "plugins": [plugin]}
        setup.copies["market/plugin"] = str(repository.resolve())
    # Claude Code keeps some names for marketplaces that come from its makers' servers.
    market["name"] = "local"
    setup.files["market/.claude-plugin/marketplace.json"] = json.dumps(market)
    # Any other source is an address, which a sealed agent cannot reach.
    names = [p["name"] for p in market["plugins"] if isinstance(p.get("source"), str)]
    if not names:
        raise CannotRun(f"{repository} holds none of the plugins that it lists")
    setup.commands.append(["plugin", "marketplace", "add", "{ROOT}/market"])
    setup.commands += [["plugin", "install", f"{name}@local"] for name in names[:most]]
    return setup


def _read(path: Path) -> Json:
    try:
        content: Json = json.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise CannotRun(f"no plugin or marketplace: {error}") from error
    return content
