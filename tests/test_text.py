import pytest

from wordle.text import percent


@pytest.mark.parametrize(
    ("share", "text"),
    [
        *[(0, "0%"), (0.0004, "<0.1%"), (0.053, "5.3%"), (0.5, "50%")],
        *[(0.99, "99%"), (0.996, "99.6%"), (0.9996, ">99.9%"), (1, "100%")],
    ],
)
def test_a_chance_is_never_rounded_to_a_certainty(share, text):
    assert percent(share) == text
