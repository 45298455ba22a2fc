"""`wordle.evaluate` on a sample, in batches, and with a bot that errs."""

import statistics
from dataclasses import replace

import pytest

import wordle
from wordle.rules import fits

RHYMES = wordle.word_list(["bight", "fight", "light", "might"], ["flamb", "tight"])
ORIGINAL = wordle.pattern_matrix("original").answers


def first_fitting(rows, answers=RHYMES.answers, opener="tight"):
    coloured = [row for row in rows if row[1]]
    return next(word for word in answers if fits(word, coloured)) if coloured else opener


def on_original(rows):
    return first_fitting(rows, ORIGINAL, "salet")


def test_every_move_has_the_rating_that_rate_gives():
    found = wordle.evaluate(first_fitting, word_list=RHYMES)
    assert sorted(game.answer for game in found.games if game.won) == list(RHYMES.answers)
    assert sum(len(game.moves) for game in found.games) == len(found.moves) == found.total == 14
    for game in found.games:
        for turn, move in enumerate(game.moves):
            assert move == wordle.rate(game.rows[:turn], game.rows[turn][0], word_list=RHYMES)
    # Over the whole list luck cancels out, so the losses add up to the gap to best play.
    best = wordle.advise(word_list=RHYMES).expected
    assert sum(move["loss"] for move in found.moves) == pytest.approx(found.total - 4 * best)
    assert all(
        type(value) in (str, int, float, bool, type(None)) for value in found.moves[0].values()
    )
    assert (found.standard_error, found.gap_error) == (None, None)


def test_a_sample_of_all_the_answers_gives_the_whole_lists_figures():
    whole = wordle.evaluate(first_fitting, word_list=RHYMES, max_rows=4)
    sample = wordle.evaluate(first_fitting, word_list=RHYMES, max_rows=4, answers=4)
    assert whole.losses == 1 and sample.standard_error > 0
    assert replace(sample, games=(), standard_error=None, gap_error=None) == replace(
        whole, games=()
    )


def test_a_sample_is_seeded_and_is_held_against_the_whole_lists_tree():
    found = wordle.evaluate(on_original, word_list="original", answers=25, seed=7)
    answers = [game.answer for game in found.games]
    assert len(set(answers)) == found.answers == 25
    assert wordle.evaluate(on_original, word_list="original", answers=25, seed=7) == found
    assert wordle.evaluate(on_original, word_list="original", answers=answers) == found
    other = wordle.evaluate(on_original, word_list="original", answers=2, seed=8)
    assert [game.answer for game in other.games] != answers[:2]
    paths = wordle.tree("salet", word_list="original").paths
    assert found.optimum == sum(len(paths[answer]) for answer in answers)
    taken = [len(game.rows) for game in found.games]
    assert found.losses == 0 and found.total == sum(taken)
    assert found.standard_error == pytest.approx(statistics.stdev(taken) / 5)


def test_an_illegal_guess_wastes_its_row_and_the_bot_sees_it():
    def bot(rows):
        return "Let me think." if len(rows) == 1 else first_fitting(rows)

    found = wordle.evaluate(bot, word_list=RHYMES, illegal="waste")
    game = next(game for game in found.games if game.answer == "bight")
    assert game.rows == (("tight", "-gggg"), ("Let me think.", ""), ("bight", "ggggg"))
    assert [move.legal for move in game.moves] == [True, False, True]
    assert (game.moves[1].guess, game.moves[1].loss) == ("Let me think.", 1)
    assert (found.total, found.optimum, found.costliest[0].cost) == (18, 12, 4)
    with pytest.raises(wordle.InputError, match="after tight:-gggg"):
        wordle.evaluate(bot, word_list=RHYMES)


def test_a_bot_that_never_names_a_word_loses_at_the_last_row():
    asked = []
    found = wordle.evaluate(asked.append, word_list=RHYMES, illegal="waste", max_rows=4)
    assert [len(rows) for rows in asked] == [0, 1, 2, 3]
    assert (found.losses, found.total, found.optimum) == (4, 4 * 4 + 8, 8)
    assert all(not game.won and len(game.moves) == 4 for game in found.games)


def test_a_batched_bot_gets_lists_and_plays_the_same_games():
    sizes = []

    def bot(positions):
        sizes.append(len(positions))
        return [on_original(rows) for rows in positions]

    asked = {"word_list": "original", "answers": 25, "seed": 7}
    assert wordle.evaluate(bot, batch=8, **asked) == wordle.evaluate(on_original, **asked)
    assert max(sizes) == 8


@pytest.mark.parametrize(
    ("bot", "more", "cause"),
    [
        (first_fitting, {"answers": 5}, "`answers` must be a whole number from 1 to 4"),
        (first_fitting, {"answers": []}, "`answers` has no word"),
        (first_fitting, {"answers": "bight tight"}, "TIGHT is not an answer"),
        (first_fitting, {"illegal": "skip"}, '`illegal` must be "raise" or "waste"'),
        (first_fitting, {"batch": 0}, "`batch` must be a whole number"),
        (lambda _: "tight", {"batch": 2}, "must give a list of guesses, not str"),
        (lambda _: [], {"batch": 2}, "a guess for each position: 1, not 0"),
    ],
)
def test_a_wrong_argument_is_named(bot, more, cause):
    with pytest.raises(wordle.InputError, match=cause):
        wordle.evaluate(bot, word_list=RHYMES, **more)
