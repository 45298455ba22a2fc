import random

import pytest

from tests.settings import on, own
from wordle.engine.analysis import book
from wordle.engine.analysis.advice import Adviser
from wordle.engine.analysis.built_rankings import built_cost
from wordle.engine.analysis.checker import checked_total
from wordle.engine.search.effort import Effort
from wordle.engine.search.greedy import greedy_strategy, quick_guess
from wordle.engine.search.problem import Problem
from wordle.engine.words import lists
from wordle.engine.words.familiarity import avoided, level_of
from wordle.errors import InputError, NoFitError
from wordle.jobs import finish
from wordle.reading.rows import read_rows
from wordle.reports import guess, solve
from wordle.rules import fits, hard_mode_fault, score


def advising(text, word_list="original", hard=False, **more):
    setting = on(word_list, hard)
    return solve.advise(setting, rows=read_rows(text, setting), **more)


def advise(*arguments, **more):
    return finish(advising(*arguments, **more))


def test_the_tree_answers_while_it_is_followed():
    start = advise("", "likely")
    assert (start["guess"], start["expected"]) == ("tarse", 11220 / 3158)
    assert start["proven"]
    assert not advise("", "today")["proven"]  # there, no other opener was ruled out
    second = advise("tarse:g---y", "likely")
    assert (second["source"], second["proven"]) == ("tree", True)
    assert advise("tarse:g---y fuzzy:-----", "likely")["source"] == "search"


def test_a_first_suggestion_comes_before_the_settled_one():
    drafts = [step for step in advising("ouija:-----", "likely") if isinstance(step, dict)]
    assert not drafts[0]["settled"]
    assert not drafts[0]["proven"]
    assert drafts[-1]["settled"]


def test_with_no_listed_answer_it_goes_on_with_rare_words():
    advice = advise("slate:---yg chirp:---g-")
    assert (advice["guess"], advice["candidates"]) == ("metre", [])
    assert advice["rare"] == ["metre", "outre"]
    assert "No answer on the original list fits" in advice["notes"][0]


def test_with_no_listed_answer_the_colours_are_doubted_first():
    advice = advise("tarse:----g lucid:---yy diode:-y-gg", "likely")
    assert (advice["listed"], advice["candidates"]) == (False, [])
    assert "Check the colours" in advice["notes"][0]
    mended = [list(advice["rows"]) for _ in advice["repairs"]]
    for rows, repair in zip(mended, advice["repairs"], strict=True):
        rows[repair["row"]] = rows[repair["row"]][0], repair["pattern"]
    fitting = [lists.named("likely").candidates(rows) for rows in mended]
    assert all(fitting)
    assert any("pride" in words for words in fitting)


def test_an_own_opener_has_its_figures_at_once_where_the_ranking_knows_them():
    first = next(advising("", opener="reast"))
    ranked = built_cost(on("original"), "reast")
    assert (first["source"], first["expected"]) == ("own opener", ranked["expected"])


def test_a_misspelt_own_opener_is_pointed_out():
    assert "ADIUE is no valid guess" in next(advising("", opener="adiue"))["notes"][0]


def test_a_last_listed_answer_is_likely_but_not_certain():
    advice = advise("crate:-y--y opsin:y-g--")
    assert advice["candidates"] == ["loser"]
    assert advice["rare"].index("roses") > advice["rare"].index("hoser")  # plurals come last
    assert "likely, not certain" in advice["notes"][0]


def test_rhymes_are_told_apart_except_in_hard_mode():
    normal, hard = advise("trill:-gggg"), advise("trill:-gggg", hard=True)
    assert (normal["expected"], normal["chance"]) == (2, 0)
    assert (hard["expected"], hard["guess"]) == (2.5, "drill")


def test_a_tie_goes_to_an_answer_until_only_a_split_is_sure():
    rows = "tares:----- colin:----- pygmy:y--yg"
    assert advise(rows, "likely")["guess"] == "bumpy"
    tight = advise(rows + " tares:-----", "likely")
    assert (tight["expected"], tight["win"], tight["worst"], tight["chance"]) == (2, 1, 2, 0)


def test_with_no_sure_win_it_gives_the_best_chance():
    assert advise("trill:-gggg " * 4, hard=True)["win"] == 0.5
    last = advise("trill:-gggg " * 5)
    assert (last["guess"], last["win"], last["proven"]) == ("drill", 0.25, True)
    lost = advise("trill:-gggg " * 6)
    assert (lost["status"], lost["win"], lost["expected"]) == ("lost", 0, 2)


@pytest.mark.parametrize("wasted", [4, 5])
def test_among_equal_chances_the_lowest_mean_is_advised(wasted):
    word_list = own(["space", "sware", "slade", "soare", "swale"])
    advice = advise("stave:g-g-g " * wasted, word_list, prove=True)
    others = [(-other["win"], other["expected"]) for other in advice["runners_up"]]
    assert advice["proven"]
    assert (-advice["win"], advice["expected"]) <= min(others)
    assert advice["expected"] < 2.4


def test_a_long_run_of_rhymes_in_hard_mode_is_proven_within_the_budget():
    advice = advise("salet:y-g-- fills:-gggg", "dictionary", hard=True)
    assert (advice["left"], advice["expected"], advice["win"]) == (16, 8.5, 0.25)
    assert advice["proven"]


def test_a_terrible_opener_still_leaves_a_sure_win():
    advice = advise("qajaq:-----")
    assert advice["win"] == 1
    assert advice["worst"] <= 5


def test_no_runner_up_beats_advice_that_was_cut_short(monkeypatch):
    monkeypatch.setattr(book, "VOLUMES", ())
    rows = [("house", "----y")]
    adviser = Adviser(on("likely", hard=True), rows, Effort((1, 6), budget=100_000))
    best = finish(adviser.best())
    assert not best.proven
    others = finish(adviser.runners_up(best.guess))
    assert min((-other.win, other.mean) for other in others) >= (-best.win, best.mean)


@pytest.mark.parametrize("hard", [False, True])
def test_a_greedy_strategy_is_a_whole_legal_strategy_and_claims_no_proof(hard):
    word_list = lists.named("original")
    problem = Problem.at(on(word_list, hard))
    greedy = finish(greedy_strategy(problem, quick_guess(problem)))
    guesses = word_list.vocabulary
    total = checked_total(greedy.paths.items(), word_list.weights, guesses, hard, max_rows=99)
    assert total == greedy.total < 1.1 * 7920
    assert not greedy.proven


def test_odd_rows_are_taken_with_a_note():
    notes = advise("cecum:g-y-- cxndy:g----", hard=True)["notes"]
    assert "CXNDY is no valid guess on the original list" in notes[0]
    assert "Row 2 breaks hard mode (the guess must contain two Cs)" in notes[1]
    assert advise("zzzzz:ggggg")["status"] == "won"


@pytest.mark.parametrize(
    ("rows", "tile", "cause", "repaired"),
    [
        ("salet:--yyy title:-yyyg", [1, 2], "first T takes the yellow", "yy-yg"),
        ("crane:ggggy", [0, 4], "four greens", "gggg-"),
        ("eerie:yy--y", [0, 4], "nowhere else to go", "yy---"),
    ],
)
def test_an_impossible_row_names_its_tile(rows, tile, cause, repaired):
    with pytest.raises(InputError, match=cause) as raised:
        advise(rows)
    assert raised.value.details["tile"] == tile
    assert repaired in [repair["pattern"] for repair in raised.value.details["repairs"]]


def test_contradicting_rows_are_named_and_every_repair_works():
    text = "crane:g---- fuzzy:----- slate:g----"
    with pytest.raises(NoFitError, match=r"Rows 1 \(CRANE\) and 3 \(SLATE\)") as raised:
        advise(text)
    assert raised.value.details["rows"] == [0, 2]
    assert raised.value.details["repairs"]
    for repair in raised.value.details["repairs"]:
        rows = list(read_rows(text, on("original")))
        rows[repair["row"]] = rows[repair["row"]][0], repair["pattern"]
        assert (
            sum(fits(w, rows) for w in lists.named("original").vocabulary.words) == repair["words"]
        )


def test_an_own_word_is_rated_unless_hard_mode_refuses_it():
    assert (
        finish(guess.rate(on("original"), rows=[("trill", "-gggg")], word="DRILL"))["expected"]
        == 2.5
    )
    with pytest.raises(InputError, match="Hard mode refuses FUDGE"):
        finish(
            guess.rate(
                on("original", hard=True), rows=[("trill", "-gggg")], word="fudge", any_word=True
            )
        )


def test_a_slur_is_suggested_only_when_nothing_else_serves():
    slur = min(word for word in avoided() if len(word) == 5)
    twin = slur[:4] + "z"
    first = advise("", own([slur, twin]))
    assert (first["guess"], first["runners_up"]) == (twin, [])
    assert set(first["candidates"]) == {slur, twin}
    assert advise(f"{twin}:gggg-", own([slur, twin]))["guess"] == slur


@pytest.mark.parametrize("hard", [False, True])
def test_following_the_advice_finds_any_valid_word(hard):
    word_list = lists.named("original")
    rng = random.Random(hard)
    for answer in rng.sample(word_list.answers, 3) + rng.sample(word_list.vocabulary.words, 3):
        rows = [("stare", score("stare", answer))]
        while rows[-1][0] != answer and len(rows) < 6:
            guess = finish(solve.advise(on(word_list, hard), rows=rows))["guess"]
            assert not (hard and hard_mode_fault(guess, rows))
            assert guess not in dict(rows)
            rows.append((guess, score(guess, answer)))
        assert rows[-1][0] == answer or answer not in word_list.weights


def test_a_familiar_used_word_goes_before_an_obscure_unused_one():
    advice = advise("crate:-y--y opsin:y-g--", "today")
    assert (advice["guess"], advice["used"]) == ("loser", ["loser"])
    assert "resod" in advice["candidates"]


@pytest.mark.parametrize("hard", [False, True])
def test_with_common_only_everyday_words_and_possible_answers_are_advised(hard):
    setting, obscure = on("original", hard, common=True), 0
    for pattern in ("y----", "-g---", "g-y--", "--y-y", "yy---", "-y--g"):
        rows = [("crane", pattern)]
        advice = finish(solve.advise(setting, rows=rows))
        for rating in advice, *advice["runners_up"]:
            assert level_of(rating["guess"]) <= 50 or rating["guess"] in advice["candidates"]
        free = finish(solve.advise(on("original", hard), rows=rows))
        if level_of(free["guess"]) > 50 and not free["chance"]:
            obscure += 1
            assert free["everyday"]["guess"] == advice["guess"]
            same = [other for other in free["runners_up"] if other["guess"] == advice["guess"]]
            assert same in ([], [free["everyday"]])
        else:
            assert free["everyday"] is None
    assert obscure


def test_the_opener_has_an_everyday_word_too():
    common = finish(solve.advise(on("today", common=True)))
    free = advise("", "today")
    assert (common["guess"], common["source"]) == (free["everyday"]["guess"], "tree")
    assert level_of(common["guess"]) <= 50 < level_of(free["guess"])
    assert advise("")["everyday"]["expected"] == 7928 / 2315


def test_runners_up_are_real_alternatives():
    assert advise("crate:-y--y opsin:y-g--")["runners_up"] == []
    three = advise("crate:-y--y opsin:y-g--", "today")
    assert all(other["chance"] for other in three["runners_up"])
    two = advise("slate:---yg chirp:---g-")
    assert [other["guess"] for other in two["runners_up"]] == ["outre"]
    others = advise("trill:-gggg")["runners_up"]
    rhymes = ("drill", "frill", "grill", "krill")
    splits = [
        frozenset(
            frozenset(w for w in rhymes if score(guess, w) == score(guess, r)) for r in rhymes
        )
        for guess in (other["guess"] for other in others if not other["chance"])
    ]
    assert len(others) == 4
    assert len(set(splits)) == len(splits)


def test_a_newer_history_keeps_the_tree_for_the_buckets_that_it_leaves_alone():
    opener, today = advise("", "today")["guess"], lists.named("today")
    newer = lists.today(today.history.extended([today.answers[0]]))
    patterns = dict.fromkeys(score(opener, word) for word in today.answers[:6])
    sources = [advise(f"{opener}:{pattern}", newer)["source"] for pattern in patterns]
    assert (sources[0], set(sources[1:])) == ("search", {"tree"})
