"""Finds a Chromium for the tests. `python -m tests.e2e.browsers` installs one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium(playwright):
    """The one on the PATH, else Playwright's own, else None."""
    paths = [*map(shutil.which, _NAMES), playwright.chromium.executable_path]
    return next((path for path in paths if path and Path(path).exists()), None)


def launch_chromium(playwright):
    path = find_chromium(playwright)
    assert path, "There is no Chromium: `make test` installs one."
    return playwright.chromium.launch(executable_path=path)


def apt_install(package):
    """Install a system package, where there is apt and the right to use it."""
    if shutil.which("apt-get"):
        sudo = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
        subprocess.run([*sudo, "apt-get", "update"], check=False)
        subprocess.run([*sudo, "apt-get", "install", "--yes", package], check=False)


def set_up_chromium():
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            install = [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]
            subprocess.run(install, check=False)
        if not find_chromium(playwright):
            apt_install("chromium")
        if not find_chromium(playwright):
            sys.exit("No Chromium could be installed. Put one on the PATH, and try again.")


if __name__ == "__main__":
    set_up_chromium()
