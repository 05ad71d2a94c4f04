"""Installs the pinned programs from their makers' npm packages."""

import fcntl
import json
import os
import subprocess
import sys
from pathlib import Path

from .errors import CannotRun

HERE = Path(__file__).resolve().parent
REPOSITORY = HERE.parent.parent
PINS: dict[str, dict[str, str]] = json.loads((HERE / "pins.json").read_text())
STORE_VARIABLE = "SKILL_STUDIO_AGENTS"


def store() -> Path:
    return Path(os.environ.get(STORE_VARIABLE) or REPOSITORY / "build/agents").resolve()


def version(name: str) -> str:
    return PINS[name]["version"]


def folder(name: str) -> Path:
    # With the version in the name, checkouts with different pins can share a store.
    return store() / f"{name}-{version(name)}"


def programs(name: str) -> Path:
    return folder(name) / "node_modules/.bin"


def cache(name: str) -> Path:
    """Where a program may keep its own unpacked or compiled code between runs."""
    return folder(name) / "cache"


def install(name: str) -> None:
    if name != "node":
        install("node")
    target = folder(name)
    if (target / "installed").exists():
        return
    target.mkdir(parents=True, exist_ok=True)
    with (target / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if (target / "installed").exists():
            return
        wanted = f"{PINS[name]['package']}@{version(name)}"
        print(f"Installing {wanted}", file=sys.stderr)
        command = ["npm", "install", "--prefix", str(target), wanted]
        command += ["--no-audit", "--no-fund", "--loglevel=error"]
        path = f"{programs('node')}:{os.environ['PATH']}"
        try:
            subprocess.run(
                command, env={**os.environ, "PATH": path}, stdout=sys.stderr, check=True
            )
        except (OSError, subprocess.CalledProcessError) as error:
            raise CannotRun(f"npm could not install {wanted}: {error}") from error
        (target / "installed").touch()


def built_ins(name: str) -> Path:
    """The entries that the agent sends on an empty machine. They stay with its package."""
    return folder(name) / "built-ins.json"
