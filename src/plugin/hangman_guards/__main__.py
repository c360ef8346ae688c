"""Runs this folder as a package, so that a solver's own modules may have the same names as ours."""

import importlib
import os
import sys

if sys.version_info < (3, 9):  # noqa: UP036
    sys.exit("This solver needs Python 3.9 or newer. Choose another interpreter with --python.")

sys.path[0] = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
if sys.argv[1] == "--own-files":
    importlib.import_module("hangman_guards.own_files").main(sys.argv[2:])
else:
    importlib.import_module("hangman_guards.main").main(os.path.abspath(sys.argv[1]))
