"""The player's additions to the history, as an export carries them."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game.days import is_day
from wordle.game.saves import is_word
from wordle.page.stores import history
from wordle.page.stores.history import DAY, IMPORT
from wordle.text import counted

FORMAT, VERSION = "wordpath-history-additions", 1


class Additions:
    """`days` has the recorded answers, and `imports` the text of each imported history file."""

    def __init__(self, days: dict[str, str], imports: list[str]) -> None:
        self.days, self.imports = days, imports

    def exported(self) -> dict[str, object] | None:
        if not (self.days or self.imports):
            return None
        return {"format": FORMAT, "version": VERSION, "days": self.days, "imports": self.imports}

    def lacking(self, incoming: Additions) -> Additions:
        """What is new in the incoming ones. A day that is recorded here keeps its answer."""
        days = {day: word for day, word in incoming.days.items() if day not in self.days}
        return Additions(days, [text for text in incoming.imports if text not in self.imports])

    def summary(self, incoming: Additions) -> str:
        """What taking them in does, or "". It names no answer: some are still to be played."""
        new = self.lacking(incoming)
        counts = ((len(new.days), "recorded answer"), (len(new.imports), "imported list"))
        came = " and ".join(counted(count, noun) for count, noun in counts if count)
        clashes = sum(1 for day, word in incoming.days.items() if self.days.get(day, word) != word)
        sentences = [f"The history gained {came}."] if came else []
        if clashes:
            sentences.append(f"The file has another answer for {counted(clashes, 'day')}.")
            sentences.append("What you recorded here stays.")
        return " ".join(sentences)


def exported() -> dict[str, object] | None:
    return _own().exported()


def take_in(data: object) -> str:
    """Add what the history lacks. Returns a sentence, or "" if there was nothing to say."""
    own, incoming = _own(), decoded(data)
    new = own.lacking(incoming)
    for text in new.imports:
        history.add_import(text)
    history.record(new.days)
    return own.summary(incoming)


def _own() -> Additions:
    entries = history.entries()
    days = {name[len(DAY) :]: word for name, word in entries.items() if name.startswith(DAY)}
    sound = {day: word for day, word in days.items() if is_day(day) and is_word(word)}
    return Additions(sound, [entries[name] for name in sorted(entries) if name.startswith(IMPORT)])


def decoded(data: object) -> Additions:
    """The engine checks the words and the imported files, as it does for every stored entry."""
    damaged = InputError("it is damaged")
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise damaged
    version, days, imports = data.get("version"), data.get("days"), data.get("imports")
    if type(version) is not int or version < 1:
        raise damaged
    if version > VERSION:
        raise InputError("it comes from a newer version of Wordpath")
    if not (isinstance(days, dict) and all(map(is_day, days)) and all(map(is_word, days.values()))):
        raise damaged
    if not (isinstance(imports, list) and all(isinstance(text, str) for text in imports)):
        raise damaged
    return Additions(days, imports)
