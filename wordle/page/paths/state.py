"""What the Paths view shows, as its link holds it."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.list_names import PATHS_LIST
from wordle.page import links, own_list, questions, spelling
from wordle.rules import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.links import Params

PANES = ("word", "table", "tree")
_SORTS = ("", "luck-free", "strategy")
_DEFAULTS = {"show": "word", "list": PATHS_LIST, "page": 1}
_PAGE_DIGITS = 4


class State:
    """Words are kept as they were typed: the engine checks them, and names any fault."""

    def __init__(self, params: Params) -> None:
        self.pane = params.get("show") or "word"
        if self.pane not in PANES:
            raise InputError(f"Paths cannot show {quoted(self.pane)}.")
        self.sort = params.get("sort", "")
        if self.sort not in _SORTS:
            raise InputError(f"The table has no column {quoted(self.sort)}.")
        self.descending = links.read_flag(params, "descending")
        self.list = links.read_list(params, PATHS_LIST)
        self._params = dict(params, list=self.list)
        self.spelling = spelling.of(self.list)
        self.hard = links.read_flag(params, "hard")
        self.setting = questions.setting(self.list, self.hard)
        self.rows = links.read_rows(self._params)
        page = params.get("page") or "1"
        if len(page) > _PAGE_DIGITS or page.strip("0123456789"):
            raise InputError(f"The table has no page {quoted(page)}.")
        self.page = int(page)
        self.word = params.get("word", "")
        self.opener = params.get("opener", "")
        self.path = params.get("path", "")
        self.search = params.get("search", "")

    def link(self, **changes: object) -> str:
        """The link after some changes, with the defaults left out."""
        params = dict(self._params, **changes)
        params["own"] = own_list.fingerprint(str(params.get("list")))
        return links.link_to("paths", {k: v for k, v in params.items() if v != _DEFAULTS.get(k)})
