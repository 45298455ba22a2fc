"""The manual as pages of the site, so that the page can link to it offline."""

import posixpath
import re
from html import escape
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from wordle.builder.node import ROOT

DOCS = ROOT / "docs"
_PUBLISHED = ("guide/*.md", "reference/*.md", "changelog.md")
_POLICY = "default-src 'none'; style-src 'self'; font-src 'self'; img-src 'self'"
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · Wordpath</title>
<link rel="stylesheet" href="{site}{style_sheet}">
<link rel="icon" href="{site}icon.svg" type="image/svg+xml">
<body class="manual">
<nav><a href="{site}">Back to Wordpath</a> <a href="{site}manual/guide/index.html">Manual</a></nav>
<main>{body}</main>
"""


def pages(style_sheet: str) -> dict[str, bytes]:
    """Each page by its path in the site. `style_sheet` is the path of the site's."""
    sources = {
        path.relative_to(DOCS).as_posix(): path for each in _PUBLISHED for path in DOCS.glob(each)
    }
    return {
        "manual/" + _page_name(name): _page(name, sources, style_sheet).encode()
        for name in sorted(sources)
    }


def anchor_of(heading: str) -> str:
    """A heading's anchor as GitHub writes it, so that one link serves both places."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def _page_name(source: str) -> str:
    return source.replace("README.md", "index.md").removesuffix(".md") + ".html"


def _page(name: str, sources: dict[str, Path], style_sheet: str) -> str:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(sources[name].read_text("utf-8"))
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", anchor_of(following.content))
        if token.type in ("table_open", "fence"):
            token.attrSet("tabindex", "0")  # it may scroll sideways
        token.attrs.pop("style", None)  # a column's alignment, which the policy forbids
        _relink(token.children or [], posixpath.dirname(name), sources)
    return _PAGE.format(
        policy=_POLICY,
        title=escape(tokens[1].content),
        site="../" * (name.count("/") + 1),
        style_sheet=style_sheet,
        body=markdown.renderer.render(tokens, markdown.options, {}),
    )


def _relink(inline: list[Token], folder: str, sources: dict[str, Path]) -> None:
    """Point links at the published pages. One to any other file of the project becomes text."""
    is_dropped = False
    for token in inline:
        if token.type == "link_open":
            target, mark, anchor = str(token.attrs["href"]).partition("#")
            is_published = posixpath.normpath(posixpath.join(folder, target)) in sources
            is_dropped = bool(target) and "://" not in target and not is_published
            if is_published:
                token.attrSet("href", _page_name(target) + mark + anchor)
        if token.type in ("link_open", "link_close"):
            token.hidden = is_dropped
