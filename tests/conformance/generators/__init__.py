"""Seeded set-ups. Each agent's generator mixes everything that bears on its skills."""

from collections.abc import Callable

from ..setups import Setup
from . import claude_code, codex, copilot, gemini, opencode, pi
from .builder import Builder

GENERATORS: dict[str, Callable[[Builder], None]] = {
    "claude-code": claude_code.build,
    "codex": codex.build,
    "gemini": gemini.build,
    "pi": pi.build,
    "copilot": copilot.build,
    "opencode": opencode.build,
}


def generate(agent: str, seed: int, number: int) -> Setup:
    builder = Builder(f"{agent} {seed} {number}")
    GENERATORS[agent](builder)
    return builder.finish()
