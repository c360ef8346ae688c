"""Plays a solver written as a class with guess("_ p p _ e ") and a guessed_letters list.

    hangman bench "exec:python3 adapter.py my_solver.py" --games 1000

Name the class after the file if it defines several. A constructor that requires an argument gets
the known words, and so do a full_dictionary attribute and whatever opens words_250000_train.txt.
Without a file, ExampleSolver plays.

This runs the whole file, with the network open. For one that talks to Trexquant's server, use
`hangman bench trexquant:my_solver.py`, which builds on this adapter and keeps the solver offline.
"""

from __future__ import annotations

import builtins
import functools
import inspect
import io
import os
import random
import re
import runpy
import sys
import sysconfig
import traceback
from collections import Counter
from types import CodeType
from typing import Any, Callable, NamedTuple

TRAINING_FILE = "words_250000_train.txt"
MOST_FILES_NOTED = 5
FEWEST_WORDS_IN_A_LIST = 1000
NOT_DATA = re.compile(
    r"^/(dev|etc|proc|sys)/|\.(pyc?|so|ttf|otf|png|jpe?g|svg|pdf|(dist|egg)-info/.*)$"
    r"|/(\.?matplotlib|zoneinfo|\.keras/keras\.json)\b"
)


class ExampleSolver:
    def __init__(self, words: list[str]) -> None:
        self.guessed_letters: list[str] = []
        self.order = [letter for letter, _ in Counter("".join(words)).most_common() if letter.isalpha()]

    def guess(self, word: str) -> str:
        letters = self.order + list("abcdefghijklmnopqrstuvwxyz")
        return next(letter for letter in letters if letter not in self.guessed_letters)


class Turn(NamedTuple):
    pattern: str
    guessed: str
    lives_left: int
    seed: int

    @property
    def word(self) -> str:
        return "".join(f"{shown} " for shown in self.pattern)


class Harness:
    """The other end of the bot protocol. It takes both pipes, so that the solver can use neither."""

    def __init__(self) -> None:
        self.requests = open(os.dup(0), encoding="utf-8")
        self.answers = open(os.dup(1), "w", encoding="utf-8")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        _, _version, _lives, self.known_path, *_ = self.requests.readline().split("\t")
        with open(self.known_path, encoding="utf-8") as file:
            self.words = file.read().splitlines()
        self.notes: set[str] = set()
        self.data_noted: set[str] = set()
        self.is_watching = True

    def answer(self, line: str) -> Turn:
        print(line, file=self.answers, flush=True)
        request = self.requests.readline() or sys.exit()
        _, pattern, guessed, lives_left, seed, *_ = request.rstrip("\n").split("\t")
        return Turn(pattern, "" if guessed == "-" else guessed, int(lives_left), int(seed))

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.add(text)
            print("hangman-note", " ".join(text.split()), sep="\t", file=self.answers, flush=True)

    def note_data(self, path: str, verb: str = "loads") -> None:
        name = os.path.basename(path)
        if name not in self.data_noted and len(self.data_noted) < MOST_FILES_NOTED:
            self.data_noted.add(name)
            self.note(f"It {verb} {name}. Overlap cannot vouch for that data, which may hold the secrets.")


def reroute(locate: Callable[[str, str], str]) -> None:
    """Has Python use locate(path, mode) in place of each path. The mode is open's, or "" for a look."""

    def call(original: Callable[..., Any], mode_of: Callable[..., str], /, *args: Any, **named: Any) -> Any:
        path, *rest = args or [named.pop("file", None) or named.pop("path")]
        if isinstance(path, (str, bytes, os.PathLike)) and named.get("dir_fd") is None:
            path = locate(os.fsdecode(path), mode_of(*rest, **named))
        return original(path, *rest, **named)

    def mode_of_flags(flags: int, *_: Any, **__: Any) -> str:
        modes = ((os.O_TRUNC, "w"), (os.O_RDWR, "r+"), (os.O_WRONLY | os.O_CREAT, "a"))
        return next((mode for bits, mode in modes if flags & bits), "r")

    builtins.open = io.open = functools.partial(call, io.open, lambda mode="r", *_, **__: mode)
    os.open = functools.partial(call, os.open, mode_of_flags)
    for name in ("stat", "lstat", "access"):
        setattr(os, name, functools.partial(call, getattr(os, name), lambda *_, **__: ""))


def is_library_starting(path: str) -> bool:
    frames = (frame.f_code.co_filename for frame, _ in traceback.walk_stack(sys._getframe()))
    return "-packages" in path and any("importlib._bootstrap" in file for file in frames)


def holds_word_list(value: object) -> bool:
    """Whether compiled code, or one of its constants, spells out a long list of words."""
    if isinstance(value, CodeType):
        return any(map(holds_word_list, value.co_consts))
    items = re.split(r"[\s,]+", value) if isinstance(value, str) else value
    if not isinstance(items, (list, tuple, frozenset)):
        return False
    return len({item for item in items if isinstance(item, str) and item.isalpha()}) >= FEWEST_WORDS_IN_A_LIST


def teach_only_known_words(harness: Harness) -> None:
    """Serves the known words as the training file, in any folder, and notes what else is read."""
    written: set[str] = set()
    standard_library = sysconfig.get_path("stdlib")

    def locate(path: str, mode: str) -> str:
        if os.path.basename(path) != TRAINING_FILE:
            return path
        return os.devnull if set(mode) & set("wax") else harness.known_path

    def watch(event: str, args: tuple[Any, ...]) -> None:
        if event == "exec" and isinstance(args[0], CodeType):
            file = args[0].co_filename
            if "-packages" not in file and not file.startswith(standard_library) and holds_word_list(args[0]):
                harness.note_data(file, "has a list of words in")
        if event != "open" or isinstance(args[0], int) or not harness.is_watching:
            return
        path, flags = os.path.abspath(os.fsdecode(args[0])), args[2]
        if os.path.basename(path) == TRAINING_FILE:
            raise PermissionError(f"Read {TRAINING_FILE} with open(), which gives the known words")
        if flags & os.O_TRUNC:
            written.add(path)
        is_own = path in written or path.startswith(os.path.dirname(harness.known_path) + os.sep)
        if is_own or flags & os.O_WRONLY or NOT_DATA.search(path.replace(os.sep, "/")):
            return
        if os.path.isfile(path) and not is_library_starting(path):
            harness.note_data(path)

    reroute(locate)
    sys.addaudithook(watch)


def find_class(path: str, name: str = "") -> type:
    sys.path.insert(0, os.path.dirname(os.path.realpath(path)))
    found = [
        value
        for key, value in runpy.run_path(path, run_name="solver").items()
        if inspect.isclass(value)
        and hasattr(value, "guess")
        and (key == name if name else value.__module__ == "solver")
    ]
    if len(found) != 1:
        sys.exit(f"{path} has {len(found)} such classes with a guess method. Name one after the file.")
    return found[0]


def required_parameters(function: Callable[..., Any]) -> list[str]:
    parameters = inspect.signature(function).parameters.values()
    return [p.name for p in parameters if p.default is p.empty and p.kind is p.POSITIONAL_OR_KEYWORD]


def create(solver_class: type, words: list[str]) -> object:
    solver = solver_class(words) if required_parameters(solver_class) else solver_class()
    if hasattr(solver, "full_dictionary"):
        solver.full_dictionary = words
    return solver


def begin_game(solver: Any, turn: Turn, words: list[str]) -> None:
    random.seed(turn.seed)
    if hasattr(solver, "current_dictionary"):
        solver.current_dictionary = list(words)


def ask(solver: Any, turn: Turn) -> Any:
    solver.guessed_letters = list(turn.guessed)
    solver.tries_remains = turn.lives_left
    return solver.guess(turn.word)


def main() -> None:
    sys.dont_write_bytecode = True
    harness = Harness()
    teach_only_known_words(harness)
    solver = create(find_class(*sys.argv[1:3]) if sys.argv[1:] else ExampleSolver, harness.words)
    # Such solvers keep state within a game, so no claim of determinism is made.
    turn = harness.answer("ready")
    while True:
        if not turn.guessed:
            begin_game(solver, turn, harness.words)
        turn = harness.answer(f"guess {ask(solver, turn)}")


if __name__ == "__main__":
    main()
