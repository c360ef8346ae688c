"""Changes a solver's code before it runs, so that the guards hear of every error that it catches."""

from __future__ import annotations

import ast
from typing import TypeVar

from .effects import calls_training, may_train

Node = TypeVar("Node", bound=ast.AST)

# The call returns StopRunning, which a bare `except` in a loop that plays would otherwise catch for ever.
FIRST_HANDLER = "try: pass\nexcept __notice_error__({holds_training}): raise"
# For the function that finds the fastest server, in case it opens sockets by itself.
WITHOUT_SERVER = "try: pass\nexcept OSError: return 'http://'"


def template(text: str, place: ast.AST) -> ast.Try:
    (statement,) = ast.parse(text).body
    assert isinstance(statement, ast.Try)
    for node in ast.walk(statement):
        ast.copy_location(node, place)
    return statement


class GuardTransformer(ast.NodeTransformer):
    # A `try` in a loop skips one item, which is not the end of the training.
    is_in_loop = False

    def visit_For(self, node: ast.For | ast.While) -> ast.AST:
        before, self.is_in_loop = self.is_in_loop, True
        self.generic_visit(node)
        self.is_in_loop = before
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        return self.visit_For(node)

    def first_handler(self, node: ast.Try | ast.With, trains_again: bool = False) -> ast.Try:
        holds_training = not self.is_in_loop and not trains_again and any(map(may_train, node.body))
        return template(FIRST_HANDLER.format(holds_training=holds_training), node)

    def visit_Try(self, node: ast.Try) -> ast.AST:
        self.generic_visit(node)
        if node.handlers:
            node.handlers[:0] = self.first_handler(node, any(map(calls_training, node.handlers))).handlers
        return node

    def visit_With(self, node: ast.With) -> ast.AST:
        self.generic_visit(node)
        if any("suppress(" in ast.unparse(item.context_expr) for item in node.items):
            guard = self.first_handler(node)
            guard.body, node.body = node.body, [guard]
        return node

    def visit_keyword(self, node: ast.keyword) -> ast.AST:
        """The token may come from a prompt, a file or the environment, and is of no use here."""
        if node.arg == "access_token":
            node.value = ast.copy_location(ast.Constant("offline"), node.value)
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        if node.name == "determine_hangman_url":
            guard = template(WITHOUT_SERVER, node)
            guard.body, node.body = node.body, [guard]
        return node


def add_guards(node: Node) -> Node:
    GuardTransformer().visit(node)
    return node
