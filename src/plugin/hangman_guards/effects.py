"""Works out which variables a statement sets or changes, and so which cannot be trusted if it fails."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

MAIN = "__main__"
TRAINING = re.compile(r"(^|_)(re|pre)?(train|training|fit|learn|build|backward)(_|$)")
CHANGING_METHOD = re.compile(
    r"(append|extend|insert|remove|discard|pop|clear|sort|reverse|update|subtract|add|set|fill"
    r"|fit|partial_fit|train|learn|build|load|compile|step)(default)?(_|$)"
)
# What these return is a part of their receiver, or of their arguments.
VIEWS = {"get", "setdefault", "values", "items", "parameters", "enumerate", "zip"}
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)


class Variable(NamedTuple):
    name: str
    # The attribute that changes. It is "" if the object does, and None if only the name is bound anew.
    attribute: str | None = None
    # It is "" for the module of the code that is being read.
    module: str = ""


def walk(node: ast.AST) -> Iterator[ast.AST]:
    """Like ast.walk, but without the insides of definitions, and the variables of comprehensions."""
    yield node
    if not isinstance(node, SCOPES):
        for child in [node.iter] if isinstance(node, ast.comprehension) else ast.iter_child_nodes(node):
            yield from walk(child)


def name_of(call: ast.Call) -> str:
    return call.func.attr if isinstance(call.func, ast.Attribute) else getattr(call.func, "id", "")


def called_names(statement: ast.AST) -> set[str]:
    return {name_of(node) for node in walk(statement) if isinstance(node, ast.Call)}


def calls_training(statement: ast.AST) -> bool:
    return any(map(TRAINING.search, called_names(statement)))


def may_train(statement: ast.AST) -> bool:
    """Whether it calls something like `fit`, or is a loop that fills a table."""
    loops = [node for node in walk(statement) if isinstance(node, ast.For)]
    return calls_training(statement) or any(Effects(set()).changes([loop], ()) for loop in loops)


def holders_of(node: ast.AST, attribute: str = "") -> set[Variable]:
    """The variables that change if the value of this expression does."""
    if isinstance(node, ast.Attribute):
        return holders_of(node.value, node.attr)
    if isinstance(node, ast.Subscript):
        return holders_of(node.value)
    if isinstance(node, ast.Call) and name_of(node) in VIEWS:
        parts = [node.func.value] if isinstance(node.func, ast.Attribute) else node.args
        return {holder for part in parts for holder in holders_of(part)}
    if isinstance(node, ast.Call):
        # An optimiser changes the model whose parameters it was made with.
        parameters = [part for part in node.args if isinstance(part, ast.Call) and name_of(part) == "parameters"]
        return {holder for part in parameters for holder in holders_of(part)}
    return {Variable(node.id, attribute)} if isinstance(node, ast.Name) else set()


def bound_names(*statements: ast.AST) -> set[str]:
    names = set()
    for node in (node for statement in statements for node in walk(statement)):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.split(".")[0])
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            names.add(node.name)
    return names


def aliases_in(*statements: ast.AST) -> dict[str, set[Variable]]:
    """For each name that is bound, the variables that it may be a part of."""
    aliases: dict[str, set[Variable]] = {}
    for node in (node for statement in statements for node in walk(statement)):
        if isinstance(node, (ast.Assign, ast.For)):
            names = bound_names(*node.targets) if isinstance(node, ast.Assign) else bound_names(node.target)
            for name in names:
                aliases.setdefault(name, set()).update(
                    holders_of(node.value if isinstance(node, ast.Assign) else node.iter)
                )
    return aliases


def with_aliases(changed: set[Variable], aliases: dict[str, set[Variable]]) -> set[Variable]:
    holders = {holder for each in changed if each.attribute is not None for holder in aliases.get(each.name, ())}
    return changed if holders <= changed else with_aliases(changed | holders, aliases)


def local_names(function: ast.FunctionDef) -> set[str]:
    shared = {name for node in ast.walk(function) if isinstance(node, ast.Global) for name in node.names}
    return ({parameter.arg for parameter in function.args.args} | bound_names(*function.body)) - shared


class Effects:
    """Follows calls into the solver's own functions and methods, which it knows by name alone."""

    def __init__(self, playing: set[str]) -> None:
        # What these functions change is the state of a game, which the next game starts afresh.
        self.playing = playing
        self.functions: dict[str, tuple[ast.FunctionDef, str]] = {}
        self.aliases: dict[str, set[Variable]] = {}

    def learn(self, code: ast.AST, module: str = MAIN) -> None:
        self.functions.update({n.name: (n, module) for n in ast.walk(code) if isinstance(n, ast.FunctionDef)})
        if module == MAIN:
            self.aliases.update(aliases_in(code))

    def names_read_by_functions(self) -> set[str]:
        return {
            name
            for function, _ in self.functions.values()
            for name in {node.id for node in ast.walk(function) if isinstance(node, ast.Name)} - local_names(function)
        }

    def of(self, statement: ast.stmt) -> set[Variable]:
        changed = with_aliases(self.changes([statement], ()), self.aliases)
        return changed | set(map(Variable, bound_names(statement)))

    def changes(self, body: list[ast.stmt], callers: tuple[str, ...]) -> set[Variable]:
        changed: set[Variable] = set()
        for node in (node for statement in body for node in walk(statement)):
            if isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
                changed |= holders_of(node)
            elif isinstance(node, ast.Call) and name_of(node) not in (*self.playing, *callers):
                changed |= self.of_call(node, callers)
        return with_aliases(changed, aliases_in(*body))

    def of_call(self, call: ast.Call, callers: tuple[str, ...]) -> set[Variable]:
        receiver = [call.func.value] if isinstance(call.func, ast.Attribute) else []
        name = name_of(call)
        if name not in self.functions:
            return holders_of(receiver[0]) if receiver and CHANGING_METHOD.match(name) else set()
        function, module = self.functions[name]
        parameters = [parameter.arg for parameter in function.args.args]
        arguments = dict(zip(parameters, receiver + call.args if parameters[:1] == ["self"] else call.args))
        arguments.update({keyword.arg: keyword.value for keyword in call.keywords if keyword.arg})
        local, bound = local_names(function), bound_names(*function.body)
        changed = holders_of(receiver[0]) if receiver and TRAINING.search(name) else set()
        for variable in self.changes(function.body, (*callers, name)) | set(map(Variable, bound)):
            if variable.module or variable.name not in local:
                changed.add(variable._replace(module=variable.module or module))
            elif variable.name in arguments and variable.attribute is not None:
                changed |= holders_of(arguments[variable.name], variable.attribute)
        return changed
