"""The history's additions in an export."""

import json
from pathlib import Path

import pytest

from wordle.errors import InputError
from wordle.page.stores.history_export import Additions, decoded

SAMPLE = json.loads((Path(__file__).parent.parent / "samples/export-v2.json").read_text())[
    "history"
]


def test_an_import_adds_what_is_new_once_and_keeps_what_was_recorded_here():
    incoming, own = decoded(SAMPLE), Additions({"2026-03-04": "crane"}, [])
    assert incoming.exported() == SAMPLE
    new = own.lacking(incoming)
    assert (new.days, new.imports) == ({"2026-03-05": "rider"}, SAMPLE["imports"])
    assert own.summary(incoming) == (
        "The history gained 1 recorded answer and 1 imported list."
        " The file has another answer for 1 day. What you recorded here stays."
    )
    assert (incoming.lacking(incoming).exported(), incoming.summary(incoming)) == (None, "")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"version": 2}, "newer"),
        ({"version": True}, "damaged"),
        ({"format": "other"}, "damaged"),
        ({"days": {"2026-02-30": "crane"}}, "damaged"),
        ({"days": {"2026-03-01": 5}}, "damaged"),
        ({"imports": [{}]}, "damaged"),
    ],
)
def test_bad_additions_are_refused(change, reason):
    with pytest.raises(InputError, match=reason):
        decoded(SAMPLE | change)
