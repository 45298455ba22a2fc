"""The Python API. Import it from `wordle`: docs/api.md has the reference."""
