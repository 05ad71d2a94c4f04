"""What an agent's install commands leave behind, so that a case needs no agent."""

import base64
import os
import re
from pathlib import Path

from .seal import ROOT
from .setups import Setup, contract

Snapshot = dict[str, bytes | str]

# Logs, locks, databases and identifiers bear on nothing that loads.
BEARS_ON_SKILLS = re.compile(
    r"/(plugins|installed-plugins|extensions|skills)/|/(settings(\.local)?\.json|config\.(json|toml)|opencode\.json)$"
)
NOISE = re.compile(
    r"\.lock$|/\.git/|/\.tmp/|/skills/\.system/|/\.in_use/|/\.[a-z_]*sweep$"
)
TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z")


def snapshot() -> Snapshot:
    """The bytes of each file, and the target of each link."""
    found: Snapshot = {}
    for folder, folders, files in os.walk(ROOT):
        for name in folders + files:
            path = Path(folder, name)
            key = str(path.relative_to(ROOT))
            if not BEARS_ON_SKILLS.search(key) or NOISE.search(key):
                continue
            if path.is_symlink():
                found[key] = os.readlink(path)
            elif path.is_file():
                found[key] = path.read_bytes()
    return found


def since(before: Snapshot) -> Setup:
    left = Setup(cwd="")
    for name, content in sorted(snapshot().items()):
        if before.get(name) == content:
            continue
        if isinstance(content, str):
            left.links[name] = contract(content)
            continue
        try:
            text = contract(content.decode())
        except UnicodeDecodeError:
            left.base64[name] = base64.b64encode(content).decode()
            continue
        if not name.endswith(".md"):
            text = TIMESTAMP.sub("2000-01-01T00:00:00.000Z", text)
        left.files[name] = text
    return left
