"""`wordle history update`, only ever against a mock on loopback."""

import json
import threading
from datetime import date, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from wordle.cli import history_store
from wordle.cli.commands.history import fetch as history_fetch
from wordle.cli.commands.history import updating
from wordle.cli.commands.history.fetch import last_ended_day
from wordle.reports.history.layers import NOTHING

ANSWERS = {"2021-06-22": "humph", "2021-06-23": "awake", "2021-06-24": "blush"}
SILENCE, HANG_UP = "silence", "hang up"
BROKEN_OFF = [
    (200, '{"solution": "hu', {"Content-Length": "90"}),
    (200, '10\r\n{"sol', {"Transfer-Encoding": "chunked"}),
    (200, '{"solution": "hu', {}),
    (200, "", {}),
]


def reply(day, **changes):
    number = (date.fromisoformat(day) - date(2021, 6, 19)).days
    fields = {"solution": ANSWERS[day], "print_date": day, "days_since_launch": number}
    return 200, json.dumps({**fields, **changes}), {}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        day = self.path.rpartition("/v2/")[2].removesuffix(".json")
        self.server.asked.append(day)
        self.server.path = self.path
        self.server.agent = self.headers["User-Agent"]
        faults = self.server.faults.get(day)
        answer = faults.pop(0) if faults else reply(day)
        if answer == SILENCE:
            self.server.closing.wait()
        elif answer != HANG_UP:
            status, body, headers = answer
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def mock(cli, monkeypatch, small_history):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.asked, server.faults, server.waits, server.closing = [], {}, [], threading.Event()
    server.url = f"http://127.0.0.1:{server.server_port}/v2"
    server.update = lambda *flags: cli("history", "update", "--json", *flags)
    monkeypatch.setenv("WORDPATH_HISTORY_URL", server.url + "/{date}.json")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(history_fetch, "last_ended_day", lambda: date(2021, 6, 24))
    monkeypatch.setattr("time.sleep", server.waits.append)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.closing.set()
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize(
    ("now", "day"),
    [
        ("2026-03-02T11:59:59+00:00", "2026-02-28"),
        ("2026-03-02T12:00:00+00:00", "2026-03-01"),
        ("2026-03-03T01:59:00+14:00", "2026-02-28"),
        ("2026-03-01T23:59:00-12:00", "2026-02-28"),
    ],
)
def test_a_day_has_ended_only_when_it_has_ended_everywhere(now, day):
    assert last_ended_day(datetime.fromisoformat(now)).isoformat() == day


def test_it_asks_politely_for_the_missing_days_and_no_others(mock):
    result = json.loads(mock.update().out)
    assert (result["added"], result["through"]) == (sorted(ANSWERS.values()), "2021-06-24")
    assert json.loads(mock.update().out) == {**result, "added": []}
    assert (mock.asked, mock.waits) == (list(ANSWERS), [1, 1])
    assert mock.agent.startswith("Wordpath/")


def test_a_folders_address_and_a_limit(mock):
    assert json.loads(mock.update("--url", mock.url, "--limit", 1).out)["missing_days"] == 2


def test_it_waits_as_long_as_it_is_asked_to(mock):
    mock.faults["2021-06-22"] = [(429, "", {"Retry-After": "30"}), (503, "", {})]
    assert mock.update().code == 0
    assert mock.waits == [30, 4, 1, 1]


@pytest.mark.parametrize(
    ("faults", "reason"),
    [
        ([(404, "", {})], "answered 404."),
        ([(500, "", {"Retry-After": "soon"}), HANG_UP, (502, "", {})], "answered 502 (3 tries)"),
        ([(429, "", {})] * 3, "answered 429 (3 tries)"),
        ([(429, "", {"Retry-After": "3600"})], "a wait of more than 120 s"),
        ([SILENCE] * 3, "timed out"),
        ([HANG_UP] * 3, "connection failed"),
        ([(503, "", {}), *[BROKEN_OFF[0]] * 2], "broke off (3 tries)"),
        ([(200, "<html>", {})], "not JSON"),
        ([(200, "[]", {})], "solution"),
        ([(200, " " * 70_000, {})], "larger than"),
        ([reply("2021-06-23", solution="qqqqq")], "QQQQQ is not a valid guess"),
        ([reply("2021-06-24")], "print_date"),
        ([reply("2021-06-23", days_since_launch=9)], "days_since_launch"),
    ],
)
def test_a_fault_keeps_the_days_before_it_and_the_next_run_resumes(mock, faults, reason):
    assert mock.update("--limit", 1).code == 0
    mock.faults["2021-06-23"] = list(faults)
    outcome = mock.update("--timeout", 0.2 if SILENCE in faults else 60)
    assert (outcome.code, outcome.out) == (2, "")
    assert "Stopped at 2021-06-23" in outcome.err
    assert reason in outcome.err
    assert history_store.current().through == "2021-06-22"
    mock.faults.clear()
    assert json.loads(mock.update().out)["added"] == ["awake", "blush"]
    assert mock.asked.count("2021-06-22") == 1


def test_a_run_that_fails_halfway_has_saved_its_days(mock):
    mock.faults["2021-06-24"] = [(404, "", {})]
    assert mock.update().code == 2
    assert history_store.current().words >= {"humph", "awake"}


def test_an_unknown_word_can_be_passed_over(mock):
    mock.faults["2021-06-23"] = [reply("2021-06-23", solution="qqqqq")]
    result = json.loads(mock.update("--skip-unknown").out)
    assert (result["added"], result["through"]) == (["blush", "humph"], "2021-06-24")


def test_a_bad_option_asks_nothing(mock):
    for flags in (("--url", "no address"), ("--pause", "nan"), ("--timeout", "0")):
        assert mock.update(*flags).code == 2
    assert mock.asked == []


def test_the_users_proxy_is_used(mock, monkeypatch):
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.delenv("NO_PROXY", raising=False)
    monkeypatch.setenv("http_proxy", mock.url.removesuffix("/v2"))
    assert mock.update().code == 0
    assert mock.path == f"{mock.url}/2021-06-24.json"  # only a proxy is told the whole address


@pytest.mark.parametrize("broken", BROKEN_OFF)
def test_a_reply_that_breaks_off_gets_three_tries(mock, broken):
    mock.faults["2021-06-22"] = [broken] * 2
    assert json.loads(mock.update("--limit", 1).out)["added"] == ["humph"]
    assert (mock.asked, mock.waits) == (["2021-06-22"] * 3, [2, 4])


def test_an_early_day_has_no_number(mock):
    fields = {"id": 4, "solution": "humph", "print_date": "2021-06-22"}
    mock.faults["2021-06-22"] = [(200, json.dumps(fields), {})]
    assert json.loads(mock.update("--limit", 1).out)["added"] == ["humph"]


def test_a_redirect_is_followed(mock):
    mock.faults["2021-06-22"] = [(302, "", {"Location": "/moved/v2/2021-06-22.json"})]
    assert json.loads(mock.update("--limit", 1).out)["added"] == ["humph"]
    assert mock.path.startswith("/moved/")


def test_older_days_get_their_dates_only_when_asked_for(mock):
    for number, word in enumerate(["cigar", "rebut", "sissy"]):
        day = f"2021-06-{19 + number}"
        mock.faults[day] = [(200, json.dumps({"solution": word, "print_date": day}), {})]
    mock.update()
    assert dict(history_store.current().dated) == ANSWERS
    assert json.loads(mock.update("--older").out)["dated_days"] == 6
    assert mock.update("--older").code == 0
    assert mock.asked == [*ANSWERS, "2021-06-19", "2021-06-20", "2021-06-21"]


def test_undo_keeps_the_days_of_a_later_update_and_leaves_the_gap_to_the_next(mock, cli, tmp_path):
    (tmp_path / "wrong.txt").write_text("2021-06-22 march")
    cli("history", "import", tmp_path / "wrong.txt")
    mock.update()
    undone = json.loads(cli("history", "undo", "--json").out)
    assert (undone["removed"], undone["through"], undone["missing_days"]) == (
        ["march"],
        "2021-06-21",
        1,
    )
    assert json.loads(mock.update().out)["through"] == "2021-06-24"
    assert mock.asked == ["2021-06-23", "2021-06-24", "2021-06-22"]


def test_an_update_with_nothing_to_fetch_still_stores_the_staleness(mock):
    history_store.save(NOTHING.with_days(ANSWERS), date(2021, 7, 4))
    assert history_store.current().odds.stale_days == 10
    mock.update()
    assert (history_store.current().odds.stale_days, mock.asked) == (0, [])


def test_days_are_saved_in_batches_and_on_ctrl_c(mock, monkeypatch):
    saved, save = [], history_store.save
    monkeypatch.setattr(updating, "DAYS_A_SAVE", 2)
    monkeypatch.setattr(history_store, "save", lambda *given: (saved.append(given), save(*given)))
    monkeypatch.setattr(history_fetch, "last_ended_day", lambda: date(2021, 6, 30))

    def sleep(_):
        if len(mock.asked) == 3:
            raise KeyboardInterrupt

    monkeypatch.setattr("time.sleep", sleep)
    assert mock.update().code != 0
    assert [len(layer.dated) for layer, _ in saved] == [2, 1]
    assert history_store.current().through == "2021-06-24"
