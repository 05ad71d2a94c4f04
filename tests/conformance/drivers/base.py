"""What the suite needs to know of an agent."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass

from ..machine import Machine
from ..stand_in import Json, strings

Call = dict[str, str]


@dataclass
class Entry:
    name: str
    text: str


class Driver(ABC):
    name: str
    # Finds all that is sent of the index. Its group `entries` is the part inside the wrapper.
    index: re.Pattern[str]
    # False where the same files can give another order on another run or disk.
    ordered = True

    @abstractmethod
    def program(self) -> list[str]:
        """The start of a command line."""

    @abstractmethod
    def environment(self, machine: Machine) -> dict[str, str]:
        """What sends the agent to the stand-in, without changing what it loads."""

    @abstractmethod
    def ask(self, machine: Machine, calls: list[Call]) -> tuple[Json, list[str | None]]:
        """The first request, and each call's load, or None if the agent refused it."""

    @abstractmethod
    def split(self, entries: str) -> list[Entry]:
        """Takes entries apart, whether the agent or skillctl wrote them."""

    @abstractmethod
    def is_built_in(self, entry: Entry, sent: str) -> bool: ...

    def join(self, entries: list[Entry]) -> str:
        return "\n".join(entry.text for entry in entries)

    def find_index(self, request: Json) -> tuple[str, str]:
        """All that was sent of the index, and its entries."""
        for text in strings(request):
            if found := self.index.search(text):
                return found[0], found["entries"]
        return "", ""

    def rivals(self, machine: Machine) -> dict[str, list[str]]:
        """For each name that went to one of several files by chance, those files."""
        return {}

    def steady(self, load: str) -> str:
        """A load, with whatever changes from run to run put in one order."""
        return load


def split_lines(entries: str) -> list[Entry]:
    """Entries that start with `- name`, followed by `: `, ` (` or nothing."""
    texts = re.split(r"\n(?=- )", entries) if entries else []
    return [Entry(re.split(r": | \(|\n", text[2:])[0], text) for text in texts]


def split_elements(entries: str) -> list[Entry]:
    """Entries that are `<skill>` elements."""
    texts = re.split(r"(?<=</skill>)\n(?= *<skill>\n)", entries) if entries else []
    names = [re.search(r"<name>(.*?)</name>", text, re.DOTALL) for text in texts]
    return [Entry(name[1] if name else "", text) for name, text in zip(names, texts)]


def after_last_answer(request: Json) -> list[Json]:
    """The messages that the agent added since the model last spoke."""
    messages: list[Json] = request["messages"]
    roles = [message["role"] for message in reversed(messages)]
    return messages[len(messages) - roles.index("assistant") :]


def starting_with(prefix: str, value: object) -> str | None:
    return next((text for text in strings(value) if text.startswith(prefix)), None)


def sort_lines(text: str, prefix: str) -> str:
    """Sorts the lines that start with the prefix among themselves."""
    lines = text.split("\n")
    listed = iter(sorted(line for line in lines if line.startswith(prefix)))
    return "\n".join(
        next(listed) if line.startswith(prefix) else line for line in lines
    )
