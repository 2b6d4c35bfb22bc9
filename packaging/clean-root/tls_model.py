#!/usr/bin/python3
"""A model that answers over TLS on this machine, with the root's own certificate. It prints its port."""
import ssl
from http.server import BaseHTTPRequestHandler, HTTPServer


class Model(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b'{"message": {"content": "Hello over TLS"}, "done": true}\n')


if __name__ == "__main__":
    server = HTTPServer(("127.0.0.1", 0), Model)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("/usr/local/share/ca-certificates/model.crt", "/srv/model.key")
    server.socket = context.wrap_socket(server.socket, server_side=True)
    print(server.server_port, flush=True)
    server.handle_request()
