"""The ways in which a solver is called: as a plain function, as Trexquant's challenge calls it, or by its own loop."""

from __future__ import annotations

import contextlib
import re
import traceback
from collections.abc import Iterator
from typing import Any, Callable, NoReturn, Protocol

from .arguments import arguments_for, parameters_of, required_parameters
from .callers import describe_error
from .games import Game
from .harness import Harness, Turn
from .offline import Network, ServerContacted
from .placeholders import StopRunning
from .seeds import Seeds

FORMS: dict[str, Callable[[Turn], Any]] = {
    "string": lambda turn: turn.pattern,
    "list": lambda turn: list(turn.pattern),
    "spaced": lambda turn: turn.spaced,
}
START_ARGUMENTS = {"practice": True, "verbose": False}
WITHOUT_OWN_LOOP = "If guess can work from the word and self.guessed_letters alone, rename start_game."


class Solver(Protocol):
    def play(self, game: Game) -> None: ...

    def describe_call(self, turn: Turn) -> str: ...

    def advice(self) -> str:
        """What to do if it cannot be called in that way."""


class FunctionSolver:
    def __init__(
        self, function: Callable[..., Any], name: str, options: dict[str, Any], harness: Harness, seeds: Seeds
    ) -> None:
        self.function, self.name, self.seeds = function, name, seeds
        self.form = FORMS[harness.form]
        # What functools.partial has bound only looks like a default.
        extras = parameters_of(function)[2:]
        free = [each for each in extras if each.name not in getattr(function, "keywords", ())]
        self.extras, self.named = arguments_for(free, extras[:1], options, harness)

    def play(self, game: Game) -> None:
        self.seeds.seed_game(game.turn.seed)
        while not game.turn.is_over:
            game.guess(self.function(self.form(game.turn), set(game.turn.guessed), *self.extras, **self.named))

    def describe_call(self, turn: Turn) -> str:
        guessed = f"{{{', '.join(map(repr, turn.guessed))}}}" if turn.guessed else "set()"
        extras = ["known_words"] * len(self.extras) + [f"{name}=…" for name in self.named]
        return f"We called {self.name}({', '.join([repr(self.form(turn)), guessed, *extras])})"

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


class LoopStopped(StopRunning):
    """Leaves a start_game that is playing by itself."""


class TrexquantSolver:
    """Plays through the object's own start_game, so that it keeps its state as it would online."""

    def __init__(self, api: Any, harness: Harness, network: Network, seeds: Seeds) -> None:
        self.api, self.harness, self.network, self.seeds = api, harness, network, seeds
        names = [each.name for each in parameters_of(api.start_game)] if hasattr(api, "start_game") else []
        self.start_arguments = {name: value for name, value in START_ARGUMENTS.items() if name in names}

    def play(self, game: Game) -> None:
        server = Server(game, self.api)
        self.reset(game.turn)
        if hasattr(self.api, "start_game"):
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
            self.api.start_game(**self.start_arguments)
        except ServerContacted:
            pass
        except Exception as error:
            if server.game.turn.is_over:
                self.harness.note(f"Its start_game failed after a game had ended ({describe_error(error)}).")
            # An error in start_game itself means that it expects other replies. A deeper one is the solver's.
            elif len(traceback.extract_tb(error.__traceback__)) > 2:
                raise

    def run_own_loop(self, turn: Turn, secret: str, answer: Callable[[str, Callable[[], Any]], Any]) -> bool:
        """Runs start_game with no server, and gives whether it was stopped.

        `answer` takes the place of guess. It gets the pattern, and a function that asks the solver.
        """
        self.reset(turn)
        own_guess = self.api.guess

        def guess(*args: Any, **named: Any) -> Any:
            shown = re.sub(r"[\s\[\],']", "", str(next(iter([*args, *named.values()]), ""))).lower()
            try:
                with replaced(self.api, "guess", own_guess):
                    return answer(shown, lambda: own_guess(*args, **named))
            except Exception as error:
                # A loop that caught it would go on with a letter that we never saw.
                raise LoopStopped from error

        try:
            with replaced(self.api, "guess", guess), replaced(self.api, "request", stop):
                self.call_start_game(secret)
        except LoopStopped as stopped:
            if stopped.__cause__:
                raise stopped.__cause__ from None
            return True
        except ServerContacted:
            pass
        return False

    def call_start_game(self, secret: str) -> None:
        self.api.start_game(**self.start_arguments)

    def describe_call(self, turn: Turn) -> str:
        return f"We called guess({turn.spaced!r}) with self.guessed_letters = {list(turn.guessed)}"

    def advice(self) -> str:
        if len(required_parameters(self.api.guess)) > 1:
            return f"To have it called as guess(pattern, guessed), put ::{type(self.api).__name__} after the file."
        return "It must return one letter that is not in self.guessed_letters."


class OwnLoopSolver(TrexquantSolver):
    """Its start_game takes the secret. It gets a stand-in that fits the position, and starts again after each hit."""

    # Whether guess is asked again for the earlier letters, in case it keeps state as well as the loop.
    asks_again = True

    def __init__(self, api: Any, parameter: str, harness: Harness, network: Network, seeds: Seeds) -> None:
        super().__init__(api, harness, network, seeds)
        self.parameter = parameter

    def call_start_game(self, secret: str) -> None:
        self.api.start_game(**self.start_arguments, **{self.parameter: secret})

    def play(self, game: Game) -> None:
        first, letters = game.turn, list[Any]()
        while not game.turn.is_over:
            self.play_stand_in(game, first, letters)

    def play_stand_in(self, game: Game, first: Turn, letters: list[Any]) -> None:
        word, earlier = game.turn.stand_in(self.harness.alphabet), letters[::-1]

        def answer(shown: str, ask: Callable[[], Any]) -> Any:
            if earlier:
                if self.asks_again and ask() != earlier[-1]:
                    self.refuse("makes other guesses when it plays a game again, or looks at the secret")
                return earlier.pop()
            if "_" in shown and shown.count("_") != game.turn.pattern.count("_"):
                self.refuse("does not play the word that it is given")
            letters.append(ask())
            game.guess(letters[-1])
            if game.turn.is_over or game.turn.stand_in(self.harness.alphabet) != word:
                raise LoopStopped
            return letters[-1]

        if not self.run_own_loop(first, word, answer):
            misses = first.lives_left - game.turn.lives_left
            early = f"ends a game after {misses} misses, so it needs --lives {misses}"
            self.refuse(early if misses and not earlier else "does not call guess for each turn")

    def refuse(self, problem: str) -> NoReturn:
        self.harness.give_up(f"Its start_game({self.parameter}) {problem}. {WITHOUT_OWN_LOOP}")

    def describe_call(self, turn: Turn) -> str:
        return f"We called start_game({turn.stand_in(self.harness.alphabet)!r}), with a stand-in for the secret"

    def advice(self) -> str:
        return WITHOUT_OWN_LOOP


def stop(*_: Any, **__: Any) -> None:
    raise ServerContacted
