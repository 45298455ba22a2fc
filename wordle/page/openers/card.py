"""One opening's card: its buckets as a picture and as a list."""

from __future__ import annotations

from wordle.game.saves import is_word
from wordle.page import dom, notices, settings, spelling, widgets
from wordle.page.dom import el
from wordle.page.openers import parts
from wordle.page.openers.partner import Partner
from wordle.page.openers.treemap import treemap
from wordle.page.report_parts import failure_notice, notes, solve_link
from wordle.page.text import digits, opener_choice
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.page.dom import Element
    from wordle.reports.openers import Bucket, Description
    from wordle.reports.settings import Asked

_WIDTH, _HEIGHT = 300, 180  # the picture at its usual size, in pixels
_MOST_BOXES = 160
_CAPTION = "Each box is a bucket: the words that get the same colours. Smaller is better."


def name_of(opening: str) -> str:
    return spelling.capitals(opening).replace("-", " + ")


class Card:
    """`on_replace` gets the word to show in its place, or "" for none. `on_add` gets a pair."""

    def __init__(
        self,
        opening: str,
        asked: Asked,
        on_replace: Callable[[str], object],
        on_add: Callable[[str], object],
        is_removable: bool,
    ) -> None:
        self._opening, self._on_replace, self.is_removable = opening, on_replace, is_removable
        self._is_valid = False
        self._partner = Partner(opening, asked, on_add)
        self._takes_partner = not asked["hard"] and "-" not in opening
        name = name_of(opening)
        corner = (
            dom.icon_button("close", "Remove " + name, lambda: on_replace(""))
            if is_removable
            else el("span", "Best known", cls="badge good")
        )
        self._body = el("div", cls="stack tight")
        self._adopt = dom.button("", self._toggle_own, "button small")
        self._adopt.setAttribute("data-once", "")
        self._can_be_own = is_word(opening)  # the setting holds five letters from A to Z
        word = "" if self._can_be_own else opening
        self._solve = solve_link(asked, word=word, cls="button small quiet")
        head = el("div", el("h3", name, cls="word"), corner, cls="cluster spread")
        self.element = el("section", head, self._body, cls="card stack tight", aria_label=name)

    def pause(self) -> None:
        self._partner.pause()

    def show_fault(self, failure: Failure) -> None:
        dom.fill(self._body, failure_notice(failure))

    def show(self, found: Description) -> None:
        buckets, words = found["buckets"], found["words"]

        def label(bucket: Bucket) -> list[Element]:
            return [
                widgets.word_row(word, bucket["patterns"][i], "tiny")
                for i, word in enumerate(words)
            ]

        dom.fill(
            self._body,
            notes(found["notes"]),
            self._offer(found["nearest"]) if found["nearest"] and len(words) == 1 else None,
            _picture(found),
            el("p", _CAPTION, cls="fine"),
            widgets.folded(
                f"{counted(len(buckets), 'bucket')} and their words",
                lambda: parts.bucket_list(buckets, label, lambda bucket: bucket["words"]),
            ),
            el("div", self._adopt, self._solve, cls="cluster") if len(words) == 1 else None,
            self._partner.element if self._takes_partner and found["valid"] else None,
        )
        self._is_valid = found["valid"]
        self.show_whether_own()

    def show_whether_own(self) -> None:
        is_own = settings.text("opener") == self._opening
        self._adopt.textContent = "Stop opening with it" if is_own else "Make it my opener"
        self._adopt.hidden = not (is_own or (self._is_valid and self._can_be_own))
        self._solve.hidden = self._can_be_own and not is_own

    def _offer(self, nearest: list[str]) -> list[Element]:
        words = widgets.word_list(nearest, on_pick=self._on_replace)
        return [el("p", "Did you mean one of these?"), words]

    def _toggle_own(self) -> None:
        word = "" if settings.text("opener") == self._opening else self._opening
        settings.put("opener", word)
        notices.toast(opener_choice(word))


def _picture(found: Description) -> Element:
    """A box for each bucket, shaded by how many words it holds."""
    buckets = found["buckets"]
    sizes = [bucket["count"] for bucket in buckets[:_MOST_BOXES]]
    rest = found["answers"] - sum(sizes)
    boxes = []
    for index, box in enumerate(treemap(sizes + [rest] * bool(rest), _WIDTH, _HEIGHT)):
        left, top, width, height = box
        if index == len(sizes):
            text = digits(len(buckets) - index) + " smaller" if min(width, height) > 50 else None
            element = el("span", text, cls="rest")
        else:
            roomy = width > 8 * len(found["words"][0]) + 6 and height > 36
            marks = [_marks(pattern) for pattern in buckets[index]["patterns"]] if roomy else None
            fits = width > 9 * len(str(sizes[index])) + 4 and height > 17
            element = el("span", digits(sizes[index]) if fits else None, marks)
            dom.set_share(element, "heat", min(1, (5 * sizes[index] / found["answers"]) ** 0.5))
        shares = (left / _WIDTH, top / _HEIGHT, width / _WIDTH, height / _HEIGHT)
        for place, name in enumerate("xywh"):
            dom.set_share(element, name, shares[place])
        boxes.append(element)
    label = (
        f"{counted(len(buckets), 'bucket')}, drawn by size."
        + f" The largest holds {digits(found['largest'])} of {counted(found['answers'], 'word')}."
    )
    return el("div", boxes, cls="openers-map", role="img", aria_label=label)


def _marks(pattern: str) -> Element:
    return el("span", [el("i", data_mark=mark) for mark in pattern], cls="openers-marks")
