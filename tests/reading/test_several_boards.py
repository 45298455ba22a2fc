"""Screenshots of boards that share their guesses."""

import pytest
from PIL import Image

from tests.e2e.solving import shared_rows
from tests.reading.drawn_boards import Look, draw, draw_several, random_several
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.reports.inputs import picture_files
from wordle.rules import rows_of

ANSWERS, GUESSES = ["blink", "crank", "mound", "trill"], ["crane", "crank", "humid"]


def read(image, boards=1):
    report = finish(picture_files.read(content=image, boards=boards, max_rows=boards + 5))
    return ",".join(map(":".join, report["rows"]))


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 40))]
)
def test_boards_of_any_look_are_read_whole_and_never_as_one(seed):
    guesses, answers, image = random_several(seed)
    assert read(image, len(answers)) == shared_rows(guesses, answers)
    with pytest.raises(InputError, match="boards"):
        read(image)


def test_a_typed_row_is_passed_over_and_a_word_like_the_opener_begins_no_new_board():
    image = draw_several(GUESSES, ANSWERS, Look(typed="blink"))
    assert read(image, 4) == shared_rows(GUESSES, ANSWERS)


def test_another_number_of_boards_or_a_board_that_is_cut_off_is_refused():
    image = draw_several(GUESSES, ANSWERS, Look())
    with pytest.raises(InputError, match="shows four boards, not two"):
        read(image, 2)
    with pytest.raises(InputError, match="Only four of eight boards"):
        read(image, 8)
    with pytest.raises(InputError, match="Board 3 is cut off"):
        read(image.crop((0, 0, image.width, 765)), 4)
    with pytest.raises(InputError, match="No four boards can be read"):
        read(draw(rows_of(GUESSES, "blink"), Look()), 4)


def test_two_games_side_by_side_are_neither_one_board_nor_two():
    one, other = (draw(rows_of(g, "blink"), Look(screen="crop")) for g in (GUESSES, ANSWERS[::-1]))
    image = Image.new("RGB", (2 * one.width + 40, one.height), "white")
    image.paste(one)
    image.paste(other, (one.width + 40, 0))
    for boards, message in ((1, "shows boards side by side"), (2, "No two boards")):
        with pytest.raises(InputError, match=message):
            read(image, boards)


@pytest.mark.parametrize("boards", [1, 4])
def test_a_dithered_picture_is_read(boards):
    one = draw(rows_of(GUESSES, "blink"), Look(screen="crop"))
    image = draw_several(GUESSES, ANSWERS, Look()) if boards > 1 else one
    dithered = image.convert("RGB").convert("P", dither=Image.Dither.FLOYDSTEINBERG)
    assert read(dithered, boards) == shared_rows(GUESSES, ANSWERS[:boards])
