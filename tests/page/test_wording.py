"""Solve's headline, and how a player's own word compares."""

import pytest

from wordle.jobs import finish
from wordle.page.solve import wording
from wordle.page.solve.sheet import Sheet, board_of
from wordle.reports import solve
from wordle.reports.settings import Setting, named_list

BLINK = (("slate", "-g---"), ("kombu", "y--y-"))


def original():
    return Setting(named_list("original"))


def advice_for(rows):
    return finish(solve.advise(original(), rows=rows, runners_up=False))


def test_the_last_listed_word_is_certain_only_if_no_rarer_one_fits():
    likely = advice_for([("poser", "-gggg")])
    assert (likely["candidates"], bool(likely["rare"])) == (["loser"], True)
    assert wording.figures(likely) == [
        ("1", "word left"),
        ("1.00", "guesses to go"),
        ("likely", "to be right"),
    ]
    assert wording.figures(advice_for([("blind", "gggg-"), *BLINK]))[2] == (
        "100%",
        "chance it's right",
    )


@pytest.mark.parametrize(
    ("rows", "word", "text"),
    [
        (BLINK, "blink", "That is the suggested word."),
        (BLINK, "crane", "1.00 guesses more than BLINK."),
        ((), "slate", "0.003 guesses more than SALET."),
    ],
)
def test_an_own_word_is_compared_with_the_suggestion(rows, word, text):
    rating = finish(solve.rate(original(), rows=rows, word=word))
    assert wording.comparison(rating, advice_for(rows)) == text


@pytest.mark.parametrize(
    ("expected", "text"), [(1.998, "−0.002"), (2.0001, "+0.001"), (2, "same"), (None, "–")]
)
def test_no_cost_reads_as_none(expected, text):
    assert wording.extra(expected, 2) == text


def test_the_announcement_gives_the_word_the_count_and_the_outlook():
    advice = advice_for([("trill", "-gggg")])
    said = wording.announcement(advice)
    assert said.startswith(f"Best guess: {advice['guess'].upper()}. 4 words left. Expect 2.00 more")


def test_the_hint_names_the_colours_of_the_palette():
    sheet = Sheet()
    sheet.put_word("crane")
    assert "once for yellow and twice for green" in wording.hint(sheet, None)
    assert "once for blue and twice for orange" in wording.hint(sheet, None, high_contrast=True)


def test_a_lost_game_is_not_praised_while_the_engine_loads():
    assert "All six rows" in wording.hint(Sheet(board_of(BLINK * 3)), None)


def test_a_rare_word_is_never_proven_or_certain():
    rows = [("tarse", "----g"), ("lucid", "---yy"), ("diode", "-y-gg")]
    advice = finish(solve.advise(original(), rows=rows))
    assert (advice["guess"], advice["proven"], advice["chance"]) == ("imide", True, 1)
    assert (wording.label(advice), wording.badge(advice)) == ("Check the colours", "")
    assert "100%" not in str(wording.figures(advice)) + wording.announcement(advice)


def test_the_first_draft_for_a_ranked_opener_has_its_guesses_to_go():
    steps = solve.advise(original(), opener="crane")
    draft = next(step for step in steps if isinstance(step, dict))
    assert wording.figures(draft)[1] == ("3.43", "guesses to go")


def test_a_test_word_shows_no_chance_of_being_right():
    assert wording.figures(advice_for([])) == [("2,315", "words left"), ("3.42", "guesses to go")]
