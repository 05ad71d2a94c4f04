"""One driver for each agent."""

from .base import Driver
from .claude_code import ClaudeCode
from .codex import Codex
from .copilot import Copilot
from .gemini import Gemini
from .opencode import OpenCode
from .pi import Pi

DRIVERS: dict[str, Driver] = {
    driver.name: driver
    for driver in (ClaudeCode(), Codex(), Gemini(), Pi(), Copilot(), OpenCode())
}
