import json

import pytest

from tests.engine.exhaustive import Exhaustive, pattern_of, small_list
from tests.settings import on, own
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.reports.openers import first_words as openers
from wordle.reports.openers import partners


def plain_result(word_list, pair, rows):
    """(weight lost, weighted guesses) of a fixed pair, with the best play after it."""
    weights, buckets = word_list.weights, {}
    for word in weights.keys() - set(pair):
        buckets.setdefault(tuple(pattern_of(guess, word) for guess in pair), []).append(word)
    plain = Exhaustive(weights, word_list.vocabulary.words)
    parts = [plain.best(tuple(bucket), rows - 2) for bucket in buckets.values()]
    first_two = 2 * sum(weights.values()) - weights.get(pair[0], 0)
    return sum(lost for lost, _ in parts), first_two + sum(total for _, total in parts)


@pytest.mark.parametrize("rows", [3, 4, 6])
@pytest.mark.parametrize("seed", range(6))
def test_an_exhaustive_ranking_equals_trying_every_second_word(seed, rows):
    word_list = small_list(seed, weighted=seed % 2, answers=12, extra_guesses=8)
    opener, *others = sorted(word_list.vocabulary.words)
    results = sorted((plain_result(word_list, (opener, word), rows), word) for word in others)
    setting, whole = on(word_list, max_rows=rows), sum(word_list.weights.values())
    found = finish(partners.rank(setting, after=opener, top=3, exhaustive=True))
    assert found["complete"]
    assert [
        ((round((1 - one["win"]) * whole), one["total"]), one["word"]) for one in found["openers"]
    ] == results[:3]


def test_clint_follows_parse_at_the_cost_that_the_pair_has_elsewhere(cli):
    ranking = json.loads(
        cli("rank", "--after", "PARSE", "--list", "original", "--top", 1, "--json").out
    )
    (best,) = ranking["openers"]
    assert (ranking["after"], best["word"], best["proven"]) == ("parse", "clint", True)
    assert not ranking["complete"]
    assert best["total"] == finish(openers.cost(on("original"), words=["parse", "clint"]))["total"]


@pytest.mark.parametrize(
    ("setting", "opener", "cause"),
    [
        (on(own(["drill", "frill"]), hard=True), "drill", "Hard mode rules out"),
        (on(own(["drill", "frill"])), "grill", "GRILL is not a valid word"),
        (on(own(["drill"])), "drill", "no word to play after DRILL"),
    ],
)
def test_a_ranking_that_cannot_be_made_says_why(setting, opener, cause):
    with pytest.raises(InputError, match=cause):
        finish(partners.rank(setting, after=opener, top=1))
