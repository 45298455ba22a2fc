from wordle.builder.bare_source import bare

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
BARE = """
if TYPE_CHECKING:
    pass


else:
    C = list


def f(é, *rest, mark = "# :"):
    \n    kept: int = 1
    return mark
class G:
    pass
"""


def test_only_what_does_not_run_is_left_out_and_lines_keep_their_numbers():
    assert bare(SOURCE.encode()).decode() == BARE.replace("    ", " ")


def test_a_string_of_several_lines_keeps_its_spaces():
    source = b'if a:\n    b = """\n    c"""\n'
    assert bare(source) == source
