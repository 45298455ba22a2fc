"""`build.py --history` and `--times-archive`."""

import io
import subprocess
import sys
import zipfile

import pytest

from wordle.builder import node, other_history, site
from wordle.engine.words.data_files import FOLDER_VARIABLE, words_in
from wordle.engine.words.history_file import SHIPPED_FILE, decoded, encoded, shipped
from wordle.errors import InputError

HOSTED = shipped().with_days({"2025-09-30": "xylyl"})
PRINT_ENGINE = """import sys
from wordle.builder.site import site_files
sys.stdout.buffer.write(*(v for k, v in site_files().items() if k.endswith("/engine.zip")))
"""


@pytest.fixture
def environment_for(tmp_path, monkeypatch):
    monkeypatch.setattr(node, "CACHE", tmp_path)

    def prepare(content):
        (tmp_path / "answers").write_bytes(content)
        return other_history.environment_for(tmp_path / "answers")

    return prepare


def test_the_site_gets_the_other_data_and_withholds_its_days(environment_for, tmp_path):
    released = SHIPPED_FILE.read_bytes()
    environment = environment_for(encoded(HOSTED))
    (tmp_path / "other-history/data/built/book-today.xz").write_bytes(b"rebuilt")
    assert environment_for(encoded(HOSTED)) == environment  # which keeps what was rebuilt
    command = [sys.executable, "-c", PRINT_ENGINE]
    output = subprocess.check_output(command, env=environment, cwd=node.ROOT)
    engine = zipfile.ZipFile(io.BytesIO(output))
    assert decoded(engine.read("data/history.json"), "it") == HOSTED.withholding() != HOSTED
    assert engine.read("data/built/book-today.xz") == b"rebuilt"
    assert SHIPPED_FILE.read_bytes() == released


def test_a_host_can_offer_the_archive(monkeypatch):
    monkeypatch.setattr(site, "shipped", lambda: HOSTED)
    files = site.site_files(times_archive=True)
    (engine,) = (content for name, content in files.items() if name.endswith("/engine.zip"))
    assert zipfile.ZipFile(io.BytesIO(engine)).read("data/history.json") == encoded(HOSTED)


def test_a_list_of_answers_is_read_and_checked_as_in_an_import(environment_for):
    with open(
        environment_for(b"2025-09-30 xylyl")[FOLDER_VARIABLE] + "/history.json", "rb"
    ) as file:
        assert decoded(file.read(), "it").dated == HOSTED.dated
    with pytest.raises(InputError, match="cannot be a list of past answers"):
        environment_for("\n".join(words_in("valid-guesses")).encode())
