"""The options and the steps of a build."""

import argparse
import subprocess
import sys
from pathlib import Path

from wordle.builder import other_history
from wordle.builder.data import build_data
from wordle.builder.node import ROOT
from wordle.builder.site import build_site
from wordle.errors import WordleError


def main() -> None:
    """Rebuild whatever data is stale, then assemble the site in dist/."""
    parser = argparse.ArgumentParser(description=main.__doc__)
    parser.add_argument(
        "--history",
        type=Path,
        metavar="FILE",
        help="build the site with these past answers too, and leave data/ as it is",
    )
    parser.add_argument(
        "--times-archive",
        action="store_true",
        help="let visitors play every Times puzzle whose date the site knows",
    )
    options = parser.parse_args()
    try:
        if options.history:
            # The engine fixes its data folder when it is imported, so this takes a new process.
            environment = other_history.environment_for(options.history)
            command = [sys.executable, str(ROOT / "build.py")]
            command += ["--times-archive"] * options.times_archive
            sys.exit(subprocess.call(command, env=environment))
        build_data()
        build_site(times_archive=options.times_archive)
    except WordleError as error:
        sys.exit(error.message)
