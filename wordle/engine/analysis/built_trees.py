"""The strategies that are built ahead, and their file format."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from wordle.engine.search.problem import Problem, Strategy
from wordle.engine.words import built_files, lists
from wordle.engine.words.familiarity import is_everyday
from wordle.engine.words.setting import Setting
from wordle.errors import DataError
from wordle.list_names import LIKELY, ORIGINAL, PATHS_LIST, PATHS_OPENER, TODAY
from wordle.rules import Row

# By list and hard mode. With all the rhymes of `today`, TARSE cannot promise a win in hard mode.
OPENERS = {
    (TODAY, False): "tarse",
    (TODAY, True): "plate",
    (LIKELY, False): "tarse",
    (LIKELY, True): "tarse",
    (ORIGINAL, False): "salet",
    (ORIGINAL, True): "salet",
    # The best of a few everyday words that screen well: no other opener is ruled out.
    ("english-4", False): "tale",
    ("english-4", True): "last",
    ("english-6", False): "satire",
    ("english-6", True): "salter",
    ("english-7", False): "saltine",
    ("english-7", True): "cartels",
    ("english-8", False): "practise",
    ("english-8", True): "centrals",
}
# By number of rows too, where the usual opener cannot promise a win and `wordle rank` finds one.
_SURER_OPENERS = {(ORIGINAL, True, 5): "palet"}
EVERYDAY_OPENER = "slate"  # in place of an obscure one


@dataclass(frozen=True)
class BuiltTree:
    list_name: str
    opener: str
    hard: bool
    common: bool = False

    @property
    def setting(self) -> Setting:
        return Setting(lists.named(self.list_name), self.hard, common=self.common)

    @property
    def file(self) -> Path:
        mode = "-hard" * self.hard + "-common" * self.common
        return built_files.BUILT / f"tree-{self.list_name}-{self.opener}{mode}.xz"

    @property
    def source_hash(self) -> str:
        return lists.named(self.list_name).advice_fingerprint


BUILT_TREES = (
    *(BuiltTree(name, opener, hard) for (name, hard), opener in OPENERS.items()),
    BuiltTree(PATHS_LIST, PATHS_OPENER, False),
    BuiltTree(TODAY, EVERYDAY_OPENER, False, common=True),
)


def payload_of(tree: BuiltTree, strategy: Strategy) -> bytes:
    lines = sorted(",".join(path) for path in strategy.paths.values())
    fingerprint = tree.setting.word_list.fingerprint
    return json.dumps({"list": fingerprint, "proven": strategy.proven, "paths": lines}).encode()


@cache
def load(tree: BuiltTree) -> Strategy:
    return _strategy_in(json.loads(built_files.read(tree.file, "tree", tree.source_hash)), tree)


def earlier(tree: BuiltTree) -> Strategy | None:
    """The stored strategy if it is for the same list, whichever words were avoided then."""
    try:
        fields = json.loads(built_files.read(tree.file, "tree", None))
    except DataError:
        return None
    is_for_list = fields.get("list") == tree.setting.word_list.fingerprint
    return _strategy_in(fields, tree) if is_for_list else None


def _strategy_in(fields: dict[str, Any], tree: BuiltTree) -> Strategy:
    paths = {path[-1]: path for path in (tuple(line.split(",")) for line in fields["paths"])}
    problem = Problem.at(tree.setting)
    return Strategy(problem, {word: paths[word] for word in problem.weights}, fields["proven"])


def usual_opener(setting: Setting) -> str | None:
    rules = setting.list_name, setting.hard
    opener = _SURER_OPENERS.get((*rules, setting.max_rows)) or OPENERS.get(rules)
    return EVERYDAY_OPENER if opener and setting.common and not is_everyday(opener) else opener


def strategy_from(setting: Setting, opener: str) -> Strategy | None:
    """The whole strategy for this opener, if it was built ahead for exactly this setting."""
    return _tree_for(setting, opener) if lists.is_shipped(setting) else None


def strategy_at(setting: Setting, rows: Sequence[Row], problem: Problem) -> Strategy | None:
    """The rest of a built strategy, if at least one row was played and all have followed it.

    It serves a list with another history too, wherever the words left weigh the same.
    """
    whole = _tree_for(setting, rows[0][0]) if rows else None
    played = tuple(guess for guess, _ in rows)
    first = next(iter(problem.weights))
    if whole is None or whole.paths.get(first, ())[: len(played)] != played:
        return None
    shipped = lists.named(setting.list_name)
    if setting.word_list is not shipped and shipped.weights_after(rows) != problem.weights:
        return None
    paths = {word: whole.paths[word][len(played) :] for word in problem.weights}
    return Strategy(problem, paths, whole.proven)


def parts_after(
    setting: Setting, opener: str, buckets: Mapping[str, Problem]
) -> dict[str, Strategy]:
    """`strategy_at` for those of an opener's buckets that have one, by their pattern."""
    parts = {key: strategy_at(setting, [(opener, key)], bucket) for key, bucket in buckets.items()}
    return {pattern: part for pattern, part in parts.items() if part}


def _tree_for(setting: Setting, opener: str) -> Strategy | None:
    tree = BuiltTree(setting.list_name, opener, setting.hard, setting.common)
    return load(tree) if tree in BUILT_TREES and lists.is_classic(setting) else None
