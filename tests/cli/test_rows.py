"""`--rows N`: every command plays to win within the limit, and says so where it cannot."""

import json

import pytest

from tests.engine.exhaustive import Exhaustive, small_list
from tests.reading.drawn_boards import Look, draw
from tests.settings import on
from wordle.jobs import finish
from wordle.reports import solve
from wordle.reports.openers import first_words as openers
from wordle.reports.strategies import trees

RHYMES = "bight fight light might night right sight tight"


@pytest.fixture
def rhymes(tmp_path):
    (tmp_path / "words").write_text(RHYMES)
    return "--words", tmp_path / "words"


@pytest.mark.parametrize("rows", [3, 4, 5, 7, 20])
@pytest.mark.parametrize("seed", range(4))
def test_each_question_equals_an_exhaustive_search(seed, rows):
    word_list, hard = small_list(seed, weighted=seed % 2, answers=10, extra_guesses=6), seed > 1
    setting, whole = on(word_list, hard, max_rows=rows), sum(word_list.weights.values())
    guesses, answers = word_list.vocabulary.words, tuple(word_list.answers)
    plain = Exhaustive(word_list.weights, guesses, hard)
    results = {guess: plain.after(guess, answers, rows) for guess in guesses}

    def result(win, mean):
        return round((1 - win) * whole), round(mean * whole)

    tree = finish(trees.tree(setting, opener=answers[-1], prove=True))
    assert result(tree["win"], tree["mean"]) == results[answers[-1]]
    cost = finish(openers.cost(setting, words=answers[:1], prove=True))
    assert result(cost["win"], cost["expected"]) == results[answers[0]]
    advice = finish(solve.advise(setting, prove=True))
    assert result(advice["win"], advice["expected"]) == min(results.values())
    ranked = finish(openers.rank(setting, top=5, prove=True))["openers"]
    assert [result(one["win"], one["expected"]) for one in ranked] == sorted(results.values())[:5]


def test_where_no_strategy_always_wins_the_best_chance_is_given(cli, rhymes):
    tree = cli("tree", "--opener", "bight", "--rows", 4, *rhymes).out
    assert "No strategy after this opener always wins within four rows" in tree
    assert "the best chance: 50%" in tree
    assert "No strategy is sure to win" in cli("solve", "--rows", 4, *rhymes).out
    assert "Wins in four" in cli("opener", "bight", "--rows", 4, *rhymes).out
    assert "wins 50%" in cli("rank", "--top", 1, "--rows", 4, *rhymes).out
    assert json.loads(cli("solve", "--rows", 8, "--json", *rhymes).out)["win"] == 1


def test_the_limit_decides_when_a_game_is_over(cli, rhymes):
    rows = [f"{word}:-gggg" for word in RHYMES.split()[:7]]
    advice = json.loads(cli("solve", *rows, "--rows", 8, "--json", *rhymes).out)
    assert (advice["status"], advice["guess"], advice["win"]) == ("open", "tight", 1)
    assert "All seven rows are used" in cli("solve", *rows, "--rows", 7, *rhymes).out
    assert "at most three rows" in cli("solve", *rows[:4], "--rows", 3, *rhymes).err
    assert "3<=x<=20" in cli("solve", "--rows", 21).err


def test_a_screenshot_may_show_as_many_rows_as_the_limit(cli, rhymes, tmp_path):
    rows = [(word, "-gggg") for word in RHYMES.split()[:7]]
    draw(rows, Look(screen="crop")).save(tmp_path / "board.png")
    picture = "solve", "--image", tmp_path / "board.png", *rhymes
    assert "shows seven rows, and a game has at most six" in cli(*picture).err
    assert "Play TIGHT" in cli(*picture, "--rows", 8).out


def test_a_saved_tree_is_verified_with_its_own_limit(cli, rhymes, tmp_path):
    cli("tree", "--opener", "bight", "--rows", 8, "--output", tmp_path / "tree.json", *rhymes)
    assert "normal mode, in eight rows." in cli("verify", tmp_path / "tree.json", *rhymes).out
    assert "the 6 allowed" in cli("verify", tmp_path / "tree.json", "--rows", 6, *rhymes).err


def test_what_was_built_for_six_rows_serves_no_other_limit():
    rows = [("salet", "-----")]
    six, three = (
        finish(solve.advise(on("original", max_rows=limit), rows=rows, runners_up=False))
        for limit in (6, 3)
    )
    assert (six["source"], six["win"], three["source"]) == ("tree", 1, "search")
    assert three["win"] < 1
    assert finish(openers.built_rank(on("original", max_rows=5))) is None


@pytest.mark.slow
def test_hard_mode_in_five_rows_has_its_known_values(cli):
    five = "--list", "original", "--hard", "--rows", 5, "--json"
    palet, salet = (
        json.loads(cli("tree", "--opener", word, "--prove", *five).out)
        for word in ("palet", "salet")
    )
    assert (palet["total"], palet["win"], palet["proven"]) == (8206, 1, True)
    assert salet["proven"] and salet["win"] < 1
    advice = json.loads(cli("solve", *five).out)
    assert (advice["guess"], advice["win"], advice["notes"]) == ("palet", 1, [])
    assert "Another may win more often in three" in cli("solve", *five[:3], "--rows", 3).out


@pytest.mark.slow
def test_the_ranking_finds_the_opener_that_solve_suggests_for_five_rows():
    (best,) = finish(openers.rank(on("original", hard=True, max_rows=5), top=1))["openers"]
    assert (best["word"], best["total"], best["win"]) == ("palet", 8206, 1)
