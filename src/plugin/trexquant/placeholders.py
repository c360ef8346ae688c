"""What takes the place of a value that failed, or of a package that cannot affect a guess."""

from __future__ import annotations

import importlib.machinery
import re
from collections.abc import Iterator
from types import ModuleType
from typing import Any, Callable, NoReturn


class StopRunning(BaseException):
    """Ends a statement or a game. No handler in the notebook can catch it."""


class FailedValueUsed(StopRunning):
    """Something was used that a failed statement should have made. The message is that failure."""


class FailedValue:
    """Stands where a failed statement may have left half a result. Any use of it is FailedValueUsed."""

    def __init__(self, cause: str) -> None:
        object.__setattr__(self, "__cause__", cause)


def refuse(value: FailedValue, *_: Any, **__: Any) -> NoReturn:
    raise FailedValueUsed(vars(value)["__cause__"])


USES = """getattr setattr call getitem setitem iter len contains bool str format hash eq lt gt le ge enter
    exit int float index neg fspath mro_entries add radd sub rsub mul rmul truediv rtruediv pow rpow"""
for use in USES.split():
    setattr(FailedValue, f"__{use}__", refuse)


class Dummy(ModuleType):
    """A package or an object that accepts anything and does nothing, but for what it is given."""

    def __init__(self, name: str = "dummy", /, **given: Any) -> None:
        super().__init__(name)
        vars(self).update(given, __path__=[], __given__=given)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        is_exception = re.search("(Error|Exception|Warning|Timeout)$", name)
        setattr(self, name, type(name, (Warning,), {}) if is_exception else self())
        return getattr(self, name)

    def __call__(self, *_: Any, **__: Any) -> Dummy:
        return Dummy(**self.__given__)

    def __iter__(self) -> Iterator[Dummy]:
        """As in `figure, axes = plt.subplots()`."""
        return iter([self, self])

    __getitem__ = __enter__ = __call__

    def __setitem__(self, *_: Any) -> None:
        pass

    __exit__ = __setitem__


class FallbackImporter:
    """The last finder that `import` asks, so it supplies only packages that are not installed."""

    def __init__(self, packages: set[str], make: Callable[[str], ModuleType]) -> None:
        self.packages, self.make = packages, make

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        # A real package has folders to search, and a part that it lacks is really missing.
        if name.split(".")[0] in self.packages and not path:
            return importlib.machinery.ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> ModuleType:
        return self.make(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass
