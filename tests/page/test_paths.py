"""Paths with the real engine."""

import csv

import pytest


def look_up(page, text):
    page.set("Find the way to", text)
    return page.fire(page.top.one("form", role="search"), "submit", {})


def words(page):
    return [row.partition(":")[0] for row in page["trail"].rows()]


def answers(page):
    return [link.text for link in page["paths-table"].all("a")]


def test_a_word_is_completed_looked_up_and_put_in_the_link(device):
    page = device.open("#paths").set("Find the way to", "bli")
    field = page.top.one(role="combobox")
    page.fire(field, "keydown", "ArrowDown").set("Find the way to", "blin")
    assert page.top.one(role="option", aria_selected="true").text == "blind"
    page.fire(page.top.one(role="combobox"), "keydown", "ArrowDown")
    page.fire(page.top.one("form"), "submit", {})
    assert (page["path"].text, page.link) == ("SLATE, BACKS, BLINK", "#paths?word=blink")
    assert page.top.one(cls="headline").text == "Three steps from SLATE"
    assert not page.top.all(role="option") and page.controls("All 2,315 paths")
    assert words(page.click("As the solver plays")) == ["slate", "bunco", "blind", "blink"]
    assert look_up(page, "Rider ")["path"].text == "SLATE, RADIO, RIDER"
    assert page.back().field("Find the way to")["value"] == "blink"


def test_a_step_opens_to_what_it_leaves(device):
    page = device.open("#paths?word=blink").click("39 left")
    assert "SLATE leaves 39 words on the original list" in page["explanation"].text
    assert len(page["explanation"].all("ul")[0].children) == 39
    assert [li.text for li in page["letters"].children[:5]] == ["c15", "o15", "u15", "f13", "n13"]
    assert "BLINK needs no luck" in page.click("found")["explanation"].text


def test_opener_list_and_mode_can_be_changed(device):
    page = device.open("#paths?word=haste")
    page.click(page["options"]).set("Hard mode").click("Close")
    assert page["path"].text == "No path" and "allows no luck-free path from SLATE" in page.text
    page.click(page["options"]).set("Likely answers").set("Opener", "CRANE").click("Use it")
    assert page.link == "#paths?word=haste&list=likely&hard=1&opener=crane"
    assert page["options"].text == "Likely answers From CRANE · Hard"
    assert (words(page)[0], words(page)[-1]) == ("crane", "haste")
    assert page.click(page["options"]).set("6 letters").link == "#paths?list=english-6&hard=1"


def test_bad_words_get_a_message_that_names_the_cause(device):
    page = device.open("#paths")
    assert '"<b>x" holds "<"' in look_up(page, "<b>x").text
    assert "has 4 letters" in look_up(page, "ride").text
    assert page.field("Find the way to")["value"] == "ride"
    assert "BLIMP" in look_up(page, "blimk").click("BLIMP")["path"].text
    assert "ROSES is not an answer on the original list" in look_up(page, "roses").text
    assert "Opener: ZZZZZ is not a valid word" in page.go("#paths?word=blink&opener=zzzzz").text
    assert page.click("Use the usual opener")["path"].text == "SLATE, BACKS, BLINK"


@pytest.mark.parametrize(
    "link", ["show=chart", "page=-1", "sort=length", "list=none", "rows=slate:g"]
)
def test_a_damaged_link_is_set_aside(device, link):
    page = device.open("#paths?" + link, engine=False)
    assert "This link is damaged" in page.banners and page.top.one(role="combobox")


def test_a_typed_path_is_checked_and_sets_no_opener(device):
    page = look_up(device.open("#paths"), "slate, bumph, zinco, water, eater")
    assert "Luck-free, but two longer than it need be." in page["verdict"].text
    left = [each.text.strip() for each in page["trail"].all(cls="beside")]
    assert left == ["25 left", "17 left", "11 left", "1 left", "found"]
    assert words(page.click("Luck-free")) == ["slate", "agree", "eater"]
    assert look_up(page, "crane hater eater")["path"].text.startswith("CRANE")
    assert "Still fitting: CATER, HATER." in look_up(page, "slate water eater")["verdict"].text
    assert "EATER wins at guess 2" in look_up(page, "slate eater eater").text
    assert page.field("Find the way to")["value"] == "slate eater eater"


def test_the_table_is_searched_sorted_and_downloaded(device):
    page = device.open("#paths").click("All 2,315 paths")
    assert "2.9870 guesses a word, 6,915 in all" in page["histogram"].text
    assert [each.text for each in page["histogram"].all(cls="figure")[:3]] == ["1", "28", "2,286"]
    assert "26 to 50 of 2,315 answers" in page.click("Next").text
    assert page.effects[-1] == ("scroll_to", "[data-testid=paths-table]", "start")
    assert answers(page.click("Luck-free"))[0] == "SLATE"
    page.click("Answer").click("Answer").set("Search", "link")
    assert answers(page) == ["SLINK", "CLINK", "BLINK"]
    assert page.link == "#paths?descending=1&search=link&show=table"
    ((name, text),) = page.click("Download CSV").downloads
    rows = list(csv.DictReader(text.splitlines()))
    assert (name, len(rows)) == ("paths-original-slate.csv", 2315)
    total = sum(int(row["strategy_guesses"]) for row in rows)
    assert f"{total:,} in all" in page["histogram"].text
    assert "CLINK" in page.click("CLINK")["path"].text


def test_back_returns_to_the_place_in_the_table(device):
    page = device.open("#paths?show=table&page=999")
    assert "2,301 to 2,315 of" in page.text and "2,276 to 2,300" in page.click("Previous").text
    word = answers(page)[20]
    assert page.click(word).back().link == "#paths?page=92&show=table"
    assert page.effects[-1] == ("focus", f"[data-answer='{word.lower()}']")


def test_the_tree_is_walked_and_a_node_opens_in_solve_without_changing_its_list(device):
    page = device.open("#paths?show=tree")
    assert page["tree"].one("h2").text == "Open with SLATE"
    page.click(next(each for each in page["tree"].all("button") if "more" in each.text))
    branch = next(each for each in page["tree"].all("a") if "slate:-g---" in each["href"])
    assert "BUNCO 39 words · 3.38" in branch.text
    assert page.click(branch)["tree"].one("h2").text == "Then play BUNCO"
    assert {"slate:-g---", "bunco:----y"} <= set(page["tree"].rows())
    assert page.click("Open in Solve")["suggestion"].text == "bunco"
    assert page.reload().click("More").click("New game").link == "#solve"

    assert "never reaches these rows" in page.go("#paths?show=tree&rows=crane:-----").text
    page.click("Start from the opener").click("Open in Solve")
    assert page["board"].rows() == ["slate"]
    assert device.open("#solve").click("More").click("New game").link == "#solve"


def test_a_search_can_be_cancelled_and_resumed(device):
    page = device.open("#paths")
    page.holds_replies = True
    assert "was stopped" in page.go("#paths?show=tree&opener=fuzzy").click("Cancel").text
    assert page.click("Resume").controls("Cancel")
    page.go("#paths?word=rider").holds_replies = False
    assert page.settle()["path"].text == "SLATE, RADIO, RIDER"


def test_an_own_list_without_slate_opens_with_one_of_its_words(device):
    page = device.open("#paths?word=watch")
    page.click(page["options"]).click("Your own list").set("Paste", "about batch catch watch")
    assert page.click("Done")["path"].text == "ABOUT, CATCH, WATCH"
    assert page.click(page["options"]).field("Opener")["placeholder"] == "ABOUT"
