"""Notes exactly what a program did to a laid set-up, and does the same again."""

import hashlib
import os
import re
import shutil
import stat
from collections.abc import Iterator
from pathlib import Path

from . import answers
from .seal import ROOT

# For each path: `folder`, `link:TARGET`, `file:DIGEST`, `program:DIGEST` or `gone`.
State = dict[str, str]

# Scratch space, the machine's own part of /etc, and databases, which are large and
# never the same twice.
LEFT_OUT = re.compile(
    rf"^{ROOT}/tmp$|^/etc/(alternatives|ssl|pki|ld\.so\.cache)$|\.(sqlite|db)(-wal|-shm)?$"
)


def snapshot() -> State:
    entries = [*_walk(str(ROOT)), *_walk("/etc")]
    # A folder in memory lists its files by age, so they are made again in that order.
    entries.sort(key=lambda entry: entry.inode())
    return {entry.path: what for entry in entries if (what := _describe(entry))}


def since(before: State) -> State:
    """What has changed. The content of new files is stored with the answers."""
    now = snapshot()
    changed = {name: what for name, what in now.items() if before.get(name) != what}
    for name, what in changed.items():
        kind, _, digest = what.partition(":")
        if kind in ("file", "program") and not answers.content(digest).exists():
            answers.write_atomically(answers.content(digest), Path(name).read_bytes())
    return {name: "gone" for name in before if name not in now} | changed


def repeat(changed: State) -> None:
    for name, what in changed.items():
        kind, _, detail = what.partition(":")
        path = Path(name)
        if path.is_symlink() or (kind in ("gone", "folder", "link") and path.is_file()):
            path.unlink()
        elif kind != "folder" and path.is_dir():
            shutil.rmtree(path)
        if kind == "gone":
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        if kind == "folder":
            path.mkdir(exist_ok=True)
        elif kind == "link":
            path.symlink_to(detail)
        else:
            path.write_bytes(answers.content(detail).read_bytes())
            path.chmod(0o755 if kind == "program" else 0o644)


def _walk(folder: str) -> Iterator[os.DirEntry[str]]:
    for entry in list(os.scandir(folder)):
        if not LEFT_OUT.search(entry.path):
            yield entry
            if entry.is_dir(follow_symlinks=False):
                yield from _walk(entry.path)


def _describe(entry: os.DirEntry[str]) -> str | None:
    mode = entry.stat(follow_symlinks=False).st_mode
    if stat.S_ISLNK(mode):
        return f"link:{os.readlink(entry)}"
    if stat.S_ISDIR(mode):
        return "folder"
    if not stat.S_ISREG(mode):
        return None
    digest = hashlib.sha256(Path(entry).read_bytes()).hexdigest()
    return f"{'program' if mode & stat.S_IXUSR else 'file'}:{digest}"
