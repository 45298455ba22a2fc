"""What the player does with the group's table, and what arrives for it."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game.group import MAX_CHAT_BYTES, TOO_LARGE
from wordle.page.core import dialogs, effects, router
from wordle.page.core.values import replace
from wordle.page.review.state import GROUP, Grouping, refresh
from wordle.page.stores import group as store
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordle.errors import Failure
    from wordle.game.group import Group
    from wordle.page.core.browser import File
    from wordle.page.review.state import Reviewing


def take_chat(state: Reviewing, chat: str | File) -> Reviewing:
    if (len(chat) if isinstance(chat, str) else chat.size) > MAX_CHAT_BYTES:
        return refuse(state, {"message": TOO_LARGE, "kind": "input"})
    return _changed(state, chat=chat, failure=None)


def take_field(state: Reviewing, fields: dict[str, str]) -> Reviewing:
    if not fields["chat"].strip():
        raise InputError("Paste the chat first, or choose its file.")
    return take_chat(state, fields["chat"])


def take_results(state: Reviewing, results: Group) -> Reviewing:
    state = replace(state, page=GROUP)
    try:
        count = store.add(results)
    except InputError as error:
        return refresh(refuse(state, {"message": error.message, "kind": error.kind}))
    effects.toast(f"Added {counted(count, 'result')}." if count else "The chat has no new results.")
    return refresh(_changed(state, chat=None, failure=None, is_adding=False))


def refuse(state: Reviewing, failure: Failure) -> Reviewing:
    return _changed(state, chat=None, failure=failure)


def stop_reading(state: Reviewing) -> Reviewing:
    return _changed(state, chat=None)


def toggle_adding(state: Reviewing) -> Reviewing:
    return _changed(state, is_adding=not state.grouping.is_adding, failure=None)


def choose_span(state: Reviewing, last: int | None) -> Reviewing:
    router.amend()
    return _changed(state, last=last)


def choose_player(state: Reviewing, name: str) -> Reviewing:
    effects.scroll_to("[data-testid=player] h2")
    return _changed(state, chosen=name)


def join(state: Reviewing, name: str, player: str) -> Reviewing:
    store.join(player, name)
    return refresh(_changed(state, chosen=player)) if player else state


def separate(state: Reviewing, player: str) -> Reviewing:
    store.separate(player)
    return refresh(state)


def erase(state: Reviewing) -> Reviewing:
    dialogs.close_all()
    store.erase()
    return refresh(replace(state, grouping=Grouping()))


def _changed(state: Reviewing, **changes: Any) -> Reviewing:
    return replace(state, grouping=replace(state.grouping, **changes))
