"""Advice for several boards that share their guesses."""

from collections.abc import Sequence

from wordle.engine.analysis.boards.adviser import JointAdviser, Verdict
from wordle.engine.words.setting import Setting
from wordle.engine.words.spelling import invalid_guess_notes, valid_word
from wordle.errors import InputError, NoFitError, Repair
from wordle.jobs import DraftingJob, Job, Progress, relayed
from wordle.reading.board_rows import MAX_CHARACTERS as MAX_CHARACTERS
from wordle.reading.board_rows import checked_shared_rows, read_shared_rows, rows_of_board
from wordle.reports.position import Situation, situation_of
from wordle.reports.settings import Asked, asked
from wordle.rules import BOARD_COUNTS, NO_HARD_BOARDS, Position, Row, Status, is_won
from wordle.text import percent


class BoardSituation(Situation):
    """One board, with its own rows."""

    solved: bool


class BoardsSituation(Asked):
    rows: Position  # each with all boards' colours, as in "--y-g/g----//yy---"
    max_rows: int
    status: Status
    boards: list[BoardSituation]
    notes: list[str]  # on the guesses. Each board has its own


class BoardsAdvice(BoardsSituation):
    """`guess` is None once every board is solved, and a figure is None in a draft."""

    guess: str | None
    expected: float | None  # further guesses, this one included
    win: float | None  # the chance of solving every board in the rows left
    proven: bool
    estimated: bool  # whether `expected` and `win` are estimates
    outlook: list[str]  # those figures in sentences
    settled: bool  # false in a draft whose guess may still change


def check_game(setting: Setting, boards: int) -> None:
    if boards not in BOARD_COUNTS:
        raise InputError(f"A game has 2, 4 or 8 boards, not {boards}.", field="boards")
    if setting.hard:
        raise InputError(NO_HARD_BOARDS, field="hard")


def read(setting: Setting, *, boards: int, text: str) -> Job[Position]:
    yield None
    check_game(setting, boards)
    return read_shared_rows(text, setting, boards)


def situation(setting: Setting, *, boards: int, rows: Sequence[Row] = ()) -> Job[BoardsSituation]:
    """The words left on each board. A fault's details name its `board`, as each repair does."""
    check_game(setting, boards)
    position = checked_shared_rows(rows, setting, boards)
    notes = invalid_guess_notes((guess for guess, _ in position), setting.word_list, "used")
    each = []
    for board in range(boards):
        yield None
        own = _board(setting, position, board)
        own["notes"] = [note for note in own["notes"] if note not in notes]
        each.append(own)
    is_over = len(position) >= setting.max_rows
    return {
        **asked(setting),
        "rows": position,
        "max_rows": setting.max_rows,
        "status": "won" if all(own["solved"] for own in each) else "lost" if is_over else "open",
        "boards": each,
        "notes": notes,
    }


def advise(
    setting: Setting,
    *,
    boards: int,
    rows: Sequence[Row] = (),
    opener: str | None = None,
    most_words: int | None = None,
) -> DraftingJob[BoardsAdvice, BoardsAdvice]:
    """The best next guess for all open boards. Each draft is a whole advice, without figures.

    `most_words` shortens each board's lists of words. Its `left` still counts them all.
    """
    known = yield from situation(setting, boards=boards, rows=rows)
    blank: BoardsAdvice = {
        **known,
        "boards": [_shortened(board, most_words) for board in known["boards"]],
        "guess": None,
        "expected": None,
        "win": None,
        "proven": False,
        "estimated": False,
        "outlook": [],
        "settled": True,
    }
    if known["status"] == "won":
        return {**blank, "expected": 0, "win": 1.0, "proven": True}
    opener = valid_word(opener, setting.word_list) if opener and not rows else None
    open_boards = [board["rows"] for board in known["boards"] if not board["solved"]]
    adviser = JointAdviser(setting, open_boards, opener)
    shown = adviser.given

    def with_drafts(progress: Progress) -> BoardsAdvice | Progress:
        nonlocal shown
        if progress.best in ("", shown):
            return progress
        shown = progress.best
        return {**blank, "guess": shown, "settled": False}

    if shown:
        yield {**blank, "guess": shown}
    verdict = yield from relayed(adviser.best(), with_drafts)
    return {
        **blank,
        "guess": verdict.guess,
        "expected": verdict.expected,
        "win": verdict.win,
        "proven": verdict.proven,
        "estimated": verdict.estimated,
        "outlook": _outlook(verdict, known),
    }


def _board(setting: Setting, position: Position, board: int) -> BoardSituation:
    rows = rows_of_board(position, board)

    def named(repairs: list[Repair]) -> list[Repair]:
        # Unsolving a board would leave its later rows without colours.
        fixed = len(rows) - 1 if len(rows) < len(position) else None
        return [
            {**repair, "board": board, "text": f"{repair['text']} on board {board + 1}"}
            for repair in repairs
            if repair["row"] != fixed
        ]

    try:
        own = situation_of(setting, rows)
    except (InputError, NoFitError) as error:
        details, name = error.details, f"Board {board + 1}: "
        details["board"], details["repairs"] = board, named(details.get("repairs", []))
        if parts := details.get("parts"):
            parts[0] = name + parts[0]
        raise type(error)(name + error.message, **details) from None
    return {**own, "repairs": named(own["repairs"]), "solved": is_won(rows)}


def _shortened(board: BoardSituation, most: int | None) -> BoardSituation:
    return {
        **board,
        "candidates": board["candidates"][:most],
        "chances": board["chances"][:most],
        "used": board["used"]
        if most is None
        else sorted({*board["used"]} & {*board["candidates"][:most]}),
        "rare": board["rare"][:most],
        "rare_chances": board["rare_chances"][:most],
    }


def _outlook(verdict: Verdict, known: BoardsSituation) -> list[str]:
    chance = percent(verdict.win, in_sentence=True)
    if verdict.estimated:
        sentences = [f"Expect about {verdict.expected:.1f} more guesses with it, by an estimate."]
        odds = f"The estimated chance of finishing in time is {chance}."
    else:
        sentences = [f"Expect {verdict.expected:.2f} more guesses with it."]
        odds = f"The chance of finishing in time is {chance}."
        odds = "It is sure to finish in time." if verdict.win == 1 else odds
    return [
        _role(verdict.guess, known["boards"]),
        *sentences,
        *[odds] * (known["status"] == "open"),
    ]


def _role(guess: str, boards: list[BoardSituation]) -> str:
    for number, board in enumerate(boards, 1):
        words = board["candidates"] or board["rare"]
        if not board["solved"] and guess in words:
            if len(words) == 1:
                return f"It is the last word left on board {number}."
            chance = (board["chances"] or board["rare_chances"])[words.index(guess)]
            return f"Its chance of solving board {number} is {percent(chance, in_sentence=True)}."
    return "It is a test word, not a likely answer."
