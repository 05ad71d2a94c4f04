"""The parts that every agent's generator is made of."""

import base64
import json
import posixpath
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from ..setups import Setup
from ..stand_in import Json
from . import texts

T = TypeVar("T")


class Builder:
    def __init__(self, seed: str) -> None:
        self.random = Random(seed)
        self.setup = Setup()
        self.project = "project"
        # Names given so far, for clashes and for settings that name a skill.
        self.names: list[str] = []
        self.skill_files: list[str] = []
        # Names that are not in use yet, but that the agent has a meaning for.
        self.reserved: Sequence[str] = ()
        self._settings: dict[str, Json] = {}

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, choices: Sequence[T]) -> T:
        return self.random.choice(choices)

    def some(self, choices: Sequence[T], most: int = 2) -> list[T]:
        return self.random.sample(
            choices, min(self.random.randint(1, most), len(choices))
        )

    def fresh_name(self) -> str:
        while (name := "-".join(self.random.sample(texts.WORDS, 2))) in self.names:
            pass
        return name

    def name(self) -> str:
        """A new name, or now and then one that clashes or sorts oddly."""
        roll, name = self.random.random(), self.fresh_name()
        if roll < 0.13 and self.names:
            name = self.pick(self.names)
        elif roll < 0.18 and self.reserved:
            name = self.pick(self.reserved)
        elif roll > 0.92:
            odd = [
                name.title(),
                name.replace("-", "_"),
                name.replace("-", " "),
                f"é{name}",
            ]
            name = self.pick(
                [*odd, f"10-{name}", f"9-{name}", f"_{name}", f"{name}.v2"]
            )
        self.names.append(name)
        return name

    def place(self) -> list[str]:
        """Chooses the working folder and the repository. Returns that folder and those above."""
        projects = ["project"] * 8 + ["home/work/project", "outer/project"]
        project = self.pick(projects)
        self.setup.cwd = project + self.pick(["", "", "", "/src", "/packages/web"])
        if self.chance(0.8):
            self.setup.repositories.append(project)
        if self.setup.cwd != project and self.chance(0.1):
            self.setup.repositories.append(self.setup.cwd)
        self.project = project
        parts = self.setup.cwd.split("/")
        upward = ["/".join(parts[:end]) for end in range(len(parts), 0, -1)]
        return [folder for folder in upward if folder != "home"]

    def home(self, variable: str, usual: str) -> str:
        """The agent's home folder, which the variable moves now and then."""
        if not self.chance(0.2):
            return usual
        moved = self.pick(["moved", "home/.config/moved"])
        self.setup.env[variable] = "{ROOT}/" + moved
        self.setup.files[f"{moved}/.keep"] = ""
        return moved

    def write(self, path: str, content: str | bytes) -> bool:
        """Adds a file, unless that place is taken."""
        if not self._is_free(path):
            return False
        data = content.encode() if isinstance(content, str) else content
        try:
            self.setup.files[path] = data.decode()
        except UnicodeDecodeError:
            self.setup.base64[path] = base64.b64encode(data).decode()
        return True

    def link(self, path: str, target: str) -> None:
        if self._is_free(path):
            # `etc` is itself a link, which a relative target would not survive.
            relative = self.chance(0.6) and not path.startswith("etc/")
            near = posixpath.relpath(f"/{target}", f"/{posixpath.dirname(path)}")
            self.setup.links[path] = near if relative else "{ROOT}/" + target

    def _is_free(self, path: str) -> bool:
        return not any(
            f"{path}/".startswith(f"{other}/") or other.startswith(f"{path}/")
            for other in (*self.setup.files, *self.setup.base64, *self.setup.links)
        )

    def settings(self, path: str) -> Json:
        """The content of a JSON file, to add to."""
        return self._settings.setdefault(path, {})

    def text(self, name: str) -> bytes:
        known = [*self.names, *self.reserved]
        other = self.pick(known) if known and self.chance(0.4) else self.fresh_name()
        return texts.varied(self.random, name, other)

    def skill(self, folder: str, name: str = "") -> None:
        name = name or posixpath.basename(folder)
        if self.write(f"{folder}/SKILL.md", self.text(name)):
            self.skill_files.append(f"{folder}/SKILL.md")

    def skills(self, folder: str, probability: float = 1, most: int = 4) -> None:
        """Fills a skills folder: mostly NAME/SKILL.md, and some of every other layout."""
        if not self.chance(probability):
            return
        if self.chance(0.05):
            store = f"store/{self.fresh_name()}"
            self.link(folder, store)
            folder = store
        for _ in range(self.random.randint(1, most)):
            if self.chance(0.72):
                self.skill(f"{folder}/{self.name()}")
            elif self.chance(0.4):
                self._linked_skill(folder, self.name())
            else:
                self._misplaced_skill(folder, self.name())

    def _linked_skill(self, folder: str, name: str) -> None:
        store, roll = f"store/{name}", self.random.random()
        if roll < 0.4:
            self.skill(store)
            self.link(f"{folder}/{name}", store)
        elif roll < 0.6:
            self.skill(store)
            self.link(f"{folder}/{name}/SKILL.md", f"{store}/SKILL.md")
        elif roll < 0.9 and self.skill_files:
            # One skill in two places, under its own name or another.
            target = posixpath.dirname(self.pick(self.skill_files))
            label = self.pick([posixpath.basename(target), name])
            if not f"{folder}/".startswith(f"{target}/"):
                self.link(f"{folder}/{label}", target)
        else:
            self.link(f"{folder}/{name}", "store/gone")

    def _misplaced_skill(self, folder: str, name: str) -> None:
        roll = self.random.random()
        if roll < 0.55:
            deep = "a/b/c/d/e/f/g"[: self.pick([3, 9, 11, 13])]
            group = self.pick(
                ["group", "group", deep, "node_modules", ".hidden", "dist"]
            )
            self.skill(f"{folder}/{group}/{name}")
        elif roll < 0.7:
            self.skill(f"{folder}/{name}")
            self.skill(f"{folder}/{name}/{self.pick(['', 'examples/'])}{self.name()}")
        elif roll < 0.78:
            self.skill(f"{folder}/.{name}", name)
        elif roll < 0.86:
            self.skill(f"{folder}/{name}")
            self.write(f"{folder}/.gitignore", f"{name}/\n")
        else:
            file = self.pick([f"{name}.md", f"{name}/skill.md", "SKILL.md"])
            self.write(f"{folder}/{file}", self.text(name))

    def crowd(self, folder: str, count: int, words: int, stem: str = "") -> None:
        """Many plain skills, to fill a budget."""
        for number in range(count):
            name = f"{self.pick(texts.WORDS)}-{stem}{number}"
            text = texts.plain(
                self.random, name, self.random.randint(words // 4, words)
            )
            if self.chance(0.05):
                text = text.replace(".\n", " 处理表格和文档。\n", 1)
            self.write(f"{folder}/{name}/SKILL.md", text)

    def call(self, folder: str, arguments: bool = False, prefix: str = "") -> None:
        """Adds a sound skill with a name of its own, and a call of it."""
        name = f"call-{self.fresh_name()}"
        fields = self.pick(
            ["", "", 'argument-hint: "[file]"\n', "arguments: target mode\n"]
        )
        if not self.write(
            f"{folder}/{name}/SKILL.md", texts.plain(self.random, name, 0, fields)
        ):
            return
        for file in ("references/notes.md", "scripts/run.sh", "LICENSE", ".hidden"):
            if self.chance(0.3):
                self.write(f"{folder}/{name}/{file}", "More.\n")
        given = self.pick(texts.ARGUMENTS) if arguments else ""
        self.setup.calls.append({"skill": prefix + name, "arguments": given})

    def run(self, *arguments: str) -> None:
        self.setup.commands.append(list(arguments))

    def finish(self) -> Setup:
        for path, content in self._settings.items():
            if content:
                self.write(path, json.dumps(content, indent=1))
        return self.setup
