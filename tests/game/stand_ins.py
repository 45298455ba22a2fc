"""Years of games, and their statistics counted in a plain way."""

import random
from datetime import date, timedelta

from wordle.game.kinds import DAILY, UNLIMITED
from wordle.game.state import Game


def history(words, days, today):
    """A daily game on each of that many days before today, and an unlimited one every fifth."""
    chance, games = random.Random(0), []
    for ago in range(1, days + 1):
        day = (date.fromisoformat(today) - timedelta(ago)).isoformat()
        keys = {DAILY: day, UNLIMITED: day.replace("-", "") + "120000000"}
        for kind in (DAILY, UNLIMITED) if ago % 5 == 0 else (DAILY,):
            answer = words.daily(day) if kind == DAILY else words.unplayed(chance.random(), ())
            guesses = (*["xylyl"] * chance.choice([1, 2, 2, 3, 3, 3, 4, 4, 5, 6]), answer)[:6]
            late = kind == DAILY and chance.random() < 0.03
            games.append(Game(kind, keys[kind], answer, guesses=guesses, late=late))
    return {game.id: game for game in games}


def counted_plainly(games, kind, today):
    """The bars and both streaks, by a walk that shares nothing with the statistics."""
    ended = sorted((g for g in games.values() if g.kind == kind and g.is_over), key=lambda g: g.key)
    scores = [str(len(game.guesses)) if game.is_won else "X" for game in ended]
    run, longest, previous = 0, 0, None
    for game in ended:
        if game.late:
            continue
        if kind == DAILY:
            day = date.fromisoformat(game.key)
            run, previous = run if previous == day - timedelta(1) else 0, day
        run = run + 1 if game.is_won else 0
        longest = max(longest, run)
    if previous and previous < date.fromisoformat(today) - timedelta(1):
        run = 0
    return [(score, scores.count(score)) for score in "123456X"], run, longest


def assert_exact_statistics(store, games, today):
    for kind in (DAILY, UNLIMITED):
        totals = store.totals(kind, today)
        figures = totals.bars(), totals.current_streak, totals.longest_streak
        assert figures == counted_plainly(games, kind, today)
