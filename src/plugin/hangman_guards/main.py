"""Puts the guards in place, runs the solver's file, and plays the harness's games."""

from __future__ import annotations

import os
import sys
from typing import NoReturn

from .callers import MissingPackage, place_of_error
from .cells import read_cells
from .data import Data
from .disk import Disk
from .disk_hooks import install_disk_hooks, unguarded
from .fallbacks import Fallbacks
from .find_solver import find_solver
from .games import ScoredGame
from .harness import Harness
from .notebook import InputWanted, Notebook
from .offline import Network, ServerContacted
from .placeholders import StopRunning
from .seeds import Seeds
from .solvers import Solver
from .warm_up import why_unplayable


def install_guards(harness: Harness, folder: str) -> Notebook:
    disk, network = Disk(harness, Data(harness)), Network(harness.note)
    fallbacks = Fallbacks(harness, disk, folder)
    network.block(harness.can_fork)
    install_disk_hooks(disk)
    fallbacks.watch_checks()
    os.environ["MPLBACKEND"] = "Agg"  # This opens no window.
    os.chdir(folder)
    # As in Jupyter, the empty entry lets imports follow `%cd`.
    sys.path[:1] = ["", folder]
    return Notebook(harness, disk, network, fallbacks, Seeds())


def report_findings(notebook: Notebook) -> None:
    notebook.network.attempts = 0
    notebook.fallbacks.check()
    if notebook.disk.offered:
        with unguarded():
            notebook.disk.report_offered_files()


def start(notebook: Notebook) -> Solver:
    notebook.seeds.seed_new_libraries()
    notebook.network.attempts = 0
    solver = find_solver(notebook)
    notebook.fallbacks.is_training = False
    problem = why_unplayable(solver, notebook)
    report_findings(notebook)
    if problem:
        notebook.harness.give_up(problem)
    for cause in notebook.failures:
        notebook.harness.note(f"Skipped {cause}.")
    return solver


def serve(solver: Solver, notebook: Notebook) -> NoReturn:
    notebook.harness.send("ready")
    while True:
        game = ScoredGame(notebook.harness, lambda: report_findings(notebook))
        try:
            solver.play(game)
        except ImportError:
            raise
        except Exception as error:
            # A crash would mean training again, so only this game is given up.
            notebook.fallbacks.forget(error)
            game.answer("hangman-threw", notebook.explain(error))


def main(path: str) -> None:
    harness = Harness()
    try:
        cells = read_cells(path)
    except (OSError, ValueError, SyntaxError, LookupError, TypeError) as error:
        harness.give_up(f"Cannot read it as a notebook or a script ({type(error).__name__}: {error}). Save it again.")
    notebook = install_guards(harness, os.path.dirname(path))
    try:
        notebook.run([path], cells)
        serve(start(notebook), notebook)
    except InputWanted as error:
        harness.give_up(f"It cannot guess, as it waits for input in {place_of_error(error)}. Remove that prompt.")
    except ServerContacted as error:
        harness.give_up(f"It cannot guess, as it needs the server in {place_of_error(error)}. Remove that request.")
    except (StopRunning, Exception) as error:
        cause = notebook.explain(error)
        install = f"Install it for {sys.executable}, or choose another interpreter with --python."
        remedy = install if isinstance(cause, MissingPackage) else "Fix that, and run it again."
        harness.give_up(f"It cannot guess because of an error in {cause}. {remedy}")
