"""The strategies that are built ahead, and their file format."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordle.engine.search.problem import Problem, Strategy
from wordle.engine.words import built_files, lists
from wordle.engine.words.setting import Setting
from wordle.list_names import LIKELY, ORIGINAL, PATHS_LIST, PATHS_OPENER, TODAY
from wordle.rules import Row

OPENERS = {TODAY: "tarse", LIKELY: "tarse", ORIGINAL: "salet"}


@dataclass(frozen=True)
class BuiltTree:
    list_name: str
    opener: str
    hard: bool

    @property
    def setting(self) -> Setting:
        return Setting(lists.named(self.list_name), self.hard)

    @property
    def file(self) -> Path:
        return built_files.BUILT / f"tree-{self.list_name}-{self.opener}{'-hard' * self.hard}.xz"


BUILT_TREES = (
    *(BuiltTree(name, opener, hard) for name, opener in OPENERS.items() for hard in (False, True)),
    BuiltTree(PATHS_LIST, PATHS_OPENER, False),
)


def payload_of(strategy: Strategy) -> bytes:
    lines = sorted(",".join(path) for path in strategy.paths.values())
    return json.dumps({"proven": strategy.proven, "paths": lines}).encode()


@cache
def load(tree: BuiltTree) -> Strategy:
    fields = json.loads(built_files.read(tree.file, "tree", tree.setting.word_list.fingerprint))
    paths = {path[-1]: path for path in (tuple(line.split(",")) for line in fields["paths"])}
    problem = Problem.at(tree.setting)
    return Strategy(problem, {word: paths[word] for word in problem.weights}, fields["proven"])


def strategy_from(setting: Setting, opener: str) -> Strategy | None:
    """The whole strategy for this opener, if it was built ahead for exactly this setting."""
    tree = BuiltTree(setting.list_name, opener, setting.hard)
    return load(tree) if tree in BUILT_TREES and lists.is_shipped(setting) else None


def strategy_at(setting: Setting, rows: Sequence[Row], problem: Problem) -> Strategy | None:
    """The rest of a built strategy, if at least one row was played and all have followed it."""
    whole = strategy_from(setting, rows[0][0]) if rows else None
    played = tuple(guess for guess, _ in rows)
    first = next(iter(problem.weights))
    if whole is None or whole.paths.get(first, ())[: len(played)] != played:
        return None
    paths = {word: whole.paths[word][len(played) :] for word in problem.weights}
    return Strategy(problem, paths, whole.proven)
