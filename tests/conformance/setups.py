"""A set-up: everything on a machine that bears on what one agent loads."""

import base64
import json
import os
import shutil
import subprocess
from dataclasses import asdict, dataclass, field
from pathlib import Path

from .errors import CannotRun
from .seal import ROOT
from .stand_in import Json

PLACEHOLDER = "{ROOT}"


@dataclass
class Setup:
    """Paths are relative to the root, which holds `home/`, `project/` and `etc/`."""

    files: dict[str, str] = field(default_factory=dict)
    base64: dict[str, str] = field(default_factory=dict)
    links: dict[str, str] = field(default_factory=dict)
    # Folders of this machine to copy in, for real repositories. No stored case has any.
    copies: dict[str, str] = field(default_factory=dict)
    repositories: list[str] = field(default_factory=list)
    # Repositories with all their files committed, for an agent to clone a plugin from.
    published: list[str] = field(default_factory=list)
    cwd: str = "project"
    env: dict[str, str] = field(default_factory=dict)
    # Arguments for the agent's own program, run in the working folder.
    commands: list[list[str]] = field(default_factory=list)
    # Each has `skill`, the name that the agent knows, and `arguments`.
    calls: list[dict[str, str]] = field(default_factory=list)

    def to_json(self) -> Json:
        return {key: value for key, value in asdict(self).items() if value}


def read(path: Path) -> Setup:
    """Reads a bare set-up, or the one inside a stored case."""
    try:
        content = json.loads(path.read_text(encoding="utf-8"))
        return Setup(**content.get("setup", content))
    except (OSError, ValueError, TypeError) as error:
        raise CannotRun(f"{path} is no set-up: {error}") from error


def expand(text: str) -> str:
    return text.replace(PLACEHOLDER, str(ROOT))


def contract(text: str) -> str:
    return text.replace(str(ROOT), PLACEHOLDER)


def lay(setup: Setup) -> None:
    """Writes the set-up under ROOT. Only a sealed process has that folder."""
    for name, source in setup.copies.items():
        shutil.copytree(source, _place(name), symlinks=True)
    for name, text in setup.files.items():
        _place(name).write_bytes(expand(text).encode())
    for name, data in setup.base64.items():
        _place(name).write_bytes(base64.b64decode(data))
    for name in setup.repositories + setup.published:
        _place(name).mkdir(exist_ok=True)
        _git(name, "init", "--template=", "--initial-branch=main")
    for name, target in setup.links.items():
        _place(name).symlink_to(expand(target))
    for name in setup.published:
        _git(name, "add", "--all")
        _git(name, "commit", "--allow-empty", "--message=Publish")
    _place(setup.cwd).mkdir(exist_ok=True)


def _git(folder: str, *arguments: str) -> None:
    # A commit's hash names a plugin's folder in the cache, so it must not vary.
    author = {
        "NAME": "Shop",
        "EMAIL": "shop@example.com",
        "DATE": "2000-01-01T00:00:00Z",
    }
    env = {
        f"GIT_{who}_{key}": author[key]
        for who in ("AUTHOR", "COMMITTER")
        for key in author
    }
    subprocess.run(
        ["git", *arguments],
        cwd=ROOT / folder,
        env={**env, "PATH": os.environ["PATH"]},
        capture_output=True,
        check=True,
    )


def _place(name: str) -> Path:
    path = ROOT / name
    # The machine's other folders are mounted too, so a link or `..` could reach them.
    real = path.resolve()
    if not real.is_relative_to(ROOT) and not _is_agents_etc(real):
        raise CannotRun(f"{name} is outside the set-up's root")
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _is_agents_etc(path: Path) -> bool:
    borrowed = ("alternatives", "ssl", "pki")
    parts = path.parts
    return len(parts) > 2 and parts[1] == "etc" and parts[2] not in borrowed
