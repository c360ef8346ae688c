"""Reads a notebook or a script as cells of plain Python statements."""

from __future__ import annotations

import ast
import importlib.util
import json
import os
import re
import textwrap
from collections.abc import Iterator

from .effects import name_of

SAVING = re.compile("save|dump|write|to_")
CELL_MAGIC = re.compile(r"(\n*)%%(\S*)(.*)\n?")
# What comes before the escape is indentation, and perhaps the start of an assignment.
ESCAPED_LINE = re.compile(r"""(\s*)([\w.,()\[\]'" ]+=\s*)?(?:%(\S+)|(!!?))(.*)""")
HELP_LINE = re.compile(r"(\s*)(\?\S*|[\w.%*]+\?\??)\s*$")
# Jupyter takes a magic without its percent sign, in a cell of one line.
BARE_MAGIC = re.compile(r"\s*(cd|run|env|time|timeit|prun|pip|conda|ls) .*\s*$")
# The magics that only measure or silence some code, and the options that may come before it.
WRAPPERS = {
    "time": "",
    "capture": ".*",
    "prun": r"(-[rq]\b\s*|-[lsDT]\s*\S+\s*)*",
    "timeit": r"(-[tcqo]\b\s*|-n\s*(?P<loops>\d+)\s*|-r\s*(?P<runs>\d+)\s*|-p\s*\d+\s*)*",
}
TIMEIT = "def __timed__():\n    for __loop__ in range({loops}): pass\nfor __run__ in range({runs}): __timed__()"


def read_cells(path: str) -> dict[str, str]:
    """Each code cell's text under its label, which counts every cell from the top."""
    with open(path, "rb") as file:
        content = file.read()
    if not path.lower().endswith(".ipynb"):
        return {os.path.basename(path): importlib.util.decode_source(content)}
    return {
        f"cell {number}": textwrap.dedent("".join(cell["source"]))
        for number, cell in enumerate(json.loads(content)["cells"], 1)
        if cell["cell_type"] == "code" and "skip-execution" not in cell.get("metadata", {}).get("tags", [])
    }


def as_python(line: str) -> str | None:
    """The call that Jupyter makes of a magic or a command. Gives None if the line is neither."""
    if asked := HELP_LINE.match(line):
        return f"{asked[1]}pass"
    if not (escaped := ESCAPED_LINE.match(line)):
        return None
    indent, target, magic, bangs, rest = escaped.groups("")
    method = "getoutput" if target or bangs == "!!" else "system"
    call = f"run_line_magic({magic!r}, {rest.strip()!r})" if magic else f"{method}({rest.strip()!r})"
    return f"{indent}{target}get_ipython().{call}"


def parse(text: str, label: str) -> ast.Module:
    """Only a line that Python refuses can be a magic, so a `%` that continues a sum is safe."""
    if magic := CELL_MAGIC.match(text):
        text = f"{magic[1]}get_ipython().run_cell_magic({magic[2]!r}, {magic[3].strip()!r}, {text[magic.end() :]!r})"
    lines = text.split("\n")
    while True:
        try:
            tree = ast.parse("\n".join(lines), label)
        except SyntaxError as error:
            at = last = min(error.lineno or 1, len(lines)) - 1
            while lines[last].endswith("\\") and last + 1 < len(lines):
                last += 1
            line = " ".join(part.removesuffix("\\") for part in lines[at : last + 1])
            python = as_python(f"%{line}" if BARE_MAGIC.match("\n".join(lines)) else line)
            if python is None:
                raise
            lines[at : last + 1] = [python] + [""] * (last - at)
        else:
            Unwrapper(label).visit(tree)
            return tree


def magic_in(node: ast.AST) -> list[str]:
    """The name, line and any cell of a call to a magic. A notebook that is exported to a script has these too."""
    if not (isinstance(node, ast.Call) and name_of(node) in ("run_line_magic", "run_cell_magic")):
        return []
    texts = [part.value for part in node.args if isinstance(part, ast.Constant) and isinstance(part.value, str)]
    return texts if len(texts) == len(node.args) > 1 else []


class Unwrapper(ast.NodeTransformer):
    """Puts the code under a magic such as `%time` in its place, so that it is guarded as all other code is."""

    def __init__(self, label: str) -> None:
        self.label = label

    def statements(self, code: str, line: int) -> list[ast.stmt]:
        return parse("\n" * (line - 1) + textwrap.dedent(code), self.label).body

    def visit_Expr(self, node: ast.Expr) -> ast.AST | list[ast.stmt]:
        name, line, cell, *_ = *magic_in(node.value), "", "", ""
        options = re.match(WRAPPERS[name], line) if name in WRAPPERS else None
        if not options:
            return self.generic_visit(node)
        first, rest = self.statements(line[options.end() :], node.lineno), self.statements(cell, node.lineno + 1)
        if name != "timeit":
            return first + rest or ast.copy_location(ast.Pass(), node)
        # Unless it is told how often, Jupyter tries slow code once, and then runs it once in each of 7 runs.
        runs = int(options["runs"] or 7) + (not options["loops"])
        function, calls = self.statements(TIMEIT.format(loops=int(options["loops"] or 1), runs=runs), node.lineno)
        assert isinstance(function, ast.FunctionDef) and isinstance(function.body[0], ast.For)
        function.body[0].body += rest or first
        function.body[:0] = first if rest else []
        return [function, calls]

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name, line, *_ = *magic_in(node), "", ""
        timed = self.statements(line, node.lineno) if name == "time" else []
        return timed[0].value if len(timed) == 1 and isinstance(timed[0], ast.Expr) else self.generic_visit(node)


def is_main_block(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) in ("__name__ == '__main__'", "'__main__' == __name__")


def split(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """The smallest statements that can fail without taking their neighbours with them."""
    for node in body:
        if isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([name]), node) for name in node.names)
        elif isinstance(node, ast.If) and is_main_block(node):
            yield from split(node.body)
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
