"""A bot that answers many positions at once, as a neural network would.

    hangman bench ./batch.py --concurrency 64 --threads 1
"""

import sys


def choose_all(positions: list[tuple[str, str]], alphabet: str) -> list[str]:
    """A letter for each pattern and its guesses. Put one call of your model here."""
    order = [letter for letter in "esiarntolcdupmghbyfvkwzxqj" if letter in alphabet] + list(alphabet)
    return [next(letter for letter in order if letter not in guessed) for _pattern, guessed in positions]


def main() -> None:
    alphabet = input().split("\t")[4]
    print("ready deterministic batch", flush=True)

    for line in sys.stdin:
        kind, count, *_ = line.split("\t")
        turns = [next(sys.stdin) for _ in range(int(count))] if kind == "batch" else [line]
        positions = [tuple(turn.split("\t")[1:3]) for turn in turns]
        print("\n".join(f"guess {letter}" for letter in choose_all(positions, alphabet)), flush=True)


if __name__ == "__main__":
    main()
