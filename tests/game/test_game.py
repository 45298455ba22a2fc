"""A game's moves, and what is derived from games: statistics, shares and hints."""

import pytest

from wordle.errors import InputError
from wordle.game import collection
from wordle.game.kinds import DAILY, UNLIMITED
from wordle.game.share import share_text
from wordle.game.state import HARD, NORMAL, STRICT, Game
from wordle.game.statistics import Statistics

MISSES = ("batch", "catch", "hatch", "latch", "match", "patch")


def played(answer, *guesses, kind=DAILY, key="2026-03-01", **fields):
    game = Game(kind, key, answer, **fields)
    for guess in guesses:
        game = game.with_guess(guess)
    return game


def march(day, won=True, **fields):
    return played("watch", *(["watch"] if won else MISSES), key=f"2026-03-{day:02}", **fields)


def streaks(today, *games, kind=DAILY):
    statistics = Statistics(collection.merged({}, games), kind, f"2026-03-{today:02}")
    return statistics.current_streak, statistics.longest_streak


def test_a_win_on_the_sixth_row_is_a_win():
    game = played("patch", *MISSES)
    assert game.is_won
    assert "6/6" in game.verdict()


@pytest.mark.parametrize(
    "game", [played("watch", *MISSES), played("watch", "watch"), played("watch").given_up()]
)
def test_a_finished_game_takes_no_move(game):
    assert "WATCH" in game.verdict()
    for move in (lambda: game.with_guess("crane"), game.with_hint, game.given_up):
        with pytest.raises(InputError, match="over"):
            move()


@pytest.mark.parametrize(
    ("mode", "answer", "first", "second", "refusal"),
    [
        (HARD, "catch", "cecum", "candy", "Hard mode: the guess must contain two Cs."),
        (HARD, "catch", "cecum", "catch", None),
        (HARD, "skill", "alley", "slows", "Hard mode: the guess must contain two Ls."),
        (HARD, "cameo", "tarse", "pagle", None),
        (HARD, "cameo", "tarse", "tarse", None),
        (STRICT, "cameo", "tarse", "pagle", "Strict mode: the 5th letter cannot be E."),
        (STRICT, "cameo", "tarse", "tarse", "Strict mode: the answer has no T."),
        (NORMAL, "catch", "cecum", "fjord", None),
    ],
)
def test_modes(mode, answer, first, second, refusal):
    game = played(answer, first, mode=mode)
    if refusal:
        with pytest.raises(InputError) as error:
            game.with_guess(second)
        assert error.value.message == refusal
    else:
        assert game.with_guess(second).guesses == (first, second)


def test_the_first_guess_fixes_the_mode():
    assert played("watch").with_mode(HARD).mode == HARD
    assert played("watch", "crane", mode=HARD).with_mode(NORMAL).mode == HARD


def test_streaks():
    wins = [march(day) for day in (1, 2, 3)]
    assert streaks(5, *wins, march(5)) == (1, 3)
    assert streaks(4, *wins) == (3, 3), "today is still open"
    assert streaks(5, *wins) == (0, 3), "a day was missed"
    assert streaks(4, *wins, march(4, won=False)) == (0, 3)
    assert streaks(5, *wins, march(4, late=True), march(5)) == (1, 3), "the archive mends nothing"
    assert streaks(2, *wins) == (3, 3), "a flight to the west"


def test_unlimited_games_are_counted_apart_and_in_order(words):
    games = collection.merged({}, [march(1)])
    for hour, wins in ((12, True), (13, False), (11, True), (10, True)):  # the clock is set back
        game = collection.new_unlimited(games, words, f"2026-03-01T{hour}:00:00.000Z", lambda: 0.5)
        games = collection.merged(
            games, [game.with_guess(game.answer) if wins else game.given_up()]
        )
    statistics = Statistics(games, UNLIMITED, "2026-03-09")
    assert [value for _, value in statistics.figures()] == ["4", "75%", "2", "2"]
    assert dict(statistics.bars()) == {"1": 3, "2": 0, "3": 0, "4": 0, "5": 0, "6": 0, "X": 1}
    assert len({game.answer for game in games.values()}) == 5


def test_one_loss_never_rounds_to_a_perfect_rate():
    wins = [played("watch", "watch", kind=UNLIMITED, key=str(n)) for n in range(1, 400)]
    games = collection.merged({}, [*wins, played("watch", *MISSES, kind=UNLIMITED, key="0")])
    assert Statistics(games, UNLIMITED, "2026-03-01").win_percent == 99


def test_a_stored_game_keeps_its_answer_and_an_archive_game_is_late(words):
    stored = collection.merged({}, [played("zzzzz", "crane")])
    assert collection.daily_game(stored, words, "2026-03-01", "2026-03-02").answer == "zzzzz"
    assert collection.daily_game({}, words, "2026-03-01", "2026-03-02").late
    assert not collection.daily_game({}, words, "2026-03-02", "2026-03-02").late


def test_merging_keeps_the_copy_further_along_with_its_own_hints():
    hinted = played("watch", "crane").with_hint().with_hint()
    longer = played("watch").with_hint().with_guess("crane").with_guess("batch")
    for one, other in ((hinted, longer), (longer, hinted)):
        (game,) = collection.merged({}, [one, other]).values()
        assert (game.guesses, sum(game.hints)) == (longer.guesses, 1)
    lost = played("watch", *MISSES)
    assert collection.merged({}, [longer, lost, played("watch", "watch")]) == {lost.id: lost}


def test_share_text():
    game = played("heron", "error", mode=STRICT).with_hint().with_hint().with_guess("heron")
    assert share_text(game) == (
        "Wordpath 60 2/6*\n\n🟨⬛🟩🟩⬛\n🟩🟩🟩🟩🟩\n\nStrict mode\nHints used: 2"
    )
    lost = played("heron", "error", kind=UNLIMITED, key="1").given_up()
    assert share_text(lost, contrast=True) == "Wordpath Unlimited X/6\n\n🟦⬛🟧🟧⬛"
