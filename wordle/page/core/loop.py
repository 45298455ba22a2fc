"""Ends each turn: catches up with what is stored, writes the link and the storage, and draws."""

from __future__ import annotations

from wordle.page.core import (
    actions,
    browser,
    dialogs,
    notices,
    query,
    render,
    router,
    stored,
    turns,
)
from wordle.page.core.tree import Owned
from wordle.page.core.values import Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from wordle.page.core.dialogs import Dialog
    from wordle.page.core.notices import Banner
    from wordle.page.core.tree import Listener, Node

    Drawn = tuple[int, str, Node]  # a dialog's number, title and content
    Shell = Callable[["Frame", Node], Node]
    LookOf = Callable[[Any, "Frame"], tuple[str, dict[str, object]]]  # the title, and the look


class Frame(Value):
    """What stands around the view."""

    name: str  # of the view
    links: dict[str, str]  # where each view was left
    banners: tuple[Banner, ...] = ()
    toast: str = ""
    dialogs: Sequence[Drawn] = ()


def start(read_shared: Callable[[], Any], shell: Shell, look_of: LookOf) -> None:
    """`read_shared` gives what every view may know, and `shell` puts the page around a view."""
    caught_up: object = None
    shown_look: object = None

    def end_turn() -> None:
        nonlocal caught_up, shown_look
        screen, model = router.screen(), router.model()
        router.write_link()
        shared = read_shared()
        if caught_up not in (None, (shared, stored.revision)):
            model.state = screen.refresh(model.state)
            router.amend()
            router.write_link()
        view = screen.view(model.state, shared, query.Ask(model))
        frame = Frame(
            name=router.name,
            links=dict(router.last_links),
            banners=notices.banners,
            toast=notices.current_toast.text if notices.current_toast else "",
            dialogs=[_drawn(dialog, shared) for dialog in dialogs.stack],
        )
        look = look_of(shared, frame)
        if look != shown_look:
            shown_look = look
            browser.set_look(*look)
        query.end_drawing()
        render.draw(shell(frame, view), model)
        screen.save(model.state)
        caught_up = shared, stored.revision

    router.on_link_change()
    turns.start(end_turn)


def on_element_event(part: int, index: int, *value: object) -> None:
    if found := render.action_at(part, index):
        actions.send(found[0], found[1], *value)


def listener(event: str) -> Listener | None:
    """What takes this event of the whole page, if anything does just now."""
    found = render.listeners.get(event)
    return found[1] if found and (found[1].in_dialog or not dialogs.stack) else None


def on_page_event(event: str, value: object) -> None:
    if listener(event):
        model, taker = render.listeners[event]
        actions.send(model, taker.action, value)


def on_outside_change() -> None:
    """Another tab has written, or the player is back after a while."""
    turns.take(stored.note_outside_change)


def _drawn(dialog: Dialog, shared: object) -> Drawn:
    model = dialog.model or router.model()
    title, content = dialog.view(model.state, shared, query.Ask(model))
    return dialog.number, title, Owned(model, content)
