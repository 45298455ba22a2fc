"""The Settings dialog. Each change takes effect at once."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game.state import KINDS
from wordle.page import dom, keeping, offline, own_history, settings, storage
from wordle.page.dialog import open_dialog
from wordle.page.play import games, word_lists
from wordle.page.preferences import backup
from wordle.page.text import opener_choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.words import Words
    from wordle.page.dom import Element, Event


def open_settings() -> None:
    form = dom.template("preferences-form")
    _show_values(form)
    form.addEventListener("change", _store_choice)
    dom.on_submit(dom.part(form, "opener-form"), lambda: _store_opener(form))
    dom.part(form, "opener").addEventListener("change", lambda _: _store_opener(form))
    note = dom.part(form, "backup-note")
    dom.fill(dom.part(form, "backup"), backup.buttons(note, lambda: _show_values(form)))
    game = games.on_board
    if game and game.guesses and not game.is_over:
        text = f"The game in play stays in {game.mode} mode. A change applies from the next game."
        dom.part(form, "mode-note").textContent = text

    def show_offline() -> None:
        dom.part(form, "offline").textContent = offline.status_text()

    show_offline()
    keeping.ask(_has_something_to_lose(), lambda text: dom.fill(dom.part(form, "keeping"), text))
    own_history.settings_section(dom.part(form, "history"))
    open_dialog("Settings", form, on_close=offline.watch(show_offline))


def _has_something_to_lose() -> bool:
    return storage.holds_own_work() or any(games.store.latest(kind) for kind in KINDS)


def _show_values(form: Element) -> None:
    for control in dom.find_all(form, "[name]"):
        if control.type == "checkbox":
            control.checked = settings.flag(control.name)
        elif control.type == "radio":
            control.checked = control.value == settings.text(control.name)
        else:
            control.value = settings.text(control.name)
    dom.part(form, "opener").value = settings.text("opener")


def _store_choice(event: Event) -> None:
    control = event.target
    if control.name:
        is_switch = control.type == "checkbox"
        settings.put(control.name, bool(control.checked) if is_switch else control.value)


def _store_opener(form: Element) -> None:
    field, note = dom.part(form, "opener"), dom.part(form, "opener-note")
    typed = field.value.strip()

    def tell(text: str, is_fault: bool) -> None:
        note.textContent, note.className = text, "error-text" if is_fault else "fine"
        dom.set_attribute(field, "aria-invalid", is_fault and "true")

    def store(words: Words) -> None:
        try:
            word = typed and words.checked_guess(typed)
        except InputError as error:
            tell(error.message, True)
            return
        settings.put("opener", word)
        tell(opener_choice(word), False)

    word_lists.when_loaded(store)
