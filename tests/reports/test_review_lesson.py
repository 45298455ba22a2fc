"""What a review teaches: the best everyday word, and why it is better."""

import random
import re

import pytest

from tests.reports.lessons import check_reason
from tests.settings import on
from wordle.engine.analysis.book import POPULAR_OPENERS
from wordle.engine.words.familiarity import is_everyday
from wordle.jobs import finish
from wordle.reports import guess, practice
from wordle.reports.review import review
from wordle.rules import is_won, rows_of


def reviewed(setting, words):
    return finish(review(setting, rows=[(word, "") for word in words.split()]))


def seeded_game(setting, seed):
    """The player mostly picks a familiar word that fits, and at times one that does not."""
    chance, words = random.Random(seed), setting.word_list
    answer = chance.choice(words.answers)
    rows = rows_of([chance.choice(POPULAR_OPENERS[:20])], answer)
    while len(rows) < 6 and not is_won(rows):
        is_careless = not setting.hard and chance.random() < 0.2
        known = words.answers[:500] if is_careless else words.candidates(rows)[:6]
        rows += rows_of([chance.choice(known)], answer)
    return rows, answer


@pytest.mark.parametrize(
    ("name", "hard"), [("original", False), ("likely", True), ("today", False)]
)
def test_each_lesson_is_true_of_its_position(name, hard):
    setting, kinds = on(name, hard), set()
    for seed in range(8):
        rows, answer = seeded_game(setting, seed)
        report = finish(review(setting, rows=rows, answer=answer, day="2025-12-01"))
        turns, lesson = report["turns"], report["lesson"]
        for index, turn in enumerate(turns):
            left, everyday = setting.word_list.candidates(rows[:index]), turn["everyday"]
            assert is_everyday(everyday["guess"]) or everyday["guess"] in left
            if everyday["is_better"] and not turn["risk"]:
                assert everyday["saves"] == pytest.approx(turn["loss"] - everyday["loss"])
                named = re.findall(r"\b[A-Z]{5}\b", turn["comment"])
                assert (
                    next(w for w in named if w != turn["guess"].upper())
                    == everyday["guess"].upper()
                )
        if lesson["index"] is None:
            assert all(turn["everyday"]["saves"] < 0.02 for turn in turns)
            continue
        turn, (own, good) = turns[lesson["index"]], lesson["sides"]
        assert lesson["rows"] == rows[: lesson["index"]]
        assert (own["guess"], good["guess"]) == (turn["guess"], turn["everyday"]["guess"])
        assert turn["added_risk"] or turn["everyday"]["saves"] == max(
            t["everyday"]["saves"] for t in turns
        )
        weights = setting.word_list.weights_after(lesson["rows"])
        check_reason(lesson["sentence"], weights, own, good, 6 - lesson["index"])
        assert sum(outcome["words"] for outcome in good["outcomes"]) == len(weights)
        kinds.add(lesson["kind"])
    assert kinds


def test_each_kind_of_reason_is_true_late_in_seeded_games():
    starts = set()
    for seed in range(160):
        setting = on("today" if seed % 3 else "likely", hard=seed % 4 == 0)
        rows, _ = seeded_game(setting, seed)
        for turn in range(2, len(rows)):
            weights = setting.word_list.weights_after(rows[:turn])
            if len(weights) > 25:
                continue
            verdict = finish(practice.verdict(setting, rows=rows[:turn], word=rows[turn][0]))
            if verdict["why"]:
                check_reason(verdict["why"], weights, *verdict["sides"], 6 - turn)
                starts.update(
                    re.findall("only listed|at once|to go|the answer|splits", verdict["why"])
                )
    assert len(starts) == 5


def test_rhymes_are_the_lesson_of_a_game_that_ran_through_them():
    lesson = reviewed(on("likely"), "adieu catch match patch watch")["lesson"]
    assert (lesson["index"], lesson["kind"]) == (2, "family")
    assert lesson["sentence"] == (
        "With six rhymes (_ATCH) left, BLIMP tests four first letters at once: B, L, M and P."
        " MATCH tests one."
    )


def test_a_game_with_nothing_to_learn_says_so():
    lesson = reviewed(on("original"), "salet blast")["lesson"]
    assert lesson["sentence"].startswith("Nothing to learn")
    assert (lesson["index"], lesson["sides"]) == (None, [])


def test_common_changes_the_words_that_are_named_but_no_figure():
    plain, common = (
        reviewed(on("likely", common=flag), "adieu story gloom") for flag in (False, True)
    )
    first = plain["turns"][0]
    assert (first["best"], first["everyday"]["guess"]) == ("tarse", "slate")
    assert (
        first["everyday"]["loss"] == finish(guess.rate(on("likely"), rows=[], word="slate"))["loss"]
    )
    assert "than SLATE on average. The obscure TARSE would have saved" in first["comment"]
    assert "TARSE" not in common["turns"][0]["comment"]
    assert (
        all(is_everyday(word) for word, _ in common["engine"]) and plain["engine"][0][0] == "tarse"
    )
    for key in "skill", "luck_score", "par", "loss", "costs", "lesson":
        assert plain[key] == common[key]
    assert [turn["best"] for turn in plain["turns"]] == [turn["best"] for turn in common["turns"]]
