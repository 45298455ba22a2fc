"""How long a player waits who takes a moment over each row, in which the engine can think ahead."""

import random
from pathlib import Path

import click

from bench.advice import advise
from bench.positions import SEED, Case
from bench.review import Game
from tests.e2e.harness import Tab
from wordle.engine.analysis import book
from wordle.engine.words import lists
from wordle.engine.words.familiarity import avoided, is_everyday
from wordle.engine.words.setting import Setting
from wordle.rules import score

_COLOURING_MS = 2000  # between a word and its colours
_RESTING_MS = 150
_KEYS_IN_A_ROW = 10  # letters and colours

_REVIEW_LINK = "a.button[href^='#review?rows']:visible"

# From the press of Solve's link to the frame that shows the whole review.
_STOPWATCH = """(link) => new Promise((resolve, reject) => {
  const start = performance.now();
  const review = () => document.querySelector("[data-testid=review]");
  review()?.removeAttribute("aria-busy"); // an earlier version keeps the last review in the page
  const check = () => {
    const waited = performance.now() - start;
    if (review()?.ariaBusy === "false" && review().checkVisibility()) resolve(waited);
    else if (waited > 60000) reject(Error(`${link.hash} never finished.`));
    else requestAnimationFrame(check);
  };
  link.click();
  requestAnimationFrame(check);
})"""


def unbooked_openers(count: int) -> list[Case]:
    """Everyday words that the book lacks, each against an answer that is drawn by its odds."""
    rng, setting = random.Random(SEED), Setting(lists.named("today"))
    weights = setting.word_list.weights
    everyday = [word for word in lists.named("likely").answers if is_everyday(word)]
    openers = [w for w in everyday if not book.has_opener(setting, w) and w not in avoided()]
    cases = []
    for opener in rng.sample(openers, len(openers))[:count]:
        others = [word for word in weights if word != opener]
        answer = rng.choices(others, [weights[word] for word in others])[0]
        cases.append(Case("today", ((opener, score(opener, answer)),), hard=False))
    return cases


class Player:
    """Plays in Solve, in the page of one checkout."""

    def __init__(self, tab: Tab, root: Path) -> None:
        self.tab = tab
        # A version that cannot think ahead would only stand idle, and double the benchmark's time.
        thinks_ahead = any((root / "wordle/reports").rglob("ahead.py"))
        self._pause_ms = _COLOURING_MS if thinks_ahead else _RESTING_MS

    def play(self, case: Case) -> float:
        """Type each word, pause, and give its colours. Returns the wait for the last advice."""
        wait = advise(self.tab, Case(case.list_name, (), case.hard)).settled_ms
        for _ in range(_KEYS_IN_A_ROW):  # Solve keeps what the last game had in its first row
            self.tab.page.keyboard.press("Backspace")
        for count, (word, pattern) in enumerate(case.rows, 1):
            self.tab.page.keyboard.type(word)
            self.tab.page.wait_for_timeout(self._pause_ms)
            board = self.tab.page.get_by_test_id("board").locator(".tile").all_text_contents()
            if word not in "".join(board).lower():
                raise click.ClickException(f"{word.upper()} was typed, but is not on the board.")
            position = Case(case.list_name, case.rows[:count], case.hard)
            if set(pattern) == {"g"} or count == position.setting.max_rows:
                self.tab.go(position.link)
            else:
                wait = advise(self.tab, position).settled_ms
        return wait

    def review(self, game: Game) -> float:
        """Play the game, and press Review at once. Returns the wait for its last figure."""
        self.play(Case(game.list_name, game.rows, game.hard))
        return float(self.tab.page.locator(_REVIEW_LINK).evaluate(_STOPWATCH))
