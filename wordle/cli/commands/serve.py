"""`wordle serve`: the built site, on this computer only."""

import errno
import io
import sys
import webbrowser
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, BinaryIO
from urllib.parse import unquote

import click

from wordle.cli import history_store
from wordle.cli.output import note
from wordle.errors import DataError, InputError
from wordle.reports.history.answers import encoded

# Not 8000: the site's service worker would go on answering for whatever next used that port.
DEFAULT_PORT = 8526
_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel carries the site inside the package; a checkout builds it alongside.
SITE = _PACKAGE / "site" if (_PACKAGE / "site").is_dir() else _PACKAGE.parent / "dist"
_HISTORY_PATH = "/user-history.json"
_COOKIE_SECONDS = 365 * 24 * 3600
# Spelled out, because the system's table can be wrong, and a browser then refuses the script.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}


class SiteHandler(SimpleHTTPRequestHandler):
    """Serves the files inside the folder: no listing, and no link that leads out of it."""

    timeout = 30

    def translate_path(self, path: str) -> str:
        name = unquote(path.partition("?")[0]).lstrip("/") or "index.html"
        folder = Path(self.directory).resolve()
        with suppress(OSError, ValueError):  # a name too long, or with a NUL
            file = (folder / name).resolve()
            if file.is_relative_to(folder) and file.is_file():
                return str(file)
        return ""

    def send_head(self) -> BinaryIO | None:
        if self.path == _HISTORY_PATH:
            return self._send_history_head()
        if self.translate_path(self.path):
            return super().send_head()
        self.send_error(HTTPStatus.NOT_FOUND)
        return None

    def _send_history_head(self) -> BinaryIO | None:
        """Read at each request, so that a reload of the page shows an import."""
        try:
            content = encoded(history_store.current())
        except DataError as error:
            note(f"{error.message} The page does without it.")
            self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR)
            return None
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _MEDIA_TYPES[".json"])
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return io.BytesIO(content)

    def guess_type(self, path: Any) -> str:
        return _MEDIA_TYPES.get(Path(path).suffix, "text/plain; charset=utf-8")

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        self.send_header("X-Content-Type-Options", "nosniff")
        # Tells the page to ask for the history. A header would not get past its offline copy.
        name = f"wordpath-history-{self.connection.getsockname()[1]}"
        self.send_header("Set-Cookie", f"{name}=1; Path=/; Max-Age={_COOKIE_SECONDS}; SameSite=Lax")
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # the browser went away
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """A line for every request would bury the address."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # where it lets two servers share a port


def open_server(folder: Path, port: int) -> SiteServer:
    if not (folder / "index.html").is_file():
        raise DataError("The site is not built: run `make build` in the project's folder.")
    try:
        return SiteServer(("127.0.0.1", port), partial(SiteHandler, directory=str(folder)))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"failed ({error.strerror})"
        raise InputError(f"Port {port} {cause}: choose another with --port.") from error


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    metavar="N",
    help=f"The port to listen on; 0 takes any free one.  [default: {DEFAULT_PORT}]",
)
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
def command(port: int, no_open: bool) -> None:
    """Serve the web page on this computer."""
    with open_server(SITE, port) as server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_port}/"
        click.echo(f"Wordpath is at {address} (Ctrl-C stops it)")
        if not no_open:
            # A terminal browser would block, waiting for the server that has yet to answer.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()
