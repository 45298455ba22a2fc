"""A form of one field, with a note under it for the reason of a refusal."""

from __future__ import annotations

from wordle.page import dom, engine, widgets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.jobs import Job, T
    from wordle.page.dom import Element


class FieldForm:
    """Drives the parts NAME, NAME-form and NAME-fault."""

    def __init__(self, root: Element, name: str, on_submit: Callable[[str], object]) -> None:
        self.field, self.note = dom.part(root, name), dom.part(root, name + "-fault")
        self._channel = "entry-" + name
        dom.on_submit(dom.part(root, name + "-form"), lambda: on_submit(self.field.value))

    def ask(self, question: Job[T], on_reply: Callable[[T], object]) -> None:
        """Ask a quick question about the text. A failure goes in the note."""
        self.blame("")
        engine.ask(self._channel, question, on_reply, self.refuse)

    def cancel(self) -> None:
        engine.cancel(self._channel)

    def reset(self) -> None:
        self.cancel()
        self.blame("")

    def refuse(self, failure: Failure, is_at_fault: bool = True) -> None:
        """Show a failure. The field is not marked where the fault lies with the list."""
        dom.fill(self.note, widgets.failure_text(failure))
        dom.set_attribute(self.field, "aria-invalid", "true" if is_at_fault else None)

    def blame(self, message: str) -> None:
        widgets.show_fault(self.field, self.note, message)
