"""What an action may do besides changing the state. Each runs once the new state is drawn.

An element is named by a CSS selector.
"""

from __future__ import annotations

from wordle.page.core import browser, dialogs, loop, notices, router, stored, turns
from wordle.page.core.browser import chance as chance
from wordle.page.core.browser import today as today
from wordle.page.core.browser import utc_now as utc_now
from wordle.page.core.notices import toast as toast
from wordle.page.core.tree import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.tree import Node


def focus(selector: str) -> None:
    turns.after_drawing(lambda: browser.focus(selector))


def scroll_to(selector: str, block: str = "nearest") -> None:
    turns.after_drawing(lambda: browser.scroll_to(selector, block))


def animate(selector: str, motion: str) -> None:
    """Play the animation that the style sheet has for [data-motion=motion]."""
    turns.after_drawing(lambda: browser.animate(selector, motion))


def choose_file(selector: str) -> None:
    """Open the browser's file chooser for this input."""
    turns.after_drawing(lambda: browser.click(selector))


def announce(text: str) -> None:
    """Have a screen reader say the text."""
    turns.after_drawing(lambda: browser.announce(text))


def download(name: str, text: str, media_type: str = "text/plain") -> None:
    turns.after_drawing(lambda: browser.download(name, text, media_type))


def pass_file(view: str, file: browser.File) -> None:
    """Open another view, and give it the file as if it had been dropped there."""
    router.go(view)
    turns.after_drawing(lambda: loop.on_page_event("file", file))


def erase_and_restart() -> None:
    """Remove all stored data, and load the site anew without the link, which may hold a game."""

    def erase() -> None:
        stored.erase_everything()
        browser.write_history("replaceState", "", "")
        browser.reload()

    turns.after_drawing(erase)


def share(text: str) -> None:
    """Hand the text to the share sheet, or else copy it."""

    def refused(error: str) -> None:
        if error != "AbortError":  # which means that the player closed the sheet
            copy(text)

    turns.after_drawing(lambda: browser.share(text, refused))


def copy(text: str) -> None:
    """Put the text on the clipboard, or else show it to be copied by hand."""

    def copied(_: object) -> None:
        notices.toast("Copied to the clipboard.")

    def refused(_: str) -> None:
        dialogs.start(_text_to_copy, text)
        focus("dialog [data-selects]")

    turns.after_drawing(lambda: browser.copy(text, copied, refused))


def _text_to_copy(text: str, *_: object) -> tuple[str, Node]:
    rows = text.count("\n") + 2
    field = el(
        "textarea", value=text, readonly=True, rows=rows, aria_label="Text to copy", data_selects=""
    )
    return "Copy this", [el("p", "The browser would not share or copy it for you."), field]
