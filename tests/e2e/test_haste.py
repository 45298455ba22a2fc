"""Double taps, and Back with a dialog open."""

from playwright.sync_api import expect

_BUTTONS = """() => {
  window.presses = [];
  const holder = document.querySelector("#banners").appendChild(document.createElement("div"));
  const add = (label, action) => {
    const button = Object.assign(document.createElement("button"), { textContent: label });
    button.onclick = () => { presses.push(label); action?.(button) };
    return holder.appendChild(button);
  };
  add("again");
  add("once").dataset.once = "";
  add("goes", (button) => { const next = add("comes"); button.replaceWith(next); next.focus() });
}"""


def test_a_second_press_counts_only_where_the_first_changed_nothing(tab):
    page = tab.without_engine().open("#solve", engine=False).page

    def by_keyboard(button):
        button.focus()
        tab.double_enter()

    for press_twice in (tab.double_tap, by_keyboard):
        page.evaluate(_BUTTONS)
        for label in ("again", "once", "goes"):
            press_twice(page.get_by_role("button", name=label, exact=True))
        tab.pause()
        page.get_by_role("button", name="comes").click()
        assert page.evaluate("presses") == ["again", "again", "once", "goes", "comes"]
        page.evaluate("document.querySelector('#banners').lastChild.remove()")

    row = page.get_by_role("group", name="Row 1", exact=True)
    page.get_by_test_id("confirm").locator("xpath=preceding-sibling::button").click()
    tab.pause()
    for key in ("l", "a", "backspace", "o", "k"):
        tab.double_tap(page.locator(f"[data-key={key}]"))
    expect(row).to_have_text("llook")
    tab.double_tap(row.locator(".tile").first)
    expect(row.locator(".tile").first).to_have_attribute("data-state", "correct")

    tab.double_tap(page.get_by_role("button", name="Settings"))
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()


def test_a_double_enter_records_one_row(warm):
    page = warm.page
    for press_twice in (
        lambda: warm.double_enter(300),
        lambda: warm.double_tap(page.get_by_test_id("confirm"), 300),
    ):
        warm.go("#solve?rows=tarse:-----&list=original")
        page.keyboard.type("colin-y---")
        page.evaluate("""() => {
          window.enters = 0;
          const count = () => { enters += 1 };
          document.onkeydown = document.onclick = count;
        }""")
        press_twice()
        assert page.evaluate("document.onkeydown = document.onclick = null, enters") == 1
        assert page.url.endswith("rows=tarse:-----,colin:-y---&list=original")


def test_back_closes_a_dialog_and_nothing_else(tab):
    first, second = "#solve?rows=tarse:-----", "#solve?rows=tarse:-----,colin:-y---"
    page = tab.without_engine().open(first, engine=False).page
    dialog, settings = page.get_by_role("dialog"), page.get_by_role("button", name="Settings")

    settings.press("Space")
    page.go_back()  # on the first entry, this would leave the site
    expect(dialog).to_have_count(0)
    expect(page).to_have_url(tab.url + first)

    tab.go(second)
    settings.press("Space")
    page.go_back()
    expect(dialog).to_have_count(0)
    expect(page.get_by_test_id("board")).to_contain_text("colin")

    for _ in range(2):  # a dialog that was closed by hand costs no further Back
        settings.press("Space")
        page.keyboard.press("Escape")
        expect(dialog).to_have_count(0)
    page.go_back()
    expect(page).to_have_url(tab.url + first)
    page.go_forward()
    expect(page).to_have_url(tab.url + second)

    settings.press("Space")
    page.evaluate("(link) => { location.hash = link }", first + "&hard=1")
    expect(dialog).to_have_count(0)
    expect(page.get_by_test_id("board")).not_to_contain_text("colin")
