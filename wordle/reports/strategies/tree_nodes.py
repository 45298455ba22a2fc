"""The decision tree from an opener, a node at a time."""

from collections.abc import Sequence
from typing import TypedDict

from wordle.engine.analysis import letters
from wordle.engine.analysis.paths.opener_paths import OpenerPaths
from wordle.engine.search.problem import Strategy
from wordle.engine.words.familiarity import avoided, avoided_among
from wordle.engine.words.setting import Setting
from wordle.errors import InputError
from wordle.jobs import Job
from wordle.reading.rows import checked_rows
from wordle.reports.strategies.paths import FromOpener, checked_opener, from_opener, no_sure_win
from wordle.rules import Position, Row, is_all_green, is_won
from wordle.text import some_of, spelled

WORDS_NAMED = 8


class Subtree(TypedDict):
    guess: str | None  # None once the game is won
    words: int
    mean: float  # of whole games, as is `worst`
    worst: int


class Branch(Subtree):
    pattern: str


class TreeNode(FromOpener, Subtree):
    rows: Position
    proven: bool
    weighted: bool
    candidates: list[str]
    avoided: list[str]  # the slurs and obscenities among them
    notes: list[str]
    branches: list[Branch]  # the win first, then the largest


def node(setting: Setting, *, opener: str | None = None, rows: Sequence[Row] = ()) -> Job[TreeNode]:
    paths, position = checked_opener(setting, opener), checked_rows(rows, setting)
    if is_won(position):
        raise InputError("These rows end in a win, so the tree has nothing below them.")
    tree = yield from paths.branch_at(position)
    here = _subtree(tree, list(tree.paths), len(position))
    branches: list[Branch] = [
        {"pattern": pattern, **_subtree(tree, words, len(position) + 1)}
        for (pattern,), words in letters.buckets(tree.paths, [here["guess"] or ""]).items()
    ]
    return {
        **from_opener(paths),
        **here,
        "rows": position,
        "proven": tree.proven,
        "weighted": len(set(setting.word_list.weights.values())) > 1,
        "candidates": sorted(tree.paths) if position else [],
        "avoided": avoided_among(tree.paths) if position else [],
        "notes": lost_games(paths, tree),
        "branches": sorted(branches, key=lambda branch: not is_all_green(branch["pattern"])),
    }


def lost_games(paths: OpenerPaths, tree: Strategy) -> list[str]:
    rows = spelled(paths.setting.max_rows)
    note = (
        f"The strategy needs more than {rows} guesses for "
        f"{some_of(tree.lost, WORDS_NAMED, alphabet=paths.setting.alphabet, avoided=avoided())}"
    )
    return [f"{note}: {no_sure_win(paths, tree.proven)}."] if tree.lost else []


def _subtree(tree: Strategy, words: Sequence[str], played: int) -> Subtree:
    weights, some_path = tree.problem.weights, tree.paths[words[0]]
    total = sum(weights[word] * len(tree.paths[word]) for word in words)
    return {
        "guess": some_path[played] if played < len(some_path) else None,
        "words": len(words),
        "mean": total / sum(weights[word] for word in words),
        "worst": max(len(tree.paths[word]) for word in words),
    }
