"""`wordle play`: the page's game, in a terminal."""

import random
import re
from datetime import UTC, date, datetime
from pathlib import Path

import click

from wordle.cli import history_store
from wordle.cli.commands.play import store as play_store
from wordle.cli.commands.play.session import Dialogue
from wordle.cli.options import FILE, is_list_chosen, json_option, setting_options
from wordle.cli.output import bold, note, print_bars, print_json
from wordle.errors import InputError
from wordle.game import challenge, coach, collection, times
from wordle.game.share import share_text
from wordle.game.state import DAILY, HARD, NORMAL, STRICT, TIMES, UNLIMITED, Game, id_of
from wordle.game.statistics import Statistics
from wordle.game.words import Words
from wordle.jobs import finish
from wordle.list_names import ORIGINAL, TODAY
from wordle.reports import history
from wordle.reports.play import game_words
from wordle.reports.settings import Setting, named_list


@click.command()
@click.option("--unlimited", is_flag=True, help="Play a random word.")
@click.option("--day", metavar="YYYY-MM-DD", help="Play a past day's puzzle.")
@click.option(
    "--times", "puzzle", metavar="DATE", help="Play a past Times puzzle, or give its number."
)
@click.option("--challenge", "link", metavar="LINK", help="Play a friend's link, or its code.")
@setting_options(ORIGINAL, "none; a list gives a random word of it, and is not saved")
@click.option("--strict", is_flag=True, help="Each guess must fit every clue.")
@click.option("--no-save", is_flag=True, help="Neither resume nor record the game.")
@click.option("--make-challenge", "secret", metavar="WORD", help="Print a word's challenge code.")
@click.option("--stats", is_flag=True, help="Show the statistics.")
@click.option(
    "--import", "file", type=FILE, metavar="FILE", help="Merge the page's exported games."
)
@json_option
def command(
    unlimited: bool,
    day: str | None,
    puzzle: str | None,
    link: str | None,
    setting: Setting,
    strict: bool,
    no_save: bool,
    secret: str | None,
    stats: bool,
    file: Path | None,
    as_json: bool,
) -> None:
    """Play Wordpath's daily puzzle, or another.

    Type a word to guess it, ? for a hint, `give up`, or `quit` to go on later. The daily word is
    the same as on the page. It is not the New York Times' puzzle: --times plays a past one of
    those, if the history has its date.
    """
    chosen = stats + sum(value is not None for value in (day, puzzle, link, secret, file))
    if unlimited + chosen > 1:
        raise InputError(
            "Choose one of --unlimited, --day, --times, --challenge, --make-challenge, --stats"
            " and --import."
        )
    word_list = setting.word_list if is_list_chosen() else None
    if word_list and chosen:
        raise InputError("A list is for a game with a random word: leave out --list and --words.")
    words = game_words(word_list)
    if secret is not None:
        code = challenge.code_of(words.checked_answer(secret))
        text = (
            f"wordle play --challenge {code}\nor add #play?challenge={code} to the page's address"
        )
        _print({"code": code}, text, as_json)
        return
    path = None if no_save or word_list else play_store.location()
    if stats:
        _show_statistics(play_store.stored_games(path), (DAILY, UNLIMITED), as_json)
        return
    store = play_store.Store(path)
    if file:
        summary = store.import_file(file)
        _print({"games": len(store.games)}, summary, as_json)
    else:
        if puzzle is None:
            game = _chosen_game(store.games, words, unlimited or bool(word_list), day, link)
        else:
            game = _times_game(store.games, times.named_day(puzzle))
        mode = STRICT if strict else HARD if setting.hard else NORMAL
        if mode not in (NORMAL, game.with_mode(mode).mode):
            note(f"This game began in {game.mode} mode, and stays in it.")
        game = Dialogue(game.with_mode(mode), words, store, as_json, word_list).play()
        if as_json:
            _print_result(game)
        elif game.is_over:
            _show_ending(game, store)
            if not word_list:
                _show_follow_ups(game)


def _chosen_game(
    games: dict[str, Game], words: Words, unlimited: bool, day: str | None, link: str | None
) -> Game:
    if link is not None:
        in_link = re.search(r"challenge=([^&\s]*)", link)
        return collection.challenge_game(games, words, in_link[1] if in_link else link.strip())
    if not unlimited:
        return collection.daily_game(games, words, _today() if day is None else day, _today())
    latest = collection.unlimited_to_show(games)
    if latest and not latest.is_over:
        return latest
    now = datetime.now(UTC).isoformat(timespec="milliseconds")
    return collection.new_unlimited(games, words, now, random.random())


def _times_game(games: dict[str, Game], day: str) -> Game:
    if known := games.get(id_of(TIMES, day)):
        return known
    times.check_ended(day, _today())
    setting = Setting(named_list(TODAY, history_store.current()))
    return Game(TIMES, day, finish(history.puzzle(setting, day=day))["answer"])


def _today() -> str:
    return date.today().isoformat()


def _print_result(game: Game) -> None:
    result = {
        "kind": game.kind,
        "key": game.key,
        "mode": game.mode,
        "rows": game.rows,
        "hints": sum(game.hints),
        "status": game.status,
        "answer": game.answer if game.is_over else None,
        "share": share_text(game) if game.is_over else None,
    }
    print_json(result)


def _show_ending(game: Game, store: play_store.Store) -> None:
    click.echo(f"{game.verdict()}\n")
    click.echo(share_text(game) + "\n")
    if store.path and game.kind in (DAILY, UNLIMITED):
        _show_statistics(store.games, (game.kind,), as_json=False)


def _show_follow_ups(game: Game) -> None:
    click.echo(f"Its paths: wordle path {game.answer}")
    if game.guesses:
        flags = f"--answer {game.answer} --list {coach.list_for(game)}"
        if day := coach.day_for(game):
            flags += f" --day {day}"
        hard = "" if game.mode == NORMAL else " --hard"
        click.echo(f"A review:  wordle review {' '.join(game.guesses)} {flags}{hard}")


def _show_statistics(games: dict[str, Game], kinds: tuple[str, ...], as_json: bool) -> None:
    by_kind = {kind: Statistics(games, kind, _today()) for kind in kinds}
    if as_json:
        print_json({kind: vars(statistics) for kind, statistics in by_kind.items()})
        return
    for kind, statistics in by_kind.items():
        figures = ", ".join(f"{name.lower()} {value}" for name, value in statistics.figures())
        click.echo(f"{bold(kind.capitalize())}: {figures}")
        print_bars(dict(statistics.bars()))


def _print(value: object, text: str, as_json: bool) -> None:
    if as_json:
        print_json(value)
    else:
        click.echo(text)
