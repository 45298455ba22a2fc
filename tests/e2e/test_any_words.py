"""Other lengths, other alphabets and weights, in every view."""

from urllib.parse import quote, unquote

import pytest
from playwright.sync_api import expect

from tests.e2e.solving import Solve
from tests.e2e.test_file_readers import open_editor
from wordle.rules import score

NARROWEST = {"width": 320, "height": 640}
SPANISH = "palabra,veces\nseñor,3\nárbol,40\nsueño,2\nperro,5\nmañana,9\n"


def choose_file(tab, text):
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": text.encode()}
    open_editor(tab, "Your own list")
    tab.page.get_by_label("Choose a file").set_input_files(file)
    return tab.page.get_by_role("dialog").last


def press(tab, name):
    tab.pause()
    tab.page.get_by_role("button", name=name, exact=True).click()


def send_keys(tab, keys):
    """Playwright's keyboard is American, and sends no key for any other letter."""
    for key in keys:
        tab.page.locator("body").dispatch_event("keydown", {"key": key})


def test_a_six_letter_word_and_then_a_spanish_one_are_solved(tab):
    fetched = []
    tab.context.on("request", lambda request: fetched.append(request.url))
    solve, page = Solve(tab.open("#solve")), tab.page
    solve.settled()
    assert not any("english-" in url for url in fetched)
    solve.choose("6 letters")
    expect(solve.suggestion).to_have_text("satire")
    assert all("english-6" in url for url in fetched if "english-" in url)
    guess = ""
    while guess != "planet":
        guess = solve.settled()
        page.keyboard.type(guess + score(guess, "planet"))
        tab.pause()
        page.keyboard.press("Enter")
    expect(solve.part("ending")).to_contain_text("planet in three")

    dialog = choose_file(tab, SPANISH)
    expect(dialog).to_contain_text("The numbers beside the words were not used")
    dialog.get_by_label("Alphabet", exact=True).select_option("es")
    expect(dialog).to_contain_text("4 answers from mine.csv")
    expect(dialog.get_by_label("Word length").locator("option")).to_have_count(2)
    dialog.get_by_label("Use the numbers as weights").check()
    expect(dialog).to_contain_text("4 weighted answers")
    tab.axe()
    press(tab, "Done")
    expect(solve.suggestion).to_have_text("arbol")
    send_keys(tab, ["s", "u", "É", "Dead", "n", "o", *"g-yyy"])
    press(tab, "Next guess")
    expect(solve.part("board")).to_contain_text("1 left")
    press(tab, "Another word")
    tab.pause()
    for letter in "señor":
        page.locator(f'.keyboard [data-key="{letter}"]').click()
    page.keyboard.type("ggggg")
    press(tab, "Next guess")
    expect(solve.part("ending")).to_contain_text("señor in two")
    assert unquote(solve.link()).startswith("#solve?rows=sueño:g-yyy,señor:ggggg&list=own")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("alphabet", "words", "typed", "shown"),
    [
        ("de", "Größe Grüße Apfel schön", "GRÖẞE", "GRÖẞE"),
        ("tr", "kılıf kitap sınıf sinir", "sİnİr", "SİNİR"),
        ("el", "λόγος νόμος τόπος αγάπη", "λόγος", "ΛΟΓΟΣ"),
    ],
    ids=["german", "turkish", "greek"],
)
def test_a_word_keeps_its_letters_from_view_to_view(tab, alphabet, words, typed, shown):
    page = tab.open("#solve").page
    dialog = choose_file(tab, "\n".join(words.split()))
    dialog.get_by_label("Alphabet", exact=True).select_option(alphabet)
    expect(dialog).to_contain_text("4 answers")
    press(tab, "Done")
    expect(Solve(tab).part("board")).to_contain_text("4 words")
    send_keys(tab, [*typed, *"22222"])
    press(tab, "Next guess")
    tab.pause()
    page.get_by_text("Review game").click()
    expect(page.locator("main")).to_contain_text(f"{shown} in one")
    expect(page.get_by_test_id("journal-status")).to_have_text("In your journal")
    tab.pause()
    page.get_by_test_id("journal-open").click()
    tab.pause()
    page.get_by_test_id("journal-game").get_by_role("link", name=f"{shown} in one").click()
    expect(page.locator("main")).to_contain_text(f"{shown} in one")
    tab.go(f"#paths?list=own&show=table&search={quote(typed)}")
    expect(page.locator(".paths-table tbody th")).to_have_text([shown])
    tab.go(f"#openers?list=own&openers={quote(typed)}")
    expect(page.get_by_test_id("opener-split").filter(has_text=shown)).to_be_visible()
    tab.go("#play?game=unlimited&list=own")
    expect(page.locator(".keyboard")).to_contain_text(shown[3], use_inner_text=True)


@pytest.mark.slow
def test_eight_letters_fit_the_narrowest_phone(new_tab):
    tab = new_tab(viewport=NARROWEST).open()
    rows = ",".join(f"{word}:{score(word, 'elephant')}" for word in ("practise", "elephant"))
    for link, last in (
        ("#solve?rows=notaries:-y--yyy-", "[data-testid=outcome]"),
        ("#paths?word=elephant", "[data-testid=trail] .tile"),
        ("#paths?show=tree", ".paths-branches .tile"),
        ("#paths?show=table", ".paths-table tbody a"),
        ("#openers?openers=elephant", ".openers-scale"),
        ("#openers?tab=letters", ".openers-heat"),
        (f"#review?rows={rows}", "[data-testid=lesson]"),
    ):
        tab.go(link + "&list=english-8")
        if link.startswith("#review"):
            press(tab, "Show the review")
        expect(tab.page.locator(last).first).to_be_visible()
        assert not tab.scrolls_sideways(), link
        tab.axe()


def test_a_screenshot_is_refused_at_another_length(warm):
    warm.go("#solve?list=english-4")
    press(warm, "More")
    warm.pause()
    warm.page.get_by_role("dialog").get_by_role("button", name="Use a screenshot").click()
    expect(warm.page.locator("#toast")).to_contain_text("only for five letters from A to Z")
    warm.go("#solve")
