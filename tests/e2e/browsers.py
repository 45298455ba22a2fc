"""Finds the tests' browsers. Run with no argument, `firefox` or `webkit`, it installs one."""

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


def find_webkit():
    """WebKitGTK's own small browser, or None."""
    found = (Path("/usr").glob(f"{lib}/webkit*gtk-*/MiniBrowser") for lib in ("lib/*", "lib*"))
    return next((str(path) for paths in found for path in paths), None)


def apt_install(*packages):
    """Install system packages, where there is apt and the right to use it."""
    if shutil.which("apt-get"):
        sudo = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
        subprocess.run([*sudo, "apt-get", "update"], check=False)
        # What a browser recommends includes a print server, and can upgrade systemd.
        options = ["--yes", "--no-install-recommends"]
        subprocess.run([*sudo, "apt-get", "install", *options, *packages], check=False)


def set_up_chromium():
    with sync_playwright() as playwright:
        if find_chromium(playwright):
            return
        tool = [sys.executable, "-m", "playwright"]
        if subprocess.run([*tool, "install", "chromium"], check=False).returncode == 0:
            subprocess.run([*tool, "install-deps", "chromium"], check=False)
        else:
            apt_install("chromium", "fonts-liberation", "fonts-noto-color-emoji")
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


def set_up_webkit():
    def is_installed():
        return find_webkit() and all(map(shutil.which, ("WebKitWebDriver", "xvfb-run", "xauth")))

    if not is_installed():
        apt_install("webkit2gtk-driver", "xvfb", "xauth")
    if not is_installed():
        sys.exit("WebKit could not be installed. It needs Linux, WebKitGTK's driver and xvfb-run.")


if __name__ == "__main__":
    set_ups = {"": set_up_chromium, "firefox": set_up_firefox, "webkit": set_up_webkit}
    set_ups["".join(sys.argv[1:])]()
