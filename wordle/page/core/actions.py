"""Applies an action to the state that it belongs to."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.page.core import notices, turns
from wordle.page.core.tree import performed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.tree import Action, Model


def send(model: Model, action: Action, *given: object) -> None:
    """An action refuses by raising InputError. The state then stays, and a toast says why."""

    def apply() -> None:
        try:
            model.state = performed(action, model.state, *given)
        except InputError as error:
            notices.toast(error.message)

    turns.take(apply)
