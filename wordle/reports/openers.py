"""Openers, compared and ranked, as the Openers view, `wordle opener` and `wordle rank` show."""

from dataclasses import asdict
from math import log2

from wordle.engine.analysis import letters
from wordle.engine.analysis.openers import openings, ranking
from wordle.engine.analysis.openers.ranking import Solve, in_turn
from wordle.jobs import Job, Json
from wordle.reports.arguments import list_of

__all__ = ["best", "cost", "describe", "rank", "read"]


def read(args: Json) -> Job[Json]:
    """The words of an opening, as typed in `text`."""
    yield None
    return {"words": openings.read_opening(args["text"], bool(args.get("hard")))}


def describe(args: Json) -> Job[Json]:
    """What is known of the opening in `text` without a search."""
    word_list = list_of(args)
    opening = openings.read_opening(args["text"], bool(args.get("hard")))
    yield None
    answers, weights = word_list.answers, word_list.weights
    buckets = letters.buckets(answers, opening)
    whole = sum(weights.values())
    chances = [sum(map(weights.__getitem__, words)) / whole for words in buckets.values()]
    sizes = [len(words) for words in buckets.values()]
    return {
        "words": opening,
        "answers": len(answers),
        "largest": sizes[0],
        "entropy": sum(chance * log2(1 / chance) for chance in chances),
        "left": sum(chance * size for chance, size in zip(chances, sizes, strict=True)),
        "covered": len(answers) - len(letters.uncovered(answers, opening)),
        "buckets": [
            {"patterns": patterns, "count": len(words), "words": words}
            for patterns, words in buckets.items()
        ],
        "notes": [
            f"{word.upper()} is no valid guess on the {word_list.name} list, but is rated anyway."
            for word in opening
            if not word_list.accepts(word)
        ],
    }


def cost(args: Json, solve: Solve = in_turn) -> Job[Json]:
    """The expected guesses of the opening in `text`, with the best play found afterwards."""
    hard, prove = bool(args.get("hard")), bool(args.get("prove"))
    opening = openings.read_opening(args["text"], hard)
    return asdict((yield from openings.cost_of(list_of(args), opening, hard, prove, solve)))


def best(args: Json) -> Job[Json]:
    """The best known opener, and its cost."""
    return asdict((yield from openings.best_known(list_of(args), bool(args.get("hard")))))


def rank(args: Json, solve: Solve = in_turn) -> Job[Json]:
    """The `top` openers: built ahead if that will do. With `search` false, perhaps none."""
    word_list, hard, prove = list_of(args), bool(args.get("hard")), bool(args.get("prove"))
    top = args.get("top", ranking.BUILT_TOP)
    found = None if args.get("fresh") else ranking.built_ranking(word_list, hard)
    built = found is not None and top <= len(found.openers)
    if found and prove:
        built = built and all(opener.proven for opener in found.openers[:top])
    if not (found and built):
        if not args.get("search", True):
            return {"openers": []}
        found = yield from ranking.rank(word_list, hard, top, prove, solve)
    return {
        "list": word_list.name,
        "hard": hard,
        "built": built,
        "screened": found.screened,
        "searched": found.searched,
        "openers": [asdict(opener) for opener in found.openers[:top]],
    }
