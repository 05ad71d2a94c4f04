"""The figures that skillctl must hold of an agent's wrapper and built-in skills."""

import json
import subprocess

from . import packages, trial
from .drivers import DRIVERS
from .errors import CannotRun
from .ours import TOKENIZERS
from .setups import Setup
from .stand_in import Json
from .trial import Job


def one_skill() -> Setup:
    """Without any skill, some agents send no wrapper."""
    text = "---\nname: sample\ndescription: A sample.\n---\nBody.\n"
    folders = (".claude", ".agents")
    return Setup(
        files={f"project/{name}/skills/sample/SKILL.md": text for name in folders}
    )


def facts(job: Job, setup: Setup) -> Json:
    driver = DRIVERS[job.agent]
    outcome = trial.run(job, setup)
    found = driver.index.search(outcome.sent)
    if not found:
        raise CannotRun(f"{job.agent} sent no index")
    before, after = (
        outcome.sent[: found.start("entries")],
        outcome.sent[found.end("entries") :],
    )
    # Codex lists its skills folders in the wrapper, and skillctl can count those itself.
    lines = before.splitlines(keepends=True)
    folders = [line for line in lines if line.startswith("- `r")]
    wrapper = "".join(line for line in lines if line not in folders) + after
    return {
        "agent": job.agent,
        "version": packages.version(job.agent),
        "order": [entry.name for entry in driver.split(found["entries"])],
        "wrapper": _sizes(job, wrapper),
        "folder_lines": [{"text": line, **_sizes(job, line)} for line in folders],
        "built_ins": [
            {"name": name, **_sizes(job, text)}
            for name, text in outcome.built_ins.items()
        ],
        "all_built_ins": _sizes(job, "\n".join(outcome.built_ins.values())),
        "sent": _sizes(job, outcome.sent),
    }


def _sizes(job: Job, text: str) -> dict[str, int]:
    sizes = {"characters": len(text), "bytes": len(text.encode())}
    for tokenizer in TOKENIZERS:
        command = [
            job.skillctl,
            "tokens",
            "-",
            "--tokenizer",
            tokenizer,
            "--format",
            "json",
        ]
        done = subprocess.run(
            command, input=text.encode(), capture_output=True, check=True
        )
        sizes[tokenizer] = json.loads(done.stdout)["total"]
    return sizes
