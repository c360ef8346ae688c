"""Recognises the run's words in a file, however their case and accents are written."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Iterable, Sequence

LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f])+"
WORD = re.compile(rf"{LETTERS}(?:['\u2018\u2019\uff07\u2010\u2011.-]{LETTERS})*")
# Fewer words than this, with anything beside them, may be a program's settings.
FEWEST_ENTRIES = 20
LONGEST_NGRAM = 6
SAMPLE_SIZE = 500
# The harness plays typographic apostrophes and hyphens as the keyboard's.
PLAIN_MARKS = str.maketrans("\u2018\u2019\u02bc\uff07\u2010\u2011", "''''--")
# What --fold-accents and --locale may have done to a secret: accents, strokes, ligatures, final forms and katakana.
PLAIN_FORMS: dict[int, str | int] = {
    **PLAIN_MARKS,
    **dict.fromkeys(range(0x300, 0x370), ""),
    **str.maketrans("øłđħ\u0131", "oldhi"),
    **{katakana: katakana - 0x60 for katakana in range(0x30A1, 0x30F7)},
    ord("œ"): "oe",
    ord("æ"): "ae",
    **{final: final + 1 for final in (0x5DA, 0x5DD, 0x5DF, 0x5E3, 0x5E5)},
}


def fold(word: str) -> str:
    return word if word.isascii() else unicodedata.normalize("NFKD", word.casefold()).translate(PLAIN_FORMS)


class Vocabulary:
    def __init__(self, known: Iterable[str], secrets: Sequence[str]) -> None:
        self.known = set(known)
        self.secrets = set(map(fold, secrets))
        self.is_ascii = all(map(str.isascii, secrets))

    @functools.cached_property
    def all_words(self) -> set[str]:
        return self.secrets.union(map(fold, self.known))

    @functools.cached_property
    def all_text(self) -> str:
        return "\n".join(self.all_words)

    def has(self, text: str) -> bool:
        return fold(text.lower()) in self.all_words

    def is_secret(self, text: str) -> bool:
        word = text.lower().translate(PLAIN_MARKS)
        return fold(word) in self.secrets and unicodedata.normalize("NFC", word) not in self.known

    def count_secrets(self, texts: Iterable[str]) -> int:
        return len({fold(text.lower()) for text in texts if self.is_secret(text)})

    def is_word_list(self, entries: Sequence[str]) -> bool:
        """Whether these are words, and not settings, sentences or the n-grams of a trained model."""
        sample = entries[:: len(entries) // SAMPLE_SIZE + 1]
        others = [entry for entry in sample if not self.has(entry)]
        if sum(not WORD.fullmatch(entry) for entry in others) > len(sample) / 5 or not any(map(self.has, entries)):
            return False
        fragments = sum(entry.lower() in self.all_text for entry in others if entry)
        are_short = max(map(len, sample)) <= LONGEST_NGRAM
        return fragments <= 3 * (len(sample) - len(others)) or not (are_short or fragments > len(sample) / 3)

    def word_column(self, rows: Sequence[Sequence[object]]) -> list[str] | None:
        """Each row's word, if the rows are words with something beside them, such as their counts."""
        if len(rows) < FEWEST_ENTRIES:
            return None

        def column(at: int, rows: Sequence[Sequence[object]]) -> list[str]:
            return [cell if at < len(row) and isinstance(cell := row[at], str) else "" for row in rows]

        sample = rows[:: len(rows) // SAMPLE_SIZE + 1]
        for at in range(len(rows[len(rows) // 2])):
            if len(set(column(at, sample))) > 0.7 * len(sample) and self.is_word_list(words := column(at, rows)):
                return words
        return None
