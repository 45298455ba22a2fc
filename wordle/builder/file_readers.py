"""What the worker fetches when it first reads a file: the readers and their libraries."""

import io
import json
import sys
import zipfile
from importlib.metadata import distribution
from pathlib import Path

from wordle.builder import node
from wordle.builder.runtime import Files
from wordle.builder.trim_stdlib import imported_by
from wordle.reading.files.decoding import ENCODINGS

# Whatever else lies in reading/ is needed at every start.
SOURCES = ("wordle/reading/files/*.py",)
_LIBRARIES = {"charset-normalizer": "charset_normalizer", "python-dateutil": "dateutil.parser"}
_HERE = Path(__file__).parent


def compiled_libraries(readers: Files, first_stdlib: bytes) -> Files:
    """The libraries as bytecode, with the standard modules that the first visit does not bring."""
    imports = {module for source in readers.values() for module in imported_by(source)}
    wanted = {
        "engine": sorted(n for n in imports if n.partition(".")[0] in sys.stdlib_module_names),
        "runtime": [*_LIBRARIES.values(), *(f"encodings.{name}" for name in ENCODINGS)],
    }
    sources = {
        path.as_posix(): path.read_binary()
        for library in _LIBRARIES
        for path in distribution(library).files or ()
        if path.suffix == ".py" and ".." not in path.parts
    }
    script = _HERE / "trim_stdlib.py"

    def trim(folder: Path) -> None:
        print("Compiling the file readers' libraries", flush=True)
        (folder / "imports.json").write_text(json.dumps(wanted))
        with zipfile.ZipFile(folder / "libraries.zip", "w") as archive:
            for name, source in sources.items():
                archive.writestr(name, source)
        node.run_script(_HERE / "pyodide_run.mjs", node.packages(), folder, script)

    inputs = [json.dumps(wanted).encode(), *sources.values()]
    inputs += [path.read_bytes() for path in (script, *node.MANIFESTS)]
    shipped = set(zipfile.ZipFile(io.BytesIO(first_stdlib)).namelist())
    with zipfile.ZipFile(node.cached("file-readers", inputs, trim) / "python_stdlib.zip") as built:
        return {name: built.read(name) for name in built.namelist() if name not in shipped}


def notices() -> bytes:
    return b"".join(
        f"\n\n==== {library} ====\n\n".encode() + path.read_binary()
        for library in _LIBRARIES
        for path in distribution(library).files or ()
        if path.name.startswith("LICENSE")
    )
