"""How fast the Solve view's second guess is at each length, and what memory it takes."""

import random
from collections.abc import Sequence

from bench.advice import MOST_MEGABYTES, advise
from bench.browser import engine_megabytes, opened
from bench.positions import SEED, Case
from bench.report import heading, percentile_95, show
from tests.e2e.harness import Tab
from wordle.engine.analysis.built_trees import OPENERS
from wordle.engine.words import lists
from wordle.list_names import DEFAULT_LIST, ENGLISH_LISTS, length_of
from wordle.rules import score

_MOST_MS = 2000
# Whether the opener is the built one, hard mode, and the number of games. Where hard mode has no
# sure win, as often at four letters, a search takes ten budgets: so those games are few.
SAMPLES = {
    "the built opener": (True, False, 30),
    "the built opener, hard": (True, True, 30),
    "a random opener": (False, False, 20),
    "a random opener, hard": (False, True, 3),
}


def measure() -> None:
    for name in sorted((DEFAULT_LIST, *ENGLISH_LISTS), key=length_of):
        heading(f"Settled advice on {name}, after one row")
        with opened("#solve?list=" + name) as tab:  # a new engine, since memory only grows
            tab.page.wait_for_selector("main .chips li", state="attached")  # the engine is warm
            for title, (is_built, hard, games) in SAMPLES.items():
                times = _settled_ms(tab, _first_rows(name, is_built, hard, games))
                figure = "95th percentile" if games >= 20 else f"slowest of {games}"
                show(f"{title}, {figure}", percentile_95(times), "ms", at_most=_MOST_MS)
            show("engine memory", engine_megabytes(tab), "MB", at_most=MOST_MEGABYTES)


def _first_rows(list_name: str, is_built: bool, hard: bool, games: int) -> list[Case]:
    """Against random answers. A random opener is an answer that repeats no letter."""
    rng, word_list = random.Random(SEED), lists.named(list_name)
    answers, weights = word_list.answers, [word_list.weights[word] for word in word_list.answers]
    plain = [word for word in answers if len(set(word)) == len(word)]
    cases: list[Case] = []
    while len(cases) < games:
        answer = rng.choices(answers, weights)[0]
        opener = OPENERS[list_name, hard] if is_built else rng.choice(plain)
        if opener != answer:
            cases.append(Case(list_name, ((opener, score(opener, answer)),), hard))
    return cases


def _settled_ms(tab: Tab, cases: Sequence[Case]) -> list[float]:
    """A position that comes twice counts twice, with its first time: the engine remembers it."""
    times = {case: advise(tab, case).settled_ms for case in dict.fromkeys(cases)}
    return [times[case] for case in cases]
