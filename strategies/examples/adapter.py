"""Plays a solver written as a class with guess("_ p p _ e ") and a guessed_letters list.

    hangman bench "exec:python3 adapter.py my_solver.py" --games 1000

Name the class after the file if it defines several. A constructor that requires an argument gets
the known words, and so does a full_dictionary attribute. Without a file, ExampleSolver plays.
"""

import inspect
import random
import runpy
import sys
from collections import Counter
from pathlib import Path


class ExampleSolver:
    def __init__(self, words: list[str]) -> None:
        self.guessed_letters: list[str] = []
        self.order = [letter for letter, _ in Counter("".join(words)).most_common() if letter.isalpha()]

    def guess(self, word: str) -> str:
        letters = [*self.order, *"abcdefghijklmnopqrstuvwxyz"]
        return next(letter for letter in letters if letter not in self.guessed_letters)


def find_class(path: str, name: str = "") -> type:
    sys.path.insert(0, str(Path(path).resolve().parent))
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


def create(solver_class: type, words: list[str]) -> object:
    parameters = inspect.signature(solver_class).parameters.values()
    wants_words = any(p.default is p.empty and p.kind is p.POSITIONAL_OR_KEYWORD for p in parameters)
    solver = solver_class(words) if wants_words else solver_class()
    if hasattr(solver, "full_dictionary"):
        solver.full_dictionary = words
    return solver


def main() -> None:
    # What the solver prints must not be taken for an answer.
    answers, sys.stdout = sys.stdout, sys.stderr
    _, _version, _lives, path, *_ = input().split("\t")
    words = Path(path).read_text(encoding="utf-8").splitlines()
    solver = create(find_class(*sys.argv[1:3]) if sys.argv[1:] else ExampleSolver, words)
    # Such solvers keep state within a game, so no claim of determinism is made.
    print("ready", file=answers, flush=True)

    for line in sys.stdin:
        _, pattern, guessed, lives_left, seed, *_ = line.rstrip("\n").split("\t")
        if guessed == "-":
            guessed = ""
            random.seed(int(seed))
            if hasattr(solver, "current_dictionary"):
                solver.current_dictionary = list(words)
        solver.guessed_letters = list(guessed)
        solver.tries_remains = int(lives_left)
        print("guess", solver.guess("".join(f"{shown} " for shown in pattern)), file=answers, flush=True)


if __name__ == "__main__":
    main()
