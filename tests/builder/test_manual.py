import posixpath
import re

from wordle.builder import manual
from wordle.page.settings.view import MANUAL

PAGES = {name: page.decode() for name, page in manual.pages("app/style.css").items()}


def test_the_page_links_to_the_manuals_first_page():
    assert "<h1" in PAGES[MANUAL]


def test_every_link_leads_to_a_published_page_and_heading():
    links = [
        (
            posixpath.normpath(posixpath.join(posixpath.dirname(name), path)) if path else name,
            anchor,
        )
        for name, page in PAGES.items()
        for path, anchor in re.findall(r'href="(?!http)([^"#]*)#?([^"]*)"', page.split("<main>")[1])
    ]
    assert len(links) > 30
    for target, anchor in links:
        assert f'id="{anchor}' in PAGES[target], (target, anchor)


def test_no_page_has_a_style_or_a_script_that_the_policy_would_refuse():
    assert not [name for name, page in PAGES.items() if re.search(r' style="|<script', page)]
