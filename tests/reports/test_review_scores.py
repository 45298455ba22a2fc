"""Skill, luck and habits, the day that a game is measured on, and a review's share."""

import pytest

from tests.settings import on, own
from wordle.engine.analysis.rating.values import Value
from wordle.engine.analysis.review import scores
from wordle.engine.analysis.review.turns import Verdict
from wordle.engine.words.history_file import shipped
from wordle.game.review_share import review_text
from wordle.jobs import finish
from wordle.reports.inputs import games
from wordle.reports.review import review
from wordle.reports.settings import Setting, named_list

RHYMES = "batch catch hatch latch match patch watch"
GRID = "\n\n⬛🟩⬛⬛⬛\n🟩🟩🟩🟩🟩"


def reviewed(setting, words, **options):
    return finish(review(setting, rows=[(word, "") for word in words.split()], **options))


def test_the_scores_follow_from_loss_and_luck_and_each_cost_has_its_habit():
    report = reviewed(on("original"), "slate drill drill grill")
    assert report["skill"] == round(99 - 35 * report["loss"]) < 65
    assert report["luck_score"] == round(50 + 30 * report["luck"])
    habits = [turn["habit"] for turn in report["turns"]]
    assert (habits[0], habits[2], habits[3]) == ("opener", "ruled_out", None)
    assert sum(report["costs"].values()) == pytest.approx(report["loss"], abs=0.002)
    assert report["sentence"].endswith("was better than DRILL.")


def test_a_costly_guess_that_won_is_not_called_worse():
    sentence = reviewed(on(own(RHYMES.split(), ["clamp"])), "match")["sentence"]
    assert "MATCH won, though CLAMP was the" in sentence


def test_the_scores_stay_on_their_scale():
    best = reviewed(on("original"), "salet", answer="salet")
    assert (best["skill"], best["luck_score"], best["costs"]) == (99, 99, {})
    assert reviewed(on("original"), "salet salet salet salet grill")["skill"] == 0


def test_giving_up_a_sure_win_never_raises_skill():
    report = reviewed(on("original"), "slate round batch catch match patch", answer="watch")
    risky = [turn for turn in report["turns"] if turn["gave_up_sure_win"]]
    assert risky and all(turn["habit"] == "gamble" for turn in risky)
    safe, quicker = (
        Value("probe", 10, 30, True, 0, 3),
        Value("guess", 10, 28, True, 1, 4),
    )
    gamble = Verdict(safe, quicker, safe, None)
    assert gamble.loss < 0 and scores.skill([gamble]) == round(99 - 35 * 0.1)


def test_a_good_probe_is_not_scolded():
    setting = on(own(RHYMES.split(), ["clamp", "whelp"]))
    probe = reviewed(setting, "batch clamp match")["turns"][1]
    assert probe["loss"] < 0.15 and probe["ignored_clue"] is None


def test_a_recorded_answer_leaves_its_own_review_alone():
    def after(answers):
        return Setting(named_list("today", shipped().with_days(answers)))

    first = reviewed(after({}), "tarse bound")
    assert "bound" not in first["turns"][0]["used"] and first["turns"][0]["used"]
    recorded = after({"2026-03-01": "bound"})
    assert reviewed(recorded, "tarse bound") == first
    assert "bound" in reviewed(recorded, "tarse bound", day="2026-03-02")["turns"][0]["used"]
    assert (
        games.recorded_day(after({"2026-03-01": "bound", "2026-09-01": "moist"}), "bound") is None
    )


@pytest.mark.parametrize(
    ("title", "day"),
    [
        ("Wordle 1,590", "2025-10-26"),
        ("Wordle 1.590 🎉", "2025-10-26"),
        ("**Wordle #1590**", "2025-10-26"),
        ("Wordle 0", "2021-06-19"),
        ("Wordpath 12", None),
        ("Wordle (ES) #412", None),
        ("Wordle 123456", None),
    ],
)
def test_only_the_times_header_dates_a_share(title, day):
    assert finish(games.read(on("likely"), text=f"{title} 2/6{GRID}"))["day"] == day


@pytest.mark.parametrize(
    ("name", "number", "contrast"),
    [("today", 1590, False), ("today", None, True), ("likely", None, False)],
)
def test_a_shared_review_spoils_nothing_and_is_read_back(name, number, contrast):
    rows = (("slate", "gy---"), ("skill", "ggggg"))
    report = {"rows": rows, "list": name, "hard": True, "skill": 87, "luck_score": 4}
    text = review_text(report, number, contrast)
    assert "Skill 87, luck 4" in text and "slate" not in text.lower()
    game = finish(games.read(on("today"), text=text))
    assert game == {
        "list": name,
        "hard": True,
        "rows": (("", "gy---"), ("", "ggggg")),
        "answer": None,
        "day": number and "2025-10-26",
    }
