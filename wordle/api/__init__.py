"""The Python API. Import it from `wordle`: docs/reference/api.md has the reference."""
