import json
import re
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.engine.words import history_file
from wordle.engine.words.history import History
from wordle.errors import InputError, WordleError
from wordle.reading.files.answer_files import MAX_BYTES, read_answers

ANSWERS = ["march", "humph", "awake"]  # one of them is also a month
DAYS = [date(2021, 6, day) for day in (22, 23, 24)]


def read(content, *more, **options):
    return read_answers(content.encode() if isinstance(content, str) else content, *more, **options)


def words(content, *more, **options):
    return [entry.word for entry in read(content, *more, **options).entries]


def table(line, heading=""):
    rows = [line.format(n=n + 3, day=DAYS[n], word=word) for n, word in enumerate(ANSWERS)]
    return "\n".join([heading, *rows])


@pytest.mark.parametrize(
    "content",
    [
        "march\nhumph\nawake",
        "MARCH, Humph; 'awake'",
        "march/humph | awake.",
        "1. march 2. humph 3. awake",
        "Past Wordle answers\n\n1. March\r\n2. Humph\r\n\r\n3. Awake  # a hard one\r\n",
        "Daily words\nmarch\nhumph\nawake\n",
        "Daily\n\nmarch\nhumph\nawake\n",
        "words\nmarch\nhumph\nawake\n",
        "Answers\nmarch\nhumph\nawake\n",
        "\ufeffmarch\rhumph\rawake",
        "march\nhumph\nawake".encode("utf-16"),
        "Réponses passées\nmarch\nhumph\nawake".encode("cp1252"),
        json.dumps(ANSWERS),
        json.dumps({"answers": ANSWERS}),
        f"past_answers = {ANSWERS}",
        table("**{word}**").upper(),
        table("**Game #{n}:** {word}", "**Last Updated:** 2021-06-30"),
        table("Wordle {n} {word}"),
        "march 742\nhumph 4,288\nawake 7,759",
        table("{word},false"),
        table("{word},yes", "answer,won").replace("yes", "no", 1),
    ],
)
def test_a_list_gives_its_words_and_no_days(content):
    assert [(entry.word, entry.day) for entry in read(content).entries] == [
        (word, None) for word in ANSWERS
    ]


@pytest.mark.parametrize(
    "content",
    [
        table("{n}\t{day}\t{word}"),
        table("{n} {word} {day}"),
        table("{n}\t{day}\t{word}").replace("3", "n/a", 1),
        table("1.56{n}E+03\t{day}\t{word}"),
        table("#N/A,{day},{word}", "number,date,word"),
        table("{n},{day},{word},slate", "#,Date,Word,Opener"),
        "```tsv\n44369\tmarch\n44370\thumph\n44371\tawake\n```",
        table('"{word}";"{day:%d.%m.%Y}";"quite tough"', "My games\nAnswer;Date;Notes"),
        table('"nice #wordle\nagain",{word},{day}', "Notes,Answer,Date"),
        table("{day:%m/%d/%y},{n},{word},slate", "Date,Number,Word,First guess"),
        table("Wordle #{n} - {day:%A, %B %d, %Y}: {word}"),
        table("{day:%B %d, %Y} {word}"),
        table("{day:%b %d} #{n} {word}"),
        table("{n},{day:%d-%b},{word}"),
        table("{day:%m/%d}\t{n}\t{word}"),
        table("{n};{day:%d.%m.};{word}"),
        table("{day:%b-%d-%Y},{word}"),
        table("{day:%Y%m%d};{word}"),
        table("{day:%d-%b-%y};{word}"),
        table("{day}T00:00:00Z,{word}"),
        table("| {day:%d %b %Y} | {word} |", "| date | solution |\n|---|---|"),
        table("{word},{n},{day},Org,310"),
        table("{word},{n},{day},Org,310") + "\nTotal,,,,930",
        table("{word},{day},4", "word,date,guesses") + "\ntotal,,12",
        table("{word} {n}b {day:%m/%d/%y}").upper(),
        table("{day},{word},true", "date,word,hard").replace("true", "false", 1),
        table('{{"solution": "{word}", "print_date": "{day}", "editor": "Tracy"}}'),
        json.dumps({str(day): word for day, word in zip(DAYS, ANSWERS, strict=True)}),
        json.dumps({word: str(day) for day, word in zip(DAYS, ANSWERS, strict=True)}),
        json.dumps({word: {"date": str(day)} for day, word in zip(DAYS, ANSWERS, strict=True)}),
        json.dumps({str(day): {"solution": word} for day, word in zip(DAYS, ANSWERS, strict=True)}),
    ],
)
def test_each_answer_has_its_day(content):
    assert [(entry.word, entry.day) for entry in read(content).entries] == [
        *zip(ANSWERS, DAYS, strict=True)
    ]


@pytest.mark.parametrize(
    "content",
    [
        "sissy,2,2021-06-21,Org,310",
        "2021-06-21-sissy",
        "June 21, 2021,sissy",
        '// mine\n[{"word": "sissy", "date": "2021-06-21"}]',
        "Wordle #2 - June 21, 2021: SISSY",
        '{"solution": "sissy", "print_date": "2021-06-21"}',
        '{"sissy":"2021-06-21"}',
        '{"sissy":{"date":"2021-06-21"}}',
        '{"2021-06-21":{"solution":"sissy"}}',
        "date;word;notes\n21.06.2021;sissy;a remark",
    ],
)
def test_one_record_is_enough(content):
    assert [(e.word, e.day) for e in read(content).entries] == [("sissy", date(2021, 6, 21))]


@pytest.mark.parametrize(
    ("content", "word", "written"),
    [
        ("Sep 30 GEESE", "geese", "Sep 30"),
        ("Tuesday, Sep. 30: GEESE", "geese", "Sep. 30"),
        ("30-Sep,geese", "geese", "30-Sep"),
        ("9/30 geese", "geese", "9/30"),
        ("Sep 30 #12 march", "march", "Sep 30"),
    ],
)
def test_a_date_without_a_year_is_not_lost_in_silence(content, word, written):
    found = read(content)
    assert [(entry.word, entry.day) for entry in found.entries] == [(word, None)]
    assert f'without a date: "{written}" in line 1 has no year' in found.notes[0]


@pytest.mark.parametrize("content", ["12 march", "1. march 2. humph", "Wordle 1564 3/6 geese"])
def test_a_rank_or_a_score_is_not_taken_for_a_date(content):
    assert read(content).notes == []


def test_a_heading_is_told_from_an_answer_that_could_be_one():
    assert words("words\nworld") == words("words\nworld", last_column=True) == ["world"]
    assert words("n,solution,opener\n0,false,buxom") == ["false"]


def test_another_history_says_how_far_it_goes():
    found = read(history_file.encoded(History(frozenset(ANSWERS), "2021-06-24", "2021-06-24")))
    assert ([entry.word for entry in found.entries], found.through) == (
        sorted(ANSWERS),
        "2021-06-24",
    )


@pytest.mark.parametrize(
    ("content", "first_day"),
    [
        ("07/01/2021 march\n07/02/2021 humph", date(2021, 7, 1)),
        ("07/01/2022 march\n13/01/2022 humph", date(2022, 1, 7)),
        ("MARCH 12b 07/01/21", date(2021, 7, 1)),
        ("MARCH 12 01/07/21", date(2021, 7, 1)),
        ("Wordle 1,020 march 04/04/24\nWordle 1,021 humph 05/04/24\n", date(2024, 4, 4)),
    ],
)
def test_the_order_of_day_and_month_comes_from_the_file(content, first_day):
    assert read(content).entries[0].day == first_day


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "no answers"),
        ("march\nhumphs", 'line 2, "humphs" has 6 letters'),
        ("marc\nhumph", 'line 1, "marc" has 4 letters'),
        ("1\tno game\n2\thumph\n3\tawake\n4\tblush", "Line 1 should hold one answer"),
        ("march\ncafés", "letters A to Z"),
        ("2021-06-22 march slate", "Line 1 should hold one answer"),
        ("2021-06-22 march\n2021-06-23\n2021-06-24 awake", "Line 2 should hold one answer"),
        ("2021-06-31 march", "not in the calendar"),
        ("07/01/2021 march", "day or its month first"),
        ("13/01/2022 march\n01/14/2022 humph", "day or its month first"),
        ("date,word\n22 juin,march", "write the date"),
        ("date,word\n2021-06-22,", "Line 2 has nothing"),
        ('["march", ', "cut short"),
        ('[{"word": "march"}, {"id": 3}]', "Item 2 has nothing"),
        (b"PK\x03\x04", "workbook"),
        (b"march\n" * (MAX_BYTES // 6 + 1), "larger than"),
        (b"march\n" * 20_001, "more than 20,000 answers"),
        (b"\n" * 60_001, "more than 60,000 lines"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_file_names_its_fault(content, reason):
    with pytest.raises(InputError, match=reason):
        read(content)


@pytest.mark.parametrize(
    ("content", "readings"),
    [
        ("word,is_used\naahed,false\nabbot,true", {"word": "aahed abbot", "is_used": "abbot"}),
        ("AAHED;0\nAALII;0\nABBOT;1", {"1": "aahed aalii abbot", "2": "abbot"}),
        ("word,date\naahed,\nabbot,2024-01-01", {"word": "aahed abbot", "date": "abbot"}),
        ('{"aahed": false, "abbot": true}', {"word": "aahed abbot", "2": "abbot"}),
        ("1,slate,cigar\n2,crane,rebut", {"2": "slate crane", "3": "cigar rebut"}),
        (
            "opener,target\nslate,cigar\ncrane,rebut",
            {"opener": "slate crane", "target": "cigar rebut"},
        ),
        ('{"answers": ["cigar"], "valid": ["aahed"]}', {"answers": "cigar", "valid": "aahed"}),
    ],
)
@pytest.mark.parametrize("last_column", [False, True])
def test_two_readings_are_named_and_either_can_be_chosen(content, readings, last_column):
    if not (last_column and content.startswith("1,")):
        with pytest.raises(InputError, match="Choose one") as refusal:
            read(content, last_column=last_column)
        assert refusal.value.details == {"columns": list(readings)}
        assert all(name in refusal.value.message for name in readings)
    for name, expected in readings.items():
        assert words(content, name, last_column=last_column) == expected.split()


@pytest.mark.parametrize(
    ("content", "notes"),
    [
        ("cigar\nrebut\nsissy", []),
        ("date,word\n2021-06-19,cigar", []),
        ("Daily\n\ncigar\nrebut", ['Passed over "Daily".']),
        ("cigar,1\nrebut,2\nTotal,3", ['Passed over "Total,3".']),
        ("daily\n\ncigar\nrebut", ['Took "daily" as an answer, though it may be a title.']),
        ("Daily\ncigar\nrebut", ['Took "Daily" as an answer, though it may be a title.']),
        ("Round 1: cigar\nRound 2: rebut", ['Took the words from the column 2 ("cigar").']),
    ],
)
def test_what_was_passed_over_or_assumed_gets_a_note(content, notes):
    assert read(content).notes == notes


@pytest.mark.parametrize(
    "text",
    [
        "blink\nmummy\ncigar\n",
        "1\t2025-01-01\tblink\r\n\r\n2\t2025-01-02\tMUMMY\r\n3\t2025-01-03\tcigar\r\n",
        "01/02/2025 blink\n01/02/2025 mummy\n01/02/2025 cigar",
        'first,"blink",\nlater,"mummy",\nfinal,"cigar",\n',
        "Tracy blink\nTracy mummy\nTracy cigar",
        "blink,FALSE\nmummy,FALSE\ncigar,FALSE",
        "number;date;answer\n1;2025-01-01;blink\n2;2025-01-02;mummy\n3;2025-01-03;cigar",
        "number,last\n1,blink\n2,mummy\n3,cigar",
        "answer,editor\nblink,tracy\nmummy,tracy\ncigar,tracy",
        "words\nblink\nmummy\ncigar",
        "# first three\nblink\nmummy # tough\ncigar",
        "blink mummy cigar",
        '["blink", "mummy", "cigar"]',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_to_replay(text, encoding):
    assert words(text.encode(encoding), last_column=True) == ["blink", "mummy", "cigar"]


def test_a_replay_says_when_it_took_the_last_of_several_columns():
    text = "cigar rebut sissy\nhumph awake blush"
    found = read(text, last_column=True)
    assert [entry.word for entry in found.entries] == ["sissy", "blush"]
    assert found.notes == ['Took the last column, 3 ("sissy"), though others hold words too.']
    assert words(text, "1", last_column=True) == ["cigar", "humph"]
    assert words(text) == text.split()
    assert read("1 cigar\n2 rebut", last_column=True).notes == []


PIECES = [
    "march",
    "word",
    "date",
    "2021-06-22",
    "1/2/21",
    "7",
    "true",
    "Total",
    *',\t\n\n |"[]{}:#=',
]


@given(
    st.binary() | st.lists(st.sampled_from(PIECES)).map("".join),
    st.sampled_from([None, "2", "word"]),
    st.booleans(),
)
def test_any_file_gives_words_or_our_own_error(content, column, last_column):
    with suppress(WordleError):
        found = words(content, column, last_column=last_column)
        assert found and all(re.fullmatch("[a-z]{5}", word) for word in found)
