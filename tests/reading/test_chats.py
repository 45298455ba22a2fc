"""Chats as their apps export them, and as people copy and type them."""

import io
import json
import zipfile

import pytest

from wordle.errors import InputError
from wordle.game import group
from wordle.jobs import Progress, finish
from wordle.reports.inputs import chats

GRID = "\n\n🟨⬛⬛⬛⬛\n⬛🟩🟩⬛⬛\n🟩🟩🟩🟩🟩"
IOS, ANDROID = "[28.01.25, 10:53:53] {}: {}\n", "19/07/2026, 8:02\u202fam - {}: {}\n"
DISCORD = "{} — Today at 8:02 AM\n{}\n"
FORMS = [
    IOS,
    "\u200e" + IOS,
    ANDROID,
    "19.07.26, 08:02 - {}: {}\n",
    "19/7/26 8:02 a. m. - {}: {}\n",
    "2026-07-19 08.02 - {}: {}\n",
    "[20/7, 10:13 am] {}: {}\n",
    "[5/1/22 10:12 AM] {}: {}\n",
    "[10:13, 20/07/2026] {}: {}\n",
    DISCORD,
    "{} — 19/07/2026 08:02\n{}\n",
    "{}\n — Yesterday at 8:02 PM\n{}\n",
    "{}, [28.01.2025 10:53]\n{}\n",
    "{}: {}\n",
]
NAMES = ["Ann", "Dr: No, Jr.", "+44 7700 900123", "Зоя 👩\u200d💻❤\ufe0f", "Wordle Queen"]


def read(content):
    return finish(chats.read(content=content))["results"]


def chat(form, *messages):
    return "".join(form.format(*message) for message in messages)


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_each_sender_their_results(form):
    texts = [
        "Wordle 1,319 3/6" + GRID,
        "a note: lunch is at 12:30",
        "Morning!\n\nwordle #1320 x/6*",
        "phew: Wordle 1.321 6/6",
        "Connections\nPuzzle #600\n🟨🟨🟨🟨\nWordle 1\u202f322 🎉 2/6\nDaily Quordle 1100\n4️⃣5️⃣",
        "#Worldle #1323 4/6\nWordle (ES) #1324 4/6\nWordpath Unlimited 4/6\nWordpath 306 5/6",
    ]
    text = chat(form, *((name, text) for text in texts for name in NAMES))
    assert read(text.encode()) == dict.fromkeys(NAMES, "1319:3 1320:7 1321:6 1322:2 w306:5")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_saved_file_reads_alike_also_in_a_zip(encoding):
    content = chat(IOS, ("José", "Wordle 900 3/6")).replace("\n", "\r\n").encode(encoding)
    archive = zipped({"_chat.txt": content, "notes.txt": "x" * 999, "IMG-1.jpg": b"\xff\xd8"})
    assert read(content) == read(archive) == {"José": "900:3"}


@pytest.mark.parametrize(
    "quote",
    [
        "> Wordle 900 3/6\nwow",
        "look\nAnn: Wordle 900 3/6",
        "look\n[28.01.25, 10:53:53] Ann: Wordle 900 3/6",
        "Ann: Wordle 900 3/6",
        "Wordle 900 3/6" + GRID.replace("⬛", "⬜"),
    ],
)
def test_a_repeated_or_quoted_share_counts_once_for_its_player(quote):
    share = "Wordle 900 3/6" + GRID
    messages = [("Ann", share), ("Bob", quote), ("Ann", share), ("Ann", "Wordle 900 1/6")]
    assert read(chat(IOS, *messages, ("Bob", "Wordle 900 5/6"))) == {"Ann": "900:3", "Bob": "900:5"}


def test_two_people_may_get_the_same_grid():
    share = "Wordle 900 3/6" + GRID
    assert read(chat(IOS, ("Ann", share), ("Bob", share))) == {"Ann": "900:3", "Bob": "900:3"}


def test_discords_preview_of_a_reply_is_not_the_last_senders_share():
    text = chat(DISCORD, ("Ann", "Wordle 900 3/6"), ("Cy", "hi\n@Ann Wordle 900 3/6"), ("Bo", "ha"))
    assert read(text) == {"Ann": "900:3"}


def test_a_shared_review_adds_its_skill_and_luck():
    review = f"Wordle 900 3/6{GRID}\n\nSkill 82, luck 40 on Wordpath"
    messages = [("Ann", "Wordle 900 3/6"), ("Ann", review), ("Bob", "Wordle 900 4/6")]
    text = chat(ANDROID, *messages, ("Bob", "Skill 99, luck 1"))
    assert read(text) == {"Ann": "900:3:82:40", "Bob": "900:4"}


def test_telegram():
    messages = [
        {"type": "service", "actor": "Ann", "text": ""},
        {"from": "Ann", "text": ["Wordle ", {"type": "bold", "text": "900"}, " 3/6"]},
        {"from": "Bob", "text": [{"type": "blockquote", "text": "Wordle 900 3/6"}, "wow"]},
        {"from": "Bob", "forwarded_from": "Ann", "text": "Wordle 901 2/6"},
        {"from": "Bob", "forwarded_from": "A stranger", "text": "Wordle 902 1/6"},
        {"from": "Sam", "from_id": "user1111", "text": "Wordle 900 4/6"},
        {"from": "Sam", "from_id": "user2222", "text": "Wordle 900 5/6"},
        {"from": None, "text": "Wordle 900 6/6"},
        {"from": "Bob", "text": None},
        7,
    ]
    text = json.dumps({"name": "Us", "messages": messages}, indent=1)
    assert (
        read(f"```json\n{text}\n```\n")
        == read(text.encode("utf-8-sig"))
        == {
            "Ann": "900:3 901:2",
            "Sam (1111)": "900:4",
            "Sam (2222)": "900:5",
            "Deleted account": "900:6",
        }
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no Wordle shares"),
        (chat(IOS, ("Ann", "hello")), "no Wordle shares"),
        (f"Wordle 900 3/6{GRID}\nWordle 900 4/6", "no senders"),
        ('{"messages": [{"from": "A', "cut short"),
        ('{"chats": {}}', "no messages"),
        ("<!DOCTYPE html>", "as JSON"),
        (zipped({"a.jpg": "x"}), "holds no chat"),
        (zipped({"_chat.txt": "Ann: Wordle 900 3/6"})[:-9], "damaged"),
        (b"\x89PNG\0\0\0\1\xff", "not text"),
        ("".join(f"P{n}: Wordle 900 3/6\n" for n in range(201)), "at most 200 names"),
    ],
    ids=range(10),
)
def test_what_cannot_be_read_is_named(content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_a_chat_past_the_limit_is_refused_before_it_is_unpacked(monkeypatch):
    monkeypatch.setattr(group, "MAX_CHAT_BYTES", 1000)
    archive = zipped({"_chat.txt": "a" * 1001})
    monkeypatch.delattr(zipfile.ZipFile, "open")
    for content in archive, b"a" * 1001:
        with pytest.raises(InputError, match="without its media"):
            read(content)


def test_a_long_chat_tells_its_progress():
    steps = chats.read(content=chat(IOS, *[("Ann", "Wordle 900 3/6")] * 5000))
    fractions = [step.fraction for step in steps if isinstance(step, Progress)]
    assert fractions == sorted(fractions) and fractions[-1] >= 0.9
