"""The one format of stored and exported games and settings. See docs/reference/formats.md."""

from __future__ import annotations

import json

from wordle import times_days
from wordle.errors import InputError
from wordle.game import challenge
from wordle.game.collection import merged
from wordle.game.days import is_day, is_number
from wordle.game.kinds import BY_NAME, CHALLENGE, DAILY, TIMES, VARIANTS
from wordle.game.own_list import is_alphabet
from wordle.game.state import HINT_STEPS, MODES, NO_HINTS, NORMAL, Game
from wordle.list_names import DEFAULT_LIST, LISTS, OWN
from wordle.rules import ALPHABET, LENGTH, LENGTHS, MAX_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from wordle.game.collection import Games
    from wordle.game.kinds import Kind

    Settings = dict[str, str | bool]
    Parts = dict[str, object]  # JSON data, by a name in PARTS

# Version 2 adds the kind `times`, which a reader of version 1 would take for damage.
# Version 3 adds the variants of Unlimited, and challenges of other lengths.
# Version 4 adds challenges with a clue, or with a word that is on no list.
FORMAT, VERSION = "wordpath-save", 4
PARTS = ("group", "history", "journal", "practice")  # that an export carries in their own formats
MAX_SIZE = 4_000_000  # characters: some 30,000 games, and within every browser's storage
TOO_LARGE = f"it is larger than {MAX_SIZE // 1_000_000} MB"
DEFAULT_SETTINGS: Settings = {
    "coach": False,
    "common": False,
    "contrast": False,
    "hard": False,
    "help_seen": False,
    "list": DEFAULT_LIST,
    "mode": NORMAL,
    "nudge": False,
    "opener": "",
    "theme": "system",
}
_CHOICES = {
    "list": LISTS,
    "mode": MODES,
    "theme": ("system", "light", "dark"),
}
_lines: dict[str, tuple[Game, str]] = {}


class NewerSaveError(InputError):
    """The save is sound, but only a later release can read it: it must not be replaced."""


def encoded(games: Games, settings: Settings, parts: Parts | None = None) -> str:
    """JSON with a game a line, in a fixed order, so that equal saves are equal texts.

    It has the lowest version that holds these games, so that an older release reads all it can.
    """
    version = max(map(_version_of, games.values()), default=1)
    carried = "".join(
        ',\n"' + name + '":' + json.dumps(parts[name]) for name in PARTS if parts and name in parts
    )
    lines = ",\n".join(_line(games[name]) for name in sorted(games))
    chosen = ",".join(
        json.dumps(name) + ":" + json.dumps(settings[name]) for name in sorted(settings)
    )
    head = '{"format":"' + FORMAT + '","version":' + str(version)
    return head + ',"settings":{' + chosen + '},"games":[\n' + lines + "\n]" + carried + "}\n"


def check_room(kept: Games, incoming: Games) -> None:
    """Refuse an import after which the games could no longer be read, stored or exported."""
    if len(encoded(merged(kept, incoming.values()), DEFAULT_SETTINGS).encode()) > MAX_SIZE:
        limit = MAX_SIZE // 1_000_000
        raise InputError(f"with the games that are here already, it would pass {limit} MB")


def _version_of(game: Game) -> int:
    if game.kind is CHALLENGE and game.key.startswith("3"):
        return 4
    if game.kind in VARIANTS or game.length != LENGTH:
        return 3
    return 2 if game.kind is TIMES else 1


def _line(game: Game) -> str:
    """Each guess saves many games, so a game's line is worked out once."""
    known = _lines.get(game.id)
    if not known or known[0] is not game:
        known = _lines[game.id] = (game, _game_text(game))
    return known[1]


def _game_text(game: Game) -> str:
    fields = [("kind", game.kind.name), ("key", game.key), ("answer", game.answer)]
    usual = (
        ("mode", NORMAL),
        ("guesses", ()),
        ("hints", NO_HINTS),
        ("gave_up", False),
        ("late", False),
        ("alphabet", ALPHABET),
    )
    fields += [(name, getattr(game, name)) for name, value in usual if getattr(game, name) != value]
    return "{" + ",".join('"' + name + '":' + json.dumps(value) for name, value in fields) + "}"


def decoded(text: str, parse: Callable[[str], Any] = json.loads) -> tuple[Games, Settings]:
    return decoded_export(text, parse)[:2]


def decoded_export(
    text: str, parse: Callable[[str], Any] = json.loads, or_journal: bool = False
) -> tuple[Games, Settings, Parts]:
    """The whole save, or an InputError whose message can follow "It cannot be read: ".

    MicroPython's JSON reader accepts broken input, so the page passes a stricter `parse`.
    With `or_journal`, the terminal's journal counts as an export that carries nothing else.
    """
    if len(text) > MAX_SIZE:
        raise InputError(TOO_LARGE)
    if text.startswith("\ufeff"):
        text = text[1:]
    if not text.strip():
        raise InputError("it is empty")
    try:
        save = parse(text)
    except (ValueError, RuntimeError):
        is_ours = FORMAT in text[:100]
        raise InputError("it is damaged or cut short" if is_ours else "it is not JSON") from None
    if or_journal and isinstance(save, dict) and save.get("format") == "wordpath-journal":
        return {}, {}, {"journal": save}
    if not isinstance(save, dict) or save.get("format") != FORMAT:
        raise InputError("it is not a Wordpath save")
    version, games, settings = save.get("version"), save.get("games"), save.get("settings")
    if type(version) is not int or version < 1:
        raise InputError("its version is missing or damaged")
    if version > VERSION:
        raise NewerSaveError("it comes from a newer version of Wordpath")
    if not isinstance(games, list) or not isinstance(settings, dict):
        raise InputError("its games or settings are missing")
    read = [_game(fields, index + 1) for index, fields in enumerate(games)]
    parts = {name: save[name] for name in PARTS if name in save}
    return merged({}, read), _settings(settings), parts


def part_in(text: str, name: str, most: int, parse: Callable[[str], Any]) -> Any:
    """The unchecked data of one of the PARTS, from an export or from a file of its own."""
    if len(text) > most:
        raise InputError(f"it is larger than {most // 1_000_000} MB")
    try:
        data = parse(text)
    except (ValueError, RuntimeError):
        raise InputError("it is damaged, or not JSON") from None
    return data.get(name, data) if isinstance(data, dict) else data


def is_setting(name: str, value: object) -> bool:
    if type(value) is not type(DEFAULT_SETTINGS[name]):
        return False
    if name == "opener":
        return value == "" or is_word(value)
    return name not in _CHOICES or value in _CHOICES[name]


def _settings(stored: dict[str, Any]) -> Settings:
    """Unknown names are passed over, so that a new setting needs no new version."""
    known = {name: stored[name] for name in DEFAULT_SETTINGS if name in stored}
    for name, value in known.items():
        if not is_setting(name, value):
            raise InputError(f'the setting "{name}" is damaged')
    return known


def _game(fields: Any, number: int) -> Game:
    def check(is_sound: bool, name: str) -> None:
        if not is_sound:
            raise InputError(f'game {number} has a damaged "{name}"')

    check(isinstance(fields, dict) and str(fields.get("kind")) in BY_NAME, "kind")
    kind, key, answer = BY_NAME[fields["kind"]], fields.get("key"), fields.get("answer")
    mode, guesses = fields.get("mode", NORMAL), fields.get("guesses", [])
    hints = fields.get("hints")
    gave_up, late = fields.get("gave_up", False), fields.get("late", False)
    alphabet = fields.get("alphabet", ALPHABET)
    has_any_letters = kind.list_name == OWN or kind is CHALLENGE
    check(alphabet == ALPHABET or (has_any_letters and is_alphabet(alphabet)), "alphabet")
    check(isinstance(answer, str), "answer")
    answers = answer.split(" ")
    length = len(answer) if kind is CHALLENGE else kind.length
    check(length in LENGTHS and len(answers) == len(set(answers)) == kind.boards, "answer")
    check(all(is_word(word, length, alphabet) for word in answers), "answer")
    check(isinstance(key, str) and _is_key(kind, key, answer, alphabet), "key")
    check(mode in MODES if kind.has_help else mode == NORMAL, "mode")
    check(isinstance(guesses, list) and len(guesses) <= (kind.rows or len(guesses)), "guesses")
    check(all(is_word(word, length, alphabet) for word in guesses), "guesses")
    check(not all(word in guesses[:-1] for word in answers), "guesses")
    check(hints is None or _are_hints(hints), "hints")
    check(isinstance(gave_up, bool), "gave_up")
    check(isinstance(late, bool), "late")
    hints = tuple(hints or NO_HINTS)
    return Game(kind, key, answer, mode, tuple(guesses), hints, gave_up, late, alphabet)


def is_word(value: object, length: int = LENGTH, alphabet: str = ALPHABET) -> bool:
    if not (isinstance(value, str) and len(value) == length):
        return False
    if alphabet != ALPHABET:
        return all(letter in alphabet for letter in value)
    # Whole-string methods: a loop over the letters of every stored word slows the page's start.
    return value.isalpha() and value.islower() and len(value.encode()) == length


def _is_key(kind: Kind, key: str, answer: str, alphabet: str) -> bool:
    if kind is DAILY:
        return is_day(key)
    if kind is TIMES:
        return is_day(key) and key >= times_days.FIRST_DAY
    if kind.is_unlimited:
        return len(key) == len("YYYYMMDDhhmmssmmm") and is_number(key)
    try:
        given = challenge.read(key)
    except InputError:
        return False
    return (key.lower(), given.word, given.alphabet) == (key, answer, alphabet)


def _are_hints(value: object) -> bool:
    if not isinstance(value, list) or len(value) != MAX_ROWS:
        return False
    return all(type(steps) is int and 0 <= steps <= HINT_STEPS for steps in value)
