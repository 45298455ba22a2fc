"""Play on the built site: keys, modes, the end of a game, sharing and challenges."""

import re

from playwright.sync_api import expect

from tests.e2e.playing import MISS, Player, challenge, start, word_of

WORD = word_of("2026-03-06")


def test_a_first_visit_explains_once_and_takes_keys_before_any_list_has_come(tab):
    held = []
    tab.without_engine().context.route("**/valid-guesses.txt", lambda route: held.append(route))
    player = Player(tab, tab.open(challenge("heron"), engine=False).page)
    help_dialog = player.page.get_by_role("dialog", name="How to play")
    expect(help_dialog).to_contain_text("spare copy")
    expect(help_dialog).to_contain_text("not affiliated with the New York Times")
    player.page.keyboard.type("errox")
    player.page.keyboard.press("Backspace")
    player.guess("r")
    assert player.rows() == ["error:?????"]
    held.pop().abort()
    expect(player.banners).to_contain_text("words could not be loaded")
    tab.context.unroute("**/valid-guesses.txt")
    player.press("Retry")
    player.ready().page.keyboard.type("h")
    assert player.rows() == player.reload().rows() == ["error:y-gg-", "h:?"]
    expect(help_dialog).to_have_count(0)


def test_keys(new_tab):
    player = start(new_tab(reduced_motion="no-preference", has_touch=True), challenge("abbot"))
    page, keyboard = player.page, player.page.keyboard
    for key in ("Control+b", "Meta+b", "Alt+b", "Shift", "CapsLock", "1", "Enter"):
        keyboard.press(key)
    assert player.rows() == []
    expect(player.toast).to_have_text("Not enough letters.")
    player.guess("qqqqqq")
    expect(player.toast).to_have_text("QQQQQ is not in the word list.")
    player.erase()
    player.press("How to play")
    keyboard.press("Escape")
    player.guess("BOBBY", "blimp")  # the second is typed while the first is still flipping
    assert player.rows() == ["bobby:yyg--", "blimp:y----"]
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("[data-key=l]")).to_have_attribute("data-state", "absent")
    expect(page.locator("[data-key=b]")).to_have_attribute("data-state", "correct")
    expect(page.locator("#announcer")).to_contain_text("BLIMP: B in another place, L absent")
    page.get_by_role("button", name="Statistics").focus()
    keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Statistics")).to_be_visible()
    keyboard.press("Escape")
    for key in [*"abbot", "enter"]:
        page.locator(f"[data-key={key}]").tap()
    expect(player.ending).to_contain_text("ABBOT in 3/6")


def test_modes_are_fixed_by_the_first_guess_and_last_through_a_reload(tab):
    player = start(tab, challenge("catch"))
    player.choose("Hard")
    player.guess("cecum")
    player.choose("Strict")
    player.reload().guess("candy")
    expect(player.toast).to_have_text("Hard mode: the guess must contain two Cs.")
    player.erase()
    player.guess("cecum", "catch")
    assert player.rows() == ["cecum:g-y--", "cecum:g-y--", "catch:ggggg"]
    review = "#review?rows=cecum:g-y--,cecum:g-y--,catch:ggggg&list=likely&hard=1"
    expect(player.ending.get_by_role("link", name="Review")).to_have_attribute("href", review)
    tab.go(challenge("cameo"))
    player.guess("tarse", "pagle")
    expect(player.toast).to_have_text("Strict mode: the 5th letter cannot be E.")


def test_a_win_on_the_sixth_row_then_a_loss(new_tab):
    player = start(new_tab(permissions=["clipboard-read", "clipboard-write"]))
    player.guess(*[MISS] * 5, WORD)
    expect(player.ending).to_contain_text("6/6")
    player.press("Share")
    expect(player.toast).to_have_text("Copied to the clipboard.")
    shared = player.page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch("Wordpath 65 6/6\n\n([⬛🟨🟩]{5}\n){5}🟩{5}", shared)
    assert player.statistics() == "1 100% 1 1"

    player.come_back("2026-03-07T08:00Z")
    answer = word_of("2026-03-07")
    player.guess(WORD, *[MISS] * 5, answer)
    player.reload().guess(answer)
    assert [row[:5] for row in player.rows()] == [WORD, *[MISS] * 5]
    expect(player.ending).to_contain_text(f"The word was {answer.upper()}.")
    assert player.statistics() == "2 50% 0 1"
    review = player.ending.get_by_role("link", name="Review")
    expect(review).to_have_attribute("href", re.compile(f"&list=original&answer={answer}$"))
    player.press("Paths to " + answer.upper(), "link")
    expect(player.page).to_have_url(re.compile(f"#paths\\?word={answer}"))


def test_unlimited_and_a_share_that_the_browser_refuses(tab):
    refusing = """
      navigator.share = (data) => { window.shared = data.text; return Promise.reject(Error()) };
      if (navigator.clipboard) navigator.clipboard.writeText = () => Promise.reject(Error());"""
    player = start(tab, script=refusing)
    player.choose("High contrast")
    player.press("Unlimited", "link")
    expect(player.title).to_have_text("A random word")
    answers = set()
    for _ in range(2):
        player.guess("aeons")
        player.press("Give up")
        player.press("Show the word")
        answers.add(player.ending.get_by_role("heading").text_content())
        player.press("Share")
        text = player.page.get_by_label("Text to copy").input_value()
        assert re.fullmatch("Wordpath Unlimited X/6\n\n[⬛🟦🟧]{5}", text)
        assert player.page.evaluate("shared") == text
        player.page.keyboard.press("Escape")
        player.press("New word")
        assert player.rows() == []
    assert len(answers) == 2
    assert (player.statistics("Unlimited"), player.statistics()) == ("2 0% 0 0", "0 0% 0 0")


def test_a_challenge_link_hides_its_word_and_a_damaged_one_says_so(tab):
    player = start(tab)
    player.press("Challenge")
    player.guess("qqqqq")
    expect(player.page.get_by_role("dialog")).to_contain_text("not in the word list")
    player.page.get_by_label("Your word").fill(" Heron ")
    player.press("Make link")
    link = player.page.get_by_label("Challenge link").input_value()
    assert link == tab.url + challenge("heron")
    player.page.keyboard.press("Escape")
    damaged = {
        challenge("heron")[:-1]: "damaged or cut short",
        "#play?challenge=herons": "damaged or cut short",
        challenge("qqqqq"): "not in the word list",
        "#play?word=<b>": "damaged",
        "#play?day=2026-03-07": "not out yet",
    }
    for fragment, cause in damaged.items():
        tab.go(fragment)
        expect(player.banners).to_contain_text(cause)
        expect(player.title).to_have_text("No. 65 · 6 Mar")
    player.page.goto(link)
    expect(player.title).to_have_text("A friend's word")
    player.guess("heron")
    expect(player.ending).to_contain_text("1/6")
    paths = player.ending.get_by_role("link", name="Paths")
    expect(paths).to_have_attribute("href", "#paths?word=heron&list=likely")


def test_the_coach_speaks_only_when_asked_and_the_share_says_so(new_tab):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"])
    player = Player(tab, tab.open(challenge("grill")).page).ready()
    player.guess("trill")
    hints = player.page.get_by_test_id("hints")
    expect(hints).to_be_hidden()
    player.choose("Coach")
    expect(hints).to_have_text("Stuck? Ask the coach.")
    steps = {"Words left": "of the likely list are left", "A letter": "Try", "Best guess": "best"}
    for count, (step, text) in enumerate(steps.items(), 1):
        tab.pause()
        tab.double_tap(player.page.get_by_role("button", name="Hint: " + step))
        expect(hints).to_contain_text(text)
        expect(hints.locator("p")).to_have_count(count)
    for width, height in ((375, 553), (740, 320), (320, 568), (360, 640)):
        player.page.set_viewport_size({"width": width, "height": height})
        expect(player.page.locator("[data-key=enter]")).to_be_in_viewport(ratio=1)
        expect(hints.locator("p").last).to_be_in_viewport(ratio=1)
        assert not tab.scrolls_sideways()
    player.guess("drill")
    expect(hints).to_have_text("Stuck? Ask the coach.")
    player.guess("grill")
    player.press("Share")
    expect(player.toast).to_have_text("Copied to the clipboard.")
    shared = player.page.evaluate("navigator.clipboard.readText()")
    assert shared.endswith("Hints used: 3\n" + tab.url + challenge("grill"))
    player.press("Settings")
    dated = re.compile(r"past answers up to \d+ [A-Z][a-z]+ 20\d\d")
    expect(player.page.get_by_test_id("history")).to_contain_text(dated)


def test_every_screen_is_accessible_and_fits_a_narrow_phone(new_tab):
    tab = new_tab(viewport={"width": 320, "height": 568})
    player = start(tab)
    player.choose("Coach", "Strict")
    player.guess("aeons")
    tab.axe()
    player.page.set_viewport_size({"width": 640, "height": 330})
    expect(player.page.get_by_role("button", name="Backspace")).to_be_in_viewport(ratio=1)
    player.page.set_viewport_size({"width": 320, "height": 568})
    player.guess(WORD)
    tab.axe()
    for name in ("How to play", "Statistics", "Archive", "Challenge", "Settings"):
        player.press(name)
        tab.axe()
        assert not tab.scrolls_sideways()
        assert player.page.locator(".dialog-body").evaluate("e => e.scrollWidth <= e.clientWidth")
        player.page.keyboard.press("Escape")
        expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.press("Unlimited", "link")
    player.press("Give up")
    tab.axe()
