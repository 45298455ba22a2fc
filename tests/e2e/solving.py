"""The Solve view, as a test drives it."""

from playwright.sync_api import expect

from wordle.rules import pattern_of

MARKS = {"correct": "g", "present": "y", "absent": "-"}


class Solve:
    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        self.rows = self.page.get_by_test_id("board").locator(".tiles")
        self.suggestion = self.page.get_by_test_id("suggestion")

    def go(self, query=""):
        self.tab.go("#solve?" + query)
        return self

    def part(self, name):
        return self.page.get_by_test_id(name)

    def markup(self):
        """All that the page holds for the eye or a screen reader, hidden or not, in lower case."""
        parts = self.page.locator("main, #announcer, #toast")
        return parts.evaluate_all("parts => parts.map(part => part.innerHTML).join()").lower()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tile(self, index, place):
        return self.rows.nth(index).locator(".tile").nth(place)

    def row(self, index):
        tiles = self.rows.nth(index).locator(".tile")
        states = tiles.evaluate_all("tiles => tiles.map(tile => tile.dataset.state)")
        marks = "".join(MARKS.get(state, "") for state in states)
        return "".join(tiles.all_text_contents()) + (":" + marks if marks else "")

    def settled(self):
        expect(self.suggestion).to_have_attribute("aria-busy", "false")
        return self.suggestion.text_content()

    def link(self):
        return self.page.evaluate("location.hash")

    def tap_row(self, index, pattern):
        for place, mark in enumerate(pattern):
            for _ in range("-yg".index(mark)):
                self.tile(index, place).click()
        self.confirm()

    def confirm(self):
        self.tab.pause()
        self.part("confirm").click()

    def choose(self, label):
        """Tick one of the options, and close their sheet."""
        self.tab.pause()
        self.part("options").click()
        self.tab.pause()
        self.page.get_by_role("dialog").get_by_label(label).check()
        self.page.keyboard.press("Escape")

    def paste(self, text):
        self.page.evaluate(
            """(text) => {
              const clipboardData = new DataTransfer();
              clipboardData.setData("text/plain", text);
              const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true });
              document.body.dispatchEvent(paste);
            }""",
            text,
        )


class SolveBoards(Solve):
    """With several boards. `tile` and `row` take a board's index, and mean its open row."""

    def __init__(self, tab):
        super().__init__(tab)
        self.rows = self.page.locator(".solve-board [data-role=open]")

    def tile(self, board, place):
        return self.card(board).locator("[data-role=open] .tile").nth(place)

    def card(self, board):
        return self.page.locator(".solve-board").nth(board)

    def colour(self, board, pattern):
        if pattern == "ggggg":
            self.button(f"Board {board + 1} all correct").click()
            return
        for place, mark in enumerate(pattern):
            for _ in range("-yg".index(mark)):
                self.tile(board, place).click()


def shared_rows(guesses, answers):
    """As a link has them."""
    return ",".join(
        guess + ":" + "/".join("" if a in guesses[:i] else pattern_of(guess, a) for a in answers)
        for i, guess in enumerate(guesses)
    )
