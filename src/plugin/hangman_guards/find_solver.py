"""Finds the solver among what a notebook has made."""

from __future__ import annotations

import inspect
import operator
import re
import sys
from typing import Any

from .disk import TRAINING_FILE
from .effects import MAIN
from .notebook import USUAL_NAMES, Notebook, can_guess
from .placeholders import FailedValue, refuse
from .solvers import FunctionSolver, Solver, TrexquantSolver, required_parameters

MOST_NAMED = 5


def find_solver(notebook: Notebook) -> Solver:
    harness = notebook.harness
    if harness.guesser_name:
        return FunctionSolver(*named_function(notebook, harness.guesser_name), harness, notebook.seeds)
    return TrexquantSolver(trexquant_object(notebook), harness, notebook.network, notebook.seeds)


def require_usable(value: Any) -> Any:
    return refuse(value) if type(value) is FailedValue else value


def hints(notebook: Notebook) -> str:
    """What could be played instead, and what may have kept the solver from being defined."""
    names = [
        name
        for name, value in notebook.names.items()
        if (inspect.isfunction(value) and value.__module__ == MAIN and len(required_parameters(value)) in (2, 3))
        or (isinstance(value, type) and can_guess(value))
    ]
    others = (
        f" To play {' or '.join(names[-MOST_NAMED:])}, put its name after the file, as in ::{names[-1]}."
        if names
        else ""
    )
    return others + "".join(f" See {cause}." for cause in list(notebook.failures)[:2])


def named_function(notebook: Notebook, name: str) -> tuple[Any, str]:
    try:
        value = require_usable(operator.attrgetter(name)(sys.modules[MAIN]))
    except AttributeError:
        notebook.harness.give_up(f"It defines nothing named {name}.{hints(notebook)}")
    if isinstance(value, type):
        required = required_parameters(value)
        if len(required) > 1:
            notebook.harness.give_up(
                f"{name}({', '.join(required)}) may require only the known words. "
                f"Add a line such as solver = {name}(...), and put ::solver after the file."
            )
        value = value(list(notebook.harness.words)) if required else value()
    if can_guess(value):
        return value.guess, f"{name}.guess"
    if not callable(value):
        notebook.harness.give_up(f"{name} is not a function, and has no guess method.{hints(notebook)}")
    return value, name


def trexquant_class(notebook: Notebook) -> Any:
    """HangmanAPI or its last subclass, or else the only class that can guess."""
    classes = [value for value in notebook.names.values() if isinstance(value, type)]
    base = notebook.names.get("HangmanAPI")
    if isinstance(base, type):
        return [value for value in classes if base in value.__mro__][-1]
    found = {value.__name__: value for value in classes if can_guess(value)}
    if len(found) != 1:
        others = "several other classes have" if found else "no other class has"
        notebook.harness.give_up(f"It has no class HangmanAPI, and {others} a guess method.{hints(notebook)}")
    return found.popitem()[1]


def trexquant_object(notebook: Notebook) -> Any:
    """The object that went to play, or else the last one made, or else a new one."""
    for name in USUAL_NAMES:
        require_usable(notebook.names.get(name))
    if notebook.player is not None:
        return notebook.player
    solver_class = trexquant_class(notebook)
    values = [*notebook.names.values(), notebook.names.get("api")]
    made = [value for value in values if solver_class in type(value).__mro__]
    if made:
        return made[-1]
    # A new object would lack the training that this one did not finish.
    for failed in notebook.failed_solvers:
        refuse(failed)
    return solver_class(*(argument_for(name, notebook) for name in required_parameters(solver_class)))


def argument_for(parameter: str, notebook: Notebook) -> Any:
    if re.search("token|session|timeout", parameter):
        return None
    if re.fullmatch(r"(\w*(dict|word|train)\w*_)?(path|file|filename|location)", parameter):
        return TRAINING_FILE
    if re.search("dict|word", parameter):
        return list(notebook.harness.words)
    notebook.harness.give_up(
        f"Its constructor requires {parameter}. Add a line that makes the solver, as in api = HangmanAPI(...)."
    )
