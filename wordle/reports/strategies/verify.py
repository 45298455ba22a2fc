"""Anyone's strategy, replayed by the independent checker, as `wordle verify` shows it."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from wordle.engine.analysis.checker import checked_total
from wordle.engine.analysis.tree_lists import list_of_just, nearest_list
from wordle.engine.search.problem import Problem
from wordle.engine.words.setting import Setting
from wordle.errors import InputError
from wordle.jobs import Job, RunAll, in_turn
from wordle.reading.files.trees import MAX_BYTES as MAX_BYTES
from wordle.reading.files.trees import TreeFile, TreeGame, read_tree
from wordle.reading.tree_format import MAX_GUESSES as MAX_GUESSES
from wordle.reports.settings import Asked, asked
from wordle.reports.strategies.comparison import Compared, compared
from wordle.rules import LENGTH, LENGTHS, MAX_ROWS, Position, pattern_of
from wordle.text import some_of, spelled


class Scope(Asked):
    partial: bool
    checked_on: str  # the list and the mode, in words
    max_rows: int


class Verified(Scope):
    total: int
    answers: int
    mean: float
    worst: int


class VerifiedComparison(Scope, Compared):
    pass


class Claim(NamedTuple):
    """A file's games, and what they are to be held to."""

    games: list[TreeGame]
    setting: Setting
    answers: Collection[str]
    scope: Scope

    def fault(self, message: str, field: str) -> InputError:
        """Its `field` is "list" or "rows", if another choice of that might mend it."""
        return InputError(f"{message} (Checked on {self.scope['checked_on']}.)", field=field)


def read(
    setting: Setting, *, content: bytes, keep_list: bool, keep_rows: bool, partial: bool = False
) -> Job[Claim]:
    """Unless they are kept, the list and the number of rows are those that suit the file."""
    word_list, words = setting.word_list, setting.vocabulary
    tree = read_tree(content, words.length, words.alphabet) if keep_list else _any_tree(content)
    yield None
    if tree.unmarked and not keep_list:  # roughly, to tell which guesses are answers
        word_list = nearest_list(_answers_of(tree.games + tree.unmarked), word_list)
    games = tree.games + [game for game in tree.unmarked if game[1][-1] in word_list.weights]
    solved = _answers_of(games)
    if not keep_list:
        today = setting.word_list
        word_list = list_of_just(solved, "partial") if partial else nearest_list(solved, today)
    max_rows = setting.max_rows if keep_rows else tree.max_rows or setting.max_rows
    setting = Setting(word_list, setting.hard or tree.hard, max_rows)
    answers = solved & word_list.weights.keys() if partial else word_list.weights
    checked_on = (
        f"{'part of ' * (len(answers) < len(word_list.weights))}{setting.the_list}, "
        f"{'hard' if setting.hard else 'normal'} mode"
        f"{f', in {spelled(max_rows)} rows' * (max_rows != MAX_ROWS)}"
    )
    scope = Scope(**asked(setting), partial=partial, checked_on=checked_on, max_rows=max_rows)
    return Claim(games, setting, answers, scope)


def verify(claim: Claim) -> Job[Verified]:
    yield None
    total, count = _checked(claim, claim.answers, claim.setting.max_rows), len(claim.games)
    worst = max(len(path) for _, path in claim.games)
    return {**claim.scope, "total": total, "answers": count, "mean": total / count, "worst": worst}


def compare(
    claim: Claim, *, prove: bool = False, run_all: RunAll = in_turn
) -> Job[VerifiedComparison]:
    """A lost game is no fault here. If the tree stops at its last row, best play finishes it."""
    _checked(claim, _answers_of(claim.games).intersection(claim.answers), MAX_GUESSES)
    guess_after = {rows: guess for _, path in claim.games for rows, guess in _turns_of(path)}

    def player(rows: Position, left: Problem) -> str | None:
        if rows not in guess_after and left.rows_left > 0:
            lacking = some_of(sorted(left.weights), 1, alphabet=claim.setting.alphabet)
            raise claim.fault(f"There is no game for {lacking}.", "list")
        return guess_after.get(rows)

    start = Problem.at(claim.setting)
    weights = {word: weight for word, weight in start.weights.items() if word in claim.answers}
    found = yield from compared(replace(start, weights=weights), player, prove, run_all)
    return {**claim.scope, **found}


def _any_tree(content: bytes) -> TreeFile:
    """Of words of any one length. A faulty file is taken to be of five letters."""
    try:
        return read_tree(content)
    except InputError as error:
        for length in set(LENGTHS) - {LENGTH}:
            with suppress(InputError):
                return read_tree(content, length)
        raise error


def _checked(claim: Claim, answers: Collection[str], max_rows: int) -> int:
    games, setting = claim.games, claim.setting
    try:
        return checked_total(
            games, answers, setting.vocabulary, setting.hard, max_rows, setting.alphabet
        )
    except InputError as error:
        is_long = any(len(path) > max_rows for _, path in games)
        field = "list" if _answers_of(games) != set(answers) else "rows" if is_long else ""
        raise claim.fault(error.message, field) from None


def _answers_of(games: list[TreeGame]) -> set[str]:
    return {path[-1] for _, path in games}


def _turns_of(path: Sequence[str]) -> list[tuple[Position, str]]:
    rows = tuple((guess, pattern_of(guess, path[-1])) for guess in path)
    return [(rows[:turn], guess) for turn, guess in enumerate(path)]
