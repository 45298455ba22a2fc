"""The deploy's scripts, against a mock on loopback of both Pages and the Times.

The history commands are the real ones. The build, which is tested apart, has a stand-in.
"""

import hashlib
import io
import json
import os
import shutil
import subprocess
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from wordle.builder import deployed_history, site
from wordle.builder.node import ROOT
from wordle.engine.words.history_file import decoded, encoded, shipped
from wordle.errors import DataError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the workflow runs on Linux")

DEPLOYED = shipped().with_days({"2021-06-19": "cigar", "2025-09-30": "xylyl"})
ENGINE = "/site/app-12ab/engine.zip"
BUILD = """import os, pathlib, sys
history = pathlib.Path(sys.argv[2]).read_text()
if os.environ.get("UNBUILDABLE", "?") in history:
    sys.exit(1)
pathlib.Path("built").write_text(history)
pathlib.Path("flags").write_text(" ".join(sys.argv[3:]))
"""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        reply = self.server.files.get(self.path, 404)
        if isinstance(reply, list):  # a reply for each request, of which the last stays
            reply = reply.pop(0) if len(reply) > 1 else reply[0]
        self.send_response(reply if isinstance(reply, int) else 200)
        self.end_headers()
        self.wfile.write(b"" if isinstance(reply, int) else reply)

    def log_message(self, *_):
        pass


@pytest.fixture
def mock(monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.url, server.files = f"http://127.0.0.1:{server.server_port}", {}
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("urllib3.Retry.get_backoff_time", lambda _: 0)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def deploy(mock, history):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        opened.writestr("data/history.json", encoded(history.withholding()))
    mock.files |= {"/site/": b'<script src="app-12ab/boot.js">', ENGINE: archive.getvalue()}


def publish(mock, day, word):
    mock.files[f"/times/{day}.json"] = json.dumps({"solution": word, "print_date": day}).encode()


@pytest.fixture
def refresh(mock, tmp_path):
    """Run the script. Gives the history that was built, if any, and the run's annotations."""
    (tmp_path / ".venv").symlink_to(sys.prefix)
    (tmp_path / "build.py").write_text(BUILD)

    def run(**settings):
        built = tmp_path / "built"
        built.unlink(missing_ok=True)
        env = {**os.environ, "TMPDIR": str(tmp_path), "GITHUB_STEP_SUMMARY": "summary"}
        env |= {"SITE_URL": f"{mock.url}/site/", "WORDPATH_HISTORY_URL": f"{mock.url}/times"}
        env |= {"UPDATE_FLAGS": "--limit 1", **settings}
        script = ROOT / ".github/refresh-history"
        done = subprocess.run(script, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert (done.returncode == 0) == built.exists(), done.stderr
        levels = [line.split()[0] for line in done.stdout.splitlines() if line.startswith("::")]
        return built.exists() and dict(decoded(built.read_bytes(), "it").dated), levels

    return run


def test_the_history_is_found_in_a_real_site(mock):
    files = site.site_files()
    mock.files = {"/": files["index.html"]} | {f"/{name}": files[name] for name in files}
    assert deployed_history.deployed_history(mock.url) == shipped().withholding()


@pytest.mark.parametrize("page", [404, b"<h1>The README, as Jekyll shows it</h1>"])
def test_a_first_deploy_has_no_history_to_keep(mock, page):
    mock.files["/site/"] = page
    assert deployed_history.deployed_history(f"{mock.url}/site") is None


def test_a_passing_fault_is_not_taken_for_a_first_deploy(mock):
    deploy(mock, DEPLOYED)
    mock.files["/site/"] = [404, 503, mock.files["/site/"]]
    assert deployed_history.deployed_history(f"{mock.url}/site").dated == DEPLOYED.dated


@pytest.mark.parametrize(
    ("path", "reply", "reason"),
    [("/site/", 503, "answered 503"), (ENGINE, 404, "missing"), (ENGINE, b"PK", "damaged")],
)
def test_a_site_whose_history_cannot_be_had_is_an_error(mock, path, reply, reason):
    deploy(mock, DEPLOYED)
    mock.files[path] = reply
    with pytest.raises(DataError, match=reason):
        deployed_history.deployed_history(f"{mock.url}/site")


def test_without_a_sound_cache_a_run_goes_on_from_the_deployed_site(mock, refresh, tmp_path):
    deploy(mock, DEPLOYED)
    publish(mock, "2025-10-01", "zoppo")
    longer = {**dict(DEPLOYED.dated), "2025-10-01": "zoppo"}
    (tmp_path / ".cache/history").mkdir(parents=True)
    (tmp_path / ".cache/history/history.json").write_text("{")
    assert refresh(BUILD_FLAGS="--times-archive") == (longer, ["::warning"])
    assert (tmp_path / "flags").read_text() == "--times-archive"


def test_no_fault_leaves_a_shorter_history(mock, refresh):
    deploy(mock, DEPLOYED)
    publish(mock, "2025-10-01", "zoppo")
    assert refresh(UNBUILDABLE="zoppo") == (dict(DEPLOYED.dated), ["::warning"])
    # The next day is not published, so the update fails. The day before it comes from the cache.
    assert refresh() == ({**dict(DEPLOYED.dated), "2025-10-01": "zoppo"}, ["::warning"])
    assert refresh(UNBUILDABLE="xylyl")[0] is False
    mock.files["/site/"] = 403
    assert refresh() == (False, ["::error"])


@pytest.mark.skipif(not shutil.which("curl"), reason="the script needs curl")
@pytest.mark.parametrize(("replies", "code"), [([404, b"old", b"new"], 0), ([b"old"], 1)])
def test_the_live_site_must_be_the_one_just_built(mock, tmp_path, replies, code):
    mock.files["/site/service-worker.js"] = replies
    (tmp_path / "sleep").symlink_to(shutil.which("true"))
    done = subprocess.run(
        [ROOT / ".github/check-live", f"{mock.url}/site/", hashlib.sha256(b"new").hexdigest()],
        env={**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}"},
        capture_output=True,
    )
    assert (done.returncode, b"::error" in done.stdout) == (code, bool(code))
