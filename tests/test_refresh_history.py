"""The deploy's script, with stand-ins for the update and the build, which are tested apart."""

import os
import shutil
import subprocess

import pytest

from wordle.builder.node import ROOT

WORDLE = """#!/bin/sh
case $2 in
  import) cp "$3" data/history.json ;;
  update) [ "$FAIL" != update ] && printf + >> data/history.json ;;
esac
"""
MAKE = """#!/bin/sh
[ "$FAIL" = build ] && grep -q "$UNBUILDABLE" data/history.json && exit 1
cp data/history.json site
"""


@pytest.mark.skipif(not shutil.which("timeout") or os.name == "nt", reason="it runs on Linux")
def test_each_run_goes_on_from_the_last_and_a_fault_still_leaves_a_site(tmp_path):
    (tmp_path / "data/built").mkdir(parents=True)
    tools = tmp_path / ".venv/bin"
    tools.mkdir(parents=True)
    for name, script in (("wordle", WORDLE), ("make", MAKE)):
        (tools / name).write_text(script)
        (tools / name).chmod(0o755)

    def run(**settings):
        (tmp_path / "data/history.json").write_text("released")
        (tmp_path / "summary").write_text("")
        env = {"PATH": f"{tools}:{os.environ['PATH']}", "TMPDIR": str(tmp_path), "SOURCES": "a"}
        env |= {"GITHUB_STEP_SUMMARY": "summary", **settings}
        subprocess.run([ROOT / ".github/refresh-history"], cwd=tmp_path, env=env, check=True)
        return (tmp_path / "site").read_text(), bool((tmp_path / "summary").read_text())

    assert run(FAIL="build", UNBUILDABLE="+") == ("released", True)
    assert run() == ("released++", False)
    assert run(FAIL="update") == ("released++", True)
    assert run(FAIL="build", UNBUILDABLE="+++") == ("released++", True)
    assert run(SOURCES="b") == ("released++++", False)
