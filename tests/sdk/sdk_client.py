"""Prints what the official SDK gets from skillctl serve, before and after an edit.

Arguments: skillctl, a library that holds the skill "notes", and auto or legacy.
"""

import asyncio
import json
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.types import TextContent, ToolListChangedNotification

skillctl, library, mode = sys.argv[1:]


def edit() -> None:
    main = Path(library, "notes", "SKILL.md")
    main.write_text(main.read_text().replace("Before", "After"))


async def observe() -> dict[str, object]:
    changed = asyncio.Event()

    async def on_message(message: object) -> None:
        if isinstance(message, ToolListChangedNotification):
            changed.set()

    server = StdioServerParameters(command=skillctl, args=["serve", library])
    async with Client(
        stdio_client(server), mode=mode, message_handler=on_message
    ) as client:
        loaded = (
            await client.call_tool("load_skill", {"skill_name": "notes"})
        ).content[0]
        unknown = await client.call_tool("load_skill", {"skill_name": "none"})
        seen: dict[str, object] = {
            "version": client.protocol_version,
            "loaded": loaded.text if isinstance(loaded, TextContent) else None,
            "refuses": unknown.is_error,
            "resources": [r.uri for r in (await client.list_resources()).resources],
            "prompts": [p.name for p in (await client.list_prompts()).prompts],
        }
        if mode == "legacy":
            edit()
            await changed.wait()
        else:
            async with client.listen(tools_list_changed=True) as changes:
                edit()
                await anext(aiter(changes))
        seen["index"] = (await client.list_tools()).tools[0].description
        return seen


print(json.dumps(asyncio.run(asyncio.wait_for(observe(), 60))))
