"""A loopback server that plays the model, and keeps what it was sent."""

import json
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]


@dataclass
class ToolCall:
    name: str
    input: Json


def strings(value: object) -> Iterator[str]:
    """Every text in a request, wherever its protocol puts it."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from strings(list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from strings(item)


def _messages(call: ToolCall | None, turn: int) -> list[Json]:
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": f"msg_{turn}", "type": "message", "role": "assistant"}
    block: Json = {"type": "text", "text": ""}
    delta: Json = {"type": "text_delta", "text": "Done."}
    if call:
        block = {"type": "tool_use", "id": f"t{turn}", "name": call.name, "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(call.input)}
    stop = {"stop_reason": "tool_use" if call else "end_turn"}
    return [
        {
            "type": "message_start",
            "message": {**message, "model": "stand-in", "content": [], "usage": usage},
        },
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": stop, "usage": usage},
        {"type": "message_stop"},
    ]


def _responses(turn: int) -> list[Json]:
    content = [{"type": "output_text", "text": "Done."}]
    item = {"type": "message", "role": "assistant", "content": content}
    return [
        {"type": "response.created", "response": {"id": f"r{turn}"}},
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": f"r{turn}"}},
    ]


def _chat(call: ToolCall | None, turn: int) -> list[Json]:
    delta: Json = {"role": "assistant", "content": "Done."}
    if call:
        function = {"name": call.name, "arguments": json.dumps(call.input)}
        use = {"index": 0, "id": f"t{turn}", "type": "function", "function": function}
        delta = {"role": "assistant", "tool_calls": [use]}
    head = {"id": f"c{turn}", "object": "chat.completion.chunk", "model": "stand-in"}
    end = {"index": 0, "delta": {}, "finish_reason": "tool_calls" if call else "stop"}
    usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
    return [
        {**head, "choices": [{"index": 0, "delta": delta, "finish_reason": None}]},
        {**head, "choices": [end], "usage": usage},
    ]


def _gemini(call: ToolCall | None) -> list[Json]:
    part: Json = {"text": "Done."}
    if call:
        part = {"functionCall": {"name": call.name, "args": call.input}}
    content = {"role": "model", "parts": [part]}
    return [{"candidates": [{"content": content, "finishReason": "STOP"}]}]


class StandIn(ThreadingHTTPServer):
    """Answers each turn with the next call of its script, and then with one word."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.turns: list[Json] = []
        self.script: list[ToolCall] = []
        self.finished = threading.Event()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def begin(self, script: list[ToolCall]) -> None:
        self.turns = []
        self.script = list(script)
        self.finished.clear()

    def handle_error(self, request: object, client_address: object) -> None:
        """Agents are stopped once they have sent enough, which breaks connections."""

    def events(self, path: str, request: Json) -> list[Json] | None:
        route = path.partition("?")[0]
        if not route.endswith(
            ("/messages", "/responses", "/completions", ":streamGenerateContent")
        ):
            return None
        call = None
        # Side requests, such as for a title, offer no tools.
        if request.get("tools") or route.endswith("/responses"):
            self.turns.append(request)
            if self.script:
                call = self.script.pop(0)
            else:
                self.finished.set()
        if route.endswith("/messages"):
            return _messages(call, len(self.turns))
        if route.endswith("/responses"):
            return _responses(len(self.turns))
        if route.endswith("/completions"):
            return _chat(call, len(self.turns))
        return _gemini(call)


class _Handler(BaseHTTPRequestHandler):
    server: StandIn

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        events = self.server.events(self.path, json.loads(body or "{}"))
        if events is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for event in events:
            label = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{label}data: {json.dumps(event)}\n\n".encode())

    def do_GET(self) -> None:
        self.send_error(404)

    def log_message(self, format: str, *args: object) -> None:
        pass
