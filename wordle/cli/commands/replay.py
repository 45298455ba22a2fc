"""`wordle replay`: how the adviser would have done on a list of answers."""

from pathlib import Path

import click

from wordle.cli import history_store
from wordle.cli.options import FILE, hard_option, json_option, list_option
from wordle.cli.output import bold, note, print_json
from wordle.cli.user_files import read_input
from wordle.engine.analysis.replay import Player, Replay, replay
from wordle.engine.words import lists
from wordle.engine.words.lists import WordList
from wordle.engine.words.spelling import valid_word
from wordle.errors import InputError
from wordle.jobs import Json
from wordle.reading.answer_files import MAX_BYTES
from wordle.reading.replay_file import answers_in
from wordle.rules import MAX_ROWS, quoted
from wordle.running.progress import run_with_progress
from wordle.text import counted


@click.command("replay")
@click.argument("file", type=FILE)
@list_option()
@hard_option
@click.option("--opener", metavar="WORD", help="Open with this word.")
@json_option
def command(file: Path, word_list: WordList, hard: bool, opener: str | None, as_json: bool) -> None:
    """Play a file of answers, and compare with the equal-weight tree.

    FILE has an answer a line, in the last column; - is standard input. The adviser sees only the
    colours, and its history stays as it was. Answers already in that history are no fair test.
    """
    answers = _answers(file, word_list)
    opener = opener and valid_word(opener, word_list)
    own = equal = run_with_progress(replay(Player(word_list, hard, opener), answers))
    equal_list, known, through = word_list, 0, None
    if word_list.name == "today":  # every other list has equal weights itself
        history, equal_list = history_store.current(), lists.named("likely")
        known, through = sum(answer in history.words for answer in answers), history.through
        equal = run_with_progress(replay(Player(equal_list, hard), answers))
    if known:
        note(
            f"Already in the history, which runs to {through}: {known:,} of {len(answers):,} "
            "answers. Unless they are true repeats from later days, this is no fair test."
        )
    if as_json:
        facts = {"list": word_list.name, "hard": hard, "games": len(answers)}
        past = {"in_history": known, "history_through": through}
        baseline = {"list": equal_list.name, **_figures(equal)}
        print_json({**facts, **_figures(own), **past, "equal_weight": baseline})
        return
    games = counted(len(answers), "game")
    click.echo(bold(f"{games}, in {'hard' if hard else 'normal'} mode"))
    beside = {} if equal is own else {f"equal weights ({equal_list.name})": equal}
    _print_table({word_list.name: own, **beside})


def _answers(file: Path, word_list: WordList) -> list[str]:
    found = answers_in(read_input(file, MAX_BYTES))
    for title in found.titles:
        note(f"Passed over {quoted(title.strip())}.")
    for entry in found.entries:
        if not word_list.accepts(entry.word):
            raise InputError(
                f"In {entry.place}, {entry.word.upper()} is not a valid guess on the "
                f"{word_list.name} list, so no game could end with it."
            )
    return [entry.word for entry in found.entries]


def _figures(result: Replay) -> Json:
    return {
        "mean": result.mean,
        "total": sum(result.lengths),
        "worst": max(result.lengths),
        "distribution": result.distribution,
        "losses": len(result.lost),
        "lost": result.lost,
        "paths": result.paths,
    }


def _print_table(results: dict[str, Replay]) -> None:
    def line(label: str, cells: list[str]) -> None:
        padded = (cell.rjust(max(len(name), 6)) for cell, name in zip(cells, results, strict=True))
        click.echo(f"{label:<10}  {'  '.join(padded)}")

    line("", list(results))
    line("mean", [f"{result.mean:.3f}" for result in results.values()])
    for length in range(1, MAX_ROWS + 1):
        label = counted(length, "guess", "guesses")
        line(label, [f"{result.distribution.get(length, 0):,}" for result in results.values()])
    line("losses", [f"{len(result.lost):,}" for result in results.values()])
    for name, result in results.items():
        if result.lost:
            click.echo(f"Lost by {name}: {', '.join(result.lost).upper()}")
