"""Tries a solver before any game counts, so that one that cannot play is refused and not scored."""

from __future__ import annotations

from collections.abc import Iterator

from .games import TrialGame
from .notebook import Notebook
from .placeholders import FailedValueUsed
from .solvers import Solver

FEWEST_FORFEITS = 3
MOST_GAMES = 30


def trial_words(words: list[str]) -> Iterator[str]:
    # An unknown word reaches the code that a solver uses when no known word fits.
    yield (words[len(words) // 2] if words else "hangman")[::-1]
    # A solver may be made for known words only, or for one length only.
    by_length = {len(word): word for word in words}
    yield from [*sorted(by_length.values(), key=len)[:MOST_GAMES], *words[:FEWEST_FORFEITS]]


def play_trial(solver: Solver, secret: str, notebook: Notebook) -> TrialGame:
    game = TrialGame(notebook.harness, secret)
    notebook.network.attempts = 0
    try:
        solver.play(game)
    except Exception as error:
        if isinstance(error, ImportError) or (isinstance(error, NameError) and notebook.failed_import):
            raise FailedValueUsed(notebook.explain(error)) from error
        notebook.fallbacks.forget(error)
        game.forfeit = f"It raised an error ({notebook.explain(error)})"
    return game


def why_unplayable(solver: Solver, notebook: Notebook) -> str | None:
    """Plays until a game shows that the solver can go on after a miss."""
    forfeited: list[TrialGame] = []
    for secret in trial_words(notebook.harness.words):
        game = play_trial(solver, secret, notebook)
        if game.forfeit and game.misses < notebook.harness.lives:
            forfeited.append(game)
        elif game.misses > 0:
            if not solver.has_unusable_reset or play_trial(solver, secret, notebook).turn == game.turn:
                return None
            call = solver.describe_call(game.turn_after(""))
            return f"It keeps state from one game to the next. {call}. {solver.advice()}"
    if len(forfeited) < FEWEST_FORFEITS:
        return None
    first = forfeited[0]
    return f"It forfeited its first games. {solver.describe_call(first.turn)}. {first.forfeit}. {solver.advice()}"
