"""Makes a set-up smaller for as long as it shows the same kind of difference."""

import json
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from .setups import Setup

T = TypeVar("T")


class Shrinker:
    def __init__(self, setup: Setup, differs: Callable[[Setup], bool], seconds: float):
        self.best = setup
        self.differs = differs
        self.deadline = time.monotonic() + seconds

    def shrink(self) -> Setup:
        # Commands go first, since each costs a start of the agent in every later try.
        self._cut(self.best.commands, lambda kept: replace(self.best, commands=kept))
        self._cut(self.best.calls, lambda kept: replace(self.best, calls=kept))
        whole = self.best
        self._cut(
            sorted([*whole.files, *whole.base64, *whole.links]), partial(_only, whole)
        )
        self._cut(
            list(whole.env.items()), lambda kept: replace(self.best, env=dict(kept))
        )
        self._cut(
            whole.repositories, lambda kept: replace(self.best, repositories=kept)
        )
        if self.best.cwd != "project":
            self._accept(replace(self.best, cwd="project"))
        for name in list(self.best.files):
            self._shrink_file(name)
        return self.best

    def _shrink_file(self, name: str) -> None:
        def holding(text: str) -> Setup:
            return replace(self.best, files={**self.best.files, name: text})

        text = self.best.files[name]
        if name.endswith(".json") and (fields := _json_fields(text)):
            self._cut(fields, lambda kept: holding(json.dumps(dict(kept))))
        elif name.endswith(".toml"):
            self._cut(text.split("\n\n"), lambda kept: holding("\n\n".join(kept)))
        elif name.endswith(".md"):
            # Without these lines a skill breaks, and shows another fault than the one found.
            lines = list(enumerate(text.splitlines(keepends=True)))
            needed = [
                x for x in lines if x[1].startswith(("---", "name:", "description:"))
            ]
            self._cut(
                [line for line in lines if line not in needed],
                lambda kept: holding(
                    "".join(line for _, line in sorted(needed + kept))
                ),
            )

    def _cut(self, items: list[T], build: Callable[[list[T]], Setup]) -> None:
        """Tries without all items, then without each half, each quarter and so on."""
        size = len(items)
        while size > 0 and time.monotonic() < self.deadline:
            start = 0
            while start < len(items):
                kept = items[:start] + items[start + size :]
                if self._accept(build(kept)):
                    items = kept
                else:
                    start += size
            size = min((size + 1) // 2, len(items)) if size > 1 else 0

    def _accept(self, candidate: Setup) -> bool:
        if time.monotonic() > self.deadline or not self.differs(candidate):
            return False
        self.best = candidate
        return True


def _only(setup: Setup, names: list[str]) -> Setup:
    def among(mapping: dict[str, str]) -> dict[str, str]:
        return {name: value for name, value in mapping.items() if name in kept}

    kept = set(names)
    return replace(
        setup,
        files=among(setup.files),
        base64=among(setup.base64),
        links=among(setup.links),
    )


def _json_fields(text: str) -> list[tuple[str, object]]:
    try:
        content = json.loads(text)
    except ValueError:
        return []
    return list(content.items()) if isinstance(content, dict) else []
