import gzip
import json
import random
from itertools import islice, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.engine.words.data_files import words_in
from wordle.errors import InputError, WordleError
from wordle.jobs import finish
from wordle.reading.files.decoding import text_of
from wordle.reading.files.word_files import read_words
from wordle.rules import ALPHABET, LENGTHS

WORDS = ["cigar", "rebut", "sissy", "humph", "awake", "blush"]
LINES = "\n".join(WORDS) + "\n"


def read(content, *more):
    return finish(read_words(content.encode() if isinstance(content, str) else content, *more))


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
    "UTF-32": LINES.encode("utf-32"),
    "a BOM and a stray byte": LINES.encode("utf-8-sig") + b"caf\xe9\n",
    "a column of flags": each("{word},false").replace("false", "true", 2).upper(),
    "dates before": each("March {n} 2022 {word}").replace("March 2", "April 2").upper(),
    "dates without a year": each("March {n} {word}").replace("March 2", "April 2").upper(),
    "dates with a comma": each("March {n}, 2022,{word}").upper(),
    "a game a line": "**Last Updated:** 2021-06-30\n" + each("**Game #{n}:** {word}"),
    "a round a line": each("Round {n}: {word}"),
    "a spelling dictionary": "6\n" + each("{word}/SM").replace("sissy/SM", "sissy"),
    "meanings": each("{word} - a small thing, often found; number {n}"),
    "meanings after a colon": each("{word}: a small thing"),
    "meanings in a cell": each('{word},"a thing, often\nround, or small"'),
    "meanings of two paragraphs": each('{word};"a ""thing""\n\nround; small";{n}'),
    "a total": "word,count\n" + each("{word},{n}") + "Total,21\n",
    "a heading of five letters": "index,words\n" + each("{n},{word}"),
    "a heading twice": "words,count\n" + each("{word},{n}") + "words,count\ncigar,1",
    "a phone's capitals": "Cigar, rebut, sissy\nHumph awake blush",
    "JSON a line": each('{{"word": "{word}", "level": "basic"}}'),
    "JSON a line, with brackets in its text": each('{{"word": "{word}", "note": "[a] [b]"}}'),
    "JSON meanings": json.dumps({word: ["smoke"] for word in WORDS}),
    "JSON pairs": json.dumps([[word, False] for word in WORDS]),
    "JSON under two keys": json.dumps({"data": {"words": WORDS}, "title": "other"}),
    "a program": f"import fetch from 'other';\nconst words: string[] = {WORDS};\nprint(words);",
    "Java": "String[] words = new String[] {/* all */ " + json.dumps(WORDS)[1:-1] + "};",
    "a dictionary in Python": f"words = {dict.fromkeys(WORDS, 1)}",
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


@pytest.mark.parametrize(
    "text",
    [
        "words",
        "fried sword false",
        "cigar rebut\nsissy false",
        "guess\nhouse\nzebra",
        "cigar\nwords\nabout",
    ],
)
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
        (b'{"easy": ["cigar"], "hardest": ["aahed"]}', 'several lists \\("easy" and'),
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
    (length,) = {len(word) for word in words}
    assert length in LENGTHS and set("".join(words)) <= set(ALPHABET)


def test_a_markdown_fence_and_a_long_run_of_accents_are_no_words():
    found = read("```csv\ncigar\nrebut\na" + "\u0301\u0316" * 100_000 + "\n```\n")
    assert found.words == ["cigar", "rebut"]


@pytest.mark.parametrize(
    "text",
    [
        '{"words":["cigar","rebut"],"valid":["aahed","aalii"]}',
        '{"allowed":["aahed","aalii"],"answers":["cigar","rebut"]}',
        "const ANSWERS = ['cigar', 'rebut'];\nconst VALID_GUESSES = new Set(['aahed', 'aalii']);",
        'solutions = [\n "cigar",  # first (2021)\n "rebut",\n]\nguesses = ("aahed", "aalii")',
    ],
)
def test_a_file_with_both_lists_gives_answers_and_guesses(text):
    found = read(text)
    assert (found.words, found.guesses) == (["cigar", "rebut"], ["aahed", "aalii"])
    assert "2 valid guesses" in found.summary


def test_lists_with_other_names_are_a_question():
    text = 'var La=["cigar","rebut"],Ta=["aahed"],x=["px"];'
    with pytest.raises(InputError, match='"La" and "Ta"') as refusal:
        read(text)
    assert refusal.value.details == {"columns": ["La", "Ta"]}
    assert read(text, "La").words == ["cigar", "rebut"]
    assert read(text, "2").words == ["aahed"]


def test_several_columns_of_words_are_all_read_with_a_note_and_one_can_be_chosen():
    text = "n,answer,guess\n1,cigar,slate\n2,rebut,crane"
    assert read(text).words == ["cigar", "crane", "rebut", "slate"]
    assert 'columns "answer" and "guess"' in read(text).summary
    assert read(text, "Answer").words == read(text, "2").words == ["cigar", "rebut"]
    with pytest.raises(InputError, match=r'no column "4"\. It has "n", "answer" and "guess"'):
        read(text, "4")


def test_a_capital_that_a_machine_made_marks_no_name():
    assert read("Index,Word\n1,fable\n2,FALSE\n3,fancy").words == ["fable", "false", "fancy"]
    for text in "Apple, grape, lemon", "Apple\ngrape\nlemon":
        assert finish(read_words(text)).words == ["apple", "grape", "lemon"]
    assert read("Apple, grape, lemon").words == ["apple", "grape", "lemon"]
    assert read("Paris, Texas, lemon").words == ["lemon"]


@pytest.mark.parametrize(
    "text", ["1 march 45\n2 total 30", "march,12\ntotal,7", "march 12\ntotal 7"]
)
def test_a_month_and_a_total_are_words_in_a_column_of_words(text):
    assert read(text).words == ["march", "total"]


def test_a_bullet_marks_no_heading():
    assert read("- lemma\n- dusty").words == ["dusty", "lemma"]


def test_words_of_another_length():
    found = read("word,count\npuzzle,1\ncigar,2\nmonday,3", None, 6)
    assert found.words == ["monday", "puzzle"]
    assert "1 not six letters long" in found.summary


def test_a_short_file_in_utf_8_is_never_taken_for_windows_text():
    text = '{"letters": "abcdefghijklmnopqrstuvwxyzñ", "answers": ["arbol", "señor"]}'
    assert text_of(text.encode()) == text_of(text.encode("cp1252")) == text
