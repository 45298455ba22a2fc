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

GAMES = 40
_MOST_MS = 2000


def measure() -> None:
    for name in sorted((DEFAULT_LIST, *ENGLISH_LISTS), key=length_of):
        heading(f"Settled advice on {name}, {GAMES} games for each opener, half in hard mode")
        with opened("#solve?list=" + name) as tab:  # a new engine, since memory only grows
            tab.page.wait_for_selector("[data-testid=suggestion][aria-busy=false]")
            for title, is_built in ("the built opener", True), ("a random opener", False):
                times = _settled_ms(tab, first_rows(name, is_built))
                show(f"after {title}, 95th percentile", percentile_95(times), "ms", _MOST_MS)
                show(f"after {title}, slowest", max(times), "ms")
            show("engine memory", engine_megabytes(tab), "MB", at_most=MOST_MEGABYTES)


def first_rows(list_name: str, is_built: bool) -> list[Case]:
    """Against random answers. A random opener is an answer that repeats no letter."""
    rng, word_list = random.Random(SEED), lists.named(list_name)
    answers, weights = word_list.answers, [word_list.weights[word] for word in word_list.answers]
    plain = [word for word in answers if len(set(word)) == len(word)]
    cases: list[Case] = []
    while len(cases) < GAMES:
        hard, answer = len(cases) % 2 == 1, rng.choices(answers, weights)[0]
        opener = OPENERS[list_name, hard] if is_built else rng.choice(plain)
        if opener != answer:
            cases.append(Case(list_name, ((opener, score(opener, answer)),), hard))
    return cases


def _settled_ms(tab: Tab, cases: Sequence[Case]) -> list[float]:
    """A position that comes twice counts twice, with its first time: the engine remembers it."""
    times = {case: advise(tab, case).settled_ms for case in dict.fromkeys(cases)}
    return [times[case] for case in cases]
