"""How the adviser would have done on a file of answers, as `wordle replay` shows it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from wordle.engine.analysis.boards.replay import replay as play_boards
from wordle.engine.analysis.replay import replay as play_all
from wordle.engine.search.problem import Paths, distribution_of
from wordle.engine.words import lists
from wordle.engine.words.setting import Setting
from wordle.engine.words.spelling import valid_word
from wordle.engine.words.word_list import WordList
from wordle.errors import InputError
from wordle.jobs import Job
from wordle.list_names import LIKELY, OWN
from wordle.reading.files.answer_files import MAX_BYTES as MAX_BYTES
from wordle.reading.files.answer_files import read_answers
from wordle.reports.boards import check_game
from wordle.reports.settings import Asked, asked
from wordle.reports.strategies.trees import is_weighted
from wordle.text import counted, spelled


class Results(TypedDict):
    """A lost game counts with all its guesses."""

    mean: float
    total: int
    worst: int
    distribution: dict[int, int]
    losses: int
    lost: list[str]
    paths: Paths
    list: str


class Replay(Results):
    hard: bool
    games: int
    in_history: int
    history_through: str | None
    equal_weight: Results
    notes: list[str]


class Play(TypedDict):
    answers: Sequence[str]
    guesses: Sequence[str]


class BoardsReplay(Asked):
    """A lost game counts with all its guesses."""

    boards: int
    games: int
    mean: float
    total: int
    worst: int
    distribution: dict[int, int]
    losses: int
    plays: list[Play]
    notes: list[str]


def replay(
    setting: Setting, *, content: bytes, column: str | None = None, opener: str | None = None
) -> Job[Replay]:
    (answers, notes), history = _answers_in(content, column, setting), setting.history
    opener = opener and valid_word(opener, setting.word_list)
    own = equal = yield from _results(setting, answers, opener)
    known = sum(answer in history.words for answer in answers) if history else 0
    if history:
        equal = yield from _results(replace(setting, word_list=lists.named(LIKELY)), answers)
    elif is_weighted(setting):
        alike = WordList(OWN, dict.fromkeys(setting.word_list.weights, 1), setting.vocabulary)
        equal = yield from _results(replace(setting, word_list=alike), answers, opener)
    if history and known:
        notes.append(
            f"Already in the history, which runs to {history.through}: {known:,} of "
            f"{len(answers):,} answers. Unless they are true repeats from later days, this is no "
            "fair test."
        )
    return {
        **own,
        "hard": setting.hard,
        "games": len(answers),
        "in_history": known,
        "history_through": history.through if history else None,
        "equal_weight": equal,
        "notes": notes,
    }


def replay_boards(
    setting: Setting,
    *,
    boards: int,
    content: bytes,
    column: str | None = None,
    opener: str | None = None,
) -> Job[BoardsReplay]:
    """Plays the answers in the order of the file, as many at a time as there are boards."""
    check_game(setting, boards)
    answers, notes = _answers_in(content, column, setting)
    games = [answers[end - boards : end] for end in range(boards, len(answers) + 1, boards)]
    if not games:
        found = counted(len(answers), "answer")
        raise InputError(f"The file has {found}, but a game needs {spelled(boards)}.")
    if spare := answers[boards * len(games) :]:
        notes.append(f"Left out, as too few for a game: {setting.capitals(', '.join(spare))}.")
    paths = yield from play_boards(setting, games, opener and valid_word(opener, setting.word_list))
    total = sum(map(len, paths))
    return {
        **asked(setting),
        "boards": boards,
        "games": len(games),
        "mean": total / len(games),
        "total": total,
        "worst": max(map(len, paths)),
        "distribution": distribution_of(paths),
        "losses": sum(len(path) > setting.max_rows for path in paths),
        "plays": [
            Play(answers=game, guesses=path) for game, path in zip(games, paths, strict=True)
        ],
        "notes": notes,
    }


def _answers_in(
    content: bytes, column: str | None, setting: Setting
) -> tuple[list[str], list[str]]:
    """With the notes on how they were read."""
    found = read_answers(content, column, last_column=True, vocabulary=setting.vocabulary)
    for entry in found.entries:
        if entry.word not in setting.vocabulary:
            raise InputError(
                f"In {entry.place}, {setting.capitals(entry.word)} is not a valid guess on "
                f"{setting.the_list}, so no game could end with it."
            )
    return [entry.word for entry in found.entries], list(found.notes)


def _results(setting: Setting, answers: Sequence[str], opener: str | None = None) -> Job[Results]:
    paths = yield from play_all(setting, answers, opener)
    games = [paths[answer] for answer in answers]
    total, lost = sum(map(len, games)), [path[-1] for path in games if path[setting.max_rows :]]
    return {
        "list": setting.list_name,
        "mean": total / len(games),
        "total": total,
        "worst": max(map(len, games)),
        "distribution": distribution_of(games),
        "losses": len(lost),
        "lost": lost,
        "paths": paths,
    }
