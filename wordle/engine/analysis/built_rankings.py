"""The rankings that are built ahead."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from wordle.engine.analysis.opener_cost import OpenerCost, Ranking
from wordle.engine.words import built_files, lists
from wordle.engine.words.setting import Setting
from wordle.list_names import LIKELY, ORIGINAL, TODAY

BUILT_TOP = 25


@dataclass(frozen=True)
class BuiltRanking:
    list_name: str
    hard: bool
    method: Literal["search", "proof", "exhaustive"]

    @property
    def setting(self) -> Setting:
        return Setting(lists.named(self.list_name), self.hard)

    @property
    def file(self) -> Path:
        return built_files.BUILT / f"ranking-{self.list_name}{'-hard' * self.hard}.xz"


BUILT_RANKINGS = (
    BuiltRanking(TODAY, False, "search"),  # it changes daily
    BuiltRanking(ORIGINAL, False, "exhaustive"),
    BuiltRanking(ORIGINAL, True, "exhaustive"),
    BuiltRanking(LIKELY, False, "exhaustive"),
    BuiltRanking(LIKELY, True, "proof"),  # refuting every opener would take many hours
)


def built_ranking(setting: Setting) -> Ranking | None:
    """The ranking that was built ahead for exactly this setting, if any."""
    for built in BUILT_RANKINGS if lists.is_shipped(setting) and not setting.common else ():
        if (built.list_name, built.hard) == (setting.list_name, setting.hard):
            return _load(built)
    return None


def built_cost(setting: Setting, opener: str) -> OpenerCost | None:
    ranking = built_ranking(setting)
    costs = ranking["openers"] if ranking else []
    return next((cost for cost in costs if cost["word"] == opener), None)


def is_best_of_all(setting: Setting, opener: str) -> bool:
    """Whether every other valid guess is proven to be no better an opener."""
    ranking = built_ranking(setting)
    return bool(ranking and ranking["complete"] and ranking["openers"][0]["word"] == opener)


@cache
def _load(built: BuiltRanking) -> Ranking:
    fingerprint = built.setting.word_list.fingerprint
    ranking: Ranking = json.loads(built_files.read(built.file, "ranking", fingerprint))
    return ranking
