"""`wordle history`: the stored file and import. Every test works on a history of its own."""

import json
from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.cli import history_store, user_files
from wordle.cli.commands.history import fetch as history_fetch
from wordle.errors import DataError
from wordle.reports.history import answers as history

SAMPLE = (Path(__file__).parent.parent / "samples/history-v1.json").read_bytes()
ANSWERS = ["march", "humph", "awake"]  # one of them is also a month


@pytest.fixture
def imported(cli, tmp_path, monkeypatch, small_history):
    monkeypatch.setattr(history_fetch, "last_ended_day", lambda: date(2021, 7, 10))

    def call(content, *flags):
        path = tmp_path / "answers"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return cli("history", "import", path, "--json", *flags)

    return call


def table(line, heading=""):
    days = [date(2021, 6, day) for day in (22, 23, 24)]
    rows = [line.format(n=n + 3, day=days[n], word=word) for n, word in enumerate(ANSWERS)]
    return "\n".join([heading, *rows])


def test_the_first_format_still_opens_and_the_shipped_file_is_sound():
    assert history.decoded(SAMPLE, "it") == history.History(
        frozenset({"cigar", "rebut", "sissy"}), "2021-06-21", "2021-06-21"
    )
    assert history.encoded(history.shipped()) == history.SHIPPED_FILE.read_bytes()


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (b"]", b"", "not JSON"),
        (b"wordpath-history", b"other", "not a Wordpath history"),
        (b'"version": 1', b'"version": 3', "newer"),
        (b"06-21", b"06-31", "through"),
        (b"cigar", b"qqqqq", "not a valid guess"),
    ],
)
def test_a_damaged_history_is_named_and_left_alone(imported, small_history, old, new, reason):
    small_history.parent.mkdir()
    small_history.write_bytes(SAMPLE.replace(old, new))
    outcome = imported("march")
    assert (outcome.code, reason in outcome.err, str(small_history) in outcome.err) == (2, 1, 1)
    assert small_history.read_bytes() == SAMPLE.replace(old, new)


def test_an_import_in_a_checkout_goes_to_the_data_folder_and_breaks_no_advice(
    cli, monkeypatch, tmp_path
):
    monkeypatch.delenv("WORDPATH_HISTORY")
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / name)
    released = history.SHIPPED_FILE.read_bytes()
    (tmp_path / "new.txt").write_text("2025-09-30 xylyl")
    result = json.loads(cli("history", "import", tmp_path / "new.txt", "--json").out)
    assert (result["file"], result["count"]) == (str(tmp_path / "wordpath/history.json"), 1565)
    assert history.SHIPPED_FILE.read_bytes() == released
    assert cli("solve", "tarse:-gg-g").code == 0


def test_a_failed_write_leaves_the_old_file(small_history, monkeypatch):
    history_store.save(history.History(frozenset({"march"}), "2021-06-22"), date(2021, 7, 10))
    before = small_history.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(DataError, match="No space left"):
        history_store.save(history.History(frozenset({"humph"}), "2021-06-23"), date(2021, 7, 10))
    left = [path for path in small_history.parent.iterdir() if path.suffix != ".lock"]
    assert [path.read_bytes() for path in left] == [before]


def test_saving_waits_for_another_command(imported, small_history, monkeypatch):
    monkeypatch.setattr(user_files, "_LOCK_SECONDS", 0)
    with user_files.locked(small_history):
        assert "held by another command" in imported("march").err
    assert imported("march").code == 0


@pytest.mark.parametrize("content", ["march\nhumph\nawake".encode("utf-16"), json.dumps(ANSWERS)])
def test_a_list_adds_its_words_and_claims_no_days(imported, content):
    result = json.loads(imported(content).out)
    assert (result["added"], result["through"]) == (sorted(ANSWERS), "2021-06-21")


@pytest.mark.parametrize(
    "content",
    [
        table("{n}\t{day}\t{word}"),
        table("{day:%m/%d/%y},{n},{word},slate", "Date,Number,Word,First guess"),
        history.encoded(history.History(frozenset(ANSWERS), "2021-06-24", "2021-06-24")),
    ],
)
def test_dates_move_the_history_on_and_a_second_import_adds_nothing(imported, content):
    result = json.loads(imported(content).out)
    assert (result["added"], result["through"]) == (sorted(ANSWERS), "2021-06-24")
    assert json.loads(imported(content).out) == {**result, "added": []}


def test_a_gap_is_left_for_update_and_an_unfinished_day_is_passed_over(imported):
    outcome = imported("2021-06-22 march\n2021-06-24 awake\n2021-07-11 humph")
    result = json.loads(outcome.out)
    assert (result["added"], result["through"]) == (["awake", "march"], "2021-06-22")
    assert "2021-06-23 is missing" in outcome.err
    assert "humph" not in outcome.err.lower()


def test_through_completes_the_history_up_to_a_day_that_has_ended(imported):
    assert "has not ended" in imported("march", "--through", "2021-07-11").err
    assert "cannot be complete" in imported("march", "--through", "2021-07-10").err
    assert json.loads(imported("march", "--through", "2021-06-22").out)["through"] == "2021-06-22"


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "no answers"),
        ("march\nqqqqq", "line 2, QQQQQ is not a valid guess. Correct it, or pass --skip-unknown"),
        ("2021-06-31 march", "not in the calendar"),
        ("2021-06-20 march", "complete for that day, and lacks the word"),
        (b"PK\x03\x04", "workbook"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_file_names_its_fault_and_changes_nothing(imported, small_history, content, reason):
    outcome = imported(content)
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert reason in outcome.err
    assert not small_history.exists()


def test_an_unknown_word_can_be_passed_over(imported):
    assert json.loads(imported("march qqqqq", "--skip-unknown").out)["added"] == ["march"]


PIECES = ["march", "word", "date", "2021-06-22", "1/2/21", "7", *',\t\n "[]{}:#']


@given(st.binary() | st.lists(st.sampled_from(PIECES)).map("".join).map(str.encode))
def test_no_stored_history_or_reply_raises_a_foreign_error(content):
    with suppress(DataError):
        history.decoded(content, "it")
    with suppress(DataError):
        history_fetch.answer_in(content, date(2021, 6, 22))


def test_an_imported_answer_becomes_less_likely_but_is_never_ruled_out(cli, tmp_path, monkeypatch):
    def candidates():
        return json.loads(cli("solve", "crane:--g-g", "--json").out)["candidates"]

    monkeypatch.setenv("WORDPATH_HISTORY", str(tmp_path / "history.json"))
    before = candidates()
    (tmp_path / "new.txt").write_text(before[0])
    assert cli("history", "import", tmp_path / "new.txt").code == 0
    after = candidates()
    assert after[0] != before[0]
    assert sorted(after) == sorted(before)


def test_json_may_come_before_the_subcommand(cli, small_history, tmp_path):
    (tmp_path / "new.txt").write_text("march")
    outcome = cli("history", "--json", "import", tmp_path / "new.txt")
    assert json.loads(outcome.out)["added"] == ["march"]


def test_an_import_keeps_dates_and_fits_the_odds(imported):
    imported("2021-06-22 march\n2021-06-24 awake")
    stored = history_store.current()
    assert stored.dated == (("2021-06-22", "march"), ("2021-06-24", "awake"))
    assert stored.odds.stale_days == 18
    assert json.loads(imported("2021-06-23 humph").out)["through"] == "2021-06-24"


def test_find_never_says_a_flat_no(imported, cli):
    def found(word):
        return json.loads(cli("history", "find", word, "--json").out)

    imported("2021-06-22 march")
    assert found("MARCH") == {
        "word": "march",
        "used": True,
        "uses": 1,
        "dates": ["2021-06-22"],
        "through": "2021-06-22",
        "sentence": "MARCH was the answer on 22 June 2021 (no. 3).",
    }
    assert (found("cigar")["used"], found("cigar")["dates"]) == (True, [])
    assert found("humph")["used"] is False
    assert "up to 22 June 2021. It may have been" in cli("history", "find", "humph").out
    assert cli("history", "find", "hum").code == 2


def test_undo_takes_back_the_last_import_that_added_something(imported, cli, small_history):
    assert "no import to undo" in cli("history", "undo").err
    imported("2021-06-22 march")
    before = small_history.read_bytes()
    for _ in range(2):
        imported("cigar march humph", "--through", "2021-06-24")
    assert json.loads(cli("history", "undo", "--json").out)["removed"] == ["humph"]
    assert small_history.read_bytes() == before
    assert cli("history", "undo").code == 2


def test_the_first_record_of_an_import_opens_and_a_damaged_one_changes_nothing(
    imported, cli, small_history
):
    record = (Path(__file__).parent.parent / "samples/history-undo-v1.json").read_text()
    imported("march")
    path = small_history.with_name(".history.json.undo")
    for damaged in ("[]", record[:-9], record.replace('"version": 1', '"version": 9', 1)):
        path.write_text(damaged)
        assert str(path) in cli("history", "undo").err
    path.write_text(record)
    assert cli("history", "undo").out.startswith("Took back 1 answer.")
