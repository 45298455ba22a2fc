"""The page's own list, which it keeps as one text in its storage."""

import json
from typing import TypedDict

from wordle.engine.words.word_list import WordList, own_words
from wordle.game.own_list import FILE_FORMAT, FILE_VERSION, decoded, guesses_of, weights_of
from wordle.jobs import Job


class File(TypedDict):
    name: str
    text: str


def as_file(*, stored: str) -> Job[File]:
    """A file that gives the same list when it is chosen again, in the plainest form that can."""
    yield None
    kept = decoded(stored)
    weights, is_weighted = weights_of(kept["answers"]), "weights" in kept["answers"]
    if kept["alphabet"] or "guesses" in kept:
        records = [{"word": word, "weight": weight} for word, weight in weights.items()]
        fields: dict[str, object] = {
            "format": FILE_FORMAT,
            "version": FILE_VERSION,
            "alphabet": kept["alphabet"],
        }
        fields["answers"] = records if is_weighted else list(weights)
        if "guesses" in kept:
            fields["guesses"] = guesses_of(kept)
        text = json.dumps(fields, indent=1, ensure_ascii=False)
        return {"name": "wordpath-list.json", "text": text + "\n"}
    if is_weighted:
        lines = "".join(f"{word},{weight}\n" for word, weight in weights.items())
        return {"name": "wordpath-list.csv", "text": "word,weight\n" + lines}
    return {"name": "wordpath-list.txt", "text": "\n".join(weights) + "\n"}


def word_list_of(stored: str) -> WordList:
    kept = decoded(stored)
    return own_words(weights_of(kept["answers"]), guesses_of(kept), kept["alphabet"])
