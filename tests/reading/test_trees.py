import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.errors import InputError
from wordle.reading.files.trees import MAX_BYTES, read_tree

SAMPLES = Path(__file__).parent.parent / "samples"
SAMPLE = (SAMPLES / "tree-v1.json").read_bytes()
PATHS = [["drill"], ["drill", "frill"], ["drill", "frill", "grill"]]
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


def read(content):
    return read_tree(content.encode() if isinstance(content, str) else content)


@pytest.mark.parametrize(
    "content",
    [
        HOLLOW,
        FULL,
        "drill\ndrill,frill\ndrill,frill,grill\n",
        '# mine\r\nDRILL;;\r\n\r\nDRILL; FRILL;\r\n"DRILL";"FRILL";"GRILL"'.encode("utf-16"),
        "```csv\nsep=;\nGuess 1;Guess 2\ndrill;\ndrill;frill\ndrill;frill;grill\n```\n",
        "My best tree\n\n'drill'\n'drill' 'frill'  # two\ndrill\tfrill\tgrill",
        SAMPLE,
    ],
)
def test_every_format_gives_the_same_games(content):
    assert sorted(path for _, path in read(content).games) == PATHS


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (HOLLOW.replace("BGGGG2", "YGGGG2"), "Line 1: FRILL against GRILL is -gggg, not ygggg"),
        (HOLLOW.replace("  GGGGG2", "  GGGGG5"), "Line 2: step GGGGG5 does not follow"),
        (HOLLOW.partition("\n")[2], "Line 1: step GGGGG2 does not follow"),
        (HOLLOW.replace(" grill GGGGG3", ""), "Line 1: the game does not end in a win"),
        ("drill\n\ndrill,fril\n", 'Line 3: "fril" has 4 letters'),
        ("drill,fril\ndrill\n", 'Line 1: "fril" has 4 letters'),
        ('{"version": 2, "paths": {}}', "newer"),
        ('{"paths": {"drill": ["frill"]}}', "does not end with its answer"),
        ('{"paths": \n[', "Line 2: this is no valid JSON"),
        ("drill\n" * 20_001, "20,001 games"),
        ("\n", "0 games"),
        (b" " * (MAX_BYTES + 1), "larger than 10 MB"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_the_first_fault_is_named(content, fault):
    with pytest.raises(InputError, match=re.escape(fault)):
        read(content)


MAPPED = '{"guess":"drill","map":{"02222":{"guess":"frill","map":{"02222":"grill"}}}}'
NESTED = [
    f"export default {MAPPED}",
    f"// made by a script\nexport const tree: Tree = {MAPPED};\n",
    f"module.exports = {MAPPED};",
    '{"guess": "drill", "children": [{"pattern": [0, 2, 2, 2, 2], "guess": "frill", "children": '
    '[{"pattern": ["B", "G", "G", "G", "G"], "guess": "grill"}]}]}',
    (SAMPLES / "nested-tree.json").read_text(),
    '{"guess": "DRILL", "children": {"22222": null, "02222": {"word": "frill", "02222": "grill"}}}',
    '{"drill": {"🟩🟩🟩🟩🟩": "drill", "⬛🟩🟩🟩🟩": {"frill": {"-gggg": {"grill": {}}}}}}',
    '["drill", {"(0, 2, 2, 2, 2)": ["frill", {"(0, 2, 2, 2, 2)": ["grill"], "BBBBB": null}]}]',
    '{"name": "mine", "tree": {"guess": "drill", "n": 3, "kids": {"XGGGG": '
    '{"guess": "frill", "children": [{"pattern": "XGGGG", "guess": "grill", "children": []}]}}}}',
]


@pytest.mark.parametrize("content", NESTED)
def test_every_nested_shape_gives_the_same_games(content):
    tree = read(content)
    assert sorted(path for _, path in tree.games + tree.unmarked) == PATHS


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ('{"drill": {"YGGGG": "frill"}}', "Branch drill:ygggg: DRILL against FRILL is -gggg, not"),
        ('{"drill": {"BGGGG": "fril"}}', 'Branch drill:-gggg: "fril" has 4 letters'),
        ('{"drill": {"BGGGG": 7}}', "Branch drill:-gggg: it needs one guess"),
        ('{"drill": {"BGGGG": "frill", "02222": "grill"}}', "-gggg have two branches"),
        ('{"guess": "drill", "next": {"120": "frill"}}', '"120" has 3 colours'),
        ('{"guess": "drill", "next": [{"guess": "frill"}]}', "needs its colours"),
        ('{"guess": "drill", "max_rows": "six"}', "a whole number from 1 to 30"),
        ('{"a": 1, "b": 2}', "The top of the tree: it needs one guess"),
        ('{"format": "wordpath-tree", "version": 2}', "newer"),
        ('{"drill": {"BGGGG": ' * 31 + '"frill"' + "}}" * 31, "at most 30 guesses"),
    ],
    ids=lambda value: value[:20],
)
def test_a_nested_tree_s_fault_is_named_with_its_branch(content, fault):
    with pytest.raises(InputError, match=re.escape(fault)):
        read(content)


PIECES = ["drill", "drill BGGGG1 ", "BGGGG1", "GGGGG2", "GGGGG0", '{"paths":', '{"a":', *" \n,[]}"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)))
def test_any_text_gives_games_or_our_own_error(pieces):
    try:
        games = read("".join(pieces)).games
    except InputError as error:
        assert error.message
    else:
        assert all(path and all(len(word) == 5 for word in path) for _, path in games)


KEYS = st.sampled_from(["guess", "next", "tree", "pattern", "drill", "frill", "BGGGG", "GGGGG"])
VALUES = st.recursive(
    KEYS | st.none() | st.integers(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@given(st.dictionaries(KEYS, VALUES, max_size=3))
def test_any_json_gives_games_or_our_own_error(value):
    try:
        assert read(json.dumps(value)).games
    except InputError as error:
        assert error.message
