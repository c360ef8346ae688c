"""Lays a temporary folder over the disk: a solver reads through it, and all its changes stay in it.

The solver's working directory and its `__file__` are in the overlay too, since compiled libraries open
files without asking Python.
"""

from __future__ import annotations

import errno
import os
import pathlib
import re
import shutil
from collections.abc import Iterable

from .callers import is_called_by_package, is_installed
from .data import Data
from .harness import Harness

TRAINING_FILE = "words_250000_train.txt"
DEVICE = re.compile(r"/dev/(?!shm/)|/proc/|\\\\\.\\")


class Disk:
    """Its methods must be called under `unguarded`, so that they see the real disk."""

    def __init__(self, harness: Harness, data: Data) -> None:
        self.harness, self.data = harness, data
        self.deleted: set[str] = set()
        # Each copy in the overlay that still holds the user's data, and the file that it came from.
        self.copies: dict[str, str] = {}
        # The copies made for compiled libraries, and whether each was named by a path outside the overlay.
        self.offered: dict[str, bool] = {}
        # A file that is opened through Python is taken to be read in no other way.
        self.opened: set[str] = set()
        self.named_folders: set[str] = set()
        # The names of the files that the solver has read, written or removed.
        self.used_names: set[str] = set()

    def original(self, path: str) -> str:
        path = os.path.abspath(path)
        if not path.startswith(self.harness.overlay):
            return path
        inner = path[len(self.harness.overlay) :]
        return f"{inner[1:2]}:{inner[2:] or os.sep}" if os.name == "nt" else inner or os.sep

    def overlaid(self, path: str) -> str:
        path = os.path.abspath(path)
        if path.startswith(self.harness.scratch) or DEVICE.match(path):
            return path
        drive, rest = os.path.splitdrive(path)
        return self.harness.overlay + (drive and os.sep + drive.strip(":\\")) + rest.rstrip(os.sep)

    def is_deleted(self, original: str) -> bool:
        if not self.deleted:
            return False
        return not self.deleted.isdisjoint([original, *map(str, pathlib.PurePath(original).parents)])

    def find(self, path: str) -> str:
        """Where the file now is, if it is anywhere."""
        if os.path.basename(path) == TRAINING_FILE:
            return self.harness.known_path
        overlaid, original = self.overlaid(path), self.original(path)
        return overlaid if os.path.lexists(overlaid) or self.is_deleted(original) else original

    def make_folder(self, path: str) -> str:
        os.makedirs(self.overlaid(path), exist_ok=True)
        return self.overlaid(path)

    def copy_in(self, path: str) -> str:
        """Puts the file in the overlay, without its secrets, and gives its path there."""
        overlaid, source = self.overlaid(path), self.find(path)
        self.make_folder(os.path.dirname(overlaid))
        if source == overlaid or not os.path.isfile(source):
            return overlaid
        is_data = source != self.harness.known_path and self.data.is_data(source)
        content = self.data.clean(source).content if is_data else None
        if content is None:
            shutil.copyfile(source, overlaid)
        else:
            pathlib.Path(overlaid).write_bytes(content)
        # A solver may compare a file's age with that of its cache.
        os.utime(overlaid, (os.path.getatime(source), os.path.getmtime(source)))
        if is_data:
            self.copies[overlaid] = source
        return overlaid

    def open(self, path: str, mode: str) -> str:
        """The file to open in place of `path`."""
        if os.path.basename(path) == TRAINING_FILE:
            return os.devnull if set(mode) & set("wax") else self.harness.known_path
        overlaid, found = self.overlaid(path), self.find(path)
        self.opened.add(overlaid)
        if "w" in mode:
            self.copies.pop(overlaid, None)
            self.make_folder(os.path.dirname(overlaid))
            found = overlaid
        elif set(mode) & set("ax+"):
            found = self.copy_in(path)
        elif found != overlaid and self.data.is_data(found):
            self.data.report_read(found)
            found = self.copy_in(path) if self.data.clean(found).withheld else found
        if overlaid in self.copies and set(mode) & set("r+"):
            self.data.report_read(self.copies[overlaid])
        if set(mode) & set("wax") or os.path.exists(found):
            self.used_names.add(os.path.basename(path))
        return found

    def look(self, path: str) -> str:
        """As `find`. A package that checks a file may go on to read it in compiled code."""
        found = self.find(path)
        if not is_installed(found) and not found.endswith(".py") and os.path.isfile(found) and is_called_by_package():
            self.offer(path)
        return self.find(path)

    def offer(self, path: str) -> None:
        overlaid, found = self.overlaid(path), self.find(path)
        if found in self.copies or (found != overlaid and self.data.is_data(found)):
            self.copy_in(path)
            self.offered[overlaid] = self.offered.get(overlaid, False) or os.path.abspath(path) != overlaid

    def offer_named_files(self, texts: Iterable[str], folder: str) -> None:
        """Puts the files and folders that some code names where a compiled library would look for them."""
        for text in texts:
            if not text.isprintable() or not re.search(r"\w|\.\.", text) or len(text) > 255:
                continue
            for base in {os.getcwd(), self.overlaid(folder), *self.named_folders}:
                path = os.path.join(base, os.path.expanduser(text))
                if os.path.isdir(self.find(path)):
                    self.named_folders.add(self.make_folder(path))
                elif os.path.splitext(path)[1] not in ("", ".py", ".ipynb") and os.path.isdir(
                    self.find(os.path.dirname(path))
                ):
                    self.make_folder(os.path.dirname(path))
                    self.offer(path)

    def report_offered_files(self) -> None:
        while self.offered:
            overlaid, was_outside = self.offered.popitem()
            if overlaid not in self.copies or overlaid in self.opened:
                continue
            source = self.copies[overlaid]
            if was_outside and self.data.clean(source).withheld:
                self.data.report_other(os.path.basename(source), "may have read")
            else:
                self.data.report_read(source, is_certain=False)

    def list_folder(self, path: str) -> list[os.DirEntry[str]]:
        original = self.original(path)
        folders = [folder for folder in (original, self.overlaid(path)) if os.path.isdir(folder)]
        entries = [entry for folder in folders or [self.find(path)] for entry in os.scandir(folder)]
        if not os.path.isdir(self.find(path)):
            raise missing(path)
        return list({entry.name: entry for entry in entries if not self.is_deleted(entry.path)}.values())

    def remove(self, path: str) -> None:
        """Removes a file, or a folder with all that it holds."""
        self.used_names.add(os.path.basename(path))
        overlaid = self.overlaid(path)
        if not os.path.lexists(self.find(path)):
            raise missing(path)
        if os.path.isdir(overlaid) and not os.path.islink(overlaid):
            shutil.rmtree(overlaid)
        elif os.path.lexists(overlaid):
            os.remove(overlaid)
        self.copies = {copy: source for copy, source in self.copies.items() if os.path.lexists(copy)}
        if self.original(path) != overlaid and os.path.lexists(self.original(path)):
            self.deleted.add(self.original(path))

    def remove_empty_folder(self, path: str) -> None:
        if self.list_folder(path):
            raise OSError(errno.ENOTEMPTY, os.strerror(errno.ENOTEMPTY), path)
        self.remove(path)

    def move(self, source: str, target: str) -> None:
        if not os.path.lexists(self.find(source)):
            raise missing(source)
        if self.overlaid(source) == self.overlaid(target):
            return
        if os.path.isdir(self.find(source)):
            self.make_folder(target)
            for entry in self.list_folder(source):
                self.move(os.path.join(source, entry.name), os.path.join(target, entry.name))
        else:
            self.copy(source, target)
        self.remove(source)

    def copy(self, source: str, target: str) -> None:
        copy, written = self.copy_in(source), self.open(target, "w")
        shutil.copyfile(copy, written)
        if copy in self.copies:
            self.copies[written] = self.copies[copy]


def missing(path: str) -> FileNotFoundError:
    return FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), path)
