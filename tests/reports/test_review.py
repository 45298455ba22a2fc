"""Loss and luck: against an exhaustive search, against known totals, and against each other."""

import random
from functools import cache
from types import SimpleNamespace

import pytest

from tests.engine.exhaustive import Exhaustive, small_list
from tests.settings import on, own
from wordle.engine.analysis import book
from wordle.engine.analysis.rating import evaluator
from wordle.engine.words import lists
from wordle.engine.words.history_file import shipped
from wordle.engine.words.vocabulary import Vocabulary
from wordle.engine.words.word_list import WordList
from wordle.jobs import finish
from wordle.reports.openers import first_words as openers
from wordle.reports.review import review
from wordle.rules import WON, fits, hard_mode_fault, pattern_of, rows_of


def game_from(word_list, rows, answer, hard):
    return SimpleNamespace(setting=on(word_list, hard), rows=tuple(rows), answer=answer)


def report_on(game, prove=False):
    return review(game.setting, rows=game.rows, answer=game.answer, prove=prove)


def game_of(word_list, guesses, answer=None, hard=False):
    return game_from(word_list, [(guess, "") for guess in guesses], answer, hard)


def reviewed(list_name, text, answer=None, hard=False, prove=False):
    return finish(report_on(game_of(lists.named(list_name), text.split(), answer, hard), prove))


def seeded_game(rng, word_list, hard, opener=None, care=0.7):
    """A player who mostly tries a word that fits, and else any legal one."""
    answer, rows = rng.choice(word_list.answers), []
    while len(rows) < 6 and not (rows and rows[-1][1] == WON):
        pool = word_list.candidates(rows) if rng.random() < care else word_list.answers
        legal = [word for word in pool if not (hard and hard_mode_fault(word, rows))]
        guess = opener if opener and not rows else rng.choice(legal)
        rows.append((guess, pattern_of(guess, answer)))
    return game_from(word_list, rows, answer, hard)


def check_adds_up(report):
    turns = report["turns"]
    loss, luck = (sum(turn[key] for turn in turns) for key in ("loss", "luck"))
    assert len(turns) + report["remaining"] - report["par"] == pytest.approx(loss - luck, abs=1e-9)
    assert (report["remaining"] == 0) == (report["status"] == "won")
    shown = report["rounded"]
    assert len(turns) + shown["remaining"] == pytest.approx(
        shown["par"] + shown["loss"] - shown["luck"]
    )
    for key in "loss", "luck":
        assert sum(turn["rounded"][key] for turn in turns) == pytest.approx(shown[key])
    for turn in turns:
        assert turn["loss"] >= 0 or turn["risk"] > turn["least_risk"]
        assert turn["grade"] != "Best" or turn["loss"] == 0
        assert turn["grade"] != "Best" or turn["risk"] == turn["least_risk"]
        assert bool(turn["warning"]) == (turn["risk"] > 0)


class Definitions:
    """V and Q as docs/internals/review.md defines them, from the plain exhaustive solver."""

    def __init__(self, word_list, hard):
        self.weights, self.hard = word_list.weights, hard
        self.plain = Exhaustive(word_list.weights, word_list.vocabulary.words, hard)
        self.v = cache(self._v)

    def words(self, rows):
        return tuple(word for word in self.weights if fits(word, rows))

    def _v(self, rows):
        """The expected further guesses, and the least chance of losing."""
        if rows and rows[-1][1] == WON:
            return 0, 0
        words, binding = self.words(rows), tuple(sorted(set(rows))) if self.hard else ()
        lost, total = self.plain.best(words, 6 - len(rows), binding)
        weight = sum(self.weights[word] for word in words)
        return total / weight, lost / weight

    def q(self, rows, guess):
        weights = {word: self.weights[word] for word in self.words(rows)}
        after = {word: self.v((*rows, (guess, pattern_of(guess, word)))) for word in weights}
        mean, risk = (
            sum(weights[word] * after[word][i] for word in weights) / sum(weights.values())
            for i in (0, 1)
        )
        if len(rows) == 5 and risk == pytest.approx(self.v(rows)[1]):  # only the chance counts
            return self.v(rows)
        return 1 + mean, risk


def test_every_turn_equals_an_exhaustive_search():
    gave_up = unsure = 0
    for seed in range(24):
        hard, rng = seed % 2 == 1, random.Random(seed)
        word_list = small_list(seed, weighted=seed % 4 > 1, answers=9, extra_guesses=5)
        exact = Definitions(word_list, hard)
        for dawdling in (0, 2, 3):  # rows spent on one word, so that the last rows matter
            game = seeded_game(rng, word_list, hard)
            guesses = [guess for guess, _ in game.rows]
            guesses = guesses[:1] * dawdling * (len(guesses) > 1) + guesses
            game = game_of(word_list, guesses[:6], game.answer, hard)
            report = finish(report_on(game))
            check_adds_up(report)
            for index, turn in enumerate(report["turns"]):
                rows = rows_of(guesses[:index], game.answer)
                after = rows_of(guesses[: index + 1], game.answer)
                (v, least_risk), (q, risk) = exact.v(rows), exact.q(rows, turn["guess"])
                assert turn["proven"]
                assert turn["loss"] == pytest.approx(q - v)
                assert turn["luck"] == pytest.approx(q - 1 - exact.v(after)[0])
                assert (turn["risk"], turn["least_risk"]) == pytest.approx((risk, least_risk))
                assert turn["gave_up_sure_win"] == (risk > 0 == least_risk)
                assert turn["left"] == len(exact.words(after))
                assert exact.q(rows, turn["best"]) == pytest.approx((v, least_risk))
                gave_up += turn["gave_up_sure_win"]
                unsure += least_risk > 0
    assert gave_up > 5 and unsure > 5


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("name", ["today", "likely", "original"])
def test_seeded_games_add_up(name, hard):
    rng = random.Random(f"{name} {hard}")
    for _ in range(10):
        opener = rng.choice(book.POPULAR_OPENERS[1:3])
        check_adds_up(finish(report_on(seeded_game(rng, lists.named(name), hard, opener))))


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("name", ["today", "likely", "original"])
def test_seeded_games_with_any_opener_add_up(name, hard):
    rng = random.Random(f"{name} {hard}")
    for _ in range(15):
        check_adds_up(finish(report_on(seeded_game(rng, lists.named(name), hard, care=0.5))))


@pytest.mark.parametrize(
    ("name", "hard", "par"),
    [
        ("likely", False, 11219 / 3158),
        ("likely", True, 11627 / 3158),
        ("original", False, 7920 / 2315),
        ("original", True, 8122 / 2315),
    ],
)
def test_par_is_the_published_optimum(name, hard, par):
    assert reviewed(name, "slate blink", hard=hard)["par"] == par


def test_an_opener_loses_what_its_published_total_says():
    turn = reviewed("original", "slate blink")["turns"][0]
    assert (turn["best"], turn["loss"]) == ("salet", (7928 - 7920) / 2315)
    assert turn["luck_proven"] and turn["loss_proven"]


def test_par_is_proven_only_where_the_ranking_is_complete():
    assert reviewed("original", "slate blink")["par_proven"]
    assert not reviewed("today", "slate blink")["par_proven"]


def test_an_opener_that_takes_a_risk_is_not_graded_best():
    turn = reviewed("today", "slate batch catch hatch match patch", "watch", hard=True)["turns"][0]
    assert turn["warning"] and turn["grade"] != "Best"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["today", "likely"])
def test_a_risky_opener_costs_in_a_review_what_it_costs_among_openers(name):
    turn = reviewed(name, "slate batch catch hatch match patch", "watch", hard=True)["turns"][0]
    (slate,) = finish(openers.compare(on(name, hard=True), text="slate"))["openers"]
    assert turn["loss"] == pytest.approx(slate["extra"], abs=0.005)
    assert (turn["risk"] > 0) == (slate["win"] < 1)


def test_the_engines_own_game_loses_nothing():
    engine = reviewed("likely", "slate", "mummy")["engine"]
    report = reviewed("likely", " ".join(guess for guess, _ in engine))
    assert report["engine"] == engine and engine[-1] == ("mummy", WON)
    assert {(turn["loss"], turn["grade"]) for turn in report["turns"]} == {(0, "Best")}


def test_a_gamble_on_the_last_rows_is_called_out():
    *_, gamble, last = reviewed("likely", "tares colin pygmy pygmy bumpy dumpy", "jumpy")["turns"]
    assert gamble["gave_up_sure_win"] and gamble["grade"] == "Risky"
    assert (gamble["loss"], gamble["risk"]) == pytest.approx((0, 1 / 3))
    assert "BUMPY gave up a sure win" in gamble["warning"] and "33%" in gamble["warning"]
    assert not last["gave_up_sure_win"] and "as if play went on" in last["warning"]


def test_the_advice_costs_nothing_where_no_win_is_sure():
    guesses = ["dutch", "pitch", "botch", "letch", "cwtch", "match"]
    report = finish(report_on(game_of(lists.named("original"), guesses, hard=True)))
    check_adds_up(report)
    botch = report["turns"][2]
    assert (botch["best"], botch["grade"], botch["loss"]) == ("botch", "Best", 0)
    assert botch["habit"] is None and botch["risk"] == pytest.approx(0.1)


def test_a_gamble_on_the_likeliest_word_has_a_negative_loss():
    weights = {"bumpy": 16, "dumpy": 1, "jumpy": 1}
    word_list = WordList("own", weights, Vocabulary([*weights, "jibed", "zzzzz"]))
    report = finish(report_on(game_of(word_list, ["zzzzz"] * 4 + ["bumpy"])))
    check_adds_up(report)
    assert report["turns"][-1]["loss"] == pytest.approx((16 + 2 + 3) / 18 - 2)
    assert "quicker than JIBED" in report["turns"][-1]["comment"]


def test_an_ignored_clue_names_the_words_that_fitted():
    turns = reviewed("original", "trill drill drill grill")["turns"]
    assert [bool(turn["ignored_clue"]) for turn in turns] == [False, False, True, False]
    assert all(word.upper() in turns[2]["ignored_clue"] for word in turns[1]["words"])
    assert "has no D" in turns[2]["ignored_clue"] and turns[2]["loss"] == pytest.approx(1)


def test_the_buckets_hold_every_word_and_the_one_that_came():
    for turn in reviewed("today", "crane moist shout")["turns"]:
        buckets = {bucket["pattern"]: bucket for bucket in turn["buckets"]}
        assert sum(bucket["words"] for bucket in buckets.values()) == turn["before"]
        assert sum(bucket["chance"] for bucket in buckets.values()) == pytest.approx(1, abs=1e-4)
        assert buckets[turn["pattern"]]["words"] == turn["left"] == len(turn["words"])


@pytest.mark.parametrize("answer", ["outre", "qwrte"])
def test_an_unlisted_answer_is_one_more_answer(answer):
    report = reviewed("original", f"slate chirp {answer}")
    check_adds_up(report)
    assert report["turns"][0]["before"] == 2316
    assert 7920 + 2 <= report["par"] * 2316 <= 7920 + 6
    assert "one more answer" in report["notes"][0]
    assert report["engine"][-1] == report["luck_free"][-1] == (answer, WON)


def test_an_unfinished_game_goes_on_with_rare_words():
    rows = [("slate", "---yg"), ("chirp", "---g-")]
    report = finish(report_on(game_from(lists.named("original"), rows, None, False)))
    check_adds_up(report)
    assert {"metre", "outre"} <= set(report["turns"][-1]["words"])
    assert (report["status"], report["answer"], report["engine"]) == ("open", None, None)


def test_turns_are_told_as_they_are_ready_and_never_change():
    job = report_on(game_of(lists.named("today"), ["adieu", "storm", "blink"]))
    first, *figures = (step for step in job if isinstance(step, dict))
    assert [turn["left"] for turn in first["outline"]["turns"]][-1] == 1
    assert first["figures"] == [None] * 3
    assert [draft["figures"].count(None) for draft in figures] == [2, 1, 0]
    assert figures[0]["figures"][2] and figures[-1]["outline"] == first["outline"]
    turns = reviewed("today", "adieu storm blink")["turns"]
    for draft in figures:
        pairs = zip(draft["figures"], turns, strict=True)
        assert all((ready or {}).items() <= turn.items() for ready, turn in pairs)


def test_an_estimated_opener_is_marked_and_close_to_its_proof():
    assert "reast" not in book.POPULAR_OPENERS
    turn = reviewed("original", "reast blink")["turns"][0]
    assert not turn["luck_proven"]
    assert 0 <= turn["expected"] - 7923 / 2315 < 0.02


def test_an_estimate_does_not_blame_a_weak_opener_for_a_risk():
    assert reviewed("likely", "busty blink")["turns"][0]["warning"] is None


@pytest.mark.slow
def test_proving_reaches_the_published_total():
    report = reviewed("original", "reast blink", prove=True)
    assert report["proven"] and report["turns"][0]["expected"] == 7923 / 2315


def test_a_long_list_without_a_tree_gets_an_unproven_par(monkeypatch):
    monkeypatch.setattr(evaluator, "_CROWD", 100)
    word_list = own(lists.named("original").answers[:150])
    report = finish(report_on(seeded_game(random.Random(1), word_list, hard=False)))
    check_adds_up(report)
    assert not report["par_proven"] and 2 < report["par"] < 3.2


def test_an_undated_import_does_not_make_a_dated_puzzle_its_own_repeat():
    answer = lists.named("today").answers[0]
    setting, rows = on(lists.today(shipped().extended([answer]))), [("tarse", ""), (answer, "")]
    outline = next(review(setting, rows=rows, day="2026-03-02"))["outline"]
    assert answer not in outline["turns"][0]["used"]
    assert answer in next(review(setting, rows=rows))["outline"]["turns"][0]["used"]
