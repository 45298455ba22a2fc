"""Word files at other lengths, in other alphabets and with weights."""

import json
from itertools import islice, product
from pathlib import Path

import pytest

from wordle.alphabets import ALPHABET
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.reports import settings
from wordle.reports.inputs import own_list, word_files

SAMPLES = Path(__file__).parents[1] / "samples"


def read(text, **options):
    return finish(word_files.read(content=text.encode(), **options))


@pytest.mark.parametrize(
    "text",
    [
        "garden\nplanet\n",
        "garden planet",
        "word,count\ngarden,3\nplanet,1\n",
        "palabra,veces\ngarden,3\nplanet,1\nextraordinary,1\n",
        '{"words": ["garden", "planet"]}',
        "const WORDS = ['garden', 'planet'];",
        "a\ngarden\nplanet\nextraordinary\n",
    ],
)
def test_the_only_length_is_taken(text):
    assert read(text)["words"] == ["garden", "planet"]


def test_a_missing_weight_under_a_foreign_heading_is_named():
    with pytest.raises(InputError, match='Line 2: "garden" has no weight'):
        read("palabra,veces\ngarden,\nplanet,1\nsilver,7\nbottle,2\n", weighted=True)


def test_five_letters_come_first_and_the_other_lengths_are_offered():
    found = read("corn\ncigar\ngarden\n")
    assert (found["words"], found["lengths"]) == (["cigar"], [4, 5, 6])
    assert read("corn\ncigar\ngarden\n", length=4)["words"] == ["corn"]
    with pytest.raises(InputError, match="1 of four and 2 of six letters") as refusal:
        read("corn\ngarden\nplanet\n")
    assert refusal.value.details == {"lengths": [4, 6]}


@pytest.mark.parametrize(
    ("alphabet", "text", "words"),
    [
        ("es", "señor\nárbol\nsen\u0303or\nMaría\nstraß", "arbol señor"),
        ("Español", "SEÑOR\nÁRBOL", "arbol señor"),
        ("fr", "élève\nreçue", "eleve recue"),
        ("german", "Größe\nApfel\nschön\nEssen\nessen\nUNESC", "apfel essen größe schön"),
        ("de", "GRÖßE\nGRÜẞE\nAPFEL", "apfel größe grüße"),
        ("tr", "KILIF\nKİTAP", "kitap kılıf"),
        ("auto", "KILIF\nKİTAP", "kitap kılıf"),
        ("el", "λόγος\nλογοσ\nκόσμε", "κοσμε λογοσ"),
        ("ru", "мо\u0301йка\nёжики\nhello", "мойка ёжики"),
        ("auto", "señor\nárbol", "señor árbol"),
        ("a b l o r", "árbol\nseñor", "arbol"),
    ],
)
def test_an_alphabet_keeps_its_letters_and_folds_the_others(alphabet, text, words):
    assert read(text, alphabet=alphabet)["words"] == words.split()


def test_without_an_alphabet_the_file_asks_for_one():
    assert read("señor\nperro")["needs_alphabet"]
    assert not read("cigar\nma'am")["needs_alphabet"]
    with pytest.raises(InputError) as refusal:
        read("привет\nдорога")
    assert refusal.value.details == {"needs_alphabet": True}


@pytest.mark.parametrize("alphabet", ["klingon", "xx", "", "abc123", "x" * 500])
def test_an_unknown_alphabet_is_refused(alphabet):
    with pytest.raises(InputError, match="alphabet"):
        read("cigar", alphabet=alphabet)


@pytest.mark.parametrize(
    "text",
    [
        "cigar 30\nrebut 1000\nsissy 2",
        'word,count\ncigar,30\nrebut,"1,000"\nsissy,2\nTotal,1032',
        "rank\tword\tfrequency\n1\tcigar\t30\n2\trebut\t1e3\n3\tsissy\t2.0",
        "1,cigar,30\n2,rebut,1000\n3,sissy,2",
        "     30 cigar\n   1000 rebut\n      2 sissy",
        "cigar;30,0\nrebut;1.000,0\nsissy;2",
        "cigar: 30, rebut: 1000, sissy: 2",
        '{"cigar": 30, "rebut": 1000, "sissy": 2}',
        '[{"word": "cigar", "n": 30}, {"word": "rebut", "n": 1000}, {"word": "sissy", "n": 2}]',
        "cigar,10\nrebut,1000\nsissy,2\ncigar,20\ncat,0\nParis,7",
    ],
)
def test_whole_weights_are_exact_however_they_were_saved(text):
    found = read(text, weighted=True)
    assert (found["weights"], found["rounding"]) == ({"cigar": 30, "rebut": 1000, "sissy": 2}, "")


@pytest.mark.parametrize("numbers", [("0.5", "0.125", "1e-9"), ("8000000", "2000000", "3")])
def test_other_weights_are_scaled_and_rounded_with_a_note(numbers):
    found = read("cigar {}\nrebut {}\nsissy {}".format(*numbers), weighted=True)
    assert found["weights"] == {"cigar": 1000, "rebut": 250, "sissy": 1}
    assert "rounded" in found["summary"]


@pytest.mark.parametrize("separator", [",", " ", "\t"])
@pytest.mark.parametrize("weight", ["0", "-3", "", "nan", "1e999"])
def test_a_faulty_weight_is_refused_with_its_line(separator, weight):
    text = f"cigar 3\n\nrebut {weight}\nsissy 7\nhumph 2\n".replace(" ", separator)
    with pytest.raises(InputError, match='Line 3: "rebut"'):
        read(text, weighted=True)


@pytest.mark.parametrize(
    "text", ["cigar;1.200\nrebut;35", "cigar 0,5\nrebut 0,25\n", "cigar,1,200\nrebut,3\nsissy,4\n"]
)
def test_a_doubtful_number_is_not_misread(text):
    with pytest.raises(InputError, match="Line 1"):
        read(text, weighted=True)


def test_numbers_are_offered_but_a_numbering_is_none():
    found = read("cigar,3\nrebut,9")
    assert (found["has_numbers"], found["weights"]) == (True, None)
    assert "not used" in found["summary"]
    assert not read("1. cigar\n2. rebut")["has_numbers"]
    with pytest.raises(InputError, match="no column of numbers"):
        read("cigar\nrebut", weighted=True)


def test_one_of_several_columns_of_numbers_is_chosen():
    text = "word,books,films\ncigar,3,5\nrebut,9,1"
    with pytest.raises(InputError, match="several columns") as refusal:
        read(text, weighted=True)
    assert refusal.value.details == {"columns": ["books", "films"]}
    assert read(text, weighted=True, column="films")["weights"] == {"cigar": 5, "rebut": 1}


def test_the_limit_at_eight_letters():
    words = list(map("".join, islice(product(ALPHABET, repeat=8), 40_001)))
    assert len(read("\n".join(words[1:]), length=8)["words"]) == 40_000
    with pytest.raises(InputError, match="more than 40,000 eight-letter"):
        read("\n".join(words))


def test_the_stored_list_keeps_its_letters_and_weights():
    def store(**options):
        return finish(word_files.store(name="mía.csv", **options))["stored"]

    first = store(content="mañana,30\ncamión,2", alphabet="es", weighted=True)
    both = store(content="añadir\nperro", use="guesses", stored=first)
    assert json.loads(both) == json.loads((SAMPLES / "own-list-v2.json").read_text("utf-8"))
    edited = own_list.word_list_of(store(content="mañana camion Pájaro", use="edit", stored=both))
    assert edited.weights == {"camion": 2, "mañana": 30, "pajaro": 2}
    assert edited.vocabulary.checked_word("AÑADÍR") in edited.vocabulary
    for stored in first, both:
        text = finish(own_list.as_file(stored=stored))["text"]
        assert store(content=text, alphabet="es", weighted=True) == stored


@pytest.mark.parametrize(
    ("answers", "options", "cause"),
    [
        ([], {}, "at least one"),
        (["cat"], {}, "4 to 8"),
        (["cigar", "garden"], {}, "6 letters"),
        (["señor"], {}, "A to Z"),
        (["cigar"], {"weights": [0]}, "above zero"),
        (["cigar"], {"weights": ["3"]}, "above zero"),
        (["cigar"], {"weights": [float("nan")]}, "above zero"),
        (["cigar"], {"weights": {"rebut": 1}}, "no weight"),
        (["cigar"], {"weights": [1, 2]}, "2 weights"),
    ],
)
def test_a_programs_faulty_list_is_refused(answers, options, cause):
    with pytest.raises(InputError, match=cause):
        settings.own_list(answers, **options)


@pytest.mark.parametrize(
    "text",
    [
        "cigar 1 250",
        "cigar 1 250\nrebut 35",
        "cigar 1 250\nrebut 35\nsissy 7",
        "cigar 1 250\nrebut 2 400\nsissy 7",
        "cigar 1 250\nrebut 2 400",
        "cigar 1\u202f250\nrebut 35",
        "cigar: 1 250, rebut: 35",
    ],
)
def test_a_number_with_a_space_is_never_read_as_its_first_digits(text):
    try:
        weights = read(text, weighted=True)["weights"]
    except InputError as error:
        assert "Line 1" in error.message or "Choose" in error.message
    else:
        assert weights["cigar"] == 1000


@pytest.mark.parametrize("heading", ["id", "ID", "word_id", "rank"])
@pytest.mark.parametrize("form", ["word,{}\ncigar,7\nrebut,3", "{}\tword\n7\tcigar\n3\trebut"])
def test_a_numbering_gives_weights_only_when_it_is_chosen(form, heading):
    text = form.format(heading)
    with pytest.raises(InputError, match="seem to be no weights") as refusal:
        read(text, weighted=True)
    assert refusal.value.details == {"columns": [heading]}
    assert read(text, weighted=True, column=heading)["weights"] == {"cigar": 7, "rebut": 3}


@pytest.mark.parametrize("alphabet", [None, "auto"])
@pytest.mark.parametrize("text", ["घोपाइ\nकिताब\nपानीय\nअचकनक", "น้ำตา\nหัวใจ\nดอกไม้\nอาหาร"])
def test_a_script_that_cannot_be_tiled_is_refused(text, alphabet):
    with pytest.raises(InputError, match="script joins signs to its letters"):
        read(text, alphabet=alphabet)


def test_a_few_words_of_such_a_script_are_only_skipped():
    assert read("cigar\nकिताब\nघोपाइ")["words"] == ["cigar"]
