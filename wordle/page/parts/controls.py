"""Icons, buttons, fields and the other controls, as every view draws them."""

from __future__ import annotations

from wordle.page.core.tree import el, given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from wordle.page.core.tree import Action, Element, Node

    Choice = tuple[Any, Node]  # a value and its label

# For a field that takes a word: a phone must not complete or correct it.
WORD_FIELD: dict[str, Any] = {
    "autocapitalize": "none",
    "autocomplete": "off",
    "autocorrect": "off",
    "spellcheck": "false",
}


def icon(name: str) -> Element:
    """One of Lucide's icons. static/icons.txt lists those that the site ships."""
    return el("svg", el("use", href="#icon-" + name), cls="icon", aria_hidden="true")


def button(label: Node, action: Action | None, kind: str = "", **attributes: object) -> Element:
    """`kind` is any of "primary", "quiet", "danger", "small" and "wide".

    Without an action it is disabled, but keeps the focus. A double tap counts once.
    """
    return _button(label, "button " + kind, action, attributes)


def icon_button(name: str, label: str, action: Action | None, **attributes: object) -> Element:
    return _button(
        icon(name), "icon-button", action, dict(attributes, aria_label=label, title=label)
    )


def submit_button(label: Node, kind: str = "") -> Element:
    return el("button", label, cls="button " + kind, data_once="")


def link_button(label: Node, link: str, kind: str = "", **attributes: object) -> Element:
    return el("a", label, href=link, cls="button " + kind, **attributes)


def file_button(label: Node, action: Action, kind: str = "", **attributes: object) -> Element:
    """The action gets the chosen `File`."""
    chooser = el("input", type="file", cls="visually-hidden", on_change=action, **attributes)
    return el("label", label, chooser, cls="button " + kind)


def menu(*rows: Node, is_card: bool = True) -> Element:
    """A list of `menu_row`s, each of which leads one tap deeper."""
    return el("div", list(rows), cls="menu card" if is_card else "menu")


def menu_row(picture: str, title: Node, note: Node, to: Action | str, **attributes: object) -> Node:
    """`to` is an action or a link."""
    text = el("span", el("b", title), el("small", note) if note else None)
    content = [icon(picture), text, icon("chevron-right")]
    if isinstance(to, str):
        return el("a", content, href=to, cls="menu-row", **attributes)
    return _button(content, "menu-row", to, attributes)


def segmented(label: str, choices: Sequence[Choice], chosen: object, action: Action) -> Element:
    """Two or three ways to use a screen. The action gets the value that was tapped."""
    buttons = [
        el(
            "button",
            text,
            type="button",
            aria_pressed="true" if value == chosen else "false",
            on_click=given(action, value),
        )
        for value, text in choices
    ]
    return el("div", buttons, cls="segmented", role="group", aria_label=label)


def radio(group: str, value: str, title: Node, note: Node, chosen: str, action: Action) -> Element:
    """One row of a `choices`. The action gets its value."""
    control = el(
        "input", type="radio", name=group, value=value, checked=value == chosen, on_change=action
    )
    text = el("span", el("b", title), el("small", note) if note else None)
    return el("label", control, text, cls="choice")


def choices(legend: str, *rows: Node, is_inline: bool = False) -> Element:
    """A group of `radio`s, one under another or, with short titles, side by side."""
    kind = "choices inline" if is_inline else "choices"
    return el("fieldset", el("legend", legend), el("div", list(rows), cls=kind))


def switch(title: str, note: Node, is_on: bool, action: Action) -> Element:
    """The action gets whether it is now on."""
    control = el(
        "input", type="checkbox", role="switch", aria_label=title, checked=is_on, on_change=action
    )
    text = el("span", el("b", title), el("small", note) if note else None)
    return el("label", text, control, cls="setting")


def select(title: str, options: Sequence[Choice], chosen: object, action: Action) -> Element:
    """The action gets the chosen value as text."""
    drawn = [el("option", label, value=str(value)) for value, label in options]
    control = el("select", drawn, value=str(chosen), aria_label=title, on_change=action)
    return el("label", el("span", el("b", title)), control, cls="setting")


def field(label: str, control: Node) -> Element:
    return el("label", el("span", label), control, cls="field")


def _button(content: Node, cls: str, action: Action | None, more: dict[str, object]) -> Element:
    usual = {"type": "button", "cls": cls, "on_click": action, "data_once": ""}
    usual["aria_disabled"] = None if action else "true"
    return el("button", content, **dict(usual, **more))
