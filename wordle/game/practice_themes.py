"""What Practice teaches, and how it names a position."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from wordle.rules import Position

    class Theme(TypedDict):
        title: str
        task: str  # what a position asks of the player
        lesson: str

    class Exercise(TypedDict):
        """A position to practise."""

        rows: Position
        list: str
        hard: bool
        before: str | None  # on `today`, the day from which on the history is hidden
        theme: str | None  # a name in THEMES, or MISTAKES, or None for any other position


NAMES = ONE_WORD, WIN_OR_TEST, RHYMES, TRAP, SECOND_GUESS = (
    "one-word",
    "win-or-test",
    "rhymes",
    "hard-trap",
    "second-guess",
)
MISTAKES, MISTAKES_TITLE = "mistakes", "Your mistakes"
ANY_TASK = "Find the best guess."
COSTLY = 0.15  # guesses: from here on, a better word is worth finding

THEMES: dict[str, Theme] = {
    ONE_WORD: {
        "title": "The one word that fits",
        "task": "Only one likely answer fits these rows. Find it.",
        "lesson": "When the clues leave one word, any other guess costs a whole row."
        " First work out where each yellow letter can still go."
        " Then fill the gaps from the letters that are not grey, and remember that one may repeat.",
    },
    WIN_OR_TEST: {
        "title": "Go for the win, or test letters",
        "task": "Few words are left. Go for the win, or test letters?",
        "lesson": "A word that fits may win at once, which a test word never does."
        " So look first for a word that fits and would also tell the others apart."
        " If each of them leaves several words with the same colours,"
        " a test word is often quicker.",
    },
    RHYMES: {
        "title": "A family of rhymes",
        "task": "Many of the words left rhyme. Find the quickest way through them.",
        "lesson": "Rhymes differ only in their first letter,"
        " so guessing one seldom rules out another."
        " List the first letters that are still possible."
        " Then play a word that holds as many of them as it can, even if it cannot be the answer.",
    },
    TRAP: {
        "title": "Staying out of a trap",
        "task": "This is hard mode, and a trap is near. Keep the win safe.",
        "lesson": "In hard mode every green must stay, so four greens leave you one letter a row."
        " If more words fit that shape than you have rows, you can lose."
        " Spot such a family early, and test its letters while you still have places to spare.",
    },
    SECOND_GUESS: {
        "title": "The second guess",
        "task": "Find the best second guess.",
        "lesson": "After the opener there are usually too many words to hope for a win."
        " A good second guess splits them into many small groups."
        " Try common letters that you have not used, and move your yellows to new places.",
    },
}


def name_of(exercise: Exercise) -> str:
    """A text that tells the position from every other."""
    rows = ",".join(guess + ":" + pattern for guess, pattern in exercise["rows"])
    mode = "hard" if exercise["hard"] else "normal"
    return " ".join([rows, exercise["list"], mode, exercise["before"] or "-"])


def named(name: str, theme: str | None) -> Exercise:
    """The reverse of `name_of`."""
    rows, list_name, mode, before = name.split(" ")
    halves = [row.split(":") for row in rows.split(",")]
    return {
        "rows": tuple((guess, pattern) for guess, pattern in halves),
        "list": list_name,
        "hard": mode == "hard",
        "before": None if before == "-" else before,
        "theme": theme,
    }
