"""The page's own list: edited, downloaded and read again."""

import json
from pathlib import Path

import pytest

from wordle.errors import InputError
from wordle.jobs import finish
from wordle.reports.inputs import own_list, word_files

SAMPLE = (Path(__file__).parents[1] / "samples/own-list-v1.json").read_text()


def stored_after(content, use="answers", stored=""):
    return finish(word_files.store(name="mine", content=content, use=use, stored=stored))["stored"]


def words_of(stored):
    return {
        k: part["words"] for k, part in own_list.decoded(stored).items() if isinstance(part, dict)
    }


@pytest.mark.parametrize(
    "added", [" apple grape", "\napple", ", apple, grape", "\napple\ngrape", "\nApple"]
)
def test_an_edit_keeps_the_other_words_and_the_guesses(added):
    words = words_of(stored_after("cigar rebut sissy" + added, "edit", SAMPLE))
    assert words["guesses"] == "aahed"
    assert words["answers"].replace(" grape", "") == "apple cigar rebut sissy"
    assert ("grape" in words["answers"]) == ("grape" in added)


def test_new_answers_drop_the_old_guesses_and_a_phones_capital_is_no_name():
    assert words_of(stored_after("Apple, grape, lemon", stored=SAMPLE)) == {
        "answers": "apple grape lemon"
    }


def test_a_downloaded_list_comes_back_the_same():
    for stored in (SAMPLE, stored_after("cigar rebut")):
        file = finish(own_list.as_file(stored=stored))
        assert words_of(stored_after(file["text"].encode())) == words_of(stored)


def test_a_downloaded_list_keeps_its_alphabet_however_it_is_saved_again():
    answers = ["niños", "señor", "mundo", "perro"] * 5
    fields = {"format": "wordpath-list", "version": 1, "alphabet": "deimnñoprsu"}
    text = json.dumps({"answers": answers, **fields})
    for saved in (text, f"```json\n{text}\n```", f"// mine\n{text}"):
        assert words_of(stored_after(saved))["answers"] == "mundo niños perro señor"
    with pytest.raises(InputError, match="no valid JSON"):
        stored_after(text[:-1] + ",}")
