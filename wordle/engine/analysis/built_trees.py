"""The strategies that are built ahead, and their file format."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordle.engine.search.problem import Paths, Problem, Strategy
from wordle.engine.words import built_files, lists
from wordle.engine.words.lists import WordList
from wordle.rules import Row

OPENERS = {"today": "tarse", "likely": "tarse", "original": "salet"}


@dataclass(frozen=True)
class BuiltTree:
    list_name: str
    opener: str
    hard: bool

    @property
    def file(self) -> Path:
        return built_files.BUILT / f"tree-{self.list_name}-{self.opener}{'-hard' * self.hard}.xz"


BUILT_TREES = (
    *(BuiltTree(name, opener, hard) for name, opener in OPENERS.items() for hard in (False, True)),
    BuiltTree("original", "slate", False),
)


def payload_of(strategy: Strategy) -> bytes:
    lines = sorted(",".join(path) for path in strategy.paths.values())
    return json.dumps({"proven": strategy.proven, "paths": lines}).encode()


@cache
def load(tree: BuiltTree) -> Strategy:
    word_list = lists.named(tree.list_name)
    fields = json.loads(built_files.read(tree.file, "tree", word_list.fingerprint))
    paths: Paths = {line[-5:]: tuple(line.split(",")) for line in fields["paths"]}
    problem = Problem.at(word_list, (), tree.hard)
    return Strategy(problem, {word: paths[word] for word in problem.weights}, fields["proven"])


def built_strategy(word_list: WordList, opener: str, hard: bool) -> Strategy | None:
    """The whole strategy for this opener, if it was built ahead for exactly this list."""
    tree = BuiltTree(word_list.name, opener, hard)
    if tree not in BUILT_TREES or not lists.is_shipped(word_list):
        return None
    return load(tree)


def on_built_tree(word_list: WordList, rows: Sequence[Row], problem: Problem) -> Strategy | None:
    """The rest of a built strategy, if at least one row was played and all have followed it."""
    whole = built_strategy(word_list, rows[0][0], problem.hard) if rows else None
    played = tuple(guess for guess, _ in rows)
    first = next(iter(problem.weights))
    if whole is None or whole.paths.get(first, ())[: len(played)] != played:
        return None
    paths = {word: whole.paths[word][len(played) :] for word in problem.weights}
    return Strategy(problem, paths, whole.proven)
