"""Plays a Python solver that does not speak the bot protocol. See docs/python-solvers.md."""
