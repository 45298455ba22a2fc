"""A screenshot on its way to advice and to a review: chosen, pasted, dropped or shared."""

import base64
import json

from PIL import Image
from playwright.sync_api import expect

from tests.api.test_screenshot import sideways
from tests.e2e.harness import hosted
from tests.e2e.solving import MARKS, Solve
from tests.reading.drawn_boards import THEMES, Look, draw, encoded
from wordle.builder.site import DIST
from wordle.picture_limits import MAX_BYTES
from wordle.rules import rows_of, score

OPEN = (("stare", "-----"), ("cloud", "-g---"), ("fling", "-ggg-"))
WON = (*OPEN, ("blink", "ggggg"))
SQUARES = tuple(("", pattern) for _, pattern in WON)
TRANSFER = """([type, base64, size]) => {
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const data = new DataTransfer();
  data.items.add(new File([bytes, new Uint8Array(size)], "picture"));
  const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
  document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""
# As a phone's share sheet does. The page's own policy forbids forms, so this is a blank page's.
SHARE_FORM = """<form action="{action}" method="{method}" enctype="{enctype}">
<textarea name="{text}"></textarea><input type="file" name="{file}"><button>Share</button></form>"""


def picture(rows, screen="small phone"):
    return encoded(draw(rows, Look(THEMES["dark"], screen=screen)))


def as_file(content):
    return {"name": "board.png", "mimeType": "image/png", "buffer": content}


def choose(page, content):
    page.get_by_test_id("image-input").set_input_files(as_file(content))


def transfer(page, kind, content, padding=0):
    page.evaluate(TRANSFER, [kind, base64.b64encode(content).decode(), padding])


def expect_rows(solve, rows):
    scored = solve.rows.locator(", ".join(f".tile[data-state={state}]" for state in MARKS))
    expect(scored).to_have_count(5 * len(rows))
    assert [solve.row(index) for index in range(len(rows))] == list(map(":".join, rows))


def share(tab, text="", content=None):
    target = json.loads((DIST / "manifest.webmanifest").read_text())["share_target"]
    names = {"text": target["params"]["text"], "file": target["params"]["files"][0]["name"]}
    tab.page.goto("about:blank")
    tab.page.set_content(
        SHARE_FORM.format(**{**target, **names, "action": tab.url + target["action"]})
    )
    tab.page.locator("textarea").fill(text)
    if content:
        tab.page.locator("input").set_input_files(as_file(content))
    tab.page.locator("button").click()
    tab.ready()


def test_a_picture_may_have_as_many_rows_as_the_game(warm):
    words = ("stare", "cloud", "fuzzy", "nymph", "vivid", "wheat", "fling")
    rows = tuple((word, score(word, "blink")) for word in words)
    solve = Solve(warm).go("list=original&max=8")
    choose(warm.page, picture(rows, "crop"))
    expect_rows(solve, rows)


def test_from_a_picture_to_advice(warm):
    page, solve = warm.page, Solve(warm).go("list=original&rows=crane:--y-g")
    choose(page, picture(OPEN, "phone"))
    expect_rows(solve, OPEN)
    expect(solve.suggestion).to_have_text("blink", ignore_case=True)

    for content, padding, message in (
        (b"words", 0, "no picture"),
        (b"\0\0\0\x18ftypheic", 40, "HEIC"),
        (b"", MAX_BYTES + 1, "larger than 25 MB"),
        (encoded(Image.new("1", (8000, 5001))), 0, "40 million pixels"),
        (encoded(Image.new("RGB", (300, 200))), 0, "no Wordle board"),
        (picture(SQUARES), 0, "no letters"),
    ):
        transfer(page, "paste", content, padding)
        expect(page.get_by_role("alert").filter(has_text=message)).to_be_visible()
    expect_rows(solve, OPEN)

    transfer(page, "drop", sideways(draw(WON, Look())))
    expect_rows(solve, WON)
    expect(page.get_by_role("link", name="Review game")).to_be_visible()


def test_from_a_picture_to_a_review_offline_and_by_sharing(new_tab):
    with hosted(DIST) as host:
        tab = new_tab(host.url, service_workers="allow").open("#review")
        page = tab.page
        expect(page.locator("html")).to_have_attribute("data-offline", "ready")
        tab.context.new_cdp_session(page).send("Network.clearBrowserCache")

    share(tab, content=picture(SQUARES))  # Solve has no use for it, and passes it on
    expect(page.get_by_label("Word of row 4")).to_be_visible()
    assert "?shared" not in page.url
    assert page.evaluate("fetch('shared').then(() => 'kept', () => 'gone')") == "gone"

    choose(page, picture(WON))
    expect(page.get_by_label("Word of row 4")).to_have_value("blink")
    page.get_by_role("button", name="Review", exact=True).click()
    expect(page.get_by_test_id("review")).to_contain_text("blink", ignore_case=True)

    share(tab, text="Wordle 1,590 2/6\n\n⬛🟩⬛⬛⬛\n🟩🟩🟩🟩🟩")
    expect(page.get_by_label("Word of row 2")).to_be_visible()


def test_a_pictures_rows_can_be_corrected_and_a_refusal_leaves_them(warm):
    page = warm.go("#review?list=original").page
    rows = (("salet", "--y-y"), *rows_of(["drill", "grill"], "grill"))
    choose(page, encoded(draw(rows, Look())))
    expect(page.get_by_label("Word of row 1")).to_have_value("salet")
    expect(page.locator(".review-blanks li").first).to_contain_text("Check")
    choose(page, b"no picture")
    expect(page.get_by_role("alert")).to_contain_text("no picture")
    page.get_by_role("button", name="Row 1, tile 5: T yellow").click()
    page.get_by_role("button", name="Row 1, tile 5: T green").click()
    page.get_by_label("Word of row 2").fill("frill")
    page.get_by_role("button", name="Review", exact=True).click()
    expect(page.get_by_test_id("turn").locator(".tiles")).to_have_text(["salet", "frill", "grill"])
