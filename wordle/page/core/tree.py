"""What a view returns: a tree of elements, with the actions that their events lead to."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias, TypeVar, TypeVarTuple, overload

    State = TypeVar("State")
    Values = TypeVarTuple("Values")

    # A function from a state to the next, alone or with its further arguments.
    Action = Callable[..., Any] | tuple[Callable[..., Any], tuple[Any, ...]]
    Element = tuple[str, dict[str, Any], tuple[Any, ...]]
    Node: TypeAlias = "Element | Kept | Listener | Owned | list[Any] | str | int | None"

    @overload
    def act(action: Callable[[State, *Values], State], *values: *Values) -> Action: ...
    @overload
    def act(action: Callable[[State, *Values, Any], State], *values: *Values) -> Action: ...
    def act(action: Any, *values: Any) -> Action: ...  # type: ignore[misc]

    @overload
    def does(effect: Callable[[*Values], object], *values: *Values) -> Action: ...
    @overload
    def does(effect: Callable[[*Values, Any], object], *values: *Values) -> Action: ...
    def does(effect: Any, *values: Any) -> Action: ...  # type: ignore[misc]

else:

    def act(action, *values):
        """The action with further arguments. An event's own value, if it has one, comes last."""
        return action, values

    def does(effect, *values):
        """An action that calls an effect, and leaves the state as it is."""
        return _unchanged_by, (effect, values)


def el(tag: str, *children: Node, **attributes: object) -> Element:
    """An element, such as el("button", "Undo", cls="button", aria_label=name, on_click=undo).

    A string is always drawn as text. A list stands for its items, and None or False for nothing.
    """
    return tag, attributes, children


def given(action: Action, *values: object) -> Action:
    """The action with more arguments, for a part that was handed it and knows their values."""
    return (action[0], action[1] + values) if isinstance(action, tuple) else (action, values)


def performed(action: Action, state: State, *more: object) -> State:
    """The state after the action."""
    function, values = action if isinstance(action, tuple) else (action, ())
    after: State = function(state, *(values + more))
    return after


def _unchanged_by(state: State, effect: Any, values: tuple[object, ...], *more: object) -> State:
    effect(*(values + more))
    return state


class Kept:
    def __init__(self, view: Callable[..., Node], arguments: tuple[object, ...]) -> None:
        self.view, self.arguments = view, arguments


def kept(view: Callable[[*Values], Node], *arguments: *Values) -> Kept:
    """A part of a view that is skipped while its arguments stay equal. It may not call `ask`."""
    return Kept(view, arguments)


class Listener:
    """Draws nothing, and takes an event of the whole page. A dialog silences those beneath it."""

    def __init__(
        self,
        event: str,
        action: Action,
        alphabet: str = "",
        others: str = "",
        in_dialog: bool = False,
    ) -> None:
        self.event, self.action, self.alphabet, self.others = event, action, alphabet, others
        self.in_dialog = in_dialog


def on_key(action: Action, alphabet: str, others: str = "", in_dialog: bool = False) -> Listener:
    """The action gets a letter of the alphabet, a sign of `others`, or a key's name.

    The names are "enter", "backspace" and "escape".
    """
    return Listener("key", action, alphabet, others, in_dialog)


def on_paste(action: Action) -> Listener:
    """The action gets text that was pasted outside a field, or shared from another app."""
    return Listener("text", action)


def on_file(action: Action) -> Listener:
    """The action gets a `File` that was pasted, dropped, or shared from another app."""
    return Listener("file", action)


class Model:
    """Holds the current state of a screen or a dialog."""

    def __init__(self, state: Any = None) -> None:
        self.state = state


class Owned:
    """A tree whose actions change the state of this model."""

    def __init__(self, model: Model, tree: Node) -> None:
        self.model, self.tree = model, tree
