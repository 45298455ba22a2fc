import json

import pytest


@pytest.fixture
def rhymes(tmp_path):
    (tmp_path / "words.csv").write_text("Words\r\nBIGHT\r\nFIGHT\r\nLIGHT\r\nMIGHT\r\n", "utf-16")
    (tmp_path / "more.txt").write_text("flamb")
    return tmp_path / "words.csv", tmp_path / "more.txt"


def test_solve_uses_the_words_and_the_further_guesses(cli, rhymes):
    words, guesses = rhymes
    alone = cli("solve", "--words", words, "--json")
    assert json.loads(alone.out)["expected"] == 2.5
    assert alone.err.startswith(f"{words}: Read 4 words.")
    advice = json.loads(cli("solve", "--words", words, "--guesses", guesses, "--json").out)
    assert (advice["list"], advice["guess"], advice["expected"]) == ("own", "flamb", 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["letters", "--words", "no-such-file"], "no-such-file cannot be read"),
        (["letters", "--words", "."], "cannot be read"),
        (["letters", "--words", "a", "--list", "likely"], "not both"),
        (["letters", "--guesses", "a"], "give --words too"),
        (["letters", "--cover", "cat"], "has 3 letters"),
        (["opener", "arose+until", "--hard"], "Hard mode rules out"),
        (["opener", "cr4ne"], "use the letters A to Z"),
        (["solve", "--method", "frequency", "--prove"], "proves nothing"),
        (["solve", "crane:ggggy", "--grep"], "green"),
        (["rank", "--top", "0"], "--top"),
    ],
)
def test_bad_input_gets_one_line(cli, arguments, cause):
    outcome = cli(*arguments)
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert cause in outcome.err


def test_letters_as_json(cli):
    outcome = cli("letters", "--cover", "arose", "until", "--list", "dictionary", "--json")
    report = json.loads(outcome.out)
    assert (report["words"], report["counts"]["s"]) == (11_406, 5831)
    assert (report["covered"], report["uncovered"]) == (11_405, ["pygmy"])


def test_letters_of_a_position_as_text(cli):
    position = ["letters", "arose", "--y-g", "--list", "dictionary"]
    counts = cli(*position).out
    assert "107 words left on the dictionary list" in counts
    assert "Letters by place" in counts
    asked = cli(*position, "--split", "until", "--method", "--cover", "until").out
    assert "UNTIL -----     20" in asked
    assert "Frequency method    UNTIL" in asked


def test_solve_plays_the_frequency_method(cli):
    out = cli("solve", "arose:--y-g", "--list", "dictionary", "--method", "frequency").out
    assert "Play UNTIL  (by the frequency method)" in out


def test_solve_prints_only_the_pipeline(cli):
    out = cli("solve", "limit:-y--g", "--grep").out
    assert out.endswith("| grep -x '.[^i].[^i]t' | grep -v '[lm]' | grep 'i' | grep -v 'i.*i'\n")


def test_an_own_opener_from_the_environment(cli, rhymes, monkeypatch):
    monkeypatch.setenv("WORDPATH_OPENER", "might")
    assert json.loads(cli("solve", "--words", rhymes[0], "--json").out)["guess"] == "might"


def test_openers_side_by_side(cli, rhymes):
    own = ["--words", rhymes[0], "--guesses", rhymes[1]]
    report = json.loads(cli("opener", "flamb", "bight", "then", "fight", *own, "--json").out)
    found = [(opening["words"], opening["extra"]) for opening in report["openers"]]
    assert found == [(["flamb"], 0), (["bight", "fight"], 0.5)]
    out = cli("opener", "crane", "--list", "original").out
    assert "the best known opener is SALET" in out
    assert "Expected guesses 3.4255 3.4212" in " ".join(out.split())


@pytest.mark.parametrize(
    "pair", ["bight+fight", "bight + fight", "bight+ fight", "bight THEN fight"]
)
def test_a_pair_may_be_split_over_arguments(cli, rhymes, pair):
    report = json.loads(cli("opener", *pair.split(), "might", "--words", rhymes[0], "--json").out)
    assert [opening["words"] for opening in report["openers"]] == [["bight", "fight"], ["might"]]


def test_rank(cli, rhymes):
    assert "1 SALET 3.4212 7,920 5 proven" in " ".join(
        cli("rank", "--list", "original").out.split()
    )
    assert "best found" in cli("rank").out
    ranking = json.loads(cli("rank", "--words", rhymes[0], "--guesses", rhymes[1], "--json").out)
    assert (ranking["built"], ranking["openers"][0]["word"]) == (False, "flamb")


def test_cover_stops_before_a_row(cli):
    report = json.loads(cli("letters", "--cover", "until", "crane", "--y-g", "--json").out)
    assert (report["cover"], report["rows"]) == (["until"], [["crane", "--y-g"]])
