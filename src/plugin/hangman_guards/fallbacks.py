"""Notices when a solver goes on without something that it wanted, and so may play by a simpler rule."""

from __future__ import annotations

import fnmatch
import functools
import glob
import importlib.util
import os
import pathlib
import re
import sys
import traceback
from collections.abc import Iterator
from typing import Any, Callable, NamedTuple

from .callers import describe_error, is_installed, is_own, place, place_of_error
from .disk import Disk
from .disk_hooks import unguarded
from .harness import Harness
from .offline import Blocked
from .placeholders import DISPLAY_PACKAGES, StopRunning

# Besides those that only draw: Colab's own package, and other names for parts of the standard library.
HARMLESS_PACKAGES = DISPLAY_PACKAGES | {"google", "cPickle", "cStringIO", "urllib2", "urlparse", "ujson", "simplejson"}
FILE_NAME = re.compile(r"""[^\s'"]*[^\s'"\d.]\.\w+""")
MOST_NAMED = 3


class Lack(NamedTuple):
    cause: str
    # The file that was missing. It is no longer lacking once the solver has written it.
    path: str = ""
    error: BaseException | None = None


def chain(error: BaseException | None) -> Iterator[BaseException]:
    seen: set[int] = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def is_harmless(module: str) -> bool:
    package = module.split(".")[0]
    # A solver may try the names that a part of a library has had in several versions.
    is_library_loaded = not is_own(getattr(sys.modules.get(package), "__file__", None) or "")
    return package in HARMLESS_PACKAGES or is_library_loaded


def is_missing_resource(error: BaseException) -> bool:
    """NLTK, spaCy and Transformers report a corpus or a model that is not installed in this way."""
    if type(error) not in (LookupError, OSError):
        return False
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    return is_installed(frame.f_code.co_filename)


class Fallbacks:
    def __init__(self, harness: Harness, disk: Disk, folder: str) -> None:
        self.harness, self.disk, self.folder = harness, disk, folder
        self.lacks: dict[str, Lack] = {}
        self.is_training = True

    def add(self, lack: Lack) -> None:
        self.lacks.setdefault(lack.path or lack.cause, lack)

    def add_file(self, where: str, path: str, error: BaseException | None = None) -> None:
        original = self.disk.original(path)
        name = original.removeprefix(self.folder + os.sep)
        self.add(Lack(f"{where}: the file {name} is missing", original, error))

    def leave_out(self, cause: str, remedy: str = "Write it in plain Python") -> None:
        """For code that cannot run here. Nothing says what it would have changed."""
        if not self.harness.allows_fallback:
            self.harness.give_up(
                f"Some of its code cannot run here ({cause}), so it may not be the solver that its author meant. "
                f"{remedy}. If the solver does not need it, tag its cell skip-execution, or add --allow-fallback."
            )
        self.harness.note(f"It went on without some of its code ({cause}), so this may be its fallback.")

    def notice(self, holds_training: bool) -> type[StopRunning]:
        """Every `try` in the solver's own code calls this with its exception, and passes on what it returns."""
        error = sys.exc_info()[1]
        if isinstance(error, ImportError):
            if not is_harmless(error.name or ""):
                self.add(Lack(describe_error(error), error=error))
        elif isinstance(error, FileNotFoundError):
            path = error.filename or next(iter(FILE_NAME.findall(str(error))), "")
            if path and isinstance(path, (str, os.PathLike)):
                self.add_file(place_of_error(error), os.fspath(path), error)
            else:
                self.add(Lack(describe_error(error), error=error))
        elif isinstance(error, Exception):
            blocked = next((each for each in chain(error) if isinstance(each, Blocked)), None)
            stopped_training = holds_training and self.is_training and not isinstance(error, (StopIteration, EOFError))
            if blocked and not blocked.is_harmless:
                self.add(Lack(f"{place_of_error(error)}: {blocked}", error=error))
            elif not blocked and (stopped_training or is_missing_resource(error)):
                self.add(Lack(describe_error(error), error=error))
        return StopRunning

    def forget(self, error: BaseException) -> None:
        """The solver did not go on after this error, so it is no fallback."""
        errors = set(map(id, chain(error)))
        self.lacks = {key: lack for key, lack in self.lacks.items() if id(lack.error) not in errors}

    def watch_checks(self) -> None:
        """A solver may also ask whether something is there, and so never meet an error."""
        for name in ("exists", "isfile", "isdir"):
            self.watch(os.path, name, self.add_checked_file)
        for name in ("exists", "is_file", "is_dir"):
            self.watch(pathlib.Path, name, self.add_checked_file)
        self.watch(glob, "glob", self.add_checked_file)
        self.watch(importlib.util, "find_spec", self.add_checked_package)

    def watch(self, owner: object, name: str, on_missing: Callable[[str, Any], None]) -> None:
        check = getattr(owner, name)

        @functools.wraps(check)
        def call(*args: Any, **named: Any) -> Any:
            result, caller = check(*args, **named), sys._getframe(1)
            if args and not result and is_own(caller.f_code.co_filename):
                on_missing(place(caller.f_code.co_filename, caller.f_lineno), args[0])
            return result

        setattr(owner, name, call)

    def add_checked_file(self, where: str, path: Any) -> None:
        original = self.disk.original(os.fsdecode(path))
        name = os.path.basename(original)
        # A folder elsewhere, such as /content, is checked only to learn which machine this is.
        if not name.startswith(".") and ("." in name or original.startswith(self.folder + os.sep)):
            self.add_file(where, original)

    def add_checked_package(self, where: str, name: str) -> None:
        if not is_harmless(name):
            self.add(Lack(f"{where}: the package {name} is not installed"))

    def is_supplied(self, path: str) -> bool:
        """Whether the solver has since written the file, as it does a cache, or found it in another folder."""
        if fnmatch.filter(self.disk.used_names, os.path.basename(path)):
            return True
        with unguarded():
            return os.path.exists(self.disk.find(path))

    def check(self) -> None:
        """Ends the solver's run if it has fallen back, unless the user allows that."""
        lacks, self.lacks = self.lacks.values(), {}
        causes = [cause for cause, path, _ in lacks if not (path and self.is_supplied(path))]
        if causes and not self.harness.allows_fallback:
            self.harness.give_up(
                f"It went on without something that it wanted ({'; '.join(causes[:MOST_NAMED])}), "
                "so it may not be the solver that its author meant. "
                "Supply what it lacks, or add --allow-fallback to score it as it is."
            )
        for cause in causes:
            self.harness.note(f"It went on without something that it wanted ({cause}), so this may be its fallback.")
