"""The site's Python without what only a reader or mypy needs. The start waits for every byte."""

import ast
import io
import re
import tokenize
from collections.abc import Iterator
from itertools import accumulate

_WITH_DOCSTRING = (ast.Module, ast.ClassDef, ast.FunctionDef)


def bare(source: bytes) -> bytes:
    """No comment, docstring, annotation of a function or type's import. Lines keep their place."""
    source = _without_comments(source)
    line_starts = [0, *accumulate(map(len, source.splitlines(keepends=True)))]

    def span(first: ast.stmt | ast.expr, last: ast.stmt | ast.expr) -> tuple[int, int]:
        start = line_starts[first.lineno - 1] + first.col_offset
        return start, line_starts[(last.end_lineno or 0) - 1] + (last.end_col_offset or 0)

    def cuts(node: ast.AST) -> Iterator[tuple[int, int, bytes]]:
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            start, end = span(node.body[0], node.body[-1])
            yield start, end, b"pass" + b"\n" * source.count(b"\n", start, end)
            return
        if isinstance(node, _WITH_DOCSTRING) and ast.get_docstring(node):
            start, end = span(node.body[0], node.body[0])
            is_needed = len(node.body) == 1 and not isinstance(node, ast.Module)
            yield start, end, b"pass" * is_needed + b"\n" * source.count(b"\n", start, end)
        for name, sign in ("annotation", b":"), ("returns", b" ->"):
            annotation = None if isinstance(node, ast.AnnAssign) else getattr(node, name, None)
            if annotation:
                start, end = span(annotation, annotation)
                if source[:start].endswith(sign + b" "):  # and not in brackets of its own
                    yield start - len(sign) - 1, end, b""
        for child in ast.iter_child_nodes(node):
            yield from cuts(child)

    for start, end, filler in sorted(cuts(ast.parse(source)), reverse=True):
        source = source[:start] + filler + source[end:]
    return _narrowed(source)


def _narrowed(source: bytes) -> bytes:
    """With one space for each level of indentation, unless that would alter a string."""
    narrow = re.sub(rb"(?m)^( {4})+", lambda indent: b" " * (len(indent[0]) // 4), source)
    return narrow if ast.dump(ast.parse(narrow)) == ast.dump(ast.parse(source)) else source


def _without_comments(source: bytes) -> bytes:
    lines = source.decode().split("\n")
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    return "\n".join(lines).encode()
