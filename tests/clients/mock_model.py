"""A model server on this machine. It plays the script that the latest prompt names as PLAY-name."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from wires import wire_of

HELLO = "Hello from the mock."
# Steps other than a list of tool calls. A held reply comes once the test calls `release`.
HOLD = "hold"
FAIL = "fail"


class MockModel(ThreadingHTTPServer):
    def __init__(self, scripts):
        super().__init__(("127.0.0.1", 0), Handler)
        self.scripts = scripts
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.holding = threading.Event()
        self.released = threading.Event()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def release(self):
        self.holding.clear()
        released, self.released = self.released, threading.Event()
        released.set()

    def step_for(self, turns):
        """Each of the model's turns since the prompt has used up one step."""
        steps, taken, was_model = [], 0, False
        for is_model, turn in turns:
            named = [] if is_model else re.findall(r"PLAY-(\w+)", json.dumps(turn))
            if named:
                steps, taken = self.scripts.get(named[-1], []), 0
            taken += is_model and not was_model
            was_model = is_model
        return steps[taken] if taken < len(steps) else []

    def handle_error(self, request, client_address):
        """Clients hang up when they are interrupted."""


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        self.send(404, "application/json", "{}")

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        wire = wire_of(self.path)
        if wire is None:
            return self.send(404, "application/json", "{}")
        self.server.requests.append(body)
        # Clients ask for titles and summaries on the side, without tools.
        step = self.server.step_for(wire.turns(body)) if body.get("tools") else []
        if step == FAIL:
            error = {"type": "invalid_request_error", "code": 400, "message": "The mock refuses."}
            return self.send(400, "application/json", json.dumps({"type": "error", "error": error}))
        if step == HOLD:
            released = self.server.released
            self.server.holding.set()
            released.wait(120)
        self.send(200, "text/event-stream", wire.answer(HELLO, [] if step == HOLD else step))

    def send(self, status, kind, text):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(text.encode())
