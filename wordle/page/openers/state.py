"""What Openers shows, and the actions that change it.

An opening is named as in the link: "crane", or "arose-until" for a fixed pair.
"""

from __future__ import annotations

from wordle.errors import InputError
from wordle.list_names import DEFAULT_LIST, OWN
from wordle.page import links
from wordle.page.core import effects
from wordle.page.core.addresses import link_to
from wordle.page.core.values import Value, replace
from wordle.page.parts.list_picker import own_list_in
from wordle.page.parts.words import Unfolded
from wordle.page.phrases import opener_choice
from wordle.page.solve import saved
from wordle.page.stores import own_list, settings
from wordle.rules import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.core.addresses import Params
    from wordle.page.spelling import Spelling
    from wordle.rules import Position

MAX_OPENINGS = 6
_LONGEST_TEXT = 300  # enough for the engine to refuse, and short enough for a link


class Topic(Value):
    """All that the link holds."""

    list: str = DEFAULT_LIST
    own: str | None = None  # the fingerprint of the own list
    hard: bool = False
    openings: tuple[str, ...] = ()  # the first is the one that the screen is about
    is_letters: bool = False
    rows: Position = ()
    cover: str = ""
    split: str = ""

    def params(self) -> dict[str, object]:
        return {
            "list": self.list,
            "own": self.own,
            "hard": self.hard,
            "openers": ",".join(self.openings),
            "tab": "letters" if self.is_letters else None,
            "rows": links.rows_text(self.rows),
            "cover": self.cover,
            "split": self.split,
        }

    def link(self) -> str:
        return link_to("openers", self.params())


class Studying(Value):
    topic: Topic = Topic()
    linked_own: str = ""
    in_solve: Topic | None = None  # the position that Solve shows
    typed: str = ""  # in the field of openers or of rows
    is_sent: bool = False  # so the engine reads it, and any refusal is shown
    shows_more_figures: bool = False
    seeks_partner: bool = False
    seeks_ranking: bool = False
    opened_group: str = ""
    unfolded: Unfolded = Unfolded()


def name_of(opening: str, spelling: Spelling) -> str:
    return spelling.capitals(opening).replace("-", " + ")


def follow(state: Studying | None, params: Params) -> Studying:
    tab = params.get("tab") or "compare"
    if tab not in ("compare", "letters"):
        raise InputError(f"Openers has no topic called {quoted(tab)}.")
    name = links.read_list(params, _usual_list(params))
    topic = Topic(
        list=name,
        own=params.get("own", own_list.fingerprint(name)) if name == OWN else None,
        hard=links.read_flag(params, "hard"),
        openings=_read_openings(params.get("openers", ""), name),
        is_letters=tab == "letters",
        rows=links.read_rows(dict(params, list=name)),
        cover=params.get("cover", ""),
        split=params.get("split", ""),
    )
    if state and state.topic.is_letters != topic.is_letters:
        effects.scroll_to("body", "start")
    return replace(_about(topic), linked_own=own_list_in(params))


def link(state: Studying) -> dict[str, object]:
    return state.topic.params()


def refresh(state: Studying) -> Studying:
    """The own list may have other words, or be gone. A link made with another list stays."""
    if state.topic.list != OWN or state.linked_own or state.topic.own == own_list.fingerprint(OWN):
        return state
    return choose_list(state, own_list.or_default(OWN))


def _about(topic: Topic) -> Studying:
    sheet = saved.newest_today() if topic.is_letters else None
    in_solve = None
    if sheet and sheet.rows not in ((), topic.rows):
        name, hard = sheet.now["list"], sheet.now["hard"]
        in_solve = Topic(
            list=name, own=own_list.fingerprint(name), hard=hard, rows=sheet.rows, is_letters=True
        )
    typed = links.rows_text(topic.rows).replace(":", " ").replace(",", ", ")
    return Studying(topic=topic, in_solve=in_solve, typed=typed if topic.is_letters else "")


def _usual_list(params: Params) -> str:
    """A link that has words but no list is for the classic game."""
    name = own_list.or_default(settings.text("list"))
    has_words = any(params.get(key) for key in ("openers", "rows", "cover", "split"))
    return DEFAULT_LIST if has_words and not own_list.spelling_of(name).is_classic else name


def _read_openings(text: str, list_name: str) -> tuple[str, ...]:
    def opening(piece: str) -> str:
        words = [links.read_word(word, list_name) for word in piece.split("-")]
        return "-".join(map(own_list.spelling_of(list_name).typed, words))

    openings = _distinct([opening(piece) for piece in text.split(",") if piece])
    if len(openings) > MAX_OPENINGS:
        raise InputError(f"It compares more than {MAX_OPENINGS} openers.")
    return openings


def _distinct(openings: list[str]) -> tuple[str, ...]:
    return tuple(one for index, one in enumerate(openings) if one not in openings[:index])


def choose_list(state: Studying, name: str) -> Studying:
    topic = replace(state.topic, list=name, own=own_list.fingerprint(name))
    if own_list.spelling_of(name) != own_list.spelling_of(state.topic.list):
        topic = replace(topic, openings=(), rows=(), cover="", split="")  # Back has them
    return _about(topic)


def set_hard(state: Studying, is_on: bool) -> Studying:
    return _about(replace(state.topic, hard=is_on))


def type_text(state: Studying, text: str) -> Studying:
    return replace(state, typed=text, is_sent=False)


def send(state: Studying, _: object) -> Studying:
    return replace(state, is_sent=True)


def take_openings(state: Studying, read: Sequence[Sequence[str]]) -> Studying:
    if len(read) > MAX_OPENINGS:
        effects.toast(f"That is {len(read)} openers, but there is room for six.")
        return replace(state, is_sent=False)
    return _with_first(state, ["-".join(words) for words in read])


def study(state: Studying, opening: str) -> Studying:
    """Make this the opening that the screen is about."""
    effects.scroll_to("body", "start")
    return _with_first(state, [opening])


def mend(state: Studying, word: str) -> Studying:
    """Put a valid word in the place of the misspelt first opening."""
    return study(remove(state, state.topic.openings[0]), word)


def remove(state: Studying, opening: str) -> Studying:
    openings = tuple(each for each in state.topic.openings if each != opening)
    return replace(state, topic=replace(state.topic, openings=openings), seeks_partner=False)


def _with_first(state: Studying, openings: list[str]) -> Studying:
    shown = _distinct(openings + list(state.topic.openings))
    if dropped := shown[MAX_OPENINGS:]:
        spelling = own_list.spelling_of(state.topic.list)
        names = ", ".join(name_of(opening, spelling) for opening in dropped)
        verb = "was" if len(dropped) == 1 else "were"
        effects.toast(f"There is room for six openers, so {names} {verb} removed.")
    topic = replace(state.topic, openings=shown[:MAX_OPENINGS])
    return replace(
        state, topic=topic, typed="", is_sent=False, seeks_partner=False, opened_group=""
    )


def make_own(state: Studying, word: str) -> Studying:
    settings.put("opener", word)
    effects.toast(opener_choice(word))
    return state


def show_more_figures(state: Studying, is_open: bool) -> Studying:
    return replace(state, shows_more_figures=is_open)


def seek_partner(state: Studying, is_on: bool) -> Studying:
    return replace(state, seeks_partner=is_on)


def seek_ranking(state: Studying, is_on: bool) -> Studying:
    return replace(state, seeks_ranking=is_on)


def toggle_group(state: Studying, name: str) -> Studying:
    return replace(state, opened_group="" if state.opened_group == name else name)


def take_rows(state: Studying, rows: Position) -> Studying:
    return _about(replace(state.topic, rows=tuple((word, pattern) for word, pattern in rows)))


def set_cover(state: Studying, fields: dict[str, str]) -> Studying:
    return replace(state, topic=replace(state.topic, cover=_for_link(state, fields["cover"])))


def set_split(state: Studying, fields: dict[str, str]) -> Studying:
    return replace(state, topic=replace(state.topic, split=_for_link(state, fields["split"])))


def _for_link(state: Studying, text: str) -> str:
    return ",".join(own_list.spelling_of(state.topic.list).small(text[:_LONGEST_TEXT]).split())
