"""A screenshot for a view: chosen, pasted, dropped, or shared to the installed app."""

from __future__ import annotations

from wordle import picture_limits
from wordle.page import questions
from wordle.page.core import effects, fetching
from wordle.page.core.tree import el, on_file
from wordle.page.parts.replies import pending
from wordle.rules import MAX_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.browser import File
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Action, Node
    from wordle.page.spelling import Spelling


def picture_input(take: Action) -> Node:
    """Draw this once in a view, outside any kept part. `take` gets the `File`, however it came."""
    chooser = el(
        "input",
        type="file",
        accept="image/*",
        hidden=True,
        data_testid="image-input",
        on_change=take,
    )
    return [chooser, on_file(take)]


def choose_picture(spelling: Spelling) -> None:
    """An effect for a button. It refuses a list whose words the reader does not know."""
    picture_limits.check_words(spelling.length, spelling.alphabet)
    effects.choose_file("[data-testid=image-input]")


def picture_reading(
    file: File,
    ask: Ask,
    then: Action,  # gets the `ScreenshotRows`
    otherwise: Action,  # gets the `Failure`
    needs_letters: bool = False,
    boards: int = 1,
    max_rows: int = MAX_ROWS,
) -> Node:
    """Reads the picture for as long as it is drawn, and shows that it does."""
    ask(
        questions.inputs.pictures.prepare()
    )  # the engine compiles the reader while the browser decodes
    decoding = ask(fetching.pixels(file), otherwise=otherwise)
    if not (pixels := decoding.answer):
        return pending(decoding, "Reading the picture…")
    question = questions.inputs.pictures.read(
        width=pixels.width,
        height=pixels.height,
        needs_letters=needs_letters,
        boards=boards,
        max_rows=max_rows,
    )
    return pending(ask(question, then, otherwise, pixels.content), "Reading the picture…")
