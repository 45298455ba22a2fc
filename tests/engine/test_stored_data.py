"""Whatever happens to a stored file, reading it gives a usable value or our own error."""

import json
from contextlib import suppress
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from wordle.engine.words import built_files, history_file
from wordle.errors import DataError, InputError
from wordle.game.own_list import decoded
from wordle.reading.files.trees import read_tree
from wordle.reports.inputs import own_list

SAMPLES = Path(__file__).parent.parent / "samples"
WORDS = st.sampled_from(["cigar", "cigar rebut", "2021-06-22", ""]) | st.text(max_size=6)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)


@st.composite
def changed(draw, sample):
    """The text of a sample, with one value at any depth replaced."""
    whole = parent = json.loads((SAMPLES / sample).read_bytes())
    while True:
        key = draw(st.sampled_from(list(parent) if type(parent) is dict else range(len(parent))))
        if not isinstance(parent[key], dict | list) or draw(st.booleans()):
            parent[key] = draw(VALUES)
            return json.dumps(whole)
        parent = parent[key]


@given(changed("history-v1.json") | changed("history-v2.json"))
def test_a_history(text):
    with suppress(DataError):
        past = history_file.decoded(text.encode(), "it")
        assert history_file.decoded(history_file.encoded(past), "it") == past


@given(changed("tree-v1.json"))
def test_a_tree(text):
    with suppress(InputError):
        assert {len(word) for _, path in read_tree(text.encode()).games for word in path} == {5}


@given(changed("own-list-v1.json") | st.text(min_size=1))
def test_the_pages_own_list(text):
    with suppress(DataError):
        assert {len(word) for word in own_list.word_list_of(text).answers} == {5}


def test_the_sample_of_an_own_list_opens():
    parts = decoded((SAMPLES / "own-list-v1.json").read_text())
    assert [len(parts[kind]["words"].split()) for kind in ("answers", "guesses")] == [2, 1]


@given(st.integers(0, 90), st.integers(0, 90), st.binary(max_size=3))
def test_a_built_file(tmp_path_factory, start, length, junk):
    content, path = (
        built_files.pack("tree", "abc", b"payload"),
        tmp_path_factory.getbasetemp() / "a.xz",
    )
    path.write_bytes(content[:start] + junk + content[start + length :])
    with suppress(DataError):
        assert built_files.read(path, "tree", "abc") == b"payload"
