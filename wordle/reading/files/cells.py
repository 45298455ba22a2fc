"""What a cell or a line of a file holds: words, numbers, dates and labels."""

import re

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_YEAR = r"(?:19|20)\d\d"
_DATE_FORMS = (
    r"\d{4}[-/.]\d\d?[-/.]\d\d?",
    r"20\d{6}",
    r"\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)",
    rf"{MONTH}[- /]{_DAY},?[- /]{_YEAR}",
    rf"{_DAY}\.?[- /](?:of )?{MONTH},?[- /](?:{_YEAR}|\d\d)(?![-/.]\d)",
    rf"{_YEAR}[-/]{MONTH}[-/]\d\d?",
)
_TIME = r"(?:[T ]\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: ?[ap]m|z| utc| ?[+-]\d\d:?\d\d)?)?"
DATE = re.compile(rf"(?<![^\W_])(?P<date>{'|'.join(_DATE_FORMS)}){_TIME}(?![^\W_])", re.IGNORECASE)
LABEL = re.compile(
    r"(?:wordle|puzzle|game|answer|solution|day|no"
    r"|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)\.?",
    re.IGNORECASE,
)
_RUN = re.compile(r"[^\s,;|\[\]{}()=:*•\"“”`]+")
_DATE_OR_RUN = re.compile(rf"({DATE.pattern}|{_RUN.pattern})", re.IGNORECASE)
_MAY_HOLD_DATE = re.compile(r"\d[\s,:][^\d\n]{0,14}\d")  # one that a run would cut in pieces
_RANKED_WORD = re.compile(r"\s*\d+\.? \w+ \d+\s*")  # "12 march 45" is no date
# Neither #12, nor the heading "#", nor a spreadsheet's error cell is a comment.
_COMMENT = re.compile(r"(?:^|\s)(?:#(?!\s?[\d,;|\t]|N/A|NAME\?|DIV/0!|[A-Z]{3,5}!)|//).*")
_NUMBERING = re.compile(r"^#?\d[\d./-]{0,12}[-./_](?=[^\W\d_]{3,}$)")
_LETTER = re.compile(r"[^\W\d_]")
_DIGIT = re.compile(r"\d")
_PAIRS = ("''", "‘’", "__")


def uncommented(text: str) -> str:
    return _COMMENT.sub("", text) if "#" in text or "//" in text else text


def tokens_in(text: str) -> list[str]:
    """The words, numbers and dates of a text, without its quotes, brackets and bullets."""
    if _MAY_HOLD_DATE.search(text) and not _RANKED_WORD.fullmatch(text):
        runs = [run for run, _ in _DATE_OR_RUN.findall(text)]
    else:
        runs = _RUN.findall(text)
    return [run for run in runs if run.isalnum() or _LETTER.search(run) or _DIGIT.search(run)]


def words_in(cell: str, length: int) -> list[str]:
    """Whatever in a cell is no number, no date, and no label of one such as "Game #3"."""
    if cell.isalpha():
        return [cell]
    tokens = tokens_in(cell if "," in cell or cell.count("'") > 2 else _unwrapped(cell.strip()))
    words = [word for token in tokens for word in _words_of(token, length)]
    if 1 < len(words) < len(tokens):
        return [word for word in words if len(word) == length or not LABEL.fullmatch(word)]
    return words


def _words_of(token: str, length: int) -> list[str]:
    if token.isalpha():
        return [token]
    token = _NUMBERING.sub("", _unwrapped(token))
    if token.lstrip("$+-.")[:1] in "#0123456789" or not has_letter(token) or DATE.fullmatch(token):
        return []
    first, *rest = token.split("/")
    if all(len(part) == length and part.isupper() == first.isupper() for part in rest):
        return [first, *rest]
    return [first or token]  # a spelling dictionary puts its flags after a slash


def _unwrapped(text: str) -> str:
    return text[1:-1].strip("_") if len(text) > 1 and text[0] + text[-1] in _PAIRS else text


def has_letter(text: str) -> bool:
    return bool(_LETTER.search(text))


def is_word(text: str, length: int) -> bool:
    return len(text) == length and text.isalpha()


def is_prose(words: list[str], length: int) -> bool:
    return len(words) > 1 and sum(is_word(word, length) for word in words) < 0.8 * len(words)


def differ_in_case(one: str, other: str) -> bool:
    return (one.islower(), one.isupper()) != (other.islower(), other.isupper())
