"""Assemble the static site.

The app and the runtime each lie in a folder named after its content, and only index.html points
to them. So no cache, however stale, can mix the files of two versions.
"""

import io
import zipfile
from pathlib import Path

from wordle.builder import file_readers, first_advice, manual, markup
from wordle.builder.bare_source import bare, bare_for_micropython
from wordle.builder.node import ROOT, digest
from wordle.builder.offline import service_worker
from wordle.builder.runtime import Files, notices, preact, runtime_files, type_faces
from wordle.engine.analysis import book
from wordle.engine.words.data_files import DATA
from wordle.engine.words.history_file import encoded, shipped
from wordle.page import first_advice_format

DIST = ROOT / "dist"
# Shipped empty: it is the Python API, and would import the whole engine at start-up.
_PACKAGE = "wordle/__init__.py"
_SHARED_SOURCES = (
    "wordle/alphabets.py",
    "wordle/errors.py",
    "wordle/list_names.py",
    "wordle/picture_limits.py",
    "wordle/rules.py",
    "wordle/text.py",
    "wordle/times_days.py",
)
_ENGINE_SOURCES = (
    "wordle/worker.py",
    "wordle/jobs.py",
    "wordle/game/__init__.py",
    "wordle/game/adversary.py",
    "wordle/game/own_list.py",
    "wordle/game/days.py",
    "wordle/game/group.py",
    "wordle/game/practice_themes.py",
    *(f"wordle/{part}/**/*.py" for part in ("engine", "reading", "reports")),
)
_NEEDS_PILLOW = "wordle/reports/inputs/picture_files.py"
_ENGINE_DATA = ("data/words/*.txt", "data/built/**/*")
_PAGE_SOURCES = ("wordle/game/**/*.py", "wordle/page/**/*.py")
_FILE_READERS = "file-readers.zip"
# Downloaded only by those who choose the list, or play the opener.
_ON_DEMAND = (
    "data/words/dictionary.txt",
    "data/words/english-*",
    "data/built/*-english-*",
    f"data/built/{book.LEAVES}/*.xz",
)
_MATRIX = "data/built/matrix.xz"  # fetched once the engine is ready, so that nothing waits for it
# Files that the page or the worker fetches by name, with `browser.fetch_text`.
_FETCHED = (
    *_ON_DEMAND,
    _MATRIX,
    "data/words/valid-guesses.txt",
    "data/words/original-answers.txt",
    "data/words/*.rot13.txt",
)
_STATIC = ("static/boot.js", "static/interpreter.mjs", "static/page.json", "static/*.py")


def build_site(target: Path = DIST, *, times_archive: bool = False) -> None:
    """Bring the folder up to date, touching only the files that differ."""
    files = site_files(times_archive=times_archive)
    changed = write_folder(target, files)
    size = sum(map(len, files.values())) / 1e6
    print(f"Site: {len(files)} files, {size:.1f} MB, {changed} written to {target.name}/")


def site_files(*, times_archive: bool = False) -> Files:
    """Every file of the site, by its path. `times_archive` offers the history's days in Play."""
    engine = _read(*_SHARED_SOURCES, *_ENGINE_SOURCES)
    del engine[_NEEDS_PILLOW]
    readers = {name: engine.pop(name) for name in _read(*file_readers.SOURCES)}
    runtime = runtime_files(engine.values())
    runtime_folder = _folder_name("runtime", runtime)
    app = _app_files(engine, times_archive)
    libraries = file_readers.compiled_libraries(readers, runtime["python_stdlib.zip"])
    app[_FILE_READERS] = _zipped({**readers, **libraries})
    for name in ("interpreter.mjs", "page.json"):
        app[name] = app[name].replace(b"./runtime/", f"./{runtime_folder}/".encode())
    app_folder = _folder_name("app", app)
    app["pyscript.toml"] = app["pyscript.toml"].replace(b"./app/", f"./{app_folder}/".encode())
    preloads = "".join(
        f'<link rel="modulepreload" href="runtime/{name}">'
        for name in runtime
        if name.startswith(("core-", "error-", "toml-"))
    )
    index = (
        markup.index_html()
        .replace("<!-- PyScript's chunks -->", preloads)
        .replace('="runtime/', f'="{runtime_folder}/')
        .replace('="app/', f'="{app_folder}/')
    )
    files = {
        **{Path(name).name: content for name, content in _read("static/site/*").items()},
        "index.html": index.encode(),
        **manual.pages(f"{app_folder}/style.css"),
        "licences.txt": notices() + file_readers.notices(),
        **{f"{runtime_folder}/{name}": content for name, content in runtime.items()},
        **{f"{app_folder}/{name}": content for name, content in app.items()},
    }
    on_demand = (*_read(*_ON_DEMAND), _FILE_READERS, first_advice_format.ENDING)
    return {**files, "service-worker.js": service_worker(files, on_demand)}


def page_sources() -> dict[str, str]:
    """The Python files that MicroPython can import, by path."""
    files = _read(*_SHARED_SOURCES, *_PAGE_SOURCES)
    sources = {name: bare_for_micropython(content) for name, content in files.items()}
    return {**sources, _PACKAGE: "", "__future__.py": "annotations = None\n"}


def write_folder(target: Path, files: Files) -> int:
    """Make the folder hold just these files. Returns how many had to be written."""
    changed = 0
    for name, content in files.items():
        path = target / name
        if not path.is_file() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            changed += 1
    for path in sorted(target.rglob("*"), reverse=True):
        if path.is_dir():
            if not any(path.iterdir()):
                path.rmdir()
        elif path.relative_to(target).as_posix() not in files:
            path.unlink()
    return changed


def _app_files(engine: Files, times_archive: bool) -> Files:
    data = _read(*_ENGINE_DATA)
    data["data/history.json"] = encoded(shipped() if times_archive else shipped().withholding())
    for name in _read(*_ON_DEMAND, f"data/built/{first_advice.KIND}-*", _MATRIX):
        del data[name]
    bare_engine = {name: bare(source) for name, source in engine.items()}
    advice, advice_index = first_advice.page_files()
    sources = {**page_sources(), first_advice_format.INDEX: advice_index}
    return {
        **advice,
        **{name.removeprefix("static/"): content for name, content in _read(*_STATIC).items()},
        **_read("pyscript.toml", *_FETCHED),
        **type_faces(),
        "render.js": preact() + (ROOT / "static/render.js").read_bytes(),
        "style.css": markup.style_sheet().encode(),
        "sources.txt": _bundled(sources),
        "engine.zip": _zipped({"sources.txt": _bundled({_PACKAGE: "", **bare_engine}), **data}),
    }


def _read(*patterns: str) -> Files:
    files: Files = {}
    for pattern in patterns:
        root = DATA.parent if pattern.startswith("data/") else ROOT
        paths = filter(Path.is_file, sorted(root.glob(pattern)))
        files |= {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}
    return files


def _folder_name(stem: str, files: Files) -> str:
    return f"{stem}-{digest(name.encode() + content for name, content in sorted(files.items()))}"


def _bundled(sources: dict[str, str]) -> bytes:
    """A path, its source, the next path and so on. One text packs and unpacks better than many."""
    return "\f".join(f"/{path}\f{text}" for path, text in sources.items()).encode()


def _zipped(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # dated 1980, so the archive is reproducible
            entry.create_system = 3
            method = zipfile.ZIP_STORED if name.endswith(".xz") else zipfile.ZIP_DEFLATED
            archive.writestr(entry, content, method, 9)
    return buffer.getvalue()
