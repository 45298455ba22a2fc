"""Paths to every answer: their figures, a table of them, and the nodes of the decision tree."""

from collections import Counter
from collections.abc import Mapping

from wordle.engine.analysis.paths.luck_free import Path
from wordle.engine.analysis.paths.opener_paths import Atlas, Plan
from wordle.engine.search.problem import Paths
from wordle.errors import InputError
from wordle.jobs import Job, Json
from wordle.reports.arguments import rows_of
from wordle.reports.paths import atlas_for, no_sure_win, setting_of
from wordle.rules import MAX_ROWS, WON, is_won, pattern_of

__all__ = ["csv", "node", "summary", "table"]

PAGE_SIZE = 25
_CSV_HEADER = "answer,luck_free_guesses,luck_free_path,strategy_guesses,strategy_path"
_NAMED = 8
_ENDLESS = 1_000  # sorts a missing path after every other


def summary(args: Json) -> Job[Json]:
    """The figures of both kinds of path. They come first with `strategy` null."""
    atlas = atlas_for(args)
    luck_free = luck_free_figures(atlas, (yield from atlas.luck_free_paths()))
    report = {**setting_of(atlas), "luck_free": luck_free, "strategy": None}
    yield report
    return {**report, "strategy": strategy_figures(atlas, (yield from atlas.plan()))}


def table(args: Json) -> Job[Json]:
    """One `page` of the answers that contain `search`, in the order of `sort` and `descending`.

    A row is [answer, luck-free path, strategy's path]. The last is null until `summary` has ended.
    """
    atlas = atlas_for(args)
    luck_free = yield from atlas.luck_free_paths()
    planned = atlas.whole_plan.paths if atlas.whole_plan else {}
    search = args.get("search", "").strip().lower()
    words = [word for word in luck_free if search in word]
    columns: dict[str, Mapping[str, Path | None]] = {"luck-free": luck_free, "strategy": planned}
    column, descending = columns.get(args.get("sort", "")), bool(args.get("descending"))
    if column is None:
        words.sort(reverse=descending)
    else:
        words.sort(key=lambda word: len(column.get(word) or ()) or _ENDLESS, reverse=descending)
    last_page = max(len(words) - 1, 0) // PAGE_SIZE
    page = min(max(args.get("page", 0), 0), last_page)
    start = page * PAGE_SIZE
    rows = [[word, luck_free[word], planned.get(word)] for word in words[start : start + PAGE_SIZE]]
    return {"rows": rows, "start": start, "found": len(words), "page": page, "last_page": last_page}


def csv(args: Json) -> Job[Json]:
    """The whole table as a file's `name` and `text`. Its cells hold only words and numbers."""
    atlas = atlas_for(args)
    luck_free = yield from atlas.luck_free_paths()
    planned = (yield from atlas.plan()).paths
    lines = [f"{word},{_cells(path)},{_cells(planned[word])}" for word, path in luck_free.items()]
    name = f"paths-{atlas.word_list.name}-{atlas.opener}{'-hard' * atlas.hard}.csv"
    return {"name": name, "text": "\r\n".join([_CSV_HEADER, *lines, ""])}


def node(args: Json) -> Job[Json]:
    """The decision tree after `rows`: its guess, and a branch for each pattern, largest first."""
    atlas, rows = atlas_for(args), rows_of(args)
    if is_won(rows):
        raise InputError("These rows end in a win, so the tree has nothing below them.")
    plan = yield from atlas.plan_at(rows)
    here = _node_figures(atlas, plan.paths, len(rows))
    buckets: dict[str, Paths] = {}
    for word, path in plan.paths.items():
        buckets.setdefault(pattern_of(here["guess"], word), {})[word] = path
    order = sorted(buckets, key=lambda pattern: (pattern != WON, -len(buckets[pattern]), pattern))
    return {
        **setting_of(atlas),
        **here,
        "rows": rows,
        "proven": plan.proven,
        "weighted": len(set(atlas.word_list.weights.values())) > 1,
        "candidates": sorted(plan.paths) if rows else [],
        "notes": _lost_games(atlas, plan),
        "branches": [
            {"pattern": pattern, **_node_figures(atlas, buckets[pattern], len(rows) + 1)}
            for pattern in order
        ],
    }


def luck_free_figures(atlas: Atlas, paths: Mapping[str, Path | None]) -> Json:
    missing = [word for word, path in paths.items() if path is None]
    note = (
        f"{'In hard mode, no' if atlas.hard else 'No'} luck-free path of six guesses reaches "
        f"{_named(missing)}. The total and the mean leave {'them' if missing[1:] else 'it'} out."
    )
    return {**_figures(paths), "no_path": missing, "notes": [note] if missing else []}


def strategy_figures(atlas: Atlas, plan: Plan) -> Json:
    return {**_figures(plan.paths), "proven": plan.proven, "notes": _lost_games(atlas, plan)}


def _figures(paths: Mapping[str, Path | None]) -> Json:
    """Each answer counts once, whatever its weight."""
    lengths = [len(path) for path in paths.values() if path]
    return {
        "words": len(lengths),
        "total": sum(lengths),
        "mean": sum(lengths) / len(lengths) if lengths else None,
        "distribution": {str(n): count for n, count in sorted(Counter(lengths).items())},
    }


def _node_figures(atlas: Atlas, paths: Paths, played: int) -> Json:
    """`mean` and `worst` count whole games, and `guess` is null once the game is won."""
    weights, some_path = atlas.word_list.weights, next(iter(paths.values()))
    total = sum(weights[word] * len(path) for word, path in paths.items())
    return {
        "guess": some_path[played] if played < len(some_path) else None,
        "words": len(paths),
        "mean": total / sum(weights[word] for word in paths),
        "worst": max(map(len, paths.values())),
    }


def _lost_games(atlas: Atlas, plan: Plan) -> list[str]:
    lost = sorted(word for word, path in plan.paths.items() if len(path) > MAX_ROWS)
    note = f"The strategy needs more than six guesses for {_named(lost)}"
    return [f"{note}: {no_sure_win(atlas, plan.proven)}."] if lost else []


def _named(words: list[str]) -> str:
    more = f" and {len(words) - _NAMED:,} more" if len(words) > _NAMED else ""
    return ", ".join(words[:_NAMED]).upper() + more


def _cells(path: Path | None) -> str:
    return f"{len(path)},{' '.join(path)}" if path else ","
