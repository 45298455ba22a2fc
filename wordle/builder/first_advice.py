"""The advice that Solve shows while the engine loads, which page/solve/first_advice.py reads.

It is the engine's own, written down for the start, the buckets of the book's openers and the built
trees. It is kept in data/built/, since working it out would slow every build of the site.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wordle.engine.analysis import book, built_trees
from wordle.engine.analysis.advice import Adviser
from wordle.engine.words import built_files, history_file, lists
from wordle.engine.words.data_files import digest
from wordle.engine.words.history import day_after
from wordle.engine.words.setting import Setting
from wordle.jobs import finish
from wordle.list_names import FIVE_LETTER_LISTS
from wordle.page import first_advice_format as form
from wordle.page.links import rows_text
from wordle.reports.solve import has_proven_opener
from wordle.rules import Position

KIND = "first-advice"


@dataclass(frozen=True)
class FirstAdvice:
    list_name: str
    hard: bool
    common: bool = False

    @property
    def name(self) -> str:
        return form.setting_name(self.list_name, self.hard, self.common)

    @property
    def file(self) -> Path:
        return built_files.BUILT / f"{KIND}-{self.name}.xz"

    @property
    def source_hash(self) -> str:
        volumes = [v for v in book.VOLUMES if FirstAdvice(v.list_name, v.hard) == self]
        trees = [t for t in _TREES if _of_tree(t) == self]
        files = [volume.file for volume in volumes] + [tree.file for tree in trees]
        is_proven = has_proven_opener(self._setting)
        return digest([self._openers, is_proven, *(file.read_bytes().hex() for file in files)])

    @property
    def _setting(self) -> Setting:
        return Setting(lists.named(self.list_name), self.hard, common=self.common)

    @property
    def _openers(self) -> list[str]:
        """The usual one first."""
        usual = built_trees.usual_opener(self._setting) or ""
        return list(dict.fromkeys([usual, *book.openers_for(self._setting)]))

    def payload(self) -> bytes:
        """The text of each of the page's files, by its stem."""
        texts: dict[str, str] = {}
        for opener in self._openers:
            for rows, line in _lines(self._setting, (), opener):
                stem = form.stem_for(opener, rows)
                texts[stem] = texts.get(stem, "\n") + line + "\n"
        return json.dumps(texts).encode()


def _of_tree(tree: built_trees.BuiltTree) -> FirstAdvice:
    return FirstAdvice(tree.list_name, tree.hard, tree.common)


_TREES = [tree for tree in built_trees.BUILT_TREES if tree.list_name in FIVE_LETTER_LISTS]
ALL_FIRST_ADVICE = tuple(dict.fromkeys(map(_of_tree, _TREES)))


def page_files() -> tuple[dict[str, bytes], str]:
    """The files by their path, and the index that tells the page which there are."""
    files: dict[str, bytes] = {}
    stems = {}
    for advice in ALL_FIRST_ADVICE:
        texts = json.loads(built_files.read(advice.file, KIND, source_hash=None))
        files |= {form.path_of(advice.name, stem): text.encode() for stem, text in texts.items()}
        stems[advice.name] = list(texts)
    history = history_file.shipped()
    # On an earlier day the page asks without the answers since.
    last = max(history.through, history.undated_through, *(day for day, _ in history.dated))
    return files, json.dumps({"today_from": day_after(last), "stems": stems})


def _lines(setting: Setting, rows: Position, opener: str) -> Iterator[tuple[Position, str]]:
    """A line for this position, and for those after the opener or on its tree."""
    adviser = Adviser(setting, rows, own_opener=opener)
    problem = adviser.problem
    if problem.rows_left <= 0 or (len(rows) > 1 and adviser.source != "tree"):
        return
    best = finish(adviser.best())
    flags = (
        form.PROVEN * best.proven
        + form.OWN_OPENER * (adviser.source == "own opener")
        + form.RARE_WORDS * bool(len(problem.weights) == 1 and setting.word_list.rare(rows))
    )
    weights = problem.total_weight, problem.weights.get(best.guess, 0), best.lost_weight
    fields = rows_text(rows), best.guess, flags, len(problem.weights), best.total, *weights
    yield rows, " ".join(map(str, fields))
    if not rows or adviser.source == "tree":
        for pattern in sorted(problem.after(best.guess)):
            yield from _lines(setting, (*rows, (best.guess, pattern)), opener)
