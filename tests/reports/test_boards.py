import json

import pytest

from tests.settings import on, own
from wordle.errors import InputError, NoFitError
from wordle.jobs import finish
from wordle.reports import boards, solve
from wordle.rules import pattern_of

TWO_ROWS = (("crane", "--y-g/ggggg/-----/g----"), ("moist", "-----//-y---/--g--"))


def read(text, count=4):
    return finish(boards.read(on("likely", max_rows=count + 5), boards=count, text=text))


def advise(text, count=2, setting=None, **more):
    setting = setting or on("original", max_rows=count + 5)
    rows = finish(boards.read(setting, boards=count, text=text))
    return finish(boards.advise(setting, boards=count, rows=rows, **more))


@pytest.mark.parametrize(
    "text",
    [
        "crane:--y-g/ggggg/-----/g---- moist:-----//-y---/--g--",
        "CRANE 00102 22222 00000 20000, MOIST 00000 01000 00200",
        "1. crane = bbybg / ggggg / bbbbb / gbbbb\r\n2. moist = bbbbb / / bybbb / bbgbb\n",
        "crane.--y-g|ggggg|.....|g.... moist:----- | ggggg | -y--- | --g--",
        "crane:—y-g/ggggg/…../g---- -> moist -----/-y---/--g--",
        "||crane ⬛⬛🟨⬛🟩 🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛ 🟩⬛⬛⬛⬛||\nmoist xxxxx//xyxxx/xxgxx",
    ],
)
def test_rows_are_read_in_every_form_that_one_board_takes(text):
    assert read(text) == TWO_ROWS


def test_the_first_and_the_last_board_may_be_solved():
    rows = read("crane:ggggg/----- moist /-y---", 2) + read(
        "crane -----/ggggg moist:-y---/ would g----/", 2
    )
    assert [colours for _, colours in rows[1::2]] == ["/-y---", "-y---/"]
    assert rows[-1] == ("would", "g----/")


@pytest.mark.parametrize(
    ("text", "message", "board"),
    [
        ("crane:--y-g", "Row 1: CRANE has colours for 1 board, but two are open", None),
        ("crane", "Write it as crane:-----/-----", None),
        ("crane:--y-g/-----/-----", "colours for 3 boards", None),
        ("crane:--y-g/", "Board 2 is not solved yet", 1),
        ("crane:--y-g/--o--", 'On board 2, "o" in "--o--" is no colour', 1),
        ("crane --y- -----", 'On board 1, "--y-" has 4 colours', 0),
        ("crane:ggggg/----- moist:-----/-----", "Row 2: Board 1 was solved in row 1", 0),
        ("crane:ggggg/ggggg moist:/", "Row 2: Every board is solved", None),
        ("cranes:-----/-----", "has 6 letters", None),
        ("crane:-----/----- " * 8, "at most seven rows", None),
        ("crane " * 1000, "too long", None),
        ("crane:-----/ggggy", "Board 2: Row 1 (CRANE ggggy) cannot happen", 1),
    ],
)
def test_a_fault_names_its_row_and_board(text, message, board):
    with pytest.raises(InputError) as raised:
        advise(text)
    assert message in raised.value.message
    assert raised.value.details.get("board") == board


def test_each_repair_of_a_contradiction_mends_its_board():
    rows = [("crane", ["-----", "g----"]), ("could", ["-----", "-----"])]
    with pytest.raises(NoFitError, match=r"Board 2: Rows 1 .* contradict") as raised:
        advise(" ".join(f"{word}:{'/'.join(each)}" for word, each in rows))
    assert raised.value.details["repairs"]
    for repair in raised.value.details["repairs"]:
        assert repair["board"] == 1 and repair["text"].endswith("on board 2")
        mended = [
            f"{word}:{each[0]}/{repair['pattern'] if index == repair['row'] else each[1]}"
            for index, (word, each) in enumerate(rows)
        ]
        assert finish(boards.situation(on("original"), boards=2, rows=read(" ".join(mended), 2)))


def test_hard_mode_and_odd_numbers_of_boards_are_refused():
    with pytest.raises(InputError, match="Hard mode is for one board: the clues"):
        advise("", setting=on("likely", hard=True))
    with pytest.raises(InputError, match="2, 4 or 8 boards"):
        advise("", 3)


def test_a_last_word_is_played_first_and_large_boards_get_an_estimate():
    rows = f"crate:-y--y/-----/-----/----- opsin:y-g--/{'/'.join(['----y'] * 3)}"
    advice = advise(rows.replace("----y/----y/----y", "y----/---y-/y----"), 4)
    assert (advice["guess"], advice["outlook"][0]) == (
        "loser",
        "It is the last word left on board 1.",
    )
    start = advise("", 8)
    assert (start["guess"], start["proven"], start["estimated"]) == ("salet", False, True)
    assert "estimate" in start["outlook"][1] and 10 < start["expected"] < 11


def test_it_guards_the_win_before_it_hurries():
    rhymes = own(["bumpy", "dumpy", "jumpy", "crane"], ["jibed", "crazy"])
    rows = "crazy:----g/ggg-- crane:-----/ggggg"
    assert advise(rows, setting=on(rhymes, max_rows=7))["guess"] != "jibed"
    assert advise(rows, setting=on(rhymes, max_rows=4))["guess"] == "jibed"


def test_one_open_board_gets_the_advice_of_one_board():
    advice = advise("trill:ggggg/-gggg")
    alone = finish(solve.advise(on("original", max_rows=7), rows=[("trill", "-gggg")]))
    assert all(advice[key] == alone[key] for key in ("guess", "expected", "win", "proven"))
    assert [board["solved"] for board in advice["boards"]] == [True, False]


def test_a_board_without_a_listed_answer_goes_on_with_rarer_words():
    advice = advise("slate:---yg/----- chirp:---g-/-----")
    first = advice["boards"][0]
    assert not first["listed"] and "metre" in first["rare"] and first["repairs"][0]["board"] == 0
    assert advice["guess"] and advice["expected"] > 2


def test_won_and_lost_games():
    won = advise("trill:ggggg/-gggg drill:/ggggg")
    assert (won["status"], won["guess"], won["expected"]) == ("won", None, 0)
    lost = advise("trill:-gggg/----- " * 3, setting=on("original", max_rows=3))
    assert (lost["status"], lost["win"]) == ("lost", 0) and lost["guess"]


def test_a_draft_comes_before_the_advice():
    job = boards.advise(on("original", max_rows=7), boards=2, rows=[("salet", "gg---/--y-y")])
    draft = next(step for step in job if isinstance(step, dict))
    assert draft["guess"] and draft["expected"] is None and not draft["settled"]
    assert json.dumps(finish(job), allow_nan=False)


def test_following_the_advice_solves_six_letters():
    setting, answers, text = on("english-6", max_rows=7), ["bridge", "window"], ""
    while guess := (advice := advise(text, setting=setting))["guess"]:
        colours = [
            pattern_of(guess, w)
            for w, b in zip(answers, advice["boards"], strict=True)
            if not b["solved"]
        ]
        text += f" {guess}:{'/'.join(colours)}"
    assert advice["status"] == "won"
