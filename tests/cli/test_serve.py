import http.client
import re
import runpy
import signal
import socket
import subprocess
import sys
import threading

import pytest

from wordle.cli.commands import serve


@pytest.fixture
def server(tmp_path):
    site = tmp_path / "site"
    (site / "app").mkdir(parents=True)
    (site / "index.html").write_text("the page")
    (site / "app/engine.wasm").write_bytes(b"\0asm")
    (tmp_path / "private.txt").write_text("private")
    (site / "link.txt").symlink_to(tmp_path / "private.txt")
    with serve.open_server(site, 0) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        running.folder = site
        yield running
        running.shutdown()


def get(port, path):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("GET", path)
    reply = connection.getresponse()
    outcome = reply.status, reply.getheader("Content-Type"), reply.read()
    connection.close()
    return outcome


def test_serves_the_site_on_loopback(server):
    assert server.server_address[0] == "127.0.0.1"
    assert get(server.server_port, "/?from=home") == (200, "text/html; charset=utf-8", b"the page")
    assert get(server.server_port, "/app/engine.wasm") == (200, "application/wasm", b"\0asm")


@pytest.mark.parametrize(
    "path",
    [
        "/app",
        "/app/",
        "/../private.txt",
        "/%2e%2e/private.txt",
        "/link.txt",
        "/%00",
        "/" + "a" * 999,
    ],
    ids=lambda path: path[:24],
)
def test_serves_nothing_else(server, path):
    assert get(server.server_port, path)[0] == 404


def test_a_port_in_use_gets_a_message(server, cli, monkeypatch):
    monkeypatch.setattr(serve, "SITE", server.folder)
    outcome = cli("serve", "--no-open", "--port", server.server_port)
    assert outcome.code == 2
    assert f"Port {server.server_port} is in use" in outcome.err


@pytest.mark.parametrize(("platform", "reused"), [("linux", True), ("win32", False)])
def test_windows_is_not_asked_to_reuse_the_address(server, monkeypatch, platform, reused):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        open_server = runpy.run_path(serve.__file__)["open_server"]
    with open_server(server.folder, 0) as other:
        assert bool(other.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reused


def test_an_unbuilt_checkout_says_what_to_run(cli, monkeypatch, tmp_path):
    monkeypatch.setattr(serve, "SITE", tmp_path)
    outcome = cli("serve", "--no-open", "--port", 0)
    assert (outcome.code, "make build" in outcome.err) == (2, True)


def test_ctrl_c_stops_it_quietly(tmp_path):
    (tmp_path / "index.html").write_text("Wordpath")
    script = (
        # A test run started in the background has Ctrl-C switched off, and would pass that on.
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "import pathlib; from wordle.cli import main; from wordle.cli.commands import serve;"
        f"serve.SITE = pathlib.Path({str(tmp_path)!r}); main.main()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script, "serve", "--no-open", "--port", "0"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            port = int(re.search(r":(\d+)/", process.stdout.readline())[1])
            assert b"Wordpath" in get(port, "/")[2]
        finally:
            process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30) == ("", "")
        assert process.returncode == 0


def test_the_users_history_is_served_as_it_is_at_each_request(server, small_history, cli, tmp_path):
    assert b"march" not in get(server.server_port, "/user-history.json")[2]
    (tmp_path / "new.txt").write_text("march")
    cli("history", "import", tmp_path / "new.txt")
    assert b"march" in get(server.server_port, "/user-history.json")[2]
    small_history.write_text("{")
    assert get(server.server_port, "/user-history.json")[0] == 500
