"""Runs inside Pyodide at build time: keep the standard modules in use, compiled to bytecode.

Reads imports.json and writes python_stdlib.zip, both in /exchange. A module is kept if the engine's
or the runtime's imports load it, or if a function of a module that the engine imports may.
The modules of /exchange/libraries.zip, if there is one, are treated as standard ones.
"""

import ast
import contextlib
import importlib.util
import json
import marshal
import sys
import zipfile
from pathlib import Path

EXCHANGE = Path("/exchange")
# Found by name at run time, so no import statement reveals them.
CODECS = ("ascii", "cp437", "latin_1", "rot_13", "utf_8_sig")
# Large, and imported by other modules only for their command lines, self-tests and rare features.
NEVER_REACHED = {"argparse", "difflib", "doctest", "pdb", "pydoc", "statistics", "unittest"}
NEVER_REACHED |= {"_pydatetime", "_pydecimal", "getopt", "locale", "py_compile", "urllib.request"}
UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def file_of(module: str, names: set[str]) -> str | None:
    stem = module.replace(".", "/")
    return next((name for name in (f"{stem}.py", f"{stem}/__init__.py") if name in names), None)


def imported_by(source: bytes) -> set[str]:
    found: set[str] = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            found.add(node.module)
    return found


def is_frozen(module: str) -> bool:
    """Whether the interpreter has its own copy."""
    spec = getattr(sys.modules[module], "__spec__", None)
    return spec is not None and spec.origin == "frozen"


def main() -> None:
    sys.path.append(str(EXCHANGE / "libraries.zip"))
    archives = [zipfile.ZipFile(entry) for entry in sys.path if zipfile.is_zipfile(entry)]
    sources = {name: archive.read(name) for archive in archives for name in archive.namelist()}
    names = set(sources)
    imports = json.loads((EXCHANGE / "imports.json").read_text())
    wanted = {*imports["engine"], *imports["runtime"]}
    for name in [file_of(module, names) for module in imports["engine"]]:
        if name:
            wanted |= imported_by(sources[name]) - NEVER_REACHED
    wanted.update(f"encodings.{codec}" for codec in CODECS)
    for module in sorted(wanted):
        with contextlib.suppress(ImportError):  # another platform's, or a name and no module
            importlib.import_module(module)
    kept = {file_of(module, names) for module in list(sys.modules) if not is_frozen(module)}
    with zipfile.ZipFile(EXCHANGE / "python_stdlib.zip", "w") as trimmed:
        for name in sorted(filter(None, kept)):
            code = compile(sources[name], name, "exec", dont_inherit=True, optimize=2)
            compiled = UNCHECKED_HEADER + marshal.dumps(code)
            trimmed.writestr(zipfile.ZipInfo(name + "c"), compiled, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main()
