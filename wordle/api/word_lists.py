"""`wordle.word_list` and `wordle.load_words`: a list of your own."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from wordle.api.arguments import WordList, flag, kind_of, optional, whole
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.reports.inputs import word_files
from wordle.reports.settings import own_list
from wordle.rules import LENGTHS


def word_list(
    answers: Iterable[str],
    guesses: Iterable[str] = (),
    *,
    weights: Mapping[str, float] | Iterable[float] | None = None,
    alphabet: str | None = None,
) -> WordList:
    """A list of answers and further valid guesses, all of one length from four to eight.

    `weights` are by word, or in the order of the answers. `alphabet` is the letters, a language,
    or "auto". Raises InputError for a word or a weight that does not fit.

    >>> words = word_list(["NIÑO", "piña"], ["pino"], weights=[3, 1], alphabet="es")
    >>> words.answers, words.guesses, words.length
    (('niño', 'piña'), ('niño', 'pino', 'piña'), 4)
    """
    for name, many in ("answers", answers), ("guesses", guesses), ("weights", weights):
        is_sequence = isinstance(many, Iterable) and not isinstance(many, str | bytes)
        if not is_sequence and (name, many) != ("weights", None):
            raise InputError(f"`{name}` must be a sequence, not {kind_of(many)}.", field=name)
    if isinstance(answers, Mapping) and weights is None:
        weights = answers
    words = own_list(answers, guesses, weights=weights, alphabet=optional("alphabet", alphabet))
    return WordList.of(words, [words.rounding] if words.rounding else [])


def load_words(
    path: str | PathLike[str],
    guesses: str | PathLike[str] | None = None,
    *,
    column: str | None = None,
    length: int | None = None,
    alphabet: str | None = None,
    weighted: bool = False,
) -> WordList:
    """The list in a file, with further valid guesses from another, read as `--words` reads them.

    Its `notes` say what was read and what was skipped. Raises InputError for an unusable file.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     file = pathlib.Path(folder, "words.csv")
    ...     _ = file.write_text("word,count\\nplanet,5\\nplanes,2\\n")
    ...     dict(load_words(file, weighted=True).weights)
    {'planet': 5, 'planes': 2}
    """
    alphabet = optional("alphabet", alphabet)
    answers = _words_in(
        path,
        alphabet,
        length=None if length is None else whole("length", length, LENGTHS[0], LENGTHS[-1]),
        column=optional("column", column),
        weighted=flag("weighted", weighted),
    )
    further = None if guesses is None else _words_in(guesses, alphabet, answers["length"])
    notes = [file["summary"] for file in (answers, further) if file]
    return WordList.of(word_files.list_of(answers, further), notes)


def _words_in(
    path: str | PathLike[str],
    alphabet: str | None,
    length: int | None,
    column: str | None = None,
    weighted: bool = False,
) -> word_files.WordsRead:
    if not isinstance(path, str | PathLike):
        raise InputError(f"A file must be given by its path, not as {kind_of(path)}.")
    try:
        with Path(path).open("rb") as file:
            content = file.read(word_files.MAX_BYTES + 1)
        job = word_files.read(
            content=content, column=column, length=length, alphabet=alphabet, weighted=weighted
        )
        return finish(job)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    except InputError as error:
        raise InputError(f"{path}: {error.message}", **error.details) from None
