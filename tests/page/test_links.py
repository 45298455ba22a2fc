from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.errors import InputError
from wordle.page import links
from wordle.page.core import addresses

PIECES = [
    "#",
    "solve",
    "?",
    "&",
    "=",
    "rows=",
    "list=",
    "hard=",
    "crane",
    ":",
    "--y-g",
    ",",
    "%",
    "%C3",
]


def test_the_documented_link_is_read_and_written_back():
    link = "#solve?rows=slate:-g---,kombu:y--y-&list=original&hard=1"
    params = addresses.params_of(link)
    assert addresses.view_of(link) == "solve"
    assert links.read_rows(params) == (("slate", "-g---"), ("kombu", "y--y-"))
    assert (links.read_list(params), links.read_flag(params, "hard")) == ("original", True)
    assert addresses.link_to("solve", params) == link


def test_a_link_survives_an_app_that_escapes_it_or_changes_its_case():
    params = addresses.params_of("#solve?rows=SLATE%3A-G---%2Ckombu%3ay--y-&utm_source=chat")
    assert links.read_rows(params) == (("slate", "-g---"), ("kombu", "y--y-"))


@pytest.mark.parametrize(
    "tail",
    [
        ".",
        ")",
        ").",
        "]",
        "!",
        ",",
        "%3E",
        "%22.",
        "&fbclid=Iw_1-x",
        "?utm_source=a&si=b",
        ".&gclid=1",
    ],
)
def test_what_a_sentence_or_an_app_adds_to_a_link_is_left_out(tail):
    assert addresses.params_of("#play?challenge=x7k2" + tail) == {"challenge": "x7k2"}
    assert addresses.params_of("#solve?rows=crane:--y--" + tail) == {"rows": "crane:--y--"}
    assert (addresses.view_of("#solve" + tail), addresses.params_of("#solve" + tail)) == (
        "solve",
        {},
    )


def test_defaults_are_left_out():
    assert addresses.link_to("paths", {"word": "", "hard": False, "list": None, "page": 0}) == (
        "#paths?page=0"
    )


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("rows=" + "crane:-----," * 7, "at most six"),
        ("rows=cr%C3%A2ne:-----", "A to Z"),
        ("rows=crane", "five colours"),
        ("rows=%FF", "broken % code"),
        ("rows=%-1", "broken % code"),
        ("x=" + "a" * addresses.MAX_LENGTH, "longer than 4,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_link_names_the_cause(query, cause):
    with pytest.raises(InputError, match=cause):
        links.read_rows(addresses.params_of("#solve?" + query))


@given(st.text(st.characters(codec="utf-8", exclude_characters="\ufffd"), min_size=1, max_size=50))
def test_any_text_survives_a_link(text):
    assert addresses.params_of(addresses.link_to("paths", {"word": text})) == {"word": text}


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join))
def test_any_link_gives_a_value_or_our_error(link):
    with suppress(InputError):
        assert addresses.view_of(link) in ("", *addresses.VIEWS)
    with suppress(InputError):
        params = addresses.params_of(link)
        assert all(len(guess) == len(pattern) == 5 for guess, pattern in links.read_rows(params))
        assert links.read_list(params) in links.LISTS
        assert links.read_flag(params, "hard") in (True, False)
