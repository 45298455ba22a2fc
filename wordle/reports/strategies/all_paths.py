"""Paths to every answer: their figures, and a table of them."""

import csv
import io
from collections.abc import Iterable, Mapping
from typing import NotRequired, TypedDict

from wordle.engine.analysis.paths.opener_paths import OpenerPaths
from wordle.engine.search.problem import Path, Paths, Strategy, distribution_of
from wordle.engine.words.familiarity import avoided, avoided_among
from wordle.engine.words.setting import Setting
from wordle.jobs import DraftingJob, Job, RunAll, in_turn
from wordle.reports.strategies.paths import FromOpener, checked_opener, from_opener
from wordle.reports.strategies.tree_nodes import WORDS_NAMED, lost_games
from wordle.text import some_of, spelled

PAGE_SIZE = 25
_CSV_HEADER = ("answer", "luck_free_guesses", "luck_free_path", "strategy_guesses", "strategy_path")
_ENDLESS = 1_000  # sorts a missing path after every other


class Figures(TypedDict):
    """Each answer counts once, whatever its weight."""

    words: int
    total: int
    mean: float | None
    distribution: dict[str, int]
    notes: list[str]
    no_path: NotRequired[list[str]]  # of luck-free paths
    proven: NotRequired[bool]  # of the strategy


class AllPaths(FromOpener, Figures):
    paths: Paths
    avoided: list[str]  # the slurs and obscenities among the answers


class Summary(FromOpener):
    luck_free: Figures
    strategy: Figures | None  # None in the draft


class TablePage(TypedDict):
    rows: list[tuple[str, Path | None, Path | None]]  # an answer, and its path of each kind
    avoided: list[str]  # among this page's answers, unless the search spells one out
    start: int
    found: int
    page: int
    last_page: int


class Download(TypedDict):
    name: str
    text: str


def every_path(
    setting: Setting, *, opener: str | None, strategy: bool, run_all: RunAll = in_turn
) -> Job[AllPaths]:
    paths = checked_opener(setting, opener)
    if strategy:
        tree = yield from paths.tree(run_all)
        figures, found = _strategy_figures(paths, tree), dict(sorted(tree.paths.items()))
    else:
        luck_free = yield from paths.luck_free()
        figures = _luck_free_figures(setting, luck_free)
        found = {word: path for word, path in luck_free.items() if path}
    return {**from_opener(paths), **figures, "paths": found, "avoided": avoided_among(found)}


def summary(setting: Setting, *, opener: str | None = None) -> DraftingJob[Summary, Summary]:
    paths = checked_opener(setting, opener)
    luck_free = _luck_free_figures(setting, (yield from paths.luck_free()))
    draft: Summary = {**from_opener(paths), "luck_free": luck_free, "strategy": None}
    yield draft
    return {**draft, "strategy": _strategy_figures(paths, (yield from paths.tree()))}


def table(
    setting: Setting,
    *,
    opener: str | None = None,
    with_strategy: bool = False,  # which is slow unless `summary` has ended
    search: str = "",
    sort: str = "",  # "luck-free", "strategy", or else by the answer
    descending: bool = False,
    page: int = 0,
) -> Job[TablePage]:
    """A page of the answers that contain `search`."""
    paths = checked_opener(setting, opener)
    luck_free = yield from paths.luck_free()
    planned = (yield from paths.tree()).paths if with_strategy else {}
    sought = setting.vocabulary.small(search.strip())
    words = [word for word in luck_free if sought in word]
    columns: dict[str, Mapping[str, Path | None]] = {"luck-free": luck_free, "strategy": planned}
    if (column := columns.get(sort)) is None:
        words.sort(reverse=descending)
    else:
        words.sort(key=lambda word: len(column.get(word) or ()) or _ENDLESS, reverse=descending)
    last_page = max(len(words) - 1, 0) // PAGE_SIZE
    page = min(max(page, 0), last_page)
    start = page * PAGE_SIZE
    rows = [(word, luck_free[word], planned.get(word)) for word in words[start : start + PAGE_SIZE]]
    return {
        "rows": rows,
        "avoided": avoided_among(row[0] for row in rows if row[0] != sought),
        "start": start,
        "found": len(words),
        "page": page,
        "last_page": last_page,
    }


def as_csv(setting: Setting, *, opener: str | None = None) -> Job[Download]:
    """The whole table. Its cells hold only words and numbers."""
    paths = checked_opener(setting, opener)
    luck_free = yield from paths.luck_free()
    planned = (yield from paths.tree()).paths
    rows = [(word, *_cells(path), *_cells(planned[word])) for word, path in luck_free.items()]
    csv.writer(text := io.StringIO()).writerows([_CSV_HEADER, *rows])
    name = f"paths-{setting.list_name}-{paths.opener}{'-hard' * setting.hard}.csv"
    mark = "" if text.getvalue().isascii() else "\ufeff"  # without it Excel garbles other letters
    return {"name": name, "text": mark + text.getvalue()}


def _cells(path: Path | None) -> tuple[int | None, str]:
    return (len(path), " ".join(path)) if path else (None, "")


def _luck_free_figures(setting: Setting, paths: Mapping[str, Path | None]) -> Figures:
    missing = [word for word, path in paths.items() if path is None]
    note = (
        f"{'In hard mode, no' if setting.hard else 'No'} luck-free path of "
        f"{spelled(setting.max_rows)} guesses reaches "
        f"{some_of(missing, WORDS_NAMED, alphabet=setting.alphabet, avoided=avoided())}. "
        f"The total and the mean leave {'them' if missing[1:] else 'it'} out."
    )
    return {**_figures(paths.values(), [note] if missing else []), "no_path": missing}


def _strategy_figures(paths: OpenerPaths, tree: Strategy) -> Figures:
    figures = _figures(tree.paths.values(), lost_games(paths, tree))
    return {**figures, "proven": tree.proven}


def _figures(paths: Iterable[Path | None], notes: list[str]) -> Figures:
    found = [path for path in paths if path]
    total = sum(map(len, found))
    return {
        "words": len(found),
        "total": total,
        "mean": total / len(found) if found else None,
        "distribution": {str(length): count for length, count in distribution_of(found).items()},
        "notes": notes,
    }
