"""MicroPython's entry: unpack the page's sources, which come as one download, and start."""

import os


def unpack():
    # A path, its source, the next path and so on. MicroPython would take far longer over JSON,
    # or over a read that is not told the size.
    with open("sources.txt", "rb") as bundle:
        pieces = bundle.read(os.stat("sources.txt")[6]).split(b"\f")
    made = {""}
    for index in range(0, len(pieces), 2):
        path = pieces[index].decode()
        folder = path.rpartition("/")[0]
        if folder not in made:
            os.mkdir(folder)
            made.add(folder)
        with open(path, "wb") as file:
            file.write(pieces[index + 1])


unpack()

from wordle.page.main import start  # noqa: E402

start()
