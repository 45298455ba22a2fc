"""How fast the page's advice for four boards is, along seeded games that follow it."""

from statistics import median

from bench.advice import MOST_MEGABYTES, timed
from bench.boards import BOARDS, SEED, seeded_games
from bench.browser import engine_megabytes, opened
from bench.positions import HUMAN_OPENERS
from bench.report import heading, percentile_95, show
from tests.e2e.solving import shared_rows
from wordle.engine.words import lists
from wordle.engine.words.setting import Setting
from wordle.list_names import BOARDS_LIST
from wordle.rules import default_rows

GAMES = 27
_LINK = f"#solve?boards={BOARDS}"


def measure(count: int = GAMES) -> None:
    games = seeded_games(Setting(lists.named(BOARDS_LIST)), count, BOARDS, SEED)
    times: list[list[float]] = []
    with opened(_LINK) as tab:
        suggestion = tab.page.wait_for_selector("[data-testid=suggestion][aria-busy=false]")
        for number, answers in enumerate(games):
            guesses = [HUMAN_OPENERS[number % len(HUMAN_OPENERS)]]
            times.append([])
            while not set(answers) <= set(guesses) and len(guesses) < default_rows(BOARDS):
                link = f"{_LINK}&rows={shared_rows(guesses, answers)}"
                times[-1].append(timed(tab, link, with_figures=True).settled_ms)
                guesses.append(suggestion.text_content())
        every = [ms for game in times for ms in game]
        heading(f"{BOARDS} boards in the page, {len(every)} positions of {count} games")
        show("settled with its figures, median", median(every), "ms")
        show("95th percentile", percentile_95(every), "ms", at_most=1500)
        show("slowest", max(every), "ms")
        show("the second guess alone, median", median(game[0] for game in times), "ms")
        show("engine memory", engine_megabytes(tab), "MB", at_most=MOST_MEGABYTES)
