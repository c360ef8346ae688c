"""Training draws the same random numbers in every process, and a game draws from its own seed."""

from __future__ import annotations

import random
import sys
from typing import Any, Callable

SEEDERS: dict[str, Callable[[Any], Callable[[int], Any]]] = {
    "numpy": lambda numpy: numpy.random.seed,
    "torch": lambda torch: torch.manual_seed,
}


class Seeds:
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
