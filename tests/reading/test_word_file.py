import gzip
import json
import random
from itertools import islice, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.engine.words.data_files import words_in
from wordle.errors import DataError, InputError, WordleError
from wordle.jobs import finish
from wordle.reading import word_files as word_file
from wordle.reports import own_list
from wordle.reports.arguments import list_of, loaded_lists
from wordle.rules import ALPHABET

WORDS = ["cigar", "rebut", "sissy", "humph", "awake", "blush"]
LINES = "\n".join(WORDS) + "\n"


def read(content):
    return finish(word_file.read_words(content.encode() if isinstance(content, str) else content))


def each(form):
    return "".join(form.format(word=word, n=n) + "\n" for n, word in enumerate(WORDS, 1))


def made_up(count):
    return "\n".join(map("".join, islice(product(ALPHABET, repeat=5), count)))


SAVED = {
    "upper case": LINES.upper(),
    "capitalised": LINES.title(),
    "CRLF": LINES.replace("\n", "\r\n"),
    "CR": LINES.replace("\n", "\r"),
    "BOM": LINES.encode("utf-8-sig"),
    "UTF-16": LINES.encode("utf-16"),
    "UTF-16 without a BOM": LINES.encode("utf-16-be"),
    "Windows-1252": ("Liste für Wörter\n" + LINES).encode("cp1252"),
    "commas": ", ".join(WORDS),
    "semicolons": ";".join(WORDS).upper(),
    "spaces": " ".join(WORDS),
    "three a line": "cigar rebut sissy\nhumph awake blush\n",
    "other lengths among commas": "cat," + ",".join(WORDS) + ",elephant",
    "JSON": json.dumps(WORDS),
    "indented JSON": json.dumps(WORDS, indent=2),
    "JSON under a key": json.dumps({"title": "mine", "words": WORDS}),
    "JSON counts": json.dumps(dict.fromkeys(WORDS, 3)),
    "JSON records": json.dumps([{"word": word, "class": "other"} for word in WORDS]),
    "JavaScript": f"const words = {WORDS};",
    "Python on many lines": "words = [\n" + each("  '{word}',") + "]\n",
    "a header that is a word": "words\n" + LINES,
    "a capitalised header over capitals": "Words\n" + LINES.upper(),
    "a header in lower case over capitals": "word\n" + LINES.upper(),
    "a title": "These words might serve today\n\n" + LINES,
    "a title above a header": "My list\nwords\n" + LINES,
    "a title above commas": "my list of words\n" + ",".join(WORDS),
    "a count column": "words,count\n" + each("{word},{n}"),
    "a count column with other headings": "entry;count\n" + each("{word};{n}"),
    "counts after a space": "word count\n" + each("{word} {n}"),
    "counts first": each("   {n} {word}"),
    "quoted counts": '"word","count"\n' + each('"{word}","1,23{n}"'),
    "a column of labels": each("{n}\t{word}\tother"),
    "a named column": "index,label,word\n" + each("{n},other,{word}"),
    "a Markdown table": "| word | count |\n|---|---|\n" + each("| {word} | {n} |"),
    "numbering": each("{n}. {word}"),
    "bullets": each("- {word}"),
    "comments": "# these words\n" + each("{word} # maybe"),
    "junk": "\n\n-----\n12345\n" + LINES + "ab1de\n???\n  \nend of the list\n",
    "repeats": LINES * 3,
    "odd spaces": each("\u00a0{word}\u200b "),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_list_reads_the_same_however_it_was_saved(form):
    assert read(SAVED[form]).words == sorted(WORDS)


def test_a_mixed_dictionary_keeps_only_plain_lower_case_words():
    kept = words_in("dictionary")
    names = [word.title() for word in kept[:4000]] + ["Paris", "NASAA", "Words"]
    others = [word[:3] + "'s" for word in kept] + [word + "'" for word in ("boyos", "zzzzz")]
    raw = sorted([*kept, *names, *others, "éclat", "e\u0301clat", "A", "word", "elephant"])
    found = read("\n".join(raw))
    assert found.words == sorted(kept)
    assert len(found.words) + found.skipped.total() == len(raw)


def test_a_title_is_no_part_of_a_list_in_upper_case():
    assert read("Valid, March 2024\n" + made_up(30).upper()).words == made_up(30).split()


def test_the_summary_counts_each_reason():
    assert read("Word\ncigar\n\nParis\nrebut\ncigar\nma'am\ncat\ndog\n").summary == (
        'Read 2 words. Skipped 7 lines or entries: 2 not five letters long ("cat");'
        ' 1 a heading ("Word"); 1 blank; 1 with an apostrophe, an accent or another sign'
        ' ("ma\'am"); 1 capitalised unlike the rest ("Paris"); 1 repeated ("cigar").'
    )
    assert read("cigar").summary == "Read 1 word."


@pytest.mark.parametrize("text", ["words", "guess\nhouse\nzebra", "cigar\nwords\nabout"])
def test_a_heading_word_among_the_words_is_a_word(text):
    assert read(text).words == sorted(text.split())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (random.Random(1).randbytes(5000), "not text"),
        (random.Random(1).randbytes(5000).replace(b"\0", b""), "not text"),
        (gzip.compress(LINES.encode(), mtime=0), "compressed"),
        (b"PK\x03\x04cigar", "workbook"),
        (b"word,count\n", "no five-letter words.*1 a heading"),
        (b"cat\ndog\n", "no five-letter words.*2 not five letters"),
        (b'{"answers": ["cigar"], "allowed": ["aahed"]}', 'several lists \\("answers" and'),
    ],
    ids=range(9),
)
def test_a_file_that_is_no_list_is_refused_with_the_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_the_limits():
    assert len(read(made_up(20_000)).words) == 20_000
    for text in made_up(20_001), made_up(20_001).upper():
        with pytest.raises(InputError, match="more than 20,000"):
            read(text)
    with pytest.raises(InputError, match="larger than 20 MB"):
        read(bytes(20_000_001))


PIECES = [*WORDS, "Words", "word", "12", *"\n\n\n,;\t|\"' []{}:#é"]


@given(st.binary(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_file_gives_words_or_an_error_of_ours(content):
    try:
        words = read(content).words
    except WordleError:
        return
    assert words == sorted(set(words))
    assert all(len(word) == 5 and set(word) <= set(ALPHABET) for word in words)


def test_the_stored_list_comes_back_with_its_guesses(monkeypatch):
    monkeypatch.setitem(loaded_lists, "own", None)
    first = finish(own_list.read({"part": "answers", "name": "a.txt", "text": LINES}))
    both = finish(own_list.read({**first, "part": "guesses", "name": "g", "base64": "YWFoZWQ="}))
    assert finish(own_list.load(both))["answers"] == {"name": "a.txt", "count": 6}
    own = list_of({"list": "own"})
    assert sorted(own.answers) == sorted(WORDS)
    assert own.accepts("aahed")


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        ("{", "damaged"),
        ('{"version": 1, "answers": {"name": "a", "words": "cat"}}', "damaged"),
        ('{"version": 2}', "newer"),
    ],
)
def test_a_stored_list_that_cannot_be_used_says_why(stored, cause):
    with pytest.raises(DataError, match=cause):
        finish(own_list.load({"stored": stored}))


def test_a_markdown_fence_and_a_long_run_of_accents_are_no_words():
    found = read("```csv\ncigar\nrebut\na" + "\u0301\u0316" * 100_000 + "\n```\n")
    assert found.words == ["cigar", "rebut"]
