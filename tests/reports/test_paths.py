"""What the Paths view asks of the engine."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle
from tests.settings import on, own
from wordle.api.arguments import setting_for
from wordle.engine.analysis.checker import checked_total
from wordle.engine.words import lists
from wordle.engine.words.familiarity import avoided
from wordle.engine.words.spelling import completions, nearest_words
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.reading.rows import MAX_WORD_CHARACTERS
from wordle.reports import solve
from wordle.reports.strategies import all_paths, paths, tree_nodes


def ask(report, word_list="original", hard=False, **args):
    return finish(report(on(word_list, hard), **args))


@pytest.fixture
def small():
    """An own list with no built tree and no SLATE."""
    words = sorted(lists.named("original").answers)[::20]
    return own(words, ["crane"])


def test_a_step_counts_the_words_with_each_untried_letter():
    first, second, last = ask(paths.check, text="slate kombu blink")["steps"]
    assert (first["pattern"], first["left"], len(first["words"])) == ("-g---", 39, 39)
    assert list(first["letters"].items())[:5] == list(
        zip("coufn", (15, 15, 15, 13, 13), strict=True)
    )
    assert not set("slate") & first["letters"].keys()
    assert (second["words"], last["pattern"]) == (["blink"], "ggggg")


@pytest.mark.parametrize(
    "text",
    ["slate,agree,eater", " SLATE, Agree\nEATER ", "slate -> agree → eater", "slate>agree;eater"],
)
def test_a_path_is_read_as_people_write_it(text):
    assert ask(paths.check, text=text)["path"] == ("slate", "agree", "eater")


@given(
    st.text() | st.lists(st.sampled_from(["slate", "EATER", "water", ",", "zzzzz"])).map(" ".join)
)
def test_any_text_is_a_path_or_an_input_error(text):
    word_list = lists.named("original")
    try:
        path = ask(paths.check, text=text, hard=True)["path"]
    except InputError as error:
        assert "\n" not in error.message
    else:
        assert 1 <= len(path) <= 6
        assert all(map(word_list.vocabulary.__contains__, path))


def test_a_long_text_is_refused_unread():
    with pytest.raises(InputError, match="too long"):
        ask(paths.check, text="slate" + " " * MAX_WORD_CHARACTERS)


@pytest.mark.parametrize(
    ("args", "field"),
    [({"word": "blimk"}, "word"), ({"word": "blink", "opener": "slatf"}, "opener")],
)
def test_an_error_names_its_field_and_the_nearest_words(args, field):
    with pytest.raises(InputError) as caught:
        ask(paths.lookup, **args)
    assert caught.value.details["field"] == field
    assert {"blink", "slate"} & set(caught.value.details["nearest"])


@pytest.mark.parametrize(
    ("typo", "meant"), [("ridre", "rider"), ("qeuen", "queen"), ("xlink", "blink")]
)
def test_the_word_that_was_meant_is_among_the_nearest(typo, meant):
    assert meant in nearest_words(typo, lists.named("original"))


def test_no_avoided_word_is_offered():
    word_list = lists.named("original")
    slurs = sorted(filter(word_list.vocabulary.__contains__, avoided()))[:5]
    offered = [completions(slur[:4], word_list) + nearest_words(slur, word_list) for slur in slurs]
    assert slurs
    assert not any(map(avoided().intersection, offered))


def test_completion_puts_answers_first():
    assert ask(paths.complete, prefix=" BLIN")[:2] == ["blind", "blink"]
    assert ask(paths.complete, prefix="<b") == []


def test_the_strategy_to_an_unlisted_word_ends_in_it():
    report = ask(paths.strategy, word="roses")
    assert (report["path"][0], report["path"][-1]) == ("slate", "roses")
    assert "not an answer" in report["notes"][0]


def test_the_table_searches_sorts_and_pages():
    ask(all_paths.summary)
    first = ask(all_paths.table)
    assert (first["found"], first["rows"][0][0], first["last_page"]) == (2315, "aback", 92)
    assert ask(all_paths.table, page=1000)["rows"][-1][0] == "zonal"
    assert ask(all_paths.table, descending=True)["rows"][0][0] == "zonal"
    assert ask(all_paths.table, sort="luck-free")["rows"][0] == ("slate", ("slate",), None)
    longest = ask(all_paths.table, with_strategy=True, sort="strategy", descending=True)["rows"]
    assert len(longest[0][2]) > len(longest[-1][2])
    assert [row[0] for row in ask(all_paths.table, search="LINK ")["rows"]] == [
        "blink",
        "clink",
        "slink",
    ]
    assert ask(all_paths.table, search="qq")["rows"] == []


def test_the_csv_holds_a_strategy_that_replays(small):
    file = ask(all_paths.as_csv, small, opener="crane", hard=True)
    rows = list(csv.DictReader(io.StringIO(file["text"])))
    games = [(row["answer"], row["strategy_path"].split()) for row in rows]
    total = checked_total(games, small.answers, small.vocabulary, True, 6)
    summary = ask(all_paths.summary, small, opener="crane", hard=True)
    assert file["name"] == "paths-own-crane-hard.csv"
    assert total == summary["strategy"]["total"] == sum(int(r["strategy_guesses"]) for r in rows)
    assert summary["luck_free"]["total"] == sum(int(row["luck_free_guesses"]) for row in rows)


def test_a_list_without_slate_opens_with_a_word_of_its_own(small):
    assert ask(paths.prepare, small)["opener"] in small.answers


def test_a_node_adds_up_and_agrees_with_solve():
    root = ask(tree_nodes.node)
    assert (root["guess"], root["words"], round(root["mean"] * 2315)) == ("slate", 2315, 7928)
    assert sum(branch["words"] for branch in root["branches"]) == 2315
    assert sum(b["words"] * b["mean"] for b in root["branches"]) == pytest.approx(7928)
    branch = next(branch for branch in root["branches"] if branch["pattern"] == "-g---")
    rows = [["slate", "-g---"]]
    node, advice = ask(tree_nodes.node, rows=rows), ask(solve.advise, rows=rows)
    assert node["guess"] == branch["guess"] == advice["guess"]
    assert node["mean"] == branch["mean"] == pytest.approx(1 + advice["expected"])
    assert node["words"] == len(node["candidates"]) == 39


@pytest.mark.parametrize(
    "rows",
    [
        [["crane", "-----"]],
        [["slate", "ggggy"]],
        [["slate", "ggggg"]],
        [["slate", "-g---"], ["fuzzy", "-----"]],
    ],
)
def test_rows_off_the_tree_are_refused(rows):
    with pytest.raises(InputError, match=r"[Tt]hese rows"):
        ask(tree_nodes.node, rows=rows)


def test_an_opener_that_the_ranking_has_proven_has_a_proven_tree():
    assert ask(paths.strategy, word="fuzzy", opener="crane")["proven"]
    node = ask(tree_nodes.node, opener="crane")
    assert (node["proven"], round(node["mean"] * 2315)) == (True, 7930)


def test_only_a_table_with_other_letters_is_marked_for_excel(small):
    spanish = wordle.word_list(["señor", "sueño"], alphabet="es")
    setting = setting_for(spanish)
    text = finish(all_paths.as_csv(setting, opener="señor"))["text"]
    assert text.startswith("\ufeffanswer,") and "sueño" in text
    assert ask(all_paths.as_csv, small, opener="crane")["text"].startswith("answer,")
