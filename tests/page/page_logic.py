"""Exercises the page's logic, and prints what it gives. Both interpreters must print the same."""

from wordle import rules, text
from wordle.alphabets import ALPHABET, capitals, folded, letter_typed
from wordle.errors import InputError
from wordle.game import challenge, saves
from wordle.game.kinds import BY_NAME
from wordle.game.list_words import AdversaryWords
from wordle.game.share import share_text
from wordle.game.state import Game
from wordle.game.statistics import Statistics
from wordle.page import links
from wordle.page.core import addresses
from wordle.page.parts.key_layouts import key_rows
from wordle.page.phrases import date
from wordle.page.solve import pasted, saved, wording
from wordle.page.solve.sheet import Sheet, step_of

WORDS = ("bobby", "abbot", "error", "elder", "added", "dread", "sease", "essay", "cecum", "catch")
LINKS = (
    "#solve?rows=SLATE%3A-G---,kombu:y--y-&list=original&hard=1",
    "#solve?rows=cr%C3%A2ne:-----",
    "#solve?rows=%F0%9F%9F%A9rane:-----",
    "#solve?rows=%FF",
    "#solve?rows=%C3",
    "#solve?rows=%+1",
    "#solve?rows=crane:--y&list=",
    "#solve?list=%3Cb%3E&&=",
    "#solve?rows=crane:--y--).&fbclid=1",
    "#solve?note=a+b%20%25%26(c)~*!&",
    "#nowhere",
)


def show_link(link):
    try:
        params = addresses.params_of(link)
        print(addresses.view_of(link), links.read_rows(params), links.read_list(params))
        print(addresses.link_to("review", dict(params, zeta="a b&é", alpha=True)))
    except InputError as error:
        print(error.message)


def show_moves():
    sheet = Sheet(1, step_of((("slate", "-g---"),)))
    moves = [("tap", 1, 0, 0), ("type_colour", "1"), ("confirm",), ("type_letter", "g")]
    moves += [("edit", 0), ("type_letter", "p"), ("confirm",), ("undo",), ("remove", 0)]
    for move in moves + [("backspace",)] + [("undo",)] * 8 + [("redo",)]:
        try:
            sheet = getattr(sheet.suggesting("kombu"), move[0])(*move[1:])
        except InputError as error:
            print(error.message)
        text = saved.encoded([{"day": "2026-03-01", "board": sheet.now, "past": sheet.past}])
        print(saved.decoded(text)[0]["board"] == sheet.now, wording.instruction(sheet, False))
        print(sheet.rows, sorted(sheet.entry().items()), len(sheet.past))
    print([saved.decoded(text) for text in ("{", "[]", '{"version": 2}', '{"version": "1"}')])
    print(
        pasted.text_of((("", "-y-g-"),), True), sorted(pasted.link_in("a #solve?hard=1.").items())
    )


def show_variants():
    key, words = "20260305120000000", AdversaryWords(WORDS, " ".join(WORDS), "")
    against = Game(BY_NAME["adversary"], key, "bobby")
    for word in ["catch"] * 11 + list(WORDS):
        against = against if against.is_over else words.played(against, word)
    boards = Game(BY_NAME["boards-4"], key, " ".join(WORDS[:4]), guesses=WORDS[1:])
    own = Game(BY_NAME["own-4"], key, "ılik", guesses=("kili", "ılik"), alphabet="ıikl")
    for game in (against, boards, own):
        games = saves.decoded(saves.encoded({game.id: game}, {}))[0]
        print(share_text(game), game.verdict(), Statistics(games, game.kind, "2026-03-06").bars())
    print([challenge.read(challenge.code_of(word)).word for word in ("moon", "zzzzzzzz")])
    for typed in "EMILY", "Niños", "KIŞLIK", "ЁЖИК":
        code = challenge.drafted(typed, " a\tclue 🦊\x1b ").code
        print(code, challenge.read(code).word, challenge.read(code).clue)
    print(challenge.code_of("planet"), " ".join(key_rows(ALPHABET + "ąćęłńóśźż")))


show_variants()
for guess in WORDS:
    for answer in WORDS:
        rows = [(guess, rules.score(guess, answer))]
        print(rows, sorted(rules.key_colours(rows).items()))
        print([rules.strict_mode_fault(word, rows) for word in WORDS])
for link in LINKS:
    show_link(link)
show_moves()
print([text.percent(share) for share in (0, 0.0004, 0.016, 0.0996, 2 / 3, 0.999, 1)])
print([text.counted(number, "word") for number in (0, 1, 14855, 1234567)])
print(date("2025-09-29"))
print(*[wording.extra(total / 2315, 7920 / 2315) for total in (7919, 7920, 7928, 8000)])

for alphabet, typed in (
    (ALPHABET + "ñ", "\u00d1andu\u0301 n\u0303"),
    (ALPHABET + "äöüß", "Straße STRAẞE"),
    ("aiklprt\u0131", "KİTAP IRAK I\u0307"),
    ("\u03b3\u03bb\u03bf\u03c3", "Λόγος ΛΟΓΟΣ"),
    ("\u0435\u0436\u0438\u0439\u043a", "Ёжик Й"),
):
    print(folded(typed, alphabet), capitals(folded(typed, alphabet), alphabet))
    print("|".join(letter_typed(key, alphabet) for key in (typed[0], "Dead", "1", "")))
