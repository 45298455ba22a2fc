"""The review of a game, as the Review view, `wordle review` and `wordle.review` give it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from wordle.engine.analysis.advice import Adviser
from wordle.engine.analysis.paths.luck_free import shortest_path
from wordle.engine.analysis.rating.evaluator import Evaluator
from wordle.engine.analysis.rating.reasons import Kind, reason_for
from wordle.engine.analysis.review import scores, wording
from wordle.engine.analysis.review.game import PlayedGame
from wordle.engine.analysis.review.turns import (
    GameFigures,
    Turn,
    Verdict,
    engine_rows,
    judge,
    turns_of,
)
from wordle.engine.words.familiarity import avoided_among
from wordle.engine.words.setting import Setting
from wordle.jobs import DraftingJob, Job, as_part
from wordle.reports.guess import (
    EFFORTS,
    Against,
    Everyday,
    Side,
    against_best,
    everyday_of,
    side_of,
)
from wordle.reports.inputs.games import before_day, played_game, recorded_day
from wordle.reports.outcomes import Outcome, outcomes_among
from wordle.reports.settings import Asked, asked
from wordle.rules import Position, Row, Status, rows_of


class TurnFacts(TypedDict):
    """What is known of a turn without any search."""

    guess: str
    pattern: str
    before: int
    left: int
    words: list[str]
    used: list[str]  # those of the words that have been the Times' answer
    avoided: list[str]  # the slurs and obscenities among them
    buckets: list[Outcome]  # the largest first


class Rounded(TypedDict):
    """The figures as they are shown, which agree with the sentences and add up."""

    loss: float
    luck: float


class RoundedTotals(Rounded):
    par: float
    remaining: float


class TurnFigures(Against):
    everyday: Everyday
    luck: float
    rounded: Rounded
    expected: float
    loss_proven: bool
    luck_proven: bool
    proven: bool
    risk: float
    least_risk: float
    safest: str
    gave_up_sure_win: bool
    fortune: str
    comment: str
    ignored_clue: str | None
    warning: str | None
    habit: scores.Habit | None  # the kind of choice, if it had a cost


class ReviewedTurn(TurnFacts, TurnFigures):
    pass


class Lesson(TypedDict):
    """The one thing to learn from a game. If there is none, only the sentence says anything."""

    sentence: str
    index: int | None  # of the costliest turn
    kind: Kind | None
    rows: Position  # before that turn: the position to try again
    sides: list[Side]  # the played guess, and then the best everyday word


class Heading(Asked):
    rows: Position
    answer: str | None
    status: Status
    notes: list[str]


class Outline(Heading):
    turns: list[TurnFacts]


class ReviewDraft(TypedDict):
    """All that is known so far. A turn's figures are None until they are ready."""

    outline: Outline
    figures: list[TurnFigures | None]


class Review(Heading):
    skill: int
    luck_score: int
    skill_words: str  # such as "sound play"
    luck_words: str
    sentence: str
    lesson: Lesson
    costs: dict[str, float]  # in guesses, by habit
    turns: list[ReviewedTurn]
    par: float
    loss: float
    luck: float
    remaining: float
    rounded: RoundedTotals
    par_proven: bool
    proven: bool  # par apart: on a long list, only a complete ranking proves that
    summary: str
    engine: Position | None
    luck_free: Position | None


def review(
    setting: Setting,
    *,
    rows: Sequence[Row],
    answer: str | None = None,
    prove: bool = False,
    day: str | None = None,
) -> DraftingJob[ReviewDraft, Review]:
    """A row's colours may be "". The answer is the last guess, unless its colours deny that.

    The Times' puzzle of a `day` is measured with only the history before that day. With
    `common` the figures stay the same, but the sentences and the engine's game avoid obscure words.
    """
    common, setting = setting.common, replace(setting, common=False)
    game = played_game(setting, rows, answer)
    if day := day or recorded_day(setting, game.answer):
        setting = before_day(setting, day, game.answer)
        game = played_game(setting, rows, answer)
    turns = turns_of(game)
    facts = [_facts(turn, setting) for turn in turns]
    heading: Heading = {
        **asked(setting),
        "rows": game.rows,
        "answer": game.answer,
        "status": game.status,
        "notes": wording.notes(game),
    }
    outline: Outline = {**heading, "turns": facts}
    ready: list[TurnFigures | None] = [None] * len(turns)
    yield {"outline": outline, "figures": list(ready)}

    def draft_of(index: int, verdict: Verdict) -> ReviewDraft:
        ready[index] = _figures(turns[index], verdict, common)
        return {"outline": outline, "figures": list(ready)}

    evaluator = Evaluator(game.setting, EFFORTS["proof" if prove else "quick"])
    verdicts, opener = yield from judge(turns, evaluator, draft_of)
    player = replace(game.setting, common=common)
    if common:
        opener = Adviser(player).opener or verdicts[0].everyday.guess
    job = _other_ways(game, player, opener)
    engine, luck_free = yield from as_part(job, 1, 0, "Playing the same game")
    totals = GameFigures.of(verdicts)
    shown = GameFigures.shown(verdicts)
    return {
        **heading,
        "skill": scores.skill(verdicts),
        "luck_score": scores.luck_score(verdicts),
        "skill_words": wording.skill_words(scores.skill(verdicts)),
        "luck_words": wording.luck_words(scores.luck_score(verdicts)),
        "sentence": wording.sentence(turns, verdicts),
        "lesson": _lesson(turns, verdicts),
        "costs": scores.costs_by_habit(turns, verdicts),
        "turns": [
            {**facts[i], **_figures(turns[i], verdicts[i], common)} for i in range(len(turns))
        ],
        "par": totals.par,
        "loss": totals.loss,
        "luck": totals.luck,
        "remaining": totals.remaining,
        "rounded": {
            "par": shown.par,
            "loss": shown.loss,
            "luck": shown.luck,
            "remaining": shown.remaining,
        },
        "par_proven": verdicts[0].before.proven,
        "proven": all(verdict.luck_proven for verdict in verdicts),
        "summary": wording.summary(game, shown),
        "engine": engine,
        "luck_free": luck_free,
    }


def _facts(turn: Turn, setting: Setting) -> TurnFacts:
    problem, words = turn.problem, turn.words_left
    found = outcomes_among(problem.weights, turn.guess)
    return {
        "guess": turn.guess,
        "pattern": turn.pattern,
        "before": len(problem.weights),
        "left": len(words),
        "words": words,
        "used": setting.word_list.used_among(words),
        "avoided": avoided_among(words),
        "buckets": [
            {**outcome, "chance": round(outcome["chance"], 7)}
            for outcome in sorted(found, key=lambda each: (-each["words"], each["pattern"]))
        ],
    }


def _lesson(turns: Sequence[Turn], verdicts: Sequence[Verdict]) -> Lesson:
    if not (found := wording.costliest(turns, verdicts)):
        return Lesson(sentence=wording.NOTHING_TO_LEARN, index=None, kind=None, rows=(), sides=[])
    turn, choice = found
    reason = reason_for(turn.problem, choice.before, choice.played)
    return {
        "sentence": reason.sentence,
        "index": len(turn.earlier),
        "kind": reason.kind,
        "rows": turn.earlier,
        "sides": [side_of(turn.problem, value) for value in (choice.played, choice.before)],
    }


def _figures(turn: Turn, verdict: Verdict, common: bool) -> TurnFigures:
    before, played = verdict.before, verdict.played
    return {
        **against_best(verdict),
        "everyday": everyday_of(verdict, verdict.everyday),
        "luck": verdict.luck,
        "rounded": {"loss": verdict.shown_loss, "luck": verdict.shown_luck},
        "expected": played.mean,
        "loss_proven": verdict.loss_proven,
        "luck_proven": verdict.luck_proven,
        "proven": verdict.loss_proven and verdict.luck_proven,
        "risk": played.risk,
        "least_risk": before.risk,
        "safest": before.guess,
        "gave_up_sure_win": verdict.gave_up_sure_win,
        "fortune": wording.fortune(verdict.luck),
        "comment": wording.comment(turn, verdict, common),
        "ignored_clue": wording.clue_warning(turn, verdict),
        "warning": wording.risk_warning(turn, verdict),
        "habit": scores.habit(turn, verdict),
    }


def _other_ways(
    game: PlayedGame, engine: Setting, opener: str
) -> Job[tuple[Position | None, Position | None]]:
    """How the engine would have played, and the luck-free path from the player's opener."""
    if game.answer is None:
        return None, None
    path = yield from shortest_path(game.setting, game.rows[0][0], game.answer)
    luck_free = rows_of(path, game.answer) if path else None
    return (yield from engine_rows(engine, opener, game.answer)), luck_free
