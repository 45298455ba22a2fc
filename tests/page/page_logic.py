"""Exercises the page's logic, and prints what it gives. Both interpreters must print the same."""

from wordle import rules, text
from wordle.errors import InputError
from wordle.page import links
from wordle.page.solve import wording
from wordle.page.solve.sheet import Sheet
from wordle.page.text import date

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
        params = links.params_of(link)
        print(links.view_of(link), links.read_rows(params), links.read_list(params))
        print(links.link_to("review", dict(params, zeta="a b&é", alpha=True)))
    except InputError as error:
        print(error.message)


def show_moves():
    sheet = Sheet((("slate", "-g---"),))
    sheet.suggestion = "kombu"
    moves = [lambda: sheet.tap(1, 0), lambda: sheet.type_colour("1"), sheet.confirm]
    moves += [lambda: sheet.edit(0), lambda: sheet.type_letter("p"), sheet.confirm, sheet.undo]
    moves += [lambda: sheet.remove(0), sheet.backspace, sheet.undo, sheet.undo, sheet.undo]
    for move in moves:
        try:
            move()
        except InputError as error:
            print(error.message)
        print(sheet.rows, sheet.word(), sheet.pattern(), wording.hint(sheet, None))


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
