from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from wordle.cli.main import run
from wordle.engine.words import history

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@dataclass
class Outcome:
    code: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    """Run `wordle` in this process: cli("solve", "--json")."""

    def call(*arguments):
        code = run([str(argument) for argument in arguments])
        return Outcome(code, *capsys.readouterr())

    return call


@pytest.fixture(autouse=True, scope="session")
def _no_user_files(tmp_path_factory):
    """Keep every test, and every command it starts, away from the user's own files."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDPATH_HISTORY", str(tmp_path_factory.mktemp("history") / "none.json"))
        patch.setenv("WORDPATH_GAMES", str(tmp_path_factory.mktemp("games") / "games.json"))
        yield


@pytest.fixture
def small_history(tmp_path, monkeypatch):
    """A shipped history that ends on 2021-06-21. Gives the path of the user's own file."""
    path = tmp_path / "data" / "history.json"
    monkeypatch.setenv("WORDPATH_HISTORY", str(path))
    monkeypatch.setattr(history, "SHIPPED_FILE", Path(__file__).parent / "samples/history-v1.json")
    history.shipped.cache_clear()
    yield path
    history.shipped.cache_clear()
