"""Imports the solver's own modules through the overlay, and guards them as its cells are guarded."""

from __future__ import annotations

import ast
import importlib.util
import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any, Callable

from .callers import current_place, is_called_by_package, is_own
from .disk import Disk
from .disk_hooks import unguarded
from .placeholders import DISPLAY_PACKAGES, OTHER_PROGRESS_BARS, Dummy, StandInImporter, make_tqdm
from .rewrite import add_guards

# Gets a module's name, its file and its code, before that runs.
ModuleListener = Callable[[str, str, ast.Module], None]


class OwnModuleLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, on_module: ModuleListener) -> None:
        super().__init__(name, path)
        self.on_module = on_module

    def get_code(self, fullname: str | None) -> CodeType:
        tree = ast.parse(importlib.util.decode_source(self.get_data(self.path)), self.path)
        self.on_module(self.name, self.path, tree)
        return compile(add_guards(tree), self.path, "exec", dont_inherit=True)


class OwnModuleFinder:
    def __init__(self, disk: Disk, on_module: ModuleListener) -> None:
        self.disk, self.on_module = disk, on_module

    def folders_for(self, entry: str) -> list[str]:
        if not is_own(os.path.join(entry, "")) or not os.path.isdir(self.disk.find(entry)):
            return [entry]
        return [self.disk.make_folder(entry), self.disk.original(entry)]

    def find_spec(self, name: str, path: Sequence[str] | None = None, target: Any = None) -> ModuleSpec | None:
        if path is not None and not any(is_own(entry) for entry in path):
            return None
        with unguarded():
            folders = [folder for entry in path or sys.path for folder in self.folders_for(os.fspath(entry))]
        spec = PathFinder.find_spec(name, folders)
        if spec and spec.origin and isinstance(spec.loader, SourceFileLoader) and is_own(spec.origin):
            spec.loader = OwnModuleLoader(name, spec.origin, self.on_module)
            spec.origin = self.disk.overlaid(spec.origin)
        return spec


def install_importers(disk: Disk, on_module: ModuleListener, note: Callable[[str], None]) -> None:
    def make_stand_in(name: str) -> ModuleType:
        # A library that finds the package missing knows what to do without it.
        if is_called_by_package():
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        if "." not in name:
            note(f"It drew nothing with {name}, which is not installed ({current_place()}).")
        return make_tqdm(name) if name.split(".")[0] == "tqdm" else Dummy(name)

    sys.meta_path.insert(sys.meta_path.index(PathFinder), OwnModuleFinder(disk, on_module))
    sys.meta_path.append(StandInImporter(DISPLAY_PACKAGES - OTHER_PROGRESS_BARS, make_stand_in))
