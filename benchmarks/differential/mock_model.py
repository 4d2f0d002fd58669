"""A stand-in model on loopback, which records each request and plays a script of replies.

Usage: mock_model.py REQUESTS.jsonl SCRIPT.json COMMAND...

It runs inside a new network namespace, for as long as COMMAND does, and speaks Anthropic Messages, OpenAI Responses,
OpenAI Chat Completions and Gemini generateContent. A script is a list of replies: {"text": TEXT}, or
{"tool": NAME, "input": OBJECT_OR_TEXT}. A reply is spent only on a request that offers tools, unless it has
"always": true. Every other request is answered with "ok".
"""

import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path

ADDRESS = ("127.0.0.1", 8099)
URL = "http://{}:{}".format(*ADDRESS)


def anthropic_messages(reply: dict, request: dict, number: int) -> dict | list:
    message = {"id": f"msg_{number}", "type": "message", "role": "assistant", "model": request.get("model")}
    message |= {"content": [], "stop_reason": None, "usage": {"input_tokens": 1, "output_tokens": 1}}
    if "tool" in reply:
        empty = {"type": "tool_use", "id": f"toolu_{number}", "name": reply["tool"], "input": {}}
        whole, stop = empty | {"input": reply["input"]}, "tool_use"
        delta = {"type": "input_json_delta", "partial_json": json.dumps(reply["input"])}
    else:
        empty = {"type": "text", "text": ""}
        whole, stop = empty | {"text": reply["text"]}, "end_turn"
        delta = {"type": "text_delta", "text": reply["text"]}
    if not request.get("stream"):
        return message | {"content": [whole], "stop_reason": stop}
    return [
        {"type": "message_start", "message": message},
        {"type": "content_block_start", "index": 0, "content_block": empty},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": 1}},
        {"type": "message_stop"},
    ]


def openai_responses(reply: dict, request: dict, number: int) -> list:
    if "tool" not in reply:
        item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": reply["text"]}]}
    elif isinstance(reply["input"], str):
        item = {"type": "custom_tool_call", "name": reply["tool"], "input": reply["input"]}
    else:
        item = {"type": "function_call", "name": reply["tool"], "arguments": json.dumps(reply["input"])}
    if "tool" in reply:
        item["call_id"] = f"call_{number}"
    if "namespace" in reply:
        item["namespace"] = reply["namespace"]
    usage = {"input_tokens": 1, "output_tokens": 1, "total_tokens": 2}
    return [
        {"type": "response.created", "response": {"id": f"resp_{number}"}},
        {"type": "response.output_item.done", "item": item | {"id": f"item_{number}"}},
        {"type": "response.completed", "response": {"id": f"resp_{number}", "usage": usage}},
    ]


def openai_chat(reply: dict, request: dict, number: int) -> dict | list:
    if "tool" in reply:
        function = {"name": reply["tool"], "arguments": json.dumps(reply["input"])}
        call = {"index": 0, "id": f"call_{number}", "type": "function", "function": function}
        message, stop = {"role": "assistant", "tool_calls": [call]}, "tool_calls"
    else:
        message, stop = {"role": "assistant", "content": reply["text"]}, "stop"
    head = {"id": f"chat_{number}", "model": request.get("model")}
    if not request.get("stream"):
        return head | {"choices": [{"index": 0, "message": message, "finish_reason": stop}]}
    return [
        head | {"choices": [{"index": 0, "delta": message}]},
        head | {"choices": [{"index": 0, "delta": {}, "finish_reason": stop}]},
        "[DONE]",
    ]


def gemini_content(reply: dict, request: dict, number: int) -> dict:
    if "tool" in reply:
        part = {"functionCall": {"name": reply["tool"], "args": reply["input"]}}
    else:
        part = {"text": reply["text"]}
    return {
        "candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}],
        "usageMetadata": {"promptTokenCount": 1, "candidatesTokenCount": 1, "totalTokenCount": 2},
    }


def gemini_stream(reply: dict, request: dict, number: int) -> list:
    return [gemini_content(reply, request, number)]


WIRE_FORMATS = {
    "/messages": anthropic_messages,
    "/responses": openai_responses,
    "/chat/": openai_chat,
    ":generateContent": gemini_content,
    ":streamGenerateContent": gemini_stream,
}


def as_event(event: dict | str) -> str:
    if isinstance(event, str):
        return f"data: {event}\n\n"
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event)}\n\n"


class MockModel(ThreadingHTTPServer):
    """The server, with its log of requests and the replies still to give."""

    def __init__(self, log: Path, script: list[dict]) -> None:
        super().__init__(ADDRESS, Handler)
        self.log, self.script, self.numbers = log, script, count(1)

    def next_reply(self, request: dict) -> dict:
        offers_tools = request.get("tools") or "additional_tools" in json.dumps(request.get("input", ""))
        if self.script and (offers_tools or self.script[0].get("always")):
            return self.script.pop(0)
        return {"text": "ok"}


class Handler(BaseHTTPRequestHandler):
    """One request to the mock model."""

    server: MockModel

    def log_message(self, *_: object) -> None:
        """Keep the host's own output readable."""

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "{}")
        if "count" in self.path.lower():
            return self.answer({"input_tokens": 1, "totalTokens": 1})
        speak = next((speak for sign, speak in WIRE_FORMATS.items() if sign in self.path), None)
        if speak is None:
            return self.send_error(404)
        with self.server.log.open("a") as log:
            log.write(json.dumps(request) + "\n")
        return self.answer(speak(self.server.next_reply(request), request, next(self.server.numbers)))

    def do_GET(self) -> None:
        self.send_error(404)

    def answer(self, content: dict | list) -> None:
        is_stream = isinstance(content, list)
        body = ("".join(map(as_event, content)) if is_stream else json.dumps(content)).encode()
        self.send_response(200)
        self.send_header("content-type", "text/event-stream" if is_stream else "application/json")
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def main() -> None:
    log, script, *command = sys.argv[1:]
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    server = MockModel(Path(log), json.loads(Path(script).read_text()))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    sys.exit(subprocess.run(command).returncode)


if __name__ == "__main__":
    main()
