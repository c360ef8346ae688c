"""Sends Python's file functions through the overlay."""

from __future__ import annotations

import contextlib
import functools
import importlib
import inspect
import io
import os
import shutil
import sys
import tempfile
import threading
import urllib.parse
import urllib.request
from collections.abc import Iterator
from types import CodeType, ModuleType
from typing import Any, Callable

from .disk import Disk

Function = Callable[..., Any]
PATH_PARAMETERS = ("file", "path", "database", "src")


class ThreadState(threading.local):
    is_unguarded = False


state = ThreadState()


@contextlib.contextmanager
def unguarded() -> Iterator[None]:
    """Within this, the file functions are Python's own."""
    before, state.is_unguarded = state.is_unguarded, True
    try:
        yield
    finally:
        state.is_unguarded = before


def hook(original: Function, handle: Function, returns_path: bool) -> Function:
    """`handle` does the work in place of `original`, or else returns the path for that to use."""

    def call(*args: Any, **named: Any) -> Any:
        if not args:
            args = tuple(named.pop(name) for name in PATH_PARAMETERS if name in named)
        path, *rest = args or ["."]
        if state.is_unguarded or not isinstance(path, (str, bytes, os.PathLike)) or named.get("dir_fd") is not None:
            return original(*args, **named)
        with unguarded():
            result = handle(os.fsdecode(path), *rest, **named) if os.fspath(path) else path
        return original(result, *rest, **named) if returns_path or not os.fspath(path) else result

    # A partial, like a built-in function and unlike a Python one, stays unbound when a class holds it.
    return functools.update_wrapper(functools.partial(call), original)


def replace_everywhere(replacements: dict[Function, Function]) -> None:
    """Modules such as bz2 and pathlib keep references of their own to the file functions."""
    by_id = {id(original): replacement for original, replacement in replacements.items()}
    modules = [module for name, module in sys.modules.items() if name not in ("posix", "nt", "_io")]
    classes = [value for name in ("pathlib", "glob") for value in vars(importlib.import_module(name)).values()]
    for owner in (*modules, *classes):
        for name, value in list(vars(owner).items()) if isinstance(owner, (ModuleType, type)) else []:
            function = value.__func__ if isinstance(value, staticmethod) else value
            if id(function) in by_id:
                setattr(owner, name, by_id[id(function)] if function is value else staticmethod(by_id[id(function)]))
    for functions in (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks, os.supports_effective_ids):
        functions.update(replacements[original] for original in functions & replacements.keys())


class Entry:
    """An os.DirEntry whose path starts as the solver wrote it."""

    def __init__(self, folder: str, entry: os.DirEntry[str]) -> None:
        self.path, self.entry = os.path.join(folder, entry.name), entry

    def __getattr__(self, name: str) -> Any:
        return getattr(self.entry, name)

    def __fspath__(self) -> str:
        return self.path


class Listing:
    """What os.scandir returns."""

    def __init__(self, folder: str, entries: list[os.DirEntry[str]]) -> None:
        self.entries = (Entry(folder, entry) for entry in entries)

    def __iter__(self) -> Listing:
        return self

    def __next__(self) -> Entry:
        return next(self.entries)

    def close(self, *_: Any) -> None:
        pass

    __enter__, __exit__ = __iter__, close


def mode_of(flags: int) -> str:
    modes = ((os.O_TRUNC, "w"), (os.O_RDWR, "a+"), (os.O_WRONLY | os.O_CREAT, "a"))
    return next((mode for bits, mode in modes if flags & bits), "r")


def locate_database(disk: Disk, name: str) -> str:
    is_uri = name.startswith("file:")
    uri = urllib.parse.urlsplit(name)
    path = urllib.request.url2pathname(uri.path) if is_uri else name
    if path in ("", ":memory:") or (is_uri and "mode=memory" in uri.query):
        return name
    disk.copy_in(f"{path}-wal")
    copy = disk.open(path, "r+")
    return f"file:{urllib.request.pathname2url(copy)}?{uri.query}" if is_uri else copy


def remove_tree(disk: Disk, path: str, ignore_errors: bool = False, *_: Any, **__: Any) -> None:
    with contextlib.suppress(*([OSError] if ignore_errors else [])):
        disk.remove(path)


def path_only(function: Callable[[str], Any]) -> Function:
    return lambda path, *_, **__: function(path)


def two_paths(function: Callable[[str, str], None]) -> Function:
    return lambda source, dst, *_, **__: function(source, os.fsdecode(dst))


def watch(disk: Disk, event: str, args: tuple[Any, ...]) -> None:
    """Sees the code that runs, and the files that are opened in a way that has no hook, such as io.FileIO."""
    if event not in ("exec", "open") or state.is_unguarded:
        return
    with unguarded():
        if isinstance(args[0], CodeType):
            disk.data.check_code(args[0])
        elif event == "open" and isinstance(args[0], (str, bytes, os.PathLike)):
            check_open(disk, os.path.abspath(os.fsdecode(args[0])), mode_of(args[2]))


def check_open(disk: Disk, path: str, mode: str) -> None:
    if path.lower().endswith((".py", ".pyc")) and mode == "r":
        return
    if path in (disk.overlaid(path), disk.harness.known_path):
        return
    if mode != "r":
        raise PermissionError(f"A solver may not change {path} in this way. Use open(), which writes to a copy")
    if disk.data.is_data(path) and disk.data.clean(path).withheld:
        disk.data.report_other(os.path.basename(path), "read")
    elif disk.data.is_data(path):
        disk.data.report_read(path)


def install_disk_hooks(disk: Disk) -> None:
    looks = (os.stat, os.lstat, os.access, os.readlink, os.path.exists, os.path.isfile, os.path.isdir)
    paths: dict[Function, Function] = {
        io.open: lambda path, mode="r", *_, **__: disk.open(path, mode),
        os.open: lambda path, flags, *_, **__: disk.open(path, mode_of(flags)),
        os.chdir: disk.make_folder,
        # Where these are written in Python, they call os.stat.
        **{look: path_only(disk.look) for look in looks if inspect.isbuiltin(look)},
        **dict.fromkeys((os.truncate, os.chmod, os.utime), path_only(functools.partial(alterable, disk))),
    }
    with contextlib.suppress(ImportError):
        paths[importlib.import_module("sqlite3").connect] = path_only(functools.partial(locate_database, disk))
    actions: dict[Function, Function] = {
        os.mkdir: path_only(disk.make_folder),
        os.scandir: lambda path: Listing(path, disk.list_folder(path)),
        os.listdir: lambda path: [entry.name for entry in disk.list_folder(path)],
        os.rmdir: path_only(disk.remove_empty_folder),
        shutil.rmtree: functools.partial(remove_tree, disk),
        **dict.fromkeys((os.remove, os.unlink), path_only(disk.remove)),
        **dict.fromkeys((os.rename, os.replace), two_paths(disk.move)),
        **dict.fromkeys((os.link, os.symlink), two_paths(disk.copy)),
    }
    handlers = {**paths, **actions}
    replace_everywhere({original: hook(original, handle, original in paths) for original, handle in handlers.items()})
    sys.addaudithook(functools.partial(watch, disk))
    tempfile.tempdir = disk.harness.scratch
    os.environ.update(dict.fromkeys(("TMPDIR", "TEMP", "TMP"), disk.harness.scratch))


def alterable(disk: Disk, path: str) -> str:
    return disk.make_folder(path) if os.path.isdir(disk.find(path)) else disk.copy_in(path)
