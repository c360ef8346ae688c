// The word, and the two ways to guess it.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameFields } from "../../embed/game.js";
import { charactersOf, withDottedCircles } from "../../embed/written-forms.js";
import { BLANK, hasLetter, normalize, type Spelling } from "../../words/spelling.js";
import { directionOf, spellOut } from "./wording.js";

interface WordProps {
  readonly game: GameFields;
  readonly word: string;
  readonly spelling: Spelling;
}

export function Word({ game, word, spelling }: WordProps): JSX.Element {
  const shown = game.status === "lost" ? word : game.display;
  const parts = shown.split(" ").map(charactersOf);
  const kindOf = (character: string): string => {
    if (character === BLANK) return "blank";
    if (!hasLetter(character)) return "mark";
    const isFound = [...normalize(character, spelling)].every((it) => game.pattern.includes(it));
    return game.status !== "lost" || isFound ? "found" : "unfound";
  };
  return (
    <div class="word">
      <div
        role="img"
        aria-label="Word"
        aria-describedby="spelt"
        class={game.status}
        dir={directionOf(word)}
        lang={spelling.locale}
        style={{ "--longest": String(Math.max(...parts.map(({ length }) => length))) }}
      >
        {parts.map((part, place) => [
          place > 0 && " ",
          <span key={place} class="part">
            {part.map((character, at) => (
              <span key={at} class={kindOf(character)}>
                <span>{character}</span>
              </span>
            ))}
          </span>,
        ])}
      </div>
      <p id="spelt" class="unseen" aria-live="polite">
        {spellOut(charactersOf(shown))}
      </p>
    </div>
  );
}

/** A letter that is typed with no shortcut's modifier. AltGr and a Mac's Option type accented ones. */
function isTyping(event: KeyboardEvent): boolean {
  const { key, metaKey, ctrlKey, altKey, repeat, target } = event;
  const isShortcut = metaKey || (altKey ? /^[a-z]$/i.test(key) : ctrlKey);
  const isLetter = hasLetter(key) && charactersOf(key).length === 1;
  return isLetter && !isShortcut && !repeat && !(target instanceof HTMLInputElement);
}

interface KeysProps {
  readonly game: GameFields;
  readonly keys: readonly string[];
  readonly hint: string | undefined;
  readonly locale: string | undefined;
  onLetter(typed: string): void;
}

const KEY_STATES = { hit: "in the word", miss: "not in the word", hinted: "the hint" };

export function Keys({ game, keys, hint, locale, onLetter }: KeysProps): JSX.Element {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!isTyping(event)) return;
      event.preventDefault();
      onLetter(event.key);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const stateOf = (letter: string): keyof typeof KEY_STATES | undefined => {
    if (game.guessed.includes(letter)) return game.missed.includes(letter) ? "miss" : "hit";
    return letter === hint ? "hinted" : undefined;
  };
  return (
    <fieldset class="keys" aria-label="Letters" dir={directionOf(keys.at(-1) ?? "")} lang={locale}>
      {keys.map((letter) => {
        const state = stateOf(letter);
        // A key that is `disabled` would drop the keyboard's focus.
        return (
          <button
            key={letter}
            type="button"
            class={state}
            aria-label={letter}
            aria-disabled={game.guessed.includes(letter)}
            title={state && KEY_STATES[state]}
            onClick={() => onLetter(letter)}
          >
            {withDottedCircles(letter)}
          </button>
        );
      })}
    </fieldset>
  );
}

/** `onGuess` tells whether the text was played. If not, it stays to be corrected. */
export function Answer({ onGuess }: { onGuess(typed: string): boolean }): JSX.Element {
  const [text, setText] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    if (onGuess(text.trim())) setText("");
  };
  return (
    <form onSubmit={submit}>
      <input
        aria-label="Whole answer"
        placeholder="Whole word"
        dir="auto"
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit">Guess</button>
    </form>
  );
}
