"""index.html and the style sheet. The first paint is drawn by the page's own views."""

import re
from html import escape
from importlib import import_module
from typing import Any

from wordle.builder import node
from wordle.builder.node import ROOT
from wordle.page import shell
from wordle.page.core.addresses import VIEWS
from wordle.page.core.loop import Frame
from wordle.page.core.tree import Kept, Listener

_VOID_TAGS = ("br", "input")


def index_html() -> str:
    """The shell, with a template of each view's first paint, and the icons."""
    views = {name: import_module(f"wordle.page.{name}.view") for name in VIEWS}
    templates = [
        f'<template id="{name}-view">{html_of(view.first_paint())}</template>'
        for name, view in views.items()
    ]
    return (
        (ROOT / "index.html")
        .read_text("utf-8")
        .replace("<!-- shell -->", html_of(shell.page(Frame(name="", links={}), None)))
        .replace("<!-- first paints -->", "\n".join(templates))
        .replace("<!-- icons -->", "".join(map(_symbol, icon_names())))
    )


def style_sheet() -> str:
    """The shared styles, then the views' own, so that a view's rule wins a tie."""
    own = sorted((ROOT / "wordle/page").rglob("*.css"))
    paths = [*sorted((ROOT / "static/css").glob("*.css")), *own]
    sheet = "\n".join(path.read_text("utf-8") for path in paths)
    return re.sub(r"(?s)/\*.*?\*/", "", sheet)  # the first paint waits for every byte


def icon_names() -> list[str]:
    return (ROOT / "static/icons.txt").read_text("utf-8").split()


def html_of(tree: Any) -> str:
    """A view's tree as markup. It has no actions, and no styles, which the policy forbids."""
    if isinstance(tree, Kept):
        return html_of(tree.view(*tree.arguments))
    if isinstance(tree, list):
        return "".join(map(html_of, tree))
    if tree is None or tree is False or isinstance(tree, Listener):
        return ""
    if not isinstance(tree, tuple):
        return escape(str(tree))
    tag, attributes, children = tree
    written = "".join(
        f' {"class" if name == "cls" else name.replace("_", "-")}="{escape(str(value))}"'
        for name, value in attributes.items()
        if not (
            value is None or value is False or name.startswith("on_") or name in ("key", "style")
        )
    )
    end = "" if tag in _VOID_TAGS else f"{html_of(list(children))}</{tag}>"
    return f"<{tag}{written}>{end}"


def _symbol(name: str) -> str:
    drawing = (node.packages() / f"lucide-static/icons/{name}.svg").read_text("utf-8")
    shapes = re.findall(r"<(?!svg|!|/)[^>]*/>", drawing)
    return f'<symbol id="icon-{name}" viewBox="0 0 24 24">{"".join(shapes)}</symbol>'
