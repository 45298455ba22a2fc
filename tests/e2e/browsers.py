"""Finds the tests' browsers. `python -m tests.e2e.browsers [firefox]` installs what is missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from wordle.builder.node import CACHE

_GECKODRIVER = CACHE / "geckodriver"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium(playwright):
    """The one on the PATH, else Playwright's own, else None."""
    paths = [*map(shutil.which, _NAMES), playwright.chromium.executable_path]
    return next((path for path in paths if path and Path(path).exists()), None)


def launch_chromium(playwright):
    path = find_chromium(playwright)
    assert path, "There is no Chromium: `make test` installs one."
    return playwright.chromium.launch(executable_path=path)


def find_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def find_geckodriver():
    """Its path, or None, which leaves Selenium to download one."""
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=_GECKODRIVER / "bin")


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


def set_up_firefox():
    if not find_firefox():
        apt_install("firefox-esr")
    if not find_firefox():
        sys.exit("No Firefox could be installed. Put one on the PATH, and try again.")
    conda = shutil.which("micromamba") or shutil.which("mamba") or shutil.which("conda")
    if conda and not find_geckodriver():
        create = [conda, "create", "--yes", "--quiet", "--prefix", _GECKODRIVER]
        channel = ["--override-channels", "--channel", "conda-forge"]
        subprocess.run([*create, *channel, "geckodriver"], check=True)


if __name__ == "__main__":
    set_up_firefox() if sys.argv[1:] == ["firefox"] else set_up_chromium()
