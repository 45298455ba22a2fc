"""Paths to one word, as the Paths view, `wordle path` and `wordle.path` give them.

An input error names the `field` at fault.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from wordle.engine.analysis.built_trees import usual_opener
from wordle.engine.analysis.paths.luck_free import no_path_message, shortest_path
from wordle.engine.analysis.paths.opener_paths import OpenerPaths, paths_from
from wordle.engine.analysis.paths.steps import PathStep as PathStep
from wordle.engine.analysis.paths.steps import checked_path, steps_of, still_fitting
from wordle.engine.search.problem import Path
from wordle.engine.words.familiarity import avoided_among, without_avoided
from wordle.engine.words.setting import Setting
from wordle.engine.words.spelling import completions, valid_word
from wordle.errors import InputError
from wordle.jobs import Job
from wordle.list_names import PATHS_OPENER
from wordle.reading.rows import typed_words
from wordle.reports.settings import Asked, asked
from wordle.text import counted, spelled


class FromOpener(Asked):
    opener: str


class Prepared(FromOpener):
    answers: int  # how many the list has


class PathReport(FromOpener):
    word: str
    listed: bool  # whether the word is an answer on the list
    path: Path | None  # None if no luck-free path fits in the rows
    steps: list[PathStep]
    lucky: bool
    still_fitting: list[str]
    avoided: list[str]  # the slurs and obscenities among them
    verdict: str | None
    notes: list[str]


class StrategyPath(PathReport):
    proven: bool


class CheckedPath(PathReport):
    shortest: Path | None


def prepare(setting: Setting, *, opener: str | None = None) -> Job[Prepared]:
    """Check the opener, and load what a look-up needs, so that the first one is quick too."""
    paths = checked_opener(setting, opener)
    yield from shortest_path(setting, paths.opener, setting.word_list.answers[0])
    return {**from_opener(paths), "answers": len(setting.word_list.answers)}


def complete(setting: Setting, *, prefix: str) -> Job[list[str]]:
    """A few valid words that begin so."""
    yield None
    return completions(setting.vocabulary.small(prefix.strip()), setting.word_list)


def lookup(setting: Setting, *, word: str, opener: str | None = None) -> Job[PathReport]:
    """The shortest luck-free path to the word."""
    paths, word = checked_opener(setting, opener), _checked_answer(setting, word)
    path = yield from shortest_path(setting, paths.opener, word)
    verdict = None if path else no_path_message(setting, paths.opener, word)
    return {**_path_report(paths, word, path), "verdict": verdict}


def strategy(setting: Setting, *, word: str, opener: str | None = None) -> Job[StrategyPath]:
    """The path that the decision tree takes to the word."""
    paths, word = checked_opener(setting, opener), _checked_answer(setting, word)
    branch = yield from paths.branch_to(word)
    report = _path_report(paths, word, branch.paths[word])
    verdict = _luck(setting, report) if report["lucky"] else None
    if word in branch.lost:
        verdict = f"That is a lost game: {no_sure_win(paths, branch.proven)}."
    return {**report, "proven": branch.proven, "verdict": verdict}


def check(setting: Setting, *, text: str, opener: str | None = None) -> Job[CheckedPath]:
    """A typed path, explained and compared with the shortest from its own first word."""
    with _blaming("path"):
        path = checked_path(setting, typed_words(text, setting.vocabulary.length))
    first, word = path[0], path[-1]
    if opener and (opener := checked_opener(setting, opener).opener) != first:
        raise InputError(
            f"The path must begin with the opener, {setting.capitals(opener)}.", field="path"
        )
    report = _path_report(paths_from(setting, first), word, path)
    shortest = yield from shortest_path(setting, first, word)
    if shortest is None:
        verdict = f"{_luck(setting, report)} {no_path_message(setting, first, word)}"
    elif report["lucky"]:
        verdict = (
            f"{_luck(setting, report)} The shortest luck-free path takes {len(shortest)} guesses."
        )
    elif (extra := len(path) - len(shortest)) > 0:
        verdict = f"Luck-free, but {spelled(extra)} longer than it need be."
    else:
        verdict = "Luck-free, and as short as can be."
    return {**report, "shortest": shortest, "verdict": verdict}


def checked_opener(setting: Setting, opener: str | None) -> OpenerPaths:
    """The default is SLATE, or else the list's built opener, or else its most familiar answer."""
    usual = PATHS_OPENER
    if usual not in setting.vocabulary:
        answers = setting.word_list.answers
        usual = usual_opener(setting) or (without_avoided(answers) or answers)[0]
    with _blaming("opener", "Opener: "):
        return paths_from(setting, valid_word(opener or usual, setting.word_list))


def from_opener(paths: OpenerPaths) -> FromOpener:
    return {**asked(paths.setting), "opener": paths.opener}


def no_sure_win(paths: OpenerPaths, proven: bool) -> str:
    start = (
        f"{'in hard mode, ' * paths.setting.hard}no strategy from "
        f"{paths.setting.capitals(paths.opener)}"
    )
    rows = spelled(paths.setting.max_rows)
    return f"{start} {'is' if proven else 'was found that is'} sure to win in {rows}"


def _checked_answer(setting: Setting, word: str) -> str:
    with _blaming("word"):
        return valid_word(word, setting.word_list)


def _path_report(paths: OpenerPaths, word: str, path: Path | None) -> PathReport:
    setting = paths.setting
    steps = steps_of(setting, path) if path else []
    others, listed = still_fitting(steps), word in setting.word_list.weights
    note = (
        f"{setting.capitals(word)} is not an answer on {setting.the_list}: it counts as one more."
    )
    return {
        **from_opener(paths),
        "word": word,
        "listed": listed,
        "path": path,
        "steps": steps,
        "lucky": bool(others),
        "still_fitting": others,
        "avoided": avoided_among(others),
        "verdict": None,
        "notes": [] if listed else [note],
    }


def _luck(setting: Setting, report: PathReport) -> str:
    others = counted(len(report["still_fitting"]), "other word")
    return f"Lucky: {others} still fitted when {setting.capitals(report['word'])} was played."


@contextmanager
def _blaming(field: str, prefix: str = "") -> Iterator[None]:
    try:
        yield
    except InputError as error:
        details = error.details
        details["field"], details["cause"] = field, prefix + details.get("cause", error.message)
        raise InputError(prefix + error.message, **details) from None
