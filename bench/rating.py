"""The CPU time to rate a bot's moves, and the wait for a verdict in Practice."""

import random
import time
from datetime import date, timedelta

import wordle
from bench.browser import opened, timed_reply
from bench.report import heading, percentile_95, show
from wordle.engine.analysis.rating import memory
from wordle.engine.words import lists
from wordle.rules import MAX_ROWS, Position, hard_mode_fault, is_won, rows_of

SEED = 2026
_GAMES, _GAMES_WITH_RANDOM_OPENERS, _DAYS = 1000, 30, 20


def measure() -> None:
    heading("Rating each move of a bot that guesses a random fitting word, on `original`")
    for opener in "salet", "pluck":  # only the first is in the opening book
        milliseconds = _rating_time(_GAMES, opener)
        show(f"a move, {_GAMES:,} games from {opener.upper()}", milliseconds, "ms", at_most=20)
    games = _GAMES_WITH_RANDOM_OPENERS
    show(f"a move, {games} games from random openers", _rating_time(games, None), "ms")


def measure_practice() -> None:
    """In each position the player tries a word that fits, and then any legal answer."""
    chance, words = random.Random(SEED), lists.named("likely")
    days, themed, verdicts = [], [], []
    with opened("#solve") as tab:
        for number in range(_DAYS):
            day = (date(2027, 1, 1) + timedelta(number)).isoformat()
            five, seconds = timed_reply(tab, "practice.of_day", day=day)
            days.append(seconds)
            for posed in five["positions"]:
                themed.append(
                    timed_reply(tab, "practice.of_theme", theme=posed["theme"], day=day)[1]
                )
                rows, hard = [(guess, pattern) for guess, pattern in posed["rows"]], posed["hard"]
                legal = [
                    word for word in words.answers if not (hard and hard_mode_fault(word, rows))
                ]
                for word in chance.choice(words.candidates(rows)), chance.choice(legal):
                    asked = {"list": "likely", "hard": hard, "rows": posed["rows"], "word": word}
                    verdicts.append(timed_reply(tab, "practice.verdict", **asked)[1])
    heading(f"Practice in the page's engine, on the positions of {_DAYS} days")
    show("the first day's five, which loads the search", days[0], "s")
    show("the next day's or a theme's next, slowest", max(days[1:] + themed), "s", at_most=0.5)
    show(
        f"a verdict, 95th percentile of {len(verdicts)}", percentile_95(verdicts), "s", at_most=0.3
    )
    show("a verdict, slowest", max(verdicts), "s")


def _rating_time(games: int, opener: str | None) -> float:
    """The mean for a move, in milliseconds, beginning with nothing remembered."""
    chance, words = random.Random(SEED), lists.named("original")
    moves = []
    for answer in chance.sample(words.answers, games):
        rows: Position = ()
        while len(rows) < MAX_ROWS and not is_won(rows):
            guess = opener if opener and not rows else chance.choice(words.candidates(rows))
            moves.append((rows, guess))
            rows += rows_of([guess], answer)
    memory.forget()
    start = time.process_time()
    for rows, guess in moves:
        wordle.rate(rows, guess, word_list="original")
    return 1000 * (time.process_time() - start) / len(moves)
