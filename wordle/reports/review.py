"""The review of a game, as the Review view and `wordle review` show it."""

from dataclasses import asdict

from wordle.engine.analysis.paths.luck_free import shortest_path
from wordle.engine.analysis.paths.steps import rows_of
from wordle.engine.analysis.review import wording
from wordle.engine.analysis.review.evaluator import Appraiser
from wordle.engine.analysis.review.game import Game, checked_game
from wordle.engine.analysis.review.turns import Turn, Verdict, engine_rows, judge, turns_of
from wordle.jobs import Job, Json, as_part
from wordle.reading.shares import read_game
from wordle.reports.arguments import list_of
from wordle.rules import WON

__all__ = ["read", "review"]

_COMPARING = "Playing the same game"


def read(args: Json) -> Job[Json]:
    """The game in typed or pasted `text`, checked and made whole if it has all its words.

    Without `text` it takes `rows`. An `answer` goes before any that the text names.
    """
    yield None
    found = asdict(read_game(args["text"])) if "text" in args else {"rows": args["rows"]}
    answer = args.get("answer") or found.get("answer")
    name, hard = found.get("list_name") or args.get("list"), found.get("hard")
    reply = {"list": name, "hard": bool(args.get("hard")) if hard is None else hard}
    if "text" in args and not all(guess for guess, _ in found["rows"]):
        return {**reply, "rows": found["rows"], "answer": answer, "whole": False}
    game = checked_game(list_of(reply), found["rows"], answer, hard=False)
    return {**reply, "rows": game.rows, "answer": game.answer, "whole": True}


def review(args: Json) -> Job[Json]:
    """The report on `rows`, whose colours may be "", and `answer`."""
    game = checked_game(list_of(args), args["rows"], args.get("answer"), bool(args.get("hard")))
    return (yield from report_on(game, bool(args.get("prove"))))


def report_on(game: Game, prove: bool = False) -> Job[Json]:
    """Its news: the report without any figure, then {"index", "figures"} for each turn."""
    turns = turns_of(game)
    facts = [_facts(turn) for turn in turns]
    outline = {
        "list": game.word_list.name,
        "hard": game.hard,
        "answer": game.answer,
        "status": game.status,
        "notes": wording.notes(game),
        "turns": facts,
    }
    yield outline

    def news_of(index: int, verdict: Verdict) -> Json:
        return {"index": index, "figures": _figures(turns[index], verdict)}

    verdicts, opener = yield from judge(turns, Appraiser(game.word_list, game.hard, prove), news_of)
    totals = {
        "par": verdicts[0].before.mean,
        "loss": sum(verdict.loss for verdict in verdicts),
        "luck": sum(verdict.luck for verdict in verdicts),
    }
    return {
        **outline,
        "turns": [{**facts[i], **_figures(turns[i], verdicts[i])} for i in range(len(turns))],
        **_with_rounded(totals),
        "par_proven": verdicts[0].before.proven,
        "remaining": verdicts[-1].remaining,
        # Par apart: on a long list, no search can try every opener.
        "proven": all(v.played.proven for v in verdicts)
        and all(v.after.proven for v in verdicts if v.after),
        "summary": wording.summary(game, verdicts),
        **(yield from as_part(_other_ways(game, opener), 1, 0, _COMPARING)),
    }


def _facts(turn: Turn) -> Json:
    problem, words = turn.problem, turn.words_left
    sizes = {pattern: (len(b.weights), b.total_weight) for pattern, b in turn.buckets.items()}
    if turn.guess in problem.weights:
        sizes[WON] = 1, problem.weights[turn.guess]
    total = problem.total_weight
    return {
        "guess": turn.guess,
        "pattern": turn.pattern,
        "before": len(problem.weights),
        "left": len(words),
        "words": words,
        "ignored_clue": wording.clue_warning(turn),
        "buckets": [
            {"pattern": pattern, "words": count, "chance": round(weight / total, 7)}
            for pattern, (count, weight) in sorted(sizes.items(), key=lambda s: (-s[1][0], s[0]))
        ],
    }


def _figures(turn: Turn, verdict: Verdict) -> Json:
    before, played, after = verdict.before, verdict.played, verdict.after
    loss_proven = before.proven and played.proven
    luck_proven = played.proven and (after is None or after.proven)
    return {
        "best": before.guess,
        **_with_rounded({"loss": verdict.loss, "luck": verdict.luck}),
        "expected_best": before.mean,
        "expected": played.mean,
        "loss_proven": loss_proven,
        "luck_proven": luck_proven,
        "proven": loss_proven and luck_proven,
        "risk": played.risk,
        "least_risk": before.risk,
        "safest": before.safest,
        "gave_up_sure_win": verdict.gave_up_sure_win,
        "grade": wording.grade(verdict),
        "fortune": wording.fortune(verdict.luck),
        "comment": wording.comment(turn, verdict),
        "warning": wording.risk_warning(turn, verdict),
    }


def _with_rounded(figures: dict[str, float]) -> Json:
    """MicroPython rounds a half the other way, and a card must agree with its own sentence."""
    return {**figures, "rounded": {name: round(value, 2) for name, value in figures.items()}}


def _other_ways(game: Game, opener: str) -> Job[Json]:
    answer = game.answer
    if answer is None:
        return {"engine": None, "luck_free": None}
    path = yield from shortest_path(game.word_list, game.rows[0][0], answer, game.hard)
    return {
        "engine": (yield from engine_rows(game, opener, answer)),
        "luck_free": path and rows_of(path),
    }
