"""Prints set-ups and differences for a person to read."""

import shlex
import textwrap

from .compare import Difference, readable
from .setups import Setup

MOST_FILES = 12
MOST_LINES = 14


def print_differences(title: str, found: list[Difference]) -> None:
    print(f"DIFFERS {title}")
    for difference in found:
        print(
            textwrap.indent(f"{difference.kind}: {difference.detail}", "    "),
            flush=True,
        )


def print_setup(setup: Setup) -> None:
    lines = [f"in {setup.cwd}"]
    lines += [f"repository {name}" for name in setup.repositories]
    lines += [f"published {name}" for name in setup.published]
    lines += [f"{name}={value}" for name, value in setup.env.items()]
    lines += [f"link {name} -> {target}" for name, target in setup.links.items()]
    lines += [f"bytes {name}" for name in setup.base64]
    for name, text in list(setup.files.items())[:MOST_FILES]:
        lines.append(f"file {name}")
        content = text.removesuffix("\n").split("\n")
        lines += [f"  | {readable(line)}" for line in content[:MOST_LINES]]
    if len(setup.files) > MOST_FILES:
        lines.append(f"… {len(setup.files) - MOST_FILES} more files")
    lines += [f"run {shlex.join(command)}" for command in setup.commands]
    lines += [
        f"call {call['skill']} {call.get('arguments', '')}" for call in setup.calls
    ]
    print(textwrap.indent("\n".join(lines), "      "), flush=True)
