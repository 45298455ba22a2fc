"""What every view may know besides its own state: the day, the settings and the player's data."""

from __future__ import annotations

from wordle.game.saves import DEFAULT_SETTINGS
from wordle.list_names import OWN, length_of
from wordle.page import questions
from wordle.page.core import browser, engine, offline_copy
from wordle.page.core.values import Value
from wordle.page.spelling import Spelling
from wordle.page.stores import history, own_list, settings
from wordle.page.stores.own_list import OwnList
from wordle.rules import MAX_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.saves import Settings
    from wordle.reports.settings import Setting


class Shared(Value):
    today: str
    settings: Settings = DEFAULT_SETTINGS
    own_list: OwnList = OwnList()
    history: dict[str, str] = {}  # noqa: RUF012 (never changed). The entries of stores/history.py
    has_served_history: bool = False  # `wordle serve` lays its user's history over the site's
    engine: str = engine.LOADING
    offline: str = offline_copy.SAVING
    has_share_sheet: bool = False

    def flag(self, name: str) -> bool:
        return bool(self.settings[name])

    def text(self, name: str) -> str:
        return str(self.settings[name])

    def spelling(self, list_name: str) -> Spelling:
        return self.own_list.spelling if list_name == OWN else Spelling(length_of(list_name))

    def setting(
        self, list_name: str, hard: bool = False, common: bool = False, max_rows: int = MAX_ROWS
    ) -> Setting:
        """The first argument of a question about a game that is played today."""
        return questions.setting(list_name, self.today, hard, common, max_rows)


def read_shared() -> Shared:
    """Read it all afresh, and tell the engine what it needs of it."""
    shared = Shared(
        today=browser.today(),
        settings=settings.current(),
        own_list=own_list.current(),
        history=history.entries(),
        has_served_history=bool(browser.served_history()),
        engine=engine.status,
        offline=offline_copy.status,
        has_share_sheet=browser.has_share_sheet(),
    )
    engine.use("use_own_list", {"stored": shared.own_list.text})
    engine.use("use_history", {"entries": shared.history})
    return shared
