"""MicroPython's entry: unpack the page's sources, which come as one download, and start."""

import json
import os


def unpack():
    with open("sources.json") as bundle:
        sources = json.loads(bundle.read())
    made = {""}
    for path in sorted(sources, key=lambda path: path.count("/")):
        folder = path.rpartition("/")[0]
        if folder not in made:
            os.mkdir(folder)
            made.add(folder)
        with open(path, "w") as file:
            file.write(sources[path])


unpack()

from wordle.page.main import start  # noqa: E402

start()
