"""The text in a user's file, for a front that has the bytes."""

from wordle.reading.files.decoding import text_of

__all__ = ["text_of"]
