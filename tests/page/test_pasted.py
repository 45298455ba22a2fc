"""What a pasted text does to Solve's rows."""

import pytest

from wordle.errors import InputError
from wordle.jobs import finish
from wordle.page.solve import pasted
from wordle.page.spelling import Spelling
from wordle.reports.inputs import games
from wordle.reports.settings import Setting, named_list

SLATE, KOMBU, BLINK = ("slate", "-g---"), ("kombu", "y--y-"), ("blink", "ggggg")
MENDED = ("slate", "-gy--")
SHARE = "Wordle 1,234 3/6\n\n⬛🟩⬛⬛⬛\n🟨⬛⬛🟨⬛\n🟩🟩🟩🟩🟩"


def rows_in(text, held=()):
    return pasted.rows_in(
        finish(games.read(Setting(named_list("original")), text=text)), held, Spelling()
    )


@pytest.mark.parametrize(
    ("held", "rows", "result"),
    [
        ((SLATE,), (KOMBU,), (SLATE, KOMBU)),
        ((SLATE,), (SLATE, KOMBU), (SLATE, KOMBU)),
        ((SLATE, KOMBU), (MENDED, KOMBU, BLINK), (MENDED, KOMBU, BLINK)),
        ((("slaet", "-g---"), KOMBU), (SLATE, KOMBU), (SLATE, KOMBU)),
        ((SLATE, KOMBU), (MENDED,), (MENDED, KOMBU)),
        ((SLATE, KOMBU), (KOMBU, BLINK), (SLATE, KOMBU, BLINK)),
        ((SLATE, BLINK), (KOMBU,), (KOMBU,)),
    ],
)
def test_rows_follow_the_board_or_replace_their_earlier_form(held, rows, result):
    assert pasted.joined(held, rows) == result


def test_a_share_takes_its_words_from_the_board_only_if_the_colours_agree():
    assert rows_in(SHARE, (SLATE, KOMBU)) == (SLATE, KOMBU, ("", "ggggg"))
    assert [word for word, _ in rows_in(SHARE, (MENDED, KOMBU))] == ["", "", ""]


def test_a_share_is_read_again_once_its_words_are_typed():
    text = pasted.text_of(rows_in(SHARE, (SLATE, KOMBU)), as_squares=True)
    assert rows_in(text.replace("\n 🟩", "\nblink 🟩")) == (SLATE, KOMBU, BLINK)


def test_words_need_colours_or_an_answer():
    assert rows_in("slate kombu, the answer was blink") == (SLATE, KOMBU)
    with pytest.raises(InputError, match="SLATE has no colours"):
        rows_in("slate kombu")


def test_a_game_pasted_beside_the_rows_of_a_filled_field_is_told_apart():
    filled, again = pasted.text_of((SLATE,)), "SLATE 02100\nKOMBU 10010"
    assert pasted.added_to(filled, filled + again, Spelling()) == again
    assert pasted.added_to(filled, again + filled, Spelling()) == again
    assert pasted.added_to(filled, "kombu y--y-\n" + filled, Spelling()) == ""
