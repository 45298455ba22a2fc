"""The `wordle` command."""
