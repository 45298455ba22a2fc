"""Several boards that share their guesses. docs/internals/boards.md has the ideas."""
