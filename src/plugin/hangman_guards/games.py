"""A game as a solver meets it: one that the harness scores, or one that we play here to try the solver out."""

from __future__ import annotations

from typing import Any, Callable, Protocol

from .harness import Harness, Turn


class Game(Protocol):
    turn: Turn

    def guess(self, guess: Any) -> None:
        """Moves on to the next turn, or to the game's end."""


class ScoredGame:
    def __init__(self, harness: Harness, before_guess: Callable[[], None]) -> None:
        self.harness, self.before_guess = harness, before_guess
        self.turn = harness.read_turn()

    def guess(self, guess: Any) -> None:
        self.before_guess()
        may_be_phrase = self.harness.allows_words and " " in self.turn.pattern
        self.answer("guess", (" " if may_be_phrase else "").join(str(guess).split()))

    def answer(self, *fields: str) -> None:
        self.harness.send(*fields)
        self.turn = self.harness.read_turn()


class TrialGame:
    """A game that no report counts."""

    def __init__(self, harness: Harness, secret: str, seed: int = 0) -> None:
        self.harness, self.secret, self.seed = harness, secret, seed
        self.turn = self.turn_after("")
        # Why the game was forfeited, if it was.
        self.forfeit = ""

    def turn_after(self, guessed: str) -> Turn:
        pattern = "".join("_" if c in self.harness.alphabet and c not in guessed else c for c in self.secret)
        lives_left = self.harness.lives - len(set(guessed) - set(self.secret))
        return Turn(pattern, guessed, lives_left, self.seed, lives_left == 0 or "_" not in pattern)

    @property
    def misses(self) -> int:
        return self.harness.lives - self.turn.lives_left

    def guess(self, guess: Any) -> None:
        letter = str(guess).strip().lower()
        if len(letter) == 1 and letter in self.turn.guessed:
            self.forfeit = f"It returned {guess!r}, which it had already guessed"
        elif len(letter) == 1 and letter in self.harness.alphabet:
            self.turn = self.turn_after(self.turn.guessed + letter)
            return
        elif not self.may_be_legal(letter):
            self.forfeit = f"It returned {repr(guess)[:60]}, which is not a letter"
        self.turn = self.turn._replace(is_over=True)

    def may_be_legal(self, guess: str) -> bool:
        """Only the harness knows which accents it ignores, and how it reads a whole word."""
        is_word = self.harness.allows_words and len(guess) == len(self.secret)
        return is_word or (len(guess) == 1 and guess.isalpha())
