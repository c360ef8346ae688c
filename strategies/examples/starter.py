"""A bot to start from. To play it, give this file's path to: hangman bench"""

import re
import sys
from collections import Counter, defaultdict


def choose(words: list[str], alphabet: str, pattern: str, guessed: str) -> str:
    """The unguessed letter that the most of the fitting words hold."""
    unguessed = [letter for letter in alphabet if letter not in guessed]
    blank = f"[{''.join(unguessed)}]"
    fits = re.compile("".join(blank if shown == "_" else re.escape(shown) for shown in pattern))
    holders = Counter(letter for word in filter(fits.fullmatch, words) for letter in set(word))
    return max(unguessed, key=lambda letter: holders[letter])


def main() -> None:
    _, _version, _lives, path, alphabet, *_ = input().split("\t")
    words_by_length = defaultdict(list)
    with open(path, encoding="utf-8") as file:
        for word in file.read().splitlines():
            words_by_length[len(word)].append(word)
    print("ready deterministic", flush=True)

    for line in sys.stdin:
        _, pattern, guessed, _lives_left, _seed, *_ = line.rstrip("\n").split("\t")
        print("guess", choose(words_by_length[len(pattern)], alphabet, pattern, guessed), flush=True)


if __name__ == "__main__":
    main()
