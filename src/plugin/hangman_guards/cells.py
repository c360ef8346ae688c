"""Reads a notebook or a script as cells of plain Python statements."""

from __future__ import annotations

import ast
import importlib.util
import json
import os
import re
from collections.abc import Iterator

from .effects import name_of

SAVING = re.compile("save|dump|write|to_")
PYTHON_CELL_MAGIC = re.compile(r"\s*%%(time|capture|prun)\b")
CELL_MAGIC = re.compile(r"\s*%%(\w*)(.*)\n?")
ASSIGNMENT = r"(?:[\w.,()\[\]'\" ]+=\s*)?"
TIMED_LINE = re.compile(rf"(\s*{ASSIGNMENT})%time\s+(\S.*)")
# Jupyter also takes some magics without their percent sign.
LINE_MAGIC = re.compile(rf"(\s*{ASSIGNMENT})(?:%|(?=(?:cd|run|env) ))(\w+)(.*)")
SKIPPED_LINE = re.compile(r"(\s*)([!%?]|[\w, ]+=\s*!|[\w.]+\?+\s*$|(pip3?|conda|ls)\s)")


def read_cells(path: str) -> dict[str, str]:
    """Each code cell's text under its label, which counts every cell from the top."""
    with open(path, "rb") as file:
        content = file.read()
    if not path.lower().endswith(".ipynb"):
        return {os.path.basename(path): importlib.util.decode_source(content)}
    return {
        f"cell {number}": "".join(cell["source"])
        for number, cell in enumerate(json.loads(content)["cells"], 1)
        if cell["cell_type"] == "code" and "skip-execution" not in cell.get("metadata", {}).get("tags", [])
    }


def as_python(line: str) -> str | None:
    """A magic becomes the call that Jupyter makes of it. Gives None if the line is not Jupyter's."""
    if timed := TIMED_LINE.match(line):
        return timed[1] + timed[2]
    if magic := LINE_MAGIC.match(line):
        return f"{magic[1]}get_ipython().run_line_magic({magic[2]!r}, {magic[3].strip()!r})"
    skipped = SKIPPED_LINE.match(line)
    return f"{skipped[1]}pass" if skipped else None


def parse(text: str, label: str) -> ast.Module:
    """Only a line that Python refuses can be a magic, so a `%` that continues a sum is safe."""
    magic = CELL_MAGIC.match(text)
    if magic and not PYTHON_CELL_MAGIC.match(text):
        text = f"get_ipython().run_cell_magic({magic[1]!r}, {magic[2].strip()!r}, {text[magic.end() :]!r})"
    lines = text.split("\n")
    while True:
        try:
            return ast.parse("\n".join(lines), label)
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            python = as_python(lines[at])
            if python is None:
                raise
            last = at
            while not TIMED_LINE.match(lines[at]) and lines[last].endswith("\\") and last + 1 < len(lines):
                last += 1
            lines[at : last + 1] = [python] + [""] * (last - at)


def exported_timed_code(node: ast.stmt) -> str:
    """Jupyter exports a timed cell to a script as a call that holds the cell's text."""
    call = node.value if isinstance(node, ast.Expr) else None
    if isinstance(call, ast.Call) and re.match(r"get_ipython\(\)\.\w+\('(time|capture)',", ast.unparse(call)):
        return str(getattr(call.args[-1], "value", ""))
    return ""


def is_main_block(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) in ("__name__ == '__main__'", "'__main__' == __name__")


def split(body: list[ast.stmt], label: str) -> Iterator[ast.stmt]:
    """The smallest statements that can fail without taking their neighbours with them."""
    for node in body:
        if isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([name]), node) for name in node.names)
        elif isinstance(node, ast.If) and is_main_block(node):
            yield from split(node.body, label)
        elif timed := exported_timed_code(node):
            yield from split(ast.increment_lineno(parse(timed, label), node.lineno - 1).body, label)
        else:
            yield node


def is_saving(call: ast.Call) -> bool:
    return bool(SAVING.match(name_of(call))) or any(getattr(part, "value", "") in ("w", "wb") for part in call.args)


def texts_in(node: ast.AST) -> Iterator[str]:
    """The strings that may name what a compiled library reads, or a folder that it writes to."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif not (isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("open", "print")):
        for child in ast.iter_child_nodes(node):
            is_output = isinstance(node, ast.Call) and isinstance(child, ast.Constant) and is_saving(node)
            yield from map(os.path.dirname, texts_in(child)) if is_output else texts_in(child)
