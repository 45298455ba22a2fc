"""Advice for a position, as the Solve view and `wordle solve` show it."""

from dataclasses import asdict, replace

from wordle.engine.analysis import built_trees as trees
from wordle.engine.analysis.advice import RUNNERS_UP, Adviser, Option
from wordle.engine.analysis.contradictions import check_open_position, check_position
from wordle.engine.analysis.frequency import frequency_strategy
from wordle.engine.analysis.openers.ranking import built_ranking
from wordle.engine.search.problem import Strategy
from wordle.engine.search.solver import ADVICE, PROOF
from wordle.engine.words import history
from wordle.engine.words.familiarity import avoided
from wordle.engine.words.lists import WordList
from wordle.errors import InputError
from wordle.jobs import Job, Json, relayed
from wordle.reading.rows import read_rows
from wordle.reports.arguments import list_of, rows_of
from wordle.rules import MAX_ROWS, Position, checked_word, hard_mode_fault, is_won

__all__ = ["advise", "rate", "read"]

_RARE_WORDS_NAMED = 3


def read(args: Json) -> Job[Json]:
    """The rows in typed or pasted `text`."""
    yield None
    return {"rows": read_rows(args["text"])}


def advise(args: Json) -> Job[Json]:
    """Advice that improves in place. `runners_up` come last, and are null until then."""
    word_list, rows, hard = list_of(args), rows_of(args), bool(args.get("hard"))
    check_position(word_list, rows)
    report = _position_report(word_list, rows, hard)
    if is_won(rows):
        return report
    adviser = Adviser(word_list, rows, hard, PROOF if args.get("prove") else ADVICE)

    def advice(option: Option, source: str, settled: bool = True) -> Json:
        return {**report, **asdict(option), "source": source, "settled": settled}

    def with_whole_advice(news: Json) -> Json:
        if "guess" not in news:
            return news
        return advice(Option(news["guess"], adviser.problem.chance(news["guess"])), "search", False)

    report.update(_words_report(adviser, report["notes"]))
    if args.get("method") == "frequency":
        opener = checked_word(args["opener"]) if args.get("opener") else None
        played = yield from frequency_strategy(word_list, rows, hard, opener)
        return {**advice(Option.of(played), "frequency method"), "runners_up": []}
    built = adviser.from_tree()
    tries_every_opener = args.get("prove") and not rows and not args.get("opener")
    if not rows and not tries_every_opener and (opener := _fixed_opener(args, word_list, built)):
        source = "own opener" if args.get("opener") else "search"
        yield advice(Option(opener, adviser.problem.chance(opener)), source)
        best = replace(Option.of((yield from adviser.rate(opener))), proven=False)
    elif built and not tries_every_opener:
        source, best = "tree", Option.of(built)
    else:
        source = "search"
        if not args.get("prove") and adviser.glance:
            yield with_whole_advice({"guess": adviser.glance})
        best = Option.of((yield from relayed(adviser.search(), with_whole_advice)))
    yield advice(best, source)
    runners_up = _opening_rivals(adviser, best) or (yield from adviser.runners_up(best))
    return {**advice(best, source), "runners_up": [asdict(option) for option in runners_up]}


def rate(args: Json) -> Job[Json]:
    """What the player's own `word` leads to."""
    word_list, rows, hard = list_of(args), rows_of(args), bool(args.get("hard"))
    word = checked_word(args["word"].strip())
    check_open_position(word_list, rows)
    if hard and (fault := hard_mode_fault(word, rows)):
        raise InputError(f"Hard mode refuses {word.upper()}: {fault}.")
    strategy = yield from Adviser(word_list, rows, hard).rate(word)
    notes = [] if word_list.accepts(word) else [_unknown_word_note(word, word_list)]
    return {**asdict(Option.of(strategy)), "notes": notes}


def _opening_rivals(adviser: Adviser, best: Option) -> list[Option]:
    """Before the first row, the runners-up come from the ranking that was built ahead."""
    problem = adviser.problem
    ranking = None if adviser.rows else built_ranking(adviser.word_list, problem.hard)
    return [
        Option(
            cost.word, problem.chance(cost.word), cost.expected, cost.worst, cost.win, cost.proven
        )
        for cost in (ranking.openers if ranking else ())
        if cost.word != best.guess
    ][:RUNNERS_UP]


def _fixed_opener(args: Json, word_list: WordList, built: Strategy | None) -> str | None:
    """The player's opener, or the list's usual one if a changed list has outdated its tree."""
    opener = checked_word(args["opener"]) if args.get("opener") else None
    if built:
        return opener if opener != built.guess else None
    return opener or trees.OPENERS.get(word_list.name)


def _position_report(word_list: WordList, rows: Position, hard: bool) -> Json:
    """What is known without the words left: all there is to say of a won game."""
    won = is_won(rows)
    notes = [
        _unknown_word_note(guess, word_list) for guess, _ in rows if not word_list.accepts(guess)
    ]
    for index, (guess, _) in enumerate(rows):
        if hard and (fault := hard_mode_fault(guess, rows[:index])):
            notes.append(f"Row {index + 1} breaks hard mode ({fault}). It is used anyway.")
    return {
        "list": word_list.name,
        "hard": hard,
        "history_through": history.shipped().through if word_list.name == "today" else None,
        "rows": rows,
        "status": "won" if won else "lost" if len(rows) >= MAX_ROWS else "open",
        **asdict(Option("", 1.0, expected=0, worst=0, win=1.0, proven=True)),
        "guess": None,
        "source": "search",
        "settled": True,
        "runners_up": [] if won else None,
        "listed": True,
        "candidates": [rows[-1][0]] if won else [],
        "chances": [1.0] if won else [],
        "rare": [],
        "notes": list(dict.fromkeys(notes)),
    }


def _words_report(adviser: Adviser, notes: list[str]) -> Json:
    word_list, weights = adviser.word_list, adviser.problem.weights
    words, total = list(weights), adviser.problem.total_weight
    chances = [round(weight / total, 7) for weight in weights.values()]
    if words[0] not in word_list.weights:
        note = (
            f"No answer on the {word_list.name} list fits, so this goes on with rarer valid words."
        )
        return {"listed": False, "rare": words, "rare_chances": chances, "notes": [*notes, note]}
    rare = word_list.rare(adviser.rows)
    if len(words) == 1 and rare:
        named = [word.upper() for word in rare if word not in avoided()][:_RARE_WORDS_NAMED]
        examples = (
            f" ({', '.join(named)}{', …' if len(rare) > len(named) else ''})" if named else ""
        )
        others = "1 rarer word fits" if len(rare) == 1 else f"{len(rare)} rarer words fit"
        notes = [*notes, f"{words[0].upper()} is likely, not certain: {others} too{examples}."]
    return {"candidates": words, "chances": chances, "rare": rare, "notes": notes}


def _unknown_word_note(word: str, word_list: WordList) -> str:
    return f"{word.upper()} is no valid guess on the {word_list.name} list, but is used anyway."
