import io
import tomllib
import zipfile
from importlib.metadata import version

import pytest

from wordle.builder import node, site


@pytest.fixture(scope="module")
def files():
    return site.site_files()


def names_in(files, archive):
    (content,) = (content for name, content in files.items() if name.endswith(f"/{archive}"))
    return set(zipfile.ZipFile(io.BytesIO(content)).namelist())


def test_the_first_visit_brings_nothing_that_only_files_need(files):
    later = names_in(files, "file-readers.zip")
    needed = {"charset_normalizer/api.pyc", "dateutil/parser/_parser.pyc", "encodings/cp1252.pyc"}
    assert needed | {"wordle/reading/files/word_files.py"} <= later
    assert later.isdisjoint(names_in(files, "python_stdlib.zip"))
    assert not [name for name in later if "picture" in name]
    assert all(name.endswith((".py", ".pyc")) for name in later)


@pytest.mark.parametrize("library", ["charset-normalizer", "python-dateutil"])
def test_a_shipped_library_is_pinned_and_credited(files, library):
    project = tomllib.loads((node.ROOT / "pyproject.toml").read_text("utf-8"))
    hook = project["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]
    pin = f"{library}=={version(library)}"
    assert pin in project["project"]["optional-dependencies"]["build"]
    assert pin in hook["dependencies"]
    assert f"==== {library} ====".encode() in files["licences.txt"]
