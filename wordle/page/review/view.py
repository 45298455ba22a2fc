"""The Review view: a form, a warning or a review, as the link says."""

from __future__ import annotations

from wordle.page import dom, links, router, sharing
from wordle.page.board import tile_rows
from wordle.page.picker import Picker
from wordle.page.review import address, seen
from wordle.page.review.form import Form
from wordle.page.review.result import Result
from wordle.page.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Failure
    from wordle.page.dom import Element
    from wordle.page.links import Params
    from wordle.reports.games import CheckedGame, WrittenGame


class Review(View):
    _game: WrittenGame
    _is_answer_assumed = False

    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self._form = Form(root, self._open)
        self._result = Result(root, self._refuse)
        self._picker = Picker(dom.part(root, "result-picker"), self._choose)
        dom.on_click(dom.part(root, "reveal"), self._reveal)
        dom.on_click(dom.part(root, "copy"), self._copy_link)
        dom.on_click(dom.part(root, "edit"), self._edit)
        dom.on_click(dom.part(root, "deny"), self._deny_answer)
        dom.on_click(dom.part(root, "new"), self._start_anew)

    def show(self, params: Params) -> None:
        is_example = links.read_flag(params, "example")
        game = address.game_of(address.EXAMPLE if is_example else params)
        self._result.stop()
        if not game:
            if "list" in params or "hard" in params:
                self._form.choose(links.read_list(params), links.read_flag(params, "hard"))
            self._form.picker.check_link(params)
            self._show_only("entry")
            return
        self._game, self._is_answer_assumed = game, links.read_flag(params, "assumed")
        self._picker.show(game["list"], game["hard"])
        self._picker.check_link(params)
        if is_example or router.is_own_step() or seen.has(game):
            self._review()
        else:
            colours = tile_rows([("", pattern) for _, pattern in game["rows"]])
            dom.fill(dom.part(self.root, "grid"), colours)
            self._show_only("gate")

    def hide(self) -> None:
        self._result.stop()

    def _open(self, game: CheckedGame) -> None:
        self._game, self._is_answer_assumed = game, game["answer_assumed"]
        self._save(replace=False)
        self._reveal()

    def _reveal(self) -> None:
        self._review()
        dom.part(self.root, "title").focus()

    def _review(self) -> None:
        seen.add(self._game)
        self._picker.show(self._game["list"], self._game["hard"])
        dom.part(self.root, "assumed").hidden = not self._is_answer_assumed
        dom.part(self.root, "assumed-word").textContent = self._game["rows"][-1][0].upper()
        self._show_only("result")
        self._result.start(self._game)

    def _choose(self, list_name: str, hard: bool) -> None:
        self._game = self._game.copy()
        self._game["list"], self._game["hard"] = list_name, hard
        self._save(replace=True)
        if dom.part(self.root, "gate").hidden:  # a list can be loaded while the warning is up
            self._review()

    def _save(self, replace: bool) -> None:
        router.save(dict(address.params_of(self._game), assumed=self._is_answer_assumed), replace)

    def _refuse(self, failure: Failure) -> None:
        self._form.fill(self._game, with_colours=True)
        self._show_only("entry")
        self._form.show_error(failure)

    def _edit(self) -> None:
        self._form.fill(self._game)
        router.go("review")
        self._form.focus()

    def _deny_answer(self) -> None:
        self._edit()
        self._form.ask_for_answer()

    def _start_anew(self) -> None:
        self._form.clear()
        router.go("review")
        self._form.focus()

    def _copy_link(self) -> None:
        sharing.copy(sharing.full_link("review", address.params_of(self._game)))

    def _show_only(self, name: str) -> None:
        self._form.refresh()
        for part in ("entry", "gate", "result"):
            dom.part(self.root, part).hidden = part != name
        dom.part(self.root, "actions").hidden = name != "result"


def create(root: Element) -> View:
    return Review(root)
