"""Advice in plain words."""

from __future__ import annotations

from wordle.page.text import digits
from wordle.rules import LENGTH
from wordle.text import counted, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Json
    from wordle.page.solve.sheet import Sheet

UNKNOWN = "–"
NO_FIGURES = [(UNKNOWN, "words left"), (UNKNOWN, "guesses to go"), (UNKNOWN, "chance it's right")]
LIST_NOTES = {
    "today": "For the Times' daily puzzle: a word that it has already used counts as less likely.",
    "likely": "The words that the Times' WordleBot thinks plausible, all equally likely.",
    "original": "The answers of the first Wordle, which most clones still use.",
    "dictionary": "Every five-letter word of a large dictionary, all equally likely.",
    "own": "The words that you chose, all equally likely.",
}


def label(advice: Json) -> str:
    if advice["status"] == "lost":
        return "Out of rows. Next would be"
    if advice["source"] == "own opener":
        return "Your opener"
    if not advice["rows"]:
        return "Start with"
    return "Hard mode" if advice["hard"] else "Next guess"


def badge(advice: Json) -> str:
    if not advice["settled"]:
        return "Thinking…"
    if advice["source"] == "own opener" or advice["status"] == "lost":
        return ""
    return "Proven" if advice["proven"] else "Best found"


def figures(advice: Json) -> list[tuple[str, str]]:
    """The three figures of the headline, each with its label."""
    values = (digits(_words_left(advice)), mean(advice), percent(advice["chance"]))
    shown = [(values[index], name) for index, (_, name) in enumerate(NO_FIGURES)]
    if values[0] == "1":
        shown[0] = ("1", "word left")
    if may_lose(advice) and advice["status"] == "open":
        shown[1] = (percent(advice["win"]), "chance to win")
    if advice["chance"] == 1 and advice["listed"] and advice["rare"]:  # so it is not certain
        shown[2] = ("likely", "to be right")
    return shown


def mean(rating: Json) -> str:
    return UNKNOWN if rating["expected"] is None else f"{rating['expected']:.2f}"


def extra(rating: Json, best: Json) -> str:
    """What a word costs beside the suggestion, in guesses."""
    if rating["expected"] is None or best["expected"] is None:
        return UNKNOWN
    difference = rating["expected"] - best["expected"]
    if abs(difference) < 1e-9:
        return "same"
    size = max(abs(difference), 0.001)  # so that no cost reads as none
    return ("+" if difference > 0 else "−") + (f"{size:.2f}" if size >= 0.005 else f"{size:.3f}")


def comparison(rating: Json, best: Json) -> str:
    """How the player's own word stands beside the suggestion, or "" if that is not known."""
    if rating["guess"] == best["guess"]:
        return "That is the suggested word."
    cost, other = extra(rating, best), best["guess"].upper()
    if cost == UNKNOWN:
        return ""
    if cost == "same":
        return f"As quick as {other}."
    return f"{cost[1:]} guesses {'more' if cost[0] == '+' else 'fewer'} than {other}."


def may_lose(rating: Json) -> bool:
    return rating.get("win") is not None and rating["win"] < 1


def explanation(rating: Json) -> str:
    """What playing a word leads to."""
    sentences = []
    word = rating["guess"].upper()
    if rating["chance"] == 1:
        return f"{word} is the only word left in this list."
    if rating["expected"] is not None:
        most = f", and at most {rating['worst']}" if rating["worst"] else ""
        sentences.append(
            f"With {word} you need {mean(rating)} more guesses on average{most}, counting this one."
        )
    if rating["chance"]:
        sentences.append(f"Its chance of being the answer is {percent(rating['chance'])}.")
    else:
        sentences.append(f"{word} is not among the words left: it is played to tell them apart.")
    if may_lose(rating):
        sentences.append(f"Your chance of winning in the rows left is {percent(rating['win'])}.")
    return " ".join(sentences)


def announcement(advice: Json) -> str:
    if advice["status"] == "won":
        return "Solved in " + counted(len(advice["rows"]), "guess", "guesses") + "."
    left = counted(_words_left(advice), "word")
    lead = f"Best guess: {advice['guess'].upper()}. {left} left. "
    return lead + explanation(advice) + " " + " ".join(advice["notes"])


def hint(sheet: Sheet, advice: Json | None, high_contrast: bool = False) -> str:
    """What to do next, or the first thing worth knowing."""
    if sheet.is_editing():
        return f"Editing row {sheet.index + 1}: type another word or tap its tiles, then confirm."
    if not sheet.is_open():
        if advice and advice["status"] == "lost":
            return "All six rows are used. Review the game to see where it slipped away."
        return "Well played! Review the game to see what was skill and what was luck."
    if len(sheet.word()) < LENGTH:
        return "Type the word you played, then tap its tiles to match your game."
    if sheet.has_draft():
        present, correct = ("blue", "orange") if high_contrast else ("yellow", "green")
        return f"Tap a tile once for {present} and twice for {correct}, then confirm."
    if advice and advice["notes"] and sheet.rows:
        return str(advice["notes"][0])
    return "Play this word, tap the tiles to match your game, and confirm. Or type any other word."


def _words_left(advice: Json) -> int:
    return len(advice["candidates"] or advice["rare"])
