"""The third-party files of the site: PyScript, both Pythons, Preact, the font and the licences."""

import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from wordle.builder import node
from wordle.builder.trim_stdlib import imported_by

Files = dict[str, bytes]

_HERE = Path(__file__).parent
_PYSCRIPT = ("core.js", "core-*.js", "error-*.js", "toml-V*.js")
_MICROPYTHON = ("micropython.mjs", "micropython.wasm")
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# What PyScript's own Python, its unpacking of an archive and the worker's download import.
_RUNTIME_IMPORTS = ("base64", "html", "inspect", "zipfile", "pyodide.ffi.wrappers", "pyodide.http")
_SOURCE_MAP = re.compile(rb"\n//# sourceMappingURL=\S+\s*$")


def runtime_files(engine_sources: Iterable[bytes]) -> Files:
    """The runtime by file name, with a standard library fit for the given sources."""
    modules = node.packages()
    files: Files = {}
    for folder, patterns in (
        ("@pyscript/core/dist", _PYSCRIPT),
        ("@micropython/micropython-webassembly-pyscript", _MICROPYTHON),
        ("pyodide", _PYODIDE),
    ):
        for pattern in patterns:
            (path,) = (modules / folder).glob(pattern)
            content = path.read_bytes()
            files[path.name] = content if path.suffix == ".wasm" else _SOURCE_MAP.sub(b"", content)
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes())
    files["pyodide-lock.json"] = json.dumps({**lock, "packages": {}}).encode()
    files["python_stdlib.zip"] = _trimmed_stdlib(engine_sources)
    return files


def preact() -> bytes:
    """A script that defines the global `preact`."""
    script = (node.packages() / "preact/dist/preact.min.js").read_bytes()
    return _SOURCE_MAP.sub(b"", script) + b"\n"


def type_faces() -> Files:
    """Figtree's files, by the names that static/css/1-tokens.css has for them."""
    folder = node.packages() / "@fontsource-variable/figtree/files"
    return {
        f"figtree-{script}.woff2": (folder / f"figtree-{script}-wght-normal.woff2").read_bytes()
        for script in ("latin", "latin-ext")
    }


def notices() -> bytes:
    """The licence notices of Wordpath, its data and everything that the runtime bundles."""
    data = sorted((node.ROOT / "data/licences").iterdir())
    parts = [("Wordpath", node.ROOT / "LICENSE"), ("Data", node.ROOT / "data/README.md")]
    parts += [(f"Data: {path.stem}", path) for path in data]
    parts.append(("The browser runtime", _HERE / "npm/NOTICES.txt"))
    modules = node.packages()
    for path in sorted([*modules.glob("*/LICENSE*"), *modules.glob("@*/*/LICENSE*")]):
        package = path.parent.relative_to(modules)
        if package.parts[0] not in ("axe-core", "ws", "@types", "@fontsource"):  # never in the site
            parts.append((package.as_posix(), path))
    return b"\n\n".join(f"==== {title} ====\n\n".encode() + at.read_bytes() for title, at in parts)


def _trimmed_stdlib(engine_sources: Iterable[bytes]) -> bytes:
    imports = {module for source in engine_sources for module in imported_by(source)}
    standard = {name for name in imports if name.partition(".")[0] in sys.stdlib_module_names}
    wanted = json.dumps({"engine": sorted(standard), "runtime": _RUNTIME_IMPORTS}).encode()
    script = _HERE / "trim_stdlib.py"

    def trim(folder: Path) -> None:
        print("Trimming and compiling Pyodide's standard library", flush=True)
        (folder / "imports.json").write_bytes(wanted)
        node.run_script(_HERE / "pyodide_run.mjs", node.packages(), folder, script)

    inputs = [wanted, *(path.read_bytes() for path in (script, *node.MANIFESTS))]
    return (node.cached("stdlib", inputs, trim) / "python_stdlib.zip").read_bytes()
