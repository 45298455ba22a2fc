"""The group's table and a challenge with a clue, under MicroPython. tests/page has the rest."""

from playwright.sync_api import expect

from tests.e2e.test_review import NARROWEST, check_layout, press
from tests.reading.test_chats import IOS, chat, zipped


def test_a_zipped_chat_becomes_a_table_whose_names_stay_text(new_tab):
    tab = new_tab(viewport=NARROWEST).open("#review?group=1")
    page, names = tab.page, ["<b>Zoë</b> 👩\u200d💻", "W" * 60, "Ann"]
    check_layout(tab)
    shares = [(n, f"Wordle {900 + p} {3 + i}/6") for p in range(9) for i, n in enumerate(names)]
    content = zipped({"_chat.txt": chat(IOS, *shares)})
    file = {"name": "chat.zip", "mimeType": "application/zip", "buffer": content}
    page.get_by_test_id("chat-input").set_input_files(file)
    shown = page.get_by_test_id("group").locator("bdi")
    expect(shown).to_have_text(names)
    check_layout(tab)
    press(tab, "Add a chat")
    page.get_by_label("The chat's messages").fill(f"{names[0]}: Wordle 909 2/6")
    press(tab, "Read it")
    expect(page.get_by_test_id("player")).to_contain_text("Games10")
    page.get_by_label("Same player as").select_option("Ann")
    tab.reload()
    expect(shown).to_have_text([names[1], "Ann"])


def test_a_challenge_in_another_alphabet_shows_its_clue(new_tab):
    tab = new_tab(viewport=NARROWEST).without_engine().open("#play", engine=False)
    page, clue = tab.page, "<i>Small</i> people 🦊 " + "m" * 78
    page.keyboard.press("Escape")
    page.get_by_test_id("options").click()
    tab.pause()
    page.get_by_role("button", name="Challenge").click()
    page.get_by_label("Your word").fill("NIÑOS")
    page.get_by_label("A clue").fill(clue)
    press(tab, "Make link")
    tab.go("#" + page.get_by_label("Challenge link").input_value().partition("#")[2])
    expect(page.get_by_test_id("clue")).to_contain_text(clue)
    expect(page.locator(".keyboard")).to_be_in_viewport(ratio=1)
    check_layout(tab)
    for key in [*"niños", "enter"]:
        page.locator(f"[data-key='{key}']").click()
    expect(page.get_by_test_id("ending")).to_contain_text("You found NIÑOS in 1/6")
    tab.reload(engine=False)
    expect(page.get_by_test_id("ending")).to_contain_text("You found NIÑOS in 1/6")
