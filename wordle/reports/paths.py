"""Paths to one word, as the Paths view and `wordle path` show them.

Every request takes `list`, `opener` and `hard`. An input error names the `field` at fault.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from wordle.engine.analysis.paths.luck_free import (
    DEFAULT_LIST,
    DEFAULT_OPENER,
    Path,
    no_path_message,
    shortest_path,
)
from wordle.engine.analysis.paths.opener_paths import Atlas, atlas_of
from wordle.engine.analysis.paths.steps import read_path, steps_of, still_fitting
from wordle.engine.words.lists import WordList
from wordle.engine.words.spelling import completions, valid_word
from wordle.errors import InputError
from wordle.jobs import Job, Json
from wordle.reports.arguments import list_of
from wordle.rules import MAX_ROWS, NUMBERS
from wordle.text import counted

__all__ = ["check", "complete", "lookup", "prepare", "strategy"]


def prepare(args: Json) -> Job[Json]:
    """Check the opener, and load what a look-up needs, so that the first one is quick too."""
    atlas = atlas_for(args)
    yield from shortest_path(atlas.word_list, atlas.opener, atlas.word_list.answers[0], atlas.hard)
    return setting_of(atlas)


def complete(args: Json) -> Job[Json]:
    """A few valid words that begin with `prefix`."""
    yield None
    return {"words": completions(args["prefix"].strip().lower(), list_of(args, DEFAULT_LIST))}


def lookup(args: Json) -> Job[Json]:
    """The shortest luck-free path to `word`. If there is none, `path` is null."""
    atlas = atlas_for(args)
    word = _word_of(args, atlas.word_list)
    path = yield from shortest_path(atlas.word_list, atlas.opener, word, atlas.hard)
    report = _path_report(atlas, word, path)
    return {**report, "verdict": None if path else no_path_message(atlas.opener, word, atlas.hard)}


def strategy(args: Json) -> Job[Json]:
    """The path that the decision tree takes to `word`."""
    atlas = atlas_for(args)
    word = _word_of(args, atlas.word_list)
    plan = yield from atlas.plan_for(word)
    report = _path_report(atlas, word, plan.paths[word])
    verdict = None
    if len(report["path"]) > MAX_ROWS:
        verdict = f"That is a lost game: {no_sure_win(atlas, plan.proven)}."
    elif report["lucky"]:
        verdict = _luck(report)
    return {**report, "proven": plan.proven, "verdict": verdict}


def check(args: Json) -> Job[Json]:
    """A typed `path`, explained and compared with the shortest from its own first word."""
    word_list, hard = list_of(args, DEFAULT_LIST), bool(args.get("hard"))
    with _blaming("path"):
        path = read_path(args["path"], word_list, hard)
    atlas = atlas_of(word_list, path[0], hard)
    report = _path_report(atlas, path[-1], path)
    shortest = yield from shortest_path(word_list, path[0], path[-1], hard)
    if shortest is None:
        verdict = f"{_luck(report)} {no_path_message(path[0], path[-1], hard)}"
    elif report["lucky"]:
        verdict = f"{_luck(report)} The shortest luck-free path takes {len(shortest)} guesses."
    elif extra := len(path) - len(shortest):
        verdict = f"Luck-free, but {NUMBERS[extra]} longer than it need be."
    else:
        verdict = "Luck-free, and as short as can be."
    return {**report, "shortest": shortest, "verdict": verdict}


def atlas_for(args: Json) -> Atlas:
    word_list = list_of(args, DEFAULT_LIST)
    with _blaming("opener", "Opener: "):
        opener = valid_word(args.get("opener") or default_opener(word_list), word_list)
    return atlas_of(word_list, opener, bool(args.get("hard")))


def default_opener(word_list: WordList) -> str:
    """SLATE, unless a user's own list lacks it."""
    return DEFAULT_OPENER if word_list.accepts(DEFAULT_OPENER) else word_list.answers[0]


def setting_of(atlas: Atlas) -> Json:
    return {"list": atlas.word_list.name, "opener": atlas.opener, "hard": atlas.hard}


def no_sure_win(atlas: Atlas, proven: bool) -> str:
    start = f"{'in hard mode, ' * atlas.hard}no strategy from {atlas.opener.upper()}"
    return f"{start} {'is' if proven else 'was found that is'} sure to win in six"


def _word_of(args: Json, word_list: WordList) -> str:
    with _blaming("word"):
        return valid_word(args["word"], word_list)


def _path_report(atlas: Atlas, word: str, path: Path | None) -> Json:
    word_list = atlas.word_list
    steps = steps_of(word_list, path) if path else ()
    others = still_fitting(steps)
    note = f"{word.upper()} is not an answer on the {word_list.name} list: it counts as one more."
    return {
        **setting_of(atlas),
        "word": word,
        "path": path,
        "steps": [{**asdict(step), "left": len(step.words)} for step in steps],
        "lucky": bool(others),
        "still_fitting": others,
        "notes": [] if word in word_list.weights else [note],
    }


def _luck(report: Json) -> str:
    others = counted(len(report["still_fitting"]), "other word")
    return f"Lucky: {others} still fitted when {report['word'].upper()} was played."


@contextmanager
def _blaming(field: str, prefix: str = "") -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(prefix + error.message, **error.details, field=field) from None
