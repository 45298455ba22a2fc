"""Rebuild whatever data is stale, then assemble the site in dist/."""

from wordle.builder.main import main

if __name__ == "__main__":
    main()
