"""The Openers view."""

from __future__ import annotations

from wordle.page.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element


def create(root: Element) -> View:
    return View(root)
