"""What `get_ipython()` returns. A magic or a command is carried out, is known to be harmless, or is reported."""

from __future__ import annotations

import contextlib
import importlib
import os
import re
import shlex
from typing import Any, Callable

from .callers import current_place
from .placeholders import Dummy, FailedValue

VARIABLE = re.compile(r"\{([^{}]+)\}|\$([\w.]+)")
HARMLESS_MAGIC = re.compile(
    r"%(matplotlib|config|autoreload|tensorboard|whos?|pinfo2?|history|lsmagic|%html|%markdown|%latex"
    r"|(re)?load_ext (autoreload|tensorboard|line_profiler|memory_profiler)$)(\s|$)"
)
HARMLESS_COMMAND = re.compile(
    r"\s*((sudo |uv |\S*python[\d.]* -m )?(pip3?|conda|mamba|apt|apt-get)( -\S+)* (install|update|list|show|freeze)"
    r"|python3? (-V|--version)|ls|dir|pwd|cat|head|tail|wc|grep|echo|which|clear|cls|nvidia-smi|)(\s*$|(?<=\S)\s)"
)
# A comment, quoted text, output that is thrown away, and a version such as `numpy>=2`.
INERT = re.compile(r"""(?<!\S)#.*|'[^']*'|"[^"`$]*"|&?>+\s*/dev/null|>&\d|>=""")


def split_arguments(line: str) -> list[str]:
    return [word.strip("'\"") for word in shlex.split(line, posix=False)]


def is_harmless(script: str) -> bool:
    commands = INERT.sub("", script)
    return not re.search(r"[>`(]", commands) and all(map(HARMLESS_COMMAND.match, re.split(r"[;&|\n]", commands)))


class Shell(Dummy):
    def __init__(
        self, names: dict[str, Any], run_file: Callable[[list[str], bool], None], leave_out: Callable[[str], None]
    ) -> None:
        super().__init__("shell")
        self.user_ns, self.run_file, self.leave_out = names, run_file, leave_out

    def expand(self, line: str) -> str:
        # Jupyter, too, leaves the line as it is if any part of it fails.
        with contextlib.suppress(Exception):
            return VARIABLE.sub(lambda found: str(eval(found[1] or found[2], self.user_ns)), line)
        return line

    def unknown(self, text: str) -> FailedValue:
        # Its arguments may hold a key.
        cause = f"{current_place()}: we do not run {text.split()[0]}"
        self.leave_out(cause)
        return FailedValue(cause)

    def system(self, command: str) -> None:
        if not is_harmless(self.expand(command)):
            self.unknown(f"!{command}")

    def getoutput(self, command: str) -> FailedValue:
        return self.unknown(f"!{command}")

    def run_cell(self, *_: Any, **__: Any) -> FailedValue:
        return self.unknown("get_ipython().run_cell")

    def magic(self, line: str) -> Any:
        name, _, rest = line.lstrip("%").partition(" ")
        return self.run_line_magic(name, rest)

    def run_line_magic(self, name: str, line: str) -> Any:
        line = self.expand(line)
        if name in ("env", "set_env"):
            return self.environment(line)
        if name == "pwd":
            return os.getcwd()
        if name == "cd" and (found := re.fullmatch(r"(?:-q\s+)?([^-].*)", line)):
            folder = os.path.expanduser(found[1].strip("'\"").replace("\\ ", " "))
            # Jupyter, too, stays where it is if there is no such folder.
            return os.chdir(folder) if os.path.isdir(folder) else None
        if name == "run" and (found := re.fullmatch(r"((?:-[iet]\s+)*)([^-].*)", line)):
            return self.run_file(split_arguments(found[2]), "-i" in found[1])
        magic = f"%{name} {line}".strip()
        return None if HARMLESS_MAGIC.match(magic) or is_harmless(magic[1:]) else self.unknown(magic)

    def run_cell_magic(self, name: str, line: str, cell: str) -> None:
        if name in ("writefile", "file"):
            *flags, path = split_arguments(self.expand(line))
            with open(os.path.expanduser(path), "a" if {"-a", "--append"} & set(flags) else "w") as file:
                file.write(cell if cell.endswith("\n") else f"{cell}\n")
            importlib.invalidate_caches()
        elif not (HARMLESS_MAGIC.match(f"%%{name}") or (name in ("bash", "sh") and not line and is_harmless(cell))):
            self.unknown(f"%%{name}")

    def environment(self, line: str) -> Any:
        name, *value = re.split(r"\s*=\s*|\s+", line, maxsplit=1)
        if value:
            os.environ[name] = value[0]
        return os.environ.get(name) if name else dict(os.environ)
