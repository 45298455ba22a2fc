"""Small helpers over the DOM. Strings always become text, never markup."""

from __future__ import annotations

import js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Element = Any
    Event = Any

document: Element = js.document
html: Element = document.documentElement


def el(tag: str, *children: object, **attributes: object) -> Element:
    """An element: el("a", "Paths", cls="button", href=link, aria_label=name, on_click=handler).

    A child is text, a number, an element, None or a list of these.
    """
    element = document.createElement(tag)
    for name, value in attributes.items():
        if name.startswith("on_"):
            element.addEventListener(name[3:], value)
        else:
            set_attribute(element, "class" if name == "cls" else name.replace("_", "-"), value)
    _append(element, children)
    return element


def fill(element: Element, *children: object) -> None:
    """Replace the element's children."""
    element.replaceChildren()
    _append(element, children)


def set_attribute(element: Element, name: str, value: object) -> None:
    """None and False remove the attribute. For ARIA, pass "true" or "false"."""
    if value is None or value is False:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, "" if value is True else str(value))


def set_share(element: Element, name: str, share: float) -> None:
    """Hand a number to the style sheet as --name. The page's policy forbids style attributes."""
    element.style.setProperty("--" + name, str(share))


def part(root: Element, name: str) -> Element:
    """The element marked data-part="name"."""
    return root.querySelector('[data-part="' + name + '"]')


def parts(root: Element) -> dict[str, Element]:
    """Every element marked data-part, by that name."""
    return {found.getAttribute("data-part"): found for found in find_all(root, "[data-part]")}


def find_all(root: Element, selector: str) -> list[Element]:
    found = root.querySelectorAll(selector)
    return [found.item(index) for index in range(found.length)]


def template(name: str) -> Element:
    """A copy of a fragment's root element: "play-help" is wordle/page/play/help.html."""
    return document.getElementById(name).content.firstElementChild.cloneNode(True)


def on_click(element: Element, action: Callable[[], object]) -> None:
    element.addEventListener("click", lambda _: action())


def on_submit(form: Element, action: Callable[[], object]) -> None:
    def submit(event: Event) -> None:
        event.preventDefault()
        action()

    form.addEventListener("submit", submit)


def button(label: object, action: Callable[[], object], cls: str = "button") -> Element:
    return el("button", label, type="button", cls=cls, on_click=lambda _: action())


def icon(name: str) -> Element:
    """One of the symbols of index.html."""
    picture = document.createElementNS("http://www.w3.org/2000/svg", "svg")
    picture.setAttribute("class", "icon")
    picture.setAttribute("aria-hidden", "true")
    use = document.createElementNS("http://www.w3.org/2000/svg", "use")
    use.setAttribute("href", "#icon-" + name)
    picture.append(use)
    return picture


def icon_button(name: str, label: str, action: Callable[[], object]) -> Element:
    control = button(icon(name), action, "icon-button")
    control.setAttribute("aria-label", label)
    return control


def later(milliseconds: int, action: Callable[[], object]) -> Callable[[], object]:
    """Run the action after a while. Returns a function that calls it off."""
    timer = js.setTimeout(action, milliseconds)
    return lambda: js.clearTimeout(timer)


def after_paint(action: Callable[[], object]) -> None:
    """Run the action once the next frame is on the screen."""
    js.window.requestAnimationFrame(lambda _: later(0, action))


def attempt(path: str, *values: object) -> tuple[Any, str | None]:
    """Call a browser function that may throw: attempt("localStorage.getItem", key).

    Returns its result and None, or None and the name of the error.
    """
    outcome = js.glue.attempt(path, *values)
    return outcome.value, outcome.error


def settle(
    promise: Any, on_value: Callable[[Any], object], on_error: Callable[[str], object]
) -> None:
    """Hand on a JavaScript promise's value, or the name of its error."""
    js.glue.settle(promise, on_value, on_error)


def _append(element: Element, children: Any) -> None:
    for child in children:
        if isinstance(child, (list, tuple)):
            _append(element, child)
        elif child is not None:
            element.append(child)
