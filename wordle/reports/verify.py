"""Anyone's strategy, replayed by the independent checker, as `wordle verify` shows it."""

from wordle.engine.analysis.checker import checked_total
from wordle.engine.analysis.tree_lists import list_of_just, nearest_list
from wordle.engine.words.setting import Setting
from wordle.errors import InputError
from wordle.jobs import Job
from wordle.list_names import the_list
from wordle.reading.trees import MAX_BYTES as MAX_BYTES
from wordle.reading.trees import MAX_GUESSES as MAX_GUESSES
from wordle.reading.trees import read_tree
from wordle.reports.settings import Asked


class Verified(Asked):
    partial: bool
    checked_on: str  # the list and the mode, in words
    total: int
    answers: int
    mean: float
    worst: int


def verify(
    setting: Setting, *, content: bytes, keep_list: bool, partial: bool = False
) -> Job[Verified]:
    """Without `keep_list`, the list is the one whose answers are nearest the file's.

    An error's `field` is "list" or "rows", if another choice of that might mend it.
    """
    tree, word_list = read_tree(content), setting.word_list
    yield None
    hard, solved = setting.hard or tree.hard, {path[-1] for _, path in tree.games}
    if not keep_list:
        word_list = list_of_just(solved, "partial") if partial else nearest_list(solved, word_list)
    answers = solved & word_list.weights.keys() if partial else word_list.weights
    scope = "part of " if len(answers) < len(word_list.weights) else ""
    checked_on = f"{scope}{the_list(word_list.name)}, {'hard' if hard else 'normal'} mode"
    count, worst = len(tree.games), max(len(path) for _, path in tree.games)
    try:
        total = checked_total(tree.games, answers, word_list.vocabulary, hard, setting.max_rows)
    except InputError as error:
        field = "list" if solved != set(answers) else "rows" if worst > setting.max_rows else ""
        raise InputError(f"{error.message} (Checked on {checked_on}.)", field=field) from None
    return {
        "list": word_list.name,
        "hard": hard,
        "partial": partial,
        "checked_on": checked_on,
        "total": total,
        "answers": count,
        "mean": total / count,
        "worst": worst,
    }
