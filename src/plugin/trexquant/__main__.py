"""A bot that plays a notebook or script written for Trexquant's challenge. See docs/notebooks.md."""

from __future__ import annotations

import contextlib
import os
import sys
from typing import Any

HERE = os.path.dirname(os.path.abspath(__file__))
EXAMPLES = os.path.normpath(os.path.join(HERE, "../../../strategies/examples"))

# Ties are often broken by the order of a set, which this fixes. Only a new interpreter reads it.
if os.environ.get("PYTHONHASHSEED") != "0" and os.name == "posix":
    os.execve(sys.executable, [sys.executable, "-B", *sys.argv], {**os.environ, "PYTHONHASHSEED": "0"})
sys.path.insert(1, EXAMPLES)

from adapter import Harness, Turn, teach_only_known_words
from cells import read_cells
from disk import Disk
from games import Game, GameOver, Seeds, warm_up_game
from notebook import Notebook
from offline import Network
from placeholders import FailedValueUsed


def unload_own_modules(path: str) -> None:
    """The solver's own modules may have the same names as these."""
    for name, module in list(sys.modules.items()):
        if name != "__main__" and os.path.dirname(getattr(module, "__file__", None) or "") in (HERE, EXAMPLES):
            del sys.modules[name]
    sys.path[:2], sys.argv[:] = [os.path.dirname(path)], [path]
    os.environ["MPLBACKEND"] = "Agg"  # Opens no window.


def start(notebook: Notebook, seeds: Seeds) -> Any:
    notebook.run(seeds)
    seeds.seed_new_libraries()
    notebook.network.attempts = 0
    solver = notebook.solver()
    # An unknown word takes guess down its fallbacks too, so what they lack shows before any game counts.
    words = notebook.harness.words
    secret = (words[len(words) // 2] if words else "hangman")[::-1]
    try:
        Game(solver, *warm_up_game(secret), seeds, words).play()
    except Exception as error:
        if isinstance(error, ImportError) or (isinstance(error, NameError) and notebook.failed_star_import):
            raise FailedValueUsed(notebook.explain(error)) from error
    for cause in notebook.failures:
        notebook.harness.note(f"Skipped {cause}.")
    notebook.disk.note_named_files()
    return solver


def serve(solver: Any, notebook: Notebook, seeds: Seeds) -> None:
    harness = notebook.harness
    turn = harness.answer("ready")

    def answer(letter: Any) -> Turn:
        return send(f"guess {''.join(str(letter).split())}")

    def send(line: str) -> Turn:
        nonlocal turn
        try:
            earlier, turn = turn, harness.answer(line)
        except (SystemExit, BrokenPipeError):
            # The run is over, and start_game would catch anything gentler and guess again.
            os._exit(0)
        notebook.network.attempts = 0
        if turn.seed != earlier.seed or not turn.guessed or turn.guessed[:-1] != earlier.guessed:
            raise GameOver
        return turn

    while True:
        try:
            Game(solver, turn, answer, seeds, harness.words).play()
        except ImportError as error:
            raise FailedValueUsed(notebook.explain(error)) from error
        except Exception as error:
            # To crash would cost the whole training again, so the one game is given up.
            with contextlib.suppress(GameOver):
                send("hangman-threw\t" + " ".join(notebook.explain(error).split()))


def main(path: str) -> None:
    try:
        cells = read_cells(path)
    except (OSError, ValueError, KeyError, TypeError) as error:
        sys.exit(f"Cannot read it as a notebook or a script ({type(error).__name__}: {error}). Save it again.")
    harness = Harness()
    unload_own_modules(path)
    disk, network, seeds = Disk(harness), Network(harness.note), Seeds()
    teach_only_known_words(harness)
    disk.enter(os.path.dirname(path))
    network.cut()
    notebook = Notebook(path, cells, harness, disk, network)
    try:
        serve(start(notebook, seeds), notebook, seeds)
    except (FailedValueUsed, Exception) as error:
        cause = notebook.explain(error)
        remedy = "Install it for this python3" if cause.endswith("not installed") else "Mend that"
        sys.exit(f"It cannot guess without {cause}. {remedy}.")


main(os.path.abspath(sys.argv[1]))
