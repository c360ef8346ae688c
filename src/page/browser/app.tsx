import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { describeHint } from "../../embed/advice.js";
import { blankClue } from "../../embed/clue.js";
import { mistakeInLetter, mistakeInWord } from "../../embed/mistakes.js";
import { WrittenForms } from "../../embed/written-forms.js";
import { formatNumber } from "../../system/text.js";
import { Alphabet, isOneLetter } from "../../words/alphabet.js";
import { normalize } from "../../words/spelling.js";
import type { PageData } from "../data.js";
import type { Ask } from "./coach.js";
import { Gallows, Lives } from "./gallows.js";
import { Answer, Keys, Word } from "./letters.js";
import {
  categoriesOf,
  chooseCategory,
  gameOf,
  type Mode,
  modeOf,
  nextRound,
  openMode,
  type Progress,
  roundOf,
  withGuess,
  withHint,
} from "./progress.js";
import { RoundReview } from "./review.js";
import { useProgress } from "./storage.js";
import { describeRound, isolated, resultToShare } from "./wording.js";

interface Props {
  readonly data: PageData;
  readonly progress: Progress;
  /** A remark takes the place of the last guess's result, until the next update. */
  update(next: Progress, remark?: string): void;
}

function Header({ data, progress, update }: Props): JSX.Element {
  const { wins, played, streak, missed } = progress;
  const categories = useMemo(() => categoriesOf(data), [data]);
  const tab = (mode: Mode, label: string): JSX.Element => (
    <button
      type="button"
      aria-pressed={mode === modeOf(progress)}
      onClick={() => update(openMode(data, progress, mode))}
    >
      {label}
    </button>
  );
  const choose = (category: string): void => {
    const next = chooseCategory(data, progress, category);
    const waits = roundOf(next) === roundOf(progress);
    update(next, waits ? "That category starts with the next word." : undefined);
  };
  return (
    <header>
      <h1 dir="auto">{data.title}</h1>
      <p class="score">
        <span>
          Wins <b>{formatNumber(wins)}</b> of {formatNumber(played)}
        </span>{" "}
        <span>
          Streak <b>{formatNumber(streak)}</b>
        </span>
      </p>
      <div class="menu">
        <nav>
          {tab("list", "Play")}
          {tab("daily", "Word of the day")}
          {(missed.length > 0 || modeOf(progress) === "missed") &&
            tab("missed", `Missed (${missed.length})`)}
        </nav>
        {categories.length > 1 && modeOf(progress) === "list" && (
          <select
            aria-label="Category"
            value={progress.category}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            <option value="">All categories</option>
            {categories.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        )}
      </div>
    </header>
  );
}

function Ending({ data, progress, update }: Props): JSX.Element {
  const next = useRef<HTMLButtonElement>(null);
  // The keys have gone, and with them the focus. Enter now starts the next round.
  useLayoutEffect(() => next.current?.focus({ preventScroll: true }), []);
  const round = roundOf(progress);
  const isDaily = modeOf(progress) === "daily";
  const heading = `${isolated(data.title)} ${progress.current}`;
  const result = resultToShare(heading, gameOf(data, round), round);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(result);
      update(progress, "Your result is copied.");
    } catch {
      update(progress, "This browser will not copy it. Select the result, and copy it yourself.");
    }
  }
  return (
    <div class="ending">
      {isDaily && <pre>{result}</pre>}
      {isDaily && <p class="small">There is a new word each day.</p>}
      <div class="actions">
        {isDaily && (
          <button type="button" onClick={copy}>
            Copy result
          </button>
        )}
        <button
          type="button"
          class="primary"
          ref={next}
          onClick={() => update(nextRound(data, progress))}
        >
          {isDaily ? "Keep playing" : "Next word"}
        </button>
      </div>
    </div>
  );
}

function Controls({ data, progress, update, ask }: Props & { ask: Ask }): JSX.Element {
  const { spelling } = data;
  const round = roundOf(progress);
  const game = gameOf(data, round);
  // A hint may name a letter that only its dictionary has.
  const keys = [...new Set([...data.keys, ...round.hints])];
  const guessing = { game, alphabet: new Alphabet(keys, spelling) };
  const latest = useRef<Progress | undefined>(undefined);
  useLayoutEffect(() => {
    latest.current = progress;
    return () => {
      latest.current = undefined;
    };
  });

  function guess(typed: string, findMistake: typeof mistakeInLetter): boolean {
    const mistake = findMistake(typed, guessing);
    const played = normalize(typed, spelling);
    if (mistake) update(progress, mistake);
    else update(withGuess(data, progress, isOneLetter(played) ? played : typed));
    return !mistake;
  }

  // The box takes a letter too, for those that need an input method.
  function answer(typed: string): boolean {
    if (typed)
      return guess(
        typed,
        isOneLetter(normalize(typed, spelling)) ? mistakeInLetter : mistakeInWord,
      );
    update(progress, "Type the whole word in the box first.");
    return false;
  }

  async function hint(): Promise<void> {
    update(progress, "Thinking…");
    const found = await ask("hint", game);
    // The player did not wait, so the hint is for a position that has gone.
    if (!latest.current || roundOf(latest.current) !== round) return;
    if (!found) return update(latest.current, "Hints do not work in this browser.");
    const forms = new WrittenForms(spelling);
    const remark = describeHint(found, (text) => isolated(forms.show(text)));
    update(withHint(latest.current, found.letter), remark);
  }

  return (
    <>
      <Keys
        game={game}
        keys={keys.toSorted(new Intl.Collator(spelling.locale ?? "en").compare)}
        hint={round.hints.at(-1)}
        locale={spelling.locale}
        onLetter={(typed) => guess(typed, mistakeInLetter)}
      />
      <div class="actions">
        <button type="button" onClick={hint}>
          Hint
        </button>
        <Answer onGuess={answer} />
      </div>
    </>
  );
}

export function App({ data, ask }: { data: PageData; ask: Ask }): JSX.Element {
  const { lives, spelling } = data;
  const [progress, setProgress] = useProgress(data);
  const [remark, setRemark] = useState<{ about: Progress; text?: string }>();
  const update = (next: Progress, text?: string): void => {
    setProgress(next);
    setRemark({ about: next, text });
  };
  const props = { data, progress, update };

  const round = roundOf(progress);
  const game = gameOf(data, round);
  const isOver = game.status !== "playing";
  const [word, ...details] = data.entries[round.word];
  const { category, clue } =
    details.find((it) => it.category === progress.category) ?? details[0] ?? {};
  const forms = new WrittenForms(spelling);
  forms.learn(word);
  const withoutSecret = (text: string): string => (isOver ? text : blankClue(text, word, spelling));
  const key = `${progress.current} ${round.word}`;

  return (
    <>
      <Header {...props} />
      <main>
        <div class={data.showsArt ? "card board" : "card board plain"}>
          <div class="picture">
            {data.showsArt && <Gallows key={key} game={game} lives={lives} />}
            <Lives game={game} lives={lives} />
          </div>
          <div class="puzzle">
            {category && (
              <p class="category" dir="auto">
                {withoutSecret(category)}
              </p>
            )}
            <Word game={game} word={word} spelling={spelling} />
            {clue && (
              <p class="clue" dir="auto">
                {withoutSecret(clue)}
              </p>
            )}
          </div>
          <p role="status" class={game.status}>
            {(remark?.about === progress && remark.text) || describeRound(game, round, word)}
          </p>
          {isOver ? <Ending key={key} {...props} /> : <Controls key={key} {...props} ask={ask} />}
        </div>
        {isOver && (
          <RoundReview
            key={key}
            word={word}
            show={(played) => forms.show(played, normalize(word, spelling))}
            load={() => ask("review", { word, guesses: round.guesses }, game)}
          />
        )}
      </main>
    </>
  );
}
