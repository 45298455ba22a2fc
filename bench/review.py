"""How long a whole review takes in the built page."""

import random
import statistics
from dataclasses import dataclass

from playwright.sync_api import Page

from bench.browser import opened
from bench.report import heading, percentile_95, show
from wordle.engine.analysis.book import POPULAR_OPENERS, VOLUMES
from wordle.engine.words import lists
from wordle.rules import MAX_ROWS, Position, is_won, pattern_of

GAMES, SEED = 40, 2026
_LISTS = ("today", "today", "original", "today", "today", "original", "likely")
_KNOWN_WORDS = 5  # a player picks among the few most familiar words that fit

# From the press of Review until the last figure is painted, on the page's own clock.
_STOPWATCH = """() => new Promise((resolve, reject) => {
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    const refusal = document.querySelector("#view [role=alert]");
    if (refusal) reject(Error(refusal.textContent));
    if (!document.querySelector("[data-testid=review][aria-busy=false]")) return;
    watcher.disconnect();
    requestAnimationFrame(() => resolve((performance.now() - start) / 1000));
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  setTimeout(() => reject(Error("The review never finished.")), 300000);
  document.querySelector(".review-form .primary").click();
})"""


@dataclass(frozen=True)
class Game:
    list_name: str
    hard: bool
    rows: Position
    answer: str

    @property
    def is_built_ahead(self) -> bool:
        kind = self.list_name, self.hard
        return any(self.rows[0][0] in b.openers for b in VOLUMES if (b.list_name, b.hard) == kind)


def seeded_games() -> list[Game]:
    """One game in five opens with any likely answer, and one in four is in hard mode."""
    rng = random.Random(SEED)
    by_rank = [1 / rank for rank in range(1, len(POPULAR_OPENERS) + 1)]
    games = []
    for number in range(GAMES):
        word_list, hard = lists.named(_LISTS[number % len(_LISTS)]), number % 4 == 3
        answers = word_list.answers
        answer = rng.choices(answers, [word_list.weights[word] for word in answers])[0]
        guess = rng.choices(POPULAR_OPENERS, by_rank)[0]
        if number % 5 == 4:
            guess = rng.choice(lists.named("likely").answers)
        rows: Position = ((guess, pattern_of(guess, answer)),)
        while len(rows) < MAX_ROWS and not is_won(rows):
            guess = rng.choice(word_list.vocabulary.fitting(rows)[:_KNOWN_WORDS])
            if len(rows) == 1 and not hard and rng.random() < 0.3:  # a fixed second word
                guess = rng.choice(("mount", "cloud", "story", "pinch"))
            rows += ((guess, pattern_of(guess, answer)),)
        games.append(Game(word_list.name, hard, rows, answer))
    return games


def seconds_for(game: Game, page: Page) -> float:
    page.get_by_label("Your guesses").fill(" ".join(guess for guess, _ in game.rows))
    page.get_by_label("The answer").fill(game.answer)
    return float(page.evaluate(_STOPWATCH))


def measure() -> None:
    """The games follow each other in one tab, from the moment that its engine is ready."""
    games, seconds = seeded_games(), []
    with opened("#review") as tab:
        for game in games:
            tab.go(f"#review?list={game.list_name}&hard={game.hard:d}")
            seconds.append(seconds_for(game, tab.page))
    heading(f"A whole review in the page, {len(games)} seeded games")
    show("95th percentile", percentile_95(seconds), "s", at_most=5)
    for built, name in (True, "opener built ahead"), (False, "any other opener"):
        part = [s for s, game in zip(seconds, games, strict=True) if game.is_built_ahead == built]
        show(f"{name}, median of {len(part)}", statistics.median(part), "s")
        show(f"{name}, slowest", max(part), "s")
