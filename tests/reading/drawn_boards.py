"""Seeded screenshots of made-up games, for the reader's tests and the browser's.

`draw(rows, Look())` is a plain board, `random_case(seed)` one of any kind, and `encoded` a file.
`draw_several` and `random_several` do the same for boards side by side.
"""

import io
import random
from dataclasses import dataclass, replace
from functools import cache

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from wordle.builder.letter_shapes import FONTS, font_file
from wordle.engine.words.data_files import words_in
from wordle.rules import pattern_of, rows_of

OTHER_FONTS = (("lato", 700), ("lato", 900), ("public-sans", 600), ("public-sans", 800))
ALL_FONTS = (*FONTS, *OTHER_FONTS, ("roboto", 700), ("montserrat", 600), ("arimo", 400))


@dataclass(frozen=True)
class Theme:
    ground: str
    text: str
    outline: str
    grey: str
    yellow: str
    green: str
    letters: tuple = ("white", "white", "white")  # on grey, yellow and green
    empty: str = ""  # an unscored tile's fill, if it is not the ground


_DARK_ON_HUES = ("white", "black", "black")
THEMES = {
    "light": Theme("white", "black", "#d3d6da", "#787c7e", "#c9b458", "#6aaa64"),
    "dark": Theme("#121213", "white", "#3a3a3c", "#3a3a3c", "#b59f3b", "#538d4e"),
    "light contrast": Theme("white", "black", "#d3d6da", "#787c7e", "#85c0f9", "#f5793a"),
    "dark contrast": Theme(
        "#121213", "white", "#3a3a3c", "#3a3a3c", "#85c0f9", "#f5793a", _DARK_ON_HUES
    ),
    "bluish": Theme(
        "white", "#393e4c", "#dee1e9", "#a4aec4", "#f3c237", "#79b851", empty="#fbfcff"
    ),
    "slate": Theme("#0f172a", "white", "#475569", "#334155", "#eab308", "#22c55e"),
    "pale": Theme("#fafafa", "black", "#aaaaaa", "#d0d0d0", "#ffe066", "#8ce08c", ("black",) * 3),
    "filled": Theme(
        "#202028", "white", "#44444e", "#6b6b76", "#c8a020", "#2e9e5b", empty="#44444e"
    ),
    "wordpath": Theme(
        "#14171a", "#eef0f1", "#363c43", "#444b53", "#dcae38", "#2f8153",
        ("white", "#231b03", "white"), "#1e2226",
    ),
}  # fmt: skip
# The picture's size, a tile's width and the board's top. A crop has no size of its own.
SCREENS = {
    "phone": ((1170, 2532), 186, 420),
    "small phone": ((375, 667), 52, 90),
    "desktop": ((1440, 800), 56, 130),
    "wide desktop": ((2560, 1440), 62, 400),
    "crop": (None, 62, 0),
}


@dataclass(frozen=True)
class Look:
    theme: Theme = THEMES["light"]
    screen: str = "small phone"
    font: tuple = FONTS[0]
    font_size: float = 0.52  # this and the next three are in tile widths
    gap: float = 0.08
    radius: float = 0.0
    tile_height: float = 1.0
    margin: int = 6  # round a crop; below 0 it cuts into the tiles
    dots: bool = False  # Wordpath's marks on green and yellow
    typed: str = ""
    toast: float = 0.0  # how far down the first row a message reaches
    turning: tuple = ()  # a place in the last row, and the share of its height that shows
    dimmed: float = 0.0
    scale: float = 1.0
    blur: float = 0.0
    quality: int = 0  # of a JPEG; 0 is lossless


def random_game(rng):
    answer = rng.choice(words_in("original-answers"))
    pools = ("original-answers",) * 3 + ("valid-guesses",)
    guesses = [rng.choice(words_in(rng.choice(pools))) for _ in range(rng.randint(1, 6))]
    guesses = [guess for guess in guesses if guess != answer]
    if rng.random() < 0.6:
        guesses[-1:] = [answer]
    return tuple((guess, pattern_of(guess, answer)) for guess in guesses)


def random_case(seed):
    """A game's rows, and a look with nothing hidden."""
    rng = random.Random(seed)
    rows, screen = random_game(rng), rng.choice(list(SCREENS))
    look = Look(
        theme=rng.choice(list(THEMES.values())),
        screen=screen,
        font=rng.choice(ALL_FONTS),
        font_size=rng.uniform(0.45, 0.66),
        gap=rng.uniform(0.05, 0.16),
        radius=rng.choice((0, 0, 0.08, 0.2)),
        tile_height=rng.choice((1, 1, 1, 0.88, 1.1)),
        margin=rng.choice((-3, 0, 4, 30)),
        dots=rng.random() < 0.15,
        typed=rng.choice(("", "", "cr", "crane")) if rows[-1][1] != "ggggg" else "",
        dimmed=rng.choice((0, 0, 0, 0, 0.4)),
        quality=rng.choice((0, 0, 85, 60, 35)),
    )
    if screen != "wide desktop":
        look = replace(look, scale=rng.uniform(0.5, 1.3), blur=rng.choice((0, 0, 0.7)))
    return rows, look


def draw(rows, look, columns=5):
    """A screenshot of these rows. A row whose word is "" has squares without letters."""
    size, tile, top = SCREENS[look.screen]
    gap, height = round(tile * look.gap), round(tile * look.tile_height)
    board = (columns * (tile + gap) - gap, max(6, len(rows)) * (height + gap) - gap)
    if size is None:
        size, top = (board[0] + 2 * look.margin, board[1] + 2 * look.margin), look.margin
    image = Image.new("RGB", size, look.theme.ground)
    pen, left = ImageDraw.Draw(image), (size[0] - board[0]) // 2
    if look.screen != "crop":
        _write(pen, (size[0] / 2, top - 0.8 * tile), "WORDLE", look, tile * 0.6, look.theme.text)
        _keyboard(pen, rows, look, size[0] / 2, top + board[1] + tile // 4, tile)
    for number, (word, pattern) in enumerate([*rows, (look.typed, ""), *[("", "")] * 5]):
        for place in range(columns if number < max(6, len(rows)) else 0):
            face = _tile(word[place : place + 1], pattern[place : place + 1], look, tile, height)
            if number == len(rows) - 1 and look.turning[:1] == (place,):
                face = face.resize((tile, max(round(height * look.turning[1]), 1)))
            y = top + number * (height + gap) + (height - face.height) // 2
            image.paste(face, (left + place * (tile + gap), y))
    if look.toast:
        x, bottom = size[0] / 2, top + look.toast * height
        box = (x - 0.8 * tile, bottom - 0.8 * tile, x + 0.8 * tile, bottom)
        pen.rounded_rectangle(box, tile / 15, look.theme.text)
        _write(pen, (x, bottom - 0.4 * tile), "Splendid", look, tile / 4, look.theme.ground)
    return _worn(image, look)


def draw_several(guesses, answers, look, across=2, between=0.3, tile=60):
    """Boards that share their guesses, `between` tiles apart, above a keyboard."""
    gap, height = max(round(tile * look.gap), 2), round(tile * look.tile_height)
    count, apart = len(answers) + 5, round(between * tile)
    width, depth = 5 * (tile + gap) + apart, count * (height + gap) + apart
    size = (across * width + apart, len(answers) // across * depth + 4 * tile)
    image = Image.new("RGB", size, look.theme.ground)
    _keyboard(ImageDraw.Draw(image), (), look, size[0] / 2, size[1] - 3 * tile, tile)
    for board, answer in enumerate(answers):
        rows = list(rows_of(guesses, answer))
        rows = rows[: guesses.index(answer) + 1] if answer in guesses else [*rows, (look.typed, "")]
        left, top = apart + board % across * width, tile // 2 + board // across * depth
        for number, (word, pattern) in enumerate((rows + [("", "")] * count)[:count]):
            for place in range(5):
                face = _tile(
                    word[place : place + 1], pattern[place : place + 1], look, tile, height
                )
                image.paste(face, (left + place * (tile + gap), top + number * (height + gap)))
    return _worn(image, look)


def random_several(seed):
    """The guesses and answers of a game of several boards, and its picture."""
    rng = random.Random(seed)
    count, across = rng.choice(((2, 2), (4, 2), (4, 2), (4, 4), (8, 2), (8, 4)))
    answers = rng.sample(words_in("original-answers"), count)
    pool = rng.sample(words_in("original-answers"), 6) + answers[1:]
    guesses = rng.sample(pool, rng.randint(1, count + 5))
    height = rng.choice((0.55, 0.7, 1, 1, 1.15))
    look = Look(
        theme=rng.choice(list(THEMES.values())),
        font=rng.choice(ALL_FONTS),
        font_size=rng.uniform(0.5, 0.7) * min(height * 1.15, 1),
        gap=rng.uniform(0.04, 0.12),
        radius=rng.choice((0, 0.08, 0.15)),
        tile_height=height,
        typed=rng.choice(("", "cr", "crane")),
        scale=rng.uniform(0.6, 1.2),
        quality=rng.choice((0, 0, 85, 60)),
    )
    return guesses, answers, draw_several(guesses, answers, look, across, rng.uniform(0.12, 1.2))


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def _tile(letter, colour, look, width, height):
    theme, fine = look.theme, 2  # drawn large and reduced, for smooth corners
    width, height = fine * width, fine * height
    face = Image.new("RGB", (width, height), theme.ground)
    pen, box = ImageDraw.Draw(face), (0, 0, width - 1, height - 1)
    if colour:
        fill = {"-": theme.grey, "y": theme.yellow, "g": theme.green}[colour]
        ink = theme.letters["-yg".index(colour)]
        pen.rounded_rectangle(box, look.radius * width, fill)
        if look.dots and colour != "-":
            x, y, r = (0.86, 0.14, 0.07) if letter else (0.5, 0.5, 0.125)
            pen.circle((x * width, y * height), r * width, ink if colour == "g" else None, ink, 3)
    else:
        ink, outline = theme.text, "#878a8c" if letter else theme.outline
        pen.rounded_rectangle(box, look.radius * width, theme.empty or None, outline, width // 30)
    _write(pen, (width / 2, height / 2), letter.upper(), look, look.font_size * width, ink)
    return face.reduce(fine)


def _keyboard(pen, rows, look, centre, top, tile):
    theme, pitch = look.theme, tile * 0.62
    fills = {"-": theme.grey, "y": theme.yellow, "g": theme.green}
    known = {a: fills[b] for word, pattern in rows for a, b in zip(word, pattern, strict=False)}
    for line, keys in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm")):
        for place, key in enumerate(keys):
            x, y = centre + (place - len(keys) / 2) * pitch, top + line * tile * 0.85
            box = (x + 0.06 * pitch, y, x + 0.94 * pitch, y + 0.75 * tile)
            pen.rounded_rectangle(box, tile / 15, known.get(key, "#a0a3a6"))
            _write(pen, (x + pitch / 2, y + 0.37 * tile), key.upper(), look, tile / 3, "white")


def _write(pen, at, text, look, size, colour):
    pen.text(at, text, colour, _font(look.font, round(size)), anchor="mm")


@cache
def _font(font, size):
    return ImageFont.truetype(_font_file(*font), size)


_font_file = cache(font_file)


def _worn(image, look):
    if look.dimmed:
        image = Image.blend(image, Image.new("RGB", image.size, look.theme.ground), look.dimmed)
    if look.scale != 1:
        size = [round(side * look.scale) for side in image.size]
        image = image.resize(size, Image.Resampling.BILINEAR)
    if look.blur:
        image = image.filter(ImageFilter.GaussianBlur(look.blur))
    if look.quality:
        image = Image.open(io.BytesIO(encoded(image, "JPEG", quality=look.quality)))
    return image
