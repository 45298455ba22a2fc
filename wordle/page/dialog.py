"""Modal dialogs. Escape, Back, the close button, a click outside and any new link close one."""

from __future__ import annotations

from wordle.page import browser_history, dom
from wordle.page.dom import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element, Event


def open_dialog(
    title: str, *content: object, on_close: Callable[[], object] | None = None
) -> Element:
    """Show a dialog, and return it: it has `close()`, and leaves the document once closed."""
    dialog = el("dialog", aria_label=title)
    pressed_outside = False

    def press(event: Event) -> None:
        nonlocal pressed_outside
        pressed_outside = event.target.tagName == "DIALOG"

    def click(event: Event) -> None:
        if pressed_outside and event.target.tagName == "DIALOG":
            dialog.close()

    def closed(_: Event) -> None:
        toast = dialog.querySelector(".toast")
        if toast:
            dom.document.body.append(toast)
        dialog.remove()
        if on_close:
            on_close()

    close = dom.icon_button("close", "Close", lambda: dialog.close())
    dom.fill(
        dialog,
        el("div", el("h2", title, tabindex=-1, autofocus=True), close, cls="dialog-head"),
        el("div", content, cls="dialog-body stack", tabindex=0),
        el("div", cls="dialog-announcer visually-hidden", role="status"),
    )
    dialog.addEventListener("pointerdown", press)
    dialog.addEventListener("click", click)
    dialog.addEventListener("close", closed)
    dom.document.body.append(dialog)
    dialog.showModal()
    browser_history.add_dialog_entry()
    return dialog
