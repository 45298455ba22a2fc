"""A game as people paste or type it: a share, a share with its words, or just the guesses."""

import re
from dataclasses import dataclass

from wordle.engine.words.data_files import words_in
from wordle.errors import InputError
from wordle.reading.rows import COLOUR_OF, read_pattern
from wordle.reading.text import plain
from wordle.rules import LENGTH, MAX_ROWS, WON, Position, Row, checked_word
from wordle.text import counted

MAX_CHARACTERS = 5_000

_SQUARE_NAMED = {"green": "🟩", "orange": "🟧", "yellow": "🟨", "blue": "🟦"}
_SQUARE = "[" + "".join(symbol for symbol in COLOUR_OF if not symbol.isascii()) + "]"
_SIZE = r"(?:(?:large|medium|small)[_-])*"
_SHORTCODE = re.compile(
    rf":{_SIZE}(green|orange|yellow|blue|black|white)[_-]{_SIZE}square:|[◼◻◾◽■□]", re.IGNORECASE
)
_LINK = re.compile(r"(?:https?://|www\.)\S+", re.IGNORECASE)
# Five squares, or more in one piece. One or two alone are an ornament.
_RUN = re.compile(rf"({_SQUARE}{{3,}}|{_SQUARE}(?: {_SQUARE}){{2,4}})")
_SCORE = re.compile(r"(?<![\d/])([1-6xX]) ?/ ?6(?![\d/]) ?(\**)")
_SPOILER = re.compile(r"\|\|(.+?)\|\||>!(.+?)!<")
_COUNT = re.compile(
    r"\d+ *(?:words?|valid|left)\b(?: (?:left|remaining))?|\bwords? left\b", re.IGNORECASE
)
_ANSWER = re.compile(r"\b(?:answer|solution)(?: was| is)?\W+([a-z]{5})\b", re.IGNORECASE)
_LABEL = re.compile(r"^[\w ]+:|\bguess \d", re.IGNORECASE)
_LETTERS = re.compile(r"[^\W\d_]+")
_MARKUP = re.compile(r"\|\||>!|!<|-+>|[>→*\"'`]|(?<!\S)(?:[1-6][.)]|[-/])(?=\s)")
_WORD_JOINT = re.compile(r"(?<=[a-z]{5})[-/](?=[a-z]{5})", re.IGNORECASE)


@dataclass(frozen=True)
class Written:
    """What a text tells of a game. In a row, a word or colours that it lacks are ""."""

    rows: Position
    answer: str | None = None
    hard: bool | None = None  # None without a header
    list_name: str | None = None  # known for Wordpath's own shares


def read_game(text: str) -> Written:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"That is more than {MAX_CHARACTERS:,} characters: too long for a game.")
    text = plain(text).replace("\\", "")  # which escapes the marks of Markdown
    text = _SHORTCODE.sub(lambda code: _SQUARE_NAMED.get((code[1] or "").lower(), "⬛"), text)
    text = _LINK.sub(" ", text)
    named = _ANSWER.search(text)
    answer, text = named and named[1].lower(), _ANSWER.sub(" ", text)
    if grid := _RUN.search(text):
        return _read_share(text, grid.start(), answer)
    if _SCORE.search(text):
        raise InputError("That share has no grid of squares: paste all of it.")
    return Written(_typed_rows(text), answer)


def _read_share(text: str, grid_start: int, answer: str | None) -> Written:
    header = next(reversed(list(_SCORE.finditer(text, 0, grid_start))), None)
    rows: list[Row] = []
    other_lines: list[str] = []
    for line in text[header.end() if header else 0 :].splitlines():
        pieces = _RUN.split(line)
        gaps, runs = pieces[::2], pieces[1::2]
        if len(runs) == 1:
            rows += _rows_of(runs[0], " ".join(gaps), len(rows))
            continue
        # A grid whose line breaks were lost has its words all before, or all after, their rows.
        words_lead = bool(runs and _words_in(gaps[0]))
        for run, gap in zip(runs, gaps if words_lead else gaps[1:], strict=False):
            rows += _rows_of(run, gap, len(rows))
        if not runs:
            other_lines.append(line)
    if len(rows) > MAX_ROWS:
        raise InputError(f"The grid has {len(rows)} rows, but a game has at most six.")
    if not all(word for word, _ in rows):
        rows, last = _with_listed_words(rows, other_lines)
        answer = answer or last
    if header is None:
        return Written(tuple(rows), answer)
    _check_score(header[1].upper(), rows)
    title = re.split(r"[\r\n]", text[: header.start()])[-1]
    stars = len(header[2]) - title.removeprefix("* ").count("*")  # others close emphasis
    own = "likely" if "Challenge" in title else "original"
    return Written(tuple(rows), answer, stars > 0, own if "Wordpath" in title else None)


def _rows_of(run: str, beside: str, rows_before: int) -> list[Row]:
    squares = run.replace(" ", "")
    if len(squares) % LENGTH:
        raise InputError(
            f"Row {rows_before + 1} has {len(squares)} squares, but a row needs five.",
            rows=[rows_before],
        )
    patterns = [read_pattern(squares[i : i + LENGTH]) for i in range(0, len(squares), LENGTH)]
    words = _words_in(beside)
    if len(words) != len(patterns):  # a remark, or nothing
        words = [""] * len(patterns)
    return list(zip(words, patterns, strict=True))


def _words_in(text: str) -> list[str]:
    """The five-letter words: those in spoiler marks, else those in capitals, else all."""
    words = _five_letters(_hidden(text)) or _five_letters(_COUNT.sub(" ", text))
    return [word.lower() for word in [word for word in words if word.isupper()] or words]


def _hidden(text: str) -> str:
    return " ".join(one or other for one, other in _SPOILER.findall(text))


def _five_letters(text: str) -> list[str]:
    return [word for word in _LETTERS.findall(text) if len(word) == LENGTH and word.isascii()]


def _with_listed_words(rows: list[Row], lines: list[str]) -> tuple[list[Row], str | None]:
    """The rows with the words that are listed apart from the grid, and the answer if it follows."""
    hidden = _five_letters(_hidden(" ".join(lines)))
    unscored = (line for line in lines if not re.search(r"\d ?/ ?\d|: *\d", line))
    bare = (_COUNT.sub(" ", _LABEL.sub(" ", line)) for line in unscored)
    lists = [_five_letters(line) for line in bare if _five_letters(line) == _LETTERS.findall(line)]
    listed = [word for words in lists for word in words]
    lost = rows[-1][1] != WON
    for words in hidden, [word for word in listed if word.isupper()], *lists, listed:
        if len(words) == len(rows) or (lost and len(words) == len(rows) + 1):
            whole = [(word.lower(), row[1]) for word, row in zip(words, rows, strict=False)]
            return whole, words[-1].lower() if len(words) > len(rows) else None
    if len(hidden or listed) > 1 and not any(word for word, _ in rows):
        count = len(hidden or listed)
        raise InputError(f"The grid has {len(rows)} rows, but {count} words go with it.")
    return rows, None


def _check_score(score: str, rows: list[Row]) -> None:
    won = rows[-1][1] == WON
    if score != (str(len(rows)) if won else "X") or (not won and len(rows) < MAX_ROWS):
        grid = f"{counted(len(rows), 'row')} and ends in {'a' if won else 'no'} win"
        raise InputError(f"The header says {score}/6, but the grid has {grid}: paste all of it.")


def _typed_rows(text: str) -> Position:
    """Guesses, each with or without its colours."""
    text = re.sub(r"\s*[:=]\s*", ":", _WORD_JOINT.sub(" ", _MARKUP.sub(" ", text)))
    rows: list[Row] = []
    for token in re.findall(r"[^\s,;]+", text):
        if rows and not rows[-1][1] and _is_colours(token):
            word, colours = rows.pop()[0], token
        else:
            word, colours = [*re.split(r"[:.]", token, maxsplit=1), ""][:2]
        if len(rows) == MAX_ROWS:
            raise InputError("A game has at most six guesses.")
        try:
            rows.append((checked_word(word or token), colours and read_pattern(colours)))
        except InputError as error:
            raise InputError(f"Row {len(rows) + 1}: {error.message}", rows=[len(rows)]) from None
    if not rows:
        raise InputError("Type the guesses, or paste a share.")
    return tuple(rows)


def _is_colours(token: str) -> bool:
    """Whether it was meant as colours. GYNNY is a word."""
    letters = [symbol for symbol in token.lower() if symbol.isalpha()]
    if len(letters) < len(token):
        return ":" not in token and sum(letter not in COLOUR_OF for letter in letters) <= 1
    return set(letters) <= COLOUR_OF.keys() and token.lower() not in words_in("valid-guesses")
