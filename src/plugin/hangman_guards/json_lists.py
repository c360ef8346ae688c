"""Takes the secrets out of the lists of words in a JSON value."""

from __future__ import annotations

import json
from typing import Any

from .text_lists import Cleaned, mentions_secret
from .vocabulary import FEWEST_ENTRIES, Vocabulary

# A list may come with a title and a version. More values than this may be a model.
MOST_OTHER_VALUES = 10


def cells_of(value: Any) -> list[Any]:
    return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else [value]


def leaves_of(value: Any) -> list[Any]:
    if isinstance(value, (dict, list)):
        return [leaf for cell in cells_of(value) for leaf in leaves_of(cell)]
    return [value]


def are_columns(values: list[Any]) -> bool:
    """Whether some are lists of one length, which would no longer line up if one lost an item."""
    lengths = [len(value) for value in values if isinstance(value, list) and len(value) >= FEWEST_ENTRIES]
    return len(lengths) > 1 and len(set(lengths)) == 1


class JsonCleaner:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.words: list[str] = []
        self.beside_words: list[Any] = []
        self.other_values: list[Any] = []

    def keep(self, words: list[str], entries: list[Any]) -> list[Any]:
        self.words += words
        return [entry for word, entry in zip(words, entries) if not self.vocabulary.is_secret(word)]

    def clean_list(self, items: list[Any]) -> list[Any]:
        if all(isinstance(item, str) for item in items):
            return self.keep(items, items)
        rows = [cells_of(item) for item in items]
        are_records = isinstance(items[0], dict) or len(set(map(len, rows))) == 1
        words = self.vocabulary.word_column(rows) if are_records else None
        if words is None:
            return [self.clean(item) for item in items]
        kept = self.keep(words, items)
        self.beside_words += leaves_of(kept)
        return kept

    def clean(self, value: Any) -> Any:
        if isinstance(value, dict) and len(value) >= FEWEST_ENTRIES and self.vocabulary.is_word_list(list(value)):
            kept = dict(self.keep(list(value), list(value.items())))
            self.beside_words += leaves_of(kept)
            return kept
        if isinstance(value, dict) and not are_columns(cells_of(value)):
            self.other_values += [key for key in value if len(value) >= FEWEST_ENTRIES and key[1:].isalpha()]
            return {key: self.clean(item) for key, item in value.items()}
        if isinstance(value, list) and not (len(value) < FEWEST_ENTRIES and are_columns(value)):
            return self.clean_list(value)
        self.other_values += leaves_of(value)
        return value


def clean_json(value: Any, vocabulary: Vocabulary) -> Cleaned | None:
    """Gives None if the value holds no list of words."""
    cleaner = JsonCleaner(vocabulary)
    cleaned = cleaner.clean(value)
    words, others = cleaner.words, cleaner.other_values
    if (len(words) < FEWEST_ENTRIES and words != value) or not vocabulary.is_word_list(words):
        return None
    texts = (text for text in cleaner.beside_words + others if isinstance(text, str))
    is_safe = len(others) <= MOST_OTHER_VALUES and not mentions_secret(texts, vocabulary)
    return Cleaned(json.dumps(cleaned), vocabulary.count_secrets(words), is_safe)
