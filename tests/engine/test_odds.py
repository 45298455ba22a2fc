"""The history, and the weights that follow from it."""

from datetime import date
from pathlib import Path

import pytest

from wordle.engine.words import history_file, lists
from wordle.engine.words.history import History, day_after
from wordle.engine.words.odds import DEFAULT_SHARES, weights_of, with_fitted_odds

SAMPLES = Path(__file__).parent.parent / "samples"
ORIGINAL = sorted(lists.named("original").answers)
OLD = History(frozenset(ORIGINAL[:1500]), "2025-01-01", "2025-01-01")


def fitted(history, stale_days=0):
    return with_fitted_odds(history, date.fromisoformat(day_after(history.through, stale_days)))


def followed_by(history, words):
    return history.with_days({day_after(history.through, n + 1): w for n, w in enumerate(words)})


def sample(version):
    return history_file.decoded((SAMPLES / f"history-v{version}.json").read_bytes(), "it")


def test_each_class_has_its_weight_and_familiarity_parts_the_likely_words():
    weights = weights_of(fitted(OLD))
    # Unused original, familiar likely, used, obscure likely.
    assert weights["zebra"] > weights["taupe"] > weights["aback"] >= weights["resod"] > 0
    assert "cross" in weights and "aahed" not in weights
    unlisted = weights.keys() - lists.named("likely").weights.keys() - set(ORIGINAL)
    assert 500 < len(unlisted) < 700
    assert not {"cakes", "baked"} & unlisted


def test_a_stale_history_trusts_its_unused_words_less():
    fresh, stale = (fitted(OLD, days).odds for days in (0, 900))
    assert (fresh.stale_days, stale.stale_days) == (0, 900)
    assert stale.weights.original < fresh.weights.original
    assert stale.weights.used == fresh.weights.used


def test_recent_answers_move_the_shares_part_of_the_way():
    assert fitted(OLD).odds.shares == DEFAULT_SHARES
    repeats = fitted(followed_by(OLD, ORIGINAL[:100])).odds
    assert repeats.shares.used == pytest.approx((1 + DEFAULT_SHARES.used) / 2)
    assert repeats.weights.original < fitted(OLD).odds.weights.original


def test_old_answers_move_no_share():
    later = followed_by(OLD, ORIGINAL[:100]).extended([], "2026-01-01")
    assert fitted(later).odds.shares == DEFAULT_SHARES


def test_a_visitors_additions_move_only_their_own_words():
    site = fitted(OLD)
    own = History(frozenset(), "2021-06-19").with_days(
        {"2025-01-02": "zebra", "2025-03-01": "aahed"}
    )
    before, after = weights_of(site), weights_of(site.overlaid(own))
    assert {word for word in after if after[word] != before.get(word)} == {"zebra", "aahed"}
    assert site.overlaid(own).through == "2025-01-02"


def test_before_a_day_only_earlier_answers_are_known():
    history = sample(2)
    assert history.before("2021-06-26").words == history.words
    assert history.before("2021-06-23").words == {"cigar", "rebut", "sissy", "humph"}
    assert history.before("2021-06-22").words == {"cigar", "rebut", "sissy"}
    assert history.before("2021-06-20").words == set()  # any of the undated words may be later
    assert history.before("2021-06-23").through == "2021-06-22"


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_of_the_file_opens_and_is_written_back_whole(version):
    history = sample(version)
    assert history.undated == {"cigar", "rebut", "sissy"}
    assert history.through == {1: "2021-06-21", 2: "2021-06-23"}[version]
    assert history_file.decoded(history_file.encoded(history), "it") == history
