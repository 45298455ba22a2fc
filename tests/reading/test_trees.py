import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.errors import InputError
from wordle.reading.trees import MAX_BYTES, read_tree

SAMPLE = (Path(__file__).parent.parent / "samples/tree-v1.json").read_bytes()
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


PIECES = ["drill", "drill BGGGG1 ", "BGGGG1", "GGGGG2", "GGGGG0", '{"paths":', '{"a":', *" \n,[]}"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)))
def test_any_text_gives_games_or_our_own_error(pieces):
    try:
        games = read("".join(pieces)).games
    except InputError as error:
        assert error.message
    else:
        assert all(path and all(len(word) == 5 for word in path) for _, path in games)
