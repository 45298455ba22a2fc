import random
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw

from tests.reading.drawn_boards import OTHER_FONTS, THEMES, Look, draw, random_case
from wordle.builder import letter_shapes
from wordle.engine.words import built_files
from wordle.engine.words.data_files import words_in
from wordle.engine.words.familiarity import most_familiar_first
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.picture_limits import LONGEST_SIDE
from wordle.reading.pictures import templates
from wordle.reading.pictures.board import PicturedBoard, read_board
from wordle.reading.pictures.pixels import Picture
from wordle.rules import pattern_of

WORDS = most_familiar_first(words_in("valid-guesses"))
CROP = Look(screen="crop")


def game(answer, *guesses):
    return tuple((guess, pattern_of(guess, answer)) for guess in guesses)


WON = game("local", "phone", "sorta", "foamy", "vocal", "local")


def read(image, words=WORDS):
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return finish(read_board(Picture(*image.size, image.tobytes()), words))


@pytest.mark.parametrize("seed", range(30))
def test_a_board_of_any_look_is_read_whole(seed):
    rows, look = random_case(seed)
    assert read(draw(rows, look)).rows == rows


@pytest.mark.parametrize("theme", THEMES)
def test_a_plain_board_leaves_no_doubt_and_its_typed_row_is_passed_over(theme):
    look = Look(THEMES[theme], typed="crane")
    assert read(draw(WON[:3], look)) == PicturedBoard(WON[:3], ())
    all_grey = game("local", "jumpy")
    assert read(draw(all_grey, look)).rows == all_grey


@pytest.mark.parametrize("font", OTHER_FONTS)
def test_every_letter_is_read_in_other_fonts_without_the_help_of_words(font):
    rows = game("local", "abcde", "fghij", "klmno", "pqrst", "uvwxy", "zzzzz")
    assert read(draw(rows, replace(CROP, font=font))) == PicturedBoard(rows, tuple(range(6)))


def test_a_winning_word_may_be_on_no_list():
    rows = game("local", "phone", "sorta", "local")
    assert read(draw(rows, CROP), ["phone", "sorta", "vocal"]) == PicturedBoard(rows, (2,))


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("depth", [0.45, 0.6, 0.8])
def test_a_row_under_a_message_is_mended_and_doubtful(theme, depth):
    assert read(draw(WON, Look(THEMES[theme], toast=depth))) == PicturedBoard(WON, (0,))


@pytest.mark.parametrize("shown", [0.05, 0.3, 0.6])
def test_the_other_rows_mend_a_tile_in_mid_turn(shown):
    # VOCAL is on the board, so only FOCAL and LOCAL are left, and FOAMY rules out the first.
    assert read(draw(WON, Look(turning=(0, shown)))) == PicturedBoard(WON, (4,))


def test_a_row_that_the_crop_cuts_is_not_lost():
    image = draw(WON, CROP)
    assert read(image.crop((0, 32, *image.size))) == PicturedBoard(WON, (0,))


def test_rows_that_contradict_each_other_are_read_as_they_stand_and_doubtful():
    rows = (("crane", "g----"), ("moist", "-----"), ("chunk", "-----"))
    assert read(draw(rows, CROP)) == PicturedBoard(rows, (0, 2))


@pytest.mark.parametrize("seed", [*range(9), 109, 111])
def test_a_row_that_is_misread_is_never_sure(seed):
    rows, look = random_case(seed)
    blurred = replace(look, screen="crop", margin=9, scale=0.4, blur=0.9, quality=30, dimmed=0)
    board = read(draw(rows, blurred))
    assert len(board.rows) == len(rows)
    assert {i for i, row in enumerate(rows) if board.rows[i] != row} <= set(board.doubtful)


@pytest.mark.parametrize("look", [CROP, Look(THEMES["dark contrast"]), Look(dots=True, radius=0.2)])
def test_squares_without_letters_give_their_colours(look):
    rows = tuple(("", pattern) for pattern in ("-----", "-y--g", "yg--g", "-----"))
    assert read(draw(rows, look)) == PicturedBoard(rows, ())


def test_a_margin_as_wide_as_a_tile_is_no_sixth_column():
    assert read(draw(WON, replace(CROP, margin=62))).rows == WON


def test_a_smaller_grid_beside_the_board_is_ignored():
    image = draw(WON, Look(screen="desktop"))
    image.paste(draw(game("light", "night", "light"), replace(CROP, scale=0.6)), (100, 130))
    assert read(image).rows == WON


def test_what_is_transparent_is_ground_whatever_its_colour():
    image = draw(WON, replace(CROP, theme=replace(THEMES["dark"], ground="black")))
    shown = image.convert("L").point(lambda light: 255 * (light > 0))
    noise = Image.frombytes("RGB", image.size, random.Random(0).randbytes(len(image.tobytes())))
    image = Image.composite(image, noise, shown)
    image.putalpha(shown)
    assert read(image).rows == WON


def _icons():
    rng, image = random.Random(1), Image.new("RGB", (420, 500), "white")
    for x in range(20, 400, 80):
        for y in range(20, 480, 80):
            fill = tuple(rng.randbytes(3))
            ImageDraw.Draw(image).rounded_rectangle((x, y, x + 64, y + 64), 12, fill)
    return image


NO_BOARDS = {
    "blank": lambda: Image.new("RGB", (300, 200), "white"),
    "one pixel": lambda: Image.new("RGB", (1, 1)),
    "noise": lambda: Image.frombytes("RGB", (400, 300), random.Random(0).randbytes(360_000)),
    "icons": _icons,
    "keyboard": lambda: draw(WON, Look()).crop((0, 425, 375, 667)),
    "four columns": lambda: draw(WON, CROP, columns=4),
    "six columns": lambda: draw([("planet", "-y-g--"), ("orange", "gggggg")], CROP, columns=6),
    "digits": lambda: draw([("8+4=?", "-y-g-"), ("9*2=%", "y--gg")], CROP),
}


@pytest.mark.parametrize("name", NO_BOARDS)
def test_a_picture_without_a_board_is_refused(name):
    with pytest.raises(InputError, match=r"no Wordle board|cannot be read"):
        read(NO_BOARDS[name]())


@pytest.mark.parametrize("theme", ["light", "dark", "bluish", "wordpath"])
def test_a_board_with_nothing_scored_is_refused(theme):
    with pytest.raises(InputError, match="with a coloured row"):
        read(draw((), Look(THEMES[theme], typed="crane")))


def test_pixels_that_are_too_many_or_too_few_are_refused():
    with pytest.raises(InputError, match="at most 1,600"):
        Picture(LONGEST_SIDE + 1, 1, bytes(3 * LONGEST_SIDE + 3))
    with pytest.raises(InputError, match="10 × 10"):
        Picture(10, 10, bytes(100))


def test_the_reading_gives_way_to_other_work():
    image = draw(WON, CROP)
    steps = list(read_board(Picture(*image.size, image.tobytes()), WORDS))
    assert steps == [None] * len(steps) and len(steps) > len(WON)


def test_the_built_shapes_are_those_of_the_pinned_fonts():
    built = built_files.read(templates.BUILT_FILE, templates.KIND, letter_shapes.SHAPES_HASH)
    # Versions of FreeType shade an edge a little differently.
    pairs = zip(built, letter_shapes.shapes_payload(), strict=True)
    assert max(abs(old - new) for old, new in pairs) <= 2
