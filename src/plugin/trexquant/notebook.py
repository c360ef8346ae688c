"""Runs a notebook statement by statement, and finds the solver that it makes."""

from __future__ import annotations
import __future__

import ast
import builtins
import contextlib
import inspect
import os
import re
import sys
import traceback
from types import ModuleType
from typing import Any

from adapter import TRAINING_FILE, Harness, required_parameters
from cells import statements
from disk import Disk
from effects import Effects, Place, bound_names
from games import Seeds
from offline import Network, ServerContacted
from placeholders import Dummy, FailedValue, FailedValueUsed, FallbackImporter, StopRunning, refuse

PLOTTING = {"matplotlib", "mpl_toolkits", "pylab", "seaborn", "plotly", "IPython"}
USUAL_NAMES = ("HangmanAPI", "api")
DEFINITION = re.compile(r"^(?:class |def |(?=\w+ *=))(\w+)", re.MULTILINE)


def can_guess(value: object) -> bool:
    return callable(inspect.getattr_static(value, "guess", None))


def importer() -> traceback.FrameSummary:
    """The code whose import is under way."""
    frames = traceback.extract_stack()
    ours = os.path.dirname(__file__)
    return [f for f in frames if "importlib" not in f.filename and not f.filename.startswith(ours)][-1]


class Notebook:
    def __init__(self, path: str, cells: dict[str, str], harness: Harness, disk: Disk, network: Network) -> None:
        self.cells, self.harness, self.disk, self.network = cells, harness, disk, network
        self.effects = Effects()
        self.failures: dict[str, None] = {}  # An ordered set.
        self.failed_star_import = ""
        self.player: object = None
        # Pickle looks for the notebook's classes in the main module.
        sys.modules["__main__"] = ModuleType("__main__")
        self.names = vars(sys.modules["__main__"])
        self.names["__file__"] = path
        vars(builtins).update(__StopRunning__=StopRunning, display=Dummy(), get_ipython=Dummy())
        sys.meta_path += [FallbackImporter(PLOTTING, self.make_dummy), self]

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> None:
        """Asked last, so it hears of a missing package even if a cell catches the error and falls back."""
        if not path and importer().filename in self.cells:
            self.note_missing(name)

    def note_missing(self, package: str) -> None:
        self.failures[f"{self.place(traceback.extract_stack())}: the package {package} is not installed"] = None

    def make_dummy(self, name: str) -> ModuleType:
        # A library that finds the package missing knows what to do without it.
        if "-packages" in importer().filename:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        if "." not in name:
            self.note_missing(name)
        return Dummy(name)

    def place(self, frames: traceback.StackSummary) -> str:
        own = [f for f in frames if f.filename in self.cells] or frames[-1:]
        return f"{os.path.basename(own[-1].filename)}, line {own[-1].lineno}"

    def explain(self, error: BaseException) -> str:
        if isinstance(error, FailedValueUsed):
            return str(error)
        if isinstance(error, NameError) and self.failed_star_import:
            return self.failed_star_import
        place = self.place(traceback.extract_tb(error.__traceback__))
        if isinstance(error, ModuleNotFoundError) and error.name:
            return f"{place}: the package {error.name.split('.')[0]} is not installed"
        return ": ".join(filter(None, [place, type(error).__name__, " ".join(str(error).split())[:150]]))

    def run(self, seeds: Seeds) -> None:
        for label, text in self.cells.items():
            try:
                body = statements(text, label)
            except SyntaxError as error:
                body = []
                cause = f"{label}, line {error.lineno}: SyntaxError: {error.msg}"
                self.fail(cause, {(name, "") for name in DEFINITION.findall(text)})
            for statement in body:
                seeds.seed_new_libraries()
                self.execute(statement, label)

    def execute(self, statement: ast.stmt, label: str) -> None:
        self.effects.learn(statement)
        self.network.attempts = 0
        if bound_names(statement) & set(USUAL_NAMES):
            self.player = None
        sys.path[:] = map(self.disk.original, sys.path)
        try:
            self.disk.provide_for(statement)
            # Unevaluated, a type hint cannot make a missing package needed.
            flags = __future__.annotations.compiler_flag
            exec(compile(ast.Module([statement], []), label, "exec", flags), self.names)
        except ServerContacted as contact:
            self.player = contact.player if can_guess(contact.player) else self.player
            cause = f"{label}, line {statement.lineno}: it plays against the server, so it is skipped"
            # The cell may have printed that a recorded game was under way.
            print(f"{cause}. Nothing was sent.")
            self.mark_failed(cause, {(name, "") for name in bound_names(statement) - self.names.keys()})
        except FailedValueUsed as used:
            self.mark_failed(str(used), self.effects.of(statement))
        except (Exception, SystemExit) as error:
            if "*" in bound_names(statement):
                self.failed_star_import = self.explain(error)
            self.fail(self.explain(error), self.effects.of(statement))

    def fail(self, cause: str, places: set[Place]) -> None:
        self.failures[cause] = None
        self.mark_failed(cause, places)

    def mark_failed(self, cause: str, places: set[Place]) -> None:
        for name, attribute in places:
            owner = self.names.get(name)
            if isinstance(owner, ModuleType) or type(owner) is FailedValue:
                continue
            if not attribute:
                self.names[name] = FailedValue(cause)
                continue
            with contextlib.suppress(Exception):
                setattr(owner, attribute, FailedValue(cause))

    def solver_class(self) -> Any:
        """HangmanAPI or its last subclass, or else the only class that can guess."""
        if isinstance(self.names.get("HangmanAPI"), type):
            base = self.names["HangmanAPI"]
            return [value for value in self.names.values() if isinstance(value, type) and base in value.__mro__][-1]
        found = {v.__name__: v for v in self.names.values() if isinstance(v, type) and can_guess(v)}
        if len(found) == 1:
            return found.popitem()[1]
        others = f"several others with a guess method ({', '.join(found)})" if found else "no other with a guess method"
        failures = "".join(f" See {cause}." for cause in list(self.failures)[:2])
        sys.exit(f"It has no class HangmanAPI, and {others}.{failures}")

    def solver(self) -> Any:
        """The object that went to play, or else the last one made, or else a new one."""
        for name in USUAL_NAMES:
            if type(self.names.get(name)) is FailedValue:
                refuse(self.names[name])
        if self.player is not None:
            return self.player
        solver_class = self.solver_class()
        values = [*self.names.values(), self.names.get("api")]
        made = [value for value in values if solver_class in type(value).__mro__]
        return made[-1] if made else solver_class(*map(self.argument, required_parameters(solver_class)))

    def argument(self, name: str) -> Any:
        if re.search("token|session|timeout", name):
            return None
        if re.fullmatch(r"(\w*(dict|word|train)\w*_)?(path|file|filename|location)", name):
            return TRAINING_FILE
        if re.search("dict|word", name):
            return list(self.harness.words)
        sys.exit(f"Its constructor requires {name}. Add a line that makes the solver, as in api = HangmanAPI(...).")
