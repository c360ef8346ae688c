"""Talks to the harness: the bot protocol, and the further lines in guards.ts."""

from __future__ import annotations

import json
import os
import tempfile
from typing import NamedTuple, NoReturn


class Turn(NamedTuple):
    pattern: str
    guessed: str
    lives_left: int
    seed: int
    is_over: bool = False

    @property
    def spaced(self) -> str:
        return "".join(f"{shown} " for shown in self.pattern)

    def stand_in(self, alphabet: str) -> str:
        """A word that fits the position."""
        unguessed = [letter for letter in alphabet if letter not in self.guessed]
        return self.pattern.replace("_", "".join(unguessed[-1:]))


class Harness:
    """It takes both pipes, so that the solver can use neither."""

    def __init__(self) -> None:
        self.requests = open(os.dup(0), encoding="utf-8")
        self.answers = open(os.dup(1), "w", encoding="utf-8", errors="replace", newline="\n")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)

        setup = json.loads(self.requests.readline())
        self.secrets: list[str] = setup["secrets"]
        self.guesser_name: str | None = setup.get("name")
        self.form: str = setup.get("form", "")
        self.options: dict[str, str | None] = setup.get("options", {})
        self.allows_fallback: bool = setup["allowFallback"]
        self.can_fork: bool = setup["canFork"]

        _, _version, lives, self.known_path, self.alphabet, *extras = self.read_fields()
        self.lives = int(lives)
        self.allows_words = "words" in extras
        with open(self.known_path, encoding="utf-8") as file:
            self.words = file.read().splitlines()

        # The harness removes this folder, even if it has to kill this process.
        self.scratch = os.path.realpath(tempfile.mkdtemp(dir=os.path.dirname(self.known_path)))
        self.overlay = os.path.join(self.scratch, "disk")
        self.notes: set[str] = set()

    def read_fields(self) -> list[str]:
        line = self.requests.readline()
        if not line:
            # The run is over. The solver could catch an exception, and would then guess again.
            os._exit(0)
        return line.rstrip("\n").split("\t")

    def read_turn(self) -> Turn:
        kind, pattern, guessed, lives_left, seed, *_ = self.read_fields()
        return Turn(pattern, "" if guessed == "-" else guessed, int(lives_left), int(seed), kind == "end")

    def send(self, *fields: str) -> None:
        line = "\t".join(" ".join(field.replace(self.overlay, "").split()) for field in fields)
        try:
            print(line, file=self.answers, flush=True)
        except OSError:
            os._exit(0)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.add(text)
            self.send("hangman-note", text)

    def give_up(self, reason: str) -> NoReturn:
        """Ends the solver's part in the run. Unlike a crash, it is not tried again."""
        self.send("hangman-cannot-play", reason)
        os._exit(1)
