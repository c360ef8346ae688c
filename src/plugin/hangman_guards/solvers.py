"""The two ways in which a solver is called: as a plain function, or as Trexquant's challenge calls it."""

from __future__ import annotations

import contextlib
import inspect
import re
import traceback
from collections.abc import Iterator
from typing import Any, Callable, Protocol

from .callers import describe_error
from .games import Game
from .harness import Harness, Turn
from .offline import Network, ServerContacted
from .seeds import Seeds

FORMS: dict[str, Callable[[Turn], Any]] = {
    "string": lambda turn: turn.pattern,
    "list": lambda turn: list(turn.pattern),
    "spaced": lambda turn: turn.spaced,
}
START_ARGUMENTS = {"practice": True, "verbose": False}


def required_parameters(function: Callable[..., Any]) -> list[str]:
    parameters = inspect.signature(function).parameters.values()
    return [
        p.name for p in parameters if p.default is p.empty and p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)
    ]


class Solver(Protocol):
    # Whether it has a way to start a game that we cannot use.
    has_unusable_reset: bool

    def play(self, game: Game) -> None: ...

    def describe_call(self, turn: Turn) -> str: ...

    def advice(self) -> str:
        """What to do if it cannot be called in that way."""


class FunctionSolver:
    has_unusable_reset = False

    def __init__(self, function: Callable[..., Any], name: str, harness: Harness, seeds: Seeds) -> None:
        self.function, self.name, self.seeds = function, name, seeds
        self.form = FORMS[harness.form]
        self.extras = [list(harness.words)] if len(required_parameters(function)) >= 3 else []

    def play(self, game: Game) -> None:
        self.seeds.seed_game(game.turn.seed)
        while not game.turn.is_over:
            game.guess(self.function(self.form(game.turn), set(game.turn.guessed), *self.extras))

    def describe_call(self, turn: Turn) -> str:
        guessed = f"{{{', '.join(map(repr, turn.guessed))}}}" if turn.guessed else "set()"
        return f"We called {self.name}({self.form(turn)!r}, {guessed}{', known_words' if self.extras else ''})"

    def advice(self) -> str:
        if self.name.endswith(".guess") and len(required_parameters(self.function)) == 1:
            return "For a class whose guess takes only the word, put trexquant: before the file and drop the name."
        return "For another form of pattern, add :form=list or :form=spaced. Or else wrap it in a function like that."


@contextlib.contextmanager
def replaced(owner: Any, name: str, replacement: Any) -> Iterator[None]:
    attributes = vars(owner)
    before = {name: attributes[name]} if name in attributes else {}
    attributes[name] = replacement
    try:
        yield
    finally:
        attributes.pop(name, None)
        attributes.update(before)


class Server:
    """Replies to the requests of one game as the challenge's server does."""

    def __init__(self, game: Game, api: Any) -> None:
        self.game, self.api = game, api
        self.has_begun = self.has_guessed = False

    def reply(self, path: str, *args: Any, **named: Any) -> dict[str, Any]:
        letters = [sent["letter"] for sent in (*args, *named.values()) if isinstance(sent, dict) and "letter" in sent]
        letters += re.findall(r"[?&]letter=([^&]*)", path)
        if self.game.turn.is_over or not (letters or ("new_game" in path and not self.has_guessed)):
            raise ServerContacted
        self.has_begun = True
        if letters:
            self.has_guessed = True
            self.game.guess(letters[0])
        turn = self.game.turn
        if set(turn.guessed) - set(self.api.guessed_letters) - set(letters):
            self.api.guessed_letters = list(turn.guessed)
        reply = {"game_id": "local", "word": turn.spaced, "tries_remains": turn.lives_left}
        if not turn.is_over:
            return {**reply, "status": "ongoing" if letters else "approved"}
        if "_" in turn.pattern:
            return {**reply, "status": "failed", "reason": "# of tries exceeded!"}
        return {**reply, "status": "success"}


class TrexquantSolver:
    """Plays through the object's own start_game, so that it keeps its state as it would online."""

    def __init__(self, api: Any, harness: Harness, network: Network, seeds: Seeds) -> None:
        self.api, self.harness, self.network, self.seeds = api, harness, network, seeds
        self.start_arguments: dict[str, bool] | None = None
        self.has_unusable_reset = False
        if hasattr(api, "start_game"):
            parameters = inspect.signature(api.start_game).parameters
            self.has_unusable_reset = not START_ARGUMENTS.keys() >= set(required_parameters(api.start_game))
            if not self.has_unusable_reset:
                self.start_arguments = {name: value for name, value in START_ARGUMENTS.items() if name in parameters}

    def play(self, game: Game) -> None:
        server = Server(game, self.api)
        self.reset(game.turn)
        if self.start_arguments is not None:
            self.play_online(server)
        # It has no start_game of the usual form, or that gave up early.
        while not game.turn.is_over:
            self.api.guessed_letters = list(game.turn.guessed)
            self.api.tries_remains = game.turn.lives_left
            game.guess(self.api.guess(game.turn.spaced))

    def reset(self, turn: Turn) -> None:
        if hasattr(self.api, "current_dictionary"):
            self.api.current_dictionary = list(getattr(self.api, "full_dictionary", self.harness.words))
        self.seeds.seed_game(turn.seed)
        self.api.guessed_letters = []

    def play_online(self, server: Server) -> None:
        with contextlib.ExitStack() as during_game, contextlib.ExitStack() as until_first_guess:
            guess = self.api.guess

            def first_guess(*args: Any, **named: Any) -> Any:
                until_first_guess.close()
                # A start_game that has asked for no game is playing one of its own.
                return guess(*args, **named) if server.has_begun else stop()

            # Unlike a bound method, a function is not copied if the solver copies itself.
            def request(*args: Any, **named: Any) -> Any:
                return server.reply(*args, **named)

            until_first_guess.enter_context(replaced(self.api, "guess", first_guess))
            during_game.enter_context(replaced(self.network, "server", server.reply))
            if hasattr(self.api, "request"):
                during_game.enter_context(replaced(self.api, "request", request))
            self.start_game(server)
        if server.has_begun and not server.has_guessed:
            # It expects other replies, so start_game is used only to reset the state, up to its first request.
            self.reset(server.game.turn)
            with replaced(self.api, "guess", stop), replaced(self.api, "request", stop):
                self.start_game(server)

    def start_game(self, server: Server) -> None:
        try:
            self.api.start_game(**self.start_arguments or {})
        except ServerContacted:
            pass
        except Exception as error:
            if server.game.turn.is_over:
                self.harness.note(f"Its start_game failed after a game had ended ({describe_error(error)}).")
            # An error in start_game itself means that it expects other replies. A deeper one is the solver's.
            elif len(traceback.extract_tb(error.__traceback__)) > 2:
                raise

    def describe_call(self, turn: Turn) -> str:
        return f"We called guess({turn.spaced!r}) with self.guessed_letters = {list(turn.guessed)}"

    def advice(self) -> str:
        if self.has_unusable_reset:
            parameters = ", ".join(required_parameters(self.api.start_game))
            return f"We cannot call its start_game({parameters}), so guess must work from those two alone."
        if len(required_parameters(self.api.guess)) > 1:
            return f"To have it called as guess(pattern, guessed), put ::{type(self.api).__name__} after the file."
        return "It must return one letter that is not in self.guessed_letters."


def stop(*_: Any, **__: Any) -> None:
    raise ServerContacted
