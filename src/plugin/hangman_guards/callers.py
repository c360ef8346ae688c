"""Tells the solver's own code from the libraries that it uses, and from these guards."""

from __future__ import annotations

import functools
import os
import sys
import sysconfig
import traceback
from collections.abc import Iterator
from types import FrameType

# On Windows, Python itself writes both "lib" and "Lib".
GUARDS = os.path.normcase(os.path.dirname(__file__)) + os.sep
STANDARD_LIBRARY = os.path.normcase(sysconfig.get_path("stdlib")) + os.sep


def is_installed(path: str) -> bool:
    return "site-packages" in path or "dist-packages" in path


@functools.cache
def is_own(path: str) -> bool:
    """Whether it is a cell, a script or a module of the solver's."""
    is_compiled = path.endswith((".pyx", ".pxi"))
    is_provided = os.path.normcase(path).startswith((GUARDS, STANDARD_LIBRARY, "<frozen"))
    return not (is_installed(path) or is_compiled or is_provided)


def frames() -> Iterator[FrameType]:
    """The calls that are under way, the innermost first."""
    return (frame for frame, _ in traceback.walk_stack(sys._getframe()))


def is_called_by_package() -> bool:
    files = (frame.f_code.co_filename for frame in frames())
    return is_installed(next((file for file in files if is_own(file) or is_installed(file)), ""))


def is_importing_package() -> bool:
    codes = (frame.f_code for frame in frames())
    return any(code.co_name == "<module>" and is_installed(code.co_filename) for code in codes)


def place(file: str, line: int | None) -> str:
    return f"{os.path.basename(file)}, line {line}"


def current_place() -> str:
    """The line of the solver's own that is running."""
    steps = ((frame.f_code.co_filename, frame.f_lineno) for frame in frames())
    return next((place(file, line) for file, line in steps if is_own(file)), "")


def place_of_error(error: BaseException) -> str:
    """The last line of the solver's own that the error came from, if there is one."""
    steps = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    return next((place(file, line) for file, line in reversed(steps) if is_own(file)), "")


class MissingPackage(str):
    """The description of an error that installing a package would fix."""


def describe_error(error: BaseException) -> str:
    where = place_of_error(error)
    if isinstance(error, ModuleNotFoundError) and error.name:
        return MissingPackage(f"{where}: the package {error.name} is not installed".lstrip(": "))
    return ": ".join(filter(None, [where, type(error).__name__, str(error).strip("*\n ")[:200]])).rstrip(".")
