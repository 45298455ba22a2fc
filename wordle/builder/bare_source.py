"""The site's Python without what only a reader or mypy needs. The start waits for every byte."""

import ast
import re


def bare(source: bytes) -> str:
    """The source without comments, docstrings, annotations of functions or imports of types."""
    return _written(_Stripper().visit(ast.parse(source)))


def bare_for_micropython(source: bytes) -> str:
    """The bare source, with `str.format` in place of f-strings."""
    return _written(_FormatCalls().visit(_Stripper().visit(ast.parse(source))))


def _written(tree: ast.AST) -> str:
    """One space indents a level. No string is harmed, since `unparse` escapes its line breaks."""
    return re.sub(r"(?m)^( {4})+", lambda indent: " " * (len(indent[0]) // 4), ast.unparse(tree))


class _Stripper(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node  # a docstring

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return node.orelse if ast.unparse(node.test) == "TYPE_CHECKING" else node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        body = getattr(node, "body", None)
        if body == [] and not isinstance(node, ast.Module):
            body.append(ast.Pass())
        return node


class _FormatCalls(ast.NodeTransformer):
    """MicroPython cannot parse every f-string that `unparse` writes, so each becomes a call."""

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        values: list[ast.expr] = []
        template = ast.Constant(self._template(node, values))
        return ast.Call(ast.Attribute(template, "format"), values, [])

    def _template(self, node: ast.expr, values: list[ast.expr]) -> str:
        """The text with a field for each value, which is added to `values`."""
        if isinstance(node, ast.JoinedStr):
            return "".join(self._template(part, values) for part in node.values)
        if isinstance(node, ast.FormattedValue):
            values.append(self.visit(node.value))
            conversion = "!" + chr(node.conversion) if node.conversion > 0 else ""
            spec = ":" + self._template(node.format_spec, values) if node.format_spec else ""
            return "{" + conversion + spec + "}"
        return str(ast.literal_eval(node)).replace("{", "{{").replace("}", "}}")
