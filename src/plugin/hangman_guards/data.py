"""Keeps track of what a solver learns from, and says so when that may have seen the secrets."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Iterator
from types import CodeType

from .callers import is_importing_package, is_installed, is_own
from .harness import Harness
from .vocabulary import Vocabulary
from .word_files import CleanFile, clean_file

NOT_DATA = re.compile(
    r"^/(dev(?!/shm/)|etc|proc|sys)/|\.(pyc|so|pyd|dll|dylib|pem|ttf|otf|png|jpe?g|svg|pdf|(dist|egg)-info/.*)$"
    r"|/(\.?matplotlib|zoneinfo|\.keras/keras\.json|mime\.types|os-release)\b"
)
# Packages read their settings and templates as they are imported. A corpus or a model is larger.
LARGEST_PACKAGE_SETTINGS = 2**16
MOST_NOTES_OF_A_KIND = 6
# The fewest constants that count as a table, and the fewest words that count as a list if one is a secret.
SMALLEST_TABLE = 1000
SMALLEST_LIST = 30


def constants_in(value: object) -> Iterator[object]:
    """Takes apart collections, and strings that are lists of words and not sentences."""
    if isinstance(value, (tuple, frozenset)):
        for item in value:
            yield from constants_in(item)
    elif isinstance(value, str) and len(words := re.findall(r"[\w'-]+", value)) >= SMALLEST_LIST:
        is_prose = re.search(r"[^\W\d][.!?:)](\s+[^\W\d]|\s*$)", value) and len(set(words)) < SMALLEST_TABLE
        yield from [value] if is_prose else words
    else:
        yield value


def functions_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from functions_in(constant)


class Data:
    def __init__(self, harness: Harness) -> None:
        self.harness = harness
        self.code_files: set[str] = set()
        self.clean_files: dict[str, CleanFile] = {}
        self.cleaned_names: list[str] = []
        self.other_names: list[str] = []

    @functools.cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.harness.words, self.harness.secrets)

    def is_data(self, path: str) -> bool:
        """Whether it is a file that a solver could learn from."""
        if path.lower().endswith(".py") and (path in self.code_files or not is_own(path)):
            return False
        return os.path.isfile(path) and not NOT_DATA.search(os.path.realpath(path).replace(os.sep, "/"))

    def clean(self, path: str) -> CleanFile:
        if path not in self.clean_files:
            self.clean_files[path] = clean_file(path, self.vocabulary)
        return self.clean_files[path]

    def report_read(self, path: str, is_certain: bool = True) -> None:
        """Says what came of reading the file, or its cleaned copy if it has one."""
        name = os.path.basename(path)
        _, withheld, is_safe = self.clean(path)
        if withheld:
            secrets = "1 secret that is" if withheld == 1 else f"{withheld:,} secrets that are"
            self.note(self.cleaned_names, name, f"{name} lists {secrets} not known, so it got a copy without them.")
        is_settings = is_installed(path) and os.path.getsize(path) < LARGEST_PACKAGE_SETTINGS
        if not is_safe and not (is_settings and is_importing_package()):
            self.report_other(name, "read" if is_certain else "may have read")

    def report_other(self, name: str, verb: str) -> None:
        if not self.other_names:
            self.harness.send("hangman-other-data")
        self.note(self.other_names, name, f"It {verb} {name}, so we cannot tell whether it has seen these words.")

    def note(self, names: list[str], name: str, text: str) -> None:
        if name not in names and len(names) < MOST_NOTES_OF_A_KIND:
            names.append(name)
            self.harness.note(text)

    def check_code(self, code: CodeType) -> None:
        """Looks for words or weights that are written out in code that is about to run."""
        file = code.co_filename
        self.code_files.add(file)
        if is_own(file):
            if any(self.holds_data(list(constants_in(each.co_consts))) for each in functions_in(code)):
                self.report_other(os.path.basename(file), "has a list of words or a large table in")
        elif is_installed(file) and code.co_name == "<module>":
            # Every large package has tables, so only a dictionary counts, and only outside its functions.
            lists = [each for each in code.co_consts if isinstance(each, (tuple, frozenset, str))]
            if any(len(each) >= SMALLEST_TABLE and self.is_dictionary(each) for each in (*lists, tuple(lists))):
                self.report_other(re.split(r"-packages.", file)[-1], "imported a list of words in")

    def holds_data(self, constants: list[object]) -> bool:
        words = {constant for constant in constants if isinstance(constant, str) and len(constant) > 1}
        if len(words) >= SMALLEST_LIST and any(map(self.vocabulary.is_secret, words)):
            return sum(map(self.vocabulary.has, words)) >= SMALLEST_LIST or len(words) >= SMALLEST_TABLE
        return len(set(constants)) >= SMALLEST_TABLE

    def is_dictionary(self, value: object) -> bool:
        words = {word for word in constants_in(value) if isinstance(word, str)}
        return len(words) >= SMALLEST_TABLE and self.vocabulary.is_word_list(sorted(words))
