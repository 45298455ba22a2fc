import io
import re
import zipfile

import pytest

from wordle.builder import markup, node, site


@pytest.fixture(scope="module")
def files():
    return site.site_files()


def folders(files):
    return {name.partition("/")[0] for name in files if "/" in name} - {"manual"}


def test_a_second_build_writes_nothing_and_clears_out_strays(files, tmp_path):
    assert site.write_folder(tmp_path, files) == len(files)
    (tmp_path / "app-old").mkdir()
    (tmp_path / "app-old/style.css").write_text("")
    assert site.write_folder(tmp_path, site.site_files()) == 0
    assert not (tmp_path / "app-old").exists()


def test_a_page_edit_renames_the_app_but_not_the_runtime(files, monkeypatch):
    monkeypatch.setattr(markup, "style_sheet", lambda: "")
    (kept,) = folders(files) & folders(site.site_files())
    assert kept.startswith("runtime-")


def test_the_page_points_only_at_files_of_the_site(files):
    html = files["index.html"].decode()
    addresses = set(re.findall(r'<(?:link|script|m?py-config)[^>]* (?:src|href)="([^"]+)"', html))
    assert len(addresses) > 10
    assert addresses <= set(files)
    assert "default-src 'none'" in html
    assert "unsafe-inline" not in html


def test_the_engine_archive_leaves_out_the_dictionary_and_the_page(files):
    (archive,) = (content for name, content in files.items() if name.endswith("/engine.zip"))
    opened = zipfile.ZipFile(io.BytesIO(archive))
    sources = opened.read("sources.txt").decode().split("\f")[::2]
    names = [*opened.namelist(), *(path.removeprefix("/") for path in sources)]
    assert {"wordle/worker.py", "data/built/book-today.xz"} <= set(names)
    assert {"data/built/matrix.xz", "wordle/reading/files/word_files.py"}.isdisjoint(names)
    assert not [
        name for name in names if re.match(r"wordle/(page|cli)/|.*/dictionary|.*english-", name)
    ]


def test_the_notices_ship_with_the_site(files):
    for name in (b"PyScript", b"Pyodide", b"MicroPython", b"Apache License", b"scowl"):
        assert name in files["licences.txt"]


def test_the_lock_file_names_no_registry():
    assert not [path for path in node.MANIFESTS if '"resolved"' in path.read_text()]


def test_no_has_rule_ends_in_a_selector_that_any_element_may_match(files):
    """See the traps in docs/internals/page.md."""
    (sheet,) = (content.decode() for name, content in files.items() if name.endswith("style.css"))
    after_has = re.findall(r":has\(.*?\)+( [^{]*)\{", sheet)
    assert after_has
    assert [rest for rest in after_has if re.search(r" (\*|:(first|last|nth)-\S+) $", rest)] == []
