"""What `get_ipython()` returns. It carries out the magics that can change a solver, and ignores the rest."""

from __future__ import annotations

import ast
import importlib
import os
import re
import shlex
from typing import Any, Callable

from .placeholders import Dummy

VARIABLE = re.compile(r"\$\{?(\w+)\}?|\{(\w+)\}")


def split_arguments(line: str) -> list[str]:
    return [word.strip("'\"") for word in shlex.split(line, posix=False)]


class Shell(Dummy):
    def __init__(self, names: dict[str, Any], run_file: Callable[[list[str]], None]) -> None:
        super().__init__("shell")
        self.user_ns, self.run_file = names, run_file

    def expand(self, line: str) -> str:
        return VARIABLE.sub(lambda found: str(self.user_ns.get(found[1] or found[2], found[0])), line)

    def magic(self, line: str) -> Any:
        name, _, rest = line.lstrip("%").partition(" ")
        return self.run_line_magic(name, rest)

    def run_line_magic(self, name: str, line: str) -> Any:
        if name == "time":
            return self.evaluate(line)
        if name in ("env", "set_env"):
            return self.environment(self.expand(line))
        if name == "pwd":
            return os.getcwd()
        if name == "cd":
            folder = os.path.expanduser(re.sub(r"^-q\s+", "", self.expand(line)).strip("'\"").replace("\\ ", " "))
            # Jupyter, too, stays where it is if there is no such folder.
            if os.path.isdir(folder):
                os.chdir(folder)
        if name == "run":
            self.run_file(split_arguments(re.sub(r"^(-[inet]\s+)*", "", self.expand(line))))
        return None

    def run_cell_magic(self, name: str, line: str, cell: str) -> None:
        if name in ("time", "capture"):
            self.evaluate(cell)
        if name in ("writefile", "file"):
            *flags, path = split_arguments(self.expand(line))
            with open(os.path.expanduser(path), "a" if {"-a", "--append"} & set(flags) else "w") as file:
                file.write(cell if cell.endswith("\n") else f"{cell}\n")
            importlib.invalidate_caches()

    def evaluate(self, code: str) -> Any:
        is_expression = [type(node) for node in ast.parse(code).body] == [ast.Expr]
        return eval(compile(code, "%time", "eval" if is_expression else "exec"), self.user_ns)

    def environment(self, line: str) -> Any:
        name, *value = re.split(r"\s*=\s*|\s+", line, maxsplit=1)
        if value:
            os.environ[name] = value[0]
        return os.environ.get(name) if name else dict(os.environ)
