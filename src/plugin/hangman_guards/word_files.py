"""Makes a copy of a word file without the secrets, in the file's own format, encoding and compression."""

from __future__ import annotations

import codecs
import importlib
import io
import json
import re
from typing import Any, NamedTuple

from .json_lists import clean_json
from .text_lists import Cleaned, clean_text
from .vocabulary import Vocabulary

LARGEST_LIST = 100 * 2**20
COMPRESSIONS = {b"\x1f\x8b": "gzip", b"BZh": "bz2", b"\xfd7zXZ": "lzma"}
BYTE_ORDER_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
TABLE_FILE = re.compile(r"\.[ct]sv(\.\w+)?$", re.IGNORECASE)


class CleanFile(NamedTuple):
    # It is None if the file may be read as it is.
    content: bytes | None = None
    withheld: int = 0
    # Whether the solver can learn nothing about the secrets from what it gets.
    is_safe: bool = False


def clean(text: str, path: str, vocabulary: Vocabulary) -> Cleaned | None:
    try:
        value = json.loads(text)
    except ValueError:
        return clean_text(text, vocabulary, bool(TABLE_FILE.search(path)))
    return clean_json(value, vocabulary)


def clean_bytes(content: bytes, path: str, vocabulary: Vocabulary) -> CleanFile:
    mark = next(filter(content.startswith, BYTE_ORDER_MARKS), b"")
    encoding = BYTE_ORDER_MARKS.get(mark, "utf-8")
    try:
        text = content[len(mark) :].decode(encoding)
    except UnicodeError:
        # This keeps every byte, but may misread the letters beyond a to z.
        mark, encoding, text = b"", "latin-1", content.decode("latin-1")
    cleaned = None if "\0" in text else clean(text, path, vocabulary)
    if cleaned is None:
        return CleanFile()
    may_be_misread = encoding == "latin-1" and not vocabulary.is_ascii
    copy = mark + cleaned.text.encode(encoding) if cleaned.withheld else None
    return CleanFile(copy, cleaned.withheld, cleaned.is_safe and not may_be_misread)


def clean_file(path: str, vocabulary: Vocabulary) -> CleanFile:
    try:
        with open(path, "rb") as file:
            start = file.read(1024)
        compression = next((name for magic, name in COMPRESSIONS.items() if start.startswith(magic)), None)
        if not compression and b"\0" in start and not start.startswith(tuple(BYTE_ORDER_MARKS)):
            return CleanFile()
        library: Any = importlib.import_module(compression) if compression else io
        with library.open(path, "rb") as file:
            content = file.read(LARGEST_LIST + 1)
        cleaned = clean_bytes(content, path, vocabulary) if len(content) <= LARGEST_LIST else CleanFile()
    except Exception:
        # Each compression has errors of its own. The solver meets the same one when it reads the file.
        return CleanFile()
    if compression and cleaned.content is not None:
        return cleaned._replace(content=library.compress(cleaned.content))
    return cleaned
