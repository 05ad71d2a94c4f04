"""A server built with the official SDK. Arguments: stdio, events or json."""

import socket
import sys

import uvicorn
from mcp.extensions.skills.catalog import SkillDefinition
from mcp.extensions.skills.server import Skills
from mcp.server.mcpserver import MCPServer

STOCK = SkillDefinition(
    name="stock-count",
    description="Counts the shelves. Use when asked what is in stock.",
    instructions="Follow [the guide](references/guide.md).",
    files={"references/guide.md": "Start at the door.\n", "assets/图.bin": b"\0\xff"},
)
server = MCPServer("Corner Shop", extensions=[Skills(STOCK)], log_level="ERROR")


@server.tool()
def find_item(name: str) -> str:
    """Finds an item by its name."""
    return name


@server.prompt()
def write_order(item: str) -> str:
    """Drafts an order: use when stock runs low."""
    return f"Order more of {item}."


if sys.argv[1] == "stdio":
    server.run()
else:
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/mcp", flush=True)
    app = server.streamable_http_app(json_response=sys.argv[1] == "json")
    uvicorn.Server(uvicorn.Config(app, log_level="error")).run([listener])
