"""The steps of a build, in order."""

from wordle.builder.data import build_data
from wordle.builder.site import build_site


def main() -> None:
    """Run every step."""
    build_data()
    build_site()
