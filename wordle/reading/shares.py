"""A game as people paste or type it: a share, perhaps with its words, a link, or just rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from urllib.parse import parse_qsl

from wordle import times_days
from wordle.engine.words.setting import Setting
from wordle.errors import InputError
from wordle.game.group import LOST, OURS
from wordle.list_names import LIKELY, LISTS, ORIGINAL
from wordle.reading.plain import plain
from wordle.reading.rows import COLOUR_OF, closed_up, is_colours, read_pattern, typed_rows
from wordle.reading.share_words import ShareGrid, ShareRow, answer_phrase, words_for
from wordle.rules import GREEN, GREY, LENGTH, MAX_ROWS, YELLOW, Position, is_all_green
from wordle.text import counted, rot13, spelled

MAX_CHARACTERS = 5_000

_SQUARE_NAMED = {"green": "🟩", "orange": "🟧", "yellow": "🟨", "blue": "🟦"}
_SQUARE_OF = str.maketrans({GREEN: "🟩", YELLOW: "🟨", GREY: "⬛"})
_SQUARE = "[" + "".join(symbol for symbol in COLOUR_OF if not symbol.isascii()) + "]"
_COLOURS = str.maketrans(COLOUR_OF)
_SIZE = r"(?:(?:large|medium|small)[_-]){0,2}"
_SHORTCODE = re.compile(
    rf":{_SIZE}(green|orange|yellow|blue|black|white)[_-]{_SIZE}square:|[◼◻◾◽■□]", re.IGNORECASE
)
_OWN_LINK = re.compile(r"#(?:solve|review)\?((?:\S*&)?rows=[\w%:,&=-]*)")
_LINK = re.compile(r"(?:https?://|www\.)\S+", re.IGNORECASE)
_NUMBER = r"(\d\W{0,2}\d{3}|\d{1,3})"
_TIMES_NUMBER = re.compile(rf"\b(?:Wordle|Times puzzle)[\W_]*{_NUMBER}\W*$", re.IGNORECASE)
_NUMBERED_SCORE = re.compile(
    rf"(?<![^\W_])(Wordle|Times puzzle|Wordpath)[\W_]{{0,8}}{_NUMBER}[^\w/]{{1,8}}"
    rf"([1-{MAX_ROWS}X])\s?/\s?{MAX_ROWS}(?![\d/])",
    re.IGNORECASE,
)
_ROW_OF_SQUARES = re.compile(f"{_SQUARE}{{{LENGTH}}}")
_OUR_GAME = re.compile(r"\b(?:Wordle|Wordpath|Times puzzle)", re.IGNORECASE)
_OTHER_GAME = re.compile(
    r"\b(?P<name>(?P<boards>(?:d|qu|oct|sedec|duotrig)ordle)|connections|strands)"
    r"\W*(?:puzzle\W*)?\d(?![.)])",
    re.IGNORECASE,
)
_NAMED_LIST = re.compile(rf"\b({'|'.join(LISTS)}) list\b")
_SCORES = re.compile(
    r"Skill (\d{1,3}), luck (\d{1,3})"
)  # of a shared review, where SKILL is no guess


@dataclass(frozen=True)
class Written:
    """What a text tells of a game. In a row, a word or colours that it lacks are ""."""

    rows: Position
    answer: str | None = None
    hard: bool | None = None  # None without a header or a link
    list_name: str | None = None  # known for Wordpath's own shares and links
    day: str | None = None  # of the Times' puzzle


def read_game(text: str, setting: Setting) -> Written:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"That is more than {MAX_CHARACTERS:,} characters: too long for a game.")
    text = plain(text).replace("\\", "")  # which escapes the marks of Markdown
    if link := _OWN_LINK.search(text):
        return _read_link(dict(parse_qsl(link[1])), setting)
    text = _SHORTCODE.sub(lambda code: _SQUARE_NAMED.get((code[1] or "").lower(), "⬛"), text)
    text = _SCORES.sub(" ", _LINK.sub(" ", text))
    if not _squares(setting).search(text):
        _refuse_other_game(text)
        if _score(setting).search(text):
            raise InputError("That share has no grid of squares: paste all of it.")
        return _read_typed(text, setting)
    return _typed_with_squares(text, setting) or _read_share(text, setting)


def list_named_in(text: str) -> str | None:
    """The list that a Wordpath share or link names. It tells how long the words are."""
    text = text[:MAX_CHARACTERS]
    if link := _OWN_LINK.search(text):
        return dict(parse_qsl(link[1])).get("list")
    named = _NAMED_LIST.search(text) if "Wordpath" in text else None
    return named[1] if named else None


def scores_in(line: str) -> Iterator[tuple[str, str, int]]:
    """The headers of numbered puzzles in a line: the text before each, its puzzle and its score."""
    start, small = 0, line.lower()
    if "word" not in small and "puzzle" not in small:  # far quicker, on the lines of a long chat
        return
    for header in _NUMBERED_SCORE.finditer(line):
        game, number, score = header.groups()
        puzzle = OURS * (game.lower() == "wordpath") + str(int(re.sub(r"\D", "", number)))
        yield line[start : header.start()], puzzle, LOST if score in "xX" else int(score)
        start = header.end()


def rows_of_squares(line: str) -> list[str]:
    """The patterns of the classic game's rows in a line."""
    return [row.translate(_COLOURS) for row in _ROW_OF_SQUARES.findall(line.replace("\ufe0f", ""))]


def skill_and_luck(line: str) -> tuple[int, int] | None:
    """The scores in the last line of a shared review."""
    found = _SCORES.search(line)
    return (int(found[1]), int(found[2])) if found else None


def _read_typed(text: str, setting: Setting) -> Written:
    phrase = answer_phrase(setting.vocabulary.length)
    named = phrase.search(text)
    answer = named and setting.vocabulary.small(named["word"])
    return Written(_guesses(phrase.sub(" ", text), setting), answer)


def _typed_with_squares(text: str, setting: Setting) -> Written | None:
    """The game, if the text is nothing but typed rows, some of which have squares for colours."""
    before_squares = _squares(setting).split(text)[:-1:2]
    if not all(re.search(r"\w[ \t:=.]*\Z", before) for before in before_squares):
        return None
    try:
        game = _read_typed(text, setting)
    except InputError:
        return None
    is_won = False
    for word, pattern in game.rows:
        if not pattern and (is_won or word not in setting.vocabulary):
            return None  # a remark
        is_won = is_won or (bool(pattern) and is_all_green(pattern))
    return game


def _guesses(text: str, setting: Setting) -> Position:
    if rows := typed_rows(text, setting, need_colours=False):
        return rows
    raise InputError("Type the guesses, or paste a share.")


def _read_link(params: dict[str, str], setting: Setting) -> Written:
    text, answer = params.get("rows", ""), params.get("answer")
    if params.get("cipher") == "rot13":  # first, as it gives letters that an alphabet may lack
        pairs = (row.partition(":") for row in text.split(","))
        text = ",".join(rot13(word.lower()) + colon + marks for word, colon, marks in pairs)
        answer = answer and rot13(answer.lower())
    rows = _guesses(text, setting)
    answer = answer and setting.vocabulary.checked_word(answer)
    day = _day_in(params.get("day", ""))
    return Written(rows, answer, params.get("hard") == "1", params.get("list"), day)


def _day_in(text: str) -> str | None:
    try:
        day = date.fromisoformat(text).isoformat()
    except ValueError:
        return None
    return day if day >= times_days.FIRST_DAY else None


def _squares(setting: Setting) -> re.Pattern[str]:
    """Matches a row of squares, or several in one piece. One or two alone are an ornament."""
    spaces = max(setting.vocabulary.length - 1, 2)
    return re.compile(rf"({_SQUARE}{{3,}}|{_SQUARE}(?: {_SQUARE}){{2,{spaces}}})")


def _score(setting: Setting) -> re.Pattern[str]:
    """Matches the end of a header, as in `4/6*`."""
    return re.compile(rf"(?<![\d/])([1-9]|[xX]|(?<= )1\d) ?/ ?{setting.max_rows}(?![\d/]) ?(\**)")


def _title(header: re.Match[str]) -> str:
    return re.split(rf"[\r\n]|{_SQUARE}{{3}}", header.string[: header.start()])[-1]


def _header(text: str, setting: Setting) -> re.Match[str] | None:
    """The score above the grid to read. Other games' shares may stand before or after it."""
    scores, squares = list(_score(setting).finditer(text)), _squares(setting)
    last_before = {}  # by the place of the next squares
    for score in scores:
        if grid := squares.search(text, score.end()):
            last_before[grid.start()] = score
    wordles = [score for score in last_before.values() if _OUR_GAME.search(_title(score))]
    if len(wordles) > 1:
        raise InputError(f"That is {spelled(len(wordles))} Wordle shares. Paste one at a time.")
    above = squares.split(text, maxsplit=1)[0]
    if not (header := wordles[0] if wordles else last_before.get(len(above))):
        _refuse_other_game(above)
    return header


def _refuse_other_game(text: str) -> None:
    if game := _OTHER_GAME.search(text):
        advice = " For a game of several boards, type its rows in Solve." * bool(game["boards"])
        raise InputError(f"That is a share of {game['name'].title()}, not of Wordle.{advice}")


def _read_share(text: str, setting: Setting) -> Written:
    header = _header(text, setting)
    is_named = bool(header and _OUR_GAME.search(_title(header)))
    grid = _grid(text[header.end() if header else 0 :], setting, is_named)
    patterns = [row.pattern for row in grid.rows]
    if len(patterns) > setting.max_rows:
        most = spelled(setting.max_rows)
        raise InputError(f"The grid has {len(patterns)} rows, but a game has at most {most}.")
    words, answer = words_for(grid, text, setting.vocabulary)
    rows = tuple(zip(words, patterns, strict=True))
    if header is None:
        return Written(rows, answer)
    _check_score(header[1].upper(), patterns, setting.max_rows)
    title = _title(header)
    stars = len(header[2]) - title.removeprefix("* ").count("*")  # others close emphasis
    number = _TIMES_NUMBER.search(title)
    day = times_days.day_of(int(re.sub(r"\D", "", number[1]))) if number else None
    return Written(rows, answer, stars > 0, _list_in(title, setting), day)


def _list_in(title: str, setting: Setting) -> str | None:
    if "Wordpath" not in title:
        return None
    named = _NAMED_LIST.search(title)
    if named or setting.vocabulary.length != LENGTH:
        return named[1] if named else None
    return LIKELY if "Challenge" in title else ORIGINAL


def _grid(text: str, setting: Setting, is_named: bool) -> ShareGrid:
    """The rows, up to another game's share. `is_named` says that a title vouches for them."""
    grid, run, length = ShareGrid([], []), _squares(setting), setting.vocabulary.length
    since_last_row = ""
    for line in text.splitlines():
        pieces = run.split(line if _is_over(grid, setting) else _in_squares(line, setting))
        gaps, runs = pieces[::2], pieces[1::2]
        if not runs:
            grid.other_lines.append(line)
            since_last_row += line
        # A grid whose line breaks were lost has its words all before, or all after, their rows.
        words_lead = bool(re.search(rf"\b[^\W\d_]{{{length}}}\b", gaps[0]))
        for index, squares in enumerate(squares.replace(" ", "") for squares in runs):
            is_under_title = re.search(r"\d", since_last_row + gaps[index])  # a number or a date
            if is_under_title and _is_over(grid, setting) and (is_named or len(squares) % length):
                return grid
            since_last_row = gaps[index + 1]
            if len(squares) % length:
                fault = f"has {len(squares)} squares, but a row needs {spelled(length)}"
                raise InputError(f"Row {len(grid.rows) + 1} {fault}.", rows=[len(grid.rows)])
            before = gaps[index] if words_lead else ""
            after = gaps[index + 1] if len(runs) == 1 or not words_lead else ""
            if len(squares) > length:  # several rows, so their words are a list
                grid.other_lines.append(f"{before} {after}")
                before = after = ""
            for start in range(0, len(squares), length):
                pattern = read_pattern(squares[start : start + length], length)
                grid.rows.append(ShareRow(pattern, before, after))
    return grid


def _is_over(grid: ShareGrid, setting: Setting) -> bool:
    return bool(grid.rows) and (
        is_all_green(grid.rows[-1].pattern) or len(grid.rows) >= setting.max_rows
    )


def _in_squares(line: str, setting: Setting) -> str:
    """The line with squares for its typed colours, so that such a row is not taken for a remark."""
    length, has_squares = setting.vocabulary.length, _squares(setting).search(line)

    def squares(typed: re.Match[str]) -> str:
        word, colours = typed["word"], typed["colours"].lower()
        is_spelled = set(colours) <= COLOUR_OF.keys() or len(re.findall("[-–—]", colours)) > 1
        if colours.isalnum() or not colours.strip("."):  # as counts, words and ellipses are too
            is_meant = len(colours) == length and (colours.isalpha() or (word and not has_squares))
        else:
            is_meant = word or any(map(str.isalpha, colours))
        if not (is_spelled and is_meant and is_colours(colours, setting)):
            return typed[0]
        return f"{word or ''} " + read_pattern(colours, length).translate(_SQUARE_OF)

    word = rf"(?P<word>[^\W\d_]{{{length}}})(?: *[:=] *|[ \t.])"
    row = rf"(?<![\w.])(?:{word})?(?P<colours>[\w.–—-]{{{length - 1},{length + 1}}})(?![^\s,;|`])"
    return re.sub(row, squares, closed_up(line, length) if not has_squares else line)


def _check_score(score: str, patterns: list[str], max_rows: int) -> None:
    won = is_all_green(patterns[-1])
    if score != (str(len(patterns)) if won else "X") or (not won and len(patterns) < max_rows):
        grid = f"{counted(len(patterns), 'row')} and ends in {'a' if won else 'no'} win"
        raise InputError(
            f"The header says {score}/{max_rows}, but the grid has {grid}: paste all of it."
        )
