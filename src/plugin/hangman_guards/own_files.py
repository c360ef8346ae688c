"""Lists the user's own code that a script or a notebook imports, so that it can be hashed. Nothing of it is run."""

from __future__ import annotations

import ast
import contextlib
import json
import os
import pathlib
import sys
from collections.abc import Iterator
from importlib.machinery import PathFinder

from .callers import is_own
from .cells import magic_in, parse, read_cells
from .effects import name_of

CODE = (".py", ".ipynb")
PATH_CHANGERS = {("sys", "path"), ("os", "chdir"), ("site", "addsitedir")}


def nodes_in(text: str) -> Iterator[ast.AST]:
    """Those of a cell, and of any module that it writes."""
    with contextlib.suppress(SyntaxError, ValueError):
        for node in ast.walk(parse(text, "")):
            yield node
            if (magic := magic_in(node)) and magic[0] in ("writefile", "file"):
                yield from nodes_in(magic[-1])


def texts_of(node: ast.AST) -> list[str]:
    if magic := magic_in(node):
        return magic[1].split()
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def modules_named(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        return ["." * node.level + f"{node.module or ''}.{alias.name}".lstrip(".") for alias in node.names]
    if isinstance(node, ast.Call) and name_of(node) in ("import_module", "__import__") and node.args:
        return texts_of(node.args[0])
    magic = magic_in(node)
    return magic[1].split() if magic[:1] == ["run"] else []


def files_of(module: str, folders: list[str]) -> Iterator[str]:
    """The files that importing it would run: those of its packages, and its own."""
    for part in module.split("."):
        if not (spec := PathFinder.find_spec(part, folders)):
            return
        yield spec.origin or ""
        folders = list(spec.submodule_search_locations or [])


def further_folders(file: str, folder: str, texts: list[str]) -> list[str]:
    """Where code that changes its path may look: near itself, and in any folder there that it names."""
    found = [folder, os.getcwd(), *map(str, list(pathlib.Path(file).parents)[:3])]
    for text in texts * 2:
        found += [path for base in found if os.path.isdir(path := os.path.abspath(os.path.join(base, text)))]
        found = list(dict.fromkeys(found))
    return found


def own_files(entry: str, further: list[str]) -> list[str]:
    """`further` holds the folders in which to look for a module that is not on the path."""
    files, folder = [entry], os.path.dirname(os.path.realpath(entry))
    usual, named = [folder, *sys.path[1:]], further[:]
    for file in files:
        nodes = []
        with contextlib.suppress(OSError, ValueError, SyntaxError, LookupError, TypeError):
            nodes = [node for cell in read_cells(file).values() for node in nodes_in(cell)]
        texts = list(dict.fromkeys(text for node in nodes for text in texts_of(node) if text))
        if any(map(changes_path, nodes)):
            named += [each for each in further_folders(file, folder, texts) if each not in named]
        paths = [os.path.join(base, text) for text in texts if text.endswith(CODE) for base in (folder, *further)]
        for module in (module for node in nodes for module in modules_named(node)):
            name = module.lstrip(".")
            if name != module:
                paths += files_of(name, [os.path.normpath(file + "/.." * (len(module) - len(name)))])
            else:
                paths += list(files_of(name, usual)) or [path for base in further for path in files_of(name, [base])]
        for path in map(os.path.abspath, paths):
            if path not in files and path.endswith(CODE) and is_own(path) and os.path.isfile(path):
                files.append(path)
    return files[1:] if named == further else own_files(entry, named)


def changes_path(node: ast.AST) -> bool:
    is_named = isinstance(node, ast.Attribute) and (getattr(node.value, "id", ""), node.attr) in PATH_CHANGERS
    return is_named or magic_in(node)[:1] in (["cd"], ["run"])


def main(entries: list[str]) -> None:
    print(json.dumps([file for entry in entries for file in own_files(os.path.abspath(entry), [])]))
