"""Advice for a position, as the Solve view, `wordle solve` and `wordle.advise` give it."""

from collections.abc import Sequence
from typing import Literal

from wordle.engine.analysis.advice import RUNNERS_UP, Adviser, Source
from wordle.engine.analysis.built_rankings import built_cost, built_ranking, is_best_of_all
from wordle.engine.analysis.built_trees import EVERYDAY_OPENER, usual_opener
from wordle.engine.analysis.frequency import frequency_strategy
from wordle.engine.analysis.rating.evaluator import Evaluator
from wordle.engine.search.effort import ADVICE, PROOF
from wordle.engine.search.problem import Strategy
from wordle.engine.words.setting import Setting
from wordle.engine.words.spelling import invalid_guess_notes
from wordle.jobs import DraftingJob, Job, Progress, relayed
from wordle.reports.outcomes import Outcome, outcomes_among
from wordle.reports.position import Situation, situation_of
from wordle.reports.ratings import Rating, outlook, rating_of, rating_of_opener, unrated
from wordle.rules import MAX_ROWS, Row, is_won
from wordle.text import spelled


class Advice(Situation):
    """With the keys of the best guess's `Rating`. Its `guess` is None once the game is won."""

    guess: str | None
    chance: float
    expected: float | None
    worst: int | None
    win: float | None
    proven: bool
    outlook: list[str]  # those figures in sentences
    source: Source | Literal["frequency method"]
    settled: bool  # false in a draft whose guess may still change
    runners_up: list[Rating] | None  # None in a draft
    everyday: Rating | None  # the best everyday word, beside an obscure guess; it comes last


class AdviceWithOutcomes(Advice):
    outcomes: list[Outcome]


def advise(
    setting: Setting,
    *,
    rows: Sequence[Row] = (),
    opener: str | None = None,
    prove: bool = False,
    try_every_opener: bool = False,
    by_frequency: bool = False,
    runners_up: bool = True,
) -> DraftingJob[Advice, Advice]:
    """The best next guess. Each draft is a whole advice, and better than the last."""
    situation = situation_of(setting, rows)
    position = situation["rows"]
    if is_won(position):
        solved = Rating(guess="", chance=1.0, expected=0, worst=0, win=1.0, proven=True)
        return {**_advice(situation, solved, "search", []), "guess": None, "outlook": []}
    opener = setting.vocabulary.checked_word(opener) if opener else None
    if opener and not position:
        situation["notes"] += invalid_guess_notes([opener], setting.word_list, "used")
    if by_frequency:
        played = yield from frequency_strategy(setting, position, opener)
        return _advice(situation, rating_of(played), "frequency method", [])

    adviser = Adviser(setting, position, PROOF if prove else ADVICE, opener, try_every_opener)
    shown = "" if prove and not adviser.opener else adviser.quick_guess

    def draft(guess: str) -> Advice:
        known = built_cost(setting, guess) if adviser.opener else None
        rating = rating_of_opener(adviser.problem, known) if known else None
        advice = _advice(situation, rating or unrated(adviser.problem, guess), adviser.source)
        return {**advice, "proven": False, "settled": bool(adviser.opener)}

    def with_drafts(progress: Progress) -> Advice | Progress:
        nonlocal shown
        if progress.best in ("", shown):
            return progress
        shown = progress.best
        return draft(shown)

    if shown:
        yield draft(shown)
    strategy = yield from relayed(adviser.best(), with_drafts)
    best = rating_of(strategy)
    if position and not prove:
        Evaluator(setting, ADVICE).note_advice(position, strategy)
    if adviser.opener and not opener and strategy.win < 1 and setting.max_rows < MAX_ROWS:
        situation["notes"].append(
            f"This is the opener for six rows. Another may win more often in"
            f" {spelled(setting.max_rows)}: `wordle rank --rows {setting.max_rows}` looks for it."
        )
    yield _advice(situation, best, adviser.source)
    if not runners_up:
        return _advice(situation, best, adviser.source, [])
    others = yield from _runners_up(adviser, best["guess"])
    advice = _advice(situation, best, adviser.source, others)
    return {**advice, "everyday": (yield from _everyday(adviser, strategy, others))}


def with_outcomes(setting: Setting, advice: Advice) -> AdviceWithOutcomes:
    """The advice with the colours that its guess can get."""
    left, guess = setting.word_list.weights_after(advice["rows"]), advice["guess"]
    return {**advice, "outcomes": outcomes_among(left, guess) if guess else []}


def has_proven_opener(setting: Setting) -> bool:
    """Whether the usual opener is known to be the best, so that no other need be tried."""
    return is_best_of_all(setting, usual_opener(setting) or "")


def _runners_up(adviser: Adviser, best: str) -> Job[list[Rating]]:
    """Before the first row, they come from the ranking that was built ahead."""
    if not adviser.rows and (ranking := built_ranking(adviser.setting)):
        others = [cost for cost in ranking["openers"] if cost["word"] != best]
        return [rating_of_opener(adviser.problem, cost) for cost in others[:RUNNERS_UP]]
    return list(map(rating_of, (yield from adviser.runners_up(best))))


def _everyday(adviser: Adviser, best: Strategy, others: list[Rating]) -> Job[Rating | None]:
    """The best everyday word beside an obscure guess, at the cost that it has elsewhere."""
    if not adviser.is_obscure(best.guess):
        return None
    if not adviser.rows and (known := built_cost(adviser.setting, EVERYDAY_OPENER)):
        return rating_of_opener(adviser.problem, known)
    found = yield from adviser.everyday(best)
    rated = {other["guess"]: other for other in others}
    return rated.get(found.guess, rating_of(found)) if found else None


def _advice(
    situation: Situation,
    best: Rating,
    source: Source | Literal["frequency method"],
    runners_up: list[Rating] | None = None,
) -> Advice:
    risk = "No strategy is sure to win" if best["proven"] else "No sure win was found"
    if source == "frequency method":
        risk = "The method is not sure to win"
    # A note already calls the last listed word likely, not certain.
    is_last_listed = len(situation["candidates"]) == 1 and bool(situation["rare"])
    return {
        **situation,
        **best,
        "outlook": outlook(best, risk if situation["status"] == "open" else "", not is_last_listed),
        "source": source,
        "settled": True,
        "runners_up": runners_up,
        "everyday": None,
    }
