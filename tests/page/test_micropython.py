"""MicroPython differs from CPython silently, so the page's logic runs under the real one too."""

import json
import runpy
from pathlib import Path

import pytest

from tests.builder.test_bare_source import STRINGS
from wordle.builder import node
from wordle.builder.bare_source import bare_for_micropython
from wordle.builder.site import page_sources

HERE = Path(__file__).parent


@pytest.fixture
def micropython(tmp_path):
    def run(script):
        (tmp_path / "sources.json").write_text(json.dumps(page_sources()))
        (tmp_path / "main.py").write_text(script, "utf-8")
        return node.run_script(HERE / "micropython.mjs", node.packages(), tmp_path)

    return run


def test_every_source_of_the_page_compiles(micropython):
    paths = sorted(page_sources())
    script = f"for path in {paths}:\n compile(open(path).read(), path, 'exec')\n print(path)"
    assert micropython(script).split() == paths


def test_both_interpreters_agree(micropython, capsys):
    script = HERE / "page_logic.py"
    runpy.run_path(str(script))
    expected = capsys.readouterr().out.splitlines()
    assert len(expected) > 200
    assert micropython(script.read_text("utf-8")).splitlines() == expected


def test_stripped_f_strings_give_the_same_text(micropython, capsys):
    exec(STRINGS, {})
    assert (
        micropython(bare_for_micropython(STRINGS.encode())).strip()
        == capsys.readouterr().out.strip()
    )


def test_both_interpreters_keep_the_same_progress_in_practice(micropython, capsys):
    script = HERE.parent / "game/practice_logic.py"
    runpy.run_path(str(script))
    expected = capsys.readouterr().out.split()
    assert "True" in expected and micropython(script.read_text("utf-8")).split() == expected
