import io
import json
import re

import pytest

GRID = "⬛🟩⬛⬛⬛\n⬛🟩⬛🟩🟩\n🟩🟩🟩🟩🟩\n"
LIKELY = ("--list", "likely")


@pytest.fixture
def paste(monkeypatch):
    def put(text, encoding="utf-8", terminal=False):
        stream = io.TextIOWrapper(io.BytesIO(text.encode(encoding)))
        stream.isatty = lambda: terminal
        monkeypatch.setattr("sys.stdin", stream)

    return put


def report_of(outcome):
    assert outcome.code == 0, outcome.err
    return json.loads(outcome.out)


def test_the_json_has_the_fixed_keys(cli):
    report = report_of(cli("review", "SLATE", "clunk", "blink", *LIKELY, "--json"))
    assert report["par"] == 11219 / 3158
    first, _, last = turns = report["turns"]
    assert (first["guess"], first["pattern"], first["best"]) == ("slate", "-g---", "tarse")
    assert (last["pattern"], last["left"]) == ("ggggg", 1)
    assert sum(t["loss"] - t["luck"] for t in turns) == pytest.approx(3 - report["par"])


def test_the_text_tells_the_whole_story(cli):
    text = " ".join(cli("review", "slate", "crony", "--answer", "blink", *LIKELY).out.split())
    for part in ("1. SLATE -g--- 3,158 ->", "best TARSE", "CRONY ignored a clue", "Par 3.55,"):
        assert part in text
    for part in ("Unfinished after 2", "The engine: TARSE", "Luck-free: SLATE"):
        assert part in text
    assert "not proven" not in text


def test_a_par_that_is_not_proven_says_so(cli):
    text = " ".join(cli("review", "tarse", "blink", "--hard", *LIKELY).out.split())
    assert "Par 3.68*" in text and "not proven" in text


def test_colours_that_begin_with_a_dash_are_no_option(cli):
    report = report_of(cli("review", "crane", "--y-g", *LIKELY, "--json"))
    assert (report["status"], report["turns"][0]["pattern"]) == ("open", "--y-g")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_share_is_read_from_standard_input(cli, paste, encoding):
    paste(f"Wordle 1,590 3/6*\n\n{GRID}\n||slate clunk blink||", encoding)
    report = report_of(cli("review", "-", *LIKELY, "--json"))
    assert (report["answer"], report["hard"], report["par"]) == ("blink", True, 11627 / 3158)


def test_a_plain_share_asks_for_its_words(cli, paste, monkeypatch):
    paste(GRID)
    refused = cli("review", "-")
    assert refused.code == 2 and "-g--- -g-gg ggggg" in refused.err
    paste("Wordpath 359 3/6\n" + GRID)
    report = report_of(cli("review", "-", "slate", "clunk", "blink", "--json"))
    assert (report["list"], report["answer"]) == ("original", "blink")
    paste(GRID, terminal=True)
    words = iter(["slate", "CLUNK", "blink"])
    monkeypatch.setattr("click.termui.visible_prompt_func", lambda _: next(words))
    assert "Review of BLINK" in cli("review", "-", *LIKELY).out


def test_an_own_list_has_a_proven_par(cli, tmp_path):
    (tmp_path / "words.txt").write_text("bumpy\ndumpy\njumpy\n")
    report = report_of(cli("review", "bumpy", "jumpy", "--words", tmp_path / "words.txt", "--json"))
    assert (report["par"], report["par_proven"], report["loss"]) == (2, True, 0)


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        ((), 2, "Give the guesses"),
        (("slate", "--answer", "blinks"), 2, 'The answer "blinks" has 6 letters'),
        (("slate:ggy--", "blink"), 2, "Row 1 (SLATE) shows ggy--"),
        (("slate", "crony", "blink", "--hard"), 2, "Row 2 (CRONY) breaks hard mode"),
        (("slate:g----", "shiny:-----"), 1, "contradict"),
    ],
)
def test_a_refusal_is_one_line(cli, arguments, code, cause):
    outcome = cli("review", *arguments)
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (code, "", 1)
    assert cause in outcome.err


def test_par_is_starred_where_the_ranking_is_not_complete(cli):
    assert "Par 3.68*" in cli("review", "tarse", "blink", *LIKELY, "--hard").out


def test_the_luck_is_one_figure_wherever_it_is_printed(cli):
    text = " ".join(cli("review", "slate", "crony").out.split())
    *turns, total = map(float, re.findall(r"luck ([-+]\d\.\d\d)", text))
    assert sum(turns) == pytest.approx(total)
    assert f"and luck saved {total:.2f}." in text
