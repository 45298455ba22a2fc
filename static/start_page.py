"""MicroPython's entry: unpack the page's sources, which come as one download, and start."""

import os


def unpack():
    # A path, its source, the next path and so on. MicroPython would take far longer over JSON,
    # or over a read that is not told the size.
    with open("sources.txt", "rb") as bundle:
        pieces = bundle.read(os.stat("sources.txt")[6]).split(b"\f")
    sources = {pieces[i].decode(): pieces[i + 1] for i in range(0, len(pieces), 2)}
    made = {""}
    for path in sorted(sources, key=lambda path: path.count("/")):
        folder = path.rpartition("/")[0]
        if folder not in made:
            os.mkdir(folder)
            made.add(folder)
        with open(path, "wb") as file:
            file.write(sources[path])


unpack()

from wordle.page.main import start  # noqa: E402

start()
