"""Words and rows as people type them: `crane:--y-g`, `CRANE 00102`, `crane=bbybg` and their kin."""

import re
from collections.abc import Iterable

from wordle.engine.words.setting import Setting
from wordle.engine.words.vocabulary import Vocabulary
from wordle.errors import InputError
from wordle.reading.plain import plain
from wordle.rules import GREEN, GREY, YELLOW, Position, Row, quoted
from wordle.text import counted, spelled

MAX_CHARACTERS = 2_000
MAX_WORD_CHARACTERS = 200
COLOUR_OF = {
    **dict.fromkeys("g2🟩🟧", GREEN),
    **dict.fromkeys("y1🟨🟦", YELLOW),
    **dict.fromkeys("-._bxwn0⬛⬜", GREY),
}
ACCEPTED_FORMS = "Green is g or 2, yellow is y or 1, and grey is - . _ b x w n or 0."

_LONG_DASH = re.compile("[\u2010-\u2015\u2212]")
# Spoiler marks, arrows, emphasis, quotes, and the number or bullet of a list.
_MARKUP = re.compile(
    r"\|\||>!|!<|\[/?spoiler\]|-+>|[>→*\"'`]|(?<!\S)(?:\d\d?[.)]|[-/])(?=\s)", re.IGNORECASE
)
_SYMBOL = "[" + re.escape("".join(COLOUR_OF)) + "]"
_SPACED_COLOURS = re.compile(
    rf"(?<![^\s:=/|]){_SYMBOL}(?:(?:, ?|[ \t]+){_SYMBOL}(?![^\s,;/|])){{2,}}", re.IGNORECASE
)


def read_rows(text: str, setting: Setting) -> Position:
    """The rows in a text, each with its colours."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"That is more than {MAX_CHARACTERS:,} characters: too long to be rows.")
    return typed_rows(text, setting, need_colours=True)


def typed_rows(text: str, setting: Setting, *, need_colours: bool) -> Position:
    """The rows in a text, split by spaces, commas, lines or arrows. Missing colours are ""."""
    word = rf"[^\W\d_]{{{setting.vocabulary.length}}}"
    text = closed_up(plain(text), setting.vocabulary.length)
    text = re.sub(rf"(?<={word})[-/](?={word})", " ", _MARKUP.sub(" ", text))
    text = ":".join(part.strip() for part in re.split("[:=]", text))
    pairs: list[Row] = []
    for token in re.findall(r"[^\s,;]+", text):
        awaited = bool(pairs) and not pairs[-1][1]
        if awaited and (is_colours(token, setting) or (need_colours and _may_be(token, setting))):
            pairs[-1] = pairs[-1][0], token
        else:
            guess, colours = [*re.split(r"[:.]", token, maxsplit=1), ""][:2]
            pairs.append(("", token) if token[0] == "." else (guess, colours))
    return checked_rows(pairs, setting, need_colours=need_colours)


def closed_up(text: str, length: int) -> str:
    """The text with colours that were typed apart, as in `X X Y X G`, joined into patterns."""

    def joined(spaced: re.Match[str]) -> str:
        symbols = re.sub(r"[\s,]", "", spaced[0])
        if len(symbols) % length:
            return symbols
        return " ".join(symbols[at : at + length] for at in range(0, len(symbols), length))

    return _SPACED_COLOURS.sub(joined, text)


def checked_rows(
    pairs: Iterable[Iterable[str]], setting: Setting, *, need_colours: bool = True
) -> Position:
    """Rows from pairs of a word and its colours, in any accepted form."""
    rows: list[Row] = []
    length = setting.vocabulary.length
    for index, (word, colours) in enumerate(pairs):
        if index == setting.max_rows:
            raise InputError(f"A game has at most {spelled(setting.max_rows)} rows.")
        try:
            if not word:
                raise InputError(f"{quoted(colours)} has no word. Write a row as crane:--y-g.")
            guess = setting.vocabulary.checked_word(word)
            if need_colours and not colours:
                example = "--y-g".rjust(length, GREY)[-length:]
                raise InputError(
                    f"{setting.capitals(guess)} has no colours. Write it as {guess}:{example}."
                )
            rows.append((guess, colours and read_pattern(colours, length)))
        except InputError as error:
            raise InputError(f"Row {index + 1}: {error.message}", rows=[index]) from None
    return tuple(rows)


def read_pattern(text: str, length: int) -> str:
    """A row's colours as `g`, `y` and `-`."""
    symbols = _symbols(text, length)
    for symbol in symbols:
        if symbol not in COLOUR_OF:
            raise InputError(f"{quoted(symbol)} in {quoted(text)} is no colour. {ACCEPTED_FORMS}")
    if len(symbols) != length:
        colours = counted(len(symbols), "colour")
        raise InputError(f"{quoted(text)} has {colours}, but a row needs {spelled(length)}.")
    return "".join(COLOUR_OF[symbol] for symbol in symbols)


def is_colours(text: str, setting: Setting) -> bool:
    """Whether it was meant as colours, perhaps mistyped. GYNNY is a word."""
    symbols = _symbols(text, setting.vocabulary.length)
    strangers = sum(symbol.isalpha() and symbol not in COLOUR_OF for symbol in symbols)
    if symbols.isalpha():
        return not strangers and symbols not in setting.vocabulary
    is_near_miss = strangers <= 2 and len(symbols) == setting.vocabulary.length
    return bool(symbols) and ":" not in symbols and (not strangers or is_near_miss)


def _may_be(token: str, setting: Setting) -> bool:
    """Whether it can be taken for colours where colours are due: GYNNY can, and SLATE cannot."""
    symbols = token.lower()
    is_guess = symbols in setting.vocabulary or bool(re.match(r"[^\W\d_]{3,}[:.]", symbols))
    return not is_guess or set(symbols) <= COLOUR_OF.keys()


def _symbols(text: str, length: int) -> str:
    # Phones make one long dash of two hyphens; editors make it of one, or of three.
    typed = "".join(plain(text).lower().split())
    readings = [_LONG_DASH.sub(GREY * count, typed) for count in (2, 1, 3)]
    return next((reading for reading in readings if len(reading) == length), readings[0])


def typed_words(text: str, length: int) -> list[str]:
    """The words of "arose until", "AROSE, UNTIL", "arose+until", "arose then until" and so on."""
    if len(text) > MAX_WORD_CHARACTERS:
        raise InputError(f"That is more than {MAX_WORD_CHARACTERS} characters: too long for words.")
    bare = re.sub(r"(?i)(?<=\w) +then +(?=\w)", " ", plain(text))
    words = re.findall(r"[^\s,;+/&>→-]+", _MARKUP.sub(" ", bare))
    return [word for word in words if word.lower() != "then" or len(word) == length]


def read_guesses(text: str, most: int, vocabulary: Vocabulary) -> tuple[str, ...]:
    """`typed_words`, if there are 1 to `most` and each has the vocabulary's length and letters."""
    words = typed_words(text, vocabulary.length)
    if not words:
        raise InputError(f"Type a word of {spelled(vocabulary.length)} letters.")
    if len(words) > most:
        raise InputError(f"That is {len(words)} words, but the limit is {most}.")
    return tuple(map(vocabulary.checked_word, words))
