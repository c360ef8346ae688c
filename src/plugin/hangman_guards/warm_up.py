"""Tries a solver before any game counts, so that one that cannot play is refused and not scored."""

from __future__ import annotations

import contextlib
import itertools
import time
from collections.abc import Iterator
from typing import Any, Callable

from .games import TrialGame
from .harness import Turn
from .notebook import Notebook
from .placeholders import FailedValueUsed
from .solvers import LoopStopped, OwnLoopSolver, Solver, TrexquantSolver

FEWEST_FORFEITS = 3
MOST_GAMES = 30
OWN_GAMES = 3
SLOW_GAME_SECONDS = 1
# A solver that lasts this long has shown that it can play.
USUAL_LIVES = 6


def trial_words(words: list[str]) -> Iterator[str]:
    # An unknown word reaches the code that a solver uses when no known word fits.
    yield (words[len(words) // 2] if words else "hangman")[::-1]
    # A solver may be made for known words only, or for one length only.
    by_length = {len(word): word for word in words}
    yield from [*sorted(by_length.values(), key=len)[:MOST_GAMES], *words[:FEWEST_FORFEITS]]


def play_trial(solver: Solver, secret: str, notebook: Notebook, seed: int = 0) -> TrialGame:
    game = TrialGame(notebook.harness, secret, seed)
    notebook.network.attempts = 0
    try:
        solver.play(game)
    except Exception as error:
        if isinstance(error, ImportError) or (isinstance(error, NameError) and notebook.failed_import):
            raise FailedValueUsed(notebook.explain(error)) from error
        notebook.fallbacks.forget(error)
        game.forfeit = f"It raised an error ({notebook.explain(error)})"
    return game


def why_it_forfeits(solver: Solver, notebook: Notebook) -> str | None:
    """Plays until a game shows that the solver can go on after a miss."""
    forfeited: list[TrialGame] = []
    for secret in trial_words(notebook.harness.words):
        game = play_trial(solver, secret, notebook)
        if game.forfeit and game.misses < min(USUAL_LIVES, notebook.harness.lives):
            forfeited.append(game)
        elif game.misses > 0:
            return None
    if len(forfeited) < FEWEST_FORFEITS:
        return None
    first = forfeited[0]
    return f"It forfeited its first games. {solver.describe_call(first.turn)}. {first.forfeit}. {solver.advice()}"


def own_game(solver: TrexquantSolver, secret: str, seed: int) -> Turn | None:
    """The last pattern and all the letters when start_game plays by itself. Gives None if that needs the server."""
    turns = [Turn("", "", 0, seed)]

    def answer(shown: str, ask: Callable[[], Any]) -> Any:
        letter = str(guess := ask()).strip().lower()
        if len(letter) != 1 or letter in turns[-1].guessed:
            raise LoopStopped
        pattern = "".join(mark if mark in solver.harness.alphabet else "_" for mark in shown)
        turns.append(Turn(pattern, turns[-1].guessed + letter, 0, seed))
        return guess

    with contextlib.suppress(Exception):
        solver.run_own_loop(turns[0], secret, answer)
    return turns[-1] if turns[1:] else None


def difference_from(own: Turn, word: str, solver: TrexquantSolver, notebook: Notebook) -> str | None:
    # A loop that chooses its own word has shown only a part of it.
    secret = word if isinstance(solver, OwnLoopSolver) else own.stand_in(notebook.harness.alphabet)
    game = play_trial(solver, secret, notebook, own.seed)
    ours = game.turn.guessed
    if ours.startswith(own.guessed) or (own.guessed.startswith(ours) and not game.forfeit):
        return None
    return (
        f"Its start_game guesses {own.guessed!r} when it plays by itself, but {ours!r} when we give the turns. "
        "Have start_game take the secret as its argument, and keep that from guess."
    )


def why_unlike_own_loop(solver: TrexquantSolver, notebook: Notebook) -> str | None:
    """A solver that can play by itself must make the same guesses when we play it."""
    known = notebook.harness.words[:: len(notebook.harness.words) // OWN_GAMES + 1]
    words, start = known + [word[::-1] for word in known], time.monotonic()
    games = list(itertools.takewhile(bool, (own_game(solver, word, seed) for seed, word in enumerate(words))))

    def difference() -> str | None:
        found = (difference_from(own, word, solver, notebook) for own, word in zip(games, words) if own)
        return next(filter(None, found), None)

    # Asking a slow solver for a whole game again could take it past the time limit of one guess.
    if isinstance(solver, OwnLoopSolver) and time.monotonic() - start > SLOW_GAME_SECONDS * len(games) > 0:
        solver.asks_again = False
        if not difference():
            return None
        solver.asks_again = True
    return difference()


def why_unplayable(solver: Solver, notebook: Notebook) -> str | None:
    problem = why_it_forfeits(solver, notebook)
    if not problem and isinstance(solver, TrexquantSolver) and hasattr(solver.api, "start_game"):
        return why_unlike_own_loop(solver, notebook)
    return problem
