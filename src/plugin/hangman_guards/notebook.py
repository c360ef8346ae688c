"""Runs a notebook or a script statement by statement, and skips those that cannot run here."""

from __future__ import annotations
import __future__

import ast
import builtins
import contextlib
import getpass
import importlib
import inspect
import os
import re
import sys
from types import ModuleType
from typing import Any, NoReturn

from .callers import current_place, describe_error, place
from .cells import is_main_block, parse, read_cells, split, texts_in
from .disk import Disk
from .disk_hooks import unguarded
from .effects import MAIN, Effects, Variable, bound_names, called_names, calls_training, may_train, walk
from .fallbacks import Fallbacks, chain
from .harness import Harness
from .imports import install_importers
from .magics import Shell, is_harmless
from .offline import PLAYING, Blocked, Network, ServerContacted
from .placeholders import Dummy, FailedValue, FailedValueUsed, StopRunning
from .rewrite import add_guards
from .seeds import Seeds

USUAL_NAMES = ("HangmanAPI", "api")
DEFINITION = re.compile(r"^(?:class |def |(?=\w+ *=))(\w+)", re.MULTILINE)
FIX_SYNTAX = "Fix it, or choose a newer Python with --python"
# Type hints are left unevaluated, so that one cannot make a missing package needed.
COMPILER_FLAGS = __future__.annotations.compiler_flag | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT


class InputWanted(StopRunning):
    """The solver asked a person for something."""


def refuse_input(*_: Any, **__: Any) -> NoReturn:
    raise InputWanted


def can_guess(value: object) -> bool:
    return callable(inspect.getattr_static(value, "guess", None))


def mark_failed(variable: Variable, cause: str) -> None:
    """If the solver later uses the variable, the run stops with an error that gives the cause."""
    names, main = vars(sys.modules.get(variable.module or MAIN, Dummy())), vars(sys.modules[MAIN])
    value = names.get(variable.name)
    if isinstance(value, ModuleType) or type(value) is FailedValue:
        return
    if variable.attribute:
        with contextlib.suppress(Exception):
            setattr(value, variable.attribute, FailedValue(cause))
        return
    names[variable.name] = FailedValue(cause)
    if variable.attribute is None or isinstance(value, (str, int, float, tuple, type(None))):
        return
    # The object itself was being changed, and the solver may hold it under another name.
    for holder in (main, *(getattr(each, "__dict__", {}) for each in main.values() if can_guess(each))):
        if isinstance(holder, dict):
            holder.update({name: FailedValue(cause) for name, each in holder.items() if each is value})


class Notebook:
    def __init__(self, harness: Harness, disk: Disk, network: Network, fallbacks: Fallbacks, seeds: Seeds) -> None:
        self.harness, self.disk, self.network, self.fallbacks, self.seeds = harness, disk, network, fallbacks, seeds
        self.effects = Effects({*PLAYING, "guess", (harness.guesser_name or "").split(".")[-1]})
        self.failures: dict[str, None] = {}  # An ordered set.
        # A failure that may have left any name undefined, as that of `from model import *` does.
        self.failed_import = ""
        # The object that last went to play against the server.
        self.player: object = None
        # What has replaced each object with a guess method that a failed statement was changing.
        self.failed_solvers: list[FailedValue] = []
        self.event_loop: Any = None
        # Pickle looks for the notebook's classes in the main module.
        sys.modules[MAIN] = ModuleType(MAIN)
        shell = Shell(self.names, self.run_named_file, fallbacks.leave_out)
        vars(builtins).update(__notice_error__=fallbacks.notice, display=Dummy(), get_ipython=lambda: shell)
        builtins.input = getpass.getpass = refuse_input
        install_importers(disk, self.learn, harness.note)

    @property
    def names(self) -> dict[str, Any]:
        return vars(sys.modules[MAIN])

    def learn(self, module: str, path: str, code: ast.AST) -> None:
        self.effects.learn(code, module)
        with unguarded():
            self.disk.offer_named_files(dict.fromkeys(texts_in(code)), os.path.dirname(path))

    def explain(self, error: BaseException) -> str:
        if isinstance(error, FailedValueUsed):
            return error.cause
        return self.failed_import if isinstance(error, NameError) and self.failed_import else describe_error(error)

    def run(self, arguments: list[str], cells: dict[str, str]) -> None:
        self.names["__file__"], sys.argv[:] = self.disk.overlaid(arguments[0]), arguments
        self.disk.data.code_files.add(self.disk.original(arguments[0]))
        for label, text in cells.items():
            try:
                body = parse(text, label).body
            except SyntaxError as error:
                cause = f"{place(label, error.lineno)}: SyntaxError: {error.msg}"
                self.fallbacks.leave_out(cause, FIX_SYNTAX)
                self.fail(cause, set(map(Variable, DEFINITION.findall(text))), is_noted=False)
            else:
                self.run_cell(body, label)

    def run_named_file(self, arguments: list[str], shares_names: bool) -> None:
        """Carries out `%run`. A script starts with no variables, and its functions keep those that it made."""
        main, file, before = sys.modules[MAIN], self.names["__file__"], sys.argv[:]
        with unguarded():
            names = [arguments[0] + ending for ending in ("", ".py", ".ipynb")]
            path = next((name for name in names if os.path.isfile(self.disk.find(name))), None)
            cells = read_cells(self.disk.find(path)) if path else {}
        if path is None:
            # Nothing says what the file would have set, so the solver may play on without it.
            self.fallbacks.add_file(current_place(), arguments[0])
            return
        name = os.path.basename(path)
        sys.path.append(self.disk.original(os.path.dirname(path)))
        script = main if shares_names or path.endswith(".ipynb") else ModuleType(MAIN)
        sys.modules[MAIN] = script
        self.run([path, *arguments[1:]], {name if key == name else f"{name}, {key}": cells[key] for key in cells})
        sys.modules[MAIN] = main
        if script is not main:
            self.names.update(vars(script))
            sys.modules[name] = script
            with contextlib.suppress(SyntaxError):
                self.effects.learn(parse(cells[name], name), name)
        self.names["__file__"], sys.argv[:] = file, before

    def run_cell(self, body: list[ast.stmt], label: str) -> None:
        earlier = set(self.names)
        has_waited = False
        for statement in split([node for node in body if not self.is_demonstration(node, body)]):
            self.seeds.seed_new_libraries()
            self.learn(MAIN, self.names["__file__"], statement)
            # The rest of a cell that waits for a person may define and train, but change nothing else.
            if has_waited and not may_train(statement) and earlier & {v.name for v in self.effects.of(statement)}:
                self.fail(f"{place(label, statement.lineno)}: its cell waits for input", self.new_variables(statement))
            else:
                has_waited |= isinstance(self.execute(statement, label), InputWanted)

    def is_demonstration(self, node: ast.stmt, body: list[ast.stmt]) -> bool:
        """Whether it is a main block that the function named by `file::name` does not depend on."""
        if not self.harness.guesser_name or not is_main_block(node):
            return False
        self.effects.learn(ast.Module(body, []))
        needed = {self.harness.guesser_name.split(".")[0], *self.effects.names_read_by_functions()}
        return not calls_training(node) and needed.isdisjoint(each.name for each in self.effects.of(node))

    def execute(self, statement: ast.stmt, label: str) -> BaseException | None:
        """Gives what stopped the statement, if anything did."""
        self.network.attempts = 0
        if bound_names(statement) & set(USUAL_NAMES):
            self.player = None
        try:
            code = compile(ast.Module([add_guards(statement)], []), label, "exec", COMPILER_FLAGS)
            result = eval(code, self.names)
            if code.co_flags & inspect.CO_COROUTINE:
                self.event_loop = self.event_loop or importlib.import_module("asyncio").new_event_loop()
                self.event_loop.run_until_complete(result)
        except (StopRunning, Exception, SystemExit) as error:
            self.fallbacks.forget(error)
            self.skip(statement, place(label, statement.lineno), error)
            return error
        return None

    def skip(self, statement: ast.stmt, where: str, error: BaseException) -> None:
        # A loop that plays may also be stopped by a count that it should have got from the server.
        lacks_count = isinstance(error, FailedValueUsed) and not called_names(statement).isdisjoint(PLAYING)
        if isinstance(error, InputWanted):
            self.fail(f"{where}: it waits for input", self.left_unfinished(statement, error))
        elif isinstance(error, ServerContacted) or lacks_count:
            player = getattr(error, "player", None)
            self.player = player if can_guess(player) else self.player
            cause = f"{where}: it plays against the server, so it is skipped"
            # The cell may have printed that a recorded game was under way.
            print(f"{cause}. Nothing was sent.")
            self.fail(cause, self.left_unfinished(statement, error), is_noted=False)
        else:
            if isinstance(error, SyntaxError):
                self.fallbacks.leave_out(self.explain(error), FIX_SYNTAX)
            elif any(isinstance(each, Blocked) and not is_harmless(each.command) for each in chain(error)):
                self.fallbacks.leave_out(self.explain(error))
            if "*" in bound_names(statement):
                self.failed_import = self.explain(error)
            self.fail(self.explain(error), self.effects.of(statement), is_noted=not isinstance(error, FailedValueUsed))

    def left_unfinished(self, statement: ast.stmt, error: BaseException) -> set[Variable]:
        """A statement that we stopped has done no harm, unless a call such as `fit` was still to come."""
        inner = error.__traceback__.tb_next if error.__traceback__ else None
        line = inner.tb_lineno if inner else 0
        parts = [node for node in walk(statement) if isinstance(node, (ast.Call, ast.For, ast.While))]
        was_training = any(calls_training(part) and (part.end_lineno or 0) >= line for part in parts)
        return self.effects.of(statement) if was_training else self.new_variables(statement)

    def new_variables(self, statement: ast.stmt) -> set[Variable]:
        return set(map(Variable, bound_names(statement) - self.names.keys()))

    def fail(self, cause: str, variables: set[Variable], is_noted: bool = True) -> None:
        if is_noted:
            self.failures[cause] = None
        for variable in variables:
            value = self.names.get(variable.name)
            if variable.attribute == "" and can_guess(value):
                self.failed_solvers.append(FailedValue(cause))
                self.player = None if value is self.player else self.player
            mark_failed(variable, cause)
