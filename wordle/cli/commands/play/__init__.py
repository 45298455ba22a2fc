"""`wordle play`: the page's game, in a terminal."""

import random
import re
from datetime import UTC, date, datetime
from pathlib import Path

import click

from wordle.cli import history_store
from wordle.cli.commands.play import screen
from wordle.cli.commands.play import store as play_store
from wordle.cli.commands.play.session import Dialogue
from wordle.cli.options import FILE, is_list_chosen, json_option, setting_options
from wordle.cli.output import note, print_json, use_alphabet
from wordle.errors import InputError
from wordle.game import challenge, collection, times
from wordle.game.kinds import ADVERSARY, BY_BOARDS, BY_LIST, DAILY, TIMES, UNLIMITED, VARIANTS, Kind
from wordle.game.share import share_text
from wordle.game.state import HARD, NORMAL, STRICT, Game, id_of
from wordle.game.statistics import Statistics
from wordle.game.words import Words
from wordle.jobs import finish
from wordle.list_names import ORIGINAL, TODAY
from wordle.reports.adversary import shortest_win
from wordle.reports.history import answers as history
from wordle.reports.play import challenge_words, game_words
from wordle.reports.settings import Setting, named_list
from wordle.rules import BOARD_COUNTS
from wordle.text import some_of


@click.command()
@click.option("--unlimited", is_flag=True, help="Play a random word.")
@click.option(
    "--boards",
    type=click.Choice([str(count) for count in (1, *BOARD_COUNTS)]),
    default="1",
    metavar="N",
    help="Play 2, 4 or 8 random words at once, in N + 5 rows.",
)
@click.option("--adversary", is_flag=True, help="Play an opponent who picks no word.")
@click.option("--day", metavar="YYYY-MM-DD", help="Play a past day's puzzle.")
@click.option(
    "--times", "puzzle", metavar="DATE", help="Play a past Times puzzle, or give its number."
)
@click.option("--challenge", "link", metavar="LINK", help="Play a friend's link, or its code.")
@setting_options(ORIGINAL, "none; a list gives a random word of it")
@click.option("--strict", is_flag=True, help="Each guess must fit every clue.")
@click.option("--no-save", is_flag=True, help="Neither resume nor record the game.")
@click.option("--make-challenge", "secret", metavar="WORD", help="Print a word's challenge code.")
@click.option("--clue", metavar="TEXT", help="Add a clue to the challenge that is made.")
@click.option("--stats", is_flag=True, help="Show the statistics.")
@click.option(
    "--import", "file", type=FILE, metavar="FILE", help="Merge the page's exported games."
)
@json_option
def command(
    unlimited: bool,
    boards: str,
    adversary: bool,
    day: str | None,
    puzzle: str | None,
    link: str | None,
    setting: Setting,
    strict: bool,
    no_save: bool,
    secret: str | None,
    clue: str | None,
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
    if (unlimited or boards != "1" or adversary) + chosen > 1 or (adversary and boards != "1"):
        raise InputError(
            "Choose one of --unlimited, --boards, --adversary, --day, --times, --challenge,"
            " --make-challenge, --stats and --import."
        )
    word_list = setting.word_list if is_list_chosen() else None
    if word_list and chosen:
        raise InputError("A list is for a game with a random word: leave out --list and --words.")
    if secret is not None:
        _make_challenge(challenge.drafted(secret, clue or ""), as_json)
        return
    if clue is not None:
        raise InputError("A clue goes with --make-challenge.")
    kind = _unlimited_kind(int(boards), adversary, setting.list_name)
    mode = STRICT if strict else HARD if setting.hard else NORMAL
    if mode != NORMAL and not kind.has_help:
        raise InputError(f"{mode.capitalize()} mode needs one hidden word: leave out --{mode}.")
    is_pages_game = not word_list or bool(kind.list_name)
    path = play_store.location() if is_pages_game and not no_save else None
    if stats:
        _show_statistics(play_store.stored_games(path), as_json)
        return
    store = play_store.Store(path)
    if file:
        summary = store.import_file(file)
        _print({"games": len(store.games)}, summary, as_json)
        return
    words = game_words(word_list, adversary)
    if link is not None:
        in_link = re.search(r"challenge=([^&\s]*)", link)
        code = in_link[1] if in_link else link.strip()
        words = challenge_words(len(challenge.read(code).word))
        game = collection.challenge_game(store.games, words, code)
        use_alphabet(game.alphabet)
    elif puzzle is not None:
        game = _times_game(store.games, times.named_day(puzzle))
    elif unlimited or word_list or kind is not UNLIMITED:
        game = _unlimited_game(store.games, words, kind)
    else:
        game = collection.daily_game(store.games, words, _today() if day is None else day, _today())
    if mode not in (NORMAL, game.with_mode(mode).mode):
        note(f"This game began in {game.mode} mode, and stays in it.")
    game = Dialogue(game.with_mode(mode), words, store, as_json, word_list).play()
    _end(game, store, None if is_pages_game else setting, as_json)


def _make_challenge(draft: challenge.Challenge, as_json: bool) -> None:
    made = challenge_words(len(draft.word)).settable(draft)
    code = made.code
    if made.note:
        note(made.note)
    use = f"wordle play --challenge {code}\nor add #play?challenge={code} to the page's address"
    _print({"code": code, "listed": made.is_listed}, use, as_json)


def _unlimited_kind(boards: int, adversary: bool, list_name: str) -> Kind:
    if adversary:
        return ADVERSARY
    return BY_BOARDS.get(boards) or BY_LIST.get(list_name, UNLIMITED)


def _unlimited_game(games: dict[str, Game], words: Words, kind: Kind) -> Game:
    latest = collection.unlimited_to_show(games, kind)
    if latest and not latest.is_over:
        return latest
    now = datetime.now(UTC).isoformat(timespec="milliseconds")
    return collection.new_unlimited(games, words, now, random.random, kind=kind)


def _times_game(games: dict[str, Game], day: str) -> Game:
    if known := games.get(id_of(TIMES, day)):
        return known
    times.check_ended(day, _today())
    setting = Setting(named_list(TODAY, history_store.current()))
    return Game(TIMES, day, finish(history.puzzle(setting, day=day))["answer"])


def _today() -> str:
    return date.today().isoformat()


def _end(game: Game, store: play_store.Store, own: Setting | None, as_json: bool) -> None:
    """`own` is the setting of a game that the page does not have."""
    shortest = None
    if game.kind is ADVERSARY and game.is_over and game.guesses:
        shortest = finish(shortest_win(own, opener=game.guesses[0]))
    if as_json:
        print_json(
            screen.result_of(game) | ({"shortest": shortest} if game.kind is ADVERSARY else {})
        )
    elif game.is_over:
        click.echo(f"{game.verdict()}\n\n{share_text(game)}\n")
        if shortest:
            path = some_of(shortest, None, alphabet=game.alphabet)
            click.echo(f"A shortest win takes {len(shortest)}: {path}.\n")
        if store.path and (game.kind is DAILY or game.kind.is_unlimited):
            screen.show_statistics(game.kind, Statistics(store.games, game.kind, _today()))
        if game.has_coach and not own:
            screen.show_follow_ups(game)


def _show_statistics(games: dict[str, Game], as_json: bool) -> None:
    played = {game.kind for game in games.values()}
    kinds = [DAILY, UNLIMITED, *(kind for kind in VARIANTS if kind in played)]
    by_kind = {kind: Statistics(games, kind, _today()) for kind in kinds}
    if as_json:
        print_json({kind.name: statistics.fields() for kind, statistics in by_kind.items()})
    else:
        for kind, statistics in by_kind.items():
            screen.show_statistics(kind, statistics)


def _print(value: object, sentence: str, as_json: bool) -> None:
    if as_json:
        print_json(value)
    else:
        click.echo(sentence)
