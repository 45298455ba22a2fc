"""Hands a tree to Preact as one JSON string, and finds the action that belongs to an event.

In the JSON an element is [tag, attributes, children] and a list is ["", null, items]. A kept part
is [number, null, tree] when it is drawn, and [number] for as long as it stays the same.
"""

from __future__ import annotations

import json

from wordle.page.core import browser
from wordle.page.core.tree import Kept, Listener, Owned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordle.page.core.tree import Action, Model, Node


class _Part:
    """What is remembered of the whole page, or of a kept part, until it is drawn again."""

    def __init__(self, arguments: object, earlier: _Part | None) -> None:
        global _last_number
        self.number = _last_number = _last_number + 1
        self.arguments = arguments
        self.actions: list[tuple[Model, Action]] = []
        self.inner: dict[object, list[_Part]] = {}  # by model and view, in the order of drawing
        self.unclaimed = earlier.inner if earlier else {}
        _parts[self.number] = self


_last_number = 0
_parts: dict[int, _Part] = {}
_gone: list[int] = []
_page: _Part | None = None
listeners: dict[str, tuple[Model, Listener]] = {}  # by event. None may stand in a kept part


def draw(tree: Node, model: Model) -> None:
    global _page
    listeners.clear()
    _page, plain = _drawn(tree, None, model, _page)
    gone = _gone[:]
    _gone.clear()
    browser.draw(json.dumps([plain, gone]))


def action_at(number: int, index: int) -> tuple[Model, Action] | None:
    """None for an event of an element that has just been replaced."""
    return _parts[number].actions[index] if number in _parts else None


def _drawn(tree: Node, arguments: object, model: Model, earlier: _Part | None) -> tuple[_Part, Any]:
    part = _Part(arguments, earlier)
    plain = _plain(tree, model, part)
    if earlier:
        _forget(earlier)
    part.unclaimed = {}
    return part, plain


def _plain(node: Any, model: Model, part: _Part) -> Any:
    """The node as JSON data, with each action replaced by its place in the part."""
    kind = type(node)
    if kind is tuple:
        tag, attributes, children = node
        for name in attributes:
            if name.startswith("on_"):
                attributes = _with_actions_noted(attributes, model, part)
                break
        return tag, attributes, [_plain(child, model, part) for child in children]
    if kind is list:
        return "", None, [_plain(child, model, part) for child in node]
    if kind is Kept:
        return _kept(node, model, part)
    if kind is Owned:
        return _plain(node.tree, node.model, part)
    if kind is Listener:
        listeners[node.event] = model, node
        return None
    return node


def _with_actions_noted(attributes: dict[str, Any], model: Model, part: _Part) -> dict[str, Any]:
    noted = attributes.copy()
    for name in attributes:
        if name.startswith("on_") and attributes[name]:
            noted[name] = part.number, len(part.actions)
            part.actions.append((model, attributes[name]))
    return noted


def _kept(node: Kept, model: Model, outer: _Part) -> Any:
    name = model, node.view
    waiting = outer.unclaimed.get(name)
    part = waiting.pop(0) if waiting else None
    if part and part.arguments == node.arguments:
        plain: Any = (part.number,)
    else:
        part, tree = _drawn(node.view(*node.arguments), node.arguments, model, part)
        plain = part.number, None, tree
    outer.inner.setdefault(name, []).append(part)
    return plain


def _forget(part: _Part) -> None:
    """Drop a part, and those inside it that the new tree has not claimed."""
    del _parts[part.number]
    _gone.append(part.number)
    for parts in part.inner.values():
        for inner in parts:
            _forget(inner)
