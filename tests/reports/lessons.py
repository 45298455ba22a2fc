"""A check of a lesson's sentence against its position. It uses the rules and nothing else."""

import re
from collections import Counter

from wordle.rules import ORDINALS, pattern_of
from wordle.text import percent, spelled


def check_reason(text, weights, own, good, rows_left):
    """Every claim must be true, and no text may be left that makes an unchecked claim.

    `own` and `good` are the two sides, each with its `guess`, `expected` and `win`.
    """
    words, mine, best = list(weights), own["guess"], good["guess"]
    groups = {guess: Counter(pattern_of(guess, word) for word in words) for guess in (mine, best)}
    most = {guess: max(counts.values()) for guess, counts in groups.items()}
    odds = {guess: percent(weights.get(guess, 0) / sum(weights.values()), True) for guess in groups}
    wins = {side["guess"]: percent(side["win"], True) for side in (own, good)}
    assert (-good["win"], good["expected"]) < (-own["win"], own["expected"])

    def family(shape, among=words):
        return [word for word in among if re.fullmatch(shape.lower().replace("_", "."), word)]

    def tested(guess, shape):
        place, members = shape.index("_"), family(shape)
        patterns = [pattern_of(guess, word) for word in members]
        blank = pattern_of(guess, shape.lower())
        alone = [
            w
            for w, p in zip(members, patterns, strict=True)
            if patterns.count(p) == 1 and p != blank
        ]
        return {word[place].upper() for word in alone}

    def is_family(count, rhyme, other, among, many, place, letters, fewer):
        shape = rhyme or other
        found, own_count = tested(best, shape), len(tested(mine, shape))
        return (
            count == spelled(len(family(shape)))
            and bool(rhyme) == shape.startswith("_")
            and int(among or len(family(shape))) == len(words)
            and place == ("first" if rhyme else ORDINALS[shape.index("_")])
            and (many, set(re.findall("[A-Z]", letters))) == (spelled(len(found)), found)
            and fewer == (spelled(own_count) if own_count else "none")
            and own_count < len(found)
        )

    def is_trap(count, rhyme, other, rows):
        buckets = [[w for w in words if pattern_of(mine, w) == p] for p in groups[mine]]
        sizes = [len(family(rhyme or other, bucket)) for bucket in buckets]
        return (
            count == spelled(max(sizes))
            and rows == spelled(rows_left - 1)
            and max(sizes) >= rows_left
        )

    good_word, own_word, all_words = best.upper(), mine.upper(), f"the {len(words):,} words"
    shape = r"(\w+) (?:rhymes \((\w+)\)|words that fit (\w+))"
    claims = {
        f"{good_word} is the only listed word that fits, so {own_word} wastes a row": lambda: (
            words == [best]
        ),
        "On the last row, only winning counts": lambda: rows_left == 1,
        rf"With {shape} (?:left|among the (\d+)), {good_word} tests (\w+) (\w+) letters at once:"
        rf" ([^.]+)\. {own_word} tests (\w+)": is_family,
        rf"{own_word} can leave {shape}, with (\w+) rows? to go": is_trap,
        f"After {own_word}, (?:the )?best play (?:found )?wins {wins[mine]} of the time, but"
        f" {good_word} (is sure to win|wins {wins[best]})": lambda sure: (
            own["win"] < good["win"] and (good["win"] == 1) == ("sure" in sure)
        ),
        f"{good_word} is the answer {odds[best]} of the time, and {own_word}"
        f" ({odds[mine]}|is not among the words left)": lambda rest: (
            ("not" in rest) == (mine not in words)
        ),
        f"That is worth more here than the finer split that {own_word} makes": lambda: (
            len(groups[mine]) > len(groups[best])
        ),
        f"{good_word} also has at least as many outcomes, so going for the win is free": lambda: (
            len(groups[best]) >= len(groups[mine])
        ),
        f"{good_word} splits {all_words} into {len(groups[best])} groups, and leaves {most[best]:,}"
        rf" at most\. {own_word} makes {len(groups[mine])} groups?,"
        f" and can leave {most[mine]:,}": lambda: (
            len(groups[best]) >= len(groups[mine]) and most[best] <= most[mine]
        ),
        f"{good_word} splits {all_words} into {len(groups[best])} groups, and {own_word} into only"
        f" {len(groups[mine])}": lambda: len(groups[best]) > len(groups[mine]),
        f"{good_word} leaves at most {most[best]:,} of {all_words}, but {own_word} can leave"
        f" {most[mine]:,}": lambda: most[best] < most[mine],
        f"{good_word} tells all of {all_words} apart, but {own_word} can leave {most[mine]} of"
        " them": lambda: most[best] == 1 < most[mine],
        r"No word left has its ([^.]+)": lambda letters: all(
            letter.lower() in set(mine) - set("".join(words))
            for letter in re.findall("[A-Z]", letters)
        ),
        f"{good_word} leaves groups that are quicker to finish: the game takes"
        f" {good['expected']:.2f} more guesses with it,"
        f" and {own['expected']:.2f} with {own_word}": lambda: good["expected"] < own["expected"],
    }
    rest = text
    for claim, is_true in claims.items():
        if found := re.search(claim + r"\.", rest):
            assert is_true(*found.groups()), text
            rest = rest.replace(found[0], "")
    assert text and not rest.strip(), text
