"""The choice of word list and hard mode, the same in every view's options."""

from __future__ import annotations

from wordle.list_names import ENGLISH_LISTS, FIVE_LETTER_LISTS, LABELS, OWN, length_of
from wordle.page.core.tree import does, el
from wordle.page.parts.controls import button, choices, icon, radio, switch
from wordle.page.parts.layout import notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.addresses import Params
    from wordle.page.core.tree import Action, Node
    from wordle.page.stores.own_list import OwnList

_NOTES = {
    "today": "The Times' daily game. Past answers count less.",
    "likely": "What the Times' WordleBot thinks plausible.",
    "original": "The first Wordle's, which most clones still use.",
    "dictionary": "Every five-letter word of a large dictionary.",
    OWN: "The words that you chose.",
}
_NO_LIST = "This link was made with someone's own word list, and this browser has none."
_OTHER_LIST = "The lists differ: this link was made with another word list than your own."
_ANY_LIST = "any"  # a link may name the own list without saying which words it had


def list_picker(chosen: str, own: OwnList, choose: Action) -> Node:
    """`choose` is an action of the screen, and gets a list's name.

    It is also sent once the own list has other words, or is gone.
    """

    def row(name: str) -> Node:
        return radio("list", name, LABELS[name], _NOTES[name], chosen, choose)

    def length(name: str) -> Node:
        title = [length_of(name), el("span", " letters", cls="visually-hidden")]
        return radio("list", name, title, None, chosen, choose)

    edit = does(edit_own_list, choose)
    if own.text:
        own_row = el(
            "div", row(OWN), button("Edit", edit, "small", aria_label="Edit list"), cls="cluster"
        )
    else:  # a button, since the arrow keys must be able to pass through the list
        own_row = button([icon("plus"), "Your own list"], edit, "quiet small")
    return [
        choices("Word list", [row(name) for name in FIVE_LETTER_LISTS], own_row),
        choices("Other word lengths", [length(name) for name in ENGLISH_LISTS], is_inline=True),
    ]


def hard_switch(is_on: bool, action: Action) -> Node:
    return switch("Hard mode", "Greens stay, and shown letters must be used.", is_on, action)


def own_list_in(params: Params) -> str:
    """Which own list a link was made with, for `other_list_notice`, or "" if it names none."""
    return params.get("own", _ANY_LIST) if params.get("list") == OWN else ""


def other_list_notice(linked: str, own: OwnList, choose: Action) -> Node:
    """Says so if the link was made with an own list that is not this browser's."""
    if not linked or (own.fingerprint and linked in (_ANY_LIST, own.fingerprint)):
        return None
    load = button("Load a list", does(edit_own_list, choose), "small")
    text = _OTHER_LIST if own.fingerprint else _NO_LIST
    return notice(el("p", text), load, tone="error", role="alert")


def edit_own_list(choose: Action) -> None:
    from wordle.page.parts.own_list import view  # kept out of the start-up

    view.open_editor(choose)
