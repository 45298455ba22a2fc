"""A static host like GitHub Pages, behind a slow link: a sub-path, gzip and a ten-minute cache.

The link is simulated here, since a browser's own throttling misses some of its workers' requests.
"""

import gzip
import mimetypes
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

SUB_PATH = "/wordpath/"
BITS_A_SECOND = 9_000_000
ROUND_TRIP = 0.060
_PACKET = 8192


class SlowHost(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.files = {
            SUB_PATH + path.relative_to(folder).as_posix(): gzip.compress(path.read_bytes(), 6)
            for path in folder.rglob("*")
            if path.is_file()
        }
        self.bytes_sent = 0
        self._link_free_at = 0.0
        self._lock = threading.Lock()

    def wait_for_link(self, size: int) -> None:
        """All connections share the one link, a packet at a time."""
        with self._lock:
            # A thread wakes a little late from its sleep; the link need not have idled for that.
            start = max(self._link_free_at, time.monotonic() - 0.005)
            self._link_free_at = arrives = start + size * 8 / BITS_A_SECOND
            self.bytes_sent += size
        time.sleep(max(0, arrives - time.monotonic()))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SlowHost

    def do_HEAD(self) -> None:
        self._send_head()

    def do_GET(self) -> None:
        body = self._send_head()
        for start in range(0, len(body), _PACKET):
            packet = body[start : start + _PACKET]
            self.server.wait_for_link(len(packet))
            self.wfile.write(packet)

    def _send_head(self) -> bytes:
        time.sleep(ROUND_TRIP)
        path = self.path + "index.html" * self.path.endswith("/")
        if path not in self.server.files:
            self.send_error(404)
            return b""
        unchanged = self.headers["If-None-Match"] == '"1"'
        body = b"" if unchanged else self.server.files[path]
        self.send_response(304 if unchanged else 200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", '"1"')
        self.end_headers()
        return body

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Only the figures are printed."""
