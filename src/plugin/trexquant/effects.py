"""Works out what a statement sets or changes, and so what is unsound if it fails."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

# A name, and the attribute of it that changes, or "" for all of it.
Place = tuple[str, str]

CHANGING_METHOD = re.compile(
    r"(append|extend|insert|remove|discard|pop|clear|sort|reverse|update|subtract|add|set|fill"
    r"|fit|partial_fit|train|learn|build|load|compile|step)(default)?(_|$)"
)
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)


def walk(node: ast.AST) -> Iterator[ast.AST]:
    """Like ast.walk, but without the insides of definitions, and the variables of comprehensions."""
    yield node
    if not isinstance(node, SCOPES):
        for child in [node.iter] if isinstance(node, ast.comprehension) else ast.iter_child_nodes(node):
            yield from walk(child)


def place_of(node: ast.AST, attribute: str = "") -> set[Place]:
    if isinstance(node, ast.Attribute):
        return place_of(node.value, node.attr)
    if isinstance(node, ast.Subscript):
        return place_of(node.value)
    return {(node.id, attribute)} if isinstance(node, ast.Name) else set()


def bound_names(statement: ast.AST) -> set[str]:
    names = set()
    for node in walk(statement):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.split(".")[0])
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            names.add(node.name)
    return names


class Effects:
    """Follows calls into the notebook's own functions and methods, which it knows by name alone."""

    def __init__(self) -> None:
        self.functions: dict[str, ast.FunctionDef] = {}

    def learn(self, statement: ast.stmt) -> None:
        self.functions.update({n.name: n for n in ast.walk(statement) if isinstance(n, ast.FunctionDef)})

    def of(self, statement: ast.stmt, callers: tuple[str, ...] = ()) -> set[Place]:
        places = {(name, "") for name in bound_names(statement)}
        for node in walk(statement):
            if isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
                places |= place_of(node)
            elif isinstance(node, ast.Call):
                places |= self.of_call(node, callers)
        return places

    def of_call(self, call: ast.Call, callers: tuple[str, ...]) -> set[Place]:
        receiver = [call.func.value] if isinstance(call.func, ast.Attribute) else []
        name = call.func.attr if isinstance(call.func, ast.Attribute) else getattr(call.func, "id", "")
        function = self.functions.get(name)
        if function is None or name in callers:
            return place_of(receiver[0]) if receiver and CHANGING_METHOD.match(name) else set()
        parameters = [parameter.arg for parameter in function.args.args]
        arguments = dict(zip(parameters, receiver + call.args if parameters[:1] == ["self"] else call.args))
        arguments.update({keyword.arg: keyword.value for keyword in call.keywords if keyword.arg})
        shared = {name for node in ast.walk(function) if isinstance(node, ast.Global) for name in node.names}
        own = set(parameters).union(*map(bound_names, function.body)) - shared
        places: set[Place] = set()
        for changed, attribute in set().union(*(self.of(line, (*callers, name)) for line in function.body)):
            if changed not in own:
                places.add((changed, attribute))
            elif changed in arguments and not any(changed in bound_names(line) for line in function.body):
                places |= place_of(arguments[changed], attribute)
        return places
