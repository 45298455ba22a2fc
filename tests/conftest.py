import os
import re
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from wordle.cli.main import run
from wordle.engine.words import history_file
from wordle.jobs import in_turn

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@dataclass
class Outcome:
    code: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run `wordle` in this process: cli("solve", "--json").

    It gets one core: this process has threads, and so cannot fork safely.
    """
    monkeypatch.setattr("wordle.cli.options.on_cores", lambda _: in_turn)

    def call(*arguments):
        line = [str(argument) for argument in arguments]
        assert not re.search(r"--jobs[ =](?!1\b)", " ".join(line)), "cores need a subprocess"
        code = run(line)
        return Outcome(code, *capsys.readouterr())

    return call


@pytest.fixture(autouse=True, scope="session")
def _nothing_of_the_users(tmp_path_factory):
    """Keep every test, and every command it starts, away from the user's own files and choices."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith("WORDPATH_") or name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS"):
                patch.delenv(name)
        patch.setenv("WORDPATH_HISTORY", str(tmp_path_factory.mktemp("history") / "none.json"))
        patch.setenv("WORDPATH_GAMES", str(tmp_path_factory.mktemp("games") / "games.json"))
        patch.setenv("WORDPATH_JOURNAL", str(tmp_path_factory.mktemp("journal") / "journal.json"))
        patch.setenv("WORDPATH_PRACTICE", str(tmp_path_factory.mktemp("practice") / "own.json"))
        yield


@pytest.fixture
def small_history(tmp_path, monkeypatch):
    """A shipped history that ends on 2021-06-21. Gives the path of the user's own file."""
    path = tmp_path / "data" / "history.json"
    monkeypatch.setenv("WORDPATH_HISTORY", str(path))
    monkeypatch.setattr(
        history_file, "SHIPPED_FILE", Path(__file__).parent / "samples/history-v1.json"
    )
    history_file.shipped.cache_clear()
    yield path
    history_file.shipped.cache_clear()
