"""Serve a built site on loopback."""

import functools
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from .commands import BuildError, say

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8000


class SiteHandler(SimpleHTTPRequestHandler):
    # Browsers refuse modules and WebAssembly of any other type, and hosts' own tables vary.
    extensions_map = {  # noqa: RUF012 (the base class declares it)
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        # A rebuilt wheel keeps its name.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # The browser gave up on a download.

    def log_message(self, format: str, *args: Any) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # A page asks for its modules all at once.


def serve(site: Path, port: int | None) -> None:
    """Serve until interrupted."""
    handler = functools.partial(SiteHandler, directory=str(site))
    try:
        server = SiteServer((LOOPBACK, USUAL_PORT if port is None else port), handler)
    except (OSError, OverflowError) as error:
        if port is not None:
            raise BuildError(f"cannot serve on port {port} ({error}): choose another") from error
        server = SiteServer((LOOPBACK, 0), handler)
    with server:
        say(f"Serving http://{LOOPBACK}:{server.server_port}/ (Ctrl-C stops)")
        server.serve_forever()
