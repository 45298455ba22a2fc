import pytest

from wordle.builder.bare_source import bare, bare_for_micropython

SOURCE = '''"""Why…"""
if TYPE_CHECKING:
    from a import B

    C = list[B]
else:
    C = list


def f(é: B, *rest: C, mark: str = "# :") -> dict[str, B]:
    """What."""
    kept: int = 1  # why
    return mark
class G:
    """Nothing else."""
'''
BARE = """C = list

def f(é, *rest, mark='# :'):
 kept: int = 1
 return mark

class G:
 pass"""
STRINGS = r'''
word, width, counts = "it's", 7, {"a": 1234}
if word:
    print(f"{word!r} \"{counts['a']:,}\" {{x}}\n    {word:>{width}}" "{y}", f"{f'{width:03d}'}")
    print("""
        kept""", f"""'{word}"
        {"a" if width != 1 else "b"}""")
'''


def test_only_what_does_not_run_is_left_out():
    assert bare(SOURCE.encode()) == BARE


@pytest.mark.parametrize("strip", [bare, bare_for_micropython])
def test_strings_keep_their_values(strip, capsys):
    exec(STRINGS, {})
    expected = capsys.readouterr().out
    exec(strip(STRINGS.encode()), {})
    assert capsys.readouterr().out == expected
