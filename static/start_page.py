"""MicroPython's entry: serve the page's sources from their one download, and start."""

import errno
import gc
import io
import os
import sys

import vfs

FOLDER, FILE = 0x4000, 0x8000


class Bundle:
    """A file system for imports. Keys would wait for every file that was written to a real one."""

    def __init__(self, name):
        # A path, its source, the next path and so on. MicroPython would take far longer over JSON,
        # or over a read that is not told the size.
        with open(name, "rb") as file:
            pieces = iter(file.read(os.stat(name)[6]).split(b"\f"))
        self.files = {path.decode(): next(pieces) for path in pieces}

    def mount(self, *_):
        pass

    def stat(self, path):
        if path in self.files:
            return (FILE,) + (0,) * 9
        if path + "/__init__.py" in self.files:
            return (FOLDER,) + (0,) * 9
        raise OSError(errno.ENOENT)

    def open(self, path, _):
        return io.BytesIO(self.files[path])


# By default nearly every event ends with a collection, which takes longer than the event.
gc.threshold(1 << 20)
vfs.mount(Bundle("sources.txt"), "/page")
sys.path.insert(0, "/page")

from wordle.page.main import start  # noqa: E402

start()
