"""What the router and the keys expect of a view."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element, Event
    from wordle.page.links import Params


class View:
    """A view's package has view.html, and view.py with `create(root) -> View`."""

    takes_keys = False

    def __init__(self, root: Element) -> None:
        self.root = root

    def show(self, params: Params) -> None:
        """Show the state of a link. An InputError gives a message, and then `show({})`."""

    def hide(self) -> None:
        """The view is leaving the page. It keeps its elements for its return."""

    def letter(self, letter: str) -> None:
        """A lower-case letter, from either keyboard."""

    def enter(self) -> None:
        """Enter, from either keyboard."""

    def backspace(self) -> None:
        """Backspace, from either keyboard."""

    def other_key(self, event: Event) -> bool:
        """Any other key, without Ctrl, Cmd or Alt. Returns whether the view used it."""
        return False
