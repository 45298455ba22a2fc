from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.engine.words import lists
from wordle.engine.words.setting import Setting
from wordle.engine.words.word_list import own_words
from wordle.errors import InputError
from wordle.reading.shares import MAX_CHARACTERS, Written, read_game
from wordle.rules import rows_of

WORDS = ("slate", "crony", "blink")
PATTERNS = ("-g-y-", "---g-", "ggggg")
A, B, C = "⬛🟩⬛🟨⬛", "⬛⬛⬛🟩⬛", "🟩🟩🟩🟩🟩"
GRID = f"{A}\n{B}\n{C}"
SHARE = f"Wordle 1,590 3/6\n\n{GRID}"
PLAIN = tuple(("", pattern) for pattern in PATTERNS)
WHOLE = tuple(zip(WORDS, PATTERNS, strict=True))


def spelled(green, yellow, grey):
    return SHARE.replace("🟩", green).replace("🟨", yellow).replace("⬛", grey)


# A game whose words agree with its colours.
PLAYED = rows_of(("alone", "north", "worth"), "worth")
LOST = rows_of(("slate", "batch", "catch", "hatch", "match", "patch"), "watch")


def grid_of(rows, beside=""):
    squares = str.maketrans("gy-", "🟩🟨⬛")
    return "\n".join(pattern.translate(squares) + beside.format(word) for word, pattern in rows)


def colours_of(rows):
    return tuple(("", pattern) for _, pattern in rows)


TRUE_SHARE = f"Wordle 1,590 3/6\n\n{grid_of(PLAYED)}"
LOST_SHARE = f"Wordle 1,590 X/6\n\n{grid_of(LOST)}"


def read(text):
    return read_game(text, Setting(lists.named("likely")))


@pytest.mark.parametrize(
    "text",
    [
        GRID,
        SHARE,
        spelled("🟧", "🟦", "⬜"),
        spelled("🟩", "🟨", "⬛\ufe0f"),
        spelled("🟩 ", "🟨 ", "◻\ufe0f "),
        spelled(":green_square:", ":yellow_square:", ":black_large_square:"),
        spelled(":large_green_square:", ":large_yellow_square:", ":white_large_square:"),
        spelled(":large_orange_square:", ":blue_square:", r":black\_large\_square:"),
        SHARE.replace("\n", "\r\n"),
        SHARE.replace("\n", "\n\n"),
        SHARE.replace("\n", " "),
        SHARE.replace("\n", ""),
        *(SHARE.replace(",", mark) for mark in (".", " ", "\u00a0", "\u202f", "\u2009", "")),
        SHARE.replace("1,590", "🎉 1,590"),
        SHARE.replace("3/6", "3/6 🟩"),
        SHARE.replace("Wordle 1,590 3/6", "**Wordle 1,590 3/6**"),
        f"{SHARE}\n\nWordleBot\nSkill 99/99\nLuck 50/99",
        f"{SHARE}\nGreat start today, I think\nhttps://www.nytimes.com/games/wordle",
        f"Wordle 1,590 3/6\n{A} 234 words\n{B} 1 word left\n{C}",
    ],
)
def test_a_plain_share_gives_its_colours(text):
    found = read(text)
    assert (found.rows, found.answer, bool(found.hard)) == (PLAIN, None, False)


@pytest.mark.parametrize(
    "text",
    [
        f"{A} SLATE\n{B} CRONY\n{C} BLINK",
        f"slate {A}\ncrony {B}\nblink {C}",
        f"slate:{A} crony:{B} blink:{C}",
        f"{A} slate {B} crony {C} blink",
        f"Wordle 1,590 3/6\n{A} ||SLATE|| 234\n{B} ||CRONY|| (2)\n{C} ||BLINK||",
        f"Scoredle 3/6\n14,855\n{A} >!slate!< 1,234 words\n{B} >!crony!< close\n{C} >!blink!<",
        f"{A} slate - 234 words left\n{B} crony 2 words\n{C} blink",
        f"{A} SLATE again\n{B} CRONY\n{C} BLINK\nSkill 99/99",
        f"{SHARE}\n\nslate\ncrony\nblink",
        f"{SHARE}\n\nSLATE, CRONY, BLINK\n\nSkill 99/99\nLuck 50/99",
        f"{SHARE}\nYikes!\nGuesses: slate > crony > blink",
        f"{SHARE}\n1. slate\n2. crony\n3. blink\nSkill: 99",
        f"{SHARE}\n1. SLATE (234 words left)\n2. CRONY (2 words left)\n3. BLINK",
        f"{SHARE}\nmy words were ||slate crony blink|| today",
        f"{SHARE}\n||slate\ncrony\nblink||",
        f"{SHARE}\n>!SLATE!< >!CRONY!< >!BLINK!<",
        f"{A}\nslate\n{B}\ncrony\n{C}\nblink",
        "slate:-g-y- crony ---g-\nBLINK=22222",
        "slate bgbyb, crony —-g-, blink ggggg",
        "slate..g.y. crony …g. blink.ggggg",
    ],
)
def test_words_go_with_their_rows(text):
    assert read(text).rows == WHOLE


@pytest.mark.parametrize(
    "text",
    [
        "slate crony blink",
        "SLATE,Crony;blink.",
        "1. slate\r\n2. crony\r\n3) blink",
        "slate -> crony → blink",
        "slate - crony / blink",
        "slate-crony-blink",
        "||slate|| >!crony!< blink",
    ],
)
def test_typed_guesses(text):
    assert read(text).rows == tuple((word, "") for word in WORDS)


def test_a_word_of_colour_letters_is_a_word():
    assert read("slate gynny").rows == (("slate", ""), ("gynny", ""))


@pytest.mark.parametrize(
    "header", ["Wordle 1,590 3/6*", r"Wordle 1 590 3/6\*", "**Wordle 9 3/6***", "* Wordle 9 3/6*"]
)
def test_a_star_is_hard_mode(header):
    assert read(f"{header}\n{GRID}").hard is True


def test_a_lost_game_may_name_its_answer():
    lost = "Wordle 1.590 X/6\n" + f"{A}\n" * 6
    assert read(lost) == Written(PLAIN[:1] * 6, None, False, day="2025-10-26")
    assert read(lost + "The answer was ||BLOTS||").answer == "blots"
    assert read(lost + "slate " * 6 + "blots") == Written(
        WHOLE[:1] * 6, "blots", False, day="2025-10-26"
    )
    beside = "Wordle 1.590 X/6\n" + f"{A} slate\n" * 6
    assert read(beside + "Answer: blots") == Written(
        WHOLE[:1] * 6, "blots", False, day="2025-10-26"
    )


@pytest.mark.parametrize(
    ("name", "list_name"), [("359", "original"), ("Unlimited", "original"), ("Challenge", "likely")]
)
def test_our_own_share_names_its_list(name, list_name):
    footer = "Strict mode\nHints used: 2\nhttp://localhost/#play?challenge=1abcde12345"
    found = read(f"Wordpath {name} 3/6*\n\n{GRID}\n\n{footer}")
    assert found == Written(PLAIN, None, True, list_name)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type the guesses"),
        ("slate cron", 'Row 2: "cron" has 4 letters'),
        ("slate -g-o-", 'Row 1: "o" in'),
        ("slate " * 7, "at most six"),
        ("Wordle 1,590 3/6", "no grid"),
        (f"{A}\n{B[1:]}\n{C}", "Row 2 has 4 squares"),
        (f"{A}\n" * 7, "7 rows"),
        (f"Wordle 1,590 4/6\n{GRID}", "header says 4/6, but the grid has 3 rows"),
        (f"Wordle 1,590 X/6\n{A}", "header says X/6"),
        (f"{TRUE_SHARE}\nalone worth", "3 rows, but 2 words"),
        (f"{SHARE}\n||slate blink||", "3 rows, but 2 words"),
        ("#solve?rows=slate:-g-", "has 3 colours"),
        (" " * (MAX_CHARACTERS + 1), "too long"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


PIECES = [A, C, "🟩", "3/6", "X/6*", "slate", "-g-y-", "||", ">!", "!<", ":", " ", "\n", "answer"]


@given(
    st.lists(
        st.sampled_from(PIECES) | st.text("aZ1é/*.\\\r\0\ufe0f🎉", max_size=4), max_size=14
    ).map("".join)
)
def test_any_text_gives_rows_or_our_own_error(text):
    with suppress(InputError):
        rows = read(text).rows
        assert 1 <= len(rows) <= 6
        assert all({len(word), len(pattern)} in ({5}, {0, 5}) for word, pattern in rows)


REMARKS = ["Tough today", "Great start", "tough today", "TOUGH TODAY", "Great start today", "close"]
REMARKS += ["The answer was tough!", "Tough today\nclose", "Tough\ntoday\nagain"]


@pytest.mark.parametrize("remark", REMARKS)
@pytest.mark.parametrize("between", ["\n", " "])
@pytest.mark.parametrize("rows", [PLAYED, PLAYED[1:], LOST], ids=["won", "won in two", "lost"])
def test_a_remark_is_no_guess_and_no_answer(rows, between, remark):
    if between == " " and remark.isupper():
        between = "\n"  # beside a row, capitals mark a guess
    assert read(grid_of(rows) + between + remark) == Written(colours_of(rows))
    assert read(grid_of(rows, " {}") + between + remark) == Written(rows)
    for separator in " ", "\n":
        listed = separator.join(word for word, _ in rows)
        assert read(f"{grid_of(rows)}\n{listed}\n{remark}") == Written(rows)


@pytest.mark.parametrize(
    "words",
    [
        "ALONE\nNORTH - my only idea\nWORTH",
        "alone\nnorth - first thing I tried\nworth, at last",
        "ALONE → 31 left\nNORTH → 2 left\nWORTH",
        "[spoiler]alone north worth[/spoiler]",
        "[SPOILER]alone[/SPOILER] was a great start, then [spoiler]north, worth[/spoiler]",
        "I began with alone, tried north and found worth.",
    ],
)
def test_words_among_remarks_go_with_the_rows_that_they_agree_with(words):
    assert read(f"{TRUE_SHARE}\n{words}").rows == PLAYED


def test_a_withheld_answer_is_not_made_up_from_a_remark():
    text = f"{grid_of(PLAYED[:2], ' {}')}\n🟩🟩🟩🟩🟩 yikes"
    assert read(text).rows == (*PLAYED[:2], ("", "ggggg"))


@pytest.mark.parametrize("words", ["slate north worth", "ALONE NORTH WRATH"])
def test_a_list_with_a_slip_is_kept_so_that_its_row_can_be_named(words):
    assert [word for word, _ in read(f"{TRUE_SHARE}\n{words}").rows] == words.lower().split()


def test_an_answer_in_a_sentence_counts_if_it_agrees():
    assert read(grid_of(LOST, " {}") + "\nThe answer was watch!") == Written(LOST, "watch")


@pytest.mark.parametrize(
    ("link", "game"),
    [
        (
            "See https://a.example/#solve?rows=slate:-g---,crony:---g-&list=original&hard=1.",
            Written((("slate", "-g---"), ("crony", "---g-")), None, True, "original"),
        ),
        (
            "#review?answer=oyvax&rows=fyngr%3A-g---&cipher=rot13&fbclid=x",
            Written((("slate", "-g---"),), "blink", False),
        ),
    ],
)
def test_our_own_links_are_read(link, game):
    assert read(link) == game


def test_a_scrambled_link_may_hold_letters_that_its_alphabet_lacks():
    setting = Setting(own_words({"dünya": 1}, (), "adnyü"))
    written = read_game("#review?rows=q%C3%BCaln:ggggg&list=own&cipher=rot13", setting)
    assert written.rows == (("dünya", "ggggg"),)


@pytest.mark.parametrize("title", ["Wordle 1,717", "Times puzzle 1,717"])
def test_the_number_of_a_times_puzzle_gives_its_day(title):
    assert read_game(f"{title} 1/6\n🟩🟩🟩🟩🟩", Setting(lists.named("today"))).day == "2026-03-02"


@pytest.mark.parametrize(
    "text",
    [
        f"slate {A}\ncrony ---g-\nblink ggggg",
        f"slate -g-y-\ncrony {B}\nblink 22222",
        f"slate:{A} crony:bbbgb blink:{C}",
        f"slate {A}\ncrony X X X G X\nblink {C}",
        f"Wordle 1,590 3/6\nslate {A} 234 left\ncrony —-g- oh no\nblink {C}\nTough today",
        f"My game:\n{A} slate\ncrony 00020\nblink ggggg",
    ],
)
def test_typed_rows_among_squares_are_rows(text):
    assert read(text).rows == WHOLE


def test_no_row_beside_squares_is_dropped():
    assert read(f"slate {A}\nmound y----").rows == (WHOLE[0], ("mound", "y----"))
    assert read(f"slate {A}\nblink").rows == (WHOLE[0], ("blink", ""))
    assert read(f"{A}\n---g-").rows == PLAIN[:2]
    for colours, cause in ("y---", "has 4 colours"), ("y-o--", "is no colour"):
        with pytest.raises(InputError, match=cause):
            read(f"slate {A}\nmound {colours}")


@pytest.mark.parametrize(
    "remark", ["-----", "hmmm.....", "close....", "12000", "won't do", "2-1-0"]
)
def test_a_remark_between_rows_is_no_row(remark):
    assert read(f"{A}\n{remark}\n{B}\n{C}").rows == PLAIN


@pytest.mark.parametrize(
    "title",
    ["Wordle 1’472", "#Wordle1472", "wordle #1.472", "Wordle 🎉 1\u202f472", "Wordle 1´472"],
)
def test_the_number_is_kept_however_it_is_written(title):
    assert read(f"{title} 3/6\n{GRID}").day == "2025-06-30"


CONNECTIONS = "Connections\nPuzzle #750\n🟨🟨🟨🟨\n🟩🟪🟩🟩\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪"
QUORDLE = f"Daily Quordle 1253\n4️⃣5️⃣\n6️⃣🟥\nm-w.com/games/quordle/\n{A} {B}\n{C} {A}"


@pytest.mark.parametrize("other", [CONNECTIONS, QUORDLE, f"Le Mot #12 1/6\n{C}"])
@pytest.mark.parametrize("between", ["\n\n", " "])
@pytest.mark.parametrize("share", [SHARE, LOST_SHARE], ids=["won", "lost"])
def test_another_games_share_is_passed_over(share, between, other):
    assert read(share + between + other) == read(other + between + share) == read(share)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{SHARE}\n\n{LOST_SHARE}", "two Wordle shares"),
        (f"{SHARE} {SHARE} {SHARE}".replace("\n", " "), "three Wordle shares"),
        (QUORDLE, "a share of Quordle, not of Wordle. For a game of several boards"),
        ("Daily Octordle #123\n4️⃣5️⃣", "a share of Octordle"),
        (CONNECTIONS, "a share of Connections"),
    ],
)
def test_what_is_not_one_wordle_share_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)
