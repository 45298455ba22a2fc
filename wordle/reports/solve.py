"""Advice for a position, as the Solve view, `wordle solve` and `wordle.advise` give it."""

from collections.abc import Sequence
from typing import Literal

from wordle.engine.analysis.advice import RUNNERS_UP, Adviser, Source
from wordle.engine.analysis.built_trees import EVERYDAY_OPENER
from wordle.engine.analysis.contradictions import check_open_position, check_position, repairs_of
from wordle.engine.analysis.frequency import frequency_strategy
from wordle.engine.analysis.openers.ranking import built_cost, built_ranking
from wordle.engine.search.problem import Strategy
from wordle.engine.search.solver import ADVICE, PROOF
from wordle.engine.words.familiarity import without_slurs
from wordle.engine.words.setting import Setting
from wordle.engine.words.spelling import invalid_guess_notes
from wordle.errors import Repair
from wordle.jobs import DraftingJob, Job, Progress, relayed
from wordle.reading.rows import checked_rows
from wordle.reports.ratings import Rating, outlook, playable, rating_of, rating_of_opener, unrated
from wordle.reports.settings import Asked, asked
from wordle.rules import Position, Row, Status, hard_mode_fault, is_won, status_of
from wordle.text import counted

_RARE_WORDS_NAMED = 3


class Situation(Asked):
    """What is known of a position without any search."""

    rows: Position
    status: Status
    history_through: str | None
    listed: bool  # whether a listed answer fits. If not, the advice is for `rare`
    left: int  # the words that the advice is for
    candidates: list[str]
    chances: list[float]
    used: list[str]  # those of the words left that have been the Times' answer
    rare: list[str]
    rare_chances: list[float]  # only if no listed answer fits
    repairs: list[Repair]  # likewise: the changes under which one would
    notes: list[str]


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


class OwnRating(Rating):
    outlook: list[str]
    notes: list[str]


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
    position = checked_rows(rows, setting)
    check_position(setting.word_list, position)
    situation = _situation(setting, position)
    if is_won(position):
        solved = Rating(guess="", chance=1.0, expected=0, worst=0, win=1.0, proven=True)
        return {**_advice(situation, solved, "search", []), "guess": None, "outlook": []}
    opener = setting.vocabulary.checked_word(opener) if opener else None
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
    yield _advice(situation, best, adviser.source)
    if not runners_up:
        return _advice(situation, best, adviser.source, [])
    others = yield from _runners_up(adviser, best["guess"])
    advice = _advice(situation, best, adviser.source, others)
    return {**advice, "everyday": (yield from _everyday(adviser, strategy, others))}


def rate(setting: Setting, *, rows: Sequence[Row], word: str) -> Job[OwnRating]:
    """What the player's own word leads to."""
    position = checked_rows(rows, setting)
    check_open_position(setting.word_list, position)
    adviser, word = Adviser(setting, position), playable(setting, position, word)
    if not position and (known := built_cost(setting, word)):
        rating = rating_of_opener(adviser.problem, known)
    else:
        rating = rating_of((yield from adviser.rate(word)))
    notes = invalid_guess_notes([word], setting.word_list, "used")
    return {**rating, "outlook": outlook(rating, "After it, no sure win was found"), "notes": notes}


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


def _situation(setting: Setting, rows: Position) -> Situation:
    word_list = setting.word_list
    notes = invalid_guess_notes((guess for guess, _ in rows), word_list, "used")
    for index, (guess, _) in enumerate(rows):
        if setting.hard and (fault := hard_mode_fault(guess, rows[:index])):
            notes.append(f"Row {index + 1} breaks hard mode ({fault}). It is used anyway.")
    won = is_won(rows)
    weights = {rows[-1][0]: 1} if won else word_list.weights_after(rows)
    words, total = list(weights), sum(weights.values())
    chances = [round(weight / total, 7) for weight in weights.values()]
    listed = won or words[0] in word_list.weights
    rare = [] if won else word_list.rare(rows)
    repairs = [] if listed else repairs_of(word_list, rows, listed=True)
    if not listed:
        doubt = ". Check the colours: if they are right," if repairs else ", so"
        notes.append(
            f"No answer on {setting.the_list} fits{doubt} this goes on with rarer valid words."
        )
    elif len(words) == 1 and rare:
        notes.append(_likely_not_certain(words[0], rare))
    return {
        **asked(setting),
        "rows": rows,
        "status": status_of(rows, setting.max_rows),
        "history_through": setting.history.through if setting.history else None,
        "listed": listed,
        "left": len(words),
        "candidates": words if listed else [],
        "chances": chances if listed else [],
        "used": [word for word in words if setting.history and word in setting.history.words],
        "rare": rare,
        "rare_chances": [] if listed else chances,
        "repairs": repairs,
        "notes": notes,
    }


def _likely_not_certain(word: str, rare: list[str]) -> str:
    named = without_slurs(rare)[:_RARE_WORDS_NAMED]
    examples = f" ({', '.join(named).upper()}{', …' * (len(rare) > len(named))})" * bool(named)
    others = counted(len(rare), "rarer word fits", "rarer words fit")
    return f"{word.upper()} is likely, not certain: {others} too{examples}."
