"""Finds the solver among what a notebook has made."""

from __future__ import annotations

import inspect
import operator
import re
import sys
from typing import Any

from .arguments import arguments_for, parameters_of, read_options, required_parameters
from .disk import TRAINING_FILE
from .effects import MAIN
from .harness import Harness
from .notebook import USUAL_NAMES, Notebook, can_guess
from .placeholders import FailedValue, refuse
from .solvers import START_ARGUMENTS, WITHOUT_OWN_LOOP, FunctionSolver, OwnLoopSolver, Solver, TrexquantSolver
from .warm_up import own_game

MOST_NAMED = 5


def find_solver(notebook: Notebook) -> Solver:
    name = notebook.harness.guesser_name
    return named_solver(notebook, name) if name else object_solver(notebook, trexquant_object(notebook))


def object_solver(notebook: Notebook, api: Any) -> Solver:
    parts = notebook.harness, notebook.network, notebook.seeds
    solver = TrexquantSolver(api, *parts)
    own = (
        [p for p in parameters_of(api.start_game) if p.name not in START_ARGUMENTS]
        if hasattr(api, "start_game")
        else []
    )
    required = [each.name for each in own if each.default is each.empty]
    if len(required) > 1:
        notebook.harness.give_up(
            f"Its start_game({', '.join(required)}) may require only the secret. {WITHOUT_OWN_LOOP}"
        )
    optional = [each.name for each in own if each.default is None or isinstance(each.default, str)]
    if required or (optional and own_game(solver, "", 0)):
        return OwnLoopSolver(api, (required or optional)[0], *parts)
    return solver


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


def named_solver(notebook: Notebook, name: str) -> Solver:
    harness = notebook.harness
    try:
        value = require_usable(operator.attrgetter(name)(sys.modules[MAIN]))
    except AttributeError:
        harness.give_up(f"It defines nothing named {name}.{hints(notebook)}")
    is_class = isinstance(value, type)
    value = make(value, name, harness) if is_class else value
    function, label = (value.guess, f"{name}.guess") if can_guess(value) else (value, name)
    if not callable(function):
        harness.give_up(f"{name} is not a function, and has no guess method.{hints(notebook)}")
    options = {} if is_class else read_options(label, parameters_of(function)[2:], harness)
    return FunctionSolver(function, label, options, harness, notebook.seeds)


def make(solver_class: type, name: str, harness: Harness) -> Any:
    options = read_options(name, parameters_of(solver_class), harness)
    left = [each for each in parameters_of(solver_class) if each.name not in options]
    required = [each for each in left if each.default is each.empty]
    if len(required) > 1:
        harness.give_up(
            f"{name}({', '.join(each.name for each in required)}) may require only the known words. "
            f"Give the others as options, as in ::{name}:{required[1].name}=1, "
            f"or add a line such as solver = {name}(...) and put ::solver after the file."
        )
    args, named = arguments_for(parameters_of(solver_class), required, options, harness)
    return solver_class(*args, **named)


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
