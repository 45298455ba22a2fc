"""Advice in plain words."""

from __future__ import annotations

from wordle.list_names import the_list
from wordle.page import spelling
from wordle.page.text import digits
from wordle.rules import MAX_ROWS, is_won, status_of
from wordle.text import counted, percent, spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.solve.sheet import Sheet
    from wordle.reports.position import Standing
    from wordle.reports.ratings import Rating
    from wordle.reports.solve import Advice
    from wordle.rules import Position

UNKNOWN = "–"
CHECK = "Check the colours"
NO_FIGURES = [(UNKNOWN, "words left"), (UNKNOWN, "guesses to go"), (UNKNOWN, "chance it's right")]
SET_ASIDE = "That list has other words, so the board is new. Undo brings your game back."
_LIST_NOTES = {
    "today": "For the Times' daily puzzle: a word that it has already used counts as less likely.",
    "likely": "The words that the Times' WordleBot thinks plausible, all equally likely.",
    "original": "The answers of the first Wordle, which most clones still use.",
    "dictionary": "Every five-letter word of a large dictionary, all equally likely.",
    "own": "The words that you chose, equally likely unless you gave them weights.",
}
_OTHER_LENGTHS_NOTE = "Everyday English words of that length, all equally likely."


def list_note(list_name: str) -> str:
    return _LIST_NOTES.get(list_name, _OTHER_LENGTHS_NOTE)


def label(advice: Advice) -> str:
    if not advice["listed"]:
        return CHECK
    if advice["status"] == "lost":
        return "Next would be"
    if advice["source"] == "own opener":
        return "Your opener"
    if not advice["rows"]:
        return "Start with"
    return "Hard mode" if advice["hard"] else "Next guess"


def badge(advice: Advice) -> str:
    if not advice["settled"] or advice["expected"] is None:
        return "Thinking…"
    if advice["source"] == "own opener" or advice["status"] == "lost" or not advice["listed"]:
        return ""
    return "Proven" if advice["proven"] else "Best found"


def figures(advice: Advice) -> list[tuple[str, str]]:
    """The headline's figures, each with its label. A test word has no chance to speak of."""
    expected, win = advice["expected"], advice["win"]
    mean = UNKNOWN if expected is None else f"{expected:.2f}"
    values = (digits(advice["left"]), mean, percent(advice["chance"]))
    shown = [(values[index], name) for index, (_, name) in enumerate(NO_FIGURES)]
    if advice["left"] == 1:
        shown[0] = ("1", "word left")
    if win is not None and win < 1 and advice["status"] == "open":
        shown[1] = (percent(win), "chance to win")
    if advice["chance"] == 1 and advice["listed"] and advice["rare"]:  # so it is not certain
        shown[2] = ("likely", "to be right")
    if not advice["listed"]:  # every chance rests on colours that are in doubt
        shown[0] = (values[0], "rare word" if advice["left"] == 1 else "rare words")
        shown[2] = (UNKNOWN, NO_FIGURES[2][1])
    return shown if advice["chance"] else shown[:2]


def doubt(list_name: str, left: int | None = None) -> tuple[str, str]:
    """The two possibilities when no listed answer fits. Nudge does not say how many are `left`."""
    rare = ": " + counted(left, "rarer word fits", "rarer words fit") if left else ""
    return (
        f"No answer on {the_list(list_name)} fits. {CHECK}.",
        f"If they are right, play on{rare}.",
    )


def unclear(indexes: Sequence[int]) -> str:
    """Points at the rows that a picture left in doubt."""
    numbers = ", ".join(str(index + 1) for index in indexes)
    return f"Check {'row' if len(indexes) == 1 else 'rows'} {numbers}: the picture was unclear."


def solved(rows: Position) -> str:
    return "Solved in " + counted(len(rows), "guess", "guesses") + "."


def extra(expected: float | None, best: float | None) -> str:
    """What a word costs beside the suggestion, in guesses."""
    if expected is None or best is None:
        return UNKNOWN
    difference = expected - best
    if abs(difference) < 1e-9:
        return "same"
    size = max(abs(difference), 0.001)  # so that no cost reads as none
    return ("+" if difference > 0 else "−") + (f"{size:.2f}" if size >= 0.005 else f"{size:.3f}")


def comparison(rating: Rating, best: Advice) -> str:
    """How the player's own word stands beside the suggestion, or "" if that is not known."""
    if rating["guess"] == best["guess"]:
        return "That is the suggested word."
    cost, other = extra(rating["expected"], best["expected"]), _word(best)
    if cost == UNKNOWN:
        return ""
    if cost == "same":
        return f"As quick as {other}."
    return f"{cost[1:]} guesses {'more' if cost[0] == '+' else 'fewer'} than {other}."


def everyday(rating: Rating, best: Advice) -> str:
    cost = comparison(rating, best)
    return f"The best everyday word is {_word(rating)}: {cost[:1].lower()}{cost[1:]}"


def may_lose(win: float | None) -> bool:
    return win is not None and win < 1


def announcement(advice: Advice) -> str:
    if advice["status"] == "won":
        return solved(advice["rows"])
    if not advice["listed"]:
        return " ".join(doubt(advice["list"], advice["left"])) + f" Best guess: {_word(advice)}."
    lead = f"Best guess: {_word(advice)}. {counted(advice['left'], 'word')} left."
    return " ".join([lead] + advice["outlook"] + advice["notes"])


def can_review(sheet: Sheet) -> bool:
    """Review knows only the game of six rows."""
    return len(sheet.rows) <= MAX_ROWS and status_of(sheet.rows) != "open" and not sheet.is_open()


def hint(
    sheet: Sheet, advice: Advice | Standing | None, high_contrast: bool = False, nudge: bool = False
) -> str:
    """What to do next, or the first thing worth knowing."""
    if sheet.is_editing():
        return f"Editing row {sheet.index + 1}: type another word or tap its tiles, then confirm."
    if not sheet.is_open():
        won, used = is_won(sheet.rows), f"All {spelled(sheet.board['max'])} rows are used."
        if not can_review(sheet):
            return "Well played!" if won else used
        if not won:
            return used + " Review the game to see where it slipped away."
        return "Well played! Review the game to see what was skill and what was luck."
    if nudge and len(sheet.entry()["word"]) == sheet.length:  # it shares its line with a button
        return "Tap the tiles to colour them, then confirm."
    if nudge and advice and advice["notes"] and not sheet.has_draft():
        return advice["notes"][0]
    if len(sheet.entry()["word"]) < sheet.length:
        return "Type the word you played, then tap its tiles to match your game."
    if sheet.has_draft():
        present, correct = ("blue", "orange") if high_contrast else ("yellow", "green")
        return f"Tap a tile once for {present} and twice for {correct}, then confirm."
    if advice and advice["notes"] and sheet.rows:
        return advice["notes"][0]
    return "Play this word, or type your own. Then tap its tiles to match your game, and confirm."


def _word(advice: Advice | Rating) -> str:
    return spelling.capitals(advice["guess"] or "")
