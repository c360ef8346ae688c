"""Plays games through the solver's own start_game, so that it keeps its state as it would online."""

from __future__ import annotations

import contextlib
import inspect
import random
import sys
import traceback
from collections.abc import Iterator
from typing import Any, Callable, NoReturn

from adapter import Turn, ask, begin_game
from offline import ServerContacted
from placeholders import StopRunning

# Takes a guess, and gives the game's next turn or raises GameOver.
Answer = Callable[[Any], Turn]

SEEDERS: dict[str, Callable[[Any], Callable[[int], Any]]] = {
    "numpy": lambda numpy: numpy.random.seed,
    "torch": lambda torch: torch.manual_seed,
}


class GameOver(StopRunning):
    pass


class Seeds:
    """Training draws the same numbers in every process, and a game draws from its own seed."""

    def __init__(self) -> None:
        self.seeders: dict[str, Callable[[int], Any]] = {}
        random.seed(0)

    def seed_new_libraries(self) -> None:
        for name in (SEEDERS.keys() & sys.modules.keys()) - self.seeders.keys():
            self.seeders[name] = SEEDERS[name](sys.modules[name])
            self.seeders[name](0)

    def seed_game(self, seed: int) -> None:
        self.seed_new_libraries()
        for seeder in (random.seed, *self.seeders.values()):
            seeder(seed)


@contextlib.contextmanager
def replaced(solver: Any, method: str, replacement: Callable[..., Any]) -> Iterator[None]:
    before = vars(solver).get(method)
    vars(solver)[method] = replacement
    try:
        yield
    finally:
        del vars(solver)[method]
        if before is not None:
            vars(solver)[method] = before


def halt(*_: Any, **__: Any) -> NoReturn:
    raise ServerContacted


class Game:
    def __init__(self, solver: Any, turn: Turn, answer: Answer, seeds: Seeds, words: list[str]) -> None:
        self.solver, self.turn, self.answer, self.seeds, self.words = solver, turn, answer, seeds, words
        self.is_under_way = False

    def play(self) -> None:
        with contextlib.suppress(GameOver):
            if hasattr(self.solver, "start_game") and hasattr(self.solver, "request"):
                self.start(self.serve, "request")
            # It has no start_game of the usual form, or that gave up early.
            if not self.is_under_way:
                self.start(halt, "guess")
            while True:
                self.turn = self.answer(ask(self.solver, self.turn))

    def start(self, replacement: Callable[..., Any], method: str) -> None:
        begin_game(self.solver, self.turn, getattr(self.solver, "full_dictionary", self.words))
        self.seeds.seed_game(self.turn.seed)
        self.solver.guessed_letters = []
        if not hasattr(self.solver, "start_game"):
            return
        parameters = inspect.signature(self.solver.start_game).parameters
        wishes = {name: wish for name, wish in (("practice", True), ("verbose", False)) if name in parameters}
        try:
            with replaced(self.solver, method, replacement), contextlib.suppress(ServerContacted):
                self.solver.start_game(**wishes)
        except Exception as error:
            # An error in start_game itself means that it expects other replies. A deeper one is the solver's.
            if len(traceback.extract_tb(error.__traceback__)) > 2:
                raise

    def serve(self, path: str, *args: Any, **named: Any) -> dict[str, Any]:
        """Replies as the challenge's server does."""
        letters = [sent["letter"] for sent in (*args, *named.values()) if isinstance(sent, dict) and "letter" in sent]
        if letters:
            self.is_under_way = True
            self.turn = self.answer(letters[0])
        elif "new_game" not in path or self.is_under_way:
            halt()
        if set(self.turn.guessed) - set(self.solver.guessed_letters) - set(letters):
            self.solver.guessed_letters = list(self.turn.guessed)
        status = "ongoing" if letters else "approved"
        return {"status": status, "game_id": "local", "word": self.turn.word, "tries_remains": self.turn.lives_left}


def warm_up_game(secret: str) -> tuple[Turn, Answer]:
    """A game that no report counts."""
    guessed: list[str] = []

    def turn() -> Turn:
        pattern = "".join("_" if c.isalpha() and c not in guessed else c for c in secret)
        return Turn(pattern, "".join(guessed), 6 - len(set(guessed) - set(secret)), 0)

    def answer(letter: Any) -> Turn:
        is_repeat = str(letter) in guessed
        guessed.append(str(letter))
        if is_repeat or turn().lives_left == 0 or "_" not in turn().pattern:
            raise GameOver
        return turn()

    return turn(), answer
