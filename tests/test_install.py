"""Wordpath, installed in a fresh environment outside the checkout."""

import json
import re
import subprocess
import sys
from urllib.request import urlopen

import pytest

from wordle.builder.node import ROOT

pytestmark = pytest.mark.slow


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def wheel(folder):
    """Built by way of the source distribution, so that one is tested too."""
    run(sys.executable, "-m", "build", "--outdir", folder / "built", ROOT, cwd=folder)
    (path,) = (folder / "built").glob("*.whl")
    return path


def git_url(_):
    return f"git+{ROOT.as_uri()}@{run('git', 'rev-parse', 'HEAD', cwd=ROOT).strip()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_solve_and_serve_work(source, tmp_path):
    run(sys.executable, "-m", "venv", "fresh", cwd=tmp_path)
    run(tmp_path / "fresh/bin/pip", "install", "--quiet", source(tmp_path), cwd=tmp_path)
    wordle = tmp_path / "fresh/bin/wordle"
    advice = run(wordle, "solve", "slate:-g---", "kombu:y--y-", "--json", cwd=tmp_path)
    assert json.loads(advice)["guess"] == "blink"

    serve = [wordle, "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            listing = urlopen(address + "service-worker.js").read().decode()
            paths = re.findall(r'"([^"]+)": "sha256-', listing)
            assert any(path.endswith("pyodide.asm.wasm") for path in paths)
            assert all(urlopen(address + path).read() for path in paths)
        finally:
            server.terminate()
