"""Reads a notebook or a script as cells of plain Python statements."""

from __future__ import annotations

import ast
import json
import os
import re
from collections.abc import Iterator

PYTHON_CELL_MAGIC = re.compile(r"\s*%%(time|capture|prun)\b")
TIMED_LINE = re.compile(r"^(\s*)%time\s+(?=\S)")
MAGIC_LINE = re.compile(r"(\s*)([!%?]|[\w, ]+=\s*[!%]|[\w.]+\?+\s*$|(pip3?|conda|cd|ls)\s)")
# What to do for a function whose job is to find the fastest server, if it dials by itself.
SERVERLESS = "try: pass\nexcept OSError: return 'http://'"
UNCAUGHT = "try: pass\nexcept __StopRunning__: raise"


def read_cells(path: str) -> dict[str, str]:
    """Each code cell's text under its label, which counts every cell from the top."""
    with open(path, encoding="utf-8-sig") as file:
        if not path.lower().endswith(".ipynb"):
            return {os.path.basename(path): file.read()}
        cells = enumerate(json.load(file)["cells"], 1)
        return {f"cell {at}": "".join(cell["source"]) for at, cell in cells if cell["cell_type"] == "code"}


def parse(text: str, label: str) -> ast.Module:
    """Only a line that Python refuses can be a magic, so a `%` that continues a sum is safe."""
    if text.lstrip().startswith("%%") and not PYTHON_CELL_MAGIC.match(text):
        text = ""
    lines = text.split("\n")
    while True:
        try:
            return ast.parse("\n".join(lines), label)
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            magic = MAGIC_LINE.match(lines[at])
            if not magic:
                raise
            timed, is_timed = TIMED_LINE.subn(r"\1", lines[at])
            while not is_timed and lines[at].endswith("\\") and at + 1 < len(lines):
                lines[at], at = "", at + 1
            lines[at] = timed if is_timed else f"{magic[1]}pass"


def template(text: str, place: ast.AST) -> ast.Try:
    (statement,) = ast.parse(text).body
    assert isinstance(statement, ast.Try)
    for node in ast.walk(statement):
        ast.copy_location(node, place)
    return statement


class GuardTransformer(ast.NodeTransformer):
    def visit_Try(self, node: ast.Try) -> ast.AST:
        """A bare `except` in a loop that plays would otherwise retry for ever."""
        self.generic_visit(node)
        node.handlers[:0] = template(UNCAUGHT, node).handlers
        return node

    def visit_keyword(self, node: ast.keyword) -> ast.AST:
        """The token may come from a prompt, a file or the environment, and is of no use here."""
        if node.arg == "access_token":
            node.value = ast.copy_location(ast.Constant("offline"), node.value)
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        if node.name == "determine_hangman_url":
            guard = template(SERVERLESS, node)
            guard.body, node.body = node.body, [guard]
        return node


def split(body: list[ast.stmt], label: str) -> Iterator[ast.stmt]:
    """The smallest statements that can fail without taking their neighbours with them."""
    for node in body:
        if isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([name]), node) for name in node.names)
        elif isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'":
            yield from split(node.body, label)
        elif timed := exported_timed_code(node):
            yield from split(ast.increment_lineno(parse(timed, label), node.lineno - 1).body, label)
        else:
            yield GuardTransformer().visit(node)


def exported_timed_code(node: ast.stmt) -> str:
    """Jupyter exports a timed cell to a script as a call that holds the cell's text."""
    call = node.value if isinstance(node, ast.Expr) else None
    if isinstance(call, ast.Call) and re.match(r"get_ipython\(\)\.\w+\('(time|capture)',", ast.unparse(call)):
        return str(getattr(call.args[-1], "value", ""))
    return ""


def statements(text: str, label: str) -> list[ast.stmt]:
    return list(split(parse(text, label).body, label))
