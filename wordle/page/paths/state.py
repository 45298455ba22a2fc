"""What Paths shows, as its link holds it, and the actions that change it.

Words are kept as they were typed: the engine checks them, and names any fault.
"""

from __future__ import annotations

from wordle.errors import InputError
from wordle.list_names import OWN, PATHS_LIST
from wordle.page import links
from wordle.page.core import dialogs, effects, router
from wordle.page.core.addresses import link_to
from wordle.page.core.values import Value, replace
from wordle.page.parts.list_picker import own_list_in
from wordle.page.parts.words import Unfolded
from wordle.page.stores import own_list
from wordle.rules import quoted
from wordle.text import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.addresses import Params
    from wordle.reports.strategies.all_paths import Download, TablePage
    from wordle.rules import Position

WORD, TABLE, TREE = "word", "table", "tree"
LUCK_FREE, STRATEGY, YOURS = "luck-free", "strategy", "yours"
_PAGE_DIGITS = 4


class Place(Value):
    """All that the link holds."""

    pane: str = WORD
    list: str = PATHS_LIST
    own: str | None = None  # the fingerprint of the own list
    hard: bool = False
    opener: str = ""
    word: str = ""
    path: str = ""  # the player's own, with commas
    way: str = ""  # which path is shown, if not the first
    rows: Position = ()  # of the tree's node
    search: str = ""
    sort: str = ""
    descending: bool = False
    page: int = 1

    @property
    def guesses(self) -> tuple[str, ...]:
        return tuple(self.path.replace(",", " ").split())

    @property
    def goal(self) -> str:
        return self.guesses[-1] if self.guesses else self.word

    @property
    def start(self) -> str:
        """A path of the player's own is compared with others from its own first word."""
        return self.guesses[0] if self.guesses else self.opener

    def params(self) -> dict[str, object]:
        return {
            "show": None if self.pane == WORD else self.pane,
            "list": None if self.list == PATHS_LIST else self.list,
            "own": self.own,
            "hard": self.hard,
            "opener": self.opener,
            "word": self.word,
            "path": self.path,
            "way": self.way,
            "rows": links.rows_text(self.rows),
            "search": self.search,
            "sort": self.sort,
            "descending": self.descending,
            "page": None if self.page == 1 else self.page,
        }

    def link(self) -> str:
        return link_to("paths", self.params())


class Browsing(Value):
    place: Place = Place()
    linked_own: str = ""
    typed: str = ""  # in the search field
    is_completing: bool = False
    marked: str = ""  # the completion that the arrow keys have reached
    step: int | None = None  # the row whose words are shown
    unfolded: Unfolded = Unfolded()
    table: TablePage | None = None  # the last, which stays while the next is on its way
    visited: str = ""  # the answer whose link led away from the table
    is_downloading: bool = False


def follow(state: Browsing | None, params: Params) -> Browsing:
    pane, sort, page = params.get("show") or WORD, params.get("sort", ""), params.get("page") or "1"
    if pane not in (WORD, TABLE, TREE):
        raise InputError(f"Paths cannot show {quoted(pane)}.")
    if sort not in ("", LUCK_FREE, STRATEGY):
        raise InputError(f"The table has no column {quoted(sort)}.")
    if len(page) > _PAGE_DIGITS or page.strip("0123456789"):
        raise InputError(f"The table has no page {quoted(page)}.")
    name, linked_own = links.read_list(params, PATHS_LIST), own_list_in(params)
    place = Place(
        pane=pane,
        list=name,
        own=params.get("own", own_list.fingerprint(name)) if name == OWN else None,
        hard=links.read_flag(params, "hard"),
        opener=params.get("opener", ""),
        word=params.get("word", ""),
        path=params.get("path", ""),
        way=params["way"] if params.get("way") in (LUCK_FREE, STRATEGY) else "",
        rows=links.read_rows(dict(params, list=name)),
        search=params.get("search", ""),
        sort=sort,
        descending=links.read_flag(params, "descending"),
        page=max(int(page), 1),
    )
    before = state.place if state else place
    if before.pane != pane:
        effects.scroll_to("body", "start")
    visited = before.word if (before.pane, pane) == (WORD, TABLE) else ""
    return replace(_at(place), linked_own=linked_own, visited=visited)


def link(state: Browsing) -> dict[str, object]:
    return state.place.params()


def _at(place: Place) -> Browsing:
    return Browsing(place=place, typed=" ".join(place.guesses) or place.word)


# The search field


def type_word(state: Browsing, text: str) -> Browsing:
    return replace(state, typed=text, is_completing=True)


def stop_completing(state: Browsing) -> Browsing:
    return replace(state, is_completing=False, marked="")


def move_mark(state: Browsing, words: list[str], key: str) -> Browsing:
    if key == "Escape":
        return stop_completing(state)
    stops = [""] + words  # noqa: RUF005 (MicroPython). The first is the field itself
    here = stops.index(state.marked) if state.marked in stops else 0
    return replace(state, marked=stops[(here + (1 if key == "ArrowDown" else -1)) % len(stops)])


def look_up(state: Browsing, text: str, _: object = None) -> Browsing:
    """One word is looked up, and several are a path to check."""
    spelling = own_list.spelling_of(state.place.list)
    words = spelling.small(text).replace(",", " ").split()
    if not words:
        raise InputError(f"Type a word of {spelled(spelling.length)} letters.")
    if len(words) > 1:
        return _at(replace(state.place, word="", path=",".join(words), way=""))
    way = state.place.way if state.place.way == STRATEGY else ""
    return _at(replace(state.place, word=words[0], path="", way=way))


def show_way(state: Browsing, way: str) -> Browsing:
    router.amend()
    is_first = way == (YOURS if state.place.path else LUCK_FREE)
    return replace(state, place=replace(state.place, way="" if is_first else way), step=None)


def toggle_step(state: Browsing, index: int) -> Browsing:
    effects.scroll_to("[data-testid=explanation] h2")
    return replace(state, step=None if state.step == index else index, unfolded=Unfolded())


# The options


def choose_list(state: Browsing, name: str) -> Browsing:
    place = replace(state.place, list=name, own=own_list.fingerprint(name), rows=(), page=1)
    if own_list.spelling_of(name) != own_list.spelling_of(state.place.list):
        place = replace(place, word="", opener="", path="", search="")
    return _at(place)


def refresh(state: Browsing) -> Browsing:
    """The own list may have other words, or be gone. A link made with another list stays."""
    if state.place.list != OWN or state.linked_own or state.place.own == own_list.fingerprint(OWN):
        return state
    return choose_list(state, own_list.or_default(OWN))


def set_hard(state: Browsing, is_on: bool) -> Browsing:
    return _at(replace(state.place, hard=is_on, rows=(), page=1))


def set_opener(state: Browsing, text: str) -> Browsing:
    place, opener = state.place, own_list.spelling_of(state.place.list).small(text.strip())
    if opener == place.opener:
        return state
    return _at(replace(place, opener=opener, word=place.goal, path="", way="", rows=()))


def submit_opener(state: Browsing, fields: dict[str, str]) -> Browsing:
    dialogs.close_all()
    return set_opener(state, fields["opener"])


def show_node(state: Browsing, _: object) -> Browsing:
    if state.place.rows:
        effects.scroll_to(".paths-branches.last > li")
    return state


# The table. Searching, sorting and turning a page are no steps for Back.


def search(state: Browsing, text: str) -> Browsing:
    return _arranged(state, replace(state.place, search=text, page=1))


def sort_by(state: Browsing, column: str) -> Browsing:
    descending = column == state.place.sort and not state.place.descending
    return _arranged(state, replace(state.place, sort=column, descending=descending, page=1))


def turn_to(state: Browsing, page: int) -> Browsing:
    effects.scroll_to("[data-testid=paths-table]", "start")
    return _arranged(state, replace(state.place, page=page))


def take_table(state: Browsing, table: TablePage) -> Browsing:
    """A link may name a page past the end. Back from an answer returns to its row."""
    if state.visited in [row[0] for row in table["rows"]]:
        effects.focus(f"[data-answer='{state.visited}']")
    state = replace(state, table=table, visited="")
    return _arranged(state, replace(state.place, page=table["page"] + 1))


def start_download(state: Browsing) -> Browsing:
    return replace(state, is_downloading=True)


def download(state: Browsing, file: Download) -> Browsing:
    effects.download(file["name"], file["text"], "text/csv")
    return replace(state, is_downloading=False)


def _arranged(state: Browsing, place: Place) -> Browsing:
    router.amend()
    return replace(state, place=place)
