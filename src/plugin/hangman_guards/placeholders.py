"""What takes the place of a value that failed, or of a package that cannot affect a guess."""

from __future__ import annotations

import importlib.machinery
import re
from collections.abc import Iterable, Iterator
from types import ModuleType
from typing import Any, Callable, NoReturn

# These only draw plots or progress bars.
DISPLAY_PACKAGES = {
    *("matplotlib", "mpl_toolkits", "pylab", "seaborn", "plotly", "bokeh", "altair", "wordcloud", "graphviz"),
    *("IPython", "ipywidgets", "tqdm", "progressbar", "progress", "alive_progress", "rich"),
}
# Nothing stands in for these, as a loop over a `Dummy` would leave out the solver's own items.
OTHER_PROGRESS_BARS = {"progressbar", "progress", "alive_progress", "rich"}


class StopRunning(BaseException):
    """Ends a statement or a game. No handler in the solver's own code can catch it."""


class FailedValueUsed(StopRunning):
    """Something was used that a failed statement should have made."""

    def __init__(self, cause: str) -> None:
        self.cause = cause


class FailedValue:
    """Replaces what a failed statement may have left unfinished. Any use of it raises FailedValueUsed."""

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
        if re.search("(Error|Exception|Timeout)$", name):
            return OSError
        setattr(self, name, type(name, (Warning,), {}) if name.endswith("Warning") else self())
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


class ProgressBar(Dummy):
    """Stands in for tqdm: it gives the items of its loop, and draws nothing."""

    def __init__(self, iterable: Iterable[Any] = (), *_: Any, **__: Any) -> None:
        super().__init__("tqdm", iterable=iterable, n=0)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.iterable)

    def __len__(self) -> int:
        return len(self.iterable)

    def __enter__(self, *_: Any, **__: Any) -> ProgressBar:
        return self

    write = pandas = staticmethod(lambda *_, **__: None)


def make_tqdm(name: str) -> ModuleType:
    module = ModuleType(name)
    ranges = dict.fromkeys(("trange", "tnrange"), lambda *bounds, **_: ProgressBar(range(*bounds)))
    vars(module).update(ranges, tqdm=ProgressBar, tqdm_notebook=ProgressBar, __path__=[])
    return module


class StandInImporter:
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
