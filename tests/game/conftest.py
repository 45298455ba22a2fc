import pytest

from wordle.engine.words.data_files import DATA
from wordle.game.words import FILES, Words


@pytest.fixture(scope="session")
def words():
    return Words(*((DATA / "words" / f"{name}.txt").read_text() for name in FILES))
