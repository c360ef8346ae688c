"""What a function or a class is given besides the position: the user's options, and the known words."""

from __future__ import annotations

import ast
import contextlib
import copy
import dataclasses
import inspect
from collections.abc import Collection
from inspect import Parameter
from typing import Any, Callable

from .harness import Harness

BOOLEANS = {"true": True, "false": False}
WORDS_PARAMETERS = ("words", "known", "known_words", "word_list", "dictionary")


def parameters_of(function: Callable[..., Any]) -> list[Parameter]:
    # A dataclass has to write the default `[]` as `default_factory=list`, which its signature hides.
    fields = dataclasses.fields(function) if dataclasses.is_dataclass(function) else ()
    empty = {each.name: kind() for each in fields for kind in (list, set, dict) if each.default_factory is kind}
    return [
        each.replace(default=empty.get(each.name, each.default))
        for each in inspect.signature(function).parameters.values()
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]


def required_parameters(function: Callable[..., Any]) -> list[str]:
    return [each.name for each in parameters_of(function) if each.default is each.empty]


def typed(text: str | None, default: Any) -> Any:
    """An option's value, in the type of the parameter's default. A key with no value is true."""
    truth = True if text is None else BOOLEANS.get(text.lower())
    if default is None or default is Parameter.empty:
        with contextlib.suppress(ValueError, SyntaxError):
            return ast.literal_eval(text or "") if truth is None else truth
        return text
    if isinstance(default, bool):
        return BOOLEANS[str(truth).lower()]
    if text is None or (isinstance(default, Collection) and not isinstance(default, str)):
        raise ValueError
    return type(default)(text)


def read_options(name: str, parameters: list[Parameter], harness: Harness) -> dict[str, Any]:
    defaults = {each.name: each.default for each in parameters if each.kind != each.POSITIONAL_ONLY}
    values = {}
    for key, text in harness.options.items():
        if key not in defaults:
            harness.give_up(f'{name} has no option "{key}". Its options are: {", ".join([*defaults, "form"])}.')
        try:
            values[key] = typed(text, defaults[key])
        except (ValueError, TypeError, LookupError):
            wanted = f"{type(defaults[key]).__name__}, as its default {defaults[key]!r} is"
            harness.give_up(f'The option {key} must be of the type {wanted}, and not "{text or ""}".')
    return values


def known_words_for(parameter: Parameter, harness: Harness) -> Collection[str] | None:
    """The words, in the kind of collection that the default is. Gives None if the default is something else."""
    default = parameter.default
    if default is None or default is parameter.empty:
        return list(harness.words)
    if not isinstance(default, Collection) or isinstance(default, (str, bytes)):
        return None
    if len(default) > 0:
        harness.note(f"Its parameter {parameter.name} got the known words, although it has a default.")
    if isinstance(default, dict):
        counts = copy.copy(default)
        counts.update(dict.fromkeys(harness.words, 1))
        return counts
    kind: Any = type(default) if type(default) in (tuple, set, frozenset) else list
    words: Collection[str] = kind(harness.words)
    return words


def arguments_for(
    parameters: list[Parameter], chosen: list[Parameter], options: dict[str, Any], harness: Harness
) -> tuple[list[Any], dict[str, Any]]:
    """The positional and the keyword arguments for `parameters`.

    The known words go to those that are `chosen` or are named for them, unless an option gives the value.
    """
    args: list[Any] = []
    named = dict(options)
    for at, each in enumerate(parameters):
        wants_words = each.name not in options and (each in chosen or each.name in WORDS_PARAMETERS)
        if not wants_words or (words := known_words_for(each, harness)) is None:
            continue
        # A decorator may pass on only positional arguments.
        if at == len(args) and (each.kind == each.POSITIONAL_ONLY or not (named or each.kind == each.KEYWORD_ONLY)):
            args.append(words)
        else:
            named[each.name] = words
    return args, named
