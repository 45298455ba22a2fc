"""Help that does not spoil."""

import random
import re

import pytest

from tests.settings import on
from wordle.engine.words import lists
from wordle.errors import InputError, NoFitError
from wordle.jobs import Progress, finish
from wordle.reports import hints, position
from wordle.rules import rows_of

RHYMES = [("trill", "-gggg")]


def words_in(texts):
    return set(re.findall(r"\b[A-Z]{5}\b", " ".join(texts)))


def test_only_the_last_hint_names_a_word():
    chance, answers = random.Random(3), lists.named("original").answers
    for guesses in (1, 2, 2, 3, 4):
        answer, *played = chance.sample(answers, guesses + 1)
        job = hints.nudge(on("original"), rows=rows_of(played, answer))
        gentle = next(job)
        assert not any(step.best for step in job if isinstance(step, Progress))
        whole = finish(hints.nudge(on("original"), rows=rows_of(played, answer)))
        assert (whole[:4], words_in(gentle), len(words_in(whole))) == (gentle, set(), 1)


def test_the_hints_are_true():
    assert finish(hints.nudge(on("original", hard=True), rows=RHYMES)) == [
        "4 words of the original list are left.",
        "A letter repeats.",
        "The most useful letters that you have not tried are D, F and G.",
        "Try K 1st: it is there in 1 of the 4 words.",
        "The best guess is DRILL.",
    ]


@pytest.mark.parametrize(
    ("word", "start"), [("fudge", "Best: "), ("drill", "Costly: DRILL takes 0.50 more")]
)
def test_an_idea_is_rated_without_naming_a_better_one(word, start):
    opinion = finish(hints.opinion(on("original"), rows=RHYMES, word=word))
    assert opinion.startswith(start)
    assert words_in([opinion]) == {word.upper()}


def test_an_idea_that_may_lose_is_called_risky():
    assert finish(hints.opinion(on("original"), rows=RHYMES * 4, word="drill")).startswith("Risky")
    with pytest.raises(InputError, match="Hard mode refuses"):
        finish(hints.opinion(on("original", hard=True), rows=RHYMES, word="fudge"))


def test_an_idea_that_is_no_word_is_called_so():
    opinion = finish(hints.opinion(on("original"), rows=RHYMES, word="xxxxx"))
    assert opinion == "XXXXX is not a valid guess, so a game would refuse it."


def test_the_standing_of_a_position_holds_no_word_that_is_left():
    sound = finish(position.standing(on("original"), rows=[("poser", "-gggg")]))
    assert (sound["listed"], sound["repairs"], sound["notes"]) == (True, [], [])
    assert "loser" not in str(sound).lower()
    rare = [("tarse", "----g"), ("lucid", "---yy"), ("diode", "-y-gg")]
    doubtful = finish(position.standing(on("original"), rows=rare))
    assert (doubtful["listed"], bool(doubtful["repairs"])) == (False, True)
    with pytest.raises(NoFitError, match="contradict"):
        finish(position.standing(on("original"), rows=[("crane", "g----"), ("cloud", "-----")]))


def test_an_opener_is_rated_without_a_search():
    job = hints.opinion(on("original"), rows=[], word="crane")
    with pytest.raises(StopIteration, match=r"CRANE is within 0\.01 guesses of the best\.$"):
        next(job)
