"""The messages that stand outside any view: a toast for a moment, and banners until dismissed."""

from __future__ import annotations

from wordle.page.core import browser, turns
from wordle.page.core.values import Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.tree import Action

_TOAST_MS, _MS_A_CHARACTER = 1600, 45
LINK = "link"  # the name of the banner that leaves with the current link


class Banner(Value):
    name: str
    text: str
    tone: str  # "error", "good" or ""
    label: str  # of its button, if it has one
    action: Action | None


class Toast:
    def __init__(self, text: str) -> None:
        self.text = text


banners: tuple[Banner, ...] = ()
current_toast: Toast | None = None


def toast(text: str) -> None:
    """Show the text for a moment, and say it."""
    global current_toast
    current_toast = shown = Toast(text)

    def hide() -> None:
        global current_toast
        if current_toast is shown:
            current_toast = None

    browser.later(_TOAST_MS + _MS_A_CHARACTER * len(text), lambda: turns.take(hide))
    turns.after_drawing(lambda: browser.announce(text))


def banner(
    name: str, text: str, tone: str = "error", label: str = "", action: Action | None = None
) -> None:
    """Show a message above the view, in place of the last one of that name.

    It is for what concerns the whole page. A view draws its own messages from its state.
    """
    global banners
    new = Banner(name=name, text=text, tone=tone, label=label, action=action)
    if new not in banners:
        banners = tuple([other for other in banners if other.name != name] + [new])
        turns.redraw()


def dismiss(name: str) -> None:
    global banners
    if any(shown.name == name for shown in banners):
        banners = tuple(other for other in banners if other.name != name)
        turns.redraw()
