import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from wordle.engine.analysis.tree_lists import nearest_list
from wordle.engine.words import built_files as store
from wordle.engine.words import lists
from wordle.engine.words.data_files import words_in

SAMPLES = Path(__file__).parent.parent / "samples"
HOLLOW = """\
drill BGGGG1 frill BGGGG2 grill GGGGG3
                   GGGGG2
      GGGGG1
"""
FULL = """\
drill BGGGG1 frill BGGGG2 grill GGGGG3
drill BGGGG1 frill GGGGG2
drill GGGGG1
"""


@pytest.fixture
def verify(cli, tmp_path):
    (tmp_path / "words").write_text("drill frill grill")

    def check(content):
        (tmp_path / "tree").write_bytes(content if isinstance(content, bytes) else content.encode())
        return cli("verify", tmp_path / "tree", "--words", tmp_path / "words")

    return check


def test_a_tree_is_searched_afresh_the_same_on_any_cores_and_verifies(cli, tmp_path, monkeypatch):
    read = store.read
    monkeypatch.setattr(store, "read", lambda *a: pytest.fail() if a[1] != "matrix" else read(*a))
    tree = ["tree", "--opener", "SALET", "--list", "original", "--prove"]
    summary = cli(*tree, "--jobs", 1, "--output", tmp_path / "salet.txt").out
    assert "total  7920" in summary
    assert "mean   3.4212" in summary
    on_three = [*tree, "--jobs", "3", "--json", "--output", tmp_path / "salet.json"]
    fields = json.loads(subprocess.check_output([sys.executable, "-m", "wordle", *on_three]))
    assert (fields["total"], fields["worst"], fields["proven"]) == (7920, 5, True)
    lines = (tmp_path / "salet.txt").read_text().splitlines()
    assert lines == [",".join(path) for path in fields["paths"].values()]
    for name in "salet.txt", "salet.json":
        verdict = json.loads(cli("verify", tmp_path / name, "--json").out)
        assert (verdict["list"], verdict["total"]) == ("original", 7920)
    assert "breaks hard mode" in cli("verify", tmp_path / "salet.txt", "--hard").err


def test_an_invalid_opener_is_refused(cli):
    outcome = cli("tree", "--opener", "xxxxx")
    assert outcome.code == 2
    assert "XXXXX is not a valid word on the list for today's puzzle. Nearest" in outcome.err


@pytest.mark.parametrize(
    "content",
    [
        HOLLOW,
        FULL,
        "drill\ndrill,frill\ndrill,frill,grill\n",
        '# mine\r\nDRILL;;\r\n\r\nDRILL; FRILL;\r\n"DRILL";"FRILL";"GRILL"'.encode("utf-16"),
        (SAMPLES / "tree-v1.json").read_bytes(),
    ],
)
def test_every_format_verifies(verify, content):
    assert "total 6 guesses for 3 answers" in verify(content).out


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (HOLLOW.replace("BGGGG2", "YGGGG2"), "Line 1: FRILL against GRILL is -gggg, not ygggg"),
        ("drill\ndrill,frill\ndrill,grill\n", "Line 3: plays GRILL, but after the same colours"),
        ('{"version": 2, "paths": {}}', "newer"),
    ],
    ids=lambda value: value[:20],
)
def test_the_first_fault_is_named(verify, content, fault):
    outcome = verify(content)
    assert outcome.code == 2
    assert fault in outcome.err


def test_a_heading_a_fence_and_a_pipe_are_read(cli, monkeypatch):
    table = "```csv\nsep=;\nGuess 1;Guess 2\ndrill;\ndrill;frill\n```\n"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(table.encode())))
    assert json.loads(cli("verify", "-", "--partial", "--json").out)["total"] == 3


def test_part_of_a_tree_passes_only_when_asked(cli, tmp_path):
    (tmp_path / "tree").write_text(HOLLOW)
    refused = cli("verify", tmp_path / "tree")
    assert refused.code == 2
    assert "no game for ABACK" in refused.err
    assert "--partial" in refused.err
    accepted = cli("verify", tmp_path / "tree", "--partial", "--list", "original")
    assert accepted.out.startswith("Valid on part of the original list")
    assert "See --rows" in cli("verify", tmp_path / "tree", "--partial", "--rows", 2).err


def test_a_published_list_is_known_only_when_whole():
    today, words = lists.named("today"), set(words_in("original-guesses"))
    assert nearest_list(words, today).name == "original-12972"
    assert nearest_list(words - {"aahed"}, today).name == "dictionary"
    assert nearest_list(set(words_in("valid-guesses")), today).name == "times-14855"
