"""What the Paths view shows, as its link holds it. No DOM in here."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.page import links
from wordle.rules import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Json
    from wordle.page.links import Params

DEFAULT_LIST = "original"
PANES = ("word", "table", "tree")
SORTS = ("", "luck-free", "strategy")


class State:
    """Words are kept as they were typed: the engine checks them, and names any fault."""

    def __init__(self, params: Params) -> None:
        self.pane = params.get("show") or "word"
        if self.pane not in PANES:
            raise InputError(f"Paths cannot show {quoted(self.pane)}.")
        self.sort = params.get("sort", "")
        if self.sort not in SORTS:
            raise InputError(f"The table has no column {quoted(self.sort)}.")
        self.descending = links.read_flag(params, "descending")
        self.list = links.read_list(params, DEFAULT_LIST)
        self.hard = links.read_flag(params, "hard")
        self.rows = links.read_rows(params)
        self.word = params.get("word", "")
        self.opener = params.get("opener", "")
        self.path = params.get("path", "")
        self.search = params.get("search", "")

    def params(self, **changes: object) -> Json:
        """The link's parameters after some changes, with the defaults left out."""
        params: Json = {
            "show": self.pane,
            "word": self.word,
            "opener": self.opener,
            "list": self.list,
            "hard": self.hard,
            "path": self.path,
            "rows": links.rows_text(self.rows),
            "search": self.search,
            "sort": self.sort,
            "descending": self.descending,
        }
        params.update(changes)
        for key, default in (("show", "word"), ("list", DEFAULT_LIST)):
            if params[key] == default:
                params[key] = None
        return params

    def link(self, **changes: object) -> str:
        return links.link_to("paths", self.params(**changes))

    def request(self, **more: object) -> Json:
        args: Json = {"list": self.list, "opener": self.opener, "hard": self.hard}
        args.update(more)
        return args
