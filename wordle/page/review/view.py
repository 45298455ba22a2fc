"""The Review view: a form, a warning, a review or the journal, as the link says."""

from __future__ import annotations

from wordle.game.days import is_day
from wordle.list_names import OWN, TODAY
from wordle.page import clock, dom, links, notices, router, sharing, spelling
from wordle.page.board import tile_rows
from wordle.page.picker import Picker
from wordle.page.review import address, keeping, seen
from wordle.page.review.form import Form
from wordle.page.review.result import Result
from wordle.page.view import View
from wordle.times_days import FIRST_DAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Failure
    from wordle.page.dom import Element
    from wordle.page.links import Params
    from wordle.page.review.journal_pane import JournalPane
    from wordle.reports.games import CheckedGame, WrittenGame


class ReviewView(View):
    _game: WrittenGame
    _is_answer_assumed = False
    _borrowed = ""  # the rows of the example or of a friend's game, while in the form
    _journal: JournalPane | None = None

    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self._parts = parts = dom.parts(root)
        self._form = Form(root, self._open, self._show_form)
        self._result = Result(root, self._refuse)
        self._picker = Picker(parts["result-picker"], self._choose)
        parts["day"].addEventListener("change", lambda _: self._choose_day())
        dom.on_click(parts["reveal"], self._reveal)
        dom.on_click(parts["copy"], self._copy_link)
        dom.on_click(parts["edit"], self._edit)
        dom.on_click(parts["deny"], self._deny_answer)
        dom.on_click(parts["new"], self._start_anew)

    def show(self, params: Params) -> None:
        self._result.keeping.redated = None
        is_example = links.read_flag(params, "example")
        game = address.game_of(address.EXAMPLE if is_example else params)
        self._result.stop()
        if links.read_flag(params, "journal"):
            self._show_journal()
        elif game:
            self._show_game(game, params, is_example)
        else:
            if "list" in params or "hard" in params:
                self._form.choose(links.read_list(params), links.read_flag(params, "hard"))
            self._form.picker.check_link(params)
            self._show_only("entry")

    def hide(self) -> None:
        self._result.stop()

    def _show_game(self, game: WrittenGame, params: Params, is_example: bool) -> None:
        is_own, is_kept = router.is_own_step() and not is_example, bool(keeping.known(game))
        self._game, self._is_answer_assumed = game, links.read_flag(params, "assumed")
        if links.read_flag(params, "play"):
            seen.practice.add(game)
        self._picker.show(game["list"], game["hard"])
        self._picker.check_link(params)
        if is_own and not is_kept:
            seen.to_journal.add(game)
        if is_example or is_own or is_kept or seen.revealed.has(game):
            self._review()
        else:
            dom.fill(self._parts["grid"], tile_rows([("", marks) for _, marks in game["rows"]]))
            self._show_only("gate")

    def _show_journal(self) -> None:
        from wordle.page.review.journal_pane import JournalPane  # a review can do without it

        was_hidden = self._parts["journal"].hidden
        self._journal = self._journal or JournalPane(self._parts["journal"])
        self._journal.show()
        self._show_only("journal")
        if was_hidden and router.is_own_step():
            self._parts["title"].focus()

    def _show_form(self) -> None:
        if self._parts["entry"].hidden:
            router.go("review")

    def _open(self, game: CheckedGame) -> None:
        self._game, self._is_answer_assumed = game, game["answer_assumed"]
        if links.rows_text(game["rows"]) != self._borrowed:
            seen.to_journal.add(game)
        self._save(replace=False)
        self._reveal()

    def _reveal(self) -> None:
        self._review()
        self._parts["title"].focus()

    def _review(self) -> None:
        game, parts = self._game, self._parts
        day, number = keeping.dating(game)
        seen.revealed.add(game)
        if game["list"] != TODAY:
            seen.practice.add(game)
        parts["assumed"].hidden = not self._is_answer_assumed
        parts["day-field"].hidden = game["list"] != TODAY
        parts["day"].min, parts["day"].max = FIRST_DAY, max(day, clock.today())
        parts["day"].value = day
        was_journal = not parts["journal"].hidden
        self._show_only("result")
        parts["assumed-word"].textContent = spelling.capitals(game["rows"][-1][0])
        self._result.start(game, day, number, seen.practice.has(game))
        if was_journal:  # the link that had the focus is gone
            parts["title"].focus()

    def _choose(self, list_name: str, hard: bool) -> None:
        words = [word for word, _ in self._game["rows"]] + [self._game["answer"] or ""]
        spelt = spelling.of(list_name)
        fits = len(words[0]) == spelt.length and spelt.has_letters("".join(words))
        if not fits and (list_name != OWN or self._game["list"] != OWN):
            self._picker.show(self._game["list"], self._game["hard"])
            notices.toast("This game's words have another length or other letters.")
            return
        self._game = self._game.copy()
        self._game["list"], self._game["hard"] = list_name, hard
        self._review_again()

    def _choose_day(self) -> None:
        day = self._parts["day"].value
        if is_day(day) and FIRST_DAY <= day <= clock.today():  # not while half typed
            shown = self._result.keeping
            shown.redated = keeping.known(self._game) or shown.redated
            self._game = self._game.copy()
            self._game["day"] = day
            self._review_again()

    def _review_again(self) -> None:
        self._save(replace=True)
        if self._parts["gate"].hidden:  # a list can be loaded while the warning is up
            if keeping.known(self._game) or self._result.keeping.redated:
                seen.to_journal.add(self._game)
            self._review()

    def _save(self, replace: bool) -> None:
        is_play = seen.practice.has(self._game) and self._game["list"] == TODAY
        params = dict(address.params_of(self._game), assumed=self._is_answer_assumed, play=is_play)
        router.save(params, replace)

    def _refuse(self, failure: Failure) -> None:
        self._fill_form(with_colours=True)
        self._show_only("entry")
        self._form.show_error(failure)

    def _edit(self) -> None:
        self._fill_form()
        router.go("review")
        self._form.focus()

    def _fill_form(self, with_colours: bool = False) -> None:
        is_own = keeping.known(self._game) or seen.to_journal.has(self._game)
        self._borrowed = "" if is_own else links.rows_text(self._game["rows"])
        self._form.fill(self._game, with_colours)

    def _deny_answer(self) -> None:
        self._edit()
        self._result.keeping.take_back(self._game)
        self._form.ask_for_answer()

    def _start_anew(self) -> None:
        self._borrowed = ""
        self._form.clear()
        router.go("review")
        self._form.focus()

    def _copy_link(self) -> None:
        sharing.copy(sharing.full_link("review", address.params_of(self._game)))

    def _show_only(self, name: str) -> None:
        self._form.refresh()
        if name in ("gate", "result"):  # after the form's picker, so that this list is in use
            self._picker.show(self._game["list"], self._game["hard"])
        for part in ("entry", "gate", "result", "journal"):
            self._parts[part].hidden = part != name
        self._parts["title"].textContent = "Journal" if name == "journal" else "Review"
        self._parts["new"].hidden = name in ("entry", "gate")
        self._parts["journal-link"].hidden = name == "journal"


def create(root: Element) -> View:
    return ReviewView(root)
