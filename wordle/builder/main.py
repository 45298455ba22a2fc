"""The steps of a build, in order."""


def main() -> None:
    """Run every step."""
