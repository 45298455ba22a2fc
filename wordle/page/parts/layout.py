"""The pieces that a screen is laid out with: its title, cards, badges and notices."""

from __future__ import annotations

from wordle.page.core.tree import el
from wordle.page.parts.controls import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.tree import Action, Element, Node


def title_bar(title: str, detail: str, on_open: Action | None, *tools: Node) -> Element:
    """The screen's title, which opens its options. `detail` names whatever is not the default."""
    text = el("span", el("b", title), " ", el("small", detail) if detail else None)
    opener = el(
        "button",
        text,
        icon("chevron-down"),
        type="button",
        aria_haspopup="dialog",
        data_testid="options",
        on_click=on_open,
    )
    heading = el("h1", opener if on_open else text)
    return el("div", heading, el("div", list(tools), cls="tools"), cls="title-bar")


def card(title: Node, *content: Node, aside: Node = None, cls: str = "", **more: object) -> Element:
    """`aside` stands across from the title, as a badge does."""
    head = el("div", el("h2", title), aside, cls="card-head") if title else None
    return el("section", head, list(content), cls="card stack " + cls, **more)


def badge(text: str, tone: str = "", **attributes: object) -> Element:
    """The tone is "good", "fair", "bad" or ""."""
    return el("span", text, cls="badge " + tone, **attributes)


def notice(*content: Node, tone: str = "", **attributes: object) -> Element:
    """The tone is "error", "good" or ""."""
    return el("div", list(content), **dict({"cls": "notice " + tone}, **attributes))


def fine(*content: Node, **attributes: object) -> Element:
    """A line of small print."""
    return el("p", list(content), **dict({"cls": "fine"}, **attributes))


def spoken(text: str) -> Element:
    """Text that a screen reader says whenever it changes. Draw it even while it is empty."""
    return el("p", text, cls="visually-hidden", role="status", data_testid="spoken")
