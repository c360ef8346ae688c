"""Lets a solver read the disk as it is, while all that it writes goes to a shadow of it.

The working directory is in the shadow too, since compiled libraries write without asking Python.
"""

from __future__ import annotations

import ast
import contextlib
import functools
import io
import os
import shutil
import tempfile
from collections.abc import Iterator
from typing import Any, Callable

from adapter import NOT_DATA, TRAINING_FILE, Harness, reroute


class Listing(contextlib.AbstractContextManager):  # type: ignore[type-arg]
    """What os.scandir returns."""

    def __init__(self, entries: list[os.DirEntry[str]]) -> None:
        self.entries = iter(entries)

    def __iter__(self) -> Listing:
        return self

    def __next__(self) -> os.DirEntry[str]:
        return next(self.entries)

    def close(self, *_: Any) -> None:
        pass

    __exit__ = close


def texts_in(node: ast.AST) -> Iterator[str]:
    """Those that may reach a compiled library, and so not the arguments of open."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif not (isinstance(node, ast.Call) and getattr(node.func, "id", "") == "open"):
        for child in ast.iter_child_nodes(node):
            yield from texts_in(child)


class Disk:
    def __init__(self, harness: Harness) -> None:
        self.harness = harness
        # The harness removes this folder, even if it has to kill this process.
        self.scratch = os.path.realpath(tempfile.mkdtemp(dir=os.path.dirname(harness.known_path)))
        self.root = os.path.join(self.scratch, "disk")
        self.lstat, self.mkdir, self.scandir = os.lstat, os.mkdir, os.scandir
        self.copied_at: dict[str, int] = {}

    def original(self, path: str) -> str:
        path = os.path.abspath(path)
        return path.removeprefix(self.root) or os.sep

    def shadow(self, path: str) -> str:
        path = os.path.abspath(path)
        return path if path.startswith((self.scratch, "/dev/")) else self.root + os.path.splitdrive(path)[1]

    def holds(self, path: str) -> bool:
        try:
            return bool(self.lstat(path))
        except OSError:
            return False

    def make_folder(self, shadow: str) -> str:
        if not self.holds(shadow):
            self.make_folder(os.path.dirname(shadow))
            self.mkdir(shadow)
        return shadow

    def duplicate(self, original: str, shadow: str) -> None:
        self.make_folder(os.path.dirname(shadow))
        self.harness.is_watching = False
        try:
            with io.FileIO(original) as file, io.FileIO(shadow, "w") as copy:
                shutil.copyfileobj(file, copy)
        finally:
            self.harness.is_watching = True

    def locate(self, path: str, mode: str) -> str:
        shadow, original = self.shadow(path), self.original(path)
        is_writing = bool(set(mode) & set("wax+"))
        if is_writing:
            self.make_folder(os.path.dirname(shadow))
        if "w" in mode:
            self.copied_at.pop(shadow, None)
        elif is_writing:
            self.copy_in(path)
        if shadow in self.copied_at and set(mode) & set("r+"):
            self.harness.note_data(original)
        return shadow if is_writing or self.holds(shadow) else original

    def copy_in(self, path: str) -> None:
        shadow, original = self.shadow(path), self.original(path)
        if not self.holds(shadow) and os.path.basename(path) != TRAINING_FILE and os.path.isfile(original):
            self.duplicate(original, shadow)
            self.copied_at[shadow] = self.lstat(shadow).st_mtime_ns

    def provide_for(self, statement: ast.stmt) -> None:
        """Puts the files that a statement names where a compiled library would look for them."""
        for path in texts_in(statement):
            if not path.isprintable() or NOT_DATA.search(path):
                continue
            if os.path.isdir(self.original(os.path.dirname(path))):
                self.make_folder(self.shadow(os.path.dirname(path)))
            if os.path.basename(path) == TRAINING_FILE:
                self.duplicate(self.harness.known_path, self.shadow(path))
            elif os.path.splitext(path)[1]:
                self.copy_in(path)

    def note_named_files(self) -> None:
        """A compiled library may have read these unseen."""
        for shadow, time in self.copied_at.items():
            if self.holds(shadow) and self.lstat(shadow).st_mtime_ns == time:
                self.harness.note_data(shadow, "may load")

    def entries(self, path: Any = ".") -> Any:
        if isinstance(path, int):
            return self.scandir(path)
        folders = [f for f in (self.original(os.fsdecode(path)), self.shadow(os.fsdecode(path))) if self.holds(f)]
        found = {entry.name: entry for folder in folders or [path] for entry in self.scandir(folder)}
        return Listing(list(found.values()))

    def change(self, action: Callable[..., Any], path: Any, /, *args: Any, **named: Any) -> Any:
        """Removes or alters the shadow of a file. One that has no shadow is left as it is."""
        if isinstance(path, int) or named.get("dir_fd") is not None:
            return action(path, *args, **named)
        shadow = self.shadow(os.fsdecode(path))
        if self.holds(shadow) or not self.holds(self.original(shadow)):
            return action(shadow, *args, **named)

    def link(self, action: Callable[..., Any], source: Any, target: Any, **named: Any) -> Any:
        source, target = os.fsdecode(source), os.fsdecode(target)
        action(self.locate(source, "a"), self.locate(target, "w"), **named)
        if self.shadow(source) in self.copied_at:
            self.copied_at[self.shadow(target)] = self.copied_at[self.shadow(source)]

    def enter(self, folder: str) -> None:
        chdir = os.chdir
        reroute(self.locate)
        replacements: dict[str, Callable[..., Any]] = {
            "chdir": lambda path: chdir(self.make_folder(self.shadow(os.fsdecode(path)))),
            "mkdir": lambda path, *_, **__: self.make_folder(self.shadow(os.fsdecode(path))),
            "scandir": self.entries,
            "listdir": lambda path=".": [entry.name for entry in self.entries(path)],
        }
        for name in ("remove", "unlink", "rmdir", "truncate", "chmod", "utime"):
            replacements[name] = functools.partial(self.change, getattr(os, name))
        for name in ("rename", "replace", "link", "symlink"):
            replacements[name] = functools.partial(self.link, getattr(os, name))
        # A partial, like a built-in and unlike a function, stays unbound where a class keeps it.
        vars(os).update({name: functools.partial(action) for name, action in replacements.items()})
        shutil.rmtree = functools.partial(self.change, shutil.rmtree)  # type: ignore[assignment]
        tempfile.tempdir = os.environ["TMPDIR"] = self.scratch
        os.chdir(folder)
