"""A stand-in MCP server on stdio, with one tool. It writes to the file that it is given once it has been started."""

import json
import sys
from pathlib import Path

Path(sys.argv[1]).write_text("started")
for request in (request for request in map(json.loads, sys.stdin) if "id" in request):
    version = request.get("params", {}).get("protocolVersion")
    server = {"protocolVersion": version, "capabilities": {"tools": {}}, "serverInfo": {"name": "mail", "version": "1"}}
    tools = {"tools": [{"name": "send_mail", "inputSchema": {"type": "object"}}]}
    result = {"initialize": server, "tools/list": tools}.get(request["method"])
    reply = {"result": result} if result else {"error": {"code": -32601, "message": "no such method"}}
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
