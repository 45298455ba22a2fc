"""The one choice behind which all variants of Unlimited sit."""

from __future__ import annotations

from wordle.page import dom, links, own_list
from wordle.page.dialog import open_dialog
from wordle.page.play import route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.links import Params


def open_choice(shown: Params) -> None:
    content = dom.template("play-choice")
    for link in dom.find_all(content, "[data-kind]"):
        params = route.params_of(link.getAttribute("data-kind"))
        link.className, link.href = "button", links.link_to("play", params)
        dom.set_attribute(link, "aria-current", params == shown and "true")
        dom.on_click(link, lambda: dialog.close())
    dom.part(content, "no-own" if own_list.stored() else "own").remove()
    dialog = open_dialog("Choose a game", content)
