"""Takes the secrets out of a list that is plain text or a table, and leaves the rest as it was."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from .vocabulary import FEWEST_ENTRIES, WORD, Vocabulary

FIELD = re.compile(r"""[^\s,;|:"'/\[\](){}-](?:(?:(?! - )[^\t\r\n,;|:"/\[\](){}])*[^\s,;|:"'/\[\](){}-])?""")
SEPARATORS = re.compile(r"""[\s,;|"'\[\](){}]*""")
NUMBER = re.compile(r"\b\d+\b")
HEADINGS = {"word", "words", "term", "terms", "text", "token", "entry", "lemma", "name", "answer", "secret"}
MOST_WORDS_IN_A_ROW = 3


class Cleaned(NamedTuple):
    text: str
    withheld: int
    # Whether what is left can say nothing about the secrets.
    is_safe: bool


def mentions_secret(texts: Iterable[str], vocabulary: Vocabulary) -> bool:
    text = "\n".join(texts)
    return any(map(vocabulary.is_secret, {*text.splitlines(), *FIELD.findall(text), *WORD.findall(text)}))


def clean_running_words(text: str, vocabulary: Vocabulary) -> Cleaned | None:
    """Cleans a list that has many words on a line. Prose differs by its punctuation and its repeats."""
    start, *parts = re.split(f"({WORD.pattern})", text)
    words, separators = parts[::2], parts[1::2]
    is_list = len(words) >= FEWEST_ENTRIES and len(set(words)) > 0.9 * len(words)
    if not (is_list and SEPARATORS.fullmatch(start + "".join(separators)) and vocabulary.is_word_list(words)):
        return None
    kept = [start]
    for at, (word, separator) in enumerate(zip(words, separators), 1):
        if not vocabulary.is_secret(word):
            kept += [word, separator]
        elif len(kept) > 1 and ("\n" in separator or at == len(words)):
            kept[-1] = separator
    text = "".join(kept)
    return Cleaned(text, vocabulary.count_secrets(words), not mentions_secret([text], vocabulary))


def word_of_each(lines: list[str], vocabulary: Vocabulary) -> list[str] | None:
    whole = [line.strip().strip('"') for line in lines]
    if vocabulary.is_word_list(whole):
        return whole
    if words := vocabulary.word_column([FIELD.findall(line) for line in lines]):
        return words
    rows = [WORD.findall(line) for line in lines]
    return vocabulary.word_column(rows) if sum(map(len, rows)) <= MOST_WORDS_IN_A_ROW * len(rows) else None


def is_heading(first: str, second: str, is_table_file: bool) -> bool:
    """A heading such as "word,count" must stay, even if "word" is a secret."""
    cells = WORD.findall(first.lower())
    if NUMBER.search(second):
        return (is_table_file or len(cells) > 1) and not NUMBER.search(first)
    return (is_table_file or len(cells) > 1) and not HEADINGS.isdisjoint(cells)


def clean_lines(lines: list[str], vocabulary: Vocabulary, is_table_file: bool) -> Cleaned | None:
    """Cleans a list that has an entry on each line."""
    places = [at for at, line in enumerate(lines) if line.strip() and not line.startswith("#")]
    if len(places) > 1 and is_heading(lines[places[0]], lines[places[1]], is_table_file):
        del places[0]
    words = word_of_each([lines[at] for at in places], vocabulary)
    if words is None:
        return None
    dropped = {at for at, word in zip(places, words) if vocabulary.is_secret(word)}
    text = "".join(line for at, line in enumerate(lines) if at not in dropped)
    rest = (lines[at] for at in places if at not in dropped and not vocabulary.has(lines[at].strip()))
    return Cleaned(text, vocabulary.count_secrets(words), not mentions_secret(rest, vocabulary))


def clean_text(text: str, vocabulary: Vocabulary, is_table_file: bool) -> Cleaned | None:
    """Gives None if the text is no list of words."""
    lines = text.splitlines(keepends=True)
    first = lines[:100]
    has_long_lines = len(WORD.findall("".join(first))) > MOST_WORDS_IN_A_ROW * len(first)
    running = clean_running_words(text, vocabulary) if has_long_lines else None
    return running or clean_lines(lines, vocabulary, is_table_file)
