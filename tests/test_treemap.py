from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.page.openers.treemap import treemap

SLACK = 1e-6


@given(st.lists(st.integers(1, 900), min_size=1, max_size=20))
def test_boxes_fill_the_frame_in_proportion_without_overlap(sizes):
    boxes = treemap(sizes, 300, 180)
    areas = [width * height for _, _, width, height in boxes]
    assert areas == pytest.approx([size * 300 * 180 / sum(sizes) for size in sizes])
    assert all(x + w <= 300 + SLACK and y + h <= 180 + SLACK for x, y, w, h in boxes)
    for (x, y, w, h), (later_x, later_y, _, _) in combinations(boxes, 2):
        assert later_x >= x + w - SLACK or later_y >= y + h - SLACK
