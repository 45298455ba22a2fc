"""The page around every view: the masthead, banners, dialogs and the toast."""

from __future__ import annotations

from wordle.page.core import dialogs, loop, notices
from wordle.page.core.tree import does, el, kept
from wordle.page.parts.controls import button, icon, icon_button
from wordle.page.shared import read_shared

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.loop import Frame
    from wordle.page.core.notices import Banner
    from wordle.page.core.tree import Node
    from wordle.page.shared import Shared

_LOOK_VERSION = 1
_TABS = (
    ("play", "grid-2x2"),
    ("solve", "lightbulb"),
    ("review", "graduation-cap"),
    ("paths", "route"),
    ("openers", "flag"),
)
_TAB_OF = {"practice": "play"}  # a view without a tab of its own


def start() -> None:
    loop.start(read_shared, page, _look)


def page(frame: Frame, view: Node) -> Node:
    # Only what is inside a modal dialog is drawn above it, and heard.
    toast = el(
        "div", frame.toast, id="toast", cls="toast", aria_hidden="true", hidden=not frame.toast
    )
    on_top = frame.dialogs[-1][0] if frame.dialogs else None
    return [
        kept(_masthead, _TAB_OF.get(frame.name, frame.name), frame.links),
        el("main", kept(_banners, frame.banners), el("div", view, id="view", key=frame.name)),
        el("div", id="announcer", cls="announcer visually-hidden", role="status"),
        [
            _dialog(*dialog, depth > 0, toast if dialog[0] == on_top else None)
            for depth, dialog in enumerate(frame.dialogs)
        ],
        None if on_top else toast,
    ]


def _masthead(current: str, links: dict[str, str]) -> Node:
    tabs = [
        el(
            "a",
            icon(picture),
            el("span", _title(name)),
            href=links.get(name, "#" + name),
            aria_current="page" if name == current else None,
        )
        for name, picture in _TABS
    ]
    return el(
        "header",
        el("p", _logo(), el("span", "Wordpath"), cls="brand"),
        el("nav", tabs, id="views", aria_label="Views"),
        icon_button("settings", "Settings", does(_open_settings), id="open-settings"),
        el("div", id="engine-loading", role="progressbar", aria_label="Loading the solver"),
        cls="masthead",
    )


def _logo() -> Node:
    squares = [
        el("rect", cls=colour, x=x, y=y, width=11, height=11, rx=3.5)
        for colour, x, y in (("absent", 0, 14), ("present", 14, 14), ("correct", 14, 0))
    ]
    return el("svg", squares, viewBox="0 0 25 25", aria_hidden="true")


def _banners(banners: tuple[Banner, ...]) -> Node:
    drawn = [
        el(
            "div",
            el("p", banner.text),
            button(banner.label, banner.action, "small") if banner.label else None,
            icon_button("x", "Dismiss", does(notices.dismiss, banner.name)),
            cls="notice " + banner.tone,
            role="alert",
            key=banner.name,
        )
        for banner in banners
    ]
    return el("div", drawn, id="banners")


def _dialog(number: int, title: str, content: Node, is_deeper: bool, toast: Node) -> Node:
    """One that lies on another reads as its next page, with the way back to it."""
    close = does(dialogs.close_from, number)
    heading = el("h2", title, tabindex=-1, autofocus=True)
    return el(
        "dialog",
        el(
            "div",
            icon_button("chevron-left", "Back", close) if is_deeper else None,
            heading,
            icon_button("x", "Close", does(dialogs.close_all)),
            cls="dialog-head",
        ),
        el("div", content, cls="dialog-body stack", tabindex=0),
        el("div", cls="announcer visually-hidden", role="status"),
        toast,
        aria_label=title,
        on_cancel=close,
        on_close=close,
        key=number,
    )


def _look(shared: Shared, frame: Frame) -> tuple[str, dict[str, object]]:
    theme = shared.text("theme")
    return _title(frame.name) + " · Wordpath", {
        "version": _LOOK_VERSION,
        "view": frame.name,
        "theme": None if theme == "system" else theme,
        "contrast": "high" if shared.flag("contrast") else None,
    }


def _title(name: str) -> str:
    return name[0].upper() + name[1:]


def _open_settings() -> None:
    from wordle.page.settings import view  # kept out of the start-up

    view.open_settings()
